"""Words what looks odd. Unlike `profile`, it keeps quiet about whatever is often innocent."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
import pandas as pd

from slm_sandbox.analysis.codes import is_named
from slm_sandbox.analysis.dates import span
from slm_sandbox.analysis.overview import NUMBER
from slm_sandbox.analysis.spellings import variants_among
from slm_sandbox.analysis.timeline import Timeline
from slm_sandbox.overview.column import Column
from slm_sandbox.overview.outliers import apart
from slm_sandbox.overview.roles import Field, Role, any_of
from slm_sandbox.overview.wording import joined, quoted, readable, several

MAX_ODDITIES, MAX_OF_A_KIND = 6, 2
MAX_SPELLINGS = 2000  # More are slow to compare.
MANY_GAPS = 0.2
NEVER_NEGATIVE = any_of("price quantity qty units age count salary wage height weight duration")
PLACEHOLDERS = (-9999, -999, -99, 999, 9999, 99999, 999999)


class Harm(IntEnum):
    """From the worst: what makes answers wrong unnoticed comes before what only limits them."""

    COPIES = auto()
    TEXT_IN_NUMBERS = auto()
    OUTLIERS = auto()
    SPELLINGS = auto()
    MANY_GAPS = auto()
    REPEATED_IDS = auto()
    NEGATIVES = auto()
    MISSING_DATES = auto()
    FEW_GAPS = auto()
    EMPTY = auto()


class Oddity(NamedTuple):
    harm: Harm
    share: float  # Of the rows.
    text: str


def worst_first(oddities: list[Oddity]) -> list[str]:
    ranked = sorted(oddities, key=lambda oddity: -oddity.share)
    kinds = ([odd.text for odd in ranked if odd.harm is harm] for harm in Harm)
    # Each kind gets a place before any gets a second.
    places = [
        (turn, kind, text)
        for kind, texts in enumerate(kinds)
        for turn, text in enumerate(texts[:MAX_OF_A_KIND])
    ]
    return [text for *_, text in sorted(sorted(places)[:MAX_ODDITIES], key=lambda place: place[1])]


def gaps(fields: list[Field], rows: int) -> Iterator[Oddity]:
    if empty := [quoted(field.name) for field in fields if field.missing == rows > 0]:
        yield Oddity(Harm.EMPTY, 1, f"{joined(empty)} {'are' if empty[1:] else 'is'} empty.")
    gappy = sorted((f for f in fields if 0 < f.missing < rows), key=lambda f: -f.missing)
    if gappy:
        share = gappy[0].missing / rows
        places = [f"{quoted(f.name)} ({several(f.missing, 'row')})" for f in gappy]
        harm = Harm.MANY_GAPS if share >= MANY_GAPS else Harm.FEW_GAPS
        yield Oddity(harm, share, f"Values are missing in {joined(places)}.")


def odd_values(column: Column, field: Field) -> Iterator[Oddity]:
    if not column.filled:
        return
    if field.timeline is not None:
        yield from missing_dates(column, field.timeline)
    if field.role is Role.CODE:
        yield from repeated_ids(column)
    elif column.type == "number":
        yield from odd_numbers(column)
    elif column.type == "date":
        yield from outliers(column, column.counts, column.counts.index.asi8)
    elif column.type == "text":
        yield from text_in_numbers(column)
        yield from spellings(column)


def found(harm: Harm, column: Column, counts: pd.Series, what: str) -> Oddity:
    """`what` has `{}` for the count of values. The first of `counts` are its examples."""
    total = int(counts.sum())
    some = [
        quoted(value) if isinstance(value, str) else readable(value, column.is_grouped)
        for value in counts.index[:3]
    ]
    examples = f"{', such as' if len(counts) > len(some) else ':'} {joined(some)}"
    how_many = "at least " * column.is_sample + several(total, what)
    return Oddity(harm, total / column.filled, f"{quoted(column.name)} has {how_many}{examples}.")


def odd_numbers(column: Column) -> Iterator[Oddity]:
    counts = column.finite
    if len(counts) < len(column.counts):
        yield found(Harm.OUTLIERS, column, column.counts.drop(counts.index), "infinite value")
    yield from outliers(column, counts, counts.index.to_numpy())
    if is_named(column.name, NEVER_NEGATIVE):
        negatives = counts[counts.index < 0]
        if 0 < negatives.sum() <= max(1, column.filled / 20):
            yield found(Harm.NEGATIVES, column, negatives, "negative value")


def outliers(column: Column, counts: pd.Series, numbers: np.ndarray) -> Iterator[Oddity]:
    if len(places := apart(numbers, counts.to_numpy())):
        yield found(Harm.OUTLIERS, column, counts.iloc[places], "extreme value")


def repeated_ids(column: Column) -> Iterator[Oddity]:
    if 0.95 * column.filled <= len(column.counts) < column.filled:
        repeats = column.counts[column.counts > 1] - 1
        yield found(Harm.REPEATED_IDS, column, repeats, "repeated value")


def text_in_numbers(column: Column) -> Iterator[Oddity]:
    counts = column.counts
    if counts.index[:100].str.fullmatch(NUMBER).mean() < 0.5:
        return
    others = counts[~counts.index.str.strip().str.fullmatch(NUMBER)]
    if 0 < others.sum() <= column.filled / 5:
        yield found(Harm.TEXT_IN_NUMBERS, column, others, "non-numeric value")


def spellings(column: Column) -> Iterator[Oddity]:
    counts = column.counts
    if mends := variants_among(counts.head(MAX_SPELLINGS)):
        text, mended = next(iter(mends.items()))
        yield Oddity(
            Harm.SPELLINGS,
            counts[list(mends)].sum() / column.filled,
            f"{quoted(column.name)} seems to spell the same thing in different ways, such as"
            f" {quoted(mended)} and {quoted(text)}.",
        )


def missing_dates(column: Column, timeline: Timeline) -> Iterator[Oddity]:
    if column.is_sample or not (holes := timeline.gaps()):
        return
    periods = timeline.periods
    lost = sum((last - first).n + 1 for first, last in holes)
    share = lost / (periods[-1].ordinal - periods[0].ordinal + 1)
    if share <= 0.2:
        spans = joined([span(first, last) for first, last in holes])
        yield Oddity(Harm.MISSING_DATES, share, f"{quoted(column.name)} has no rows for {spans}.")
