"""Keeps the names of the data given to Matplotlib, and fills in options that the code left out."""

import contextlib
import functools
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes

from slm_sandbox.charts import choices, names, style

# What each method calls the data for its x axis and its y axis, in the order that it takes them.
PARAMETERS = {
    "plot": {"x": "x", "y": "y"},
    "scatter": {"x": "x", "y": "y"},
    "errorbar": {"x": "x", "y": "y"},
    "hexbin": {"x": "x", "y": "y"},
    "hist2d": {"x": "x", "y": "y"},
    "fill_between": {"x": "x"},
    "stackplot": {"x": "x"},
    "bar": {"x": "x", "height": "y"},
    "barh": {"y": "y", "width": "x"},
    "hist": {"x": "x"},
}
MAX_OUTLINED_BINS = 80

label_bars = Axes.bar_label


def name_of(values: Any, options: dict[str, Any]) -> object:
    if isinstance(values, str):
        return values if values in options.get("data", ()) else None
    return getattr(values, "name", None)


def keep_names(axes: Any, method: str, args: tuple[Any, ...], options: dict[str, Any]) -> None:
    sides = PARAMETERS[method]
    given = dict(zip(sides, args, strict=False)) | options
    found = {side: name_of(given.get(parameter), options) for parameter, side in sides.items()}
    if method == "plot" and (len(args) == 1 or (isinstance(args[1], str) and not found["y"])):
        found = {"x": name_of(getattr(args[0], "index", None), {}), "y": found["x"]}
    if method == "hist":
        counted = "Density" if options.get("density") else "Frequency"
        found["y"] = counted if options.get("weights") is None else None
        if options.get("orientation") == "horizontal":
            found = {"x": found["y"], "y": found["x"]}
    names.offer(axes.xaxis, found.get("x"))
    names.offer(axes.yaxis, found.get("y"))


def widen_dated_bars(args: tuple[Any, ...], options: dict[str, Any]) -> None:
    """A bar is 0.8 days wide by default, which is a sliver if there is one a month."""
    places = np.asarray(args[0])
    # pyplot passes the default width on, as if the code had given it.
    if len(args) <= 2 and options.get("width", 0.8) == 0.8 and places.dtype.kind == "M":
        gaps = np.diff(np.unique(places[~np.isnat(places)])) / np.timedelta64(1, "D")
        options["width"] = 0.8 * gaps.min()


def part_bins(axes: Any, bins: Any, options: dict[str, Any]) -> None:
    """A thin gap tells one bin from the next."""
    outlined = options.keys() & {"edgecolor", "ec", "linewidth", "lw", "fill"}
    if outlined or matplotlib.rcParams["patch.force_edgecolor"] or not style.is_ours(axes):
        return
    for bars in bins if isinstance(bins, list) else [bins]:
        if isinstance(bars, tuple) and len(bars) <= MAX_OUTLINED_BINS:
            for bar in bars:
                bar.set(edgecolor="white", linewidth=0.6)


def watch(method: str) -> None:
    original = getattr(Axes, method)

    @functools.wraps(original)
    def wrapper(axes: Any, *args: Any, **options: Any) -> Any:
        by_code = all(package == "matplotlib" for package, _ in choices.route(method))
        if by_code and method == "bar":
            with contextlib.suppress(Exception):  # Matplotlib has better words for bad data.
                widen_dated_bars(args, options)
        result = original(axes, *args, **options)
        with contextlib.suppress(Exception):
            if by_code:
                keep_names(axes, method, args, options)
            if method == "hist":
                part_bins(axes, result[2], options)
        return result

    setattr(Axes, method, wrapper)


@functools.wraps(label_bars)
def bar_label(axes: Any, *args: Any, **options: Any) -> Any:
    """Matplotlib's own format writes a million as 1e+06."""
    options.setdefault("fmt", lambda value: format(value, ",.0f" if abs(value) >= 1e4 else ",g"))
    return label_bars(axes, *args, **options)


def install() -> None:
    Axes.bar_label = bar_label  # type: ignore[assignment]
    for method in PARAMETERS:
        watch(method)
