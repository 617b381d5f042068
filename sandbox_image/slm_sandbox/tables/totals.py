"""Sets aside a closing row of totals, which would double every sum, and points out subtotals."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
import pandas as pd

from .cells import PROBE_ROWS, are_filled, kind_of, rows_of
from .notes import Notes, numbered, quoted
from .numbers import NotNumbers, is_number, read_numbers

_WORD = (
    "(?:grand |sub-? ?|sous-)?(?:totals?|totale?s?|totaal|totaux)|sum|(?:zwischen|gesamt)?summe"
    "|(?:ins)?gesamt|summa|suma|razem|celkem|toplam|итого|всего|合计|总计|小计|合計|総計|小計|합계"
)
_ONLY_LABEL = re.compile(f"(?i)(?:{_WORD})[ :.*]*")
_LABEL = f"(?i:(?:{_WORD})(?:[ :,.*(].*)?|.*[ (](?:sub)?totals?[:)]?|all|overall)"
_LABEL_COLUMNS = 2
_ROUNDING = 0.005  # published figures are rounded one by one, so their total is a little off


def without_total(body: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    if len(body) < 2:
        return body
    labels = _total_labels(body)
    last = body.index[-1]
    words = [cell for cell in rows_of(body.iloc[-1:])[0] if kind_of(cell) == "text"]
    label = next((word for word in words[:_LABEL_COLUMNS] if re.fullmatch(_LABEL, word)), None)
    if label and _sums_the_rest(body, label, subtotals=list(labels)):
        notes.add(f'Set aside row {last} ("{label}"), which is the total of the rows above it.')
        labels.pop(last, None)
        body = body.iloc[:-1]
    elif not words and _is_unlabelled_total(body):
        notes.add(
            f"Set aside row {last}, which has no label but is the total of the rows above it."
        )
        body = body.iloc[:-1]
    elif label:
        labels[last] = label
    labels = {row: text for row, text in labels.items() if text.lower() not in ("all", "overall")}
    if labels and len(labels) < len(body):
        notes.add(
            f"Kept {numbered(list(labels))} ({quoted(dict.fromkeys(labels.values()))}), "
            "which may hold totals: a sum over all rows would count those twice."
        )
    return body


def kept_totals(labels: pd.Series, table: pd.DataFrame) -> list[str]:
    """Those of a column's labels whose rows add up the other rows. "Total" is also a brand."""
    is_total = labels.astype("str").str.fullmatch(_LABEL, na=False).to_numpy(bool)
    if not is_total.any():
        return []
    numbers = table.select_dtypes("number").abs()
    totals, parts = numbers[is_total], numbers[~is_total]
    add_up = (totals.sum() >= 0.9 * parts.sum()) & (totals.mean() > 1.5 * parts.mean())
    return list(labels[is_total].unique()) if add_up.any() else []


def _total_labels(body: pd.DataFrame) -> dict[int, str]:
    labels: dict[int, str] = {}
    for _, column in body.iloc[:, :_LABEL_COLUMNS].items():
        if column.iloc[:PROBE_ROWS].str.fullmatch(_LABEL).any():
            labels |= column[column.str.fullmatch(_LABEL)].to_dict()
    return dict(sorted(labels.items()))


def _sums_the_rest(body: pd.DataFrame, label: str, subtotals: list[int]) -> bool:
    parts = ~body.index.isin(subtotals)
    last_row = rows_of(body.iloc[-1:])[0]
    verdicts = [
        _is_sum(body.iloc[:, at], parts) for at, cell in enumerate(last_row) if is_number(cell)
    ]
    # Beside its sums, a row of totals may hold rates. "Total Recall" has to prove more.
    if _ONLY_LABEL.fullmatch(label):
        return any(verdicts)
    return len(body) > 2 and any(verdicts) and 2 * sum(verdicts) >= len(verdicts)


def _is_unlabelled_total(body: pd.DataFrame) -> bool:
    """With no label to go by, it must be the only row without one, and every sum must be exact."""
    last_row = rows_of(body.iloc[-1:])[0]
    if len(body) < 4 or last_row[0] or not are_filled(body.iloc[:-1, 0]).all():
        return False
    parts = np.ones(len(body), dtype=bool)
    return all(_is_sum(body.iloc[:, at], parts, 1e-9) for at, cell in enumerate(last_row) if cell)


def _is_sum(column: pd.Series, parts: np.ndarray, tolerance: float = _ROUNDING) -> bool:
    for values in _readings(column):
        total, above = values.iloc[-1], values.iloc[:-1]
        sums = (above.sum(), above[parts[:-1]].sum())
        if total and any(math.isclose(total, each, rel_tol=tolerance) for each in sums):
            return True
    return False


def _readings(column: pd.Series) -> Iterator[pd.Series]:
    """The column's numbers under each decimal mark, as the file's own is not settled yet."""
    numbers = column[column.isin([cell for cell in column.unique() if is_number(cell)])]
    for decimal in ".,":
        with suppress(NotNumbers):
            yield read_numbers(numbers, decimal).values.reindex(column.index)
