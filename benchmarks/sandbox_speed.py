"""Our sandbox beside Qwen-Agent's and a bare local kernel. Run it through private_network.sh."""

import gc
import json
import logging
import os
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import docker
import psutil
from jupyter_client.manager import start_new_kernel
from qwen_agent.log import logger as qwen_logger
from qwen_agent.tools.code_interpreter import CodeInterpreter

from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter, Session

STARTS = 5
ROUNDS = 10
CELLS_PER_ROUND = 20
FIRST_CELL = "import pandas; print(1)"


def ours(session: Session, code: str = "print(1)") -> None:
    assert session.execute(code).stdout == "1\n"


def theirs(tool: Any, code: str = "print(1)") -> None:
    assert "1\n" in tool.call(json.dumps({"code": code}))


def qwen_tool(root: str) -> Any:
    work_dir = tempfile.mkdtemp(dir=root)
    os.chmod(work_dir, 0o777)  # Our image's user is not root.
    return CodeInterpreter({"work_dir": work_dir})


def qwen_start(root: str) -> float:
    tool = qwen_tool(root)
    return seconds(lambda: theirs(tool, FIRST_CELL))


def our_start(root: str, warm_pool: int) -> float:
    """A cold start includes making the Interpreter."""
    started = time.perf_counter()
    with Interpreter(root, sandbox="docker", warm_pool=warm_pool) as interpreter:
        if warm_pool:
            time.sleep(5)
            started = time.perf_counter()
        ours(interpreter.new_session(), FIRST_CELL)
        return time.perf_counter() - started


def round_trips(cells: dict[str, Callable[[], object]]) -> dict[str, float]:
    """In turns, so that a slow spell of the machine falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in cells}
    for _ in range(ROUNDS):
        for name, cell in cells.items():
            times[name] += [seconds(cell) for _ in range(3 if name == "qwen" else CELLS_PER_ROUND)]
    return {name: median(samples) for name, samples in times.items()}


def idle_megabytes(session: Session) -> float:
    """Proportional set size of all the container's processes, mapped libraries included."""
    client = docker.from_env()
    (container,) = (c for c in client.containers.list() if str(session.work_dir) in str(c.attrs))
    pids = [int(row[1]) for row in container.top()["Processes"]]
    return float(sum(psutil.Process(pid).memory_full_info().pss for pid in pids) / 1e6)


def main(root: str) -> bool:
    qwen_logger.setLevel(logging.WARNING)
    starts = [(qwen_start(root), our_start(root, 0), our_start(root, 1)) for _ in range(STARTS)]
    qwen, cold, warm = map(median, zip(*starts, strict=True))
    gc.collect()
    print(f"First result: Qwen-Agent {qwen:.2f} s, cold {cold:.2f} s, warm {warm * 1000:.0f} ms")

    with Interpreter(root, sandbox="docker", warm_pool=0) as interpreter:
        session = interpreter.new_session()
        ours(session)
        memory = idle_megabytes(session)
        tool = qwen_tool(root)
        theirs(tool)
        manager, client = start_new_kernel()
        cell = round_trips(
            {
                "ours": lambda: ours(session),
                "qwen": lambda: theirs(tool),
                "bare": lambda: client.execute_interactive("print(1)", output_hook=lambda _: None),
            }
        )
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    print("print(1):", ", ".join(f"{name} {took * 1000:.1f} ms" for name, took in cell.items()))

    report = Report()
    report.at_least("print(1), times faster than Qwen-Agent", cell["qwen"] / cell["ours"], 30)
    report.at_most("print(1), times a bare kernel", cell["ours"] / cell["bare"], 1.5)
    report.at_least("warm start, times faster", qwen / warm, 25)
    report.at_least("cold start, times faster", qwen / cold, 1.5)
    report.at_most("idle memory, MB", memory, 200)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(scratch))
