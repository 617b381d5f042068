"""Gives a figure the size and the margins that its contents need."""

import weakref
from typing import Any

from matplotlib.layout_engine import (
    ConstrainedLayoutEngine,
    PlaceHolderLayoutEngine,
    TightLayoutEngine,
)

from slm_sandbox.charts import choices, contents, style, ticks, wording
from slm_sandbox.charts.edits import Edits

MAX_SIZE = (14, 16)  # Inches, as are the rest.
PLOT_SIZE = (4.0, 2.4)
MARGIN = 1.3
PER_LINE = 0.19
PER_LETTER = 0.08
SPACING = ("left", "right", "bottom", "top", "wspace", "hspace")

grown: weakref.WeakSet[Any] = weakref.WeakSet()


def is_flexible(figure: Any) -> bool:
    """Whether the axes may move, which they may not if the code or a library placed them."""
    if isinstance(figure.get_layout_engine(), ConstrainedLayoutEngine):
        return True
    cells = [axes.get_subplotspec() if axes.get_in_layout() else None for axes in figure.axes]
    if not all(cells) or figure.legends or figure.subfigs or choices.chose("layout", figure):
        return False
    grids = [cell.get_topmost_subplotspec().get_gridspec() for cell in cells if cell]
    return not any(grid.locally_modified_subplot_params() for grid in grids)


def grow(figure: Any, width: float, height: float, edits: Edits) -> None:
    """Make the figure at least this large, unless the code gave its size."""
    size = tuple(figure.get_size_inches())
    if size == style.SIZE and figure not in grown:
        grown.add(figure)
        edits.callback(grown.discard, figure)
    if figure in grown:
        wanted = zip(size, (width, height), MAX_SIZE, strict=True)
        edits.callback(figure.set_size_inches, size)
        figure.set_size_inches([max(now, min(least, most)) for now, least, most in wanted])


def make_room(axes: Any, edits: Edits) -> None:
    if contents.is_colourbar(axes) or not (cell := axes.get_subplotspec()):
        return
    rows, columns, *_ = cell.get_topmost_subplotspec().get_geometry()
    below = names_along(axes.xaxis)
    width = max(PLOT_SIZE[0], MARGIN + PER_LINE * len(below))
    names = names_along(axes.yaxis)
    lines = min(max(map(len, names), default=0) // 33 + 1, 3)
    height = max(PLOT_SIZE[1], MARGIN + PER_LINE * len(names) * (lines + 0.15))
    if PER_LETTER * sum(map(len, below)) > 2 * max(width, style.SIZE[0] / columns):  # They turn.
        height = max(height, style.SIZE[1] / rows) + PER_LETTER * min(max(map(len, below)), 32) / 2
    grow(axes.get_figure(root=True), columns * width, rows * height, edits)


def names_along(axis: Any) -> list[str]:
    """The labels that must all be shown, as dates and numbers need not be."""
    texts = ticks.shown(axis)[1] if ticks.is_named(axis) else []
    return [] if wording.as_dates(texts, "") or wording.are_ordered(texts) else texts


def fit_margins(figure: Any, edits: Edits) -> None:
    engine = figure.get_layout_engine()
    if engine and not isinstance(engine, PlaceHolderLayoutEngine):
        engine.execute(figure)
    elif is_flexible(figure):
        before = {name: getattr(figure.subplotpars, name) for name in SPACING}
        edits.callback(figure.subplots_adjust, **before)
        TightLayoutEngine().execute(figure)
