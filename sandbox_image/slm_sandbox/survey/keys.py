"""Finds the columns that link tables, by their values."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from slm_sandbox.survey.matching import fold, stem

VALUES_TO_TRY = 200
MIN_COVERAGE = 0.8  # Real files have a few rows that point nowhere.


class Column(NamedTuple):
    table: str
    name: str
    values: pd.Index
    unique: bool
    is_first: bool


def find_keys(tables: dict[str, pd.DataFrame]) -> dict[tuple[str, str], tuple[str, str]]:
    """Maps a table and column to the table and column that it refers to."""
    columns = [column for name, frame in tables.items() for column in candidates(name, frame)]
    keys = list(filter(is_key, columns))
    found: dict[tuple[str, str], tuple[str, str]] = {}
    for column in columns:
        scored = [(evidence(column, key), key) for key in keys if key.table != column.table]
        score, key = max(scored, key=lambda pair: pair[0], default=(0, column))
        if score and found.get(key[:2]) != column[:2]:
            found[column[:2]] = key[:2]
    return found


def candidates(table: str, frame: pd.DataFrame) -> Iterator[Column]:
    for at, (name, cells) in enumerate(frame.items()):
        try:
            values = pd.Index(cells.dropna().unique())
        except TypeError:  # It holds lists.
            continue
        if len(values) and (values.dtype.kind != "f" or (values % 1 == 0).all()):
            yield Column(table, name, values, len(values) == len(frame), at == 0)


def is_key(column: Column) -> bool:
    """Measurements are often unique too."""
    is_measure = column.values.dtype.kind in "iuf" and not column.is_first
    return column.unique and (not is_measure or fold(column.name).endswith("id"))


def evidence(column: Column, key: Column) -> float:
    """Small whole numbers lie within any table's ids by chance, so they need a name to match."""
    is_number = column.values.dtype.kind in "iuf"
    if is_number != (key.values.dtype.kind in "iuf"):
        return 0
    names_table = refers_to(column.name, key.table)
    if column.unique and not names_table and refers_to(key.name, column.table):
        return 0  # The other way round.
    same_name = fold(column.name) == fold(key.name) != "id"
    if is_number:
        is_sparse = len(column.values) > 2 and key.values[:VALUES_TO_TRY].min() > 100
        is_id = not column.is_first and fold(column.name).endswith(" id")
        weight = 2 * names_table + 2 * same_name + is_sparse + is_id
    else:
        weight = 2 * names_table + 2 * same_name + (len(column.values) > 2)
    if not weight:
        return 0
    coverage = (key.values.get_indexer(column.values[:VALUES_TO_TRY]) >= 0).mean()
    return float(weight + coverage) if coverage >= MIN_COVERAGE else 0


def refers_to(column: str, table: str) -> bool:
    return not set(map(stem, fold(column).split())).isdisjoint(map(stem, fold(table).split()))
