"""A grouped total over a CSV file larger than memory, beside DuckDB alone in the same sandbox."""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.loading import write_csv
from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter, Session

REPEATS = 3
BLOCK_MEGABYTES = 20
QUERY = "SELECT region, sum(units), round(sum(price * units)) FROM {} GROUP BY 1 ORDER BY 1"
OURS = f"rows = sql({QUERY.format('df')!r}).values.tolist()"
ALONE = """
import duckdb, os
limits = {{"threads": os.environ["OMP_NUM_THREADS"], "memory_limit": "{megabytes}MB"}}
with duckdb.connect(config=limits) as connection:
    rows = connection.sql({query!r}).fetchall()
"""
SHOWN = "\nprint([(region, int(units), f'{total:.6e}') for region, units, total in rows])"


def write_large_csv(path: Path, megabytes: int) -> None:
    write_csv(path, BLOCK_MEGABYTES)
    block = path.read_bytes().partition(b"\n")[2]
    with path.open("ab") as file:
        while file.tell() < megabytes * 1e6:
            file.write(block)


def timed(session: Session, code: str) -> tuple[float, str]:
    runs = [session.execute(code + SHOWN, timeout=600) for _ in range(REPEATS)]
    if error := next((run.error for run in runs if run.error), None):
        sys.exit(error)
    return median(run.seconds for run in runs), runs[0].stdout


def main(root: Path, megabytes: int) -> bool:
    write_large_csv(path := root / "orders.csv", megabytes)
    with Interpreter(root / "work", warm_pool=0) as interpreter:
        session, limit = interpreter.new_session(), interpreter.settings.memory_limit
        session.execute("pass")
        upload = seconds(lambda: session.upload(path))
        if not session.uploads()[0].tables[0].on_disk:
            sys.exit("The file fits in memory: raise --megabytes, or lower memory_limit.")
        ours, result = timed(session, OURS)
        query = QUERY.format(f"'{path.name}'")
        alone, expected = timed(session, ALONE.format(query=query, megabytes=limit // 2_000_000))
    if result != expected:
        sys.exit(f"The totals differ:\n{result}{expected}")
    print(
        f"{path.stat().st_size / 1e6:.0f} MB in {limit / 1e6:.0f} MB of memory: "
        f"upload {upload:.1f} s, sql() {ours:.2f} s, DuckDB alone {alone:.2f} s"
    )
    report = Report()
    report.at_most("grouped total, times DuckDB alone", ours / alone, 1.5)
    return report.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=3000)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), parser.parse_args().megabytes))
