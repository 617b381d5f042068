"""Leaves room for other keys, however much one key asks for."""

import math
import threading
from collections import defaultdict

from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.server.failures import HttpError

FREE_SANDBOXES = 1 / 6  # Idle sessions give theirs up, so only those at work count.


class Shares:
    """A key may have no more requests in progress than there are free places."""

    def __init__(self, capacity: int, interpreter: Interpreter) -> None:
        self._capacity, self._interpreter = capacity, interpreter
        sandboxes = interpreter.settings.max_sandboxes
        self._max_sessions = max(1, sandboxes - math.ceil(sandboxes * FREE_SANDBOXES))
        self._requests: dict[str, list[str | None]] = defaultdict(list)  # Each one's session.
        self._lock = threading.Lock()

    def enter(self, key: str, session_id: str | None, is_work: bool) -> None:
        with self._lock:
            own = self._requests[key]
            if len(own) >= max(1, self._capacity - sum(map(len, self._requests.values()))):
                raise over_share("requests in progress")
            if is_work:
                # A request may not have begun its turn yet, and a turn may outlast its request.
                busy = {*filter(None, own), *self._interpreter.busy_sessions(key)}
                if session_id not in busy and len(busy) >= self._max_sessions:
                    raise over_share("sessions at work")
            own.append(session_id if is_work else None)

    def leave(self, key: str, session_id: str | None, is_work: bool) -> None:
        with self._lock:
            self._requests[key].remove(session_id if is_work else None)


def over_share(what: str) -> HttpError:
    return HttpError(429, "busy", f"This key has too many {what}: try again shortly.")
