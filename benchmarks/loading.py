"""Loads clean CSV files of 10 MB and 100 MB, beside plain `pandas.read_csv` in the same sandbox."""

import sys
import tempfile
import threading
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
import psutil

from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter

REPEATS = 5
BYTES_PER_ROW = 62
LINE = "{:.0f} MB: read_csv {:.2f} s, upload {:.2f} s, sandbox +{:.0f} MB, host +{:.0f} MB"
PEAK = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def write_csv(path: Path, megabytes: int) -> None:
    random, rows = np.random.default_rng(0), megabytes * 1_000_000 // BYTES_PER_ROW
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


def measure(interpreter: Interpreter, path: Path) -> tuple[float, float, float, float]:
    """Seconds for pandas and for an upload, and the MB that it adds in the sandbox and the host."""
    session, host = interpreter.new_session(), psutil.Process()
    idle = int(session.execute(PEAK).stdout)
    host_sizes, done = [host.memory_info().rss], threading.Event()

    def watch() -> None:
        while not done.wait(0.02):
            host_sizes.append(host.memory_info().rss)

    threading.Thread(target=watch).start()
    upload = seconds(lambda: session.upload(path))
    done.set()
    peak = int(session.execute(PEAK).stdout)
    # A new kernel, so that pandas too starts with no memory at hand.
    other = interpreter.new_session()
    other.execute("pass")
    (other.work_dir / path.name).write_bytes(path.read_bytes())
    plain = seconds(lambda: other.execute(f"df = pd.read_csv({path.name!r})"))
    session.delete()
    other.delete()
    return plain, upload, (peak - idle) / 1e3, (max(host_sizes) - host_sizes[0]) / 1e6


def main(root: Path) -> bool:
    figures = {}
    with Interpreter(root / "work", warm_pool=0) as interpreter:
        for megabytes in (10, 100):
            write_csv(path := root / "orders.csv", megabytes)
            runs = [measure(interpreter, path) for _ in range(REPEATS)]
            figures[megabytes] = [median(column) for column in zip(*runs, strict=True)]
            print(LINE.format(path.stat().st_size / 1e6, *figures[megabytes]))
    (_, small_time, small_memory, _), (plain, time, memory, host) = figures[10], figures[100]
    report = Report()
    report.at_most("100 MB, times read_csv", time / plain, 1.5)
    report.at_most("10 times the size, times the time", time / small_time, 12)
    report.at_most("10 times the size, times the memory", memory / small_memory, 12)
    report.at_most("host memory added, MB", host, 10)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
