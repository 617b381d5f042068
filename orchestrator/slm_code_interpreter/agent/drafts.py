"""Has the model write code, and offers the next most likely drafts when the first will not do."""

import contextlib
import dataclasses
import heapq
import re
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from slm_code_interpreter.agent import reply, working
from slm_code_interpreter.agent.checks import Doubt
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import Usage

FENCE = "```python\n"
ANSWER = re.compile(r"answer =.*[A-Za-z].*")
MARGIN = 0.7  # What the rest of a draft costs at the least, as a rule.
MAX_REPLY = 50_000
MAX_FORKED = 300  # Characters. The relatives of a longer draft take too long to write.


@dataclass
class Draft:
    code: str
    logprob: float = 0
    cut_off: bool = False
    result: float | None = None  # Where a working in prose leads.
    doubts: list[Doubt] = field(default_factory=list)


@dataclass(order=True)
class Fork:
    """A place where the model nearly wrote something else."""

    regret: float
    prefill: str = field(compare=False)
    logprob: float = field(compare=False)


class Writer:
    def __init__(self, model: SharedModel, cancel: threading.Event) -> None:
        self._model = model
        self._cancel = cancel
        self.usage = Usage()

    def drafts(
        self, request: Request, on_token: Callable[[str], None], to_beat: Callable[[], float]
    ) -> Iterator[Draft]:
        """The likeliest first, while they can beat a cost. Only the first is streamed.

        A model that gives no runners-up has one draft.
        """
        forks = [Fork(0, request.prefill, 0)]
        while forks:
            fork = heapq.heappop(forks)
            if fork.regret and -fork.logprob + MARGIN > to_beat():
                continue
            text, logprob, cut_off = self._write(
                request, fork, forks, on_token, lambda text: is_complete(text, request)
            )
            yield Draft(reply.find_code(text)[0], logprob, cut_off)
            if cut_off or len(text) > MAX_FORKED:
                return
            on_token = lambda _: None  # noqa: E731

    def working(
        self, request: Request, given: set[float], on_token: Callable[[str], None]
    ) -> Draft:
        """Reasoning in prose, and the code for its sums. `logprob` is for an average word."""
        on_token("<thought>\n")
        start = Fork(0, request.prefill, 0)
        text, logprob, cut_off = self._write(request, start, [], on_token, working.is_finished)
        on_token("\n</thought>\n")
        if cut_off:
            return Draft("")
        if code := reply.find_code(text)[0]:
            return Draft(code)
        code, result = working.to_code(text, given)
        return Draft(code, logprob / (len(text.split()) or 1), result=result)

    def _write(
        self,
        request: Request,
        start: Fork,
        forks: list[Fork],
        on_token: Callable[[str], None],
        is_done: Callable[[str], bool],
    ) -> tuple[str, float, bool]:
        text, logprob, cut_off = "", start.logprob, False
        chunks = self._model.generate(
            dataclasses.replace(request, prefill=start.prefill), self._cancel
        )
        with contextlib.closing(chunks):
            for chunk in chunks:
                self.usage.tokens_read += chunk.tokens_read
                self.usage.tokens_written += chunk.tokens_written
                if chunk.logprob is not None and "\n" not in chunk.text:
                    for other, likelihood in chunk.alternatives.items():
                        if differs(other, chunk.text):
                            regret = start.regret + chunk.logprob - likelihood
                            heapq.heappush(forks, Fork(regret, text + other, logprob + likelihood))
                text += chunk.text
                logprob += chunk.logprob or 0
                if chunk.text:
                    on_token(chunk.text)
                    if is_done(text):
                        break
                if chunk.truncated or len(text) > MAX_REPLY or reply.is_looping(text):
                    cut_off = True
                    break
        return text, logprob, cut_off


def is_complete(text: str, request: Request) -> bool:
    code, closed = reply.find_code(text)
    # Where we led the way to `answer =`, it is done at the end of that statement.
    begun = request.prefill.endswith("=") and text.startswith(request.prefill)
    led = begun or "\nanswer = " in request.suggestion
    answered = text.endswith("\n") and ANSWER.fullmatch(code.rpartition("\n")[2])
    return closed or bool(led and answered and reply.parse(code))


def differs(first: str, second: str) -> bool:
    """In more than spacing or the kind of quote."""
    return first.replace('"', "'").strip() != second.replace('"', "'").strip()
