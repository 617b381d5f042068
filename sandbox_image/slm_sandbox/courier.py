"""The relay's side of moving files, for a host that does not share the work dir's disk."""

import contextlib
import math
import os
import re
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from slm_code_interpreter.sandbox.mirror import Change, Mirror
from slm_code_interpreter.storage.workdir import WorkDir

HEARTBEAT_SECONDS = 3
WATCH_SECONDS = 0.1


class Courier:
    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send
        self._work_dir = WorkDir(Path.cwd())
        self._mirror = Mirror(self._work_dir)
        self._busy = threading.Lock()
        self._mapped: set[str] = set()
        self._growth = 0  # As the host last heard it.
        threading.Thread(target=self._beat, daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    def apply(self, change: dict[str, Any]) -> None:
        """A failure ends the sandbox, which would otherwise report the file as removed."""
        with self._busy:
            self._mirror.apply(Change(**change))

    def send_changes(self) -> None:
        with self._busy:
            self._send({"op": "changes"})
            self._growth = 0
            earlier, self._mapped = self._mapped, mapped_files(self._work_dir.path)
            for change in self._mirror.changes(suspects=earlier | self._mapped):
                self._send({"op": "change", "change": vars(change)})

    def _beat(self) -> None:
        """Proxies drop a quiet stream, and the host takes one for a lost node."""
        while True:
            self._send({"op": "alive"})
            time.sleep(HEARTBEAT_SECONDS)

    def _watch(self) -> None:
        """Tells the host how much the work dir has grown, in at most a tenth of the time."""
        while True:
            started = time.thread_time()
            with self._busy:
                growth = max(0, self._work_dir.size() - self._mirror.size)
                if not math.isclose(growth, self._growth, abs_tol=10_000):
                    self._send({"op": "grown", "growth": growth})
                    self._growth = growth
            time.sleep(max(WATCH_SECONDS, 10 * (time.thread_time() - started)))


def mapped_files(folder: Path) -> set[str]:
    """Those that a process can write through memory, which does not always change their times."""
    found, prefix = set(), os.fsencode(folder) + b"/"
    for process in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            if int(process) != os.getpid() and prefix in (maps := read_maps(process)):
                found.update(re.findall(rb" rw.s [^/\n]*" + re.escape(prefix) + rb"(.*)", maps))
    return set(map(os.fsdecode, found))


def read_maps(process: str) -> bytes:
    return Path("/proc", process, "maps").read_bytes()
