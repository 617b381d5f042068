"""Keeps every row of the latest large results, so that they can be paged through and saved."""

import contextlib
import pickle
import uuid
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from slm_sandbox.frames import as_frame


class ResultStore:
    def __init__(self, work_dir: Path) -> None:
        self.folder, self.room = "", 0  # The host sets both. Past so many bytes, the oldest go.
        self._work_dir = work_dir
        self._writer = ThreadPoolExecutor(1)
        self._last: list[Future[None]] = []

    def keep(self, data: Any) -> dict[str, Any]:
        """It is written in the background, so that its first rows show at once."""
        frame, name = as_frame(data).copy(deep=False), f"{self.folder}/{uuid.uuid4().hex}"
        if (room := self.room - frame.memory_usage().sum()) < 0:
            return {"rows": len(frame)}
        with contextlib.suppress(RuntimeError):  # The code has used up the threads.
            self._last = [self._writer.submit(write, frame, self._work_dir / name, room)]
        return {"rows": len(frame), "file": name}

    def load(self, name: str) -> Any:
        """None if it is gone."""
        self.wait()
        with contextlib.suppress(Exception), open(self._work_dir / name, "rb") as file:
            return pickle.load(file)

    def wait(self) -> None:
        wait(self._last)


def write(frame: Any, path: Path, room: int) -> None:
    path.parent.mkdir(exist_ok=True)
    for older in sorted(path.parent.iterdir(), key=lambda file: -file.stat().st_mtime_ns):
        if (room := room - older.stat().st_size) < 0:
            older.unlink()
    draft = path.with_suffix(".slm-draft")  # Such a file is not sent to a remote host.
    try:
        frame.to_pickle(draft)
        draft.replace(path)
    except Exception:  # The disk is full, or a cell cannot be pickled.
        draft.unlink(missing_ok=True)
