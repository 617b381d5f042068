"""Runs the tasks that the replaced tools document, through our adapters, with the real model.

    python -m benchmarks.documented_tasks [slm] [assistant] [react]

Qwen-Agent's Assistant needs `qwen-agent[rag]` for the task with a CSV file.
"""

import argparse
import contextlib
import functools
import http.server
import json
import logging
import re
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from slm_code_interpreter.code_interpreter import SLMCodeInterpreter

REVENUE_TASK = (
    "Given the columns date, department and revenue, total the revenue by department and quarter, "
    "keep totals of 40,000 or more, and print a Markdown table."
)
REVENUE_CSV = """date,department,revenue
2025-01-15,Sales,25000
2025-02-20,Sales,21000
2025-04-10,Sales,12000
2025-03-05,Support,9000
2025-05-12,Support,30000
2025-06-30,Support,10000"""
PRICES = [101.5, 103.2, 102.1, 105.8, 107.3, 106.4, 109.9, 111.0, 108.6, 112.7]
PICTURE_SIZE = (320, 200)


def numbers_in(text: str) -> set[float]:
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    return {float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", text)}


def table_rows(text: str) -> list[str]:
    """The rows under a Markdown table's rule."""
    table = re.search(r"^\|[-:| ]+\|\n((?:\|.*\n?)+)", text, re.MULTILINE)
    return table[1].splitlines() if table else []


def has_totals_of_made_up_rows(result: dict[str, Any]) -> bool:
    rows = table_rows(result["stdout"])
    return (
        bool(rows)
        and all(max(numbers_in(row), default=0) >= 40_000 for row in rows)
        and bool(re.search(r"quarter|['\"]Q", result["code"]))
        and any("made up" in warning for warning in result["warnings"])
    )


def has_totals_of_the_csv(result: dict[str, Any]) -> bool:
    totals = [max(numbers_in(row), default=0) for row in table_rows(result["stdout"])]
    return sorted(totals) == [40_000, 46_000] and not result["warnings"]


SLM_TASKS: dict[str, tuple[str, Callable[[dict[str, Any]], bool]]] = {
    "fibonacci": (
        "Write a Python script to calculate the 10th Fibonacci number and print it.",
        lambda result: 55 in numbers_in(result["stdout"]),
    ),
    "recovery": (
        "Write code that uses an undefined variable, recovers from the NameError, "
        "and prints 'Recovered Output'.",
        lambda result: "Recovered Output" in result["stdout"] and "NameError" in result["code"],
    ),
    "revenue, no rows": (REVENUE_TASK, has_totals_of_made_up_rows),
    "revenue, CSV text": (f"{REVENUE_TASK}\n\n{REVENUE_CSV}", has_totals_of_the_csv),
}


@dataclass
class Chat:
    """What an agent did in its last turn."""

    work_dir: Path
    calls: list[str] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    answer: str = ""

    def found(self, *numbers: float) -> bool:
        """The code gave them, and the answer tells them."""
        return numbers_in("".join(self.results)) & numbers_in(self.answer) >= set(numbers)

    def drew(self, *words: str) -> bool:
        return any(
            "![fig-001]" in result and all(word in call for word in words)
            for call, result in zip(self.calls, self.results, strict=True)
        )

    def saved(self, name: str, *numbers: float) -> bool:
        file = self.work_dir / name
        return file.is_file() and numbers_in(file.read_text()) >= set(numbers)


def qwen_tasks(folder: Path, url: str) -> dict[str, tuple[list[Any], Callable[[Chat], bool]]]:
    rows = [f"2025-03-{day:02},{price}" for day, price in enumerate(PRICES, 3)]
    (prices := folder / "stock_prices.csv").write_text("\n".join(["Date,Close", *rows]))
    Image.new("RGB", PICTURE_SIZE, "teal").save(folder / "picture.png")
    chart = "Analyse the stock prices in this file and draw a line chart of them."
    size = "Load this image and tell me its width and height."
    return {
        "sum of squares": (
            ["Calculate the sum of squares from 1 to 100."],
            lambda chat: chat.found(338_350),
        ),
        "equation": (["Solve x² + 5x + 6 = 0."], lambda chat: chat.found(-2, -3)),
        "stock chart": (
            [[{"text": chart}, {"file": str(prices)}]],
            lambda chat: chat.drew(prices.name, "Close"),
        ),
        "statistics file": (
            ["Save the mean, minimum and maximum of 4, 8, 15, 16, 23, 42 to output.txt."],
            lambda chat: chat.saved("output.txt", 18, 4, 42),
        ),
        "sine and cosine": (
            ["Plot the sine and cosine functions."],
            lambda chat: chat.drew("sin", "cos"),
        ),
        "image from a URL": (
            [[{"text": size}, {"image": f"{url}/picture.png"}]],
            lambda chat: chat.found(*PICTURE_SIZE),
        ),
        "two turns": (["Run x = 10", "Now run print(x + 5)"], lambda chat: chat.found(15)),
    }


def slm_suite() -> Iterator[tuple[str, bool, object]]:
    interpreter = SLMCodeInterpreter()
    for name, (instruction, check) in SLM_TASKS.items():
        result = interpreter.run(instruction)
        yield name, result["success"] and check(result), result


def qwen_suite(agent_class: str) -> Iterator[tuple[str, bool, object]]:
    from qwen_agent import agents

    from slm_code_interpreter.compat.qwen_agent import CodeInterpreter

    logging.getLogger("qwen_agent_logger").setLevel(logging.ERROR)

    class WatchedTool(CodeInterpreter):
        chat: Chat

        def call(self, params: Any, *args: Any, **kwargs: Any) -> str:
            self.chat.calls.append(str(params))
            self.chat.results.append(super().call(params, *args, **kwargs))
            return self.chat.results[-1]

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), hosting(folder) as url:
        for name, (questions, check) in qwen_tasks(Path(folder), url).items():
            tool = WatchedTool({"work_dir": str(Path(folder, name))})
            agent = getattr(agents, agent_class)(llm={"model_type": "slm"}, function_list=[tool])
            messages: list[dict[str, Any]] = []
            for question in questions:
                tool.chat = Chat(Path(tool.work_dir))
                messages.append({"role": "user", "content": question})
                messages += agent.run_nonstream(messages)
            tool.chat.answer = messages[-1]["content"].rpartition("\nThought: ")[2]
            yield name, check(tool.chat), vars(tool.chat)


@contextlib.contextmanager
def hosting(folder: str) -> Iterator[str]:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


SUITES: dict[str, Callable[[], Iterator[tuple[str, bool, object]]]] = {
    "slm": slm_suite,
    "assistant": lambda: qwen_suite("Assistant"),
    "react": lambda: qwen_suite("ReActChat"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("suites", nargs="*", help=f"Any of {', '.join(SUITES)}. By default, all.")
    parser.add_argument("--verbose", action="store_true", help="Also show the tasks that pass.")
    options = parser.parse_args()
    if unknown := set(options.suites) - SUITES.keys():
        parser.error(f"there is no suite named {unknown.pop()}")
    for suite in options.suites or SUITES:
        passes, started = [], time.monotonic()
        for name, passed, details in SUITES[suite]():
            seconds, started = time.monotonic() - started, time.monotonic()
            print(f"{'ok  ' if passed else 'FAIL'}  {suite}: {name} ({seconds:.0f} s)", flush=True)
            if options.verbose or not passed:
                print(json.dumps(details, indent=2, ensure_ascii=False, default=str), flush=True)
            passes.append(passed)
        print(f"{suite}: {sum(passes)} of {len(passes)} pass\n", flush=True)


if __name__ == "__main__":
    main()
