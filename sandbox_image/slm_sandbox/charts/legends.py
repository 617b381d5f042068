"""Drops legends that say nothing new, and moves those that cover data."""

from typing import Any

from matplotlib.transforms import Bbox

from slm_sandbox.charts import choices, contents, layout, names, style
from slm_sandbox.charts.edits import Edits

BEST, UPPER_LEFT = 0, 2
CLEARANCE = 0.04  # Inches.


def tidy(axes: Any, edits: Edits) -> None:
    legend = axes.get_legend()
    if not legend or choices.chose("legend", axes):
        return
    twins = contents.twins(axes)
    columns = {name for twin in twins for name in names.of(twin.xaxis) | names.of(twin.yaxis)}
    for text in legend.get_texts():
        if text.get_text().removesuffix(" (right)") in columns:
            edits.set(text, text=names.readable(text.get_text()))
    tidy_title(legend, edits)
    if says_nothing_new(axes, [text.get_text() for text in legend.get_texts()]):
        edits.assign(axes, legend_=None)


def tidy_title(legend: Any, edits: Edits) -> None:
    if not choices.chose("title", legend) and not choices.chose("legend", legend.parent):
        title = legend.get_title()
        edits.set(title, text=names.readable(title.get_text()))
        edits.set(legend._legend_title_box, visible=bool(title.get_text()))


def says_nothing_new(axes: Any, entries: list[str]) -> bool:
    if contents.wedges(axes):
        return set(entries) <= {text.get_text() for text in axes.texts}
    said = (axes.get_xlabel(), axes.get_ylabel(), axes.get_title(), "")
    plain = {names.readable(text).lower() for text in said}
    return len(entries) == 1 and names.readable(entries[0]).lower() in plain


def is_in_the_way(axes: Any) -> bool:
    """Whether the legend was left to find its own place, and found none that is clear."""
    legend = axes.get_legend()
    if not legend or not legend.get_visible() or legend._loc != BEST or legend._bbox_to_anchor:
        return False
    if any(twin._colorbars for twin in contents.twins(axes)):  # The place aside is taken.
        return False
    box = legend.get_window_extent().padded(CLEARANCE * axes.figure.dpi)
    is_too_tall = box.height > axes.bbox.height
    return is_too_tall or any(covers(legend, box, twin) for twin in contents.twins(axes))


def covers(legend: Any, box: Any, axes: Any) -> bool:
    renderer = axes.get_figure(root=True)._get_renderer()
    with Edits() as trial:
        trial.assign(legend, parent=axes)  # A legend looks only at the data of its own axes.
        boxes, lines, points = legend._auto_legend_data(renderer)
    crosses = any(line.intersects_bbox(box, filled=False) for line in lines)
    return bool(crosses or box.count_overlaps(boxes) or box.count_contains(points))


def move_aside(axes: Any, edits: Edits) -> None:
    legend, twins = axes.get_legend(), contents.twins(axes)
    right = Bbox.union([twin.get_tightbbox(bbox_extra_artists=[]) for twin in twins]).x1
    beyond = max(right - axes.bbox.x1, 0) if len(twins) > 1 or contents.wedges(axes) else 0
    edits.assign(legend, _loc=UPPER_LEFT)
    edits.callback(legend.set_bbox_to_anchor, None)
    legend.set_bbox_to_anchor((1.01 + beyond / axes.bbox.width, 1))
    figure = axes.get_figure(root=True)
    width, height = legend.get_window_extent().size / figure.dpi
    layout.grow(figure, style.SIZE[0] + width, height + 1.4, edits)
