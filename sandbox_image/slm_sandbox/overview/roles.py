"""Judges what each column is for, by its name and its values."""

import contextlib
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import pandas as pd

from slm_sandbox.analysis.codes import is_named
from slm_sandbox.analysis.columns import positive_of
from slm_sandbox.analysis.dates import as_dates
from slm_sandbox.analysis.overview import NUMBER, PERIOD
from slm_sandbox.analysis.timeline import Timeline
from slm_sandbox.overview.column import Column
from slm_sandbox.overview.wording import is_plural, spoken


def any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(words.split())})s?\b")


MONEY = any_of(
    "sale revenue amount profit turnover spend spending expense cost payment"
    r" ^total (order|line|invoice|grand|sub)\s?total"
)
COUNT = any_of(
    "quantity qty unit count order visit visitor view click download session passenger death case"
    " sold tip debit credit refund donation vote goal recipient"
)
NOT_ADDITIVE = any_of(
    r"per rate ratio average avg mean median min max percent percentage pct share index price"
    r" margin balance cumulative cum running ytd rank score limit log growth change unit\scost"
)
TELLING = any_of(
    "price salary wage income earning pay score rating value rate temperature temp balance"
)
PLACE_OR_TIME = re.compile(
    r"^(lat|latitude|lon|lng|long|longitude|year|yr|quarter|qtr|month|week|day|weekday|hour|minute"
    r"|time|timestamp|period|date|rank|row|obs|subject|case|unit|no|number|num)$"
    r"|\b(latitude|longitude|date|year|yr|rank)$|^(day|week|month) of "
)
GROUP = any_of(
    "region category product department country state city type class group segment channel status"
    " team store branch species brand sex gender district county"
)
MAX_GROUPS = 60
MAX_NAME = 80
MAX_LETTERS = 40  # Longer values are free text.
VALUES_TO_TRY = 1000


class Role(Enum):
    DATE = auto()
    PERIOD = auto()  # Years, or text such as "2024-03".
    AMOUNT = auto()  # Its sum means something.
    MEASURE = auto()  # Only its average does.
    GROUP = auto()
    FLAG = auto()
    LABEL = auto()  # It names each row.
    CODE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Field:
    """The little that is kept of a column."""

    name: str
    role: Role
    missing: int
    distinct: int
    filled: int
    is_count: bool  # Of things, as "units" is and "sales" is not.
    chance_of_match: float  # That two rows have the same value.
    ends: tuple[Any, ...]
    timeline: Timeline | None

    def __str__(self) -> str:
        return spoken(self.name)

    @property
    def is_quoted(self) -> bool:
        return str(self).startswith("“")

    @property
    def is_unique(self) -> bool:
        return self.distinct == self.filled


def field_of(column: Column) -> Field:
    counts, rows = column.counts.to_numpy(), len(column.cells)
    timeline = timeline_of(column)
    if timeline is None:
        role, ends = role_of(column), column.ends
    else:
        role = Role.DATE if column.type == "date" else Role.PERIOD
        ends = column.ends
        if column.type == "text" and not column.is_sample:
            ends = column.counts.index.min(), column.counts.index.max()
    matches = int(counts @ counts) + (rows - column.filled) ** 2 - rows
    return Field(
        name=column.name,
        role=role,
        missing=column.missing,
        distinct=len(counts),
        filled=column.filled,
        is_count=role in (Role.AMOUNT, Role.MEASURE) and is_count(column),
        chance_of_match=matches / max(1, rows * (rows - 1)),
        ends=ends,
        timeline=timeline,
    )


def is_count(column: Column) -> bool:
    is_value = is_named(column.name, MONEY) or is_named(column.name, TELLING)
    return is_plural(spoken(column.name)) and column.is_whole and not is_value


def timeline_of(column: Column) -> Timeline | None:
    values = column.counts.index
    if len(values) < 2:
        return None
    if column.type == "date":
        return Timeline(values.normalize().to_series())
    if column.is_year or (column.type == "text" and are_all(values, PERIOD)):
        with contextlib.suppress(ValueError):  # "2023-24" is a season, and not a month.
            return Timeline(as_dates(values.to_series()))
    return None


def are_all(texts: pd.Index, pattern: str) -> bool:
    return bool(texts[:VALUES_TO_TRY].str.fullmatch(pattern).all())


def role_of(column: Column) -> Role:
    values = column.counts.index
    if len(values) < 2:
        return Role.OTHER
    if len(values) == 2 and positive_of(values.to_series()) is not None:
        return Role.FLAG
    if column.type == "number":
        return Role.CODE if column.is_code else role_of_numbers(column)
    if column.is_code and len(values) > MAX_GROUPS:
        return Role.CODE
    some = values[:VALUES_TO_TRY]
    if some.str.len().to_numpy().mean() > MAX_LETTERS or some.str.match(r"[\[{]").all():
        return Role.OTHER
    if some.str.fullmatch(NUMBER).mean() > 0.5:
        return Role.CODE if column.is_code else Role.OTHER
    if len(values) <= min(MAX_GROUPS, column.filled * 0.7):
        return Role.GROUP
    if column.is_code:
        return Role.CODE
    return Role.LABEL if len(values) == column.filled else Role.OTHER


def role_of_numbers(column: Column) -> Role:
    name, distinct = column.name, len(column.counts)
    if is_named(name, PLACE_OR_TIME) or len(column.finite) < distinct:
        return Role.OTHER
    is_sum = is_named(name, MONEY) or (is_named(name, COUNT) and column.counts.index[0] >= 0)
    if is_sum and not is_named(name, NOT_ADDITIVE) and "%" not in name:
        return Role.AMOUNT
    if is_named(name, TELLING) or not column.is_whole:
        return Role.MEASURE
    if may_be_labels(column):
        return Role.OTHER
    repeats = distinct <= column.filled / 2
    if is_named(name, GROUP):
        return Role.GROUP if repeats and distinct <= MAX_GROUPS else Role.OTHER
    # A few whole numbers may well stand for categories.
    return Role.OTHER if repeats and distinct <= 10 else Role.MEASURE


def may_be_labels(column: Column) -> bool:
    """Whether whole numbers look like years, or like codes of one length, whatever their name."""
    low, high = column.counts.index[[0, -1]]
    return bool(1500 <= low <= high <= 2050 or (low >= 10_000 and len(str(low)) == len(str(high))))


class Fields:
    """The columns that a sentence can name, by role, the most telling first."""

    def __init__(self, fields: list[Field], rows: int) -> None:
        names = Counter(str(field).lower() for field in fields)
        usable = [
            field
            for field in fields
            if names[str(field).lower()] == 1 and is_sayable(field.name) and field.filled > rows / 2
        ]

        def having(*roles: Role) -> list[Field]:
            found = [field for role in roles for field in usable if field.role is role]
            return sorted(found, key=lambda field: (field.is_quoted, -appeal(field)))

        self.times = having(Role.DATE, Role.PERIOD)
        self.numbers = having(Role.AMOUNT, Role.MEASURE)
        self.groups = having(Role.GROUP, Role.FLAG)
        self.labels = having(Role.LABEL)
        self.all = usable
        self.rows = rows


def is_sayable(name: str) -> bool:
    is_made_up = re.match(r"Unnamed: |(index|level_\d|None|nan|)$", name)
    return len(name) <= MAX_NAME and not is_made_up


def appeal(field: Field) -> int:
    if field.role is Role.AMOUNT:
        return 2 + is_named(field.name, MONEY)
    if field.role is Role.MEASURE:
        return is_named(field.name, TELLING)
    if field.role is Role.GROUP:
        return 1 + is_named(field.name, GROUP) + (field.distinct <= 12)
    return 0
