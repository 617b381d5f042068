"""The kernel's end of a cell's output. See `capture` for the relay's."""

import contextlib
import fcntl
import io
import os
import select
import socket
import sys
import termios
import threading
import time

MAX_WAIT = 2  # Seconds, for the relay.


class CellStream(io.TextIOWrapper):
    """Unbuffered, and deaf to threads that an earlier cell left running."""

    latest: "CellStream | None" = None  # The one that was last written to.

    def __init__(self, descriptor: int) -> None:
        raw = io.FileIO(descriptor, "w", closefd=False)
        super().__init__(raw, "utf-8", "backslashreplace", write_through=True)
        # A pool's workers outlive a cell too, but work for the current one.
        self.leftovers = {
            thread
            for thread in threading.enumerate()
            if thread is not threading.main_thread()
            and not thread.name.startswith("ThreadPoolExecutor")
        }

    def write(self, text: str) -> int:
        if threading.current_thread() in self.leftovers:
            return len(text)
        earlier, CellStream.latest = CellStream.latest, self
        if earlier and earlier is not self:
            wait_until_read(earlier.fileno())
        return super().write(text)

    def close(self) -> None:
        """Log handlers may hold this stream long after their cell."""


def open_cell(link: socket.socket) -> None:
    pipes: list[int] = []
    while not pipes:
        _, pipes, _, _ = socket.recv_fds(link, 16, 2)
    for descriptor, pipe in enumerate(pipes, 1):
        os.dup2(pipe, descriptor)
        os.close(pipe)
    sys.stdout, sys.stderr = CellStream(1), CellStream(2)


def wait_until_read(pipe: int) -> None:
    """The relay cannot tell which of two pipes was written to first."""
    deadline = time.monotonic() + MAX_WAIT
    with contextlib.suppress(OSError):  # The cell may have closed it, or put a device in its place.
        while any(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4))) and time.monotonic() < deadline:
            time.sleep(1e-5)


def wait_until_seen(link: socket.socket) -> None:
    """Displays travel apart from text, so later text must wait for one to arrive."""
    if select.select([link], [], [], MAX_WAIT)[0]:
        with contextlib.suppress(BlockingIOError):
            if link.recv(16, socket.MSG_PEEK | socket.MSG_DONTWAIT) == b"seen":
                link.recv(16)
