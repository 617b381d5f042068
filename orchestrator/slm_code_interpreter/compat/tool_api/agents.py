"""Agent configs on disk: a JSON file each, which only its owner's key can use."""

import json
import os
import uuid
from pathlib import Path

from pydantic import BaseModel

from slm_code_interpreter.compat.tool_api.schemas import AgentConfig, StoredAgentConfig
from slm_code_interpreter.errors import InterpreterError, NotFound

VERSION = 1


class Record(BaseModel):
    version: int
    owner: str | None
    config: StoredAgentConfig


class Agents:
    def __init__(self, work_root: Path) -> None:
        self._folder = work_root / "agents"

    def add(self, config: AgentConfig, owner: str | None) -> StoredAgentConfig:
        stored = StoredAgentConfig(**dict(config), id=str(uuid.uuid4()))
        record = Record(version=VERSION, owner=owner, config=stored)
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            # Nobody knows the id until this is done, so nobody can read half a file.
            with (self._folder / f"{stored.id}.json").open("xb") as file:
                file.write(record.model_dump_json().encode())
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise InterpreterError(f"Could not store the agent: {error.strerror}.") from None
        return stored

    def get(self, agent_id: str, owner: str | None) -> StoredAgentConfig:
        """Another key's agent is as good as missing."""
        missing = NotFound(f"There is no agent {agent_id!r}.")
        try:
            content = (self._folder / f"{uuid.UUID(agent_id)}.json").read_bytes()
        except (ValueError, FileNotFoundError):
            raise missing from None
        try:
            if json.loads(content)["version"] > VERSION:
                raise InterpreterError("A newer release stored this agent: upgrade this one.")
            record = Record.model_validate_json(content)
        except (ValueError, KeyError, TypeError):
            raise InterpreterError("This agent's file is damaged: make the agent again.") from None
        if record.owner != owner:
            raise missing
        return record.config
