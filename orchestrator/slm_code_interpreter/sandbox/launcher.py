"""What a launcher gives: a byte stream to an isolated relay, and the files that it sees."""

from collections.abc import Callable
from typing import BinaryIO, NamedTuple, Protocol

from slm_code_interpreter import paths
from slm_code_interpreter.storage.workdir import Stamp, WorkDir

MOUNT_POINT = "/work_dir"


class Connection(Protocol):
    # The relay's process on this host, where no cgroup limits it and the host must watch.
    watched_pid: int | None

    def send(self, data: bytes) -> None: ...

    def receive(self) -> bytes:
        """Blocks for the next bytes of stdout. Empty at the end."""

    def diagnostics(self) -> str:
        """The end of stderr."""

    def close(self) -> None:
        """Kill everything in the sandbox. Safe to repeat, and from any thread."""


class Files(Protocol):
    """The work dir as a live sandbox sees it. Names are relative, and contents are untrusted.

    This is the session's stored `WorkDir`. A sandbox either mounts it, or is remote and has a
    mirror of it, which is brought up to date before and after each run.
    """

    def open(self, name: str) -> BinaryIO:
        """Raises `NotFound`, or `InvalidInput` for anything but a regular file."""

    def write(self, name: str, source: BinaryIO) -> None:
        """Atomic. It makes any missing folders."""

    def move(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None:
        """A missing file is no error."""

    def remove_folder(self, name: str) -> None: ...

    def has(self, name: str) -> bool: ...

    def stamps(self) -> dict[str, Stamp]:
        """Of every regular file but our private ones."""

    def size(self) -> int:
        """Bytes used, for the quota."""


class Death(NamedTuple):
    cause: str = ""
    out_of_memory: bool = False


class Sandbox(NamedTuple):
    connection: Connection
    files: Files
    is_remote: bool = False
    inquest: Callable[[], Death] = Death  # For a stream that ends with no word from the relay.


class Launcher(Protocol):
    description: str
    self_limits: tuple[str, ...]  # The settings that the relay must enforce on itself.
    advice: str  # What to do about a kernel that does not start.

    def prepare(self) -> None:
        """Do the slow work of a first launch ahead of time, such as building an image."""

    def launch(self, work_dir: WorkDir) -> Sandbox: ...

    def close(self) -> None:
        """Give up all that it holds besides its sandboxes."""
        return


def bootstrap() -> str:
    return (paths.SANDBOX_SOURCES / "bootstrap.py").read_text("utf-8")
