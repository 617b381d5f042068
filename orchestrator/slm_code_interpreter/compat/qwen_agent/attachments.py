"""Copies a conversation's files into the work dir, each only when it is new or has changed.

They are not uploads, whose tables would replace a `df` that the agent's own code has made.
"""

import contextlib
import os
import tempfile
from pathlib import Path

from qwen_agent.utils.utils import get_basename_from_url, sanitize_chrome_file_path

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.storage import sources
from slm_code_interpreter.storage.workdir import WorkDir


class Attachments:
    def __init__(self, work_dir: Path, max_size: int) -> None:
        self._work_dir = WorkDir(work_dir)
        self._max_size = max_size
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
        path = None if sources.is_url(file) else Path(sanitize_chrome_file_path(file)).absolute()
        version = version_of(path) if path else None
        if file in self._copied and self._copied[file] == version and self._work_dir.has(name):
            return
        inner = self._inside_work_dir(path) if path else None
        if inner == name:
            return
        with contextlib.ExitStack() as stack:
            # Code may have put a link in place of a file that it can reach.
            source = stack.enter_context(self._work_dir.open(inner)) if inner else path or file
            draft = stack.enter_context(tempfile.TemporaryFile())
            with sources.opened(source, name, self._max_size) as opened:
                draft.writelines(opened.chunks)
            draft.seek(0)
            self._work_dir.write(name, draft)
        self._copied[file] = version

    def _inside_work_dir(self, path: Path) -> str | None:
        for folder in reversed(path.parents):
            if folder.resolve() == self._work_dir.path:
                return path.relative_to(folder).as_posix()
        return None


def version_of(path: Path) -> tuple[int, int]:
    facts = path.stat()
    return facts.st_size, facts.st_mtime_ns
