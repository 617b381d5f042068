"""Sessions, uploads and turns, written as they happen."""

import json
import sqlite3
import sys
from datetime import datetime
from pathlib import Path

from slm_code_interpreter.errors import no_such_session
from slm_code_interpreter.events import AnswerEvent, Event, ExecutionEvent
from slm_code_interpreter.results import Answer, Execution, Retry, SessionSummary, Turn, Upload
from slm_code_interpreter.storage.database import Database, now

SUMMARIES = """
    SELECT id, created_at, used_at,
        (SELECT count(*) FROM turns WHERE session_id = s.id) AS turn_count,
        (SELECT json_group_array(name) FROM (
            SELECT name FROM uploads WHERE session_id = s.id ORDER BY id
        )) AS upload_names,
        substr(coalesce(
            s.name,
            (SELECT input FROM turns WHERE session_id = s.id AND kind = 'ask' ORDER BY id),
            (SELECT name FROM uploads WHERE session_id = s.id ORDER BY id),
            (SELECT input FROM turns WHERE session_id = s.id ORDER BY id),
            ''
        ), 1, 100) AS title
    FROM sessions AS s
"""


class History(Database):
    def add_session(self, session_id: str, borrowed_dir: Path | None, owner: str | None) -> None:
        self._run(
            "INSERT INTO sessions (id, created_at, used_at, borrowed_dir, owner)"
            " VALUES (?, ?, ?, ?, ?)",
            *(session_id, now(), now(), borrowed_dir and str(borrowed_dir), owner),
        )

    def session_ids(self) -> list[str]:
        return [row["id"] for row in self._run("SELECT id FROM sessions ORDER BY rowid DESC")]

    def unused_for(self, days: float) -> list[str]:
        return [
            row["id"] for row in self._run("SELECT id FROM sessions WHERE used_at < ?", now(-days))
        ]

    def summaries(self, owner: str | None) -> list[SessionSummary]:
        rows = self._run(f"{SUMMARIES} WHERE owner IS ? ORDER BY used_at DESC", owner)
        return [to_summary(row) for row in rows]

    def summary(self, session_id: str) -> SessionSummary:
        return to_summary(self._session(session_id, SUMMARIES))

    def rename(self, session_id: str, title: str | None) -> None:
        self._run("UPDATE sessions SET name = ? WHERE id = ?", title, session_id)

    def owner(self, session_id: str) -> str | None:
        name: str | None = self._session(session_id)["owner"]
        return name

    def borrowed_dir(self, session_id: str) -> Path | None:
        path = self._session(session_id)["borrowed_dir"]
        return Path(path) if path else None

    def files_replaced_at(self, session_id: str) -> datetime | None:
        """Turns before this time may have read files that are now different, or gone."""
        time = self._session(session_id)["files_replaced_at"]
        return datetime.fromisoformat(time) if time else None

    def note_files_replaced(self, session_id: str) -> None:
        self._run("UPDATE sessions SET files_replaced_at = ? WHERE id = ?", now(), session_id)
        self._make_reserve()  # Deleting a file may have ended a full disk.

    def delete_session(self, session_id: str) -> None:
        self._run("DELETE FROM sessions WHERE id = ?", session_id)
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")  # The log would keep copies of its text.
        self._make_reserve()

    def save_upload(self, session_id: str, upload: Upload) -> None:
        self._run(
            "INSERT INTO uploads (session_id, name, upload) VALUES (?, ?, ?)"
            " ON CONFLICT (session_id, name) DO UPDATE SET upload = excluded.upload",
            *(session_id, upload.name, upload.model_dump_json()),
        )
        self._note_use(session_id)

    def delete_upload(self, session_id: str, name: str) -> None:
        self._run("DELETE FROM uploads WHERE session_id = ? AND name = ?", session_id, name)

    def add_earlier_reading(self, session_id: str, upload: Upload) -> None:
        self._run(
            "INSERT INTO readings (upload_id, upload)"
            " SELECT id, ? FROM uploads WHERE session_id = ? AND name = ?",
            *(upload.model_dump_json(), session_id, upload.name),
        )

    def earlier_readings(self, session_id: str) -> list[Upload]:
        """How uploads were read before they were restored, or replaced."""
        rows = self._run(
            "SELECT readings.upload FROM readings JOIN uploads ON uploads.id = upload_id"
            " WHERE session_id = ? ORDER BY readings.id",
            session_id,
        )
        return [Upload.model_validate_json(row[0]) for row in rows]

    def charts(self, session_id: str) -> set[str]:
        """The name of each chart that an ended turn has made."""
        rows = self._run(
            "SELECT json_extract(event, '$.path') FROM events JOIN turns ON turns.id = turn_id"
            " WHERE session_id = ? AND status != 'running'"
            " AND json_extract(event, '$.type') = 'image'",
            session_id,
        )
        return {row[0] for row in rows}

    def uploads(self, session_id: str) -> list[Upload]:
        rows = self._run("SELECT upload FROM uploads WHERE session_id = ? ORDER BY id", session_id)
        return [Upload.model_validate_json(row[0]) for row in rows]

    def begin_turn(self, session_id: str, kind: str, text: str, language: str) -> int:
        self._note_use(session_id)
        return self._insert(
            "INSERT INTO turns (session_id, kind, input, language, status, started_at)"
            " VALUES (?, ?, ?, ?, 'running', ?)",
            *(session_id, kind, text, language, now()),
        )

    def record(self, turn_id: int, event: Event) -> None:
        """Tokens and pieces of output are left out: the code and the result hold them whole."""
        if isinstance(event, AnswerEvent | ExecutionEvent):
            result = event.answer if isinstance(event, AnswerEvent) else event.execution
            self._run(
                "UPDATE turns SET status = 'finished', finished_at = ?, result = ? WHERE id = ?",
                *(now(), result.model_dump_json(), turn_id),
            )
        elif event.type in ("code", "image", "retry"):
            self._run(
                "INSERT INTO events (turn_id, event) VALUES (?, ?)",
                turn_id,
                event.model_dump_json(),
            )

    def interrupt_turn(self, turn_id: int, error: str) -> None:
        self._run("UPDATE turns SET status = 'interrupted', error = ? WHERE id = ?", error, turn_id)

    def interrupt_turns(self, session_id: str) -> None:
        self._run(
            "UPDATE turns SET status = 'interrupted', error = ?"
            " WHERE session_id = ? AND status = 'running'",
            *("The process that ran this turn stopped before it ended.", session_id),
        )

    def turns(
        self, session_id: str, last: int | None = None, before: int | None = None
    ) -> list[Turn]:
        rows = self._run(
            "SELECT *, (SELECT json_group_array(json(event)) FROM events WHERE turn_id = turns.id)"
            " AS events FROM turns WHERE session_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
            *(session_id, sys.maxsize if before is None else before, -1 if last is None else last),
        )
        return [to_turn(row) for row in reversed(rows)]

    def _session(self, session_id: str, select: str = "SELECT * FROM sessions") -> sqlite3.Row:
        rows = self._run(f"{select} WHERE id = ?", session_id)
        if not rows:
            raise no_such_session(session_id)
        return rows[0]

    def _note_use(self, session_id: str) -> None:
        self._run("UPDATE sessions SET used_at = ? WHERE id = ?", now(), session_id)


def to_summary(row: sqlite3.Row) -> SessionSummary:
    return SessionSummary.model_validate({**row, "upload_names": json.loads(row["upload_names"])})


def to_turn(row: sqlite3.Row) -> Turn:
    turn = Turn.model_validate(dict(row))
    if row["result"] and turn.kind == "ask":
        turn.answer = Answer.model_validate_json(row["result"])
    elif row["result"]:
        turn.execution = Execution.model_validate_json(row["result"])
    code = ""
    for event in json.loads(row["events"]):
        if event["type"] == "retry":
            turn.retries.append(Retry(code=code, reason=event["reason"]))
            code = ""
        code = event.get("code", code)
    return turn
