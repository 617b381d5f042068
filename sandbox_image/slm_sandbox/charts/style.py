"""The defaults that a figure starts from. Code replaces them as it would Matplotlib's own."""

from typing import Any

import matplotlib
from matplotlib.colors import to_hex

# Six of Okabe and Ito's colours, then four from Paul Tol's schemes. Both suit colour-blind readers.
PALETTE = (
    *("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00"),
    *("#332288", "#BBBBBB", "#882255", "#DDCC77"),
)
INK, SOFT_INK, FRAME = "#22272E", "#4A515B", "#B4BAC2"
GRID = "#A8B0BA50"  # Pale by its alpha, so that `grid(alpha=0.3)` does not make it vanish.
SIZE = (8.0, 4.8)  # Code seldom asks for just this, so a figure of this size is free to grow.
DPI = 150

DEFAULTS: dict[Any, Any] = {
    "figure.figsize": SIZE,
    "figure.dpi": DPI,
    "figure.titlesize": "x-large",
    "figure.titleweight": "bold",
    "text.color": INK,
    "axes.prop_cycle": f"cycler(color={list(PALETTE)})",
    "axes.titleweight": "bold",
    "axes.titlepad": 12,
    "axes.labelcolor": INK,
    "axes.labelpad": 7,
    "axes.edgecolor": FRAME,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": GRID,
    "xtick.color": SOFT_INK,
    "ytick.color": SOFT_INK,
    "xtick.major.width": 0.5,
    "ytick.major.width": 0.5,
    "lines.linewidth": 1.8,
    "lines.markersize": 5,
    "boxplot.medianprops.linewidth": 1.8,
    "legend.edgecolor": "none",
    "legend.framealpha": 0.85,
    "image.cmap": "viridis",
    "agg.path.chunksize": 10_000,  # A very long line is slow to draw in one piece, and may fail.
}


def install() -> None:
    matplotlib.rcParams.update(DEFAULTS)


def is_ours(axes: Any) -> bool:
    """False if the axes were made under a theme that the code picked."""
    return to_hex(axes.yaxis.majorTicks[0].gridline.get_color()) == to_hex(GRID)
