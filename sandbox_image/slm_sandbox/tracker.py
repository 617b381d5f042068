"""Knows which variables have changed since they were saved, and saves only those."""

import hashlib
import pickle
import re
import sys
import types
import uuid
from pathlib import Path
from typing import Any

from slm_sandbox.fingerprint import fingerprint_of
from slm_sandbox.values import package_of
from slm_sandbox.variables import dump

Entry = dict[str, Any]  # An object's `names`, and the `key` of its pickle, or None.

CONSTANTS = (type(None), bool, int, float, complex, str, bytes, range, types.ModuleType)
REACH_ANY_VARIABLE = {"globals", "locals", "vars", "eval", "exec", "get_ipython", "__main__"}


class Saved:
    """A variable as it was when it was saved. It keeps no large object alive but a string."""

    def __init__(self, value: Any, key: str | None) -> None:
        self.key = key
        self.is_table = type(value).__name__ in ("DataFrame", "DiskTable")
        self._id = id(value)
        self._constant = value if is_constant(value) else None  # So that its id is not reused.
        self._fingerprint = fingerprint_of(value)
        self.is_opaque = is_opaque(value, self._fingerprint is not None)

    def matches(self, value: object) -> bool:
        return self._fingerprint.matches(value) if self._fingerprint else id(value) == self._id


class Tracker:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._saved: dict[str, Saved] = {}
        self._opaque_used = False

    def note_code(self, code: str) -> None:
        """Only pickling an opaque object shows whether it has changed."""
        opaque = {name for name, saved in self._saved.items() if saved.is_opaque}
        if opaque and (opaque | REACH_ANY_VARIABLE) & set(re.findall(r"\w+", code)):
            self._opaque_used = True

    def status(self, variables: dict[str, Any]) -> dict[str, Any]:
        """Whether a save is due, and the present shape of each saved table that has changed."""
        changed = [
            name for name, old in self._saved.items() if not old.matches(variables.get(name))
        ]
        return {
            "is_due": self._opaque_used or bool(changed) or variables.keys() != self._saved.keys(),
            "tables": {n: shape_of(variables.get(n)) for n in changed if self._saved[n].is_table},
        }

    def save(
        self, variables: dict[str, Any], folder: Path, stored: set[str], max_size: int | None
    ) -> list[Entry]:
        """Write to `folder` each pickle that is not `stored` yet."""
        folder.mkdir()
        names_by_object: dict[int, list[str]] = {}
        # Functions first: loading one also sets the globals that it uses, to copies.
        for name in sorted(variables, key=lambda name: not callable(variables[name])):
            names_by_object.setdefault(id(variables[name]), []).append(name)
        saved: dict[str, Saved] = {}
        for names in names_by_object.values():
            value = variables[names[0]]
            earlier = (old for old in map(self._saved.get, names) if old and not old.is_opaque)
            now = next((old for old in earlier if old.key in stored and old.matches(value)), None)
            now = now or Saved(value, self._write(value, folder, stored, max_size))
            saved |= dict.fromkeys(names, now)
        self._saved, self._opaque_used = saved, False
        return [{"names": names, "key": saved[names[0]].key} for names in names_by_object.values()]

    def load(self, entries: list[Entry], folder: Path) -> list[str]:
        """Gives the names that could not be restored."""
        lost = []
        for entry in entries:
            try:
                with open(folder / entry["key"], "rb") as file:
                    value = pickle.load(file)
            except Exception:
                lost += entry["names"]
            else:
                self._namespace.update(dict.fromkeys(entry["names"], value))
                self._saved |= dict.fromkeys(entry["names"], Saved(value, entry["key"]))
        return sorted(lost)

    def _write(
        self, value: Any, folder: Path, stored: set[str], max_size: int | None
    ) -> str | None:
        """A full disk raises. A value that cannot be pickled gives None."""
        try:
            if max_size and sys.getsizeof(value) > max_size:
                return None
            is_plain_table = fingerprint_of(value) and not is_opaque(value, True)
            key = uuid.uuid4().hex if is_plain_table else self._digest(value)
        except Exception:
            return None
        if key not in stored:
            with open(folder / key, "wb") as file:
                try:
                    dump(value, file, self._namespace)
                except OSError:
                    raise
                except Exception:
                    return None
        return key

    def _digest(self, value: object) -> str:
        digest = hashlib.sha256()
        dump(value, types.SimpleNamespace(write=digest.update), self._namespace)
        return digest.hexdigest()[:32]


def is_constant(value: object) -> bool:
    is_imported = isinstance(value, type | types.FunctionType | types.BuiltinFunctionType)
    return (
        isinstance(value, CONSTANTS)
        or (is_imported and value.__module__ != "__main__")
        or (package_of(value) == "numpy" and type(value).__name__.startswith(("int", "bool")))
    )


def is_opaque(value: Any, has_fingerprint: bool) -> bool:
    """Whether it can change in place with no sign. Cells of the type object may hold lists."""
    if has_fingerprint:
        return any(kind == "object" for kind in (value.dtypes if value.ndim > 1 else [value.dtype]))
    return not is_constant(value)


def shape_of(table: Any) -> dict[str, Any] | None:
    if type(table).__name__ != "DataFrame":
        return None
    return {"rows": len(table), "columns": [str(column) for column in table.columns]}
