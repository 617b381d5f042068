"""`GET /v1/models` and `POST /v1/chat/completions`."""

import json
import time
import uuid
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, Response, jsonify, request
from pydantic import ValidationError

from slm_code_interpreter import paths
from slm_code_interpreter.errors import NotFound
from slm_code_interpreter.results import Answer, Usage
from slm_code_interpreter.server.chat.background_tasks import answer_to_task
from slm_code_interpreter.server.chat.conversation import Conversation
from slm_code_interpreter.server.chat.markdown import to_markdown
from slm_code_interpreter.server.chat.messages import ChatRequest, exchanges_in
from slm_code_interpreter.server.failures import as_http_error, respond_to_invalid
from slm_code_interpreter.server.replies import event_stream
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.session import RunningTurn
from slm_code_interpreter.storage.chats import Chats

MODEL = {"id": paths.APP, "object": "model", "created": 0, "owned_by": "local"}
KEEP_ALIVE_SECONDS = 1  # Only a write shows that the client has left.


@dataclass
class Reply:
    content: str
    usage: Usage


Progress = Generator[str | Reply, None, None]  # The model's drafts, then the reply.


def chat_routes(service: Service, chats: Chats) -> Blueprint:
    routes = Blueprint("chat", __name__, url_prefix="/v1")

    @routes.get("/models")
    def list_models() -> Response:
        return jsonify(object="list", data=[MODEL])

    @routes.get("/models/<name>")
    def get_model(name: str) -> Response:
        if name != MODEL["id"]:
            raise NotFound(f"There is no model {name!r}: this server has {MODEL['id']}.")
        return jsonify(MODEL)

    @routes.post("/chat/completions")
    def complete() -> Response:
        try:
            body = ChatRequest.model_validate(request.get_json(silent=True))
        except ValidationError as error:
            return respond_to_invalid(error)
        if task_answer := answer_to_task(body.messages):
            return respond(body, at_once(task_answer))
        exchanges = exchanges_in(body.messages)
        service.admit()
        conversation = Conversation(service, chats, exchanges)
        turn = conversation.start()
        service.monitor.watch_turn("ask", conversation.session.id, turn)
        is_https = request.headers.get("X-Forwarded-Proto") == "https"
        host_url = f"{'https' if is_https else 'http'}://{request.host}/"
        response = respond(body, follow(conversation, turn, host_url))
        response.call_on_close(turn.cancel)  # A front end's Stop button closes the connection.
        return response

    return routes


def at_once(content: str) -> Progress:
    yield Reply(content, Usage())


def follow(conversation: Conversation, turn: RunningTurn[Answer], host_url: str) -> Progress:
    for event in turn.events(KEEP_ALIVE_SECONDS):
        if event and event.type == "token":
            yield event.text
        else:
            yield "\n" if event and event.type == "code" else ""
    answer = turn.result()
    content = to_markdown(
        answer, conversation.session, conversation.uploads, conversation.warnings, host_url
    )
    conversation.remember(turn.id, content)
    yield Reply(content, answer.usage)


def respond(body: ChatRequest, progress: Progress) -> Response:
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL["id"]}
    if body.stream:
        with_usage = bool(body.stream_options and body.stream_options.include_usage)
        return event_stream(chunks(head, progress, with_usage))
    reply = next(item for item in progress if isinstance(item, Reply))
    message = {"role": "assistant", "content": reply.content}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    return jsonify(**head, object="chat.completion", choices=choices, usage=counts(reply.usage))


def chunks(head: dict[str, Any], progress: Progress, with_usage: bool) -> Iterator[str]:
    """Drafts go out as reasoning, which front ends fold away. Failed ones stay out of the reply."""

    def frame(**fields: Any) -> str:
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk'} | fields)}\n\n"

    def delta(finish_reason: str | None = None, **fields: str) -> str:
        return frame(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])

    yield delta(role="assistant")
    try:
        for item in progress:
            if isinstance(item, str):
                yield delta(reasoning_content=item) if item else ": waiting\n\n"
                continue
            yield from (delta(content=piece) for piece in pieces(item.content))
            yield delta("stop")
            if with_usage:
                yield frame(choices=[], usage=counts(item.usage))
    except Exception as error:
        yield f"data: {json.dumps(as_http_error(error).openai_body)}\n\n"
    yield "data: [DONE]\n\n"


def pieces(content: str, size: int = 8192) -> Iterator[str]:
    """Some clients refuse a line as long as a whole chart."""
    return (content[start : start + size] for start in range(0, len(content), size))


def counts(usage: Usage) -> dict[str, int]:
    read, written = usage.tokens_read, usage.tokens_written
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
