"""Examples for "change the data, then answer this": one for each step, joined."""

import itertools
import re
from dataclasses import replace

from slm_code_interpreter.agent import clauses, conditions, methods, words
from slm_code_interpreter.agent.examples import Example, closest_examples
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.agent.links.link import Link
from slm_code_interpreter.agent.question import Question, understand
from slm_code_interpreter.agent.slots import main_table
from slm_code_interpreter.llm.embedder import Embedder

SET_COLUMN = re.compile(r"^\w+\['(.+?)'\] = ", re.MULTILINE)
ANY_COLUMN = re.compile(r"\['(.+?)'\]")
LOG = re.compile(
    r"\b(?P<kind>(natural |base.?\d+ )?(log\d*|logarithm|ln))(s? of (the )?|\(|.transformed )"
    r"(?P<name>\w+(\.\w+)*)\)?"
)
SET_TABLE = re.compile(r"^(\w+) = \w+[\[.].*\Z", re.MULTILINE)


def worked_examples(question: Question, facts: Facts, embedder: Embedder | None) -> list[Example]:
    """The closest first."""
    if not question.about_tables:
        return closest_examples(question, facts)
    table = main_table(question, facts)
    if question.changes_data and not clauses.split(question.text)[0]:
        shown = [(c, changed_table(c, table).variable) for c in changes_for(question, facts)]
        return [Example(c.question, f"{c.code}\nanswer = {name}.head()") for c, name in shown]
    orders, rest = clauses.orders_in(question.text, question.changes_data)
    lasting = len(orders) if question.changes_data else 0
    orders += [f"Apply a {log['kind']} transform to {log['name']}." for log in LOG.finditer(rest)]
    steps, done = {}, set()
    for at, order in enumerate(orders):
        reading = read_step(about_something(order, question, facts, embedder), facts, embedder)
        for change in changes_for(reading, facts)[:1]:
            if at < lasting or {*ANY_COLUMN.findall(change.code)} & {*sure_columns(reading)}:
                table = changed_table(change, table)
                facts = facts.model_copy(update={"tables": [table]})
                steps[at] = change
                done |= reading.methods
    if not steps:
        return with_filters(question, facts)
    rest = LOG.sub(r"\g<name>", rest)
    last, target = read_step(rest, facts, embedder), target_of(steps[max(steps)])
    calculates = last.statistics or last.direction or last.comparisons or last.methods
    needed = 2 if last.methods & {"correlation", "regression"} else 1
    if (
        calculates
        and target not in [*named_numbers(last), None]
        and len(named_numbers(last)) < needed
    ):
        last = read_step(f"{rest.rstrip('.?')} of {target}?", facts, embedder)
    last.decimal_places = question.decimal_places
    last.methods -= done & methods.PREPARATIONS
    endings = with_filters(last, facts)
    if any(link.sure and link.column.name == target for link in last.links):
        # The checks would take the step that made this column for its use.
        endings.sort(key=lambda ending: repr(target) not in ending.code)
    kept = [step for at, step in steps.items() if at < lasting]
    if passing := [step for at, step in steps.items() if at >= lasting]:
        endings = [on_a_copy(joined([*passing, ending]), table) for ending in endings]
    return [joined([*kept, ending]) for ending in endings]


def changes_for(order: Question, facts: Facts) -> list[Example]:
    """The closest first. Columns that are listed together are changed alike."""
    changes, listed = closest_examples(order, facts, "changes"), listed_columns(order)
    if len(listed) < 2 or not order.methods:
        return changes
    alone = replace(order, links=[link for link in order.links if link not in listed[1:]])
    single, names = closest_examples(alone, facts, "changes")[0], [x.column.name for x in listed]
    if not re.fullmatch(rf"\w+\[{re.escape(repr(names[0]))}\] = .*", single.code):
        return changes
    code = "\n".join(single.code.replace(repr(names[0]), repr(name)) for name in names)
    return [Example(single.question.replace(names[0], " and ".join(names)), code), *changes]


def listed_columns(order: Question) -> list[Link]:
    """The first run of them with nothing but commas or "and" in between."""
    asked = words.split(order.text)
    named = [link for link in order.links if link.sure and not link.value]
    for at, (link, following) in enumerate(itertools.pairwise(named), 1):
        if asked[max(link.positions) + 1 : min(following.positions)] not in ([], ["and"]):
            return named[:at]
    return named


def read_step(text: str, facts: Facts, embedder: Embedder | None) -> Question:
    """Alone, a step may name no column and pass for a sum."""
    return replace(understand(text, facts, embedder), about_tables=True)


def about_something(order: str, question: Question, facts: Facts, embedder: Embedder | None) -> str:
    """ "Take its log" means the one column that the rest of the question names."""
    named = named_numbers(question)
    if len(named) == 1 and not understand(order, facts, embedder).links:
        return f"{order.rstrip('.')} of {named[0]}."
    return order


def sure_columns(question: Question) -> list[str]:
    return [link.column.name for link in question.links if link.sure]


def named_numbers(question: Question) -> list[str]:
    return [link.column.name for link in question.links if link.sure and link.column.numeric]


def target_of(change: Example) -> str | None:
    found = SET_COLUMN.search(change.code) or ANY_COLUMN.search(change.code)
    return found[1] if found else None


def on_a_copy(example: Example, table: Frame) -> Example:
    """A step of a method must not outlast its question."""
    code = re.sub(rf"(?<![\w']){table.variable}(?![\w'])", "prepared", example.code)
    return Example(example.question, f"prepared = {table.variable}.copy()\n{code}")


def joined(steps: list[Example]) -> Example:
    return Example(" ".join(s.question for s in steps), "\n".join(s.code for s in steps))


def with_filters(question: Question, facts: Facts) -> list[Example]:
    """Few examples have room for several conditions, so the runners-up filter the rows first."""
    best, *others = closest_examples(question, facts, "tables")
    limits, flags = [*conditions.on_numbers(question)], [*conditions.on_flags(question)]
    choices = [[one] for one in [*limits, *flags][:3]] + [[*limits, *flags]]
    filtered = [
        closest_examples(conditions.set_aside(question, among), facts, "tables", among)[0]
        for at, among in enumerate(choices)
        if among and among not in choices[:at]
    ]
    return list(dict.fromkeys([best, *filtered, *others]))


def changed_table(change: Example, table: Frame) -> Frame:
    """The table as that example would leave it."""
    known = {column.name for column in table.columns}
    is_flag = bool(re.search(r" [<>=]=? ", change.code.rpartition("] = ")[2]))
    added = [
        Column(name=name, kind="bool", distinct=2, values=["True", "False"])
        if is_flag
        else Column(name=name, kind="float", distinct=table.rows)
        for name in SET_COLUMN.findall(change.code)
        if name not in known or ".map({" in change.code
    ]
    kept = [column for column in table.columns if column.name not in {c.name for c in added}]
    renamed = SET_TABLE.search(change.code)
    variable = renamed[1] if renamed else table.variable
    return Frame(variable=variable, rows=table.rows, columns=[*kept, *added])
