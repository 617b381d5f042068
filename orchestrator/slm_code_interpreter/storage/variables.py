"""A session's saved variables: a pickle for each, which the host never opens, and a manifest."""

import json
import shutil
from pathlib import Path
from typing import Annotated, BinaryIO

from pydantic import BaseModel, Field

from slm_code_interpreter.errors import InterpreterError

VERSION = 2
MANIFEST = "manifest.json"


class Entry(BaseModel):
    """One object. It has no key if it could not be pickled."""

    names: list[str]
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")] | None


class Unsaved(BaseModel):
    """Work that is newer than the pickles. With a `turn`, running its code again repeats it."""

    turn: int | None
    tables: list[str]


class UndoPoint(BaseModel):
    """The tables that a turn changed, as they were before it."""

    turn: int
    tables: list[Entry]


class Manifest(BaseModel):
    version: int = VERSION
    variables: list[Entry] | None = None  # None until the first save.
    unsaved: list[Unsaved] = []
    undo: list[UndoPoint] = []  # The latest last.
    edited: set[str] = set()  # Tables that no longer equal their upload.
    stale: set[str] = set()  # Tables that came back without some of their changes.

    @property
    def keys(self) -> set[str]:
        entries = [*(self.variables or []), *(e for point in self.undo for e in point.tables)]
        return {entry.key for entry in entries if entry.key}


class VariableStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self) -> Manifest:
        """A manifest that a power cut has damaged counts as work that cannot be repeated."""
        try:
            fields = json.loads((self._folder / MANIFEST).read_bytes())
        except FileNotFoundError:
            return Manifest()
        except ValueError:
            return Manifest(unsaved=[Unsaved(turn=None, tables=[])])
        if fields["version"] > VERSION:
            raise InterpreterError(f"{self._folder} is from a newer release: upgrade this one.")
        return Manifest.model_validate(fields)

    def write(self, manifest: Manifest) -> None:
        self._folder.mkdir(exist_ok=True)
        (draft := self._folder / "draft.json").write_text(manifest.model_dump_json(), "utf-8")
        draft.replace(self._folder / MANIFEST)

    def add(self, key: str, source: BinaryIO) -> None:
        """It counts as stored only once a manifest names it."""
        self._folder.mkdir(exist_ok=True)
        with self._path(key).open("wb") as target:
            shutil.copyfileobj(source, target, 1 << 20)

    def open(self, key: str) -> BinaryIO:
        return self._path(key).open("rb")

    def size(self, keys: set[str]) -> int:
        return sum(path.stat().st_size for path in map(self._path, keys) if path.exists())

    def keep_only(self, keys: set[str]) -> None:
        for path in self._folder.glob("*.pickle"):
            if path.stem not in keys:
                path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.pickle"
