"""Reads SPSS, Stata and SAS files, with the labels that say what their columns and codes mean."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyreadstat

from .arrow import from_arrow
from .grid import as_text
from .model import ReadOptions, Table, Unreadable
from .notes import Notes

_READERS: dict[str, Any] = {
    "SPSS": pyreadstat.read_sav,
    "Stata": pyreadstat.read_dta,
    "SAS": pyreadstat.read_sas7bdat,
    "SAS transport": pyreadstat.read_xport,
}


def read_statistical(path: Path, kind: str, options: ReadOptions) -> Table:
    try:
        frame, facts = _READERS[kind](path, encoding=options.encoding)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise Unreadable(f"The {kind} file cannot be read ({error}).") from None

    notes, meanings = Notes(), {}
    for name, column in frame.items():
        meaning = facts.column_names_to_labels.get(name) or ""
        if column.dtype.kind == "f" and (column % 1 == 0).all() and column.abs().max() < 2**53:
            frame[name] = column.astype("int64")  # these formats store most numbers as floats
        elif isinstance(column.dtype, pd.StringDtype):
            frame[name] = column.mask(column == "")
        if labels := facts.variable_value_labels.get(name):
            codes = ", ".join(f"{as_text(code)} = {label}" for code, label in labels.items())
            meaning = f"{meaning} ({codes})" if meaning else codes
            # Where only some values have a label, as the ends of a scale do, they are amounts.
            if frame[name].dropna().isin(list(labels)).all():
                frame[name] = frame[name].map(labels).astype("str")
                notes.about(name, "replaced the codes by their labels.")
        if meaning and meaning != name:
            meanings[name] = meaning
    table = from_arrow(pa.Table.from_pandas(frame, preserve_index=False))
    return replace(
        table,
        notes=notes.sentences() + table.notes,
        description=facts.file_label or "",
        meanings=meanings,
    )
