"""Undoes what an attempt did to the user's variables."""

import contextlib
import copy
import re
import types
from typing import Any

from slm_sandbox.fingerprint import copies_on_write, fingerprint_of, is_pandas


class Checkpoint:
    def __init__(self, namespace: dict[str, Any], variables: dict[str, Any], code: str) -> None:
        self.namespace = namespace
        self.saved = dict(namespace)
        words = set(re.findall(r"\w+", code))
        # The user's own functions and objects can reach any variable.
        reaches_all = any(
            getattr(variables[name], "__module__", None) == "__main__"
            for name in words & variables.keys()
        )
        tables = {name: value for name, value in variables.items() if is_pandas(value)}
        self._tables = {name: (table, fingerprint_of(table)) for name, table in tables.items()}
        copies = {id(table): table.copy(deep=not copies_on_write()) for table in tables.values()}
        for name, value in variables.items():
            if (reaches_all or name in words) and not isinstance(value, types.ModuleType):
                with contextlib.suppress(Exception):  # Such as an open file.
                    copy.deepcopy(value, copies)
        for name, value in variables.items():
            self.saved[name] = copies.get(id(value), value)

    def earlier(self, name: str) -> Any:
        """A table that has not changed is the same object, which need not be saved again."""
        table, fingerprint = self._tables.get(name, (None, None))
        return table if fingerprint and fingerprint.matches(table) else self.saved[name]

    def restore(self) -> None:
        for name in self.namespace.keys() - self.saved.keys():
            del self.namespace[name]
        self.namespace.update({name: self.earlier(name) for name in self.saved})
