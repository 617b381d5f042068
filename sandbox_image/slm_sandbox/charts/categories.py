"""Fits a row of tick labels: flat if they fit, or else wrapped, slanted or thinned."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib import ticker

from slm_sandbox.charts import room, wording
from slm_sandbox.charts.choices import chose_for_ticks
from slm_sandbox.charts.edits import Edits

LINE = 32  # Characters.
MAX_LINE = 48
MAX_LINES = 3
SLANT = 45
STRIDES = (1, 2, 3, 4, 6, 12)  # These keep to the same months in every year.
PLAIN_STRIDES = (1, 2, 5, 10)


def arrange(axis: Any, places: list[float], texts: list[str], edits: Edits) -> None:
    if not places:
        return
    if chose_for_ticks("format", axis):
        turn(axis, angle_for(axis, places, texts), edits)
    elif dates := wording.as_dates(texts, axis.get_label_text()):
        thin(axis, places, dates, edits)
    elif wording.are_ordered(texts := wording.categories(texts)):
        thin(axis, places, [wording.Label(text) for text in texts], edits)
    else:
        fit_names(axis, places, texts, edits)


def thin(axis: Any, places: list[float], labels: list[wording.Label], edits: Edits) -> None:
    """For dates and numbers, where a reader can fill the gaps."""
    angle = chosen_angle(axis) or 0
    write = wording.in_full if angle or axis.axis_name == "y" else wording.stacked
    strides = STRIDES if any(label.context for label in labels) else PLAIN_STRIDES
    stride = 1
    if not chose_for_ticks("ticks", axis):
        for stride in (*strides, *range(2 * strides[-1], len(places) + 12, strides[-1])):
            if fits(axis, places[::stride], write(labels[::stride]), angle):
                break
    texts = write(labels[::stride])
    label(axis, places[::stride], texts, edits)
    turn(axis, angle_for(axis, places[::stride], texts), edits)


def fit_names(axis: Any, places: list[float], names: list[str], edits: Edits) -> None:
    angle = chosen_angle(axis)
    if axis.axis_name == "x" and not angle:
        for length in range(LINE, 3, -2):
            texts = [wrapped(name, length) for name in names]
            is_short = max(text.count("\n") for text in texts) < MAX_LINES
            if is_short and room.fits_flat(axis, places, texts):
                label(axis, places, texts, edits)
                turn(axis, 0, edits)
                return
    angle = angle_for(axis, places, ["W" * LINE] * len(names)) if angle is None else angle
    for lines in range(MAX_LINES if axis.axis_name == "y" else 2, 0, -1):
        texts = shortened(names, lines)
        if fits(axis, places, texts, angle):
            break
    stride = 1
    if not chose_for_ticks("ticks", axis):
        while not fits(axis, places[::stride], texts[::stride], angle):
            stride += 1
    label(axis, places[::stride], texts[::stride], edits)
    turn(axis, angle, edits)


def wrapped(name: str, length: int) -> str:
    if "$" in name or "\n" in name:  # A formula cannot span lines.
        return name
    return textwrap.fill(name, length, break_long_words=False)


def shortened(names: list[str], lines: int) -> list[str]:
    """Each name on at most so many lines. A cut falls in the middle, as names often differ last."""
    limit = max(lines * LINE, MAX_LINE)
    cut = [
        name if len(name) <= limit or "$" in name else f"{name[: limit - 17]}…{name[-16:]}"
        for name in names
    ]
    return cut if lines == 1 else [wrapped(name, LINE + 4) for name in cut]


def fits(axis: Any, places: Sequence[float], texts: Sequence[str], angle: float) -> bool:
    sine = abs(math.sin(math.radians(angle)))
    if sine < 0.1 or axis.axis_name == "y":
        return room.fits_flat(axis, places, texts)
    tallest = max((room.height(axis, text) for text in texts), default=0)
    return room.pitch(axis, places) * sine >= 0.85 * tallest


def chosen_angle(axis: Any) -> float | None:
    if not chose_for_ticks("rotation", axis):
        return None
    return max(float(each.majorTicks[0].label1.get_rotation()) for each in axis._get_shared_axis())


def angle_for(axis: Any, places: Sequence[float], texts: Sequence[str]) -> float:
    if (chosen := chosen_angle(axis)) is not None:
        return chosen
    if axis.axis_name == "y":
        return 0
    return next((angle for angle in (0, SLANT) if fits(axis, places, texts, angle)), 90)


def label(axis: Any, places: list[float], texts: list[str], edits: Edits) -> None:
    locator, formatter = ticker.FixedLocator(places), ticker.FixedFormatter(texts)
    edits.set_ticker(axis.major, axis, locator=locator, formatter=formatter)


def turn(axis: Any, angle: float, edits: Edits) -> None:
    """A slanted label ends at its tick. Centred, it would seem to belong to the one before."""
    is_turned, is_aligned = (chose_for_ticks(choice, axis) for choice in ("rotation", "alignment"))
    for each in axis._get_shared_axis():
        for tick in each.get_major_ticks():
            for text, side in (tick.label1, "right"), (tick.label2, "left"):
                if not is_turned:
                    edits.set(text, rotation=angle)
                if axis.axis_name == "y" or is_aligned:
                    continue
                if 0 < angle < 90:
                    edits.set(text, horizontalalignment=side, rotation_mode="anchor")
                else:
                    edits.set(text, horizontalalignment="center")
