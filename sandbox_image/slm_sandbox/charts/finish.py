"""Finishes a figure while it is being saved, and then gives it back as the code left it."""

import contextlib
import warnings
from collections.abc import Iterator
from typing import Any

from slm_sandbox.charts import contents, frame, layout, legends, marks, names, ticks
from slm_sandbox.charts.edits import Edits


@contextlib.contextmanager
def finished(figure: Any) -> Iterator[None]:
    with Edits() as edits:
        try:
            with warnings.catch_warnings(action="ignore"):
                finish(figure, edits)
            figure.draw_without_rendering()
        except Exception:  # A plain chart is better than none.
            edits.close()
        yield


def finish(figure: Any, edits: Edits) -> None:
    flat = [axes for axes in figure.axes if axes.name == "rectilinear" and axes.get_visible()]
    plots = [axes for axes in flat if not contents.is_colourbar(axes)]
    names.tidy_titles(figure, edits)
    for legend in figure.legends:
        legends.tidy_title(legend, edits)
    for axes in plots:
        names.label_axes(axes, edits)
        legends.tidy(axes, edits)
        frame.draw(axes, edits)
        marks.finish_pie(axes, edits)
        marks.finish_heatmap(axes, edits)
        layout.make_room(axes, edits)
    # The labels depend on the room and the room on the labels, so a draft comes first.
    if layout.is_flexible(figure):
        with Edits() as draft:
            arrange_ticks(flat, draft)
            layout.fit_margins(figure, edits)
            for axes in filter(legends.is_in_the_way, plots):
                legends.move_aside(axes, edits)
                layout.fit_margins(figure, edits)
    arrange_ticks(flat, edits)
    layout.fit_margins(figure, edits)


def arrange_ticks(flat: list[Any], edits: Edits) -> None:
    every = [axis for axes in flat if axes.axison for axis in (axes.xaxis, axes.yaxis)]
    unshared = {axis.major: axis for axis in every if axis.get_visible()}
    for axis in unshared.values():
        ticks.arrange(axis, edits)
