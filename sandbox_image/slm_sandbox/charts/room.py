"""Measures text and axes, in points."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.textpath import text_to_path

LINE_SPACING = 1.25


def font_size(axis: Any) -> float:
    return float(axis.majorTicks[0].label1.get_fontsize())


def width(axis: Any, text: str) -> float:
    font = axis.majorTicks[0].label1.get_fontproperties()
    measure = text_to_path.get_text_width_height_descent
    return max(measure(line, font, ismath=False)[0] for line in text.split("\n"))


def height(axis: Any, text: str) -> float:
    return (text.count("\n") + 1) * font_size(axis) * LINE_SPACING


def offsets(axis: Any, places: Sequence[float]) -> Any:
    """How far along the axis each place is."""
    axis.axes.apply_aspect()
    start, end, *inside = axis.get_transform().transform([*axis.get_view_interval(), *places])
    length = axis.axes.bbox.size["xy".index(axis.axis_name)] * 72 / axis.figure.dpi
    return (np.array(inside) - start) / (end - start) * length


def pitch(axis: Any, places: Sequence[float]) -> float:
    """The least distance between two of the places."""
    return float(np.diff(np.sort(offsets(axis, places))).min(initial=1000))


def fits_flat(axis: Any, places: Sequence[float], texts: Sequence[str]) -> bool:
    is_x = axis.axis_name == "x"
    gap = 0.9 * font_size(axis) if is_x else 0
    size = width if is_x else height
    return all(
        second - first >= (size(axis, left) + size(axis, right)) / 2 + gap
        for (first, left), (second, right) in itertools.pairwise(
            sorted(zip(offsets(axis, places), texts, strict=True))
        )
    )
