"""Many sessions at once run a seeded mix of good and bad cells. Nothing may hang, mix or leak."""

import argparse
import gc
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import docker
import psutil

from benchmarks.report import Report
from slm_code_interpreter import Execution, Interpreter, Session

HANG_SECONDS = 600
FIRST_CELLS = 100
MAX_GROWTH_MB = 50
# Each kind: its share, its code, and the status that it must end in.
CELLS = {
    "print": (69.5, "pass", "ok"),
    "child": (6, "os.system('true')", "ok"),
    "straggler": (3, "os.system('(sleep 0.3; echo late) &')", "ok"),
    "error": (8, "1 / 0", "error"),
    "flood": (4, "for _ in range(50): print('.' * 100_000)", "ok"),
    "picture": (0.5, "display({'text/html': 'x' * 10_000_000}, raw=True)", "ok"),
    "timeout": (3, "time.sleep(600)", "timeout"),
    "cancel": (3, "time.sleep(600)", "cancelled"),
    "stubborn": (1, "signal.signal(2, signal.SIG_IGN); time.sleep(600)", "timeout"),
    "crash": (2, "os._exit(1)", "crashed"),
}


@dataclass
class Result:
    kinds: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)  # After the first cells, and each round.
    descriptors: list[int] = field(default_factory=list)


def run_cell(session: Session, kind: str, mark: str) -> Execution:
    code = f"import os, signal, time\nprint({mark!r})\n{CELLS[kind][1]}"
    timeout = 1 if CELLS[kind][2] == "timeout" else 120
    for event in session.execute_stream(code, timeout=timeout):
        if kind == "cancel" and event.type == "output" and event.output.text.endswith("\n"):
            session.cancel()
        if event.type == "execution":
            return event.execution
    raise AssertionError("a run ends with its result")


def drive(session: Session, kinds: list[str], name: str) -> list[str]:
    faults = []
    for number, kind in enumerate(kinds):
        mark = f"cell-{name}-{number}"
        run = run_cell(session, kind, mark)
        lines = [
            line for line in run.stdout.split("\n") if line.strip(".") and "left out" not in line
        ]
        if run.status != CELLS[kind][2] or lines != [mark]:
            faults.append(f"{mark} ({kind}) ended {run.status} with {str(lines)[:200]}")
    return faults


def soak(
    cells: int, sessions: int, rounds: int, seed: int, sandbox: str, faults: float = 1
) -> Result:
    """`faults` scales the share of the cells that are stopped or crash, which take most time."""
    chooser, result, host = random.Random(seed), Result(), psutil.Process()
    weights = [
        share * (1 if status in ("ok", "error") else faults) for share, _, status in CELLS.values()
    ]
    sizes = [FIRST_CELLS] * (cells > FIRST_CELLS * rounds) + [cells // rounds] * rounds
    children = set(host.children(recursive=True))
    with tempfile.TemporaryDirectory() as root:
        with Interpreter(root, sandbox=sandbox, warm_pool=0) as interpreter:
            pool = [interpreter.new_session() for _ in range(sessions)]
            threads = ThreadPoolExecutor(sessions)
            for number, size in enumerate(sizes):
                work = []
                for at, session in enumerate(pool):
                    kinds = chooser.choices(list(CELLS), weights, k=size // sessions)
                    result.kinds.update(kinds)
                    work.append(threads.submit(drive, session, [*kinds, "print"], f"{number}-{at}"))
                for each in work:
                    result.faults += each.result(timeout=HANG_SECONDS)
                gc.collect()
                result.megabytes.append(round(host.memory_info().rss / 1e6))
                result.descriptors.append(host.num_fds())
            threads.shutdown()
        left = set(host.children(recursive=True)) - children
        if sandbox == "docker":
            found = docker.from_env().api.containers(all=True)
            left |= {container["Id"] for container in found if root in str(container["Mounts"])}
    if left:
        result.faults.append(f"left running: {left}")
    return result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"cells": 2000, "sessions": 20, "rounds": 10, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--sandbox", default="docker")
    parser.add_argument("--faults", type=float, default=1)
    outcome = soak(**vars(parser.parse_args()))
    print(f"Cells: {dict(outcome.kinds)}\nHost MB: {outcome.megabytes}")
    print(f"Descriptors: {outcome.descriptors}\nFaults: {outcome.faults}")
    report = Report()
    report.at_most("faults", len(outcome.faults), 0)
    report.at_most("growth, MB", outcome.megabytes[-1] - outcome.megabytes[0], MAX_GROWTH_MB)
    sys.exit(report.missed)
