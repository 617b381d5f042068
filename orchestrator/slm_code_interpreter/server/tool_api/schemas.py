"""The requests and replies."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from slm_code_interpreter.results import Language

Attempts = Annotated[int, Field(ge=1, le=100, description="The total number of attempts.")]
Tool = Literal["code_execution"]


class Body(BaseModel):
    """Other tools' clients may send fields that mean nothing here."""

    # A length limit makes pydantic decode each text, and so refuse halves of surrogate pairs.
    model_config = ConfigDict(extra="ignore", strict=True, str_max_length=1 << 30)


class Limits(Body):
    timeout: float = Field(30, gt=0, le=3600, description="Seconds for each run of code.")
    allowed_libraries: list[str] | None = Field(None, description="By default, all.")


class Parameters(Limits):
    code: str
    language: Language = "python"


class ToolCall(Body):
    tool_name: Tool
    parameters: Parameters


class ToolResult(BaseModel):
    output: str | None
    executed_code: str
    execution_time: float
    error: str | None


class ToolConfig(Body):
    code_execution: Limits = Limits()


class AgentConfig(Body):
    name: str
    system_prompt: str | None = None
    model: str | None = None
    builtin_tools: list[Tool] = ["code_execution"]
    tool_config: ToolConfig = ToolConfig()
    tool_choice: Literal["auto", "required", "none"] = "auto"
    max_iterations: Attempts = 3

    @property
    def runs_code(self) -> bool:
        return bool(self.builtin_tools) and self.tool_choice != "none"


class StoredAgentConfig(AgentConfig):
    id: str


class Chat(Body):
    agent_id: str
    message: str = Field(pattern=r"\S")


class ChatReply(BaseModel):
    response: str
    model: str = Field(description="The model that ran.")
    success: bool = True
    executed_code: str | None = None
    session_id: str | None = Field(None, description="The session that keeps the files, if any.")
    files: list[str] = []
