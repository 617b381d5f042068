"""What a sandbox says is checked before the host relies on it."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from slm_code_interpreter.errors import SandboxError

T = TypeVar("T")


def validated(kind: type[T], value: object) -> T:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        raise SandboxError("The sandbox's account of the data made no sense.") from None
