"""Runs a suite of tasks, each in a fresh session, and records every turn. Run it again to resume.

A suite has one task a line: {"id", "files", "turns": [{"instruction", "kind", "answer"}]}.
"""

import argparse
import contextlib
import functools
import json
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks import baseline
from benchmarks.scoring import is_right
from slm_code_interpreter import Answer, Interpreter, InterpreterError, Session
from slm_code_interpreter.llm.catalogue import find_model
from slm_code_interpreter.llm.onnx import OnnxModel

Record = dict[str, Any]
Ask = Callable[[Session, str], Answer]


def run_task(task: Record, folder: Path, interpreter: Interpreter, ask: Ask) -> Iterator[Record]:
    """`seconds` is for the question alone, and `setup_seconds` for the session and its uploads."""
    started = time.perf_counter()
    session = interpreter.new_session()
    for name in task["files"]:
        with contextlib.suppress(InterpreterError):  # Its questions will be wrong.
            session.upload(folder / name)
    session.execute("pass")
    setup = time.perf_counter() - started
    for turn in task["turns"]:
        started = time.perf_counter()
        try:
            answer = ask(session, turn["instruction"])
        except InterpreterError as error:
            answer = Answer(success=False, error=str(error))
        seconds = time.perf_counter() - started
        yield {
            **turn,
            "right": is_right(answer, turn["kind"], turn["answer"], session),
            "seconds": round(seconds, 2),
            "setup_seconds": round(setup, 2),
            **answer.model_dump(include={"success", "value", "code", "attempts", "warnings"}),
            **answer.usage.model_dump(),
        }
    session.delete()


def run_tasks(
    tasks: list[Record], suite: Path, log: Path, interpreter: Interpreter, ask: Ask
) -> None:
    done = {record["id"]: record["turns"] for record in read_lines(log)}
    for task in tasks:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("results"))
    parser.add_argument("--only", default="", help="tasks whose id or files match this pattern")
    parser.add_argument("--sample", type=int, default=10**9, help="a fixed sample of this size")
    parser.add_argument("--baseline", type=int, nargs="?", const=40, help="also the usual recipe")
    options = parser.parse_args()
    suite, out = options.suite, options.out
    tasks = [t for t in read_lines(suite) if re.search(options.only, f"{t['id']} {t['files']}")]
    if not tasks:
        parser.error(f"{suite} has no such tasks")
    out.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as root, Interpreter(root) as interpreter:
        with interpreter.new_session() as first:
            first.ask("What is 6 * 7?")  # Loads the model.
        ours = out / f"{suite.stem}.jsonl"
        run_tasks(sample(tasks, options.sample), suite, ours, interpreter, Session.ask)
        if options.baseline:
            model = OnnxModel(find_model(interpreter.settings), interpreter.settings.n_ctx, None)
            with contextlib.closing(model):
                usual, ask = (
                    out / f"{suite.stem}-baseline.jsonl",
                    functools.partial(baseline.ask, model),
                )
                run_tasks(sample(tasks, options.baseline), suite, usual, interpreter, ask)


if __name__ == "__main__":
    main()
