"""Places and writes the ticks of each axis, according to what it measures."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import category, dates, ticker

from slm_sandbox.charts import categories, contents, room, wording
from slm_sandbox.charts.choices import chose_for_ticks
from slm_sandbox.charts.edits import Edits

NAMING = (category.StrCategoryFormatter, ticker.FuncFormatter, ticker.FixedFormatter)
STEPS = [1, 2, 2.5, 5, 10]
WHOLE_STEPS = [1, 2, 5, 10]
DAILY = {"D": "1111111", "B": "1111100"}  # The days of the week in pandas's frequencies.
MAX_DAYS = 120
MAX_TICKED_POINTS = 16
MAX_TICKED_BARS = 31


class Numbers(ticker.Formatter):
    def __init__(self, separator: str) -> None:
        self.separator = separator

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self.format_ticks([x])[0]

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        return [self.fix_minus(text) for text in wording.numbers(values, self.separator)]


def is_named(axis: Any) -> bool:
    """Whether the axis has categories."""
    fixed = isinstance(axis.major.locator, ticker.FixedLocator | category.StrCategoryLocator)
    return fixed and isinstance(axis.major.formatter, NAMING)


def shown(axis: Any) -> tuple[list[float], list[str]]:
    """The places and labels of the ticks in view."""
    places = list(axis.get_majorticklocs())
    low, high = sorted(axis.get_view_interval())
    slack = (high - low) * 1e-9
    ticks = zip(places, axis.major.formatter.format_ticks(places), strict=True)
    seen = [(place, str(text)) for place, text in ticks if low - slack <= place <= high + slack]
    return [place for place, _ in seen], [text for _, text in seen]


def arrange(axis: Any, edits: Edits) -> None:
    is_free = not chose_for_ticks("format", axis)
    is_linear = axis.get_scale() == "linear"
    if is_named(axis):
        categories.arrange(axis, *shown(axis), edits)
    elif is_free and isinstance(axis.major.formatter, dates.AutoDateFormatter):
        arrange_dates(axis, edits)
    elif is_free and frequency(axis) in DAILY:
        arrange_days(axis, edits)
    elif is_free and is_linear and type(axis.major.formatter) is ticker.ScalarFormatter:
        arrange_numbers(axis, edits)
    elif is_free and type(axis.major.formatter) is ticker.LogFormatterSciNotation:
        arrange_powers(axis, edits)
    elif isinstance(axis.major.formatter, dates.DateFormatter):
        categories.arrange(axis, *shown(axis), edits)


def arrange_dates(axis: Any, edits: Edits) -> None:
    places, _ = shown(axis)
    if not chose_for_ticks("ticks", axis):
        points = contents.values(axis)
        if is_regular(axis, points, tolerance=1.15):  # Months differ in length.
            places = list(points)
    moments = dates.num2date(places, axis.major.formatter._tz)  # type: ignore[no-untyped-call]
    categories.thin(axis, places, wording.dates(moments), edits)


def frequency(axis: Any) -> str:
    """That of the time series, if pandas drew one."""
    return getattr(getattr(axis.major.formatter, "freq", None), "freqstr", "")


def arrange_days(axis: Any, edits: Edits) -> None:
    """pandas numbers days from 1970. Over a short time, it labels most with no month."""
    low, high = sorted(axis.get_view_interval())
    if high - low > MAX_DAYS or chose_for_ticks("ticks", axis):
        return
    places = np.arange(np.ceil(low), np.floor(high) + 1).astype(int)
    days = np.busday_offset(np.zeros(1, "M8[D]"), places, weekmask=DAILY[frequency(axis)])
    edits.set_ticker(axis.minor, axis, locator=ticker.NullLocator())
    categories.thin(axis, places.tolist(), wording.dates(days.astype("M8[s]").tolist()), edits)


def arrange_numbers(axis: Any, edits: Edits) -> None:
    values = contents.values(axis)
    low, high = axis.get_data_interval()
    is_whole = bool(len(values)) and bool(np.all(values % 1 == 0))
    is_named_year = "year" in axis.get_label_text().lower().split() and 1000 <= low <= high < 3000
    is_years = is_named_year or 1899 <= low <= high <= 2101
    edits.set_ticker(axis.major, axis, formatter=Numbers("" if is_years else ","))
    if chose_for_ticks("ticks", axis) or type(axis.major.locator) is not ticker.AutoLocator:
        return
    has_whole_bins = bool(len(contents.bar_places(axis))) and low % 1 == high % 1 == 0
    is_whole = is_whole or ((is_years or has_whole_bins) and high - low >= (1 if is_years else 2))
    steps = WHOLE_STEPS if is_whole else STEPS
    locators: list[ticker.Locator] = [
        ticker.MaxNLocator(bins, steps=steps, integer=is_whole, min_n_ticks=1 if is_whole else 2)
        for bins in range(int(np.clip(axis.get_tick_space(), 2, 8)), 1, -1)
    ]
    is_base = axis.axis_name == "x" and not contents.bars(axis.axes, "horizontal")
    has_marks = (is_base or len(contents.bar_places(axis))) and not contents.has_wide_bins(axis)
    if is_whole and has_marks and is_regular(axis, values):
        locators.insert(0, ticker.FixedLocator(values))
    for locator in locators:
        edits.set_ticker(axis.major, axis, locator=locator)
        if room.fits_flat(axis, *shown(axis)):
            break


def arrange_powers(axis: Any, edits: Edits) -> None:
    """Within a few powers of ten, Matplotlib labels minor ticks too, and they should match."""
    low, high = sorted(axis.get_view_interval())
    is_decimal = axis.get_scale() == "log" and axis.get_transform().base == 10
    if is_decimal and 1e-4 <= low < high / 100 <= 1e12:
        plain = ticker.FuncFormatter(lambda value, _: wording.numbers([value])[0])
        edits.set_ticker(axis.major, axis, formatter=plain)


def is_regular(axis: Any, values: Any, tolerance: float = 1) -> bool:
    """Whether the values are few, evenly spaced and across the view, so each can have a tick."""
    limit = MAX_TICKED_BARS if len(contents.bar_places(axis)) else MAX_TICKED_POINTS
    if not 2 < len(values) <= limit:
        return False
    gaps = np.diff(values)
    low, high = sorted(axis.get_view_interval())
    is_across = low <= values[0] and values[-1] <= high and gaps.sum() > 0.6 * (high - low)
    return bool(is_across and gaps.max() <= gaps.min() * tolerance)
