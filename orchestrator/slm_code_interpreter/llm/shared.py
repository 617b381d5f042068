"""The one model that all sessions share. It is found on first use."""

import contextlib
import logging
import os
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from pathlib import Path

from slm_code_interpreter.background import Cancelled, cancellable, in_background, wait_for
from slm_code_interpreter.errors import MissingExtra, ModelBusy
from slm_code_interpreter.llm.catalogue import prepare
from slm_code_interpreter.llm.model_queue import ModelQueue, Place
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Capabilities, Chunk, Model, Request
from slm_code_interpreter.settings import Settings

log = logging.getLogger(__name__)


class SharedModel:
    def __init__(
        self,
        settings: Settings,
        given: Model | None,
        opening: Callable[[Capabilities], Request] | None = None,
        queue_limit: int | None = None,
    ) -> None:
        """A local model reads the `opening`, with which every prompt begins, as it loads."""
        self._opening = opening
        self._settings = settings
        self._given = given
        slots = settings.endpoint_concurrency if settings.endpoint and not given else 1
        self.queue = ModelQueue(queue_limit, slots)
        self._finding: Future[Model] | None = None
        self._local: OnnxModel | None = None
        self._loading = threading.Lock()
        self._lock = threading.Semaphore(slots)
        self._reading_ahead = threading.Event()

    @property
    def busy(self) -> bool:
        return len(self.queue) > 0

    def generate(self, request: Request, place: Place) -> Generator[Chunk, None, None]:
        """For a `place` that has joined the queue."""
        model = self._take(place, lambda _: None)
        pieces = cancellable(self._pieces(model, request), place.cancel)
        try:
            for piece in pieces:
                yield Chunk(piece) if isinstance(piece, str) else piece
        finally:
            pieces.close()
            self.queue.pause(place)

    def generate_once(
        self, request: Request, cancel: threading.Event, owner: str | None = None
    ) -> Generator[Chunk, None, None]:
        """Join the queue for this one reply."""
        with self.queue.join(Place(owner, cancel)) as place:
            yield from self.generate(request, place)

    def await_turn(self, place: Place, on_wait: Callable[[int], None]) -> None:
        """Return once the model is loaded, and is kept for this place."""
        self._take(place, on_wait)
        self.queue.pause(place)

    def name(self) -> str:
        """Waits for the model to be found."""
        model = self.load().result()
        return (
            model.folder.name if isinstance(model, OnnxModel) else self._settings.model or "default"
        )

    def capabilities(self, cancel: threading.Event) -> Capabilities:
        """Waits for the model to be found."""
        context = self._settings.n_ctx
        usual = Capabilities(context, max_reply=context // 4)
        return getattr(wait_for(self.load(), cancel), "capabilities", usual)

    def load(self) -> Future[Model]:
        """Start on loading the model, without waiting for it."""
        with self._loading:
            if not self._finding or (self._finding.done() and self._finding.exception()):
                self._finding = in_background(self._find)
            return self._finding

    def read_ahead(self, request: Request) -> None:
        """Fill the local model's cache while nobody waits for it."""
        if self._given or self._settings.endpoint or self.busy:
            return
        self._reading_ahead = cancel = threading.Event()
        with contextlib.suppress(Cancelled, ModelBusy):
            for _ in self.generate_once(request, cancel):
                pass

    def close(self) -> None:
        self._reading_ahead.set()
        if self._local:
            with self._lock:
                self._local.close()

    def _pieces(self, model: Model, request: Request) -> Generator[Chunk | str, None, None]:
        with self._lock:
            yield from model.generate(request)

    def _take(self, place: Place, on_wait: Callable[[int], None]) -> Model:
        if place.cancel is not self._reading_ahead:
            self._reading_ahead.set()  # A real question comes first.
        self.queue.take(place, on_wait)
        return wait_for(self.load(), place.cancel)

    def _find(self) -> Model:
        if self._given:
            return self._given
        if folder := prepare_with_extras(self._settings):
            self._local = OnnxModel(folder, self._settings.n_ctx, self._settings.n_threads)
            if self._opening:
                log.info("Loading the model.")
                deque(self._local.generate(self._opening(self._local.capabilities)), 0)
            return self._local
        from slm_code_interpreter.llm.endpoint import EndpointModel  # Slow to import.

        return EndpointModel(self._settings)


def prepare_with_extras(settings: Settings) -> Path | None:
    """Under a checkout's `run` script, a missing extra is installed by that script."""
    try:
        return prepare(settings)
    except MissingExtra:
        if not (script := os.environ.get("SLM_RUN_SCRIPT")):
            raise
    log.warning("Installing the packages that convert the model. This happens once.")
    subprocess.run([script, "install", "convert"], stdin=subprocess.DEVNULL)
    return prepare(settings)
