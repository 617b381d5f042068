"""Numbers as people write them: with marks, signs, currencies and units.

The patterns keep to what both Python and Arrow's engine understand, as pandas may use either.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

import pandas as pd

from .fast import cast
from .money import ANY_CURRENCY, NotMoney, bare_amount, without_code, without_sides
from .notes import quoted

CURRENCY = (
    r"[A-Z]{0,3}\$(?: ?(?:US|CA))?|[¤£¥￥฿৳֏₠-₿元円]|zł|Kč|kr\.?|Ft|Rs\.?|Rp|руб\.?"
    r"|USD|EUR|GBP|JPY|CNY|RMB|CHF|CAD|AUD|NZD|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|RUB|KRW"
)
# The first that fits is taken, so a unit stands before any that it begins with.
UNIT = r"%|‰|°[CF]?|[km]g|lbs?|oz|km²|km/h|[kcm]m|m²|mph|ft|min|mi|ml|kWh?|[KMG]B|ms|pcs"
SHORT_UNIT = r" [gtmlLhs]"  # without the space, "5m" may be millions and "1990s" a decade

_GROUP_SPACES = " \u00a0\u202f\u2009'’"
_MINUS = "[-−–]"
_AFFIX = f"{CURRENCY}| ?(?:{UNIT})|{SHORT_UNIT}"
_RESPELLED = str.maketrans("０１２３４５６７８９．，－\u00a0\u202f", "0123456789.,-  ")
EXACT_FLOATS = 2**53
_FEW_VALUES = 2000  # Python is quicker for these, as Arrow compiles each pattern anew
_THOUSANDS_REMARK = "removed thousands marks."
_COMMA_REMARK = "read the comma as the decimal mark."
MARK_REMARKS = (_THOUSANDS_REMARK, _COMMA_REMARK)


@cache  # compiled on first use, as the kernel imports this module when it starts
def _number(decimal: str) -> re.Pattern[str]:
    group = f"[{',' if decimal == '.' else '.'}{_GROUP_SPACES}]"
    indian = "[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}|" if decimal == "." else ""
    whole = f"(?:{indian}[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+|[0-9]+)"
    digits = f"(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?"
    before, after, sign = (
        f"(?:(?:{CURRENCY}) *)?",
        f"(?: *(?:{_AFFIX}))?",
        f"(?:(?:{_MINUS}|[+]) ?)?",
    )
    return re.compile(
        f"(?:(?:{sign}{before}|{before}{sign}){digits}{after}"
        f"|{before}[(]{before}{digits}{after}[)]{after}"
        f"|{before}{digits}-{after}"
        f"|{before}{whole}[{decimal}]{_MINUS}{{1,2}}{after}"
        "|[-+]?(?:[Ii]nf|INF|[Ii]nfinity))"
    )


_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,3})?")
_CODE = r"(?:0[0-9]+|[+] ?[0-9]{9,})"
_OPEN_YEARS = r"(?:(?:19|20)[0-9]{2}-|[(](?:19|20)[0-9]{2}[)])"


@dataclass
class Numbers:
    values: pd.Series
    remarks: list[str]
    ambiguous: str | None = None  # a value that the other decimal mark would read differently


class NotNumbers(Exception):
    """The column looks numeric but has to stay text. The message says why."""


def is_number(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(cell) or _marks_that_fit(cell))


def marks_shown(cells: Iterable[str]) -> set[str]:
    """The decimal marks proved by cells that can be read in one way only."""
    marked = (cell for cell in cells if "." in cell or "," in cell)
    return {marks for marks in map(_marks_that_fit, marked) if len(marks) == 1}


def are_plain(cells: Collection[str]) -> bool:
    """Whether these are numbers as programs write them, with no doubt about a point."""
    if not cells or not all(map(_PLAIN.fullmatch, cells)):
        return False
    fractions = [cell for cell in cells if "." in cell]
    return not fractions or any(_marks_that_fit(cell) == "." for cell in fractions)


def read_plain(cells: pd.Series, sample: list[str]) -> pd.Series | None:
    """The fast way, for plain numbers. None if they need a closer look."""
    if not are_plain(sample):
        return None
    try:
        if any("." in cell for cell in sample):
            return cast(cells, "float64")
        values = cast(cells, "int64")
    except (ValueError, OverflowError):
        return None
    padded = cells.str.startswith("0").sum() != (values == 0).sum()
    return None if padded or max(values.max(), -values.min()) >= EXACT_FLOATS else values


def read_numbers(cells: pd.Series, decimal: str, has_gaps: bool = False) -> Numbers:
    """Read cells that all hold a value, preferring this decimal mark where both fit."""
    index, (positions, distinct) = cells.index, cells.factorize()
    cells = pd.Series(distinct, dtype=object if len(distinct) < _FEW_VALUES else "str")
    if cells.str.contains("[０-９\u00a0\u202f]").any():
        cells = cells.str.translate(_RESPELLED)
    try:
        cells, signs, side_remarks = without_sides(cells)
        cells, code = without_code(cells)
    except NotMoney as reason:
        raise NotNumbers(reason) from None
    for mark in ".,":  # "12,-" is a round price, not a negative one
        cells = cells.str.replace(f"([0-9])[{mark}]{_MINUS}+", rf"\1{mark}00", regex=True)
    fits = {mark: cells.str.fullmatch(_number(mark).pattern) for mark in ".,"}
    decimal = max(fits, key=lambda mark: (fits[mark].sum(), mark == decimal))
    strays = distinct[~fits[decimal] | cells.str.fullmatch(_OPEN_YEARS)]
    if len(strays):
        raise NotNumbers(f"some values are not numbers ({quoted(strays)})")
    if len(codes := cells[cells.str.fullmatch(_CODE)]):
        lead = "plus signs" if codes.iloc[0].startswith("+") else "zeros"
        raise NotNumbers(f"the values are codes with leading {lead}")

    marked = cells[cells.str.contains("[.,]")]
    ambiguous = marked.iloc[0] if len(marked) and fits["."].all() and fits[","].all() else None
    digits, remarks = _bare_digits(cells, decimal)
    remarks = [remark.replace(ANY_CURRENCY, code) for remark in remarks] + side_remarks
    values = (signs * _to_numbers(digits, has_gaps)).take(positions).set_axis(index)
    return Numbers(values, remarks, ambiguous)


def _marks_that_fit(cell: str) -> str:
    if not cell.isascii():
        cell = cell.translate(_RESPELLED)
    cell = bare_amount(cell)
    return "".join(mark for mark in ".," if _number(mark).fullmatch(cell))


def _bare_digits(cells: pd.Series, decimal: str) -> tuple[pd.Series, list[str]]:
    """Respell numbers the way Python reads them, with a remark for each change."""
    remarks = []
    has_affix = cells.str.contains(_AFFIX)
    plus, unsigned = cells.str.startswith("+"), ~cells.str.contains(f"{_MINUS}|[+(]")
    is_money = cells.str.contains(CURRENCY).any()
    if is_money and plus.any() and (plus | unsigned).all() and unsigned.any():
        remarks.append(
            'read amounts with "+" as positive like the others, but they may be credits.'
        )
    if has_affix.any():
        remarks.append(f'read as numbers, without the "{_only_affix(cells, has_affix)}".')
        cells = cells.str.replace(_AFFIX, "", regex=True).str.replace(
            " *([()]) *", r"\1", regex=True
        )
    group = f"[{',' if decimal == '.' else '.'}{_GROUP_SPACES}]"
    if cells.str.contains(f"[0-9]{group}[0-9]").any():
        remarks.append(_THOUSANDS_REMARK)
    cells = cells.str.replace(group, "", regex=True)
    if decimal == "," and cells.str.contains(",").any():
        remarks.append(_COMMA_REMARK)
        cells = cells.str.replace(",", ".")
    negative = cells.str.endswith((")", "-"))
    if negative.any():
        remarks.append('read numbers like "(5)" or "5-" as negative.')
        cells = cells.mask(negative, "-" + cells.str.strip("()-"))
    return cells.str.replace("[−–]", "-", regex=True).str.lstrip("+"), remarks


def _only_affix(cells: pd.Series, has_affix: pd.Series) -> str:
    shapes = cells[has_affix].str.replace("[0-9]+", "0", regex=True).unique()
    affixes = sorted({affix.strip() for shape in shapes for affix in re.findall(_AFFIX, shape)})
    if len(affixes) > 1:
        raise NotNumbers(f"the values are in different units ({quoted(affixes)})")
    # Beside "50%", a bare 0.5 could mean either 0.5% or a half.
    if affixes == ["%"] and cells[~has_affix].str.contains("[1-9]").any():
        raise NotNumbers("only some of the values are percentages")
    return str(affixes[0])


def _to_numbers(digits: pd.Series, has_gaps: bool) -> pd.Series:
    if not digits.str.fullmatch("-?[0-9]+").all():
        return cast(digits, "float64")
    too_long = NotNumbers("the values are too long to be numbers without losing digits")
    try:
        values = cast(digits, "int64")
    except (ValueError, OverflowError):
        raise too_long from None
    if has_gaps and values.abs().max() > EXACT_FLOATS:  # gaps turn the column into floats
        raise too_long
    return values
