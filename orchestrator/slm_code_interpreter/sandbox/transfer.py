"""The host's side of moving files over a channel. The stored work dir stays the truth."""

import threading
import time

from slm_code_interpreter.sandbox.channel import Channel, RelayMessage
from slm_code_interpreter.sandbox.mirror import Full, Mirror
from slm_code_interpreter.sandbox.watch import limit_hints
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import WorkDir

STALL_SECONDS = 60
RETURN_SECONDS = 600
MAX_BACKLOG = 16


class Transfer:
    def __init__(self, channel: Channel, work_dir: WorkDir, settings: Settings) -> None:
        self.refusal = ""  # Why something that the last run made was not stored.
        self._channel, self._work_dir = channel, work_dir
        self._hint = limit_hints(settings)["max_work_dir_size"]
        self._mirror = Mirror(work_dir, room(work_dir, settings), is_store=True)

    def size(self) -> int:
        """Of the work dir, with what has not come back yet."""
        return self._work_dir.size() + self._channel.growth

    def send(self, cancel: threading.Event | None) -> bool:
        """Bring the sandbox up to date. False if that is cancelled."""
        self.refusal = ""
        for change in self._mirror.changes():
            self._channel.send({"op": "change", "change": vars(change)})
            deadline = time.monotonic() + STALL_SECONDS
            while self._channel.backlog > MAX_BACKLOG and not (cancel and cancel.is_set()):
                if self._channel.ended.wait(0.002) or time.monotonic() > deadline:
                    self._channel.ended.set()
                    return True  # The run reports the sandbox's death.
            if cancel and cancel.is_set():
                return False
        return True

    def receive(self) -> RelayMessage:
        """Store the changes that the relay has announced. Gives the message after them."""
        deadline = time.monotonic() + RETURN_SECONDS
        try:
            while time.monotonic() < deadline:
                if not (message := self._channel.receive(0.05)):
                    continue
                if not message.change:
                    return message
                try:
                    self._mirror.apply(message.change)
                except OSError as error:
                    cause = self._hint if isinstance(error, Full) else f"{error.strerror or error}."
                    self.refusal = f"{message.change.name!r} could not be stored. {cause}"
        except (ValueError, OverflowError):
            return RelayMessage(op="died", cause="It sent a file that makes no sense.")
        finally:
            self._mirror.drop_draft()
        return RelayMessage(op="died", cause=f"Its files took over {RETURN_SECONDS} s to return.")


def room(work_dir: WorkDir, settings: Settings) -> int:
    """The hard limit. The watched one is lower, since a file's replacement lies beside it."""
    return 2 * max(settings.max_work_dir_size, min(work_dir.size(), 2**60))
