"""Turns an exception into a reply: a status, an exit code and a short traceback."""

import errno
import linecache
import traceback
from typing import Any

MAX_FRAMES = 4
MAX_MESSAGE = 2000


def describe(
    error: BaseException, namespace: dict[str, Any], hints: dict[str, str]
) -> dict[str, Any]:
    if isinstance(error, SystemExit):
        return exited(error.code)
    lines = [*user_frames(error, namespace), last_line(error)]
    if hint := hints.get(cause(error)):
        lines.append(hint)
    status = "out_of_memory" if isinstance(error, MemoryError) else "error"
    return {"status": status, "exit_code": 1, "error": "\n".join(lines)}


def exited(code: object) -> dict[str, Any]:
    if code is None or code == 0:
        return {}
    exit_code = code if isinstance(code, int) else 1
    return {"status": "error", "exit_code": exit_code, "error": f"SystemExit: {code}"}


def user_frames(error: BaseException, namespace: dict[str, Any]) -> list[str]:
    frames = [
        (number, frame.f_code.co_name, linecache.getline(frame.f_code.co_filename, number))
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is namespace and number
    ]
    if isinstance(error, SyntaxError) and error.lineno:
        frames.append((error.lineno, "<module>", error.text or ""))
    if len(frames) > MAX_FRAMES:
        frames = [frames[0], *frames[1 - MAX_FRAMES :]]
    lines = ["Traceback (most recent call last):"] if frames else []
    for number, function, source in frames:
        lines.append(f"  line {number}" + ("" if function == "<module>" else f", in {function}"))
        if source.strip():
            lines.append(f"    {source.strip()[:300]}")
    return lines


def last_line(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        message = ""
    if len(message) > MAX_MESSAGE:
        message = f"{message[: MAX_MESSAGE // 2]} ... {message[-MAX_MESSAGE // 2 :]}"
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def cause(error: BaseException) -> str:
    """The name of the limit or setting behind an error, if there is one."""
    if isinstance(error, ModuleNotFoundError) or isinstance(error.__cause__, ModuleNotFoundError):
        return "extra_packages"
    if isinstance(error, MemoryError):
        return "memory_limit"
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return "max_processes"
    if isinstance(error, OSError):
        if error.errno == errno.EFBIG:
            return "max_file_size"
        if error.errno == errno.EAGAIN:
            return "max_processes"
        if error.errno == errno.ENETUNREACH or "name resolution" in str(error):
            return "network"
    return ""
