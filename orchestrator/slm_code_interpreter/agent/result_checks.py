"""Reasons to doubt a draft, from its result."""

from collections.abc import Iterator
from typing import Any

from slm_code_interpreter.agent.checks import Doubt
from slm_code_interpreter.agent.literals import FILE_NAME
from slm_code_interpreter.agent.question import Question
from slm_code_interpreter.results import Execution, is_table


def doubts_about_result(value: Any, run: Execution, question: Question) -> list[Doubt]:
    if question.wanted == "chart":
        return [] if run.images else [Doubt(8, "No chart was drawn.")]
    if question.wanted == "file":
        named = FILE_NAME.search(question.text)
        written = any(not named or path.endswith(named[0]) for path in run.files)
        return (
            [] if written else [Doubt(8, f"{named[0] if named else 'The file'} was not written.")]
        )
    if value is None and (question.wanted in ("change", "value") and not question.about_tables):
        return []
    if value is None:
        quiet = question.wanted == "change" or run.images or run.files
        return [] if quiet else [Doubt(8, "The result is missing, or not a number (NaN).")]
    if value in ([], {}, "") or (is_table(value) and not value["rows"]):
        return [Doubt(5, "The result is empty.")]
    if mismatch := wrong_type(value, question):
        return [Doubt(6, f"The result should be {mismatch}.")]
    count = question.count if question.wanted == "list" else None
    if count and isinstance(value, list) and len(value) > count:
        return [Doubt(3, f"The result should have {count} items, not {len(value)}.")]
    return list(wrong_subject(value, question))


def wrong_subject(value: Any, question: Question) -> Iterator[Doubt]:
    """ "Which region..." wants text, and "List the prices..." numbers."""
    subject = question.subject
    first = value[0] if isinstance(value, list) else value
    wrong = {"text": (int, float), "int": (str,), "float": (str,)}
    if subject and type(first) in wrong.get(subject.kind, ()):
        yield Doubt(3, f"The result should come from the column {subject.name!r}.")


def wrong_type(value: Any, question: Question) -> str | None:
    is_number = type(value) in (int, float)
    if not question.about_tables and question.wanted != "boolean":
        return None
    if question.wanted == "boolean" and not isinstance(value, bool):
        return "True or False"
    if question.wanted == "number" and not is_number and len(question.statistics) < 2:
        return "one number"
    if question.wanted == "list" and not isinstance(value, list):
        return "a list"
    several = isinstance(value, dict | list) and len(value) > 1 and question.direction
    if question.wanted in ("label", "value") and (isinstance(value, bool) or several):
        return "one value"
    fraction = isinstance(value, float) and not value.is_integer()
    if question.wanted == "label" and (fraction or (is_number and question.wants_a_person)):
        return "a name, not an amount"
    return None
