"""How the cells of a table are written for people. The numbers of a column share one format.

The page has the same rules in JavaScript, and `tests/number_formats.json` holds both to them.
"""

import json
import math
import re
import statistics
from collections.abc import Callable, Iterable
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from typing import Any

MISSING = "\N{EN DASH}"
KEY_WORDS = {"id", "no", "nr", "code", "zip", "postcode", "phone", "key", "sku"}
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
DATE_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.,Z+-]*")
AS_BROWSERS_ROUND = Context(MAX_PREC, ROUND_HALF_UP)


def result_table(value: Any, table: dict[str, Any] | None) -> dict[str, Any] | None:
    """The cells that a result is shown as, or None if its text says it better.

    One cell is then shown as a value, and one column as a list.
    """
    if table:
        return table if table["columns"] else None
    columns = [""]
    rows: list[list[Any]] = []
    if isinstance(value, dict) and is_flat(value.values()):
        # Its entries may be different measures, so each has a format of its own.
        columns = ["name", "value"]
        rows = [[name, *format_column(name, [cell])] for name, cell in value.items()]
    elif isinstance(value, list) and is_flat(value):
        rows = [[item] for item in value]
    elif isinstance(value, bool):
        rows = [["Yes" if value else "No"]]
    elif is_number(value):
        rows = [[value]]
    return {"columns": columns, "rows": rows, "truncated": False} if rows else None


def format_table(table: dict[str, Any], missing: str = MISSING) -> list[list[str]]:
    """The rows as text, each with one cell for each column."""
    columns = zip(table["columns"], cells_by_column(table), strict=True)
    texts = [format_column(str(name), cells, missing) for name, cells in columns]
    return [list(row) for row in zip(*texts, strict=True)]


def numeric_columns(table: dict[str, Any]) -> list[bool]:
    """Which columns hold numbers, and so are aligned to the right."""
    return [any(map(is_number, cells)) for cells in cells_by_column(table)]


def format_column(name: str, cells: list[Any], missing: str = MISSING) -> list[str]:
    write = number_format(name, list(filter(is_number, cells)))
    return [write(cell) if is_number(cell) else as_text(cell, missing) for cell in cells]


def is_number(cell: object) -> bool:
    return type(cell) is int or (isinstance(cell, float) and math.isfinite(cell))


def is_flat(cells: Iterable[object]) -> bool:
    return not any(isinstance(cell, list | dict) for cell in cells)


def cells_by_column(table: dict[str, Any]) -> list[list[Any]]:
    """Code in the sandbox can display a table whose rows are too short or too long."""
    places = range(len(table["columns"]))
    return [[row[at] if at < len(row) else None for row in table["rows"]] for at in places]


def as_text(cell: Any, missing: str) -> str:
    if cell is None:
        return missing
    if isinstance(cell, str):
        return cell.replace("T", " ") if DATE_TIME.fullmatch(cell) else cell
    return json.dumps(cell, ensure_ascii=False, separators=(",", ":"), default=str)


def number_format(name: str, numbers: list[float]) -> Callable[[float], str]:
    if any(number % 1 for number in numbers):
        decimals = decimals_for(numbers)
        return lambda number: written(number, decimals)
    is_key = names_a_key(name) or all(abs(number) < 10_000 for number in numbers)
    return lambda number: written(number, 0, "" if is_key else ",")


def names_a_key(name: str) -> bool:
    return not KEY_WORDS.isdisjoint(re.split(r"[\W\d_]+", CAMEL_HUMP.sub(" ", name).lower()))


def decimals_for(numbers: list[float]) -> int:
    if all(is_exact(number, 1) and abs(number) < 100 for number in numbers):
        return 1
    if all(is_exact(number, 2) for number in numbers):
        return 2
    _, digits, exponent = Decimal(f"{numbers[0]:.13g}").as_tuple()
    if len(numbers) == 1 and len(digits) <= 11 and int(exponent) >= -10:  # Rounded on purpose.
        return -int(exponent)
    median = statistics.median(Decimal(str(abs(number))) for number in numbers if number)
    return min(max(3 - median.adjusted(), 2), 6)


def is_exact(number: float, decimals: int) -> bool:
    """Digits past the 13th are taken to be binary noise."""
    return not number % 1 or round(number, decimals) == float(f"{number:.13g}")


def written(number: float, decimals: int, separator: str = ",") -> str:
    rounded = AS_BROWSERS_ROUND.quantize(Decimal(str(number)), Decimal(f"1e-{decimals}"))
    if number and not rounded:
        return f"{Decimal(number):.2e}"
    return f"{rounded:z{separator}f}"
