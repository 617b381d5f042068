"""Decides whether an answer is right, by the kind of its task."""

import csv
import io
from typing import Any

import openpyxl

from slm_code_interpreter import Answer, InterpreterError, Session

TOLERANCE = 0.011


def is_right(answer: Answer, kind: str, expected: Any, session: Session) -> bool:
    if not answer.success:
        return False
    if kind == "chart":
        return len(answer.images) == 1 and all(column in answer.code for column in expected)
    if kind == "file":
        return data_rows(session, expected["name"]) == int(expected["rows"])
    value = answer.value
    if kind == "list":
        return same_items(value if isinstance(value, list) else [value], expected)
    return same(value[0] if isinstance(value, list) and len(value) == 1 else value, expected)


def same(value: Any, expected: Any) -> bool:
    if isinstance(expected, bool):
        return value is expected
    if isinstance(expected, int | float):
        return type(value) in (int, float) and abs(value - expected) <= TOLERANCE
    return isinstance(value, str) and value.strip().lower() == str(expected).strip().lower()


def same_items(values: list[Any], expected: list[Any]) -> bool:
    left = list(values)
    for item in expected:
        match = next((at for at, value in enumerate(left) if same(value, item)), None)
        if match is None:
            return False
        del left[match]
    return not left


def data_rows(session: Session, name: str) -> int | None:
    try:
        content = session.read_file(name)
    except InterpreterError:
        return None
    if name.endswith(".xlsx"):
        if not content.startswith(b"PK"):
            return None
        return int(openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].max_row) - 1
    return len(list(csv.reader(io.StringIO(content.decode(errors="replace"))))) - 1
