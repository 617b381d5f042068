"""Owns what sessions share: the settings, the model, the history and the pool of sandboxes."""

import atexit
import os
import threading
from collections.abc import Generator
from pathlib import Path
from typing import Any, Self

from slm_code_interpreter.agent.dialogue import opening_request
from slm_code_interpreter.errors import InterpreterError, InvalidInput
from slm_code_interpreter.llm.protocol import Chunk, Model, Request
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.memory import return_large_blocks
from slm_code_interpreter.results import Activity, SessionSummary
from slm_code_interpreter.sandbox.pool import Pool
from slm_code_interpreter.session import Session
from slm_code_interpreter.session.housekeeper import Housekeeper
from slm_code_interpreter.session.registry import Registry
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.history import History


class Interpreter:
    """Makes and reopens sessions, which share one model and one pool of sandboxes.

    Settings that are left out come from the environment, then `config.yaml`, then the defaults.

    Args:
        work_root: The folder for the history and the sessions' files.
        model: A catalogue name, a folder, a hub repository or a `Model`. It loads on first use.
        sandbox: "auto", "docker", "local", "kubernetes" or "unsafe".
        queue_limit: Raise `ModelBusy` once so many questions wait for the model, or use it.
        settings: Any other setting, by name.
    """

    def __init__(
        self,
        work_root: str | os.PathLike[str] | None = None,
        model: str | os.PathLike[str] | Model | None = None,
        sandbox: str | None = None,
        *,
        queue_limit: int | None = None,
        **settings: Any,
    ) -> None:
        given = model if isinstance(model, Model) else None
        name = os.fspath(model) if isinstance(model, os.PathLike) else None if given else model
        self.settings = load_settings(work_root=work_root, model=name, sandbox=sandbox, **settings)
        return_large_blocks()
        self._history = History(self.settings.work_root)
        self._model = SharedModel(self.settings, given, opening_request, queue_limit)
        self._pool = Pool(self.settings)
        shared = (self.settings, self._history, self._model, self._pool)
        self._registry = Registry(*shared)
        self._housekeeper = Housekeeper(self._registry, *shared)
        self._closed = threading.Event()
        atexit.register(self.close)

    def new_session(
        self, *, work_dir: str | os.PathLike[str] | None = None, owner: str | None = None
    ) -> Session:
        """Start a session.

        Args:
            work_dir: A folder of yours to borrow. It is never deleted.
            owner: The name of the key that sees the session over HTTP.
        """
        self._check_open()
        borrowed = None if work_dir is None else self._borrowable(Path(work_dir))
        return self._registry.create(borrowed, owner)

    def session(self, session_id: str) -> Session:
        """Reopen a session, also one that another process made.

        Args:
            session_id: Its `id`.
        """
        self._check_open()
        return self._registry.open(session_id)

    def sessions(self) -> list[Session]:
        """Every session, newest first."""
        self._check_open()
        return [self.session(session_id) for session_id in self._history.session_ids()]

    def summaries(self, owner: str | None = None) -> list[SessionSummary]:
        """One owner's sessions, the last used first.

        Args:
            owner: A key's name, or None for the sessions that have no owner.
        """
        return self._history.summaries(owner)

    def prepare_sandbox(self) -> str:
        """Choose the launcher and build its image now. Returns its description."""
        self._pool.launcher.prepare()
        return self._pool.launcher.description

    def prepare_model(self) -> str:
        """Fetch and load the model now. Returns its name."""
        return self._model.name()

    def generate(
        self, request: Request, *, owner: str | None = None
    ) -> Generator[Chunk, None, None]:
        """Stream the model's own reply, with no session. It queues as a question does.

        Args:
            request: The messages, exactly as the model gets them.
            owner: Whose turn in the queue it takes.
        """
        self._check_open()
        return self._model.generate_once(request, threading.Event(), owner)

    def check_queue(self, owner: str | None = None) -> None:
        """Raise `ModelBusy` if a question would be refused now, before a session is made for it.

        Args:
            owner: Who would ask. A named owner with no question in the queue always has room.
        """
        self._model.queue.check_room(owner)

    def activity(self) -> Activity:
        """How much is going on now."""
        busy = sum(lease.busy for lease in self._registry.leases().values())
        return Activity(
            questions=len(self._model.queue), sandboxes=self._pool.size, busy_sessions=busy
        )

    def busy_sessions(self, owner: str | None = None) -> list[str]:
        """The ids of one owner's sessions that have a call in progress in this process.

        Args:
            owner: A key's name, or None for the sessions that have no owner.
        """
        leases = self._registry.leases()
        return [key for key, lease in leases.items() if lease.busy and lease.owner == owner]

    def cancel(self) -> None:
        """Stop every session's running and waiting turns."""
        for lease in self._registry.leases().values():
            lease.cancel_all()

    def close(self) -> None:
        """Save every session's variables, and stop the sandboxes and the model."""
        if self._closed.is_set():
            return
        self._closed.set()
        atexit.unregister(self.close)
        self._housekeeper.stop()
        try:
            self._registry.close()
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
