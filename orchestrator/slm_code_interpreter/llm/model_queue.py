"""The queue for the model. Keys and sessions take turns, so no backlog holds up the others."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from slm_code_interpreter.background import Cancelled
from slm_code_interpreter.errors import ModelBusy

# A question keeps the model while its code runs, for so long. Most runs take a moment, and
# another question in between would cost both of them their cached prompts.
KEEP_SECONDS = 2.0


@dataclass(eq=False)
class Place:
    """One question's place in the queue."""

    owner: str | None
    cancel: threading.Event = field(default_factory=threading.Event)  # Ends any of its waits.
    round: int = 0  # Lower rounds go first. It is set when the question first needs the model.
    waiting: bool = False


class ModelQueue:
    def __init__(self, limit: int | None = None, slots: int = 1) -> None:
        """The model works on `slots` questions at once."""
        self._slots = slots
        self.limit = math.inf if limit is None else limit
        self._changed = threading.Condition()
        self._places: list[Place] = []
        self._round = 0
        self._held_until: dict[Place, float] = {}

    def __len__(self) -> int:
        return len(self._places)

    def check_room(self, owner: str | None) -> None:
        """A named owner always gets one place, so that nobody can lock them out."""
        with self._changed:
            if len(self) >= self.limit and (owner is None or self._rounds_of(owner)):
                raise ModelBusy(
                    f"The model already has {len(self)} questions to answer: try again shortly."
                )

    @contextlib.contextmanager
    def join(self, place: Place) -> Iterator[Place]:
        with self._changed:
            self.check_room(place.owner)
            self._places.append(place)
        try:
            yield place
        finally:
            with self._changed:
                self._places.remove(place)
                self._held_until.pop(place, None)
                self._changed.notify_all()

    def take(self, place: Place, on_wait: Callable[[int], None] = lambda _: None) -> None:
        """Wait for the model. `on_wait` gets the number ahead, whenever that changes."""
        with self._changed:
            told = 0
            place.round = place.round or max([self._round, *self._rounds_of(place.owner)]) + 1
            place.waiting = True
            try:
                while ahead := self._ahead_of(place):
                    if place.cancel.is_set():
                        raise Cancelled
                    if ahead != told:
                        on_wait(told := ahead)
                    self._changed.wait(0.05)
            finally:
                place.waiting = False
            self._held_until[place] = math.inf
            self._round = max(self._round, place.round)

    def pause(self, place: Place) -> None:
        """Let others have the model, unless this place asks again within `KEEP_SECONDS`."""
        with self._changed:
            if place in self._held_until:
                self._held_until[place] = time.monotonic() + KEEP_SECONDS

    def _rounds_of(self, owner: str | None) -> list[int]:
        return [place.round for place in self._places if place.owner == owner]

    def _ahead_of(self, place: Place) -> int:
        holders = [other for other, end in self._held_until.items() if time.monotonic() < end]
        if place in holders:
            return 0
        waiting = [other for other in self._places if other.waiting and other not in holders]
        position = sorted(waiting, key=lambda other: other.round).index(place)
        return max(0, len(holders) + position - self._slots + 1)
