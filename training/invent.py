"""What the expression of an invented column may call. Each gives a value for every row."""

import json
from collections.abc import Sequence
from typing import Any

import faker
import numpy as np
import pandas as pd


class Inventor:
    def __init__(self, rows: int, rng: np.random.Generator, tables: dict[str, pd.DataFrame]):
        self.n, self.rng, self._tables = rows, rng, tables

    def serial(self, start: int = 1, pattern: str | None = None) -> pd.Series:
        numbers = pd.Series(range(start, start + self.n))
        return numbers.map(pattern.format) if pattern else numbers

    def pick(self, *values: Any, weights: Sequence[float] | None = None) -> pd.Series:
        shares = np.array(weights or self.rng.uniform(1, 3, len(values)), float)
        chosen = self.rng.choice(len(values), self.n, p=shares / shares.sum())
        return pd.Series([values[at] for at in chosen])

    def ints(self, low: int, high: int) -> pd.Series:
        return pd.Series(self.rng.integers(low, high, self.n, endpoint=True))

    def reals(self, low: float, high: float, digits: int = 2) -> pd.Series:
        return pd.Series(self.rng.uniform(low, high, self.n)).round(digits)

    def normal(self, mean: Any, sd: float, digits: int = 1) -> pd.Series:
        return rounded(self.rng.normal(mean, sd, self.n), digits)

    def skewed(self, median: Any, digits: int = 2) -> pd.Series:
        return rounded(median * self.rng.lognormal(0, 0.7, self.n), digits)

    def chance(self, probability: Any, yes: Any = True, no: Any = False) -> pd.Series:
        return pd.Series(self.rng.random(self.n) < probability).map({True: yes, False: no})

    def dates(self, first: str, last: str, unit: str = "D") -> pd.Series:
        steps = (pd.Timestamp(last) - pd.Timestamp(first)) // pd.Timedelta(1, unit)
        return pd.Timestamp(first) + pd.to_timedelta(np.sort(self.ints(0, steps)), unit).to_series(
            index=range(self.n)
        )

    def fake(self, kind: str, locale: str = "en_US") -> pd.Series:
        source = faker.Faker(locale)
        source.seed_instance(int(self.rng.integers(2**32)))
        return pd.Series([getattr(source, kind)() for _ in range(self.n)])

    def key(self, file: str, column: str, share: float = 0.85) -> pd.Series:
        """Values of an earlier table. Only a share of them are used, so that some have no match."""
        return self.pick(*self._tables[file][column].sample(frac=share, random_state=self.rng))

    def several(self, *values: str, most: int = 3, style: str = "; ") -> pd.Series:
        """`style` is a separator, `[]` for a list with no quotes, or `json`."""
        cells = (self.rng.choice(values, k, replace=False).tolist() for k in self.ints(1, most))
        if style == "[]":
            return pd.Series(f"[{', '.join(items)}]" for items in cells)
        return pd.Series(json.dumps(c) if style == "json" else style.join(c) for c in cells)

    def gaps(self, values: pd.Series, share: float = 0.08) -> pd.Series:
        return values.convert_dtypes().mask(self.chance(share))

    def untidy(self, values: pd.Series, share: float = 0.15) -> pd.Series:
        slips = self.pick(str.upper, str.lower, "{} ".format)
        spoiled = pd.Series([slip(value) for slip, value in zip(slips, values, strict=True)])
        return values.mask(self.chance(share), spoiled)


def rounded(values: Any, digits: int) -> pd.Series:
    series = pd.Series(values).round(digits)
    return series if digits > 0 else series.astype(int)
