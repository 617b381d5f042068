"""A thread that refills the pool, suspends and evicts idle sessions, and deletes expired ones."""

import contextlib
import logging
import math
import threading
import time

from slm_code_interpreter.errors import InterpreterError, NotFound, SessionBusy
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.sandbox.pool import Pool
from slm_code_interpreter.session.registry import Registry
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.folders import sweep_unused
from slm_code_interpreter.storage.history import History

log = logging.getLogger(__name__)

ROUND_SECONDS = 0.25
EXPIRY_SECONDS = 60


class Housekeeper:
    def __init__(
        self,
        registry: Registry,
        settings: Settings,
        history: History,
        model: SharedModel,
        pool: Pool,
    ) -> None:
        self._registry = registry
        self._settings, self._history, self._model, self._pool = settings, history, model, pool
        self._next_expiry = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        sweep_unused(self._settings.work_root, self._history.session_ids)
        while not self._stopped.is_set():
            try:
                self._make_room()
                # A sandbox that starts on this machine would slow the model down.
                if self._pool.is_elsewhere or not self._model.busy:
                    self._pool.refill()
                for lease in self._registry.leases().values():
                    lease.suspend_if_idle(self._settings.idle_timeout)
                self._expire()
            except (InterpreterError, OSError) as error:
                log.debug("Housekeeping failed: %s", error)
            self._stopped.wait(ROUND_SECONDS)

    def _make_room(self) -> None:
        """For each session that waits at the cap, a spare goes, or the least recently used."""
        while self._pool.shortfall > 0 and (self._pool.drop_spare() or self._evict()):
            pass

    def _evict(self) -> bool:
        by_age = sorted(self._registry.leases().values(), key=lambda lease: lease.last_used)
        return any(lease.suspend_if_idle(-math.inf) for lease in by_age)

    def _expire(self) -> None:
        days = self._settings.expire_after_days
        if not days or time.monotonic() < self._next_expiry:
            return
        self._next_expiry = time.monotonic() + min(EXPIRY_SECONDS, days * 86_400)
        for session_id in self._history.unused_for(days):
            lease = self._registry.leases().get(session_id)
            if not (lease and lease.busy):
                with contextlib.suppress(SessionBusy, NotFound):
                    self._registry.open(session_id).delete()
                    log.info("Deleted session %s, unused for %g days.", session_id, days)
