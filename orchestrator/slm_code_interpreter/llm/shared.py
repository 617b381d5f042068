"""The one model that all sessions share. It is found on first use, and serves one at a time."""

import contextlib
import threading
from collections.abc import Generator
from concurrent.futures import Future

from slm_code_interpreter.background import Cancelled, acquire, in_background, wait_for
from slm_code_interpreter.llm.catalogue import EMBEDDER, prepare
from slm_code_interpreter.llm.embedder import Embedder
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Chunk, Model, Request
from slm_code_interpreter.settings import Settings


class SharedModel:
    def __init__(self, settings: Settings, given: Model | None) -> None:
        self._settings = settings
        self._given = given
        self._finding: Future[Model] | None = None
        self._local: OnnxModel | None = None
        self._embedder: Embedder | None = None
        self._loading = threading.Lock()
        self._lock = threading.Lock()
        self._reading_ahead = threading.Event()

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def generate(self, request: Request, cancel: threading.Event) -> Generator[Chunk, None, None]:
        if cancel is not self._reading_ahead:
            self._reading_ahead.set()  # A real question comes first.
        acquire(self._lock, cancel)
        try:
            for piece in wait_for(self.load(), cancel).generate(request):
                if cancel.is_set():
                    raise Cancelled
                yield Chunk(piece) if isinstance(piece, str) else piece
        finally:
            self._lock.release()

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
        with contextlib.suppress(Cancelled):
            for _ in self.generate(request, cancel):
                pass

    def close(self) -> None:
        self._reading_ahead.set()
        with self._lock:
            if self._local:
                self._local.close()

    def _find(self) -> Model:
        if self._given:
            return self._given
        if folder := prepare(self._settings):
            self._local = OnnxModel(folder, self._settings.n_ctx, self._settings.n_threads)
            return self._local
        from slm_code_interpreter.llm.endpoint import EndpointModel  # Slow to import.

        return EndpointModel(self._settings)
