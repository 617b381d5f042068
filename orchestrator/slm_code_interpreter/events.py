"""Everything that a turn does, as one stream. Blocking calls, the CLI and history all fold it."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from slm_code_interpreter.results import Answer, CellResult, Execution, Output


class QueueEvent(BaseModel):
    """The question waits for the model, behind so many others."""

    type: Literal["queue"] = "queue"
    ahead: int


class TokenEvent(BaseModel):
    """A piece of the model's reply."""

    type: Literal["token"] = "token"
    text: str


class CodeEvent(BaseModel):
    """Code that is about to run."""

    type: Literal["code"] = "code"
    code: str
    attempt: int


class OutputEvent(BaseModel):
    type: Literal["output"] = "output"
    output: Output


class ImageEvent(BaseModel):
    type: Literal["image"] = "image"
    path: str


class RetryEvent(BaseModel):
    """The last attempt was set aside, and `attempt` begins."""

    type: Literal["retry"] = "retry"
    attempt: int
    reason: str


class ResultEvent(BaseModel):
    """A look-up's result, while it is checked. The answer will have the same one."""

    type: Literal["result"] = "result"
    result: CellResult


class AnswerEvent(BaseModel):
    """The last event of a question."""

    type: Literal["answer"] = "answer"
    answer: Answer


class ExecutionEvent(BaseModel):
    """The last event of a run of the caller's own code."""

    type: Literal["execution"] = "execution"
    execution: Execution


Event = Annotated[
    QueueEvent
    | TokenEvent
    | CodeEvent
    | OutputEvent
    | ImageEvent
    | RetryEvent
    | ResultEvent
    | AnswerEvent
    | ExecutionEvent,
    Field(discriminator="type"),
]
Emit = Callable[[Event], None]
