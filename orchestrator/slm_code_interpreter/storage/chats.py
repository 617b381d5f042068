"""Leads from a chat's messages, known by their digest, back to the turn that ended them."""

from typing import NamedTuple

from slm_code_interpreter.storage.database import Database


class Bookmark(NamedTuple):
    session_id: str
    turn_id: int


class Chats(Database):
    """A record goes when its session is deleted. Two chats may have the same digest."""

    def add(self, digest: str, turn_id: int) -> None:
        self._run(
            "INSERT INTO chats (turn_id, digest) SELECT id, ? FROM turns WHERE id = ?",
            *(digest, turn_id),
        )

    def find(self, digest: str) -> Bookmark | None:
        rows = self._run(
            "SELECT session_id, turn_id FROM chats JOIN turns ON turns.id = turn_id"
            " WHERE digest = ? ORDER BY turn_id DESC LIMIT 1",
            digest,
        )
        return Bookmark(*rows[0]) if rows else None

    def claim(self, digest: str) -> str | None:
        """The session that stands at the end of these messages. Only one caller gets it."""
        rows = self._run(
            "UPDATE chats SET continued = 1 WHERE turn_id ="
            " (SELECT max(turn_id) FROM chats WHERE digest = ? AND NOT continued)"
            " RETURNING (SELECT session_id FROM turns WHERE id = turn_id)",
            digest,
        )
        return str(rows[0][0]) if rows else None
