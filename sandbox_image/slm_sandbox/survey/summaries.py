"""What is known of the tables whatever the question. It is kept until a table changes."""

import contextlib
from typing import Any

import pandas as pd

from slm_sandbox.fingerprint import fingerprint_of
from slm_sandbox.frames import has_labels
from slm_sandbox.survey.columns import MAX_VALUES, describe_column, text_of
from slm_sandbox.survey.keys import find_keys
from slm_sandbox.tables import DiskTable
from slm_sandbox.tables.totals import kept_totals

MAX_ROWS = 200_000
LABEL_COLUMNS = 3
KEY_TYPES = ("INT", "DOUBLE", "TEXT")


class Summary:
    """One table's. It does not keep the table alive."""

    def __init__(self, frame: Any) -> None:
        self.labels: list[str] = list(sample(frame).columns)  # The index's levels count too.
        self.columns: dict[int, dict[str, Any]] = {}  # By their place among the labels.
        self.texts: dict[int, pd.Index] = {}  # The values of text columns, the commonest first.
        self._fingerprint = fingerprint_of(frame)

    def is_of(self, frame: Any) -> bool:
        return self._fingerprint is not None and self._fingerprint.matches(frame)

    def measure(self, frame: Any, places: list[int]) -> None:
        if not (new := [at for at in places if at not in self.columns]):
            return
        rows, on_disk = sample(frame), isinstance(frame, DiskTable)
        levels = len(self.labels) - frame.shape[1]
        for at in new:
            facts = self.columns[at] = {"name": self.labels[at]}
            with contextlib.suppress(Exception):  # One odd column must not hide the others.
                whole = rows.iloc[:, at] if on_disk or at < levels else frame.iloc[:, at - levels]
                found, values = describe_column(whole, rows.iloc[:, at])
                facts |= found
                facts |= beyond_sample(frame, facts) if on_disk else {}
                if facts["type"] == "TEXT":
                    self.texts[at] = values
                if facts["type"] == "TEXT" and at < LABEL_COLUMNS:
                    facts["totals"] = kept_totals(rows.iloc[:, at], rows)[:MAX_VALUES]

    def possible_keys(self, frame: Any) -> pd.DataFrame:
        rows = sample(frame)
        names = [c["name"] for c in self.columns.values() if c.get("type") in KEY_TYPES]
        return rows.loc[:, rows.columns.isin(names) & ~rows.columns.duplicated()]


class Summaries:
    def __init__(self) -> None:
        self.of: dict[str, Summary] = {}
        self._keys: dict[tuple[str, str], tuple[str, str]] = {}
        self._keys_rest_on: list[tuple[str, Summary, int]] = []

    def follow(self, frames: dict[str, Any]) -> None:
        kept = {name: old for name, old in self.of.items() if old.is_of(frames.get(name))}
        self.of = {name: kept.get(name) or Summary(frame) for name, frame in frames.items()}

    def keys(self, frames: dict[str, Any]) -> dict[tuple[str, str], tuple[str, str]]:
        """Among the columns that have been measured."""
        if len(frames) < 2:
            return {}
        state = [(name, summary, len(summary.columns)) for name, summary in self.of.items()]
        if state != self._keys_rest_on:
            self._keys = find_keys({n: self.of[n].possible_keys(f) for n, f in frames.items()})
            self._keys_rest_on = state
        return self._keys


def sample(frame: Any) -> pd.DataFrame:
    if isinstance(frame, DiskTable):
        return frame.sample_rows
    rows = frame.iloc[:: -(-len(frame) // MAX_ROWS) or 1]
    rows = rows.reset_index(allow_duplicates=True) if has_labels(rows) else rows
    return rows.set_axis([str(name) for name in rows.columns], axis="columns")


def beyond_sample(table: DiskTable, facts: dict[str, Any]) -> dict[str, Any]:
    """What is known of all the rows. The sample may have missed a column's ends."""
    ends = zip(("low", "high"), table.ranges.get(facts["name"], ()), strict=False)
    known = {end: text_of(value) for end, value in ends if pd.notna(value)}
    unseen = list(dict.fromkeys(text for end, text in known.items() if text != facts.get(end)))
    return known | {
        "missing": table.missing[facts["name"]],
        "values": facts["values"] + unseen,
        "distinct": facts["distinct"] + len(unseen),
    }
