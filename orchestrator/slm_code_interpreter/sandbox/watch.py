"""The limits that the operating system does not enforce, which the host polls."""

import contextlib
import math
import time
from collections.abc import Callable
from typing import Literal

import psutil

from slm_code_interpreter.settings import Settings, show_size

Breach = Literal["memory_limit", "max_work_dir_size"]


def limit_hints(settings: Settings) -> dict[str, str]:
    """The sentence to add to an error, by the setting behind it."""
    hints = {
        "memory_limit": f"The code may use {show_size(settings.memory_limit)} of memory",
        "max_file_size": f"A file may grow to {show_size(settings.max_file_size)}",
        "max_work_dir_size": f"The work dir may hold {show_size(settings.max_work_dir_size)}",
        "max_processes": f"The code may run {settings.max_processes} processes and threads",
        "extra_packages": "The sandbox has only the packages that were installed beforehand",
    }
    if not settings.network:
        hints["network"] = "The sandbox has no network"
    return {setting: f"{text}: see the {setting} setting." for setting, text in hints.items()}


class Watchdog:
    def __init__(self, settings: Settings, size: Callable[[], int], pid: int | None) -> None:
        self._settings = settings
        self._size = size
        self._pid = pid
        self._allowed_size = math.inf
        self._next_check = 0.0
        self.accept_size()

    def accept_size(self) -> None:
        """A work dir that is too full already may still be read and emptied, but not grow."""
        self._allowed_size = max(self._settings.max_work_dir_size, self._size())

    def breach(self) -> Breach | None:
        """Cheap to call often: it spends at most a tenth of the time looking."""
        if time.monotonic() < self._next_check:
            return None
        started = time.thread_time()
        try:
            if self._pid and self._over_memory(self._pid):
                return "memory_limit"
            size = self._size()
            if size > self._allowed_size:
                return "max_work_dir_size"
            self._allowed_size = max(self._settings.max_work_dir_size, size)
            return None
        finally:
            self._next_check = time.monotonic() + max(0.05, 10 * (time.thread_time() - started))

    def _over_memory(self, pid: int) -> bool:
        try:
            processes = psutil.Process(pid).children(recursive=True)
        except psutil.Error:
            return False
        limit = self._settings.memory_limit
        # Resident sizes are quick, but count a page again for each process that shares it.
        return memory(processes, exact=False) > limit and memory(processes, exact=True) > limit


def memory(processes: list[psutil.Process], exact: bool) -> int:
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            size = process.memory_info().rss
            if exact:
                with contextlib.suppress(psutil.AccessDenied, AttributeError):
                    size = process.memory_full_info().pss
            total += size
    return total
