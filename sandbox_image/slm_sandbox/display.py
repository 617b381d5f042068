"""Makes a displayed DataFrame, Series or Styler a table that the host can show."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from IPython.core.formatters import JSONFormatter

from slm_sandbox.frames import styled_frame, with_years_named
from slm_sandbox.results import ResultStore
from slm_sandbox.values import Converter, rows_shown

TABLE_MIME = "application/vnd.slm.table+json"
FULL_TABLE_MIME = "application/vnd.slm.full-table+json"


def install(shell: Any, store: ResultStore) -> None:
    pd.options.display.max_rows = 500
    pd.options.display.min_rows = 20
    pd.options.display.max_columns = 200
    pd.options.display.max_colwidth = 500
    pd.options.display.expand_frame_repr = False
    formatters = shell.display_formatter
    add_format(formatters, TABLE_MIME, lambda data: Converter().table(with_years_named(data)))
    add_format(
        formatters,
        FULL_TABLE_MIME,
        lambda data: store.keep(data) if len(data) > rows_shown(data) else None,
    )
    formatters.formatters["text/plain"].for_type_by_name(
        "pandas.io.formats.style",
        "Styler",
        lambda styler, printer, _: printer.text(repr(styled_frame(styler))),
    )


def add_format(formatters: Any, mime: str, convert: Callable[[Any], Any]) -> None:
    formatter = JSONFormatter(parent=formatters, format_type=mime)
    formatter.print_method = "_repr_table_"
    formatter.for_type(pd.DataFrame, convert)
    formatter.for_type(pd.Series, convert)
    # By name, since importing it is slow.
    formatter.for_type_by_name(
        "pandas.io.formats.style", "Styler", lambda styler: convert(styled_frame(styler))
    )
    formatters.formatters[mime] = formatter
    formatters.active_types = [*formatters.active_types, mime]
