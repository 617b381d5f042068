"""What the sandbox reports about its variables."""

from pydantic import BaseModel

YES = ("yes", "y", "true", "t", "1")
NO = ("no", "n", "false", "f", "0")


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

    @property
    def holds_lists(self) -> bool:
        """As text, such as "['a', 'b']"."""
        return self.kind == "text" and any(value.startswith("[") for value in self.values[:3])

    @property
    def yes(self) -> str | None:
        """For a column of yes and no, the code for its yes."""
        if self.distinct == 2 and self.kind == "text" and self.name in self.values:
            return repr(self.name)  # As when "insured" holds insured and uninsured.
        if self.distinct != 2 or not all(value.lower() in YES + NO for value in self.values):
            return None
        spelled = next((value for value in self.values if value.lower() in YES), None)
        return repr(spelled) if spelled and self.kind == "text" else spelled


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
