"""The server under load, with the real model: `python -m benchmarks.server_load [SECONDS]`."""

import contextlib
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import requests

from benchmarks.report import Report, seconds

SALES = Path(__file__).parents[1] / "examples" / "sales.csv"
SESSIONS = 20
STATUS_SECONDS = 15
PAIRS_OF_QUESTIONS = 10
QUESTION = "What is the total of the sales column?"
BUSY_WORK = [
    "Write a function that lists the primes below 200",
    "Draw a bar chart of sales by region",
]


class Session:
    def __init__(self, server: str) -> None:
        self._http = requests.Session()
        self._url = f"{server}/api/v1/sessions"
        self._url += "/" + self._post("")["id"]

    def upload_sales(self) -> None:
        self._post("/files", files={"file": (SALES.name, SALES.read_bytes())})

    def run(self, code: str) -> Any:
        return self._post("/execute", json={"code": code, "timeout": 120})

    def ask(self, question: str) -> Any:
        return self._post("/messages", json={"instruction": question})

    def cancel(self) -> None:
        requests.post(f"{self._url}/cancel", timeout=600)

    def _post(self, route: str, **options: Any) -> Any:
        reply = self._http.post(self._url + route, timeout=600, **options)
        reply.raise_for_status()
        return reply.json()


@contextlib.contextmanager
def server() -> Iterator[str]:
    command = [sys.executable, "-m", "slm_code_interpreter", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as root:
        environment = os.environ | {"SLM_CODE_INTERPRETER_WORK_ROOT": root}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                assert process.stdout
                yield process.stdout.readline().split()[-1]
            finally:
                process.terminate()


@contextlib.contextmanager
def model_kept_busy(session: Session) -> Iterator[None]:
    done = threading.Event()

    def keep_asking() -> None:
        for question in itertools.takewhile(
            lambda _: not done.is_set(), itertools.cycle(BUSY_WORK)
        ):
            session.ask(question)

    with ThreadPoolExecutor() as pool:
        asking = pool.submit(keep_asking)
        try:
            yield
        finally:
            done.set()
            session.cancel()
    asking.result()


def p99(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[-1]


def status_while_the_model_writes(url: str, asker: Session, report: Report) -> None:
    samples = []
    with model_kept_busy(asker):
        deadline = time.monotonic() + STATUS_SECONDS
        while time.monotonic() < deadline:
            samples.append(seconds(lambda: requests.get(f"{url}/status").raise_for_status()))
            time.sleep(0.01)
    report.at_most(f"/status at p99 of {len(samples)} calls, ms", 1000 * p99(samples), 50)


def many_sessions(url: str, asker: Session, duration: float, report: Report) -> None:
    """Each run prints a name and a count that only its own kernel holds."""
    times: list[float] = []
    errors: list[object] = []
    mixed_up: list[object] = []

    def start(name: int) -> Session:
        session = Session(url)
        session.run(f"name, runs = {name}, 0")
        return session

    def keep_running(name: int, session: Session) -> None:
        count = 0
        while time.monotonic() < deadline:
            count, started = count + 1, time.perf_counter()
            try:
                run = session.run("runs += 1; print(name, runs)")
            except requests.RequestException as error:
                run = {"status": error}
            times.append(time.perf_counter() - started)
            if run["status"] != "ok":
                errors.append(run)
            elif run["stdout"] != f"{name} {count}\n":
                mixed_up.append(run)

    with ThreadPoolExecutor(SESSIONS) as pool:
        sessions = list(pool.map(start, range(SESSIONS)))
        with model_kept_busy(asker):
            deadline = time.monotonic() + duration
            list(pool.map(keep_running, range(SESSIONS), sessions))
    print(
        f"      {SESSIONS} sessions made {len(times)} runs in {duration:g} s: "
        f"median {1000 * statistics.median(times):.0f} ms, p99 {1000 * p99(times):.0f} ms"
    )
    report.at_most("errors", len(errors), 0)
    report.at_most("mixed-up outputs", len(mixed_up), 0)


def long_session(url: str, report: Report) -> None:
    """The two take turns, so that a change in the machine's speed meets both."""
    short, long = sessions = Session(url), Session(url)
    for session, turns in ((short, 10), (long, 1000)):
        session.upload_sales()
        for number in range(turns - 1):
            session.run(f"print({number})")
        session.ask(QUESTION)

    def compare(name: str, rounds: int, method: Any, text: str) -> None:
        times: dict[Session, list[float]] = {short: [], long: []}
        for session in sessions * rounds:
            times[session].append(seconds(lambda: method(session, text)))  # noqa: B023
        before, after = (1000 * statistics.median(times[session]) for session in sessions)
        print(f"      {name}: {before:.0f} ms after 10 turns, {after:.0f} ms after 1,000")
        report.at_most(f"{name}, long session over short", after / before, 1.2)

    compare("a question", PAIRS_OF_QUESTIONS, Session.ask, QUESTION)
    compare("a run of code", 30, Session.run, "print(1)")


def main() -> None:
    report = Report()
    with server() as url:
        asker = Session(url)
        asker.upload_sales()
        asker.ask(QUESTION)  # The model loads.
        status_while_the_model_writes(url, asker, report)
        long_session(url, report)
        many_sessions(url, asker, float(sys.argv[1]) if sys.argv[1:] else 60, report)
    sys.exit(report.missed)


if __name__ == "__main__":
    main()
