"""The sessions that this process has opened: one object for each id."""

import threading
from concurrent.futures import Future
from pathlib import Path

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.sandbox.kernel import Kernel
from slm_code_interpreter.sandbox.pool import Pool
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.session.lease import Lease
from slm_code_interpreter.session.session import Session
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.history import History


class Registry:
    def __init__(
        self, settings: Settings, history: History, model: SharedModel, pool: Pool
    ) -> None:
        self._settings, self._history, self._model, self._pool = settings, history, model, pool
        self._open: dict[str, tuple[Session, Lease]] = {}
        self._lock = threading.Lock()

    def create(self, borrowed: Path | None, owner: str | None) -> Session:
        starting: Future[Kernel] | None
        if not borrowed and (spare := self._pool.take_spare()):
            folder, starting = spare
        else:
            try:
                folder = SessionFolder.create(self._settings.work_root, borrowed)
            except OSError as error:
                raise InvalidInput(f"Cannot make {error.filename}: {error.strerror}.") from None
            folder.lock()
            starting = self._pool.start_if_room(folder.work_dir)
        self._history.add_session(folder.id, borrowed, owner)
        if not starting:
            folder.unlock()
        return self._register(folder, starting)

    def open(self, session_id: str) -> Session:
        borrowed = self._history.borrowed_dir(session_id)
        return self._register(SessionFolder(self._settings.work_root, session_id, borrowed), None)

    def leases(self) -> dict[str, Lease]:
        """By session id."""
        with self._lock:
            self._open = {key: pair for key, pair in self._open.items() if not pair[1].deleted}
            return {key: lease for key, (_, lease) in self._open.items()}

    def close(self) -> None:
        with self._lock:
            sessions = [session for session, lease in self._open.values() if not lease.deleted]
        for session in sessions:
            session.cancel()  # All at once, or each would wait for the model in turn.
        for session in sessions:
            session.close()

    def _register(self, folder: SessionFolder, starting: Future[Kernel] | None) -> Session:
        workspace = Workspace(folder, self._pool, self._history, self._settings, starting)
        lease = Lease(workspace, self._history)
        session = Session(workspace, lease, self._history, self._model, self._settings)
        with self._lock:
            return self._open.setdefault(folder.id, (session, lease))[0]
