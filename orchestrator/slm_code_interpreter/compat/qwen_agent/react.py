"""Translates between ReActChat's one long prompt and a conversation with code blocks.

A small model does not keep to the ReAct form, and then its code is never run.
"""

import re

from qwen_agent.llm.schema import ASSISTANT, FUNCTION, USER, ContentItem, FunctionCall, Message

from slm_code_interpreter.compat.qwen_agent.code_calls import before_code, plain_text
from slm_code_interpreter.compat.qwen_agent.tool import TOOL_NAME
from slm_code_interpreter.frontend.markdown import fenced

ANSWER = "Final Answer:"
PROMPT = re.compile(
    rf".*?one of \[{TOOL_NAME}\]\n.*?\nBegin!\s+"
    r"Question: (?P<question>.*?)\n(?P<steps>Thought: .*)",
    re.DOTALL,
)
STEP = re.compile(
    r"\nAction: .*?\nAction Input:(?P<input>.*?)\nObservation: (?P<result>.*?)\nThought: ",
    re.DOTALL,
)


def as_conversation(messages: list[Message]) -> list[Message] | None:
    """None unless this is a ReAct prompt whose only tool is the code interpreter."""
    prompt = PROMPT.fullmatch(plain_text(messages[-1]))
    if not prompt:
        return None
    conversation = []
    for earlier in messages[:-1]:
        conversation += unfolded(plain_text(earlier)) if earlier.role == ASSISTANT else [earlier]
    return [*conversation, message(USER, prompt["question"]), *unfolded(prompt["steps"])]


def unfolded(steps: str) -> list[Message]:
    messages = []
    for step in STEP.finditer(steps):
        call = FunctionCall(TOOL_NAME, step["input"].strip())
        messages += [Message(ASSISTANT, [], function_call=call), message(FUNCTION, step["result"])]
    answer = steps.rpartition("Thought: ")[2].rpartition(ANSWER)[2].strip()
    return [*messages, message(ASSISTANT, answer)] if answer else messages


def as_step(reply: str, code: str) -> str:
    if code:
        thought = before_code(reply).strip() or "I will run some code."
        return f"{thought}\nAction: {TOOL_NAME}\nAction Input:\n{fenced(code, 'python')}"
    return reply if "Action:" in reply or ANSWER in reply else f"I can answer.\n{ANSWER} {reply}"


def message(role: str, text: str) -> Message:
    return Message(role, [ContentItem(text=text)])
