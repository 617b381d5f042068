"""Notes what the code chose itself, which the finish must leave alone.

A figure does not show who set its labels, since pandas and seaborn use the same methods as the
code. The call stack does: `plt.xlabel(...)` is a choice, and a label set within `df.plot()` is not.
"""

import functools
import re
import sys
import weakref
from collections.abc import Callable
from typing import Any, Literal

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator, ScalarFormatter

Choice = Literal[
    "title", "label", "ticks", "format", "rotation", "alignment", "grid", "legend", "layout"
]

LIBRARIES = ("matplotlib", "mpl_toolkits", "pandas", "seaborn", "slm_sandbox.charts", "contextlib")
DECORATORS = ("wrapper", "inner", "<lambda>")
SETTERS = re.compile(
    r"set.*|[xy]label|[xy]ticks|grid|(fig|add_|move_)?legend|.*_params|ticklabel_format|autofmt_xdate"
    r"|(sup)?title"
)
# What these set is a default, even when a setter led to them.
HOUSEKEEPING = {"__init__", "clear", "_update_axisinfo", "set_default_locators_and_formatters"}
GRIDS = {"__init__", "catplot", "clustermap", "displot", "jointplot", "lmplot", "pairplot"}
GRIDS |= {"relplot", "scatter_matrix"}

made: weakref.WeakKeyDictionary[Any, set[Choice]] = weakref.WeakKeyDictionary()


def note(owner: Any, choice: Choice) -> None:
    made.setdefault(owner, set()).add(choice)


def chose(choice: Choice, *owners: Any) -> bool:
    return any(choice in made.get(owner, ()) for owner in owners)


def chose_for_ticks(choice: Choice, axis: Any) -> bool:
    """Axes that are shared have one set of ticks, so a choice for one holds for all."""
    shared = axis._get_shared_axis()
    texts = [tick.label1 for each in shared for tick in each.majorTicks]
    return chose(choice, *shared, *texts, axis.major.locator, axis.major.formatter)


def route(method: str) -> list[tuple[str, str]]:
    """The library calls that led to a method, as (package, function), the code's own call first."""
    calls = [("matplotlib", method)]
    frame: Any = sys._getframe(2)
    while frame and (module := str(frame.f_globals.get("__name__"))).startswith(LIBRARIES):
        if frame.f_code.co_name not in DECORATORS:
            calls.append((module.partition(".")[0], frame.f_code.co_name))
        frame = frame.f_back
    return calls[::-1]


def is_deliberate(functions: list[str], *_: Any, **__: Any) -> bool:
    return bool(SETTERS.fullmatch(functions[0])) and HOUSEKEEPING.isdisjoint(functions)


def is_new_format(functions: list[str], *_: Any, **__: Any) -> bool:
    return is_deliberate(functions) and "set_ticklabels" not in functions


def is_new_text(functions: list[str], labels: Any = (), **_: Any) -> bool:
    """`set_xticklabels(ax.get_xticklabels(), rotation=45)` only means to turn them."""
    handed_back = isinstance(labels, list) and any(isinstance(text, Text) for text in labels)
    return is_deliberate(functions) and not handed_back


def is_own_spacing(functions: list[str], *_: Any, **__: Any) -> bool:
    """A grid of plots, such as seaborn's, also spaces itself."""
    return functions[0] == "subplots_adjust" or functions[0] in GRIDS


def is_own_padding(_: list[str], **options: Any) -> bool:
    return options.pop("pad", 1.08) != 1.08 or any(value is not None for value in options.values())


def watch(owner: type, method: str, choice: Choice, counts: Callable[..., bool]) -> None:
    original = getattr(owner, method)

    @functools.wraps(original)
    def wrapper(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(self, *args, **kwargs)
        if counts([function for _, function in route(method)], *args, **kwargs):
            note(self, choice)
        return result

    setattr(owner, method, wrapper)


def forget_when_cleared() -> None:
    clear = Axis.clear

    @functools.wraps(clear)
    def wrapper(axis: Axis) -> None:
        made.pop(axis, None)
        clear(axis)

    Axis.clear = wrapper  # type: ignore[assignment]


def install() -> None:
    forget_when_cleared()
    watch(Axes, "set_title", "title", is_deliberate)
    watch(Figure, "suptitle", "title", is_deliberate)
    watch(Legend, "set_title", "title", is_deliberate)
    watch(Figure, "legend", "legend", is_deliberate)
    watch(Axis, "set_label_text", "label", is_deliberate)
    watch(Axis, "set_major_locator", "ticks", is_deliberate)
    watch(MaxNLocator, "set_params", "ticks", is_deliberate)
    watch(Axis, "set_ticklabels", "format", is_new_text)
    watch(Axis, "set_major_formatter", "format", is_new_format)
    for method in ("set_scientific", "set_useOffset", "set_powerlimits", "set_useLocale"):
        watch(ScalarFormatter, method, "format", is_deliberate)
    watch(Text, "set_rotation", "rotation", is_deliberate)
    watch(Text, "set_horizontalalignment", "alignment", is_deliberate)
    watch(Axis, "grid", "grid", is_deliberate)
    watch(Axes, "legend", "legend", is_deliberate)
    watch(Figure, "subplots_adjust", "layout", is_own_spacing)
    watch(Figure, "tight_layout", "layout", is_own_padding)
