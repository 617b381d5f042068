"""Makes the figures written on pies and heatmaps readable."""

import math
from typing import Any

from matplotlib.collections import QuadMesh
from matplotlib.colors import to_rgb

from slm_sandbox.charts import contents, style, wording
from slm_sandbox.charts.edits import Edits

MIN_SHARE = 0.04  # A thinner slice has no room for a figure.
MAX_SLIVER = 0.02
MAX_LISTED = 14


def finish_pie(axes: Any, edits: Edits) -> None:
    wedges = contents.wedges(axes)
    if not wedges or not style.is_ours(axes):
        return
    has_figures = any(wedge_under(text, wedges) or "%" in text.get_text() for text in axes.texts)
    for wedge in wedges:
        if not wedge.get_edgecolor()[3]:
            edits.set(wedge, edgecolor="white")
        if share(wedge) >= MIN_SHARE and not has_figures:
            angle = math.radians(wedge.theta1 + wedge.theta2) / 2
            reach = wedge.r - (wedge.width or 0.7 * wedge.r) / 2
            x, y = wedge.center
            place = x + reach * math.cos(angle), y + reach * math.sin(angle)
            edits.callback(
                axes.text(*place, f"{share(wedge):.0%}", ha="center", va="center").remove
            )
    for text in axes.texts:
        wedge = wedge_under(text, wedges)
        if wedge and text.get_color() == style.INK and is_dark(wedge.get_facecolor()):
            edits.set(text, color="white")
    slivers = [wedge for wedge in wedges if 0 < share(wedge) < MAX_SLIVER and wedge.get_label()]
    if len(slivers) > 1 and not axes.get_legend():
        list_slivers(axes, slivers, edits)


def list_slivers(axes: Any, slivers: list[Any], edits: Edits) -> None:
    """Their labels would lie on top of each other, so a legend takes their place."""
    for text in axes.texts:
        x, y = text.get_position()
        bearing = math.degrees(math.atan2(y, x))
        if any((bearing - wedge.theta1) % 360 < 360 * share(wedge) for wedge in slivers):
            edits.set(text, visible=False)
    entries = [f"{wedge.get_label()} ({share(wedge):.1%})" for wedge in slivers[:MAX_LISTED]]
    if rest := slivers[MAX_LISTED:]:
        entries.append(f"and {len(rest)} more")
    edits.assign(axes, legend_=None)
    axes.legend(slivers[: len(entries)], entries, loc="upper left", bbox_to_anchor=(1.1, 1))


def share(wedge: Any) -> float:
    return float(wedge.theta2 - wedge.theta1) / 360


def wedge_under(text: Any, wedges: list[Any]) -> Any:
    place = text.get_position()
    return next((wedge for wedge in wedges if wedge.get_path().contains_point(place)), None)


def is_dark(colour: Any) -> bool:
    red, green, blue = to_rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 0.5


def finish_heatmap(axes: Any, edits: Edits) -> None:
    """seaborn writes 1,234 as 1.2e+03."""
    for mesh in axes.collections:
        if isinstance(mesh, QuadMesh) and axes.texts:
            cells: Any = mesh.get_array()
            values = cells.compressed()
            if [text.get_text() for text in axes.texts] != [f"{value:.2g}" for value in values]:
                continue
            if any("e+" in text.get_text() for text in axes.texts):
                largest = abs(values).max()
                for text, value in zip(axes.texts, values, strict=True):
                    edits.set(text, text=cell_figure(value, largest))


def cell_figure(value: float, largest: float) -> str:
    for size, unit in (*wording.UNITS, (1e3, "k")):
        if largest >= max(size, 1e5) and abs(value) >= size:
            return f"{value / size:.{0 if abs(value) >= 10 * size else 1}f}{unit}"
    return f"{value:,.0f}" if abs(value) >= 10 else f"{value:.2g}"
