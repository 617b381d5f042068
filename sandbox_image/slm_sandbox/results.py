"""Keeps every row of the latest large results, so that they can be paged through and saved."""

import contextlib
import pickle
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from slm_sandbox.frames import as_frame

MAX_BYTES = 500_000_000  # Of all that are kept. The oldest go first.


class ResultStore:
    def __init__(self, work_dir: Path) -> None:
        self.folder: str | None = None  # The host names it, unless nothing is to be kept.
        self._work_dir = work_dir
        self._writer = ThreadPoolExecutor(1)

    def keep(self, data: Any) -> dict[str, Any]:
        """It is written in the background, so that its first rows show at once."""
        frame, name = as_frame(data), None
        if self.folder and frame.memory_usage().sum() <= MAX_BYTES:
            name = f"{self.folder}/{uuid.uuid4().hex}"
            self._writer.submit(write, frame.copy(deep=False), self._work_dir / name)
        return {"rows": len(frame), "file": name}

    def load(self, name: str) -> Any:
        """None if it is gone."""
        self.wait()
        with contextlib.suppress(Exception), open(self._work_dir / name, "rb") as file:
            return pickle.load(file)

    def wait(self) -> None:
        self._writer.submit(bool).result()


def write(frame: Any, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    room = MAX_BYTES - frame.memory_usage().sum()
    for older in sorted(path.parent.iterdir(), key=lambda file: -file.stat().st_mtime_ns):
        if (room := room - older.stat().st_size) < 0:
            older.unlink()
    try:
        frame.to_pickle(path)
    except Exception:  # The disk is full, or a cell cannot be pickled.
        path.unlink(missing_ok=True)
