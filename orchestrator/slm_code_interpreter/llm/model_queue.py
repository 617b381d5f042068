"""The line for the model. Keys and sessions take turns, so no backlog holds up the others."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from slm_code_interpreter.background import Cancelled
from slm_code_interpreter.errors import ModelBusy

# A question keeps the model while its code runs, for so long. Most runs take a moment, and
# another question in between would cost both of them their cached prompts.
KEEP_SECONDS = 2.0


@dataclass
class Place:
    owner: str | None
    round: int = 0  # Given when it first asks, which a session's next question does only later.
    waiting: bool = False


class ModelQueue:
    """A place is known by its turn's `cancel` event, which the turn passes wherever it waits."""

    def __init__(self) -> None:
        self.limit = math.inf
        self._changed = threading.Condition()
        self._places: dict[threading.Event, Place] = {}
        self._round = 0
        self._holder: Place | None = None
        self._held_until = 0.0

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, cancel: threading.Event) -> bool:
        return cancel in self._places

    def check_room(self, owner: str | None) -> None:
        """A named owner always gets one place, so that nobody can fill the line against them."""
        with self._changed:
            if len(self) >= self.limit and (owner is None or self._rounds_of(owner)):
                raise ModelBusy(
                    f"The model already has {len(self)} questions to answer: try again shortly."
                )

    def join(self, cancel: threading.Event, owner: str | None) -> None:
        with self._changed:
            self.check_room(owner)
            self._places[cancel] = Place(owner)

    def take(
        self, cancel: threading.Event, on_wait: Callable[[int], None] = lambda _: None
    ) -> None:
        """Wait for the model. `on_wait` hears how many are ahead, whenever that changes."""
        with self._changed:
            place, told = self._places[cancel], 0
            place.round = place.round or max([self._round, *self._rounds_of(place.owner)]) + 1
            place.waiting = True
            try:
                while ahead := self._ahead_of(place):
                    if cancel.is_set():
                        raise Cancelled
                    if ahead != told:
                        on_wait(told := ahead)
                    self._changed.wait(0.05)
            finally:
                place.waiting = False
            self._holder, self._held_until = place, math.inf
            self._round = max(self._round, place.round)

    def pause(self) -> None:
        """The holder has no use for the model now, but may soon."""
        with self._changed:
            self._held_until = time.monotonic() + KEEP_SECONDS

    def leave(self, cancel: threading.Event) -> None:
        with self._changed:
            if self._places.pop(cancel, None) is self._holder:
                self._holder = None
            self._changed.notify_all()

    def _rounds_of(self, owner: str | None) -> list[int]:
        return [place.round for place in self._places.values() if place.owner == owner]

    def _ahead_of(self, place: Place) -> int:
        held = self._holder is not None and time.monotonic() < self._held_until
        if held and self._holder is place:
            return 0
        line = sorted((p for p in self._places.values() if p.waiting), key=lambda p: p.round)
        return held + next(at for at, other in enumerate(line) if other is place)
