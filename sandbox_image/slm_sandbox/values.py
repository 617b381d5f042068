"""Finds a cell's result, and converts it to plain JSON and to text."""

import ast
import builtins
import contextlib
import datetime
import decimal
import itertools
import math
import numbers
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Set, ValuesView
from typing import Any

from slm_sandbox.frames import as_frame, has_labels, is_tabular, with_keys, with_years_named
from slm_sandbox.results import ResultStore

MAX_ROWS = 1000
MAX_CELLS = 100_000
MAX_TEXT = 100_000
MAX_DEPTH = 8
PLAIN = numbers.Real | datetime.date
PLOTTING_PACKAGES = ("matplotlib", "seaborn", "mpl_toolkits")


class ResultWatcher:
    """The result is the cell's `answer` variable, its last expression or its last printed value."""

    def __init__(self, shell: Any, store: ResultStore) -> None:
        self.shell, self.store = shell, store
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
        self.sets_answer = "answer" in code and assigns(code, "answer")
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
                return {**present(candidate, self.store), "is_final": candidate is named}
        return {"value": None, "text": ""}

    def own_result(self) -> dict[str, Any] | None:
        """Of the user's own cell. Whatever else its last expression gives is in the outputs."""
        result = self.outcome.result if self.outcome else None
        if result is None and self.sets_answer:
            result = self.shell.user_ns.get("answer")
        elif not is_plain(result):
            return None
        with contextlib.suppress(Exception):  # The cell has succeeded all the same.
            return None if result is None or is_plot_part(result) else present(result, self.store)
        return None


def present(result: Any, store: ResultStore) -> dict[str, Any]:
    table = full_table = None
    if is_tabular(result):
        result = with_years_named(result)
        table = Converter().table(result)
        full_table = store.keep(result) if table["truncated"] else None
        if result.attrs.get("from_sql") and result.shape[1:] == (1,) and not has_labels(result):
            result = result.iloc[0, 0] if len(result) == 1 else result.iloc[:, 0].tolist()
    value = Converter().convert(result)
    text = to_text(result, value)[:MAX_TEXT]
    return {"value": value, "text": text, "table": table, "full_table": full_table}


def is_plain(value: object) -> bool:
    """A number, a truth value or a date, or a short list of those and of texts."""
    if isinstance(value, list):
        return 0 < len(value) <= MAX_ROWS and all(isinstance(item, PLAIN | str) for item in value)
    return isinstance(value, PLAIN) or type(value).__name__ == "bool"  # NumPy's.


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

    def table(self, data: Any) -> dict[str, Any]:
        shown = with_keys(data.head(rows_shown(data)))
        rows = shown.itertuples(index=False, name=None)
        return {
            "columns": [heading(column) for column in shown.columns],
            "rows": [[self.convert(cell, MAX_DEPTH - 2) for cell in row] for row in rows],
            "truncated": len(shown) < len(data),
        }


def rows_shown(data: Any) -> int:
    return int(min(MAX_ROWS, MAX_CELLS // (as_frame(data).shape[1] + 1) or 1))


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


def heading(column: Any) -> str:
    return "count" if (text := label(column)) == "count_star()" else text  # DuckDB's COUNT(*).


def to_text(original: Any, value: Any) -> str:
    if is_tabular(original) and (original.ndim == 2 or isinstance(value, dict)):
        options = {"index": has_labels(original), "max_rows": MAX_ROWS}
        text = str(original.to_string(**options))
        if re.search(r"\de\+\d\d", text):  # pandas drops the digits of large numbers.
            text = str(original.to_string(**options, float_format="{:.14g}".format))
        return text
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
