"""What the sandbox reports about its variables and results. None of it is trusted."""

from pydantic import BaseModel

from slm_code_interpreter.results import CellResult


class ColumnFacts(BaseModel):
    name: str
    relevance: float = 0  # Above 1 if the question names it.
    meaning: str = ""
    type: str = "TEXT"
    distinct: int = 0
    unique: bool = False
    missing: int = 0
    values: list[str] = []  # The commonest first.
    low: str | None = None
    high: str | None = None
    holds_lists: bool = False
    matches: list[str] = []  # Values that share words with the question.
    totals: list[str] = []  # Values whose rows add up other rows.
    references: tuple[str, str] | None = None  # A table, and its key.


class TableFacts(BaseModel):
    variable: str
    rows: int
    width: int
    columns: list[ColumnFacts]
    relevance: float = 0


class Facts(BaseModel):
    tables: list[TableFacts] = []  # With very many, those that matter most.
    table_names: list[str] = []
    passages: dict[str, list[str]] = {}  # Of each document, by its variable.
    variables: dict[str, str] = {}  # The others, each with a word on its value.
    names: list[str] = []

    @property
    def column_names(self) -> list[str]:
        return [column.name for table in self.tables for column in table.columns]


class Result(CellResult):
    is_final: bool = False  # The code put it in `answer`.

    @property
    def is_empty(self) -> bool:
        if self.table:
            return all(cell is None for row in self.table.get("rows", []) for cell in row)
        return self.value == [] or (self.value is None and bool(self.text))
