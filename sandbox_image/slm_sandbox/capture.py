"""The relay's end of one cell's output: read in order, and capped."""

import codecs
import contextlib
import os
import socket
from collections.abc import Callable
from typing import Any

STREAMS = ("stdout", "stderr")
MAX_RICH_MESSAGE = 16_000_000
MAX_RICH_TOTAL = 48_000_000
MAX_RICH_COUNT = 1000

Forward = Callable[[str, dict[str, Any]], None]


class CappedStream:
    """Passes the first half of the limit on at once, and keeps the last half for the end."""

    def __init__(self, name: str, forward: Forward, limit: int) -> None:
        self.name = name
        self.forward = forward
        self.half = limit // 2
        self.seen = 0
        self.tail = bytearray()
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: bytes) -> None:
        room = max(0, self.half - self.seen)
        self.seen += len(data)
        self.emit(self.decoder.decode(data[:room]))
        self.tail += data[room:]
        del self.tail[: -self.half]

    def finish(self) -> None:
        if (dropped := self.seen - 2 * self.half) > 0:
            self.decoder.reset()
            self.emit(f"\n[... {dropped:,} bytes left out: see the max_output setting ...]\n")
        self.emit(self.decoder.decode(bytes(self.tail), final=True))

    def emit(self, text: str) -> None:
        for start in range(0, len(text), 1 << 20):
            self.forward("stream", {"name": self.name, "text": text[start : start + (1 << 20)]})


class Capture:
    """Each cell gets its own pipes as descriptors 1 and 2.

    Real pipes, unlike ipykernel's capture, keep prints and child processes in order, push back on
    a flood, and still deliver what was written when the kernel hangs or dies.
    """

    def __init__(self, forward: Forward, max_output: int) -> None:
        self.forward = forward
        self.streams = [CappedStream(name, forward, max_output) for name in STREAMS]
        self.pipes: dict[int, CappedStream] = {}
        self.rich_bytes = self.rich_count = self.rich_dropped = 0

    def hand_to_kernel(self, link: socket.socket) -> None:
        readers, writers = zip(os.pipe(), os.pipe(), strict=True)
        socket.send_fds(link, [b"cell"], writers)
        for reader, writer, stream in zip(readers, writers, self.streams, strict=True):
            os.close(writer)
            os.set_blocking(reader, False)
            self.pipes[reader] = stream

    def drain(self) -> None:
        """One read empties a pipe, and a bounded one cannot be held here by a flood."""
        for pipe, stream in list(self.pipes.items()):
            with contextlib.suppress(BlockingIOError):
                if data := os.read(pipe, 1 << 20):
                    stream.write(data)
                else:
                    os.close(pipe)
                    del self.pipes[pipe]

    def add_rich(self, kind: str, content: dict[str, Any], size: int) -> None:
        self.drain()
        if (
            size > MAX_RICH_MESSAGE
            or self.rich_bytes + size > MAX_RICH_TOTAL
            or self.rich_count == MAX_RICH_COUNT
        ):
            self.rich_dropped += 1
            return
        self.rich_bytes += size
        self.rich_count += 1
        self.forward(kind, {"data": content["data"]})

    def finish(self) -> list[int]:
        """Send what is left, and give up the pipes that something still holds open."""
        self.drain()
        for stream in self.streams:
            stream.finish()
        if self.rich_dropped:
            self.streams[1].emit(f"[{self.rich_dropped:,} outputs left out: too large or many]\n")
        return list(self.pipes)
