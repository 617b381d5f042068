"""Pods beside Docker, and what a live session costs the server. Run it on the test cluster."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Any

import psutil

from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter, Session, paths

STARTS = 5
SESSIONS = 40
TURNS = 5
IDLE_SECONDS = 20
FILE_MEGABYTES = 100


def launchers() -> dict[str, dict[str, Any]]:
    pods = {"image": os.environ["SLM_TEST_SANDBOX_IMAGE"], "runtime": "cut-off"}
    return {"docker": {"sandbox": "docker"}, "pod": {"sandbox": "kubernetes", **pods}}


def print_one(session: Session) -> None:
    assert session.execute("print(1)").stdout == "1\n"


def first_result(root: str, settings: dict[str, Any], warm_pool: int) -> float:
    with Interpreter(root, warm_pool=warm_pool, **settings) as interpreter:
        time.sleep(8 * warm_pool)
        return seconds(lambda: print_one(interpreter.new_session()))


def compare(root: str, report: Report) -> None:
    """In turns, so that a slow spell of the machine falls on both alike."""
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(STARTS):
        for name, settings in launchers().items():
            times.setdefault(("cold", name), []).append(first_result(root, settings, 0))
            times.setdefault(("warm", name), []).append(first_result(root, settings, 1))
    interpreters = {name: Interpreter(root, warm_pool=0, **s) for name, s in launchers().items()}
    sessions = {name: interpreter.new_session() for name, interpreter in interpreters.items()}
    for name, session in [*sessions.items()] * 10:
        cells = [seconds(lambda: print_one(session)) for _ in range(20)]  # noqa: B023
        times.setdefault(("print(1)", name), []).extend(cells)
    took = {key: median(samples) for key, samples in times.items()}
    print(*(f"{what}, {name}: {1000 * s:.1f} ms" for (what, name), s in took.items()), sep="\n")
    for what, target in (("print(1)", 3), ("warm", 5)):
        report.at_most(f"{what}, times Docker's", took[what, "pod"] / took[what, "docker"], target)
    transfer(sessions["pod"])
    for interpreter in interpreters.values():
        interpreter.close()


def transfer(session: Session) -> None:
    session.write_file("in", os.urandom(FILE_MEGABYTES * 10**6))
    inward = seconds(lambda: print_one(session))
    outward = seconds(lambda: session.execute("!cp in out"))
    assert session.read_file("out") == session.read_file("in")
    print(f"A file, in MB/s: {FILE_MEGABYTES / inward:.0f} in, {FILE_MEGABYTES / outward:.0f} out")


def usage() -> dict[str, float]:
    process = psutil.Process()
    return {
        "MB": process.memory_info().rss / 1e6,
        "threads": process.num_threads(),
        "descriptors": process.num_fds(),
    }


def converse(session: Session) -> int:
    """Gives the number of wrong results."""
    runs = [
        session.execute(f"n = len(df) + {n}; df.to_csv('{n}.csv'); print(n)") for n in range(TURNS)
    ]
    wanted = [(f"{120 + n}\n", [f"{n}.csv"], list[str]()) for n in range(TURNS)]
    return sum((r.stdout, r.files, r.warnings) != w for r, w in zip(runs, wanted, strict=True))


def crowd(root: str, report: Report) -> None:
    settings = {**launchers()["pod"], "warm_pool": 0, "max_sandboxes": SESSIONS}
    with Interpreter(root, **settings) as interpreter, ThreadPoolExecutor(SESSIONS) as threads:

        def begin(_: int) -> Session:
            (session := interpreter.new_session()).upload(paths.SAMPLE)
            return session

        first, started = begin(0), time.monotonic()
        list(threads.map(time.sleep, [0.1] * SESSIONS))  # These threads are not the server's.
        before = usage()
        sessions = [first, *threads.map(begin, range(SESSIONS - 1))]
        print(
            f"{SESSIONS} sessions, begun at once, had a table in {time.monotonic() - started:.0f} s"
        )
        cpu = time.process_time()
        errors = sum(threads.map(converse, sessions))
        turn_cost = (time.process_time() - cpu) / SESSIONS / TURNS
        cpu = time.process_time()
        time.sleep(IDLE_SECONDS)
        idle_cost = (time.process_time() - cpu) / IDLE_SECONDS / SESSIONS
        each = {name: (now - before[name]) / (SESSIONS - 1) for name, now in usage().items()}
        listed = subprocess.check_output(["kubectl", "get", "pods", "-o", "json"])
        running = sum(pod["status"]["phase"] == "Running" for pod in json.loads(listed)["items"])
    print(f"The server, with one session: {before['MB']:.0f} MB")
    print("Each further one:", ", ".join(f"{amount:.2f} {name}" for name, amount in each.items()))
    print(
        f"CPU: {1000 * idle_cost:.2f} ms a second for an idle one; {1000 * turn_cost:.0f} ms a turn"
    )
    report.at_least("live pods", running, SESSIONS)
    report.at_most("errors", errors, 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        crowd(scratch, figures := Report())  # First, while this process's memory is untouched.
        compare(scratch, figures)
        sys.exit(figures.missed)
