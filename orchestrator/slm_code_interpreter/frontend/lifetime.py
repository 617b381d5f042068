"""Cleans up after callers whose interfaces have no `close`."""

import atexit
import contextlib
import threading
import weakref
from collections.abc import Callable, Iterator

from slm_code_interpreter.session import Session


def release_with(owner: object, release: Callable[[], None]) -> None:
    """Call `release` once `owner` is garbage, or at exit."""

    def release_aside() -> None:
        atexit.unregister(release)
        # The collector may have stopped a thread that holds a lock which `release` needs.
        threading.Thread(target=release, daemon=False).start()

    atexit.register(release)
    weakref.finalize(owner, release_aside).atexit = False


@contextlib.contextmanager
def for_one_call(session: Session, keep_files: bool = False) -> Iterator[Session]:
    """Delete the session afterwards. With `keep_files`, it stays if the code left any."""
    try:
        yield session
    finally:
        if keep_files and session.files():
            session.close()
        else:
            session.delete()
