"""Writes a finished figure: to the code's own file, or as the PNG and SVG that are shown."""

import contextlib
import io
import math
import warnings
from typing import Any

import numpy as np
from matplotlib.collections import QuadMesh
from matplotlib.figure import Figure

from slm_sandbox.charts import style
from slm_sandbox.charts.edits import Edits
from slm_sandbox.charts.finish import finished

SVG_MIME = "application/vnd.slm.svg"
MAX_SVG = 1_000_000  # Bytes, as are the next three.
MAX_VECTORS = 400_000
PER_SHAPE = 160
PER_VERTEX = 25
MAX_AREA = 1000  # Square inches. Beyond it, a figure has too many pixels at our dpi.

save_figure = Figure.savefig


def save(figure: Any, *args: Any, **options: Any) -> None:
    is_frame = options.get("format") in ("raw", "rgba")  # An animation's frames must not shift.
    with contextlib.nullcontext() if is_frame else finished(figure):
        save_figure(figure, *args, **options)


def pictures(figure: Any) -> dict[str, Any]:
    is_huge = figure.dpi == style.DPI and math.prod(figure.get_size_inches()) > MAX_AREA
    with finished(figure):
        crop = figure.get_tightbbox().padded(0.15)
        png = render(figure, format="png", bbox_inches=crop, dpi=100 if is_huge else None)
        found: dict[str, Any] = {"image/png": png}
        # The PNG has given every warning, and is enough by itself.
        with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
            if svg := small_svg(figure, crop):
                found[SVG_MIME] = svg.decode()
    return found


def render(figure: Any, **options: Any) -> bytes:
    save_figure(figure, file := io.BytesIO(), **options)
    return file.getvalue()


def small_svg(figure: Any, crop: Any) -> bytes | None:
    data = [
        each for axes in figure.axes for each in (*axes.lines, *axes.collections, *axes.patches)
    ]
    with Edits() as edits:
        if sum(map(size_as_vectors, data)) > MAX_VECTORS:
            for artist in data:
                edits.set(artist, rasterized=True)
        dpi = min(figure.dpi, style.DPI)
        for _ in range(3):
            svg = render(figure, format="svg", bbox_inches=crop, dpi=dpi, metadata={"Date": None})
            if len(svg) <= MAX_SVG:
                return svg
            if b"<image" not in svg:
                break
            dpi *= 0.85 * math.sqrt(MAX_SVG / len(svg))
    return None


def size_as_vectors(artist: Any) -> int:
    if isinstance(artist, QuadMesh):
        return PER_SHAPE * math.prod(np.shape(artist.get_coordinates())[:2])
    if hasattr(artist, "get_offsets"):
        paths = artist.get_paths()
        shapes = max(len(paths), len(artist.get_offsets()))
        has_sizes = len(artist.get_transforms()) > 1  # Then each marker is written out in full.
        vertices = sum(map(len, paths)) * (shapes if has_sizes and len(paths) == 1 else 1)
        return PER_SHAPE * shapes + PER_VERTEX * vertices
    has_markers = hasattr(artist, "get_marker") and artist.get_marker() not in ("None", "", None)
    return PER_SHAPE + len(artist.get_path()) * (PER_SHAPE if has_markers else PER_VERTEX)
