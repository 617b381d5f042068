"""The byte stream of a relay that runs as a child of this process."""

import contextlib
import subprocess
import threading
from concurrent.futures import Future
from pathlib import Path

import psutil

from slm_code_interpreter.errors import SandboxError


class ProcessConnection:
    def __init__(self, command: list[str], environment: dict[str, str], folder: Path) -> None:
        self._stderr = b""
        started: Future[subprocess.Popen[bytes]] = Future()
        self._parent_thread = threading.Thread(
            target=self._supervise, args=(command, environment, folder, started), daemon=True
        )
        self._parent_thread.start()
        self._process = started.result()
        self.watched_pid: int | None = self._process.pid

    def _supervise(
        self,
        command: list[str],
        environment: dict[str, str],
        folder: Path,
        started: Future[subprocess.Popen[bytes]],
    ) -> None:
        """Bubblewrap dies with the thread that started it, so this one lasts as long."""
        try:
            process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=environment,
                cwd=folder,
                start_new_session=True,  # Ctrl-C is for the host to handle.
            )
        except OSError as error:
            started.set_exception(SandboxError(f"The sandbox could not start: {error}."))
            return
        started.set_result(process)
        assert process.stderr
        with process.stderr:
            while data := process.stderr.read(4096):
                self._stderr = (self._stderr + data)[-4000:]
        process.wait()

    def send(self, data: bytes) -> None:
        assert self._process.stdin
        rest = memoryview(data)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def receive(self) -> bytes:
        assert self._process.stdout
        return self._process.stdout.read(1 << 16)

    def diagnostics(self) -> str:
        self._parent_thread.join(1)
        return self._stderr.decode(errors="replace")

    def close(self) -> None:
        if self._process.poll() is None:
            with contextlib.suppress(psutil.Error):
                for process in psutil.Process(self._process.pid).children(recursive=True):
                    with contextlib.suppress(psutil.Error):
                        process.kill()
            self._process.kill()
        self._parent_thread.join(5)
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe
            pipe.close()
