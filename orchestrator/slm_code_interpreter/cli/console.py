"""The two streams. Results go to stdout, and all that leads up to them to stderr."""

import logging
import re
import sys

from rich.console import Console
from rich.text import Text

# Data and sandbox output could otherwise retitle the window, or fill the clipboard.
CONTROL_CODES = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")

results = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
notices = Console(stderr=True, soft_wrap=True, highlight=False, markup=False, emoji=False)


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage(), "yellow" if record.levelno >= logging.WARNING else "dim")


def is_piped() -> bool:
    """Scripts rely on piped results, so only those on a screen are laid out and rounded."""
    return not sys.stdout.isatty()


def printable(text: str) -> str:
    return CONTROL_CODES.sub("", text)


def show(text: str, style: str = "") -> None:
    results.print(Text(printable(text), style=style))


def say(text: str, style: str = "dim") -> None:
    notices.print(Text(printable(text), style=style))
