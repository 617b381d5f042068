"""The IPython kernel. A request's metadata picks a language, or a service for the host to call."""

import asyncio
import builtins
import contextlib
import importlib
import json
import os
import socket
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from ipykernel.zmqshell import ZMQDisplayPublisher, ZMQInteractiveShell
from traitlets import Type
from traitlets.config import Config

from slm_sandbox import failures, javascript, no_pip, streams, values
from slm_sandbox.services import Services


class OrderedPublisher(ZMQDisplayPublisher):
    def publish(self, *args: Any, **kwargs: Any) -> None:
        super().publish(*args, **kwargs)
        if not kwargs.get("update") and threading.current_thread() is threading.main_thread():
            streams.wait_until_seen(SandboxKernel.link)


class SandboxShell(ZMQInteractiveShell):
    display_pub_class = Type(OrderedPublisher)

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        """The reply carries a short traceback instead."""

    showsyntaxerror = showindentationerror = show_usage_error = showtraceback

    def system(self, cmd: str) -> None:
        self.user_ns["_exit_code"] = code = subprocess.call(self.var_expand(cmd, 1), shell=True)
        if code == no_pip.REFUSED:
            raise RuntimeError(no_pip.ADVICE)

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, None]:
        """Charts are captured whatever `%matplotlib` asks for."""
        return None, None


class SandboxKernel(IPythonKernel):
    shell_class = Type(SandboxShell)
    link: socket.socket
    hints: dict[str, str]

    def prepare(self) -> None:
        shell: Any = self.shell
        self.services = Services(shell)
        self.results = values.ResultWatcher(shell, self.services.results)
        shell.run_line_magic("colors", "nocolor")
        shell.user_ns.update(exit=sys.exit, quit=sys.exit)
        builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
        warnings.filterwarnings("ignore", "To exit: use")  # IPython's advice after sys.exit().
        sys.argv = [""]
        # Last, so that a file named like a library cannot replace it.
        sys.path[:] = [*filter(None, sys.path), os.getcwd()]
        asyncio.run = run_beside_our_loop  # type: ignore[assignment]
        for name in ("CLICOLOR", "CLICOLOR_FORCE", "FORCE_COLOR"):  # ipykernel sets them.
            os.environ.pop(name, None)
        with contextlib.suppress(ImportError):  # A bare image serves too.
            import numpy as np
            import pandas as pd

            from slm_sandbox import analysis, display, formulas

            shell.user_ns.update(np=np, pd=pd)
            shell.user_ns.update({name: getattr(analysis, name) for name in analysis.__all__})
            display.install(shell, self.services.results)
            formulas.install()
            importlib.import_module("slm_sandbox.tables")  # Now, and not during the first upload.
        with contextlib.suppress(ImportError):
            from slm_sandbox import charts

            shell.user_ns.update(plt=charts.capture(shell))
        shell.user_ns_hidden.update(shell.user_ns)

    async def do_execute(  # type: ignore[override]
        self, code: str, *, cell_meta: dict[str, Any], **_: Any
    ) -> dict[str, Any]:
        reply: dict[str, Any] = {"status": "ok", "exit_code": 0}
        try:
            streams.open_cell(self.link)
            if service := cell_meta.get("service"):
                reply["result"] = getattr(self.services, service)(**cell_meta["arguments"])
            elif cell_meta.get("language") == "javascript":
                reply |= javascript.run(code)
            else:
                store = self.services.results
                store.folder, store.room = cell_meta.get("results", ("", 0))
                reply |= await self.run_python(code, cell_meta.get("want_value", False))
        except BaseException as error:  # An interrupt may land anywhere, and needs a reply too.
            reply |= failures.describe(error, self.services.namespace, self.hints)
        with contextlib.suppress(BaseException):  # Without it, the host assumes that a save is due.
            reply["changes"] = self.services.status()
        # Python's text may hold halves of surrogate pairs, and then no reply could be sent.
        encoded = json.dumps(reply, ensure_ascii=False, default=str).encode(errors="replace")
        return {"status": "ok", "outcome": json.loads(encoded)}

    async def run_python(self, code: str, want_value: bool) -> dict[str, Any]:
        pid = os.getpid()
        self.services.tracker.note_code(code)
        with self.results.watching(code, want_value):
            await super().do_execute(code, silent=False, store_history=True)
        if os.getpid() != pid:  # A forked child that ran off the end of the cell.
            os._exit(0)
        error = self.results.error
        reply = failures.describe(error, self.services.namespace, self.hints) if error else {}
        if reply.get("status", "ok") == "ok":
            reply["result"] = self.results.result() if want_value else self.results.own_result()
        return reply


def run_beside_our_loop(coroutine: Any, **options: Any) -> Any:
    """`asyncio.run` for scripts. It refuses to start in a thread that has the kernel's loop."""

    def run() -> Any:
        with asyncio.Runner(**options) as runner:
            return runner.run(coroutine)

    helper = ThreadPoolExecutor(1)
    try:
        return helper.submit(run).result()
    finally:
        helper.shutdown(wait=False)


def main(connection_file: str, link: socket.socket, hints: dict[str, str]) -> None:
    SandboxKernel.link, SandboxKernel.hints = link, hints
    sys.modules["debugpy"] = sys.modules["jedi"] = None  # type: ignore[assignment]  # Slow, unused.
    config = Config()
    config.IPKernelApp.ignore_cwd = True
    config.HistoryManager.enabled = False
    config.InteractiveShell.cache_size = 0
    config.Kernel._execute_sleep = 0.0
    app = IPKernelApp.instance(
        config=config,
        connection_file=connection_file,
        kernel_class=SandboxKernel,
        outstream_class=None,
        log_level="CRITICAL",
    )
    app.initialize([])
    app.kernel.prepare()
    app.start()
