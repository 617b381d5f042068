"""The messages that a question begins with: instructions, earlier turns, the data, the question.

Reading is slow, and the model's cache holds only an unchanged beginning. So the messages grow at
the end alone: a description stays where it was first given, and a change to the data is added.
"""

from dataclasses import dataclass
from pathlib import Path

import yaml

from slm_code_interpreter.agent.describe import Section, describe, value_hits
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.llm import reply
from slm_code_interpreter.llm.protocol import Capabilities
from slm_code_interpreter.llm.text import estimate_tokens, excerpt
from slm_code_interpreter.pasted import split_off_table
from slm_code_interpreter.results import CANCELLED, Turn, Upload

Message = dict[str, str]

PROMPT = yaml.safe_load(Path(__file__).with_name("prompt.yaml").read_bytes())
MAX_TURNS = 24
EXAMPLES_SHARE = 0.45  # Of the context, with the instructions.
DATA_SHARE = 0.7  # Of the room for the session.
MAX_CODE = 1200
MAX_OUTPUT = 400


@dataclass(frozen=True)
class Task:
    question: str
    uploads: list[Upload]
    turns: list[Turn]  # Those that have finished, oldest first.
    max_attempts: int = 1
    timeout: float | None = None
    system_prompt: str | None = None


@dataclass
class Description:
    text: str
    sections: dict[str, Section]


class Transcript:
    """One session's. After a restart, the data is described again behind the earlier turns."""

    def __init__(self) -> None:
        self._descriptions: dict[int, Description] = {}  # By the turn that each one follows.
        self._trimmed = 0  # The last turn that no longer fits.

    def messages(self, task: Task, facts: Facts, room: int) -> list[Message]:
        sections = describe(facts, task.uploads, int(room * DATA_SHARE))
        while True:
            turns = [turn for turn in task.turns if turn.id > self._trimmed]
            self._add_description(turns, sections, facts, is_first=not task.turns)
            messages = self._description_after(self._trimmed)
            for turn in turns:
                messages += [*turn_messages(turn), *self._description_after(turn.id)]
            messages.append(user(task.question))
            if not turns or (len(turns) < MAX_TURNS and size(messages) <= room):
                return messages
            # Half of them, so that the next few questions find the cache as this one leaves it.
            self._trimmed = turns[(len(turns) - 1) // 2].id
            self._descriptions.clear()

    def _add_description(
        self, turns: list[Turn], sections: list[Section], facts: Facts, is_first: bool
    ) -> None:
        *earlier, last = [self._trimmed, *(turn.id for turn in turns)]
        seen: dict[str, Section] = {}
        for turn_id in filter(self._descriptions.__contains__, earlier):
            seen |= self._descriptions[turn_id].sections
        gone = [name for name in seen if seen[name].lines and name not in facts.names]
        parts = [f"{name} is gone." for name in gone]
        parts += [section.since(seen.get(section.name)) for section in sections]
        parts += [value_hits(facts)] + [PROMPT["no_data"]] * (is_first and not sections)
        shown = {section.name: section for section in sections}
        shown |= {name: Section(name, "") for name in gone}
        self._descriptions[last] = Description("\n".join(filter(None, parts)), shown)

    def _description_after(self, turn_id: int) -> list[Message]:
        return [user(self._descriptions[turn_id].text)] if turn_id in self._descriptions else []


def opening(system_prompt: str | None, model: Capabilities) -> list[Message]:
    instructions = system_prompt or model.instructions or PROMPT["instructions"]
    messages = [{"role": "system", "content": instructions}]
    for question, answer in PROMPT["examples"] if model.needs_examples else []:
        if size(longer := [*messages, user(question), assistant(answer)]) > (
            model.context * EXAMPLES_SHARE
        ):
            break
        messages = longer
    return messages + [user(PROMPT["after_examples"])] * (len(messages) > 1)


def turn_messages(turn: Turn) -> list[Message]:
    if run := turn.execution:
        texts = (output.text for output in run.outputs)
        code = f"I ran this:\n```{turn.language}\n{shorten_code(turn.input)}\n```"
        return [user(code), user(output_text("\n".join(texts)))]
    if not (answer := turn.answer) or answer.error == CANCELLED:
        return []
    messages = [user(excerpt(split_off_table(turn.input)[0], MAX_CODE))]
    if not answer.success:  # Its code was undone, and would only be copied.
        return [*messages, assistant(answer.text)]
    if answer.code:
        output = with_result(answer.stdout, answer.text * (answer.text != answer.explanation))
        messages.append(assistant(reply.as_block(shorten_code(answer.code))))
        messages.append(user(output_text(output) or "Done."))
    is_assumption = answer.explanation == reply.assumptions(answer.code)
    return messages + [assistant(answer.explanation)] * (not is_assumption)


def shorten_code(code: str) -> str:
    return (
        code if len(code) <= MAX_CODE else f"{code[: MAX_CODE // 2]}\n...\n{code[-MAX_CODE // 2 :]}"
    )


def with_result(printed: str, result: str) -> str:
    """A result that was printed is shown once, though pandas lays it out in another way."""
    is_printed = {*result.split()} <= {*printed.split()}
    return (printed if is_printed else f"{printed.strip()}\n{result}").strip()


def output_text(text: str, length: int = MAX_OUTPUT) -> str:
    return f"Output:\n{excerpt(text, length)}" if text.strip() else ""


def joined(messages: list[Message]) -> list[Message]:
    """Chat templates want the roles to alternate."""
    result: list[Message] = []
    for message in filter(lambda message: message["content"], messages):
        if result and result[-1]["role"] == message["role"]:
            message = {**message, "content": f"{result.pop()['content']}\n\n{message['content']}"}
        result.append(message)
    return result


def size(messages: list[Message]) -> int:
    return sum(estimate_tokens(message["content"]) + 6 for message in messages)


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}
