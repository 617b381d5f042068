"""A turn as a running text: reasoning in `<thought>` tags, then the code, then what it gave."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from slm_code_interpreter.events import Event
from slm_code_interpreter.frontend.scripts import unprinted_result, whole_lines
from slm_code_interpreter.results import Answer, cause

THOUGHT_TAG = re.compile(r"</?(?:think|thinking|thought)>")
CODE_START = re.compile(r"<(think|thinking|thought)>.*?(?:</\1>|\Z)|(?P<fence>```)", re.DOTALL)
HALF_WRITTEN_MARK = re.compile(r"(?:</?[a-z]*|`{1,2})\Z")


def narrate(events: Iterable[Event], work_dir: Path) -> Iterator[str]:
    narrator = Narrator(work_dir)
    for event in events:
        if piece := narrator.tell(event):
            yield piece


class Narrator:
    def __init__(self, work_dir: Path) -> None:
        self._work_dir = work_dir
        self._reply = ""
        self._reply_told = 0
        self._mid_line = False

    def tell(self, event: Event) -> str:
        piece = self._piece(event)
        if piece:
            self._mid_line = not piece.endswith("\n")
        return piece

    def _piece(self, event: Event) -> str:
        if event.type == "token":
            self._reply += event.text
            return self._more_of_reply(finished=False)
        if event.type == "output":
            return whole_lines(event.output.text) if event.output.data else event.output.text
        reply, ending = self._reply, self._end_reply()
        if event.type == "code" and event.code not in reply:  # A query, or mended code.
            return f"{ending}```python\n{event.code}\n```\n"
        if event.type == "retry":
            return f"{ending}\nAttempt {event.attempt}, because: {cause(event.reason)}\n"
        if event.type == "answer":
            return ending + self._conclusion(event.answer)
        return ending

    def _more_of_reply(self, finished: bool) -> str:
        text = tagged(self._reply, finished)
        piece, self._reply_told = text[self._reply_told :], max(self._reply_told, len(text))
        return piece

    def _end_reply(self) -> str:
        rest = self._more_of_reply(finished=True)
        self._reply, self._reply_told = "", 0
        return rest or "\n" * self._mid_line

    def _conclusion(self, answer: Answer) -> str:
        lines = [
            *([] if answer.success else [answer.text]),
            *(f"Saved {self._work_dir / name}" for name in (*answer.images, *answer.files)),
            *(f"Warning: {warning}" for warning in answer.warnings),
        ]
        return unprinted_result(answer) + whole_lines("\n".join(lines))


def tagged(reply: str, finished: bool) -> str:
    """All that comes before the code is reasoning. A longer reply only ever adds to the text."""
    fence = next((found for found in CODE_START.finditer(reply) if found["fence"]), None)
    reasoning, code = (reply[: fence.start()], reply[fence.start() :]) if fence else (reply, "")
    still_reasoning = not (fence or finished)
    if still_reasoning:
        reasoning = HALF_WRITTEN_MARK.sub("", reasoning)
    if thought := THOUGHT_TAG.sub("", reasoning).strip():
        thought = f"<thought>{thought}" + ("" if still_reasoning else "</thought>\n")
    if finished:  # The model is stopped as soon as its code is whole.
        code = whole_lines(code) + "```\n" * (code.count("```") % 2)
    return thought + code
