"""What the sandbox reports about its variables."""

from pydantic import BaseModel


class Column(BaseModel):
    name: str
    kind: str  # int, float, bool, date, text, list or dict
    distinct: int
    missing: int = 0
    values: list[str] = []  # The commonest first.
    low: str | None = None
    high: str | None = None
    matches: list[str] = []  # Values that share words with the question.

    @property
    def numeric(self) -> bool:
        return self.kind in ("int", "float")


class Frame(BaseModel):
    variable: str
    rows: int
    columns: list[Column]


class Facts(BaseModel):
    tables: list[Frame] = []
    variables: dict[str, str] = {}  # Other variables, each with a word on its value.
    names: list[str] = []

    @property
    def columns(self) -> list[Column]:
        return [column for table in self.tables for column in table.columns]
