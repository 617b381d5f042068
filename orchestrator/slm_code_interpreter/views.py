"""What looking at a table gives back."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

Text = Annotated[str, Field(max_length=1000)]


class Rows(BaseModel):
    """Some rows of a table, which has `total` in all."""

    columns: list[str]
    rows: list[list[Any]]
    total: int


class Bar(BaseModel):
    label: Text  # A value, or a range such as "10 to 20".
    count: int


class ColumnOverview(BaseModel):
    name: str
    type: Literal["number", "date", "text", "boolean"]
    missing: int
    distinct: int
    low: Text | None = None
    high: Text | None = None
    distribution: list[Bar] = Field([], max_length=20)  # Ranges in order, or the commonest values.


class Overview(BaseModel):
    """What a table holds and what looks odd in it, found by code alone."""

    rows: int
    sample_size: int | None = None  # If `distinct` and `distribution` count only so many rows.
    columns: list[ColumnOverview]
    summary: Text = ""
    oddities: list[Text] = []
    questions: list[Text] = []  # That fit this table.
