"""The three routes. Each docstring is also its summary in the OpenAPI document."""

import re
from pathlib import Path

from flask import Response
from flask_openapi import APIBlueprint
from pydantic import ValidationError

from slm_code_interpreter.errors import InterpreterError, SandboxError
from slm_code_interpreter.frontend.lifetime import for_one_call
from slm_code_interpreter.frontend.scripts import told
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.server.replies import as_json
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.server.tool_api import schemas
from slm_code_interpreter.session import Session
from slm_code_interpreter.storage.configs import DAMAGED, Configs

IMPORT_POLICY = Path(__file__).with_name("import_policy.py").read_text("utf-8")
TRACEBACK = re.compile(r"\A(Traceback .*\n)?(  .*\n)*")


def add_routes(api: APIBlueprint, service: Service) -> None:
    configs = Configs(service.settings.work_root)

    @api.post("/api/v1/agent/tool-calling", responses={200: schemas.ToolResult})
    def call_tool(body: schemas.ToolCall) -> Response:
        """Run code in a sandbox that no other call shares."""
        call = body.parameters
        with for_one_call(service.new_session()) as session:
            if call.language == "python":
                limit_imports(session, call.allowed_libraries)
            run = session.execute(call.code, timeout=call.timeout, language=call.language)
        error = run.error and TRACEBACK.sub("", run.error)
        output = None if error else run.stdout.removesuffix("\n")
        return as_json(
            schemas.ToolResult(
                output=output, executed_code=call.code, execution_time=run.seconds, error=error
            )
        )

    @api.post("/api/v1/agent/configs", responses={200: schemas.StoredAgentConfig})
    def create_agent(body: schemas.AgentConfig) -> Response:
        """Store an agent's config."""
        stored = configs.add(body.model_dump(), service.caller)
        return as_json(schemas.StoredAgentConfig.model_validate(stored))

    @api.post("/api/v1/agent/chat", responses={200: schemas.ChatReply})
    def chat(body: schemas.Chat) -> Response:
        """Send an agent one message."""
        try:
            agent = schemas.AgentConfig.model_validate(configs.get(body.agent_id, service.caller))
        except ValidationError:
            raise InterpreterError(DAMAGED) from None
        service.admit()
        reply = reply_with_code if agent.runs_code else reply_in_words
        return as_json(reply(service, agent, body.message))


def limit_imports(session: Session, allowed: list[str] | None) -> None:
    if allowed is None:
        return
    source = f"{IMPORT_POLICY}\nenforce({allowed!r}, namespace)"
    if error := session.execute(f"exec({source!r}, {{'namespace': globals()}})").error:
        raise SandboxError(f"The allowed_libraries could not be put in force: {error}")


def reply_with_code(
    service: Service, agent: schemas.AgentConfig, message: str
) -> schemas.ChatReply:
    limits = agent.tool_config.code_execution
    with for_one_call(service.new_session(), keep_files=True) as session:
        limit_imports(session, limits.allowed_libraries)
        answer = session.ask(
            message,
            max_retries=agent.max_iterations,
            timeout=limits.timeout,
            system_prompt=agent.system_prompt,
        )
    warnings = [f"Warning: {warning}" for warning in answer.warnings]
    files = [*answer.images, *answer.files]
    return schemas.ChatReply(
        response="\n".join([told(answer), *warnings]),
        model=service.interpreter.prepare_model(),
        success=answer.success,
        executed_code=answer.code,
        session_id=session.id if files else None,
        files=files,
    )


def reply_in_words(service: Service, agent: schemas.AgentConfig, message: str) -> schemas.ChatReply:
    turns = {"system": agent.system_prompt, "user": message}
    messages = [{"role": role, "content": text} for role, text in turns.items() if text]
    request = Request(messages, max_tokens=service.settings.n_ctx // 4)
    chunks = service.interpreter.generate(request, owner=service.caller)
    response = "".join(chunk.text for chunk in chunks)
    return schemas.ChatReply(response=response.strip(), model=service.interpreter.prepare_model())
