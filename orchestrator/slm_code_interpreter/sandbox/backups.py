"""Copies of the uploaded files, for undoing what code did to them."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from slm_code_interpreter.sandbox.launcher import Files
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.sources import chunks_of
from slm_code_interpreter.storage.workdir import Stamp

Backup = dict[str, tuple[Path, Stamp]]  # By name: a copy, and the file's stamp at that time.


class Backups:
    """A file that still equals its original needs no further copy."""

    def __init__(self, folder: SessionFolder) -> None:
        self._folder = folder
        self._pristine: dict[str, Stamp] = {}

    def mark_pristine(self, files: Files, name: str) -> None:
        if stamp := files.stamps().get(name):
            self._pristine[name] = stamp

    @contextlib.contextmanager
    def take(self, files: Files, names: list[str]) -> Iterator[Backup]:
        stamps, backup = files.stamps(), {}
        with tempfile.TemporaryDirectory(dir=self._folder.path) as scratch:
            for name in stamps.keys() & names:
                copy = self._folder.originals / name
                if not self.is_pristine(files, name, stamps[name]):
                    copy = Path(scratch, name)
                    with files.open(name) as source, copy.open("wb") as target:
                        shutil.copyfileobj(source, target)
                backup[name] = (copy, stamps[name])
            yield backup

    def is_pristine(self, files: Files, name: str, stamp: Stamp | None = None) -> bool:
        """Comparing once is cheaper than copying a large file before every question."""
        if not (stamp := stamp or files.stamps().get(name)):
            return False
        original = self._folder.originals / name
        if stamp != self._pristine.get(name) and stamp.size == original.stat().st_size:
            with files.open(name) as ours, original.open("rb") as theirs:
                if all(chunk == theirs.read(len(chunk)) for chunk in chunks_of(ours)):
                    self._pristine[name] = stamp
        return stamp == self._pristine.get(name)


def restore(files: Files, backup: Backup) -> None:
    stamps = files.stamps()
    for name, (copy, stamp) in backup.items():
        if stamps.get(name) != stamp:
            with contextlib.suppress(OSError), copy.open("rb") as file:
                files.write(name, file)
