"""Says how a step changed a table."""

from typing import Any

import pandas as pd

MAX_NAMES = 6


def describe_change(name: str, before: pd.DataFrame, after: Any) -> str | None:
    if after is before:
        return None
    if not isinstance(before, pd.DataFrame):  # A table on disk, which can only be replaced.
        return f"{name}: replaced."
    if not isinstance(after, pd.DataFrame):
        return f"{name} is no longer a table."
    if before.equals(after):
        return None
    parts = []
    if len(before) != len(after):
        parts.append(f"{len(before):,} rows to {len(after):,}")
    if renamed := renamings(before, after):
        parts.append(f"renamed {listed([f'{old} to {new}' for old, new in renamed.items()])}")
        before = before.rename(columns=renamed)
    for verb, first, second in (("added", after, before), ("removed", before, after)):
        if names := [str(column) for column in first.columns if column not in second.columns]:
            parts.append(f"{verb} {listed(names)}")
    if len(before) == len(after) and before.columns.is_unique and after.columns.is_unique:
        if not before.index.equals(after.index):
            parts.append("rows reordered")
        else:
            shared = before.columns.intersection(after.columns)
            edits = (edit(str(column), before[column], after[column]) for column in shared)
            if edited := list(filter(None, edits)):
                parts.append(f"changed {listed(edited)}")
    return f"{name}: {'; '.join(parts) or 'columns reordered'}."


def renamings(before: pd.DataFrame, after: pd.DataFrame) -> dict[Any, Any]:
    """The columns that have kept their place and their values, under a new name."""
    return {
        old: new
        for (old, was), (new, now) in zip(before.items(), after.items(), strict=False)
        if old not in after.columns and new not in before.columns and was.equals(now)
    }


def edit(name: str, before: pd.Series, after: pd.Series) -> str | None:
    if before.equals(after):
        return None
    if before.dtype.kind != after.dtype.kind:
        lost = int((before.notna() & after.isna()).sum())
        return f"the type of {name}" + f" ({lost:,} now missing)" * bool(lost)
    old, new = (c.astype("str") if c.dtype.kind == "O" else c for c in (before, after))
    count = int((~(old == new).fillna(False) & ~(old.isna() & new.isna())).sum())
    return f"{count:,} value{'s' * (count != 1)} of {name}" if count else None


def listed(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMES} more" * (len(names) > MAX_NAMES)
    return ", ".join(names[:MAX_NAMES]) + more
