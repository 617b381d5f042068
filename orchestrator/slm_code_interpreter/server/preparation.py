"""Readies the sandbox image and the model when the server starts, and tells how far it is."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from pydantic import BaseModel

from slm_code_interpreter.background import in_background
from slm_code_interpreter.interpreter import Interpreter

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Progress(BaseModel):
    part: str
    message: str
    fraction: float | None = None
    failed: bool = False


class Preparation(logging.Handler):
    """One slow piece of work. Its progress is its logger's latest message."""

    def __init__(self, part: str, logger: str, job: Callable[[], object]) -> None:
        super().__init__()
        self._part, self._job = part, job
        self._logger = logging.getLogger(f"slm_code_interpreter.{logger}")
        self._begin()

    def emit(self, record: logging.LogRecord) -> None:
        fraction = getattr(record, "fraction", None)
        if record.levelno >= logging.INFO or fraction is not None:
            self._latest = Progress(part=self._part, message=record.getMessage(), fraction=fraction)

    def progress(self) -> Progress | None:
        """None once it is done. Work that has failed is tried again from time to time."""
        if not self._work.done():
            return self._latest
        if not (error := self._work.exception()):
            return None
        if time.monotonic() - self._begun_at > RETRY_SECONDS:
            self._begin()
        return Progress(part=self._part, message=str(error), failed=True)

    def _begin(self) -> None:
        self._begun_at = time.monotonic()
        self._latest = Progress(part=self._part, message="Starting")
        self._logger.setLevel(logging.DEBUG)
        self._logger.addHandler(self)
        self._work = in_background(self._job)
        self._work.add_done_callback(self._end)

    def _end(self, work: Future[Any]) -> None:
        self._logger.removeHandler(self)
        self._logger.setLevel(logging.NOTSET)
        if error := work.exception():
            log.error("The %s is not ready: %s", self._part, error)


def prepare(interpreter: Interpreter) -> list[Preparation]:
    return [
        Preparation("sandbox", "sandbox", interpreter.prepare_sandbox),
        Preparation("model", "llm", interpreter.prepare_model),
    ]
