"""Undoes what an attempt did to the user's variables."""

import contextlib
import copy
import re
import sys
import types
from typing import Any

from slm_sandbox.values import package_of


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
        copies: dict[int, Any] = {
            id(value): value.copy(deep=not copies_on_write())
            for value in variables.values()
            if package_of(value) == "pandas" and type(value).__name__ in ("DataFrame", "Series")
        }
        for name, value in variables.items():
            if (reaches_all or name in words) and not isinstance(value, types.ModuleType):
                with contextlib.suppress(Exception):  # Such as an open file.
                    copy.deepcopy(value, copies)
        for name, value in variables.items():
            self.saved[name] = copies.get(id(value), value)

    def restore(self) -> None:
        for name in self.namespace.keys() - self.saved.keys():
            del self.namespace[name]
        self.namespace.update(self.saved)


def copies_on_write() -> bool:
    """From pandas 3, a shallow copy is both safe and free."""
    return int(sys.modules["pandas"].__version__.partition(".")[0]) >= 3
