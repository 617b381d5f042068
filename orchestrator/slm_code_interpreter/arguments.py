"""Checks the arguments of a session's methods, before any work begins."""

import math
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import ValidationError

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.pasted import split_off_table
from slm_code_interpreter.results import Language, ReadOptions
from slm_code_interpreter.settings import invalid

CHARACTERS_PER_TOKEN = 4
MAX_TITLE = 100
MAX_WITH_TABLE = 1_000_000


def read_options(read: Mapping[str, Any] | None) -> ReadOptions:
    try:
        return ReadOptions.model_validate(read or {})
    except ValidationError as error:
        raise invalid(error, "read option") from None


def check_question(
    instruction: str, max_retries: int, timeout: float | None, system_prompt: str | None
) -> None:
    if not isinstance(instruction, str) or not instruction.strip():
        raise InvalidInput("The question is empty: say what you want to know.")
    if not isinstance(max_retries, int) or max_retries < 1:
        raise InvalidInput("max_retries is the total number of attempts, so 1 or more.")
    check_text_and_timeout(instruction, timeout)
    check_text_and_timeout(system_prompt or "", None)


def check_code(code: str, timeout: float | None, language: str) -> None:
    if language not in get_args(Language):
        raise InvalidInput(f"The language must be 'python' or 'javascript', not {language!r}.")
    check_text_and_timeout(code, timeout)


def check_title(title: str) -> None:
    check_text_and_timeout(title, None)
    if len(title) > MAX_TITLE:
        raise InvalidInput(f"A title may have {MAX_TITLE} characters, not {len(title):,}.")


def check_text_and_timeout(text: str, timeout: float | None) -> None:
    try:
        text.encode()
    except (AttributeError, UnicodeError):
        raise InvalidInput("The code or question must be valid text.") from None
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
        raise InvalidInput(f"The timeout must be a positive number of seconds, not {timeout!r}.")


def split_question(instruction: str, n_ctx: int) -> tuple[str, str | None]:
    """The question's words, and any table that was pasted among them."""
    limit = CHARACTERS_PER_TOKEN * max(n_ctx, 4096)
    if len(instruction) <= MAX_WITH_TABLE:
        question, table = split_off_table(instruction.strip())
        if len(question) <= limit:
            return question, table
    raise InvalidInput(
        f"The question has {len(instruction):,} characters, and the limit is {limit:,}, or "
        f"{MAX_WITH_TABLE:,} with a pasted table: upload the long part as a file."
    )
