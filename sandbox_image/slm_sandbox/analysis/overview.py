"""Describes a table's columns, and what looks odd in them."""

import contextlib
from collections.abc import Iterator

import pandas as pd

from .columns import as_numbers, as_table, is_date, is_id, is_number, plain
from .dates import as_dates, span
from .figures import counted, first_few, shown
from .order import MONTHS, WEEKDAYS, levels_of, place_in
from .spellings import variants
from .timeline import Timeline

NUMBER = r"[-+]?(0|[1-9]\d*)(\.\d+)?"
PERIOD = r"[12]\d{3}(-\d\d(-\d\d)?|-?Q[1-4])"
_MOST_SPELLINGS = 20_000  # More are free text, and slow to compare.


def profile(table: pd.DataFrame) -> pd.DataFrame:
    """Gives an overview of a table.

    Args:
        table: The table.

    Returns:
        A row for the whole table and one for each column, with `column`, `type`, `missing`,
        `distinct`, `summary` and `odd`.
    """
    table = as_table(table)
    columns = [plain(column) for _, column in table.items()]
    duplicates = int(pd.DataFrame(dict(enumerate(columns))).duplicated().sum())
    whole = (
        "(whole table)",
        "table",
        int(table.isna().sum().sum()),
        len(table) - duplicates,
        f"{counted(len(table), 'row')}, {counted(len(columns), 'column')},"
        f" {counted(duplicates, 'duplicate row')}",
        counted(duplicates, "duplicate row") if duplicates else "",
    )
    names = ["column", "type", "missing", "distinct", "summary", "odd"]
    return pd.DataFrame([whole, *map(_describe, columns)], columns=names)


def _describe(column: pd.Series) -> tuple[object, ...]:
    values = column.dropna()
    distinct = values.nunique()
    if values.empty:
        kind, summary, odd = "empty", "", ["no values"]
    elif is_number(values):
        kind, summary, odd = "number", _spread(values), list(_odd_numbers(values))
    elif is_date(values):
        kind, summary, odd = "date", _range(as_dates(values)), list(_gaps(values))
    elif values.dtype.kind == "m":
        kind, summary, odd = "duration", _range(values), []
    else:
        kind = "boolean" if pd.api.types.infer_dtype(values) == "boolean" else "text"
        summary, odd = _commonest(values), list(_odd_text(values))
    if distinct == 1 < len(values):
        odd.append("one value only")
    if 0.9 * len(values) <= distinct < len(values) and is_id(values):
        odd.append(_examples("repeated id", values[values.duplicated()]))
    return column.name, kind, len(column) - len(values), distinct, summary, "; ".join(odd)


def _range(values: pd.Series) -> str:
    return f"{shown(values.min())} to {shown(values.max())}"


def _spread(values: pd.Series) -> str:
    numbers = as_numbers(values).dropna()
    if is_id(values) or numbers.empty:
        return _range(values)
    return f"{_range(numbers)}, median {shown(numbers.median())}, mean {shown(numbers.mean())}"


def _commonest(values: pd.Series) -> str:
    counts = values.value_counts().loc[lambda counts: counts > 0]
    if counts.iloc[0] == 1:
        return "all different: " + first_few([shown(value) for value in values.head(3)], 2)
    most = 4
    if any(all(place_in(n, v) is not None for v in counts.index) for n in (MONTHS, WEEKDAYS)):
        counts, most = counts[levels_of(values)], len(MONTHS)
    return first_few([f"{shown(v)} ({n})" for v, n in counts.head(most + 1).items()], most)


def _examples(noun: str, values: pd.Series) -> str:
    examples = [shown(value) for value in values.drop_duplicates().head(4)]
    return f"{counted(len(values), noun)}: {first_few(examples)}"


def _odd_numbers(values: pd.Series) -> Iterator[str]:
    numbers = as_numbers(values).dropna()
    if len(numbers) < len(values):
        yield counted(len(values) - len(numbers), "infinite value")
    if is_id(values) or len(numbers) < 5:
        return
    low, middle, high = numbers.quantile([0.25, 0.5, 0.75])
    reach = 3 * (high - low or numbers.std())
    outliers = numbers[~numbers.between(low - reach, high + reach)]
    if len(outliers) and set(numbers.unique()) != {0, 1}:
        farthest_first = outliers.sort_values(key=lambda far: -(far - middle).abs())
        yield _examples("outlier", farthest_first)
    negatives = numbers[numbers < 0]
    if 0 < len(negatives) <= max(1, len(numbers) / 10):
        yield _examples("negative value", negatives.sort_values())


def _odd_text(values: pd.Series) -> Iterator[str]:
    if values.nunique() <= _MOST_SPELLINGS and (mends := variants(values)):
        pairs = [f"{shown(text)!r} for {shown(mended)!r}" for text, mended in mends.items()]
        yield f"{counted(len(pairs), 'spelling variant')}: {first_few(pairs)}"
    texts = values.astype(str).str.strip()
    if blanks := int(texts.eq("").sum()):
        yield counted(blanks, "blank value")
    numeric = texts.str.fullmatch(NUMBER)
    if numeric.mean() >= 0.8 and not is_id(values):
        yield "numbers stored as text"
        if not numeric.all():
            yield _examples("other value", texts[~numeric])
    elif texts.str.fullmatch(PERIOD).all():
        with contextlib.suppress(ValueError):  # "2023-24" is a season, and not a month.
            yield from _gaps(texts)


def _gaps(values: pd.Series) -> Iterator[str]:
    timeline = Timeline(as_dates(values))
    spans = [span(first, last) for first, last in timeline.gaps()]
    if spans:
        yield f"{counted(len(spans), 'gap')} in the dates: {first_few(spans)}"
