"""Saves the user's variables to a file, and brings them back in another kernel.

The file is a line with its format version, then one pickle per variable, so that one bad variable
costs no other. Each has a JSON line before it, with its names and size.
"""

import io
import json
import pickle
from pathlib import Path
from typing import Any, BinaryIO

HEADER = b"slm-variables 1\n"
SIZE_WIDTH = 20


def save(variables: dict[str, Any], namespace: dict[str, Any], path: Path) -> None:
    names_by_object: dict[int, list[str]] = {}
    # Functions first: loading one also sets the globals that it uses, to copies.
    for name in sorted(variables, key=lambda name: not callable(variables[name])):
        names_by_object.setdefault(id(variables[name]), []).append(name)
    with open(path, "wb") as file:
        file.write(HEADER)
        for names in names_by_object.values():
            file.write(json.dumps(names).encode() + b"\n")
            write_sized(file, variables[names[0]], namespace)


def write_sized(file: BinaryIO, value: object, namespace: dict[str, Any]) -> None:
    """A size of 0 marks a value that could not be saved."""
    size_at = file.tell()
    start = file.seek(size_at + SIZE_WIDTH)
    try:
        dump(value, file, namespace)
        file.flush()
    except Exception:
        file.truncate(file.seek(start))
    end = file.tell()
    file.seek(size_at)
    file.write(b"%0*d" % (SIZE_WIDTH, end - start))
    file.seek(end)


def dump(value: object, file: BinaryIO, namespace: dict[str, Any]) -> None:
    try:
        import cloudpickle
    except ImportError:
        pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
        return

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, item: object) -> Any:
            if isinstance(item, io.TextIOWrapper):  # It would come back as a StringIO.
                raise pickle.PicklingError("an open file")
            if isinstance(item, LiveNamespace):
                return live_namespace, ()
            return super().reducer_override(item)

    pickler = Pickler(file, pickle.HIGHEST_PROTOCOL)
    pickler.globals_ref[id(namespace)] = LiveNamespace()
    pickler.dump(value)


class LiveNamespace(dict[str, Any]):
    """Stands for the globals of the user's functions, which must see the next kernel's."""


def live_namespace() -> dict[str, Any]:
    import __main__

    return vars(__main__)


def load(namespace: dict[str, Any], path: Path) -> list[str]:
    """Gives the names that could not be restored."""
    lost: list[str] = []
    with open(path, "rb") as file:
        if file.readline() != HEADER:
            raise ValueError("the saved variables are in an unknown format")
        while line := file.readline():
            names = json.loads(line)
            size = int(file.read(SIZE_WIDTH))
            end = file.tell() + size
            try:
                if not size:
                    raise pickle.UnpicklingError("never saved")
                namespace.update(dict.fromkeys(names, pickle.load(file)))
            except Exception:
                lost += names
            file.seek(end)
    return sorted(lost)
