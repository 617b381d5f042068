"""One question's exchange with the model."""

import contextlib
from dataclasses import dataclass, replace

from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.transcript import (
    Message,
    Task,
    Transcript,
    assistant,
    joined,
    opening,
    size,
    user,
)
from slm_code_interpreter.events import Emit, TokenEvent
from slm_code_interpreter.llm import reply
from slm_code_interpreter.llm.model_queue import Place
from slm_code_interpreter.llm.protocol import Capabilities, Chunk, PromptTooLong, Request
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import Usage

MIN_CONTEXT = 400
ROOM_FOR_STEPS = 200
RETRY_TEMPERATURE = 0.7


@dataclass
class Reply:
    code: str
    words: str
    cut_off: bool


def opening_request(model: Capabilities) -> Request:
    return Request(joined(opening(None, model)), max_tokens=0)


class Dialogue:
    def __init__(
        self, model: SharedModel, place: Place, transcript: Transcript, task: Task
    ) -> None:
        self.usage = Usage()
        self.code_written: list[Chunk] = []
        self.capabilities = model.capabilities(place.cancel)
        self._model, self._place, self._transcript, self._task = model, place, transcript, task
        self._facts = Facts()
        self._opening: list[Message] = []
        self._session: list[Message] = []
        self._steps: list[Message] = []

    def begin(self, facts: Facts) -> None:
        self._facts, context = facts, self.capabilities.context
        self._opening = opening(self._task.system_prompt, self.capabilities)
        left = context - size(self._opening) - self.capabilities.max_reply - ROOM_FOR_STEPS
        room = max(min(left, context // 2), context // 5)
        self._session = self._transcript.messages(self._task, facts, room)

    @property
    def given(self) -> str:
        """All that the model was told of the user's data and wishes before its first step."""
        told = [message["content"] for message in self._session if message["role"] == "user"]
        return "\n".join([self._task.system_prompt or "", *told])

    def request(self) -> Request:
        messages = joined([*self._opening, *self._session, *self._steps])
        return Request(messages, max_tokens=self.capabilities.max_reply)

    def add(self, said: str, outcome: str) -> None:
        self._steps += [assistant(said or "..."), user(outcome)]

    def next_reply(self, emit: Emit, must_code: bool, must_differ: bool) -> Reply:
        while True:
            request = replace(self.request(), prefill="```" * must_code, seed=len(self._steps))
            try:
                temperature = RETRY_TEMPERATURE * must_differ
                return self._write(replace(request, temperature=temperature), emit)
            except PromptTooLong:
                if not self._shrink():
                    raise

    def reply_afresh(self, prefill: str, max_tokens: int) -> Reply:
        """To the question alone, out of sight of the user and of the steps so far."""
        self._steps = []
        request = replace(self.request(), prefill=prefill, max_tokens=max_tokens)
        return self._write(request, lambda _: None)

    def _write(self, request: Request, emit: Emit) -> Reply:
        text, cut_off, languages = "", False, reply.PYTHON + reply.SQL
        written = []
        with contextlib.closing(self._model.generate(request, self._place)) as chunks:
            for chunk in chunks:
                self.usage.tokens_read += chunk.tokens_read
                self.usage.tokens_written += chunk.tokens_written
                cut_off = chunk.truncated
                written += [chunk] * (chunk.logprob is not None)
                if not chunk.text:
                    continue
                emit(TokenEvent(text=chunk.text))
                text += chunk.text
                if self.capabilities.thinks:
                    continue
                if "`" in chunk.text and reply.find_code(text, languages)[1]:
                    break
                if cut_off := cut_off or reply.is_looping(text):
                    break
        code, is_whole = reply.find_code(text, languages)
        self.code_written += written if code else []
        return Reply(code, reply.without_thoughts(text).strip(), cut_off and not is_whole)

    def _shrink(self) -> bool:
        """Our count of tokens is a guess, and a model may have less room than it declared."""
        declared = self.capabilities
        context, max_reply = declared.context * 2 // 3, declared.max_reply * 2 // 3
        self.capabilities = replace(declared, context=context, max_reply=max(max_reply, 128))
        if context < MIN_CONTEXT:
            return False
        self._steps = self._steps[-4:]
        self.begin(self._facts)
        return True
