"""Rows that lean on the row above: labels that are given once, and text that runs on."""

import re

import pandas as pd

from .cells import are_filled, sample_of, spread_of, usual_kind
from .notes import Notes, numbered

_MOST_LEVELS = 4
_REMARK_NAME = re.compile(r"(?i)\b(?:note|comment|remark|flag|status|error|reason)s?\b")
_CLEAR_SHARE = 0.5  # fewer gaps than this are as likely to be missing values


def with_lines_joined(body: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    """Join a row with neither date nor amount to the row above, as in a bank statement."""
    if body.empty or are_filled(body.iloc[:, 0]).all():
        return body
    kinds = {key: usual_kind(sample_of(column)) for key, column in body.items()}
    if not {"date", "number"} <= set(kinds.values()):
        return body
    texts = [key for key in body.columns[1:] if kinds[key] == "text"]
    filled = body != ""
    runs_on = ~filled.drop(columns=texts).any(axis="columns") & (filled.sum(axis="columns") <= 2)
    runs_on &= (body.index.diff() == 1) & (~runs_on).cummax()
    if not runs_on.any():
        return body
    rows = numbered(body.index[runs_on])
    starts = body.index.to_series().mask(runs_on).ffill().astype(int)
    if starts[runs_on].nunique() < 2:  # one such place may just be records that lack values
        notes.add(f"Kept {rows} as data, though the text there may continue the row above.")
        return body
    notes.add(f"Joined the text in {rows} to the row above, which it continues.")
    joined = body[~runs_on]
    for key in texts:
        rest = (" " + body.loc[runs_on & filled[key], key]).groupby(starts).sum()
        joined.loc[rest.index, key] = (joined.loc[rest.index, key] + rest).str.lstrip()
    return joined


def with_labels_filled(body: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    """Repeat the labels that a pivot table or a report gives only in the first row of a group."""
    levels = _label_levels(body)
    if not levels:
        return body
    *outer, inner = levels
    labels = body[levels].mask(body[levels] == "")
    headings = body[labels[outer[0]].notna()].drop(columns=outer)
    # Filled in, an outline whose headings hold totals would count each group twice.
    is_outline = (headings[inner] == "").all() and (headings != "").any(axis=None)
    if is_outline or not _are_groups(labels):
        if labels[outer[0]].isna().mean() >= _CLEAR_SHARE / 2:
            notes.about(outer[0], "kept the gaps, though each may stand for the value above it.")
        return body
    groups = pd.Series(0, body.index)
    for name in outer:
        groups += labels[name].notna().cumsum()
        filled = labels[name].groupby(groups).ffill().where(labels[inner].notna(), labels[name])
        body = body.assign(**{name: filled.fillna("")})
        notes.about(name, "filled each label down into the empty cells below it.")
    return body


def _label_levels(body: pd.DataFrame) -> list[str]:
    """The first columns, if they have gaps, and then the column that names each row."""
    levels: list[str] = []
    for name, column in body.iloc[:, : _MOST_LEVELS + 1].items():
        filled = are_filled(column)
        if levels and filled[~are_filled(body[levels[0]])].mean() > 0.75:
            is_measure = usual_kind(sample_of(column)) == "number" and name == body.columns[-1]
            return [] if is_measure else [*levels, name]
        if filled.all() or not filled.iloc[: len(levels) + 1].any():
            break
        if _REMARK_NAME.search(name.replace("_", " ")):
            break
        if any("." in cell and usual_kind([cell]) == "number" for cell in spread_of(column)):
            break  # measurements, not labels
        levels.append(name)
    return []


def _are_groups(labels: pd.DataFrame) -> bool:
    """Whether each outer label occurs once, and heads a run of rows."""
    outer, inner = labels.iloc[:, 0], labels.iloc[:, -1]
    if not outer.dropna().is_unique:
        return False
    rows = pd.DataFrame({"group": outer.ffill(), "inner": inner}).dropna()
    sizes = rows["group"].value_counts()
    gaps = len(rows) - len(sizes)
    if gaps < 2:
        return False
    if gaps >= _CLEAR_SHARE * len(rows) and (sizes > 1).mean() > _CLEAR_SHARE:
        return True
    # With small groups, only what a pivot table does tells them from missing values.
    is_sorted = outer.dropna().str.lower().is_monotonic_increasing
    inner_labels_recur = rows["inner"].nunique() <= 0.75 * len(rows)
    return bool(is_sorted and inner_labels_recur and not rows.duplicated().any())
