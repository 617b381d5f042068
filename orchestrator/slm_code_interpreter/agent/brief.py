"""All that is known about a question before the model sees it, and the requests made from that."""

import mimetypes
from dataclasses import dataclass

from pydantic import ValidationError

from slm_code_interpreter.agent import prompt
from slm_code_interpreter.agent.drafts import FENCE
from slm_code_interpreter.agent.examples import closest_examples
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.question import understand
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.llm.embedder import Embedder
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.results import Turn, Upload

EXAMPLES_PER_ATTEMPT = 3
MAX_REPLY_TOKENS = 512
MIN_BUDGET = 200
MAX_CHOICES = 1000
ONE_LINER = "answer ="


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
        self.question = understand(task.question, self.facts, embedder)
        self.earlier = prompt.earlier_turns(self.question, task.turns)
        self.context = " ".join(f"{turn.question} {turn.code}" for turn in self.earlier)
        self._examples = closest_examples(self.question, self.facts)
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

    def request(self, attempt: int, failure: prompt.Failure | None) -> Request:
        """Each attempt sees other examples, since samples of one prompt share their mistakes."""
        first = max(0, attempt - 2) * EXAMPLES_PER_ATTEMPT
        examples = self._examples[first : first + EXAMPLES_PER_ATTEMPT]
        if self.question.is_story:
            examples = self._examples
        elif attempt == 2:  # The others may have led the model astray.
            examples = examples[:1]
        system = self._system()
        user = prompt.user_message(
            self.question,
            self.facts,
            examples,
            self.earlier,
            failure if failure and (failure.raised or attempt > 2) else None,
            system["content"],
            self._budget,
        )
        one_line = self.one_line and attempt < 3
        return Request(
            [system, user],
            max_tokens=100 if one_line else self._reply_tokens,
            temperature=0.6 if self.question.is_story and attempt > 1 else 0,
            seed=attempt,
            prefill=FENCE + ONE_LINER * one_line,
            choices=self._choices() if one_line else {},
        )

    def shrink(self) -> bool:
        self._budget = int(self._budget * 0.6)
        return self._budget >= MIN_BUDGET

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
