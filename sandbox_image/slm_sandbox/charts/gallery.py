"""Shows every figure exactly once, however the code shows, saves or closes it."""

import functools
import weakref
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
from IPython.display import publish_display_data
from matplotlib import cbook
from matplotlib._pylab_helpers import Gcf
from matplotlib.figure import Figure

from slm_sandbox import labels
from slm_sandbox.charts import export

clear_figure = Figure.clear
save_current_figure = plt.savefig


class Gallery:
    def __init__(self) -> None:
        self.shown: weakref.WeakSet[Figure] = weakref.WeakSet()
        self.saved: list[Figure] = []
        self.last: Figure | None = None

    def show(self, figure: Figure) -> None:
        if figure in self.shown or len(figure.get_children()) == 1:  # Only its background.
            return
        self.shown.add(figure)
        self.last = figure
        publish_display_data(export.pictures(figure))

    def show_all(self) -> None:
        figures = [*self.saved, *(manager.canvas.figure for manager in Gcf.figs.values())]
        self.discard_all()
        for figure in figures:
            self.show(figure)

    def discard_all(self) -> None:
        self.saved = []
        plt.close("all")

    def end_cell(self, result: Any) -> None:
        try:
            if result and result.success:
                self.show_all()
        except BaseException as error:  # Some mistakes only come out when the figure is drawn.
            result.error_in_exec = error
        finally:
            self.discard_all()
            self.shown.clear()


def install(shell: Any) -> None:
    gallery = Gallery()

    @functools.wraps(Figure.savefig)
    def savefig(figure: Figure, *args: Any, **kwargs: Any) -> None:
        export.save(figure, *args, **kwargs)
        gallery.saved.append(figure)

    @functools.wraps(save_current_figure)
    def save_current(*args: Any, **kwargs: Any) -> None:
        if gallery.last and not plt.get_fignums():  # After show(), this would save a blank.
            export.save(gallery.last, *args, **kwargs)
        else:
            save_current_figure(*args, **kwargs)

    def clear(figure: Figure, *args: Any, **kwargs: Any) -> None:
        if figure in gallery.saved:
            gallery.show(figure)
        gallery.shown.discard(figure)
        clear_figure(figure, *args, **kwargs)

    plt.switch_backend("Agg")
    replacements = [
        (Figure, "savefig", savefig),
        (Figure, "clear", clear),
        (Figure, "show", lambda figure, *_, **__: gallery.show(figure)),
        (plt, "savefig", save_current),
        (plt, "show", lambda *_, **__: gallery.show_all()),
        (plt, "switch_backend", lambda *_, **__: None),
        (cbook, "is_math_text", labels.is_formula),
        (matplotlib, "use", lambda *_, **__: None),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
    shell.display_formatter.ipython_display_formatter.for_type(Figure, gallery.show)
    shell.events.register("post_run_cell", gallery.end_cell)
