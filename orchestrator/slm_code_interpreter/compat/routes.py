"""HTTP routes that other tools' clients call."""

from typing import Any


def register(app: Any, service: Any) -> None:
    """Add the routes to the server's Flask app."""
