"""Keeps what pandas knows of a chart and the figure does not: its names, and the code's options."""

import contextlib
import functools
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib import ticker
from pandas.io.formats.printing import pprint_thing
from pandas.plotting import _matplotlib as backend

from slm_sandbox.charts import choices, names

BAR_WIDTH = 0.72
# The axis that shows the values of the columns.
VALUE_AXIS = {"line": "y", "area": "y", "bar": "y", "barh": "x", "hist": "x", "kde": "x"}
NAMED = ("string", "categorical", "mixed", "interval")  # A MultiIndex is "mixed".

draw = backend.plot
draw_histogram = backend.hist_series


@functools.wraps(draw)
def plot(data: Any, kind: str, **options: Any) -> Any:
    if kind in ("bar", "barh"):
        options.setdefault("width", BAR_WIDTH)
    if kind == "scatter" and is_coloured_by_column(data, options):
        options["colormap"] = matplotlib.rcParams["image.cmap"]  # pandas's greys begin at white.
    result = draw(data, kind, **options)
    with contextlib.suppress(Exception):  # The chart is drawn, and must not fail now.
        for axes in np.ravel(result):
            for each in {axes, getattr(axes, "left_ax", axes), getattr(axes, "right_ax", axes)}:
                keep_choices(each, kind, options)
                keep_names(each, data, kind, options)
            if options.get("xticks") is None and options.get("use_index", True):
                tick_every_row(axes, data.index, kind)
    return result


@functools.wraps(draw_histogram)
def histogram(series: Any, *args: Any, **options: Any) -> Any:
    axes = draw_histogram(series, *args, **options)
    if options.get("by") is None and options.get("orientation") != "horizontal":
        names.offer(axes.xaxis, series.name)
        names.offer(axes.yaxis, "Density" if options.get("density") else "Frequency")
        if not options.get("grid", True):
            choices.note(axes.xaxis, "grid")
        if options.get("xrot") is not None:
            choices.note(axes.xaxis, "rotation")
    return axes


def is_coloured_by_column(data: Any, options: dict[str, Any]) -> bool:
    column = options.get("c")
    is_numeric = isinstance(column, str) and column in data.select_dtypes("number")
    return is_numeric and options.get("colormap") is None and options.get("cmap") is None


def keep_choices(axes: Any, kind: str, options: dict[str, Any]) -> None:
    owners: dict[str, tuple[Any, choices.Choice]] = {
        "xlabel": (axes.xaxis, "label"),
        "ylabel": (axes.yaxis, "label"),
        "xticks": (axes.xaxis, "ticks"),
        "yticks": (axes.yaxis, "ticks"),
        "grid": (axes.xaxis, "grid"),
        "rot": (axes.yaxis if kind == "barh" else axes.xaxis, "rotation"),
    }
    if options.get("title"):
        choices.note(axes, "title")
        choices.note(axes.figure, "title")
    for option, (owner, choice) in owners.items():
        if options.get(option) is not None:
            choices.note(owner, choice)


def keep_names(axes: Any, data: Any, kind: str, options: dict[str, Any]) -> None:
    if kind not in VALUE_AXIS:
        return
    side = "y" if options.get("orientation") == "horizontal" else VALUE_AXIS[kind]
    axis = getattr(axes, f"{side}axis")
    if isinstance(data, pd.Series):
        if axes.has_data() and (hasattr(axes, "left_ax") == bool(options.get("secondary_y"))):
            names.offer(axis, data.name)
        return
    drawn = {label.removesuffix(" (right)") for label in axes.get_legend_handles_labels()[1]}
    for column in drawn.intersection(map(pprint_thing, data.columns)):
        names.offer(axis, column)


def tick_every_row(axes: Any, index: Any, kind: str) -> None:
    """pandas leaves out some labels of dated bars, and of lines through named points."""
    axis = axes.xaxis
    is_fixed = isinstance(axis.get_major_locator(), ticker.FixedLocator)
    if kind == "bar" and not is_fixed:
        places = [round(bar.get_center()[0]) for bar in axes.containers[-1]]
    elif kind in ("line", "area") and is_fixed and index.inferred_type in NAMED:
        places = list(range(len(index)))
    else:
        return
    labels = dict(zip(places, map(pprint_thing, index), strict=True))
    axis.set_minor_locator(ticker.NullLocator())
    axis.set_major_locator(ticker.FixedLocator(places))
    # As `set_ticklabels` does, but that also builds every tick, and most may never be shown.
    axis.set_major_formatter(functools.partial(axis._format_with_dict, labels))


def install() -> None:
    backend.plot = plot
    backend.hist_series = histogram
