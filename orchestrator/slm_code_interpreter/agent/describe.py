"""Describes the data to the model: tables as `CREATE TABLE`, then files and variables."""

from dataclasses import dataclass, field

from slm_code_interpreter.agent.facts import ColumnFacts, Facts, TableFacts
from slm_code_interpreter.llm.text import estimate_tokens, shorten
from slm_code_interpreter.results import Table, Upload

NAMES_SHARE = 0.7  # Of the budget. The rest is kept for the values of the columns that matter.
VALUES_LENGTH = 130
SAMPLES_LENGTH = 45
MAX_HITS = 5
MAX_FILES = 20
RESERVED = """
    all analyse analyze and anti any array as asc asof asymmetric at authorization binary both by
    case cast check collate collation column concurrently constraint create cross default deferrable
    desc describe distinct do else end except false fetch for foreign freeze from full glob group
    having ilike in initially inner intersect into is isnull join lambda lateral leading left like
    limit natural not notnull null offset on only or order outer overlaps pivot pivot_longer
    pivot_wider placing positional primary qualify references returning right select semi show
    similar some summarize symmetric table tablesample then to trailing true union unique unpack
    unpivot using variadic verbose when where window with
"""  # The words that DuckDB takes as names only in quotes.


@dataclass
class Section:
    """One thing's description. Once the model has seen it, only new lines are shown again."""

    name: str
    head: str
    lines: dict[str, str] = field(default_factory=dict)
    foot: str = ""

    def since(self, seen: "Section | None") -> str:
        lines = list(self.lines.values())
        if seen and seen.lines.keys() <= self.lines.keys():
            lines = [line for key, line in self.lines.items() if line != seen.lines.get(key)]
            if not lines and self.head == seen.head:
                return ""
            lines += ["  -- and the rest as before"] * (len(lines) < len(self.lines))
        return "\n".join(filter(None, [self.head, *lines, self.foot]))


def describe(facts: Facts, uploads: list[Upload], budget: int) -> list[Section]:
    files = [file_section(u, facts) for u in uploads if u.text_variable or not u.tables][
        -MAX_FILES:
    ]
    shown = choose_lines(facts.tables, budget - sum(estimate_tokens(f.since(None)) for f in files))
    uploaded = {table.variable: (u, table) for u in uploads for table in u.tables}
    sections = [
        table_section(table, shown[table.variable], *uploaded.get(table.variable, (None, None)))
        for table in facts.tables
        if table.variable in shown
    ]
    if hidden := [name for name in facts.table_names if name not in shown]:
        sections.append(Section("tables", shorten(f"Other tables: {', '.join(hidden)}", 600)))
    variables = [Section(name, f"{name} = {value}") for name, value in facts.variables.items()]
    return sections + files + variables


def file_section(upload: Upload, facts: Facts) -> Section:
    head, name = f"File {upload.name!r}: {upload.preview or 'no table'}.", upload.text_variable
    if not name or name not in facts.passages:
        return Section(upload.name, head)
    lines = {passage: f'"""{passage}"""' for passage in facts.passages[name]}
    return Section(name, f"{head} The Python string `{name}` holds all its text. From it:", lines)


def choose_lines(tables: list[TableFacts], budget: int) -> dict[str, dict[str, str]]:
    """For each table, its columns' lines: first names, then values, while the budget lasts."""

    def priority(pair: tuple[TableFacts, ColumnFacts]) -> float:
        table, column = pair
        named = 10 * column.relevance * (column.relevance > 1)
        linked = column.references or column is table.columns[0]
        return named + table.relevance + column.relevance + bool(column.matches) + bool(linked) / 2

    ranked = sorted(((t, c) for t in tables for c in t.columns), key=priority, reverse=True)
    shown: dict[str, dict[str, str]] = {}
    spent = 0
    for table, column in ranked:
        line = declaration(column)
        cost = estimate_tokens(line) + 15 * (table.variable not in shown)
        if spent + cost <= budget * NAMES_SHARE or (column.relevance > 1 and spent < 2 * budget):
            shown.setdefault(table.variable, {})[column.name] = line
            spent += cost
    for table, column in ranked:
        lines = shown.get(table.variable, {})
        values = f" -- {'; '.join(filter(None, [one_line(column.meaning), comment(column)]))}"
        if column.name in lines and spent + estimate_tokens(values) <= budget:
            lines[column.name] += values
            spent += estimate_tokens(values)
    return shown


def table_section(
    table: TableFacts, shown: dict[str, str], upload: Upload | None, stored: Table | None
) -> Section:
    lines = {column.name: shown[column.name] for column in table.columns if column.name in shown}
    remarks = [f"{table.rows} rows"]
    if upload and stored:
        remarks += [f"from {upload.name}"] * (table.variable == "df")
        remarks += ["too large for pandas: use SQL"] * stored.on_disk
        remarks += [one_line(stored.description)] * bool(stored.description)
    more = f"  -- and {table.width - len(lines)} more columns\n" * (table.width > len(lines))
    head = f"CREATE TABLE {quoted(table.variable)} ( -- {'; '.join(remarks)}"
    return Section(table.variable, head, lines, f"{more});")


def one_line(text: str) -> str:
    return " ".join(text.split())


def declaration(column: ColumnFacts) -> str:
    key = " REFERENCES {}({})".format(*map(quoted, column.references)) if column.references else ""
    return f"  {quoted(column.name)} {column.type}{key},"


def comment(column: ColumnFacts) -> str:
    if column.missing and not column.distinct:
        return "always NULL"
    if column.low is not None:
        few = column.type == "INT" and column.distinct <= 3 and not column.unique
        text = ", ".join(sorted(column.values)) if few else f"{column.low} to {column.high}"
    elif column.type == "BOOLEAN":
        text = "true or false"
    else:
        text = listing(column)
    if column.holds_lists:
        name = quoted(column.name)
        text = f"a list in each cell, of {text}; UNNEST(items({name})) gives one row for each"
    if column.totals:
        text += f"; the rows of {shorten(', '.join(map(literal, column.totals)), 60)} are totals"
    return f"{text}; {column.missing} NULL" if column.missing else text


def listing(column: ColumnFacts) -> str:
    """All the values of a category, or a few of anything else."""
    every = ", ".join(map(literal, column.values))
    length = SAMPLES_LENGTH * 2 if column.unique else VALUES_LENGTH
    if column.distinct == len(column.values) and len(every) <= length:
        return every
    samples = [literal(shorten(value, SAMPLES_LENGTH)) for value in column.values[:3]]
    while len(samples) > 1 and len(", ".join(samples)) > SAMPLES_LENGTH:
        samples.pop()
    return f"{', '.join(samples)}, ..."


def value_hits(facts: Facts) -> str:
    """The cell values that the question seems to name, where the description leaves them out."""
    hits = [
        f"-- {quoted(table.variable)}.{quoted(column.name)} has {', '.join(values)}"
        for table in facts.tables
        for column in table.columns
        if (values := [v for v in map(literal, column.matches) if v not in listing(column)])
    ]
    return "\n".join(hits[:MAX_HITS])


def quoted(name: str) -> str:
    plain = name.isidentifier() and name.lower() not in RESERVED.split()
    return name if plain else '"' + name.replace('"', '""') + '"'


def literal(value: str) -> str:
    return "'" + " ".join(value.replace("'", "''").splitlines()) + "'"
