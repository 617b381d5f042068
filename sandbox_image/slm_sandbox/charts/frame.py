"""The grid and the frame around the data."""

from typing import Any

from slm_sandbox.charts import choices, contents, style, ticks
from slm_sandbox.charts.edits import Edits


def draw(axes: Any, edits: Edits) -> None:
    if not style.is_ours(axes):
        return
    if axes.yaxis.get_visible() and axes.yaxis.get_ticks_position() == "right":
        edits.set(axes.spines["right"], visible=True)
    if any(choices.chose("grid", twin.xaxis, twin.yaxis) for twin in contents.twins(axes)):
        return
    measured = value_axes(axes)
    for axis in axes.xaxis, axes.yaxis:
        edits.callback(axis.grid, axis._major_tick_kw["gridOn"])
        axis.grid(axis in measured)


def value_axes(axes: Any) -> list[Any]:
    # A twin's grid would cross the data of the axes beneath it.
    if not axes.has_data() or contents.is_picture(axes) or axes is not contents.twins(axes)[0]:
        return []
    if contents.bars(axes, "horizontal") or ticks.is_named(axes.yaxis):
        return [axes.xaxis]
    if contents.scatters(axes) and not ticks.is_named(axes.xaxis):
        return [axes.xaxis, axes.yaxis]
    return [axes.yaxis]
