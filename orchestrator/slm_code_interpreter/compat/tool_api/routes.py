"""The three routes. Each docstring is also its summary in the OpenAPI document."""

import contextlib
import re
import threading
from pathlib import Path

from flask import Response
from flask_openapi import APIBlueprint

from slm_code_interpreter.compat.lifetime import for_one_call
from slm_code_interpreter.compat.scripts import printed
from slm_code_interpreter.compat.tool_api import schemas
from slm_code_interpreter.compat.tool_api.agents import Agents
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.sandbox.workspace import VARIABLES_LOST
from slm_code_interpreter.server.replies import as_json
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.session import Session

IMPORT_POLICY = Path(__file__).with_name("import_policy.py").read_text("utf-8")
TRACEBACK = re.compile(r"\A(Traceback .*\n)?(  .*\n)*")


def add_routes(api: APIBlueprint, service: Service) -> None:
    agents = Agents(service.settings.work_root)

    @api.post("/api/v1/agent/tool-calling", responses={200: schemas.ToolResult})
    def call_tool(body: schemas.ToolCall) -> Response:
        """Run code in a sandbox that no other call shares."""
        call = body.parameters
        with for_one_call(service.new_session()) as session:
            if call.language == "python":
                limit_imports(session, call.allowed_libraries)
            run = session.execute(call.code, timeout=call.timeout, language=call.language)
        error = run.error and TRACEBACK.sub("", run.error).removesuffix(f" {VARIABLES_LOST}")
        output = None if error else run.stdout.removesuffix("\n")
        return as_json(
            schemas.ToolResult(
                output=output, executed_code=call.code, execution_time=run.seconds, error=error
            )
        )

    @api.post("/api/v1/agent/configs", responses={200: schemas.StoredAgentConfig})
    def create_agent(body: schemas.AgentConfig) -> Response:
        """Store an agent's config."""
        return as_json(agents.add(body, service.caller))

    @api.post("/api/v1/agent/chat", responses={200: schemas.ChatReply})
    def chat(body: schemas.Chat) -> Response:
        """Send an agent one message."""
        agent = agents.get(body.agent_id, service.caller)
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
    result = printed(answer).rstrip() if answer.success else f"{answer.text}\n{answer.error}"
    warnings = [f"Warning: {warning}" for warning in answer.warnings]
    files = [*answer.images, *answer.files]
    return schemas.ChatReply(
        response="\n".join([result or answer.text, *warnings]),
        model=model_that_ran(service),
        success=answer.success,
        executed_code=answer.code,
        session_id=session.id if files else None,
        files=files,
    )


def reply_in_words(service: Service, agent: schemas.AgentConfig, message: str) -> schemas.ChatReply:
    turns = {"system": agent.system_prompt, "user": message}
    messages = [{"role": role, "content": text} for role, text in turns.items() if text]
    request = Request(messages, max_tokens=service.settings.n_ctx // 4)
    model, place = service.interpreter._model, threading.Event()
    model.queue.join(place, service.caller)
    try:
        with contextlib.closing(model.generate(request, place)) as chunks:
            response = "".join(chunk.text for chunk in chunks)
    finally:
        model.queue.leave(place)
    return schemas.ChatReply(response=response.strip(), model=model_that_ran(service))


def model_that_ran(service: Service) -> str:
    model = service.interpreter._model.load().result()
    return (
        model._folder.name if isinstance(model, OnnxModel) else service.settings.model or "default"
    )
