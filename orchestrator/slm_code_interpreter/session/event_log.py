"""A turn's events, for any number of readers."""

import threading
from collections.abc import Iterator

from slm_code_interpreter.events import Event


class EventLog:
    def __init__(self) -> None:
        self.so_far: list[Event] = []
        self._closed = False
        self._changed = threading.Condition()

    def add(self, event: Event) -> None:
        with self._changed:
            self.so_far.append(event)
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def follow(self, keep_alive: float | None) -> Iterator[Event | None]:
        """From the first event until the log is closed, with None after each silence."""
        read = 0
        while not self._closed or read < len(self.so_far):
            with self._changed:
                if not self._closed and read == len(self.so_far):
                    self._changed.wait(keep_alive)
                new = self.so_far[read:]
            read += len(new)
            yield from new if new or self._closed else [None]
