"""Lets the model call the code interpreter by writing a code block.

A small model seldom gets a script right inside a JSON string, and the usual account of tools takes
it seconds to read. So when there is no other tool, the conversation is put to it in plain Markdown.
"""

import json
import re
from typing import Any

from qwen_agent.llm.schema import ASSISTANT, FUNCTION, SYSTEM, USER, ContentItem, Message

from slm_code_interpreter.agent.reply import find_code
from slm_code_interpreter.compat.markdown import fenced
from slm_code_interpreter.compat.qwen_agent.formats import code_in
from slm_code_interpreter.compat.qwen_agent.tool import TOOL_NAME
from slm_code_interpreter.errors import InvalidInput

INSTRUCTIONS = (
    "You can run Python. To compute, draw or use a file, reply with one short ```python block that "
    "prints its results. Uploaded files are in the current folder, and variables are kept."
)
AFTER_SUCCESS = "Now answer in words, from this output."
AFTER_ERROR = "Write the corrected code."
FAILED = re.compile(r"^error:\n\n```", re.MULTILINE)


def is_only_tool(functions: list[dict[str, Any]] | None) -> bool:
    return [function.get("name") for function in functions or []] == [TOOL_NAME]


def in_markdown(messages: list[Message]) -> list[Message]:
    """Calls become code blocks, and their results become the user's words."""
    turns = [[SYSTEM, ""]]
    for message in messages:
        role = USER if message.role == FUNCTION else message.role
        if turns[-1][0] != role:
            turns.append([role, ""])
        turns[-1][1] += f"\n{text_of(message)}"
    turns[0][1] += f"\n\n{INSTRUCTIONS}"
    return [Message(role, [ContentItem(text=text.strip())]) for role, text in turns]


def text_of(message: Message) -> str:
    text = "".join(item.text or "" for item in message.content)
    if message.role == FUNCTION:
        return f"{text}\n\n{AFTER_ERROR if FAILED.search(text) else AFTER_SUCCESS}"
    if message.function_call:
        try:
            return f"{text}\n{fenced(code_in(message.function_call.arguments), 'python')}".strip()
        except InvalidInput:
            return f"{text}\n{message.function_call.arguments}".strip()
    return text


def code_already_run(messages: list[Message]) -> set[str]:
    """Since the user last spoke."""
    codes = set()
    for message in reversed(messages):
        if message.role == ASSISTANT:
            codes.add(find_code(message.content)[0])
        elif not message.content.endswith((AFTER_SUCCESS, AFTER_ERROR)):
            break
    return codes


def as_call(reply: str, code: str) -> str:
    """In the form that Qwen-Agent parses. The escape keeps code from spelling the closing tag."""
    call = json.dumps({"name": TOOL_NAME, "arguments": {"code": code}}).replace("<", r"\u003c")
    return f"{before_code(reply)}<tool_call>\n{call}\n</tool_call>"


def before_code(reply: str) -> str:
    return reply.partition("```")[0].rstrip("`")
