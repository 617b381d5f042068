"""Which of the user's files a client may upload. What it can upload, it can also read back."""

import os
from pathlib import Path

from slm_code_interpreter.errors import InvalidInput, NotFound


class HostFiles:
    def __init__(self, allowed: list[Path], work_root: Path) -> None:
        self.folders = [folder.expanduser().resolve() for folder in allowed] or default_folders()
        self._work_root = work_root
        for folder in self.folders:
            if not folder.is_dir():
                raise NotFound(f"There is no folder at {folder}.")

    def locate(self, path: str) -> Path:
        if not self.folders:
            raise InvalidInput(
                "No folder is open to uploads: start the server with --allow FOLDER."
            )
        try:
            file = (self.folders[0] / os.path.expanduser(path)).resolve()
        except (OSError, RuntimeError, ValueError):
            raise InvalidInput(f"{path!r} is not a path.") from None
        inner = [file.relative_to(folder) for folder in self.folders if file.is_relative_to(folder)]
        if not inner:
            raise InvalidInput(
                f"{path} is outside {', '.join(map(str, self.folders))}: "
                "the user can open its folder by starting the server with --allow FOLDER."
            )
        if all(map(is_hidden, inner)) or file.is_relative_to(self._work_root):
            raise InvalidInput(f"{path} is hidden or belongs to a session, so it is not uploaded.")
        if not os.path.isfile(file):
            raise NotFound(f"There is no file at {file}.")
        return file


def default_folders() -> list[Path]:
    """Editors start a server in the project, but desktop clients in the root or home folder."""
    here = Path.cwd().resolve()
    return [] if here == here.parent or Path.home().resolve().is_relative_to(here) else [here]


def is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)
