"""Changes to a figure that are taken back when the `with` block ends."""

import contextlib
from typing import Any


class Edits(contextlib.ExitStack[Any]):
    def set(self, artist: Any, **properties: Any) -> None:
        for name, value in properties.items():
            setter = getattr(artist, f"set_{name}")
            self.callback(setter, getattr(artist, f"get_{name}")())
            setter(value)

    def assign(self, owner: Any, **attributes: Any) -> None:
        for name, value in attributes.items():
            self.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

    def set_ticker(self, ticker: Any, axis: Any, **parts: Any) -> None:
        """Replace a locator or formatter, without the axis taking it for the code's own."""
        for part in parts.values():
            part.set_axis(axis)
        self.assign(ticker, **parts)
