"""A model is one method."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from slm_code_interpreter.errors import ModelError


@dataclass(frozen=True)
class Request:
    """Only `messages` must be obeyed. A model may ignore the rest, and is then just less exact."""

    messages: list[dict[str, str]]  # Each has a `role` and a `content`.
    max_tokens: int = 256
    temperature: float = 0
    seed: int = 0
    prefill: str = ""  # How the reply should begin.
    # Wherever the reply ends in a key, it should go on with one of that key's texts.
    choices: dict[str, list[str]] = field(default_factory=dict)
    suggestion: str = ""  # A whole reply, to be favoured for as long as the model keeps to it.


@dataclass(frozen=True)
class Chunk:
    """A piece of the reply. The pieces make up all of it, with the prefill if that was obeyed."""

    text: str = ""
    logprob: float | None = None
    alternatives: dict[str, float] = field(default_factory=dict)  # Runners-up, with their logprobs.
    tokens_read: int = 0
    tokens_written: int = 0
    truncated: bool = False  # The reply ran out of tokens here.


@dataclass(frozen=True)
class Capabilities:
    """What a model may declare of itself, as its `capabilities` attribute."""

    context: int = 4096  # Tokens, for the prompt and the reply together.
    max_reply: int = 512
    thinks: bool = False  # It may draft code while it reasons, so a reply is read to its end.
    needs_examples: bool = True  # Without them, it gets the instructions alone.
    instructions: str | None = None  # Those that it was tuned with, in place of ours.


@runtime_checkable
class Model(Protocol):
    def generate(self, request: Request) -> Iterable[Chunk | str]:
        """Stream the reply. The caller stops reading once it has what it needs."""


class PromptTooLong(ModelError):
    """The prompt leaves no room for a reply."""
