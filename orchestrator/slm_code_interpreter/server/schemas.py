"""The requests and replies of the HTTP API. The OpenAPI document is made from them."""

import sys
from typing import Annotated, Literal

from flask_openapi import FileStorage
from pydantic import BaseModel, ConfigDict, Field

from slm_code_interpreter.results import (
    MAX_DESCRIPTION,
    MAX_MEANING,
    Language,
    ReadOptions,
    SessionSummary,
    Turn,
    Upload,
)

Timeout = Annotated[float | None, Field(gt=0, le=3600, description="Seconds for each run of code.")]
Stream = Annotated[bool, Field(description="Reply with server-sent events.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class SessionPath(BaseModel):
    id: str


class FilePath(SessionPath):
    path: str = Field(description="Relative to the work dir. It may hold slashes.")


class TablePath(SessionPath):
    variable: str = Field(description="The table's name in code.")


class TurnPath(SessionPath):
    turn: int


class ViewPath(SessionPath):
    table: str = Field(description="A variable, a turn's id, or TURN.OUTPUT, such as 12.0.")


class Order(BaseModel):
    sort: int | None = Field(None, ge=0, description="The position of a column, from 0.")
    descending: bool = False


class RowRange(Order):
    offset: int = Field(0, ge=0, lt=2**53)
    limit: int = Field(100, ge=0, le=1000)


class TableFormat(Order):
    format: Literal["csv", "xlsx"] = "csv"


class Renaming(Body):
    title: str = Field(max_length=100, description="An empty one brings the usual title back.")


class TurnRange(BaseModel):
    limit: int = Field(sys.maxsize, ge=0, le=sys.maxsize, description="Only the latest so many.")
    before: int = Field(sys.maxsize, ge=0, le=sys.maxsize, description="Only before this turn id.")


class Question(Body):
    instruction: str = Field(min_length=1)
    max_retries: int = Field(3, ge=1, le=10, description="The total number of attempts.")
    timeout: Timeout = None
    stream: Stream = False


class Code(Body):
    code: str
    language: Language = "python"
    timeout: Timeout = None
    stream: Stream = False


class UploadForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: FileStorage
    name: str = Field("", description="In place of the file's own name.")
    read: ReadOptions | None = Field(None, description="A JSON object.")


class Restoration(Body):
    name: str
    read: Annotated[ReadOptions | None, Field(strict=False)] = None


class Annotation(Body):
    description: str | None = Field(None, max_length=MAX_DESCRIPTION, description="Of the table.")
    meanings: dict[str, Annotated[str, Field(max_length=MAX_MEANING)]] = Field(
        {}, description="By column. An empty text removes one."
    )


class SessionList(BaseModel):
    sessions: list[SessionSummary]


class SessionDetail(SessionSummary):
    uploads: list[Upload]
    turns: list[Turn]
    undoable_turn: int | None


class File(BaseModel):
    path: str
    size: int


class FileList(BaseModel):
    files: list[File]


class Status(BaseModel):
    status: str
    port: int
