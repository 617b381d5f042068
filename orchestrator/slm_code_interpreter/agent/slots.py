"""Fills an example's slots with the columns, values and numbers that a question names."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.agent.links import Link
from slm_code_interpreter.agent.question import Question

YES = ("yes", "y", "true", "t", "1")
NO = ("no", "n", "false", "f", "0")
FILE_NAME = re.compile(r"[\w-]+\.(csv|xlsx|txt|json|parquet|tsv|md)\b")
NEW_NAME = re.compile(
    r"(?:called|named|call it|column|feature|rename .* to)\s+['\"`]?(?!called|named)(\w+)"
)
QUOTED = re.compile(r"(?<!\w)['\"“‘](.+?)['\"”’](?!\w)")


def is_flag(column: Column) -> bool:
    return column.distinct == 2 and all(value.lower() in YES + NO for value in column.values)


def is_name(column: Column, table: Frame) -> bool:
    return column.kind == "text" and column.distinct > 0.7 * (table.rows - column.missing)


# What each kind of slot takes, narrowest first, and a made-up column for when none is named.
COLUMN_SLOTS: dict[str, tuple[Callable[[Column, Frame], bool], str]] = {
    "flag": (lambda column, _: is_flag(column), ""),
    "date": (lambda column, _: column.kind == "date", ""),
    "items": (lambda column, _: any(value.startswith("[") for value in column.values[:3]), ""),
    "name": (is_name, "title"),
    "cat": (lambda column, table: column.kind == "text" and not is_name(column, table), "team"),
    "text": (lambda column, _: column.kind == "text", "title"),
    "group": (lambda column, table: column.distinct <= min(40, table.rows * 0.7), "team"),
    "num": (lambda column, _: column.numeric, "points"),
    "col": (lambda column, _: True, "team"),
}
UNNAMED_COST = 0.7
UNUSED_COST = 1.0


@dataclass
class Filling:
    table: str = "df"
    values: dict[str, str] = field(default_factory=dict)
    cost: float = 0  # Grows with each slot that is guessed, and each mention that is left out.


def main_table(question: Question, facts: Facts) -> Frame:
    def mentions(table: Frame) -> float:
        named = re.search(rf"\b{re.escape(table.variable)}\b", question.text, re.IGNORECASE)
        columns = {column.name for column in table.columns}
        linked = [link for link in question.links if link.column.name in columns]
        return 5 * bool(named) + sum(1 + 0.1 * link.column.numeric for link in linked)

    return max(facts.tables, key=mentions)


def fill_slots(text: str, code: str, question: Question, facts: Facts) -> Filling | None:
    """None if the example needs something that the question or the table cannot give."""
    slots = list(dict.fromkeys(re.findall(r"\$(\w+)", f"{text} {code}")))
    if not question.about_tables:
        return Filling()
    table = main_table(question, facts)
    filling = Filling(table.variable)
    unused = list(question.links)
    filled = (
        fill_join(slots, filling, unused, table, facts)
        and fill_values(slots, filling, unused)
        and fill_columns(slots, filling, unused, table)
        and fill_literals(slots, filling, question, text)
    )
    used = set(filling.values.values())
    left_out = [link for link in unused if link.value or link.column.name not in used]
    filling.cost += sum(UNUSED_COST * (1 if link.sure else 0.5) for link in left_out)
    return filling if filled else None


def fill_join(
    slots: list[str], filling: Filling, unused: list[Link], table: Frame, facts: Facts
) -> bool:
    own = {column.name for column in table.columns}
    far = [link for link in unused if link.column.name not in own]
    if "other" not in slots:
        filling.cost += 2 * bool(far)
        return True
    others = [link.table for link in far] + [other for other in facts.tables if other is not table]
    keys = [column.name for other in others[:1] for column in other.columns if column.name in own]
    if not keys or ("far_cat" in slots and not far):
        return False
    filling.values |= {"other": others[0].variable, "key": keys[0]}
    if far:
        filling.values["far_cat"] = far[0].column.name
        unused.remove(far[0])
    return True


def fill_values(slots: list[str], filling: Filling, unused: list[Link]) -> bool:
    for suffix in ("", "2"):
        if f"v{suffix}" not in slots:
            continue
        same_column = suffix and "vcol2" not in slots
        fitting = [
            link
            for link in unused
            if link.value is not None
            and (not suffix or (link.column.name == filling.values["vcol"]) == bool(same_column))
        ]
        if not fitting:
            return False
        link = max(fitting, key=lambda link: link.sure)
        unused.remove(link)
        filling.values |= {f"v{suffix}": link.value or "", f"vcol{suffix}": link.column.name}
    return True


def fill_columns(slots: list[str], filling: Filling, unused: list[Link], table: Frame) -> bool:
    for kind, (fits, made_up) in COLUMN_SLOTS.items():
        for slot in (slot for slot in slots if slot.rstrip("23") == kind):
            free = [link for link in unused if link.column.name not in filling.values.values()]
            named = [link for link in free if link.value is None and fits(link.column, link.table)]
            possible = [column for column in table.columns if fits(column, table)]
            if named:
                link = max(named, key=lambda link: link.sure)
                unused.remove(link)
                column = link.column
            elif kind in ("date", "name") and possible:
                column = possible[0]
                filling.cost += UNNAMED_COST / 2
            elif made_up and possible:
                filling.values[slot] = made_up + slot[len(kind) :]
                filling.cost += UNNAMED_COST
                continue
            else:
                return False
            filling.values[slot] = column.name
            if kind == "flag":
                yes = next(value for value in column.values if value.lower() in YES)
                filling.values["yes" + slot[4:]] = repr(yes) if column.kind == "text" else yes
    return True


def fill_literals(slots: list[str], filling: Filling, question: Question, text: str) -> bool:
    numbers = list(dict.fromkeys([*filter(None, [question.count]), *question.numbers]))
    years = [number for number in numbers if 1900 <= number <= 2100]
    months = [
        month
        for month in calendar.month_name[1:]
        if re.search(rf"\b{month}\b", question.text.title())
    ]
    file, new, quoted = (pattern.search(question.text) for pattern in (FILE_NAME, NEW_NAME, QUOTED))
    known = {
        "year": f"{years[0]:g}" if years else None,
        "month": months[0] if months else None,
        "file": file[0] if file else "result.csv",
        "new": new[1] if new and new[1].isidentifier() else "result",
        "quoted": quoted[1] if quoted else None,
    }
    if "year" in slots and years:
        numbers.remove(years[0])
    for slot in slots:
        if slot in ("n", "n2"):
            filling.cost += UNNAMED_COST * (not numbers)
            filling.values[slot] = f"{numbers.pop(0) if numbers else 5:.12g}"
        elif slot in known:
            if (value := known[slot]) is None:
                return False
            filling.values[slot] = value
    filling.cost += UNNAMED_COST * min(2, len(numbers)) * (not re.search(r"(?<![a-z])\d", text))
    return True
