"""Examples for "change the data, then answer this": one for each step, joined."""

import re

from slm_code_interpreter.agent import clauses
from slm_code_interpreter.agent.examples import Example, closest_examples
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.agent.question import Question, understand
from slm_code_interpreter.agent.slots import main_table
from slm_code_interpreter.llm.embedder import Embedder

SET_COLUMN = re.compile(r"^\w+\['(.+?)'\] = ", re.MULTILINE)
ANY_COLUMN = re.compile(r"\['(.+?)'\]")
SET_TABLE = re.compile(r"^(\w+) = \w+[\[.].*\Z", re.MULTILINE)


def worked_examples(question: Question, facts: Facts, embedder: Embedder | None) -> list[Example]:
    """The closest first."""
    if not (question.about_tables and question.changes_data):
        return closest_examples(question, facts)
    lead, asked = clauses.split(question.text)
    changes = closest_examples(understand(lead or asked, facts, embedder), facts, "changes")
    table = main_table(question, facts)
    if not lead or not changes:
        shown = [(change, changed_table(change, table).variable) for change in changes]
        return [Example(c.question, f"{c.code}\nanswer = {name}.head()") for c, name in shown]
    change = changes[0]
    after = facts.model_copy(update={"tables": [changed_table(change, table)]})
    last = understand(asked, after, embedder)
    target = SET_COLUMN.search(change.code) or ANY_COLUMN.search(change.code)
    if target and (last.statistics or last.direction) and not last.links:
        last = understand(f"{asked.rstrip('.?')} of {target[1]}?", after, embedder)
    last.decimal_places = question.decimal_places
    return [
        Example(f"{change.question} {example.question}", f"{change.code}\n{example.code}")
        for example in closest_examples(last, after, "tables")
    ]


def changed_table(change: Example, table: Frame) -> Frame:
    """The table as that example would leave it."""
    known = {column.name for column in table.columns}
    is_flag = bool(re.search(r" [<>=]=? ", change.code.rpartition("] = ")[2]))
    added = [
        Column(name=name, kind="bool", distinct=2, values=["True", "False"])
        if is_flag
        else Column(name=name, kind="float", distinct=table.rows)
        for name in SET_COLUMN.findall(change.code)
        if name not in known
    ]
    renamed = SET_TABLE.search(change.code)
    variable = renamed[1] if renamed else table.variable
    return Frame(variable=variable, rows=table.rows, columns=[*table.columns, *added])
