"""Facts about the live variables, from which the host writes the prompt."""

import contextlib
import numbers
import re
import unicodedata
from typing import Any

from slm_sandbox.values import Converter, has_labels, package_of, phrase

MAX_TABLES = 12
MAX_COLUMNS = 1000
MAX_VARIABLES = 12
MAX_VALUES = 30
MAX_VALUE_LENGTH = 120
MAX_ROWS = 1_000_000
MAX_SEARCHED_VALUES = 20_000
MAX_MATCHES = 8


def survey(variables: dict[str, Any], question: str) -> dict[str, Any]:
    frames: dict[int, tuple[str, Any]] = {}
    others = {}
    for name, value in variables.items():
        if package_of(value) == "pandas" and type(value).__name__ == "DataFrame":
            if id(value) not in frames or frames[id(value)][0] == "df":
                frames[id(value)] = (name, value)
        elif summary := summarise(value):
            others[name] = summary
    tables = [table for table in frames.values() if table[0] != "answer"]
    others.pop("answer", None)
    named_first = sorted(tables, key=lambda table: table[0] not in question)
    return {
        "tables": [describe_table(*table, fold(question)) for table in named_first[:MAX_TABLES]],
        "variables": dict(list(others.items())[-MAX_VARIABLES:]),
        "names": list(variables)[-1000:],
    }


def summarise(value: Any) -> str:
    if isinstance(value, numbers.Number | str):
        return (
            repr(value[:60]) if isinstance(value, str) else phrase(Converter().convert(value))[:40]
        )
    if package_of(value) == "pandas" and type(value).__name__ == "Series" and has_labels(value):
        return f"Series by {value.index.name or 'label'}"
    kind = type(value).__name__
    return "" if kind == "module" or package_of(value) == "matplotlib" else kind


def describe_table(name: str, frame: Any, question: str) -> dict[str, Any]:
    columns = []
    for position, label in enumerate(frame.columns[:MAX_COLUMNS]):
        with contextlib.suppress(Exception):  # One odd column must not hide the others.
            column = describe_column(frame.iloc[:MAX_ROWS, position], question)
            columns.append({"name": str(label), **column})
    return {"variable": name, "rows": len(frame), "columns": columns}


def describe_column(column: Any, question: str) -> dict[str, Any]:
    kind = {"i": "int", "u": "int", "f": "float", "b": "bool", "M": "date"}.get(
        column.dtype.kind, "text"
    )
    present = column.dropna()
    if len(present) and isinstance(present.iloc[0], list | dict):
        kind, present = type(present.iloc[0]).__name__, present.head(1000).astype(str)
    counts = present.value_counts()
    common = [text_of(value) for value in counts.index[:MAX_VALUES]]
    facts = {"kind": kind, "distinct": len(counts), "missing": int(column.isna().sum())}
    if kind in ("int", "float", "date") and len(present):
        facts |= {"low": text_of(present.min()), "high": text_of(present.max())}
    if kind == "text":
        facts["matches"] = matches(counts.index[:MAX_SEARCHED_VALUES], question)
    return {**facts, "values": common}


def text_of(value: Any) -> str:
    return phrase(Converter().convert(value))[:MAX_VALUE_LENGTH]


def matches(values: Any, question: str) -> list[str]:
    """The cell values that share most words with the question. The host weighs them."""
    asked = {word[:5] for word in question.split()}
    scored = []
    for value in values:
        if isinstance(value, str) and len(value) <= MAX_VALUE_LENGTH:
            words = fold(value).split()
            shared = sum(len(word) for word in words if word[:5] in asked)
            if words and not value.isascii() and " ".join(words) in question:
                shared = sum(map(len, words))  # Some scripts have no spaces.
            if shared:
                scored.append((shared * shared / sum(map(len, words)), value))
    return [value for _, value in sorted(scored, key=lambda pair: -pair[0])[:MAX_MATCHES]]


def fold(text: str) -> str:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\W_]+", " ", text.lower())
