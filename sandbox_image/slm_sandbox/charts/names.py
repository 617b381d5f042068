"""Labels each axis with the name of its data, unless the code gave it a label."""

import weakref
from typing import Any

from slm_sandbox.charts import choices
from slm_sandbox.charts.edits import Edits

# The key is an axis's `callbacks`, which are new each time that it is cleared.
offered: weakref.WeakKeyDictionary[Any, set[str]] = weakref.WeakKeyDictionary()


def offer(axis: Any, name: object) -> None:
    if isinstance(name, str):
        offered.setdefault(axis.callbacks, set()).add(name)


def of(axis: Any) -> set[str]:
    """The names of all the data along the axis."""
    return offered.get(axis.callbacks, set())


def readable(name: str) -> str:
    """pandas joins the names of levels with commas, and writes None for those that have none."""
    if "$" in name:
        return name
    if name.startswith("(") and name.endswith(")") and ", " in name:
        name = name[1:-1].replace(", ", ",")
    parts = [" ".join(part.replace("_", " ").split()) for part in name.split(",")]
    if any(part[:1].isdigit() for part in parts[1:]):  # "Over 1,000" is one name.
        return name.replace("_", " ")
    return ", ".join(dict.fromkeys(part for part in parts if part not in ("", "None")))


def tidy_titles(figure: Any, edits: Edits) -> None:
    """Libraries make titles of column names too."""
    titles = [(figure, figure._suptitle), *((axes, axes.title) for axes in figure.axes)]
    if figure.get_suptitle().startswith("Boxplot grouped by") and not choices.chose(
        "title", figure
    ):
        edits.set(figure._suptitle, text="")  # The axis below says as much.
    for owner, title in titles:
        if title and not choices.chose("title", owner) and "$" not in title.get_text():
            edits.set(title, text=title.get_text().replace("_", " "))


def label_axes(axes: Any, edits: Edits) -> None:
    figure = axes.get_figure(root=True)
    for axis, shared in (axes.xaxis, figure.get_supxlabel()), (axes.yaxis, figure.get_supylabel()):
        if choices.chose("label", axis):
            continue
        label, names = axis.get_label_text(), of(axis) - {axes.get_title()}
        if not label and not shared and len(of(axis)) == len(names) == 1 and is_shown(axis):
            [label] = names
        edits.set(axis.label, text=readable(label))


def is_shown(axis: Any) -> bool:
    """The inner plots of a grid show no tick labels, and need no name either."""
    tick = axis.majorTicks[0]
    return bool(tick.label1.get_visible() or tick.label2.get_visible())
