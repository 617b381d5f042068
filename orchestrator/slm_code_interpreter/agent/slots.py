"""The ways to fill an example's slots with the columns, values and numbers of a question."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from slm_code_interpreter.agent import estimators, words
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.agent.links.link import IDENTIFIER, Link, is_label, is_name
from slm_code_interpreter.agent.literals import QUOTED, Literals
from slm_code_interpreter.agent.question import Question

RANK = re.compile(r"rank(ing)?|pos(ition)?\.?|place", re.IGNORECASE)
NAME = re.compile(r"name|title", re.IGNORECASE)
TIME = re.compile(r"\b(year|month|quarter|week|da(y|te)|time|when|latest|earliest|recent)", re.I)
MAX_FILLINGS = 60

UNNAMED_COST = 0.7
UNUSED_COST = 1.0
UNUSED_GUESS_COST = 0.3
FILTER_COST = 0.7
MIN_HINT = 0.3


def is_rank(column: Column) -> bool:
    return column.numeric and bool(RANK.fullmatch(column.name))


# What each kind of slot takes, and a made-up column that leaves the choice to the model.
COLUMN_SLOTS: dict[str, tuple[Callable[[Column, Frame], bool], str]] = {
    "flag": (lambda column, _: column.yes is not None, ""),
    "date": (lambda column, _: column.kind == "date", ""),
    "rank": (lambda column, _: is_rank(column), ""),
    "items": (lambda column, _: column.holds_lists, ""),
    "name": (is_name, ""),
    "cat": (lambda column, table: column.kind == "text" and not is_name(column, table), "team"),
    "text": (lambda column, _: column.kind == "text", "title"),
    "group": (lambda column, table: column.distinct <= min(40, table.rows * 0.7), "team"),
    "num": (lambda column, _: column.numeric and not is_rank(column), "points"),
    "col": (lambda column, _: True, "team"),
}
MADE_UP = {made_up for _, made_up in COLUMN_SLOTS.values()}


@dataclass
class Filling:
    table: str = "df"
    values: dict[str, str] = field(default_factory=dict)
    links: dict[str, Link] = field(default_factory=dict)
    filters: list[Link] = field(default_factory=list)  # Values that no slot has room for.
    cost: float = 0  # Grows with each slot that is guessed, and each mention that is left out.


def main_table(question: Question, facts: Facts) -> Frame:
    def mentions(table: Frame) -> float:
        named = re.search(rf"\b{re.escape(table.variable)}\b", question.text, re.IGNORECASE)
        columns = {column.name for column in table.columns}
        linked = [link for link in question.links if link.column.name in columns]
        return 5 * bool(named) + sum(1 + 0.1 * link.column.numeric for link in linked)

    return max(facts.tables, key=mentions)


def fillings(
    text: str, code: str, question: Question, facts: Facts, known: Literals
) -> Iterator[Filling]:
    """None at all, if the example needs something that the question and the table lack."""
    if not question.about_tables:
        yield Filling()
        return
    slots = list(dict.fromkeys(re.findall(r"\$(\w+)", f"{text} {code}")))
    table = main_table(question, facts)
    base = Filling(table.variable)
    if not fill_literals(slots, base, question, known) or not fill_join(
        slots, base, question, table, facts
    ):
        return
    options = {
        slot: choices(slot, question, table)
        for slot in slots
        if slot.rstrip("23") in (*COLUMN_SLOTS, "v", "target")
    }
    columns = [slot for slot in options if slot.rstrip("23") != "v"]
    row_name = next((name.name for name in names_in(table) if question.asks_for_rows), None)
    for chosen in itertools.islice(itertools.product(*options.values()), MAX_FILLINGS):
        filling = Filling(base.table, dict(base.values), cost=base.cost)
        if not place(dict(zip(options, chosen, strict=True)), filling, "vcol2" in slots):
            continue
        if "features" in slots and not fill_features(filling, question):
            continue
        if "formula" in slots:
            used = [link for link in question.links if link.column.name in base.values["formula"]]
            filling.links |= {f"formula{at or ''}": link for at, link in enumerate(used)}
        if "codes" in slots:
            used = [link for link in question.links if link.column.name == base.values["coded"]]
            filling.links |= {f"coded{at or ''}": link for at, link in enumerate(used)}
        if "answer" in code or "plot" in code:
            filling.filters = spare_values(question, filling, table)
        asked_for = filling.links.get("col")
        if question.wants_a_person and asked_for and asked_for.column.numeric:
            continue
        if question.subject and columns and filling.links.get(columns[0]) is not question.links[0]:
            filling.cost += UNNAMED_COST
        if row_name and columns and row_name not in filling.values.values():
            filling.cost += UNNAMED_COST * 1.5
        filling.cost += sum(cost_of_leaving(link, filling) for link in question.links)
        yield filling


def spare_values(question: Question, filling: Filling, table: Frame) -> list[Link]:
    """Each that is alone in its column can filter the rows, ahead of any example."""
    values = [link for link in question.links if link.value and link.table is table]
    columns = [link.column.name for link in values]
    alone = [link for link in values if link.sure and columns.count(link.column.name) == 1]
    return [link for link in alone if link.column.name not in filling.values.values()]


def fill_features(filling: Filling, question: Question) -> bool:
    """A model's features are all the other columns that are named."""
    rest = [link for link in question.links if link.sure and not link.value]
    rest = [link for link in rest if link not in filling.links.values()]
    filling.links |= {f"features{at or ''}": link for at, link in enumerate(rest)}
    filling.values |= {
        "features": " and ".join(link.column.name for link in rest),
        "feature_list": ", ".join(repr(link.column.name) for link in rest),
    }
    if rest and (target := filling.links.get("target")):
        filling.values |= estimators.pieces(question, target, rest)
    return bool(rest)


def choices(slot: str, question: Question, table: Frame) -> list[Link | Column | str]:
    kind = slot.rstrip("23")
    if kind == "v":
        return [link for link in question.links if link.value is not None]
    if kind == "target":
        return [*estimators.targets(question)]
    fits, made_up = COLUMN_SLOTS[kind]
    named = [link for link in question.links if not link.value and fits(link.column, link.table)]
    if kind == "num":  # "Customers" hints at customer_id, but nobody wants its average.
        named = [link for link in named if link.sure or not IDENTIFIER.search(link.column.name)]
    possible = [column for column in table.columns if fits(column, table)]
    if kind in ("date", "name", "rank") and not named:
        return [*(names_in(table) if kind == "name" else possible)[:1]]
    if kind == "num":
        possible = [column for column in possible if not (is_label(column) or column.yes)]
    if not (made_up and possible):
        return [*named]
    unnamed = [c for c in possible if all(c is not link.column for link in question.links)]
    hinted = [
        c.name for c in unnamed if question.hints.get(c.name, 0) > MIN_HINT or len(possible) == 1
    ]
    best = max(hinted, key=lambda name: question.hints.get(name, 0), default=None)
    if kind in ("col", "text") and (names := names_in(table)) and names[0] in unnamed:
        if re.search(r"\bnames?\b", question.text):
            return [*named, names[0].name]
        return [*named, *filter(None, [best]), names[0].name]
    return [*named, best or made_up + slot[len(kind) :]]


def names_in(table: Frame) -> list[Column]:
    """The columns that could name the rows, the likeliest first."""
    names = [column for column in table.columns if is_name(column, table)]
    names = [column for column in names if column.missing < table.rows / 2]
    return sorted(names, key=lambda column: not NAME.search(column.name))


def place(chosen: dict[str, Link | Column | str], filling: Filling, two_columns: bool) -> bool:
    values = filling.values
    for slot, choice in chosen.items():
        if isinstance(choice, str):
            values[slot] = choice
            filling.cost += UNNAMED_COST * (1.5 if choice.rstrip("23") in MADE_UP else 1.2)
            filling.cost += UNNAMED_COST * slot.endswith("2")
        elif isinstance(choice, Column):
            values[slot] = choice.name
            filling.cost += UNNAMED_COST * (1 if slot == "rank" else 0.5)
        else:
            filling.links[slot] = choice
            values[slot] = choice.value or choice.column.name
            if choice.column.holds_lists and not (choice.value or slot == "items"):
                filling.cost += UNUSED_COST
            if choice.column.yes and slot in ("cat", "text"):
                filling.cost += UNUSED_GUESS_COST * 2
            if choice.value:
                values[f"vcol{slot[1:]}"] = choice.column.name
                filling.cost += UNUSED_GUESS_COST * (choice.by_meaning or choice.inside) * 0.9
            elif slot.startswith("flag"):
                values[f"yes{slot[4:]}"] = choice.column.yes or ""
    if "v2" in chosen and (values["vcol"] != values["vcol2"]) != two_columns:
        return False
    taken = [values[slot] for slot in chosen] + [values.get("vcol", "")]
    return len(set(taken)) == len(taken)


def cost_of_leaving(link: Link, filling: Filling) -> float:
    if any((link.column, link.value) == (u.column, u.value) for u in filling.links.values()):
        return 0
    if link in filling.filters:
        return FILTER_COST
    used = [*filling.values.values(), *(other.column.name for other in filling.filters)]
    if not link.value and link.column.name in used:
        return 0
    if link.value and not link.by_meaning:
        return UNUSED_COST if link.sure else FILTER_COST
    # "Which players..." or "of the players" often just names the rows.
    names_rows = not link.value and is_name(link.column, link.table)
    if names_rows or link.by_meaning:
        return UNUSED_GUESS_COST
    return UNUSED_COST if link.sure else UNUSED_COST / 2


def fill_join(
    slots: list[str], filling: Filling, question: Question, table: Frame, facts: Facts
) -> bool:
    own = {column.name for column in table.columns}
    far = [link for link in question.links if link.column.name not in own and link.sure]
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
    return True


def is_linked(found: re.Match[str], question: Question) -> bool:
    first = len(words.split(question.text[: found.start()]))
    taken = {at for link in question.links for at in link.positions}
    return taken.issuperset(range(first, first + len(words.split(found[0]))))


def fill_literals(slots: list[str], filling: Filling, question: Question, known: Literals) -> bool:
    numbers = list(dict.fromkeys([*filter(None, [question.count]), *question.numbers]))
    spelled = [words.NUMBER_WORDS[w] for w in words.split(question.text) if w in words.NUMBER_WORDS]
    spelled = [number for number in spelled if number not in numbers]
    years = [number for number in numbers if 1900 <= number <= 2100]
    known = known | {"year": f"{years[0]:g}" if years else None}
    quoted = QUOTED.search(question.text)
    filling.cost += (
        2 * UNUSED_COST * sum(known[s] is not None for s in {"formula", "codes"} - {*slots})
    )
    if quoted and "quoted" not in slots and not is_linked(quoted, question):
        filling.cost += UNUSED_COST
    if "year" in slots and years:
        numbers.remove(years[0])
    if "date" in slots and not any(link.column.kind == "date" for link in question.links):
        about_time = years or known["month"] or TIME.search(question.text)
        filling.cost += UNNAMED_COST * (-0.5 if about_time else 1)
    for slot in slots:
        if slot in ("n", "n2"):
            filling.cost += UNNAMED_COST * (not numbers) * (1 if spelled else 3)
            filling.values[slot] = f"{(numbers or spelled or [5]).pop(0):.12g}"
        elif slot in known:
            if (value := known[slot]) is None:
                return False
            filling.values[slot] = value
    if {"formula", "codes", "limit", "reach"} & {*slots}:
        numbers = []
    # A method's own numbers, such as 0.05 or 1.5, are spelled out in its example.
    filling.cost += (UNUSED_GUESS_COST if question.methods else UNNAMED_COST) * min(2, len(numbers))
    return True
