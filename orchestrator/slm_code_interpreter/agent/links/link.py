"""What a word of a question can stand for."""

import re
from dataclasses import dataclass

from slm_code_interpreter.agent.facts import Column, Frame

YEAR = r"(18|19|20)\d\d"
IDENTIFIER = re.compile(r"(?i:[ _](id|no|number|code))$|[a-z](Id|ID|No|Number|Code)$")


@dataclass(frozen=True)
class Link:
    """The words at `positions` stand for a column, or for one `value` in it."""

    table: Frame
    column: Column
    value: str | None
    positions: frozenset[int]
    score: float
    sure: bool
    by_meaning: bool = False
    inside: bool = False  # The value is a part of several cells.
    negated: bool = False  # As in "not in Peru", or "with no address".

    @property
    def lacking(self) -> bool:
        return self.negated and not (self.value or self.column.yes)


def is_label(column: Column) -> bool:
    """Numbers that name things, and that nobody adds up."""
    return is_year(column) or bool(IDENTIFIER.search(column.name))


def is_year(column: Column) -> bool:
    return bool(re.fullmatch(rf"({YEAR}(\.0)? ?){{2}}", f"{column.low} {column.high}"))


def is_name(column: Column, table: Frame) -> bool:
    return column.kind == "text" and column.distinct > 0.7 * (table.rows - column.missing)


def is_row_number(column: Column, table: Frame) -> bool:
    return bool(IDENTIFIER.search(column.name)) and column.distinct == table.rows
