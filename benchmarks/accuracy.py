"""Runs a suite of tasks, each in a fresh session, and records every turn. Run it again to resume.

A suite has one task a line: {"id", "files", "turns": [{"instruction", "kind", "answer"}]}.
"""

import argparse
import contextlib
import json
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks import baseline
from benchmarks.scoring import is_right, prepare
from slm_code_interpreter import Answer, Interpreter, InterpreterError, Session
from slm_code_interpreter.llm.catalogue import find_model
from slm_code_interpreter.llm.onnx import OnnxModel

Record = dict[str, Any]
Ask = Callable[[Session, str], Answer]

RECORDED = {"success", "value", "explanation", "changes", "error", "code", "attempts", "warnings"}
PARTS = ("all", "development", "held-out")


def run_task(task: Record, folder: Path, interpreter: Interpreter, ask: Ask) -> Iterator[Record]:
    """`seconds` is for the question alone, and `setup_seconds` for the session and its uploads."""
    started = time.perf_counter()
    session = interpreter.new_session()
    for name in task["files"]:
        with contextlib.suppress(InterpreterError):  # Its questions will be wrong.
            session.upload(folder / name)
    prepare(session)
    setup = time.perf_counter() - started
    for turn in task["turns"]:
        started = time.perf_counter()
        try:
            answer = ask(session, turn["instruction"])
        except InterpreterError as error:
            answer = Answer(success=False, error=str(error))
        seconds = time.perf_counter() - started
        retries = [retry.model_dump() for retry in session.history()[-1].retries]
        yield {
            **turn,
            "right": is_right(answer, turn, session),
            "seconds": round(seconds, 2),
            "setup_seconds": round(setup, 2),
            **answer.model_dump(include=RECORDED),
            "retries": retries,
            **answer.usage.model_dump(),
        }
    session.delete()


def run_tasks(
    tasks: list[Record], suite: Path, log: Path, interpreter: Interpreter, ask: Ask
) -> None:
    done = {record["id"]: record["turns"] for record in read_lines(log)}
    for task in sorted(tasks, key=lambda task: task["files"]):  # The model reads each table once.
        if task["id"] not in done:
            done[task["id"]] = list(run_task(task, suite.parent, interpreter, ask))
            record = {"id": task["id"], "turns": done[task["id"]]}
            with log.open("a") as file:  # The baseline's value may be any literal, such as a set.
                file.write("\n" + json.dumps(record, default=repr))
    summarise(log.stem, [turn for task in tasks for turn in done[task["id"]]])


def read_lines(path: Path) -> list[Record]:
    """Without a line that was cut short when a run was stopped."""
    records = []
    for line in path.read_text().splitlines() if path.exists() else []:
        with contextlib.suppress(ValueError):
            records.append(json.loads(line))
    return records


def summarise(name: str, turns: list[Record]) -> None:
    def share(group: list[Record]) -> str:
        right = sum(turn["right"] for turn in group)
        return f"{right} of {len(group)} ({right / max(1, len(group)):.0%})"

    print(f"{name}: {share(turns)} right")
    for kind in sorted({turn["kind"] for turn in turns}):
        print(f"  {kind}: {share([turn for turn in turns if turn['kind'] == kind])}")
    print(f"  with no warning: {share([t for t in turns if t['success'] and not t['warnings']])}")
    for measure in ("seconds", "setup_seconds", "tokens_read", "tokens_written"):
        values = [turn[measure] for turn in turns]
        print(f"  {measure}: median {median(values):.1f}, mean {mean(values):.1f}", flush=True)


def sample(tasks: list[Record], size: int) -> list[Record]:
    """Always the same ones, in the suite's order."""
    chosen = random.Random(0).sample(range(len(tasks)), min(size, len(tasks)))
    return [tasks[at] for at in sorted(chosen)]


def part_of(tasks: list[Record], part: str) -> list[Record]:
    """Every fourth task may be studied. Of the others, look only at the totals."""
    wanted = {"all": (0, 1, 2, 3), "development": (0,), "held-out": (1, 2, 3)}[part]
    return [task for at, task in enumerate(tasks) if at % 4 in wanted]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("results"))
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--only", default="", help="tasks whose id or files match this pattern")
    parser.add_argument("--sample", type=int, default=10**9, help="a fixed sample of this size")
    parser.add_argument("--baseline", type=int, nargs="?", const=40, help="also the usual recipe")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as root, Interpreter(root) as interpreter:
        with interpreter.new_session() as first:
            first.ask("What is 6 * 7?")  # Loads the model.
        for suite in options.suites:
            tasks = part_of(read_lines(suite), options.part)
            tasks = [t for t in tasks if re.search(options.only, f"{t['id']} {t['files']}")]
            if not tasks:
                parser.error(f"{suite} has no such tasks")
            log = options.out / f"{suite.stem}.jsonl"
            run_tasks(sample(tasks, options.sample), suite, log, interpreter, Session.ask)
            if options.baseline:
                model = OnnxModel(
                    find_model(interpreter.settings), interpreter.settings.n_ctx, None
                )
                with contextlib.closing(model):
                    log, ask = log.with_stem(f"{log.stem}-baseline"), partial(baseline.ask, model)
                    run_tasks(sample(tasks, options.baseline), suite, log, interpreter, ask)


if __name__ == "__main__":
    main()
