"""Deals with an error about a name: mends a near miss, or gives the real names."""

import difflib
import re

from slm_code_interpreter.agent.describe import quoted
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.llm.text import shorten

UNKNOWN_TABLE = re.compile(
    r"Table with name \"?(.+?)\"? does not exist|name '(\w+)' is not defined"
)
UNKNOWN_COLUMN = re.compile(
    r"(?:Referenced column|have a column named) \"(.+?)\"|KeyError: '(.+)'$|Column not found: (.+)'"
)
NO_FROM = re.compile(r'(?is)(?!.*\bFROM\b)(answer = sql.*?SELECT .*?)((?: WHERE .*|;)?\n"""\))')
NO_TABLES = "There are no tables. If I described one, make up sample rows for it, in pandas."
MIN_LIKENESS = 0.9
MAX_JOINS = 6
IMPORTS = {  # What models use without importing it.
    "sns": "import seaborn as sns",
    "stats": "from scipy import stats",
    "sm": "import statsmodels.api as sm",
    "smf": "import statsmodels.formula.api as smf",
    **{name: f"import {name}" for name in ("json", "math", "random", "re", "scipy", "sympy")},
}


def mended(code: str, error: str, facts: Facts) -> str | None:
    """The code with the name that it evidently meant, or the import or FROM that it left out."""
    if found := UNKNOWN_TABLE.search(error):
        wrong, names = found[found.lastindex or 0], facts.table_names
        if wrong in IMPORTS:
            return f"{IMPORTS[wrong]}\n{code}"
    elif found := UNKNOWN_COLUMN.search(error):
        wrong, names = found[found.lastindex or 0], facts.column_names
    else:
        return None
    homes = tables_with(wrong, facts)
    if len(homes) == 1 and (bare_select := NO_FROM.fullmatch(code)):
        return f"{bare_select[1]} FROM {quoted(homes[0])}{bare_select[2]}"
    near = {name for name in names if is_near(wrong, name)}
    if wrong in names or len(near) != 1 or re.search(r"[\"'\\]", right := near.pop()):
        return None
    in_quotes = rf"(?<=[\"']){re.escape(wrong)}(?=[\"'])"
    bare = right if right.isidentifier() else f'"{right}"'
    new = re.sub(in_quotes, lambda _: right, code) if found.re is UNKNOWN_COLUMN else code
    if found.re is UNKNOWN_TABLE or "KeyError" not in error:
        new = re.sub(rf"(?<![\w'\"]){re.escape(wrong)}(?![\w'\"(])", lambda _: bare, new)
    return new if new != code else None


def real_names(error: str, facts: Facts) -> str:
    if UNKNOWN_TABLE.search(error) and facts.table_names:
        return shorten(f"The tables are: {', '.join(facts.table_names)}.", 300)
    if not (found := UNKNOWN_COLUMN.search(error)):
        return NO_TABLES * bool(re.search(r"Table with name|name 'df' is not", error))
    wrong = found[found.lastindex or 0]
    if homes := tables_with(wrong, facts):
        joins = [
            f"{table.variable}.{quoted(column.name)} = {key[0]}.{quoted(key[1])}"
            for table in facts.tables
            for column in table.columns
            if (key := column.references)
        ]
        how = f" Tables join on: {'; '.join(joins[:MAX_JOINS])}." * bool(joins)
        return f"{wrong} is a column of {', '.join(homes)}.{how}"
    if holders := columns_holding(wrong, facts):
        return f"{wrong} is not a name, but a value in the column {holders[0]}."
    closest = difflib.get_close_matches(wrong, list(dict.fromkeys(facts.column_names)), 8, 0)
    return f"No table has a column {wrong}. There are: {', '.join(closest)}." if closest else ""


def undone(error: str, failed: list[str]) -> str:
    """A model takes the variables of its failed code to be there still."""
    found = UNKNOWN_TABLE.search(error)
    name = found[found.lastindex or 0] if found else ""
    if name and any(re.search(rf"(?m)^{re.escape(name)} = ", code) for code in failed):
        return f"Code that fails is undone, so there is no {name}. Write all the code again."
    return ""


def tables_with(name: str, facts: Facts) -> list[str]:
    return [t.variable for t in facts.tables if name.lower() in (c.name.lower() for c in t.columns)]


def columns_holding(value: str, facts: Facts) -> list[str]:
    return [c.name for t in facts.tables for c in t.columns if value in (*c.values, *c.matches)]


def is_missing(error: str, facts: Facts) -> bool:
    """Whether the code asked for something that the session does not have."""
    if found := UNKNOWN_COLUMN.search(error):
        name = found[found.lastindex or 0]
        return not tables_with(name, facts) and not columns_holding(name, facts)
    return bool(re.search(r"Table with name|FileNotFound|ModuleNotFound|URLError", error))


def is_near(wrong: str, name: str) -> bool:
    first, second = simplified(wrong), simplified(name)
    same_digits = re.findall(r"\d", first) == re.findall(r"\d", second)
    return same_digits and difflib.SequenceMatcher(None, first, second).ratio() >= MIN_LIKENESS


def simplified(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower()).removesuffix("s")
