"""All that is known about a question before the model sees it, and the requests made from that."""

import mimetypes
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from slm_code_interpreter.agent import checks, prompt, reply
from slm_code_interpreter.agent.drafts import FENCE
from slm_code_interpreter.agent.examples import Example, unexplained_words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.follow_ups import spell_out
from slm_code_interpreter.agent.question import understand
from slm_code_interpreter.agent.steps import worked_examples
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.llm.embedder import Embedder
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.results import Turn, Upload

EXAMPLES_PER_ATTEMPT = 2
MAX_REPLY_TOKENS = 512
MAX_WORKING_TOKENS = 400  # Longer ones have lost their way.
MIN_BUDGET = 200
MAX_CHOICES = 1000
ONE_LINER = "answer ="
OPENINGS = ["", "First,", "Let's work it out step by step.", "We are given that", "Step 1:"]


@dataclass(frozen=True)
class Task:
    question: str
    uploads: list[Upload]
    turns: list[Turn]
    max_attempts: int
    timeout: float | None
    system_prompt: str | None = None


class Brief:
    def __init__(self, task: Task, survey: object, embedder: Embedder | None, n_ctx: int) -> None:
        try:
            self.facts = Facts.model_validate(survey)
        except ValidationError:
            raise SandboxError("The sandbox's account of its variables made no sense.") from None
        self.task = task
        self._instruction = spell_out(task.question, task.turns, self.facts)
        self.question = understand(self._instruction, self.facts, embedder)
        self.earlier = prompt.earlier_turns(self.question, task.turns)
        self.context = " ".join([task.question, *(f"{t.question} {t.code}" for t in self.earlier)])
        if self.question.follows_up and self.earlier:  # "Plot it" means the same columns.
            used = [c.name for c in self.facts.columns if repr(c.name) in self.earlier[-1].code]
            self.question.hints |= dict.fromkeys(used, 1)
        closest = worked_examples(self.question, self.facts, embedder)
        self._faults = {example: self._weigh(example) for example in closest}
        self._examples = sorted(closest, key=lambda e: closest.index(e) + 2 * self._faults[e])
        self.one_line = (
            self.question.about_tables
            and self.question.wanted not in ("chart", "file", "change")
            and any(example.code.startswith(ONE_LINER) for example in self._examples[:1])
        )
        self._files = [
            f"{upload.name} ({mimetypes.guess_type(upload.name)[0] or 'unknown type'})"
            for upload in task.uploads
            if not upload.tables
        ]
        self._reply_tokens = min(MAX_REPLY_TOKENS, n_ctx // 4)
        self._budget = n_ctx - self._reply_tokens

    def opening(self) -> Request:
        """The part that every question about these tables starts with."""
        return Request([self._system(), {"role": "user", "content": ""}], max_tokens=0)

    def request(self, attempt: int, failure: prompt.Failure | None, tried: list[str]) -> Request:
        """Each attempt sees other examples, since samples of one prompt share their mistakes."""
        untried = [e for e in self._examples if not any(code.endswith(e.code) for code in tried)]
        first = max(0, attempt - 2) * EXAMPLES_PER_ATTEMPT
        # The second attempt sees just one, since the others may have led the model astray.
        examples = untried[first : first + (1 if attempt == 2 else EXAMPLES_PER_ATTEMPT)]
        system = self._system()
        turns = prompt.conversation(
            self._instruction,
            self.question,
            self.facts,
            examples,
            self.earlier,
            failure if failure and (failure.raised or attempt > 2) else None,
            system["content"],
            self._budget,
        )
        one_line = self.one_line and attempt < 3
        suggestion = self._suggestion(examples[0]) if examples and attempt < 3 else ""
        # A reply that runs far past its example is rambling. The third attempt gets all the room.
        enough = 100 + prompt.estimate_tokens(suggestion)
        return Request(
            [system, *turns],
            max_tokens=min(enough, self._reply_tokens)
            if one_line or suggestion
            else self._reply_tokens,
            prefill=FENCE + ONE_LINER * one_line,
            choices=self._choices() if one_line else {},
            suggestion=suggestion,
        )

    def requests_for_workings(self) -> Iterator[Request]:
        """For a word problem. Each starts in another way, so that agreement means more."""
        system = [{"role": "system", "content": text} for text in [self.task.system_prompt] if text]
        for at in range(2 * self.task.max_attempts - 1):
            yield Request(
                [*system, {"role": "user", "content": self._instruction}],
                max_tokens=min(MAX_WORKING_TOKENS, self._reply_tokens),
                temperature=0 if at < len(OPENINGS) else 0.7,
                seed=at + 1,
                prefill=OPENINGS[at % len(OPENINGS)],
            )

    def shrink(self) -> bool:
        self._budget = int(self._budget * 0.6)
        return self._budget >= MIN_BUDGET

    def _suggestion(self, example: Example) -> str:
        question = self.question
        # A chart or a file may come with wishes, such as a colour, that no example foresees.
        wishes = question.wanted in ("chart", "file") and unexplained_words(question)
        fits = question.about_tables and not wishes and self._faults[example] < 1
        return f"{FENCE}{example.code}\n```" if fits else ""

    def _weigh(self, example: Example) -> float:
        """How badly an example would fare as the answer."""
        if not (self.question.about_tables and (tree := reply.parse(example.code))):
            return 0
        doubts = checks.doubts_about_code(tree, self.question, self.facts, self.context)
        return min(5, sum(doubt.weight for doubt in doubts))

    def _system(self) -> dict[str, str]:
        facts = self.facts if self.question.about_tables else None
        return prompt.system_message(facts, self._files, self.task.system_prompt, self._budget)

    def _choices(self) -> dict[str, list[str]]:
        """Where code names a column, only a real one will do."""
        names = [repr(column.name) for column in self.facts.columns[:MAX_CHOICES]]
        names = [name[1:] for name in names if name.startswith("'")]
        tables = [f"{table.variable}['" for table in self.facts.tables]
        arguments = [f"{before}, '" for before in (*"0123456789", "()")]  # As in nlargest(3, 'x').
        return dict.fromkeys([*tables, *arguments, "]['", ")['", "groupby('"], names)
