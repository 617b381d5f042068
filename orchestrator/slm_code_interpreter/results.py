"""What uploads, runs and questions give back."""

import html
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, field_validator
from typing_extensions import TypedDict  # Before Python 3.12, pydantic needs this one.

from slm_code_interpreter.formats import format_table

Status = Literal["ok", "error", "timeout", "out_of_memory", "crashed", "cancelled"]
Language = Literal["python", "javascript"]

TABLE_MIME = "application/vnd.slm.table+json"
FULL_TABLE_MIME = "application/vnd.slm.full-table+json"
MAX_DESCRIPTION = 2000
MAX_MEANING = 500
CANCELLED = "The turn was cancelled."
VARIABLES_LOST = "Variables were lost; files are kept, and uploaded tables are loaded again."
RESTARTED = "The sandbox was restarted. Variables go back to how they were before this code ran."


class Output(BaseModel):
    """One piece of a run's output. Rich ones map MIME types to `data`, with images in base64."""

    type: Literal["stdout", "stderr", "display_data", "execute_result", "error"]
    text: str = ""
    data: dict[str, Any] = {}
    image: str | None = None  # Where the work dir keeps it.


class Undo(BaseModel):
    """The turn that was taken back, and its tables: each with the name that it had then."""

    turn: int
    tables: dict[str, str]


class FullTable(BaseModel):
    """Of a truncated table. `Session.rows` reads it, for as long as its `file` is kept."""

    rows: int
    file: str | None = Field(default=None, max_length=100)


class CellResult(BaseModel):
    """What a cell put in `answer`, or the plain value of its last line. As in an `Answer`."""

    value: Any = None
    text: str = ""
    table: dict[str, Any] | None = None
    full_table: FullTable | None = None

    @field_validator("table", mode="before")
    @classmethod
    def _only_a_table(cls, table: object) -> object:
        return table if is_table(table) else None


class Execution(BaseModel):
    status: Status = "ok"
    exit_code: int = 0
    stdout: str = ""
    stderr: str = ""
    error: str | None = None
    outputs: list[Output] = Field(default=[], repr=False)
    result: CellResult | None = Field(default=None, repr=False)
    images: list[str] = []
    files: list[str] = []
    state_lost: bool = False
    restarted: bool = False
    undo: Undo | None = Field(default=None, repr=False)
    warnings: list[str] = []
    seconds: float = 0

    def _repr_html_(self) -> str:
        return "".join([*map(output_html, self.outputs), *map(paragraph, self.warnings)])


class Usage(BaseModel):
    """Tokens that the model really worked on: those found in its cache are not counted."""

    tokens_read: int = 0
    tokens_written: int = 0


class Answer(BaseModel):
    success: bool
    value: Any = None
    text: str = ""
    explanation: str = ""
    assumptions: str = Field(default="", repr=False)  # The explanation begins with them.
    table: dict[str, Any] | None = Field(default=None, repr=False)
    full_table: FullTable | None = Field(default=None, repr=False)
    changes: list[str] = []
    code: str = ""
    attempts: int = 0
    warnings: list[str] = []
    error: str | None = None
    stdout: str = ""
    stderr: str = ""
    images: list[str] = []
    files: list[str] = []
    state_lost: bool = False
    usage: Usage = Field(default_factory=Usage, repr=False)
    _charts: list[Output] = PrivateAttr(default_factory=list)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        table = self.table or self.value
        is_grid = is_table(table) and isinstance(self.value, dict)
        result = table_html(table) if is_grid else preformatted(self.text)
        result += "".join(f"<p>{html.escape(remark)}</p>" for remark in remarks(self))
        code = (
            self.code
            and f"<details open><summary>Code</summary>{preformatted(self.code)}</details>"
        )
        charts, warnings = map(output_html, self._charts), map(paragraph, self.warnings)
        error = preformatted(self.error) if self.error else ""
        return "".join([result, error, *charts, *warnings, code])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """For IPython in a terminal."""
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        parts = [self.code, self.text, self.error, *remarks(self), *warnings]
        printer.text("\n\n".join(filter(None, parts)))


class SheetOptions(TypedDict, total=False):
    """Overrides for one sheet, in place of the file's."""

    header_row: Annotated[int | None, Field(ge=0)]
    day_first: bool | None
    year_first: bool | None
    decimal: Literal[".", ","] | None


class ReadOptions(BaseModel):
    """Overrides for how a file is read. What is left out is detected."""

    model_config = ConfigDict(extra="forbid")

    separator: str | None = Field(None, min_length=1)
    encoding: str | None = None
    header_row: int | None = Field(None, ge=0)
    sheet: str | None = None
    day_first: bool | None = None
    decimal: Literal[".", ","] | None = None
    year_first: bool | None = None
    sheets: dict[str, SheetOptions] | None = None


class Table(BaseModel):
    variable: str
    sheet: str | None = None
    rows: int
    columns: list[str]
    notes: list[str] = []
    description: str = ""
    meanings: dict[str, str] = {}  # By column.
    on_disk: bool = False  # Too large for a DataFrame: only `sql()` reads it.


class Upload(BaseModel):
    name: str
    size: int
    tables: list[Table] = []
    text_variable: str | None = None
    preview: str = ""  # What the file is, as in "PDF, 2 pages". It holds none of the content.
    error: str | None = None  # Why it could not be read.
    read: ReadOptions = Field(default_factory=lambda: ReadOptions.model_validate({}), repr=False)
    uploaded_at: datetime = Field(default_factory=lambda: datetime.now(UTC), repr=False)

    @property
    def notes(self) -> list[str]:
        return [note for table in self.tables for note in table.notes]


class Retry(BaseModel):
    """An attempt that was set aside. Its `code` is empty if it was never run."""

    code: str
    reason: str


class Turn(BaseModel):
    """A question with its `answer`, code with its `execution`, or the `error` that cut it short."""

    id: int = 0
    kind: Literal["ask", "execute"]
    input: str
    language: Language = "python"
    status: Literal["running", "finished", "interrupted"]
    started_at: datetime
    finished_at: datetime | None = None
    answer: Answer | None = None
    execution: Execution | None = None
    retries: list[Retry] = []
    error: str | None = None


class SessionSummary(BaseModel):
    """Until it is renamed, the title is its first question, upload or code, in that order."""

    id: str
    title: str
    created_at: datetime
    used_at: datetime
    turn_count: int
    upload_names: list[str] = []


class Activity(BaseModel):
    questions: int  # Questions that wait for the model, or use it.
    sandboxes: int  # Warm ones included.
    busy_sessions: int


def remarks(answer: Answer, shown: str | None = None) -> list[str]:
    """The changes and words that are not in the text that was `shown`, by default the answer's."""
    texts = [*(f"Changed {change}" for change in answer.changes), answer.explanation]
    return [text for text in texts if text not in (shown or answer.text)]


def cause(error: str) -> str:
    """The line of a traceback that names the exception."""
    lines = [line for line in error.splitlines() if not line.startswith(("Traceback", " "))]
    return lines[0] if lines else error


def is_table(value: object) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() == {"columns", "rows", "truncated"}
        and isinstance(value["columns"], list)
        and isinstance(value["rows"], list)
        and all(isinstance(row, list) for row in value["rows"])
    )


def output_html(output: Output) -> str:
    """The sandbox's own HTML and SVG are left out, since a notebook would run their scripts."""
    for mime in ("image/png", "image/jpeg"):
        if mime in output.data:
            return f'<img src="data:{mime};base64,{html.escape(output.data[mime])}">'
    table: Any = output.data.get(TABLE_MIME)
    return table_html(table) if is_table(table) else preformatted(output.text)


def table_html(table: dict[str, Any]) -> str:
    def row(tag: str, cells: list[Any]) -> str:
        texts = (html.escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

    body = "".join(row("td", cells) for cells in format_table(table))
    more = paragraph("More rows are not shown.") if table["truncated"] else ""
    return f"<table>{row('th', table['columns'])}{body}</table>{more}"


def preformatted(text: str) -> str:
    return f"<pre>{html.escape(text)}</pre>"


def paragraph(text: str) -> str:
    return f"<p><em>{html.escape(text)}</em></p>"
