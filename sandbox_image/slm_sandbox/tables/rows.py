"""Splits delimited text into rows of cells, with Arrow's parser."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TextIO

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from .fast import on_every_core
from .quoting import plain_separator, standardised

_BLOCK_CHARACTERS = 1 << 22
_BLOCKS_AT_ONCE = 4


@dataclass
class Rows:
    cells: pd.DataFrame  # padded to one width, and indexed by row number from 1
    field_counts: pd.Series | None  # None if all rows have as many fields
    unclosed: list[int]  # the rows with a quote that is never closed


def split_rows(text: TextIO, separator: str, usual_width: int) -> Rows:
    usual, unclosed, count = [], [], 0
    others: dict[int, dict[int, str]] = defaultdict(dict)
    for table, rejected, strays in _parsed_blocks(text, separator, usual_width):
        usual.append(table)
        unclosed += [count + number for number in strays]
        for row in rejected:
            others[row.actual_columns][count + row.number] = row.text
        count += len(table) + len(rejected)
    numbers = pd.RangeIndex(1, count + 1)
    if not others:
        return Rows(_frame(pa.concat_tables(usual), numbers), None, unclosed)

    field_counts = pd.Series(np.full(count, usual_width), numbers)
    parts = []
    for width, rows in others.items():
        field_counts.loc[list(rows)] = width
        table, _ = _parse("\n".join(rows.values()).encode(), plain_separator(separator), width)
        parts.append(_frame(table, pd.Index(rows)))
    parts.append(_frame(pa.concat_tables(usual), numbers[field_counts == usual_width]))
    columns = range(field_counts.max())
    cells = pd.concat(part.reindex(columns=columns, fill_value="") for part in parts)
    return Rows(cells.reindex(numbers), field_counts, unclosed)


def _parsed_blocks(
    text: TextIO, separator: str, width: int
) -> Iterator[tuple[pa.Table, list[Any], list[int]]]:
    def parse(block: bytes) -> tuple[pa.Table, list[Any], list[int]]:
        block, unclosed = standardised(block, separator)
        return *_parse(block, plain_separator(separator), width), unclosed

    blocks = _blocks(text)
    while batch := list(islice(blocks, _BLOCKS_AT_ONCE)):
        yield from on_every_core(parse, batch)


def _blocks(text: TextIO) -> Iterator[bytes]:
    """Whole lines as UTF-8, cut only outside quotes. Small blocks keep memory low."""
    pieces, quotes = [], 0
    while piece := (text.read(_BLOCK_CHARACTERS) + text.readline()).encode():
        pieces.append(piece)
        quotes += b'"' in piece and piece.count(b'"')
        if quotes % 2 == 0:
            yield b"".join(pieces)
            pieces.clear()
    if pieces:
        yield b"".join(pieces)


def _parse(block: bytes, separator: str, width: int) -> tuple[pa.Table, list[Any]]:
    """The rows with this many fields, and the others, which Arrow rejects."""
    rejected = []

    def set_aside(row: Any) -> str:
        rejected.append(row)
        return "skip"

    names = list(map(str, range(width)))
    table = csv.read_csv(
        pa.BufferReader(block),
        # With threads, Arrow does not number the rows that it rejects.
        csv.ReadOptions(use_threads=False, block_size=len(block) + 1, column_names=names),
        csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=b'"' in block,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        csv.ConvertOptions(check_utf8=False, column_types=dict.fromkeys(names, pa.large_string())),
    )
    return table, rejected


def _frame(table: pa.Table, numbers: pd.Index) -> pd.DataFrame:
    return table.to_pandas().set_axis(range(table.num_columns), axis="columns").set_axis(numbers)
