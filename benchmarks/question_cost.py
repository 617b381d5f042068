"""What a question costs beyond its own code, with a 100 MB table loaded. The model is instant."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.loading import write_csv
from benchmarks.report import Report, seconds
from slm_code_interpreter import Interpreter, Request

ROUNDS = 15
PAUSE_SECONDS = 0.3  # A person reads the answer.
PROGRAMS = {
    "a query": "answer = sql('SELECT region, sum(price * units) FROM df GROUP BY 1')",
    "pandas": "answer = df.groupby('customer')['price'].sum().nlargest(5)",
}


class InstantModel:
    code = ""

    def generate(self, request: Request) -> Iterator[str]:
        yield f"```python\n{self.code}\n```"


def after_pause(work: Callable[[], object]) -> float:
    time.sleep(PAUSE_SECONDS)
    return seconds(work)


def main(root: Path) -> bool:
    write_csv(path := root / "orders.csv", 100)
    model, report = InstantModel(), Report()
    with Interpreter(root / "work", model, warm_pool=0) as interpreter:
        session = interpreter.new_session()
        session.upload(path)

        def ask() -> None:
            assert session.ask("Which regions and customers bring in most?").success

        def execute() -> None:
            assert session.execute(model.code).status == "ok"

        for name, model.code in PROGRAMS.items():
            pairs = [(after_pause(ask), after_pause(execute)) for _ in range(ROUNDS)]
            asked, bare = map(median, zip(*pairs, strict=True))
            print(f"{name}: as a question {asked * 1000:.0f} ms, bare {bare * 1000:.0f} ms")
            report.at_most(f"{name}, times its bare code", asked / bare, 1.2)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
