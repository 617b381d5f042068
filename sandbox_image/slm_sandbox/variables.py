"""Pickles the user's values, their own functions and classes included."""

import io
import json
import pickle
from pathlib import Path
from typing import Any

VERSION_1_HEADER = b"slm-variables 1\n"
SIZE_WIDTH = 20


def dump(value: object, file: Any, namespace: dict[str, Any]) -> None:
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
    """Stored pickles name this function and its module, so neither may be renamed."""
    import __main__

    return vars(__main__)


def load_version_1(namespace: dict[str, Any], path: Path) -> list[str]:
    """Gives the names that could not be restored.

    After its header, the file has for each object a JSON line of names, a size and a pickle.
    """
    lost: list[str] = []
    with open(path, "rb") as file:
        if file.readline() != VERSION_1_HEADER:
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
