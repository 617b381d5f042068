"""Sessions, uploads and turns in SQLite, written as they happen. Processes may share the file."""

import sqlite3
import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import filelock

from slm_code_interpreter.errors import InterpreterError, NotFound
from slm_code_interpreter.events import AnswerEvent, Event, ExecutionEvent
from slm_code_interpreter.results import Answer, Execution, Turn, Upload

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
    """
]


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._closed = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    path.touch(mode=0o600)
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

    def add_session(self, session_id: str, borrowed_dir: Path | None) -> None:
        borrowed = str(borrowed_dir) if borrowed_dir else None
        self._run("INSERT INTO sessions VALUES (?, ?, ?)", session_id, now(), borrowed)

    def session_ids(self) -> list[str]:
        return [row["id"] for row in self._run("SELECT id FROM sessions ORDER BY rowid DESC")]

    def borrowed_dir(self, session_id: str) -> Path | None:
        rows = self._run("SELECT borrowed_dir FROM sessions WHERE id = ?", session_id)
        if not rows:
            raise NotFound(f"There is no session {session_id!r}.")
        return Path(rows[0][0]) if rows[0][0] else None

    def delete_session(self, session_id: str) -> None:
        self._run("DELETE FROM sessions WHERE id = ?", session_id)

    def save_upload(self, session_id: str, upload: Upload) -> None:
        self._run(
            "INSERT INTO uploads (session_id, name, upload) VALUES (?, ?, ?)"
            " ON CONFLICT (session_id, name) DO UPDATE SET upload = excluded.upload",
            *(session_id, upload.name, upload.model_dump_json()),
        )

    def uploads(self, session_id: str) -> list[Upload]:
        rows = self._run("SELECT upload FROM uploads WHERE session_id = ? ORDER BY id", session_id)
        return [Upload.model_validate_json(row[0]) for row in rows]

    def begin_turn(self, session_id: str, kind: str, text: str, language: str) -> int:
        rows = self._run(
            "INSERT INTO turns (session_id, kind, input, language, status, started_at)"
            " VALUES (?, ?, ?, ?, 'running', ?) RETURNING id",
            *(session_id, kind, text, language, now()),
        )
        return int(rows[0][0])

    def record(self, turn_id: int, event: Event) -> None:
        """Tokens and pieces of output are left out: the code and the result hold them whole."""
        if isinstance(event, AnswerEvent | ExecutionEvent):
            result = event.answer if isinstance(event, AnswerEvent) else event.execution
            self._run(
                "UPDATE turns SET status = 'finished', result = ? WHERE id = ?",
                *(result.model_dump_json(), turn_id),
            )
        elif event.type not in ("token", "output"):
            self._run(
                "INSERT INTO events (turn_id, event) VALUES (?, ?)",
                turn_id,
                event.model_dump_json(),
            )

    def interrupt_turns(self, session_id: str) -> None:
        self._run(
            "UPDATE turns SET status = 'interrupted' WHERE session_id = ? AND status = 'running'",
            session_id,
        )

    def turns(self, session_id: str, last: int = -1) -> list[Turn]:
        rows = self._run(
            "SELECT * FROM turns WHERE session_id = ? ORDER BY id DESC LIMIT ?", session_id, last
        )
        return [to_turn(row) for row in reversed(rows)]

    def _migrate(self) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise InterpreterError(
                f"{self._path} was written by a newer release: upgrade this one."
            )
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    def _run(self, query: str, *parameters: Any) -> list[sqlite3.Row]:
        with self._lock:
            if self._closed:
                raise InterpreterError("This interpreter is closed: make a new one.")
            try:
                return self._db.execute(query, parameters).fetchall()
            except sqlite3.Error as error:
                raise InterpreterError(f"Cannot use the history at {self._path}: {error}") from None


def to_turn(row: sqlite3.Row) -> Turn:
    turn = Turn.model_validate(dict(row))
    if row["result"] and turn.kind == "ask":
        turn.answer = Answer.model_validate_json(row["result"])
    elif row["result"]:
        turn.execution = Execution.model_validate_json(row["result"])
    return turn


def now() -> str:
    return datetime.now(UTC).isoformat()
