"""Loads clean CSV files of 10 MB and 100 MB, beside plain `pandas.read_csv` in the same sandbox."""

import contextlib
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
import pandas as pd
import psutil

from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter, Session

REPEATS = 9
BYTES_PER_ROW = 59.6
LINE = (
    "{:.0f} MB: read_csv {:.2f} s, reading {:.2f} s, whole upload {:.2f} s, "
    "sandbox +{:.0f} MB, host +{:.0f} MB"
)
TIMED = """
import pathlib, time
from {module} import {reader}
started = time.perf_counter()
table = {reader}(pathlib.Path({name!r}))
print(time.perf_counter() - started)
"""
PEAK = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def write_csv(path: Path, megabytes: int) -> None:
    random, rows = np.random.default_rng(0), round(megabytes * 1e6 / BYTES_PER_ROW)
    columns = {
        "order": np.arange(rows),
        "day": np.datetime64("2020-01-01") + random.integers(0, 2000, rows),
        "region": random.choice(["North", "South", "East", "West"], rows),
        "customer": np.char.add("customer ", random.integers(0, 10**6, rows).astype(str)),
        "units": random.integers(1, 500, rows),
        "price": random.uniform(1, 999, rows).round(2),
        "weight": random.normal(0, 1, rows).round(6),
    }
    pd.DataFrame(columns).to_csv(path, index=False)


class Figures(NamedTuple):
    read_csv: float
    reading: float
    upload: float
    sandbox_mb: float
    host_mb: float


@contextlib.contextmanager
def new_kernel(interpreter: Interpreter) -> Iterator[Session]:
    """One for each figure, so that none starts with memory at hand."""
    session = interpreter.new_session()
    try:
        printed(session, "print(0)")
        yield session
    finally:
        session.delete()


def printed(session: Session, code: str) -> float:
    run = session.execute(code)
    if run.error:
        sys.exit(run.error)
    return float(run.stdout)


def time_in_sandbox(interpreter: Interpreter, path: Path, module: str, reader: str) -> float:
    with new_kernel(interpreter) as session:
        shutil.copy(path, session.work_dir)
        return printed(session, TIMED.format(module=module, reader=reader, name=path.name))


def measure(interpreter: Interpreter, path: Path) -> Figures:
    read_csv = time_in_sandbox(interpreter, path, "pandas", "read_csv")
    reading = time_in_sandbox(interpreter, path, "slm_sandbox.tables", "read_tables")
    with new_kernel(interpreter) as session:
        idle, host, done = printed(session, PEAK), psutil.Process(), threading.Event()
        host_sizes = [host.memory_info().rss]

        def watch() -> None:
            while not done.wait(0.02):
                host_sizes.append(host.memory_info().rss)

        threading.Thread(target=watch, daemon=True).start()
        upload = seconds(lambda: session.upload(path))
        done.set()
        sandbox_mb = (printed(session, PEAK) - idle) / 1e3
    return Figures(read_csv, reading, upload, sandbox_mb, (max(host_sizes) - host_sizes[0]) / 1e6)


def main(root: Path) -> bool:
    figures = []
    with Interpreter(root / "work", warm_pool=0) as interpreter:
        for megabytes in (10, 100):
            write_csv(path := root / "orders.csv", megabytes)
            runs = [measure(interpreter, path) for _ in range(REPEATS)]
            figures.append(Figures(*map(median, zip(*runs, strict=True))))
            print(LINE.format(path.stat().st_size / 1e6, *figures[-1]))
    small, large = figures
    report = Report()
    report.at_most("100 MB, reading, times read_csv", large.reading / large.read_csv, 2.5)
    report.at_most("10 times the size, times the time", large.upload / small.upload, 12)
    report.at_most("10 times the size, times the memory", large.sandbox_mb / small.sandbox_mb, 12)
    report.at_most("host memory added, MB", large.host_mb, 10)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
