"""Refuses requests with a foreign `Origin` or `Host`, and those with no valid key."""

import contextlib
from urllib.parse import urlsplit

from werkzeug import Request

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.server.failures import HttpError
from slm_code_interpreter.settings import Settings, is_loopback
from slm_code_interpreter.storage.keys import Keys

COOKIE = "slm_sign_in"


class Guard:
    def __init__(self, settings: Settings, keys: Keys, address: str) -> None:
        self.keys = keys
        self._allowed = {host.lower() for host in settings.allowed_hosts}
        self._any_host = not self._allowed and not is_loopback(address)
        self._needs_key = keys.any_active()
        if not self._needs_key and (self._allowed or self._any_host):
            raise InvalidInput(
                f"Serving {', '.join(sorted(self._allowed)) or address} needs a key, since anyone "
                "who reaches it could run code: make one with `slm-interpreter keys create NAME`."
            )

    @property
    def needs_key(self) -> bool:
        """Revoking the last key never opens a running server."""
        self._needs_key = self._needs_key or self.keys.any_active()
        return self._needs_key

    def check_site(self, request: Request) -> None:
        host = request.headers.get("Host", "").lower()
        name = host_name(host)
        if not (self._any_host or is_loopback(name) or self._allowed & {name, host}):
            raise HttpError(
                403, "forbidden", f"This server is not {host!r}: see the allowed_hosts setting."
            )
        origin = request.headers.get("Origin")
        ours = [
            f"{scheme}://{site}" for scheme in ("http", "https") for site in {host, *self._allowed}
        ]
        if origin is not None and origin.lower() not in ours:
            raise HttpError(403, "forbidden", f"Pages from {origin!r} may not call this server.")

    def identify(self, request: Request) -> str | None:
        """The name of the caller's key. A server with no keys ignores any that is sent."""
        if not self.needs_key:
            return None
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return self.name_of(key.strip())
        if name := self.keys.signed_in_as(request.cookies.get(COOKIE, "")):
            return name
        raise HttpError(
            401, "unauthorized", "This server needs a key: `Authorization: Bearer KEY`."
        )

    def name_of(self, key: str) -> str:
        if name := self.keys.name_of(key):
            return name
        raise HttpError(401, "unauthorized", "That key is not known here, or has been revoked.")


def host_name(host: str) -> str:
    with contextlib.suppress(ValueError):
        if (parts := urlsplit(f"//{host}")).netloc == host and "@" not in host:
            return parts.hostname or ""
    return ""
