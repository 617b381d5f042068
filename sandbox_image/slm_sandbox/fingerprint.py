"""Tells whether a table has changed, without reading its cells."""

import sys
import weakref
from typing import Any

from slm_sandbox.values import package_of


class Fingerprint:
    """Holding a shallow copy makes pandas replace any array that is written to.

    So a table is unchanged while it has the same arrays. Lists inside its cells are not covered.
    """

    def __init__(self, table: Any) -> None:
        self._held = held = [table.copy(deep=False), *arrays_of(table)]
        self._labels = labels_of(table)
        self._table = weakref.ref(table, lambda _: held.clear())  # `del` must free the memory.

    def matches(self, table: Any) -> bool:
        if self._table() is not table or table is None or labels_of(table) != self._labels:
            return False
        copy, *arrays = self._held
        if list(map(id, arrays_of(table))) == list(map(id, arrays)):
            return True
        if is_equal := bool(copy.equals(table)):  # pandas may merge arrays as it reads them.
            self._held[:] = [table.copy(deep=False), *arrays_of(table)]
        return is_equal


def fingerprint_of(value: object) -> Fingerprint | None:
    return Fingerprint(value) if is_pandas(value) and copies_on_write() else None


def is_pandas(value: object) -> bool:
    return package_of(value) == "pandas" and type(value).__name__ in ("DataFrame", "Series")


def copies_on_write() -> bool:
    return int(sys.modules["pandas"].__version__.partition(".")[0]) >= 3


def arrays_of(table: Any) -> list[Any]:
    """The public accessors make new objects at each call."""
    return [*table.axes, *(block.values for block in table._mgr.blocks)]


def labels_of(table: Any) -> str:
    name = table.name if table.ndim == 1 else None
    return repr([name, table.attrs, *(axis.names for axis in table.axes)])
