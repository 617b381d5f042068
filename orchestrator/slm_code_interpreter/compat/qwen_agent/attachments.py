"""Copies a conversation's files into the work dir, each only when it is new or has changed.

They are not uploads, whose tables would replace a `df` that the agent's own code has made.
"""

import contextlib
import os
from pathlib import Path

from qwen_agent.utils.utils import get_basename_from_url, sanitize_chrome_file_path

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.session import Session
from slm_code_interpreter.storage.sources import is_url


class Attachments:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._copied: dict[str, tuple[int, int] | None] = {}

    def bring(self, files: list[str]) -> list[str]:
        """Gives a sentence for each file that could not be copied."""
        problems = []
        for file in map(os.fspath, files):
            try:
                if not file.startswith("data:"):  # An inline picture has no name to go by.
                    self._bring(file)
            except InterpreterError as error:
                problems.append(str(error))
            except OSError as error:
                problems.append(f"Could not copy {file}: {error.strerror}.")
        return problems

    def _bring(self, file: str) -> None:
        name = get_basename_from_url(file)  # The name that Qwen-Agent tells the model.
        path = None if is_url(file) else Path(sanitize_chrome_file_path(file)).absolute()
        version = version_of(path) if path else None
        if file in self._copied and self._copied[file] == version and name in self._session.files():
            return
        inner = self._inside_work_dir(path) if path else None
        if inner == name:
            return
        with contextlib.ExitStack() as stack:
            # Code may have put a link in place of a file that it can reach.
            source = stack.enter_context(self._session.open_file(inner)) if inner else path or file
            self._session.write_file(name, source)
        self._copied[file] = version

    def _inside_work_dir(self, path: Path) -> str | None:
        for folder in reversed(path.parents):
            if folder.resolve() == self._session.work_dir:
                return path.relative_to(folder).as_posix()
        return None


def version_of(path: Path) -> tuple[int, int]:
    facts = path.stat()
    return facts.st_size, facts.st_mtime_ns
