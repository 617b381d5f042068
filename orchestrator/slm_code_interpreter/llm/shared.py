"""The one model that all sessions share. It is found on first use, and serves one at a time."""

import contextlib
import logging
import os
import subprocess
import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future
from pathlib import Path

from slm_code_interpreter.background import Cancelled, in_background, wait_for
from slm_code_interpreter.errors import MissingExtra, ModelBusy
from slm_code_interpreter.llm.catalogue import EMBEDDER, prepare
from slm_code_interpreter.llm.embedder import Embedder
from slm_code_interpreter.llm.model_queue import ModelQueue
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Chunk, Model, Request
from slm_code_interpreter.settings import Settings

log = logging.getLogger(__name__)


class SharedModel:
    def __init__(self, settings: Settings, given: Model | None) -> None:
        self._settings = settings
        self._given = given
        self.queue = ModelQueue()
        self._finding: Future[Model] | None = None
        self._local: OnnxModel | None = None
        self._embedder: Embedder | None = None
        self._loading = threading.Lock()
        self._lock = threading.Lock()
        self._reading_ahead = threading.Event()

    @property
    def busy(self) -> bool:
        return len(self.queue) > 0

    def generate(self, request: Request, cancel: threading.Event) -> Generator[Chunk, None, None]:
        """A turn uses the place that it has in the queue. Any other caller gets one for now."""
        with contextlib.ExitStack() as stack:
            if cancel not in self.queue:
                self.queue.join(cancel, None)
                stack.callback(self.queue.leave, cancel)
            model = self._take(cancel, lambda _: None)
            stack.callback(self.queue.pause)
            stack.enter_context(self._lock)
            for piece in model.generate(request):
                if cancel.is_set():
                    raise Cancelled
                yield Chunk(piece) if isinstance(piece, str) else piece

    def await_turn(self, cancel: threading.Event, on_wait: Callable[[int], None]) -> None:
        """Return once the model is loaded, and is kept for the place that `cancel` has."""
        self._take(cancel, on_wait)
        self.queue.pause()

    def embedder(self) -> Embedder | None:
        folder = self._settings.cache_dir / EMBEDDER
        if not self._embedder and folder.exists():
            self._embedder = Embedder(folder)
        return self._embedder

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
            for _ in self.generate(request, cancel):
                pass

    def close(self) -> None:
        self._reading_ahead.set()
        with self._lock:
            if self._local:
                self._local.close()

    def _take(self, cancel: threading.Event, on_wait: Callable[[int], None]) -> Model:
        if cancel is not self._reading_ahead:
            self._reading_ahead.set()  # A real question comes first.
        self.queue.take(cancel, on_wait)
        return wait_for(self.load(), cancel)

    def _find(self) -> Model:
        if self._given:
            return self._given
        if folder := prepare_with_extras(self._settings):
            self._local = OnnxModel(folder, self._settings.n_ctx, self._settings.n_threads)
            return self._local
        from slm_code_interpreter.llm.endpoint import EndpointModel  # Slow to import.

        return EndpointModel(self._settings)


def prepare_with_extras(settings: Settings) -> Path | None:
    """A server that a checkout's `run` script started has that script install what is missing."""
    try:
        return prepare(settings)
    except MissingExtra:
        if not (script := os.environ.get("SLM_RUN_SCRIPT")):
            raise
    log.warning("Installing the packages that convert the model. This happens once.")
    subprocess.run([script, "install", "convert"], stdin=subprocess.DEVNULL)
    return prepare(settings)
