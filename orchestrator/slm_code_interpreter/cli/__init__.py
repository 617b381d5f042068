"""The `slm-interpreter` command."""

import logging
import sys

from slm_code_interpreter.cli.commands import app
from slm_code_interpreter.cli.console import NoticeHandler, say
from slm_code_interpreter.cli.display import Exit
from slm_code_interpreter.errors import (
    InterpreterError,
    InvalidInput,
    MissingExtra,
    NotFound,
    UploadError,
)


def main() -> None:
    logger = logging.getLogger("slm_code_interpreter")
    logger.setLevel(logging.INFO)
    logger.addHandler(NoticeHandler())
    try:
        app()
    except InterpreterError as error:
        say(str(error), "red")
        sys.exit(exit_code_for(error))


def exit_code_for(error: InterpreterError) -> Exit:
    if isinstance(error, InvalidInput | NotFound | UploadError):
        return Exit.BAD_INPUT
    return Exit.MISSING_EXTRA if isinstance(error, MissingExtra) else Exit.PLATFORM_FAULT
