"""Words what looks odd. Unlike `profile`, it keeps quiet about whatever is often innocent."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

import pandas as pd

from slm_sandbox.analysis.codes import is_named
from slm_sandbox.analysis.dates import span
from slm_sandbox.analysis.overview import NUMBER
from slm_sandbox.analysis.spellings import variants_among
from slm_sandbox.analysis.timeline import Timeline
from slm_sandbox.overview.column import Column
from slm_sandbox.overview.outliers import apart
from slm_sandbox.overview.roles import MAX_GROUPS, MAX_LETTERS, Field, Role, any_of
from slm_sandbox.overview.wording import joined, quoted, readable, several

MAX_ODDITIES, MAX_OF_A_KIND = 6, 2
MAX_SPELLINGS = 1000  # More are slow to compare.
MANY_GAPS = 0.2
NEVER_NEGATIVE = any_of("price quantity qty units age count salary wage height weight duration")
FEWEST_PERIODS = 8
WEEKDAYS_SHARE = 0.65  # Of all days, with holidays left out.
BUSY = 5  # Rows in a period.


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
    if not column.filled or field.role is Role.CODE:
        return
    if field.timeline is not None:
        yield from missing_dates(column, field.timeline)
    if column.type == "number":
        yield from odd_numbers(column)
    elif column.type == "date":
        places = apart(column.counts.index.asi8, column.counts.to_numpy())
        yield from outliers(column, column.counts.iloc[places])
    elif column.type == "text":
        yield from text_in_numbers(column)
        yield from spellings(column)


def found(harm: Harm, column: Column, counts: pd.Series, noun: str, rest: str = "") -> Oddity:
    """The first values of `counts` serve as examples."""
    total = int(counts.sum())
    some = [
        quoted(value) if isinstance(value, str) else readable(value, column.is_grouped)
        for value in counts.index[:3]
    ]
    examples = f"{', such as' if len(counts) > len(some) else ':'} {joined(some)}"
    how_many = "at least " * column.is_sample + several(total, noun) + rest
    return Oddity(harm, total / column.filled, f"{quoted(column.name)} has {how_many}{examples}.")


def odd_numbers(column: Column) -> Iterator[Oddity]:
    counts = column.finite
    if len(counts) < len(column.counts):
        yield found(Harm.OUTLIERS, column, column.counts.drop(counts.index), "infinite value")
    places = apart(counts.index.to_numpy(), counts.to_numpy())
    yield from outliers(column, counts.iloc[places])
    if is_named(column.name, NEVER_NEGATIVE):
        negatives = counts[counts.index < 0].drop(counts.index[places], errors="ignore")
        if 0 < negatives.sum() <= max(1, column.filled / 20):
            yield found(Harm.NEGATIVES, column, negatives, "negative value")


def outliers(column: Column, counts: pd.Series) -> Iterator[Oddity]:
    if len(counts):
        yield found(Harm.OUTLIERS, column, counts, "value", " far from the rest")


def text_in_numbers(column: Column) -> Iterator[Oddity]:
    counts = column.counts
    if counts.index[:100].str.fullmatch(NUMBER).mean() < 0.5:
        return
    # "12a" is a label, as of a house.
    others = counts[~counts.index.str.strip().str.fullmatch(rf"{NUMBER}|\d+[a-fA-F]?")]
    if 0 < others.sum() <= column.filled / 5:
        yield found(Harm.TEXT_IN_NUMBERS, column, others, "text value", " among its numbers")


def spellings(column: Column) -> Iterator[Oddity]:
    counts = column.counts
    if len(counts) > max(MAX_GROUPS, column.filled / 2):
        return  # Among names and free text, a near match is often another thing.
    counts = counts.head(MAX_SPELLINGS)
    if mends := variants_among(counts[counts.index.str.len() <= MAX_LETTERS]):
        text, mended = next(iter(mends.items()))
        yield Oddity(
            Harm.SPELLINGS,
            counts[list(mends)].sum() / column.filled,
            f"{quoted(column.name)} seems to write the same thing in different ways, such as"
            f" {quoted(mended)} and {quoted(text)}"
            f"{', with extra spaces' * (text.split() == mended.split())}.",
        )


def missing_dates(column: Column, timeline: Timeline) -> Iterator[Oddity]:
    if column.is_sample or not is_regular(column, timeline):
        return
    if holes := timeline.gaps():
        spans = joined([span(first, last) for first, last in holes])
        share = len(holes) / len(timeline.periods)
        yield Oddity(Harm.MISSING_DATES, share, f"{quoted(column.name)} has no rows for {spans}.")


def is_regular(column: Column, timeline: Timeline) -> bool:
    """Whether every period should have rows. Where events are few, some have none by chance."""
    periods = timeline.periods.asi8
    if len(periods) < max(FEWEST_PERIODS, WEEKDAYS_SHARE * (periods[-1] - periods[0])):
        return False
    rows = column.counts
    if column.type == "date":
        rows = rows.groupby(rows.index.normalize()).sum()
    return bool(rows.eq(rows.median()).mean() >= 0.8 or rows.quantile(0.1) >= BUSY)
