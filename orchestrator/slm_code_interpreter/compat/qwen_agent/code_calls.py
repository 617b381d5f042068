"""Lets the model call the code interpreter by writing a code block.

A small model seldom gets a script right inside a JSON string, and the usual account of tools takes
it seconds to read. So when there is no other tool, the conversation is put to it in plain Markdown.
"""

import json
import re
from typing import Any

from qwen_agent.llm.schema import ASSISTANT, FUNCTION, SYSTEM, USER, ContentItem, Message

from slm_code_interpreter.compat.qwen_agent.formats import NO_OUTPUT, block, code_in
from slm_code_interpreter.compat.qwen_agent.tool import TOOL_NAME
from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.frontend.markdown import fenced
from slm_code_interpreter.llm.reply import FENCE, find_code

INSTRUCTIONS = (
    "You can run Python. To compute, draw or use a file, reply with one short ```python block that "
    "prints its results. Uploaded files are in the current folder, and variables are kept."
)
AFTER_SUCCESS = "Now answer in words, from this output."
AFTER_SILENCE = "Nothing was printed, so give no values. Say in a few words what was done."
AFTER_ERROR = "Write the corrected code."
FAILED = re.compile(r"^error:\n\n```", re.MULTILINE)
SETS_ANSWER = re.compile(r"^answer = ", re.MULTILINE)
MAX_FAILURES = 3
EXAMPLE = [
    (USER, "What is 17% of 240?"),
    (ASSISTANT, fenced("result = 240 * 17 / 100\nprint(result)", "python")),
    (USER, block("stdout", "40.8\n") + f"\n\n{AFTER_SUCCESS}"),
    (ASSISTANT, "17% of 240 is 40.8."),
]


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
    with_example = [turns[0], *EXAMPLE, *turns[1:]]
    return [Message(role, [ContentItem(text=text.strip())]) for role, text in with_example]


def plain_text(message: Message) -> str:
    return "".join(item.text or "" for item in message.content)


def text_of(message: Message) -> str:
    text = plain_text(message)
    if message.role == FUNCTION:
        return f"{text}\n\n{next_step(text)}"
    if message.function_call:
        try:
            return f"{text}\n{fenced(code_in(message.function_call.arguments), 'python')}".strip()
        except InvalidInput:
            return f"{text}\n{message.function_call.arguments}".strip()
    return text


def next_step(result: str) -> str:
    if FAILED.search(result):
        return AFTER_ERROR
    return AFTER_SILENCE if result == NO_OUTPUT else AFTER_SUCCESS


class CallsSoFar:
    """What has been run since the user last spoke."""

    def __init__(self, messages: list[Message]) -> None:
        self._codes: set[str] = set()
        self._failures = 0
        self._has_result = messages[-1].content.endswith((AFTER_SUCCESS, AFTER_SILENCE))
        for message in reversed(messages):
            if message.role == ASSISTANT:
                self._codes.add(find_code(message.content)[0])
            elif message.content.endswith(AFTER_ERROR):
                self._failures += 1
            elif not message.content.endswith((AFTER_SUCCESS, AFTER_SILENCE)):
                break

    @property
    def prefill(self) -> str:
        """Left to choose, a small model guesses an answer that it could have computed."""
        return "" if self._has_result or self._failures >= MAX_FAILURES else FENCE

    def code_to_run(self, reply: str) -> str:
        """An answer often quotes its code, which must not start the same run again."""
        code, whole = find_code(reply)
        if SETS_ANSWER.search(code) and "print(" not in code:
            code += "\nprint(answer)"  # A tuned model expects to be shown it, as in our own loop.
        calls_by_itself = "<tool_call>" in reply or "Action:" in before_code(reply)
        spent = (self._has_result and code in self._codes) or self._failures >= MAX_FAILURES
        return code if whole and not (calls_by_itself or spent) else ""


def as_call(reply: str, code: str) -> str:
    """In the form that Qwen-Agent parses. The escape keeps code from spelling the closing tag."""
    call = json.dumps({"name": TOOL_NAME, "arguments": {"code": code}}).replace("<", r"\u003c")
    return f"{before_code(reply)}<tool_call>\n{call}\n</tool_call>"


def before_code(reply: str) -> str:
    return reply.partition("```")[0].rstrip("`")
