"""The time to a result, with the table already uploaded, beside a checkout of the first release.

That release uses `smollm2-1.7b`, which it converts into the checkout's `cache` folder, once.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter

TABLES, QUESTIONS = 4, 5


def timings(suite: Path) -> list[float]:
    """Each question has a new session. The first about a table also pays for its description."""
    questions: dict[str, list[str]] = {}
    for task in map(json.loads, suite.read_text().splitlines()):
        questions.setdefault(task["files"][0], []).append(task["turns"][0]["instruction"])
    chance, found = random.Random(0), []
    with tempfile.TemporaryDirectory() as root, Interpreter(root) as interpreter:
        interpreter.new_session().ask("What is 6 * 7?")  # Loads the model.
        for name in chance.sample(sorted(questions), TABLES):
            for question in chance.sample(questions[name], QUESTIONS):
                session = interpreter.new_session()
                session.upload(suite.parent / name)
                found.append(seconds(partial(session.ask, question)))
                session.delete()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("release", type=Path, nargs="?", help="without it, only our median")
    options = parser.parse_args()
    print(ours := round(median(timings(options.suite)), 2), flush=True)
    if not options.release:
        return
    release = {
        "PYTHONPATH": str(options.release / "orchestrator"),
        "SLM_CODE_INTERPRETER_CACHE_DIR": str(options.release / "cache"),
        "SLM_CODE_INTERPRETER_MODEL": "smollm2-1.7b",
    }
    command = [sys.executable, "-m", "benchmarks.question_time", str(options.suite)]
    theirs = float(subprocess.check_output(command, env=os.environ | release))
    report = Report()
    report.at_most(f"{ours} s at the median, against {theirs} s", ours / theirs, 2)
    sys.exit(report.missed)


if __name__ == "__main__":
    main()
