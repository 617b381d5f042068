"""The SQLite file and its migrations. Processes may share it, and each statement commits."""

import contextlib
import shutil
import sqlite3
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import filelock

from slm_code_interpreter.errors import InterpreterError

RESERVE_SIZE = 4_000_000

# The format's version is how many of these have run. Append to them; never edit one.
MIGRATIONS = [
    """
    CREATE TABLE sessions (id TEXT PRIMARY KEY, created_at TEXT NOT NULL, borrowed_dir TEXT);
    CREATE TABLE uploads (
        id INTEGER PRIMARY KEY,
        session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        name TEXT NOT NULL,
        upload TEXT NOT NULL,
        UNIQUE (session_id, name)
    );
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        kind TEXT NOT NULL,
        input TEXT NOT NULL,
        language TEXT NOT NULL,
        status TEXT NOT NULL,
        started_at TEXT NOT NULL,
        result TEXT
    );
    CREATE INDEX turns_by_session ON turns (session_id, id);
    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        turn_id INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
        event TEXT NOT NULL
    );
    CREATE INDEX events_by_turn ON events (turn_id);
    """,
    """
    ALTER TABLE sessions ADD owner TEXT;
    ALTER TABLE sessions ADD used_at TEXT;
    ALTER TABLE sessions ADD files_replaced_at TEXT;
    ALTER TABLE turns ADD finished_at TEXT;
    ALTER TABLE turns ADD error TEXT;
    UPDATE turns SET finished_at = started_at WHERE status = 'finished';
    UPDATE uploads SET upload = json_set(
        upload, '$.uploaded_at', (SELECT created_at FROM sessions WHERE id = session_id)
    );
    UPDATE sessions SET used_at = coalesce(
        (SELECT max(started_at) FROM turns WHERE session_id = sessions.id), created_at
    );
    CREATE INDEX sessions_by_owner ON sessions (owner, used_at);
    CREATE INDEX running_turns ON turns (session_id) WHERE status = 'running';
    CREATE TABLE keys (name TEXT PRIMARY KEY, created_at TEXT NOT NULL, hash TEXT UNIQUE);
    CREATE TABLE sign_ins (hash TEXT PRIMARY KEY, key_hash TEXT NOT NULL, ends_at TEXT NOT NULL);
    """,
    """
    UPDATE turns SET result = json_set(result, '$.state_lost', json('true'))
        WHERE kind = 'ask' AND instr(json_extract(result, '$.warnings'), 'Variables were lost;');
    CREATE TABLE chats (
        turn_id INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
        digest TEXT NOT NULL,
        continued INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX chats_by_digest ON chats (digest);
    """,
    """
    CREATE TABLE readings (
        id INTEGER PRIMARY KEY,
        upload_id INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
        upload TEXT NOT NULL
    );
    CREATE INDEX readings_by_upload ON readings (upload_id);
    """,
    "ALTER TABLE sessions ADD name TEXT",
]


class Database:
    def __init__(self, work_root: Path) -> None:
        self._path = path = work_root / "history.sqlite3"
        self._reserve = work_root / "history.reserve"
        self._lock = threading.Lock()
        self._closed = False
        try:
            work_root.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    path.touch(mode=0o600)
                if shutil.disk_usage(work_root).free < RESERVE_SIZE:
                    self._free_reserve()
                self._make_reserve()
                self._db = sqlite3.connect(path, 30, isolation_level=None, check_same_thread=False)
                self._db.row_factory = sqlite3.Row
                self._db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                self._migrate()
        except (OSError, sqlite3.Error) as error:
            raise InterpreterError(
                f"Cannot open the history at {path} ({error}): check the work_root setting."
            ) from None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._db.close()

    def _migrate(self) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise InterpreterError(
                f"{self._path} was written by a newer release: upgrade this one."
            )
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    def _free_reserve(self) -> bool:
        """False if it was gone already."""
        with contextlib.suppress(OSError):
            self._reserve.unlink()
            return True
        return False

    def _make_reserve(self) -> None:
        """Disk space to give up when code has filled the disk, so that the history still works."""
        with contextlib.suppress(OSError):
            if shutil.disk_usage(self._path.parent).free > 2 * RESERVE_SIZE:
                with self._reserve.open("xb") as file:
                    file.write(bytes(RESERVE_SIZE))

    def _run(self, query: str, *parameters: Any) -> list[sqlite3.Row]:
        return self._execute(query, parameters)[0]

    def _insert(self, query: str, *parameters: Any) -> int:
        """Gives the row's id. RETURNING would need SQLite 3.35."""
        return self._execute(query, parameters)[1]

    def _execute(self, query: str, parameters: tuple[Any, ...]) -> tuple[list[sqlite3.Row], int]:
        with self._lock:
            if self._closed:
                raise InterpreterError("This interpreter is closed: make a new one.")
            while True:
                try:
                    cursor = self._db.execute(query, parameters)
                    return cursor.fetchall(), cursor.lastrowid or 0
                except sqlite3.Error as error:
                    if not (is_disk_full(error) and self._free_reserve()):
                        message = f"Cannot use the history at {self._path}: {error}"
                        raise InterpreterError(message) from None


def is_disk_full(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


def now(days_later: float = 0) -> str:
    """As text that sorts by time."""
    return (datetime.now(UTC) + timedelta(days_later)).isoformat(timespec="microseconds")
