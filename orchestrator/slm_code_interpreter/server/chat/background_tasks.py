"""Answers what a front end asks on its own account: a chat's title, its tags, and the like.

These use no model. On a CPU, each would hold up the next question and empty the model's cache.
"""

import json
import re
import textwrap

from slm_code_interpreter.server.chat.messages import Message

# The interface does not mark these requests, so they are known by the front ends' templates.
OPEN_WEBUI_TASK = re.compile(r"\A### Task:.*<chat_history>", re.DOTALL)
LABEL_REQUEST = re.compile(
    r"\b(generate|provide|write|create|suggest)\b[^.\n]{0,60}\b(title|tags)\b"
    r"[^.\n]{0,60}\b(the|this) (\w+ )?(conversation|chat)\b",
    re.IGNORECASE,
)
QUOTED_QUESTION = re.compile(r"^\W{0,3}user:\s*(.+)", re.IGNORECASE | re.MULTILINE)
OPENING_LENGTH = 300
TITLE_LENGTH = 60
TOPIC = "Data analysis"


def answer_to_task(messages: list[Message]) -> str | None:
    """None for a person's own message."""
    prompt = messages[-1].text
    request = LABEL_REQUEST.search(prompt[:OPENING_LENGTH])
    if not (request or OPEN_WEBUI_TASK.match(prompt)):
        return None
    asked = [message.text for message in messages[:-1] if message.role == "user"]
    question = next(iter(asked + QUOTED_QUESTION.findall(prompt)), "")
    title = textwrap.shorten(question.strip('"'), TITLE_LENGTH, placeholder="") or TOPIC
    fields = {"title": title, "tags": [TOPIC], "follow_ups": [], "queries": [], "text": ""}
    if wanted := {name: value for name, value in fields.items() if f'"{name}"' in prompt}:
        return json.dumps(wanted, ensure_ascii=False)
    return TOPIC if request and request[2].lower() == "tags" else title
