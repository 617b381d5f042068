"""Adds a caller's parameters to a task: as text for the model, and as variables for its code."""

import ast
import keyword
from collections.abc import Mapping

from slm_code_interpreter.llm.text import shorten

MAX_SHOWN = 300


def added_to(instruction: str, user_input: object) -> str:
    if user_input is None or not isinstance(instruction, str) or not instruction.strip():
        return instruction
    if not isinstance(user_input, Mapping):
        return f"{instruction}\n{user_input}"
    # The model need not read all of a value that its code can use by name.
    lines = [
        f"{name} = {shorten(repr(value), MAX_SHOWN) if is_variable(name, value) else repr(value)}"
        for name, value in user_input.items()
    ]
    return "\n".join([instruction, *lines])


def assignments(user_input: object) -> str:
    items = user_input.items() if isinstance(user_input, Mapping) else ()
    return "\n".join(f"{name} = {value!r}" for name, value in items if is_variable(name, value))


def is_variable(name: object, value: object) -> bool:
    """Only a plain name and a literal become code."""
    try:
        ast.literal_eval(repr(value))
    except (ValueError, SyntaxError, TypeError):
        return False
    return isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
