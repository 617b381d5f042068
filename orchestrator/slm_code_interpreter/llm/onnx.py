"""The local model: the host's side of the worker process."""

import contextlib
import dataclasses
import json
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.llm.protocol import Capabilities, Chunk, PromptTooLong, Request
from slm_code_interpreter.settings import available_cores

TICK_SECONDS = 0.05
INSTRUCTIONS_FILE = "instructions.txt"  # Only a model that we tuned has one.


class OnnxModel:
    """One reply at a time. A worker that dies fails its reply, and the next one starts another."""

    def __init__(self, folder: Path, n_ctx: int, threads: int | None) -> None:
        self.folder = folder
        context = min(n_ctx, trained_context(folder))
        is_tuned = (folder / INSTRUCTIONS_FILE).exists()
        self.capabilities = Capabilities(
            context,
            max_reply=max(128, context // 8),
            needs_examples=not is_tuned,
            instructions=(folder / INSTRUCTIONS_FILE).read_text("utf-8") if is_tuned else None,
        )
        threads = min(threads or sys.maxsize, available_cores())
        self._arguments = [str(folder), str(n_ctx), str(threads)]
        self._worker: Worker | None = Worker(self._arguments)

    def generate(self, request: Request) -> Iterator[Chunk]:
        """Yields empty chunks while it waits, so that the caller can give up at any time."""
        if not self._worker or self._worker.process.poll() is not None:
            self.close()
            self._worker = Worker(self._arguments)
        worker = self._worker
        worker.send(dataclasses.asdict(request))
        worker.unfinished += 1
        try:
            while worker.unfinished:
                message = worker.receive()
                if message is None:
                    cause = worker.cause_of_death()
                    self.close()
                    raise ModelError(f"The model in {self.folder} stopped working: {cause}")
                if "done" in message:
                    worker.unfinished -= 1
                elif worker.unfinished > 1:  # The tail of a reply that was given up.
                    yield Chunk()
                elif "too_long" in message:
                    raise PromptTooLong(
                        f"The prompt takes {message['too_long']} tokens, which leaves no room "
                        "for a reply: shorten the question, or raise the n_ctx setting."
                    )
                else:
                    yield Chunk(**message)
        finally:
            if worker.unfinished:
                worker.send(None)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None


def trained_context(folder: Path) -> int:
    try:
        config = json.loads((folder / "genai_config.json").read_bytes())
        return int(config["model"]["context_length"])
    except (OSError, ValueError, KeyError, TypeError):
        raise ModelError(f"The genai_config.json in {folder} gives no context length.") from None


class Worker:
    def __init__(self, arguments: list[str]) -> None:
        self.unfinished = 0
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("worker.py"), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C cancels a turn, and must not cost the model.
        )
        self._inbox: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: dict[str, Any] | None) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):  # `receive` reports a dead worker.
            self.process.stdin.write(json.dumps(message).encode() + b"\n")
            self.process.stdin.flush()

    def receive(self) -> dict[str, Any] | None:
        try:
            return self._inbox.get(timeout=TICK_SECONDS)
        except queue.Empty:
            return {}

    def cause_of_death(self) -> str:
        exit_code = self.process.wait()
        if exit_code < 0:
            return f"it was killed by signal {-exit_code}, perhaps for lack of memory."
        self._log.seek(0)
        return self._log.read().decode(errors="replace").strip().rpartition("\n")[2][:300]

    def close(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        self._log.close()
        with contextlib.suppress(OSError):
            self.process.stdin.close()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout, contextlib.suppress(ValueError):
            for line in self.process.stdout:
                self._inbox.put(json.loads(line))
        self._inbox.put(None)
