"""Agent configs: a JSON file each, so that deleting the file removes one."""

import json
import os
import uuid
from pathlib import Path
from typing import Any

from slm_code_interpreter.errors import InterpreterError, NotFound

VERSION = 1
DAMAGED = "This agent's file is damaged: make the agent again."


class Configs:
    def __init__(self, work_root: Path) -> None:
        self._folder = work_root / "agents"

    def add(self, config: dict[str, Any], owner: str | None) -> dict[str, Any]:
        """Returns the config with its new `id`."""
        config = config | {"id": str(uuid.uuid4())}
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            # Need not be atomic: the id is unknown until this returns.
            with (self._folder / f"{config['id']}.json").open("x") as file:
                json.dump({"version": VERSION, "owner": owner, "config": config}, file)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise InterpreterError(f"Could not store the agent: {error.strerror}.") from None
        return config

    def get(self, config_id: str, owner: str | None) -> Any:
        """Another key's config counts as missing."""
        missing = NotFound(f"There is no agent {config_id!r}.")
        try:
            content = (self._folder / f"{uuid.UUID(config_id)}.json").read_bytes()
        except (ValueError, FileNotFoundError):
            raise missing from None
        try:
            record = json.loads(content)
            if record["version"] > VERSION:
                raise InterpreterError("A newer release stored this agent: upgrade this one.")
            if record["owner"] != owner:
                raise missing
            return record["config"]
        except (ValueError, KeyError, TypeError):
            raise InterpreterError(DAMAGED) from None
