"""Moves variables between a kernel and the store. Their pickles pass through the work dir."""

import contextlib
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any

from pydantic import TypeAdapter

from slm_code_interpreter.background import in_background, wait_until_done
from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.sandbox.kernel import Kernel, ServiceFailed
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.variables import (
    Entry,
    Manifest,
    UndoPoint,
    Unsaved,
    VariableStore,
)
from slm_code_interpreter.storage.workdir import private_name

SECONDS = 120
MAX_REPLAYS = 20
MAX_UNDO_POINTS = 20
MAX_UNDO_SIZE = 2_000_000_000
SAFE_SIZE = 20_000_000  # The most for one variable, once a save has run out of memory.
ENTRIES = TypeAdapter(list[Entry])
NAMES = TypeAdapter(list[str])


class Saver:
    """`wait` before any other use: a save may be running in the background."""

    def __init__(self, folder: SessionFolder) -> None:
        self.store = VariableStore(folder.state)
        self.manifest = Manifest()
        self.has_write_failed = False  # Then `manifest` is newer than the stored one.
        self._folder = folder
        self._running: Future[bool] | None = None
        self._max_size: int | None = None

    def wait(self, cancel: threading.Event | None = None) -> None:
        wait_until_done(self._running, cancel or threading.Event())

    def note_unsaved(self, turn: int | None, tables: list[str]) -> bool:
        """Write ahead that the pickles are out of date. False if even that fails."""
        unsaved = self.manifest.unsaved
        if len(unsaved) >= MAX_REPLAYS:  # Saves keep failing.
            turn, tables = None, sorted({*tables, *unsaved.pop().tables})
        unsaved.append(Unsaved(turn=turn, tables=tables))
        try:
            self.store.write(self.manifest)
        except OSError:
            self.has_write_failed = True
        return not self.has_write_failed

    def add_undo_point(self, turn: int, tables: list[str]) -> None:
        """Call it before the turn's changes are noted or saved."""
        manifest = self.manifest
        entries = [
            Entry(names=names, key=entry.key)
            for entry in manifest.variables or []
            if (names := [name for name in entry.names if name in tables])
        ]
        if manifest.unsaved or not all(entry.key for entry in entries):
            manifest.undo = []  # An older point would also take back the turns after it.
        elif entries:
            manifest.undo = [*manifest.undo, UndoPoint(turn=turn, tables=entries)]
        del manifest.undo[:-MAX_UNDO_POINTS]
        while len(manifest.undo) > 1 and self.store.size(manifest.keys) > MAX_UNDO_SIZE:
            del manifest.undo[0]

    def forget_tables(self, names: list[str]) -> None:
        """They have been loaded again, or deleted, so their past no longer counts."""
        manifest = self.manifest
        manifest.edited -= set(names)
        manifest.stale -= set(names)
        for point in manifest.undo:
            point.tables = [entry for entry in point.tables if set(names).isdisjoint(entry.names)]
        manifest.undo = [point for point in manifest.undo if point.tables]

    def add_name(self, table: str, name: str) -> None:
        """A table's past also belongs to its new second name."""
        for names in (self.manifest.edited, self.manifest.stale):
            names.update({name} if table in names else ())
        for entry in (entry for point in self.manifest.undo for entry in point.tables):
            entry.names += [name] * (table in entry.names)

    def save_in_background(self, kernel: Kernel) -> None:
        self._running = in_background(lambda: self.save(kernel))

    def save(self, kernel: Kernel) -> bool:
        """False if it failed, which leaves the store as it was."""
        folder, stored = private_name(), self.manifest.keys
        arguments: dict[str, Any] = {"stored": sorted(stored), "max_size": self._max_size}
        try:
            found = kernel.call("save_variables", timeout=SECONDS, folder=folder, **arguments)
            update = {"variables": ENTRIES.validate_python(found), "unsaved": []}
            manifest = self.manifest.model_copy(update=update)
            for key in manifest.keys - stored:
                with kernel.files.open(f"{folder}/{key}") as source:
                    self.store.add(key, source)
                kernel.files.remove(f"{folder}/{key}")
            self.store.write(manifest)
        except (InterpreterError, OSError, ValueError) as error:
            if isinstance(error, ServiceFailed) and error.outcome.status == "out_of_memory":
                self._max_size = SAFE_SIZE
            self.store.keep_only(self.store.read().keys | stored)
            return False
        finally:
            kernel.files.remove_folder(folder)
        self.manifest, self.has_write_failed = manifest, False
        self.store.keep_only(manifest.keys)
        self._folder.remove_version_1()
        return True

    def load(self, kernel: Kernel) -> list[str] | None:
        """Gives the names that did not come back, or None if there was nothing to load."""
        if self.manifest.variables is not None:
            return self.send(kernel, "load_variables", self.manifest.variables)
        if not self._folder.variables_1.exists():
            return None
        with scratch_folder(kernel) as folder:
            with self._folder.variables_1.open("rb") as file:
                kernel.files.write(path := f"{folder}/variables", file)
            return NAMES.validate_python(kernel.call("load_version_1", timeout=SECONDS, path=path))

    def send(self, kernel: Kernel, service: str, entries: list[Entry]) -> list[str]:
        """Call a service that reads these entries' pickles."""
        with scratch_folder(kernel) as folder:
            for key in {entry.key for entry in entries if entry.key}:
                with contextlib.suppress(FileNotFoundError), self.store.open(key) as file:
                    kernel.files.write(f"{folder}/{key}", file)
            listed = ENTRIES.dump_python(entries)
            found = kernel.call(service, timeout=SECONDS, folder=folder, entries=listed)
        return NAMES.validate_python(found)


@contextlib.contextmanager
def scratch_folder(kernel: Kernel) -> Iterator[str]:
    folder = private_name()
    try:
        yield folder
    finally:
        kernel.files.remove_folder(folder)
