"""Owns what sessions share: the settings, the model, the history and the pool of sandboxes."""

import atexit
import contextlib
import logging
import math
import os
import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self

from slm_code_interpreter.agent.loop import Agent
from slm_code_interpreter.errors import InterpreterError, InvalidInput, NotFound, SessionBusy
from slm_code_interpreter.llm.protocol import Model
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.sandbox.kernel import Kernel
from slm_code_interpreter.sandbox.pool import Pool
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.session import Session
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.folders import SessionFolder, sweep_unused
from slm_code_interpreter.storage.history import History

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 0.25
EXPIRY_SECONDS = 60


class Interpreter:
    """`model` is a catalogue name, a folder, a hub repository or a `Model`; it loads on first ask.

    Any other setting may be given by name. Those left out come from the environment, then
    `config.yaml`, then the defaults.
    """

    def __init__(
        self,
        work_root: str | os.PathLike[str] | None = None,
        model: str | os.PathLike[str] | Model | None = None,
        sandbox: str | None = None,
        **settings: Any,
    ) -> None:
        given = model if isinstance(model, Model) else None
        name = os.fspath(model) if isinstance(model, os.PathLike) else None if given else model
        self.settings = load_settings(work_root=work_root, model=name, sandbox=sandbox, **settings)
        self._history = History(self.settings.work_root)
        self._model = SharedModel(self.settings, given)
        self._agent = Agent(self._model, self.settings.n_ctx)
        self._pool = Pool(self.settings, self._suspend_one)
        self._sessions: dict[str, Session] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._housekeeper = threading.Thread(target=self._keep_house, daemon=True)
        self._housekeeper.start()
        atexit.register(self.close)

    def new_session(
        self, *, work_dir: str | os.PathLike[str] | None = None, owner: str | None = None
    ) -> Session:
        """`work_dir` borrows a folder of the caller's, which is never deleted.

        `owner` names the key that sees the session over HTTP.
        """
        self._check_open()
        borrowed = None if work_dir is None else self._borrowable(Path(work_dir))
        starting: Future[Kernel] | None
        if not borrowed and (spare := self._pool.take_spare()):
            folder, starting = spare
        else:
            try:
                folder = SessionFolder.create(self.settings.work_root, borrowed)
            except OSError as error:
                raise InvalidInput(f"Cannot make {error.filename}: {error.strerror}.") from None
            folder.lock()
            starting = self._pool.start_if_room(folder.work_dir)
        self._history.add_session(folder.id, borrowed, owner)
        workspace = Workspace(folder, self._pool, self.settings, starting)
        if not starting:
            folder.unlock()
        return self._register(workspace)

    def session(self, session_id: str) -> Session:
        """Reopen a session, also one that another process made."""
        self._check_open()
        borrowed = self._history.borrowed_dir(session_id)
        folder = SessionFolder(self.settings.work_root, session_id, borrowed)
        return self._register(Workspace(folder, self._pool, self.settings))

    def sessions(self) -> list[Session]:
        """Newest first."""
        self._check_open()
        return [self.session(session_id) for session_id in self._history.session_ids()]

    def close(self) -> None:
        """Save every session's variables, and stop the sandboxes and the model."""
        if self._closed.is_set():
            return
        self._closed.set()
        atexit.unregister(self.close)
        self._housekeeper.join()
        try:
            for session in self._open_sessions():
                session.cancel()  # All at once, or each would wait for the model in turn.
            for session in self._open_sessions():
                session.close()
        finally:
            self._pool.close()
            self._model.close()
            self._history.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_open(self) -> None:
        if self._closed.is_set():
            raise InterpreterError("This interpreter is closed: make a new one.")

    def _borrowable(self, path: Path) -> Path:
        path = path.expanduser().resolve()
        if self.settings.work_root.is_relative_to(path):
            raise InvalidInput(
                f"{path} holds the work_root, and so every session's history: "
                "borrow another folder, or move the work_root."
            )
        return path

    def _register(self, workspace: Workspace) -> Session:
        session = Session(workspace, self._history, self._model, self._agent, self.settings)
        with self._lock:
            return self._sessions.setdefault(session.id, session)

    def _open_sessions(self) -> list[Session]:
        with self._lock:
            self._sessions = {key: s for key, s in self._sessions.items() if not s._deleted}
            return list(self._sessions.values())

    def _suspend_one(self) -> bool:
        by_age = sorted(self._open_sessions(), key=lambda session: session._last_used)
        return any(session._tend(-math.inf) for session in by_age)

    def _expire(self, days: float) -> None:
        for session_id in self._history.unused_for(days):
            with contextlib.suppress(SessionBusy, NotFound):
                if not (session := self.session(session_id))._in_use:
                    session.delete()
                    log.info("Deleted session %s, unused for %g days.", session_id, days)

    def _keep_house(self) -> None:
        next_expiry = 0.0
        sweep_unused(self.settings.work_root, self._history.session_ids)
        while not self._closed.is_set():
            try:
                if not self._model.busy:  # They would fight over the cores.
                    self._pool.refill()
                for session in self._open_sessions():
                    session._tend(self.settings.idle_timeout)
                if (days := self.settings.expire_after_days) and time.monotonic() > next_expiry:
                    next_expiry = time.monotonic() + min(EXPIRY_SECONDS, days * 86_400)
                    self._expire(days)
            except (InterpreterError, OSError) as error:
                log.debug("Housekeeping failed: %s", error)
            self._closed.wait(HOUSEKEEPING_SECONDS)
