"""Mends a query that uses a column of a table that it has not joined."""

import re

from slm_code_interpreter.agent.describe import RESERVED, quoted
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.names import tables_with

NOT_IN_FROM = re.compile(r'Referenced column "(.+?)" not found in FROM')
NOT_IN_TABLE = re.compile(r'"(\w+)" does not have a column named "(.+?)"')
END_OF_FROM = re.compile(r'\s+(?:WHERE|GROUP BY|ORDER BY|HAVING|LIMIT)\b|;?\s*"""', re.IGNORECASE)


def mended(code: str, error: str, facts: Facts) -> str | None:
    if found := NOT_IN_TABLE.search(error):
        return unqualified(code, found[1], found[2]) if tables_with(found[2], facts) else None
    found = NOT_IN_FROM.search(error)
    homes = tables_with(found[1], facts) if found else []
    is_simple = len(re.findall(r"\bSELECT\b", code, re.IGNORECASE)) == 1
    return joined(code, homes[0], facts) if len(homes) == 1 and is_simple else None


def unqualified(code: str, alias: str, column: str) -> str | None:
    """Not where it joins tables, since a key would then be compared with itself."""
    use = rf'(?<![\w.]){alias}\.("?{re.escape(column)}(?!\w)"?)'
    if re.search(rf'{use} *= *[\w"]+\.|\.(\w+|"[^"]+") *= *{use}', code):
        return None
    new = re.sub(use, r"\1", code)
    return new if new != code else None


def joined(code: str, home: str, facts: Facts) -> str | None:
    """Only along one key that points to `home`, since that neither drops nor repeats a row."""
    links = [
        (use, column.name, column.references[1])
        for table in facts.tables
        if (use := use_of(table.variable, code))
        for column in table.columns
        if column.references and column.references[0] == home
    ]
    if len(links) != 1 or use_of(home, code):
        return None
    [(use, key, target)], name = links, quoted(home)
    if not (end := END_OF_FROM.search(code, use.end("table"))):
        return None
    alias = use["alias"] if (use["alias"] or "as").lower() not in RESERVED.split() else use["table"]
    on = f"ON {name}.{quoted(target)} = {alias}.{quoted(key)}"
    link = f"USING ({quoted(key)})" if key == target else on
    return f"{code[: end.start()]} LEFT JOIN {name} {link}{code[end.start() :]}"


def use_of(table: str, code: str) -> re.Match[str] | None:
    name = re.escape(table)
    pattern = rf'\b(?:FROM|JOIN)\s+(?P<table>"{name}"|{name}\b)(?:\s+(?:AS\s+)?(?P<alias>\w+))?'
    return re.search(pattern, code, re.IGNORECASE)
