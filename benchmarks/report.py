"""Prints figures beside their targets."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


class Report:
    def __init__(self) -> None:
        self.missed = False

    def at_least(self, name: str, figure: float, target: float) -> None:
        self._row(name, figure, f">= {target:g}", figure >= target)

    def at_most(self, name: str, figure: float, target: float) -> None:
        self._row(name, figure, f"<= {target:g}", figure <= target)

    def _row(self, name: str, figure: float, target: str, met: bool) -> None:
        self.missed |= not met
        print(f"{'ok  ' if met else 'MISS'}  {name}: {figure:.2f} (target {target})", flush=True)
