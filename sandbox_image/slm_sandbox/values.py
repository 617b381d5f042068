"""Finds a cell's result, and converts it to plain JSON and to text."""

import ast
import builtins
import contextlib
import datetime
import decimal
import itertools
import math
import numbers
import sys
from collections.abc import Iterable, Iterator, Mapping, Set, ValuesView
from typing import Any

TABLE_MIME = "application/vnd.slm.table+json"
MAX_ROWS = 1000
MAX_CELLS = 100_000
MAX_TEXT = 100_000
MAX_DEPTH = 8
PLOTTING_PACKAGES = ("matplotlib", "seaborn", "mpl_toolkits")


class ResultWatcher:
    """The result is the cell's `answer` variable, its last expression or its last printed value."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.outcome: Any = None
        self.printed: object = None
        self.sets_answer = False
        shell.events.register("post_run_cell", lambda outcome: setattr(self, "outcome", outcome))
        format_data = shell.displayhook.compute_format_data
        shell.displayhook.compute_format_data = lambda value: (
            ({}, {}) if is_plot_part(value) and not is_figure(value) else format_data(value)
        )

    @contextlib.contextmanager
    def watching(self, code: str, want_value: bool) -> Iterator[None]:
        self.outcome = self.printed = None
        self.sets_answer = want_value and assigns(code, "answer")
        real_print = builtins.print

        def watched_print(*items: object, **options: Any) -> None:
            real_print(*items, **options)
            if items and options.get("file") in (None, sys.stdout):
                data = [item for item in items if not isinstance(item, str)]
                self.printed = (data or items)[-1]

        if want_value:
            builtins.print = watched_print
        try:
            yield
        finally:
            builtins.print = real_print

    @property
    def error(self) -> BaseException | None:
        if self.outcome is None:
            return None
        error: BaseException | None = self.outcome.error_before_exec or self.outcome.error_in_exec
        return error

    def result(self) -> dict[str, Any]:
        named = self.shell.user_ns.get("answer") if self.sets_answer else None
        last_expression = self.outcome.result if self.outcome else None
        for candidate in (named, last_expression, self.printed):
            if candidate is not None and not is_plot_part(candidate):
                self.shell.user_ns["answer"] = candidate  # For "save that".
                return {**present(candidate), "is_final": candidate is named}
        return {"value": None, "text": ""}


def present(result: Any) -> dict[str, Any]:
    table = None
    if package_of(result) == "pandas" and type(result).__name__ in ("DataFrame", "Series"):
        frame = result
        if result.ndim == 1:
            frame = result.to_frame("value" if result.name is None else result.name)
        elif result.attrs.get("from_sql") and result.shape[1] == 1 and not has_labels(result):
            result = result.iloc[0, 0] if len(result) == 1 else result.iloc[:, 0].tolist()
        table = Converter().table(frame)
    value = Converter().convert(result)
    return {"value": value, "text": to_text(result, value)[:MAX_TEXT], "table": table}


def assigns(code: str, name: str) -> bool:
    try:
        nodes = ast.walk(ast.parse(code))
    except (SyntaxError, ValueError):
        return False
    return any(
        isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
        for node in nodes
    )


def package_of(value: object) -> str:
    return str(type(value).__module__).partition(".")[0]


def is_figure(value: object) -> bool:
    return package_of(value) == "matplotlib" and type(value).__name__ == "Figure"


def is_plot_part(value: Any, depth: int = 0) -> bool:
    """What plotting calls give back, such as axes or lists of lines, which nobody wants to read."""
    if package_of(value) in PLOTTING_PACKAGES:
        return True
    if isinstance(value, dict):
        value = list(itertools.islice(value.values(), 3))
    elif type(value).__name__ in ("ndarray", "Series") and value.dtype == object:
        value = list(value.flat[:3] if hasattr(value, "flat") else value.iloc[:3])
    if depth < 2 and isinstance(value, list | tuple):
        return any(is_plot_part(item, depth + 1) for item in value[:4])
    return False


class Converter:
    """Converts within a budget of cells, so that no value makes a huge message."""

    def __init__(self) -> None:
        self.cells_left = MAX_CELLS

    def convert(self, value: Any, depth: int = 0) -> Any:
        self.cells_left -= 1
        kind = type(value).__name__
        if kind in ("NAType", "NaTType") or value is None:
            return None
        if depth > MAX_DEPTH:
            return "..."
        if package_of(value) == "pandas" and kind == "DataFrame":
            return self.table(value)
        if package_of(value) == "pandas" and kind == "Series":
            value = value.to_dict() if has_labels(value) else value.tolist()
        elif kind in ("datetime64", "timedelta64"):
            value = value.astype(f"{kind}[us]").item()
        elif package_of(value) == "numpy" and hasattr(value, "item") and not value.ndim:
            value = float(str(value)) if kind == "float32" else value.item()
        elif hasattr(value, "_asdict"):
            value = value._asdict()
        if isinstance(value, Mapping):
            keys = self.within_budget(value)
            return {label(key): self.convert(value[key], depth + 1) for key in keys}
        if is_collection(value):
            return [self.convert(item, depth + 1) for item in self.within_budget(value)]
        return scalar(value)

    def within_budget(self, items: Iterable[Any]) -> Iterator[Any]:
        return itertools.takewhile(lambda _: self.cells_left > 0, items)

    def table(self, frame: Any) -> dict[str, Any]:
        shown = frame.head(min(MAX_ROWS, MAX_CELLS // (frame.shape[1] + 1) or 1))
        if has_labels(shown):
            shown = shown.reset_index(allow_duplicates=True)
        rows = shown.itertuples(index=False, name=None)
        return {
            "columns": [label(column) for column in shown.columns],
            "rows": [[self.convert(cell, MAX_DEPTH - 2) for cell in row] for row in rows],
            "truncated": len(shown) < len(frame),
        }


def has_labels(data: Any) -> bool:
    """Whether an index means something, as group keys do and row numbers do not."""
    return data.index.name is not None or data.index.dtype.kind not in "iu"


def is_collection(value: object) -> bool:
    if isinstance(value, str | bytes):
        return False
    return isinstance(value, list | tuple | Set | range | ValuesView) or (
        package_of(value) in ("numpy", "pandas") and hasattr(value, "tolist")
    )


def scalar(value: Any) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, numbers.Integral):
        # JSON parsers refuse very long integers.
        return (
            int(value) if int(value).bit_length() < 14_000 else f"{decimal.Decimal(int(value)):e}"
        )
    if isinstance(value, numbers.Real | decimal.Decimal) or getattr(value, "is_Number", False):
        number = float(value)
        if math.isnan(number):
            return None
        return number if math.isfinite(number) else str(number)
    if isinstance(value, datetime.datetime):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)[:MAX_TEXT].encode("utf-8", "replace").decode()


def label(key: Any) -> str:
    if isinstance(key, tuple):
        return ", ".join(label(part) for part in key if part != "")
    return str(Converter().convert(key))


def to_text(original: Any, value: Any) -> str:
    if package_of(original) == "pandas" and hasattr(original, "to_string"):
        if original.ndim == 2:
            return str(original.to_string(index=has_labels(original), max_rows=MAX_ROWS))
        if isinstance(value, dict):
            return str(original.to_string(max_rows=MAX_ROWS))
    return phrase(value)


def phrase(value: Any, nested: bool = False) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"  # Hides binary noise, as in 0.1 + 0.2.
    if isinstance(value, list):
        text = ", ".join(phrase(item, nested=True) for item in value)
        return f"[{text}]" if nested or not value else text
    if isinstance(value, dict):
        pairs = [f"{key}: {phrase(item, nested=True)}" for key, item in value.items()]
        return "{" + ", ".join(pairs) + "}" if nested or not value else "\n".join(pairs)
    return "NaN" if value is None else str(value)


def show_tables_whole(shell: Any) -> None:
    import pandas as pd
    from IPython.core.formatters import JSONFormatter

    pd.options.display.max_rows = 500
    pd.options.display.min_rows = 20
    pd.options.display.max_columns = 200
    pd.options.display.max_colwidth = 500
    pd.options.display.expand_frame_repr = False
    formatter = JSONFormatter(parent=shell.display_formatter, format_type=TABLE_MIME)
    formatter.print_method = "_repr_table_"
    formatter.for_type(pd.DataFrame, lambda frame: Converter().table(frame))
    shell.display_formatter.formatters[TABLE_MIME] = formatter
    shell.display_formatter.active_types = [*shell.display_formatter.active_types, TABLE_MIME]
