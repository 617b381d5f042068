"""A turn in progress. It has a thread of its own, so no reader can hold it up or lose it."""

import queue
import threading
from collections.abc import Callable, Generator

from slm_code_interpreter.background import in_background
from slm_code_interpreter.events import Emit, Event


class RunningTurn:
    def __init__(self, work: Callable[[Emit], Event], cancel: threading.Event) -> None:
        self.cancel = cancel
        self._events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self.last_event = in_background(lambda: work(self._events.put))
        self.last_event.add_done_callback(lambda _: self._events.put(None))

    def follow(self, patience: float | None = None) -> Generator[Event | None, None, None]:
        """Every event, and None after each `patience` seconds without one. For one reader."""
        while True:
            try:
                event = self._events.get(timeout=patience)
            except queue.Empty:
                yield None
                continue
            yield event or self.last_event.result()
            if not event:
                return


def owned_stream(begin: Callable[[], RunningTurn]) -> Generator[Event, None, None]:
    """The turn begins when the stream is first read, and is cancelled if it is closed."""
    turn = begin()
    try:
        yield from filter(None, turn.follow())
    finally:
        turn.cancel.set()
        turn.last_event.exception()
