"""The server's keys, and the browsers signed in with them. Only hashes are stored.

Keys and tokens are 256 random bits, so a plain hash is as hard to reverse as a slow one.
"""

import hashlib
import re
import secrets
from typing import NamedTuple

from slm_code_interpreter.errors import InvalidInput, NotFound
from slm_code_interpreter.storage.database import Database, now

SIGN_IN_DAYS = 30


class Key(NamedTuple):
    name: str
    created_at: str
    active: bool


class Keys(Database):
    """Sessions belong to a key's name, so a revoked name is kept and never reused by accident."""

    def create(self, name: str, replace: bool = False, key: str | None = None) -> str:
        if not re.fullmatch(r"\w[\w.@+-]{0,63}", name):
            raise InvalidInput(f"{name!r} cannot name a key: use up to 64 letters, digits or .@+-")
        key = key or f"slm_{secrets.token_urlsafe(32)}"
        verb = "REPLACE" if replace else "INSERT OR IGNORE"
        if not self._run(
            f"{verb} INTO keys VALUES (?, ?, ?) RETURNING 1", name, now(), digest(key)
        ):
            raise InvalidInput(
                f"The name {name} is taken: choose another, or pass --replace to give its "
                "sessions a new key."
            )
        return key

    def revoke(self, name: str) -> None:
        if not self._run("UPDATE keys SET hash = NULL WHERE name = ? RETURNING 1", name):
            raise NotFound(f"There is no key named {name!r}.")

    def all(self) -> list[Key]:
        rows = self._run("SELECT name, created_at, hash FROM keys ORDER BY name")
        return [Key(name, created_at, bool(hashed)) for name, created_at, hashed in rows]

    def are_several(self) -> bool:
        return len(self._run("SELECT 1 FROM keys WHERE hash IS NOT NULL LIMIT 2")) > 1

    def any_active(self) -> bool:
        return bool(self._run("SELECT 1 FROM keys WHERE hash IS NOT NULL LIMIT 1"))

    def name_of(self, key: str) -> str | None:
        rows = self._run("SELECT name FROM keys WHERE hash = ?", digest(key))
        return str(rows[0][0]) if rows else None

    def sign_in(self, key: str) -> str:
        """A token for a cookie. It ends when its key does."""
        token = secrets.token_urlsafe(32)
        self._run("DELETE FROM sign_ins WHERE ends_at < ?", now())
        self._run(
            "INSERT INTO sign_ins VALUES (?, ?, ?)", digest(token), digest(key), now(SIGN_IN_DAYS)
        )
        return token

    def sign_out(self, token: str) -> None:
        self._run("DELETE FROM sign_ins WHERE hash = ?", digest(token))

    def signed_in_as(self, token: str) -> str | None:
        rows = self._run(
            "SELECT name FROM sign_ins JOIN keys ON keys.hash = key_hash"
            " WHERE sign_ins.hash = ? AND ends_at > ?",
            *(digest(token), now()),
        )
        return str(rows[0][0]) if rows else None


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
