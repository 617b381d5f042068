"""Tells what is drawn in an axes."""

from typing import Any

import numpy as np
from matplotlib.collections import PathCollection, QuadMesh
from matplotlib.container import BarContainer
from matplotlib.contour import ContourSet
from matplotlib.patches import Wedge


def is_colourbar(axes: Any) -> bool:
    return hasattr(axes, "_colorbar")


def is_picture(axes: Any) -> bool:
    """A heatmap, an image or a map of contours."""
    return bool(axes.images) or any(isinstance(c, QuadMesh | ContourSet) for c in axes.collections)


def wedges(axes: Any) -> list[Any]:
    return [] if axes.get_frame_on() else [p for p in axes.patches if isinstance(p, Wedge)]


def scatters(axes: Any) -> list[Any]:
    return [each for each in axes.collections if isinstance(each, PathCollection)]


def bars(axes: Any, orientation: str) -> list[Any]:
    groups = [group for group in axes.containers if isinstance(group, BarContainer)]
    return [bar for group in groups if group.orientation == orientation for bar in group]


def twins(axes: Any) -> list[Any]:
    """The axes that are drawn in the same place as this one, itself included."""
    return [each for each in axes.figure.axes if axes._twinned_axes.joined(axes, each)] or [axes]


def bar_places(axis: Any) -> Any:
    """The middle of each bar that stands on the axis."""
    side = "xy".index(axis.axis_name)
    standing = bars(axis.axes, ("vertical", "horizontal")[side])
    return np.unique(np.round([bar.get_center()[side] for bar in standing], 6))


def has_wide_bins(axis: Any) -> bool:
    """Whether its bars touch and each stands for a range, so that their middles mean nothing."""
    side, places = "xy".index(axis.axis_name), bar_places(axis)
    standing = bars(axis.axes, ("vertical", "horizontal")[side])
    gap = places[1] - places[0] if len(places) > 1 else 0
    return bool(gap > 1 and np.isclose(abs(standing[0].get_bbox().size[side]), gap))


def values(axis: Any) -> Any:
    """The distinct values of the lines, points and bars along the axis."""
    side = "xy".index(axis.axis_name)
    found: list[Any] = [np.empty(0)]
    for each in axis._get_shared_axis():
        axes = each.axes
        lines = [line for line in axes.lines if line.get_transform() is axes.transData]
        found += [line.get_xydata()[:, side] for line in lines]
        found += [np.ma.compressed(points.get_offsets()[:, side]) for points in scatters(axes)]
        reaching = bars(axes, ("horizontal", "vertical")[side])
        found += [bar_places(each), [bar.get_bbox().max[side] for bar in reaching]]
    numbers = np.concatenate(found)
    return np.unique(numbers[np.isfinite(numbers)])
