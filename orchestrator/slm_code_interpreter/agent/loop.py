"""The loop: write, check, run, and try again in another way until a result can be trusted."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from slm_code_interpreter.agent import checks, reply, stories
from slm_code_interpreter.agent.brief import Brief, Task
from slm_code_interpreter.agent.checks import FATAL, Doubt
from slm_code_interpreter.agent.drafts import FENCE, Draft, Writer
from slm_code_interpreter.agent.prompt import Failure
from slm_code_interpreter.agent.repairs import on_a_copy, repair
from slm_code_interpreter.agent.result_checks import doubts_about_result
from slm_code_interpreter.background import Cancelled, wait_for
from slm_code_interpreter.events import CodeEvent, Emit, RetryEvent, TokenEvent
from slm_code_interpreter.llm.protocol import PromptTooLong
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import Answer, Execution
from slm_code_interpreter.sandbox.workspace import VARIABLES_LOST, Workspace

FIRST_DRAFTS = 3  # Runners-up seldom pay after the first attempt.
MILD_BELOW = 3.0  # Doubts lighter than this are worth only one more attempt.
SURE_BELOW = 1.0  # Doubts lighter than this are told to the user, but not worth another try.


@dataclass
class Candidate:
    code: str
    logprob: float
    doubts: list[Doubt]
    run: Execution | None = None
    result: dict[str, Any] = field(default_factory=dict)

    @property
    def weight(self) -> float:
        return sum(doubt.weight for doubt in self.doubts)

    @property
    def cost(self) -> float:
        return self.weight - self.logprob

    @property
    def reason(self) -> str:
        return max(self.doubts, key=lambda doubt: doubt.weight).reason


class Agent:
    def __init__(self, model: SharedModel, n_ctx: int) -> None:
        self._model = model
        self._n_ctx = n_ctx

    def answer(
        self, task: Task, workspace: Workspace, undo_files: Callable[[], None], emit: Emit
    ) -> Answer:
        wait_for(self._model.load(), workspace.cancel)
        with workspace.safety_copy():
            brief = self.brief(task, workspace)
            writer = Writer(self._model, workspace.cancel)
            return Attempts(brief, writer, workspace, undo_files, emit).answer()

    def brief(self, task: Task, workspace: Workspace) -> Brief:
        self._model.load()
        survey = workspace.call("survey", question=task.question)
        return Brief(task, survey, self._model.embedder(), self._n_ctx)

    def read_ahead(self, brief: Brief) -> None:
        self._model.read_ahead(brief.opening())


class Attempts:
    """One question's attempts. Each that is set aside is undone before the next."""

    def __init__(
        self,
        brief: Brief,
        writer: Writer,
        workspace: Workspace,
        undo_files: Callable[[], None],
        emit: Emit,
    ) -> None:
        self.brief = brief
        self.writer = writer
        self.workspace = workspace
        self.undo_files = undo_files
        self.emit = emit
        self.attempt = 0
        self.tried: list[Candidate] = []
        self.warnings: list[str] = []

    def answer(self) -> Answer:
        failure = None
        while self.attempt < self.brief.task.max_attempts:
            self.attempt += 1
            if failure:
                self.emit(RetryEvent(attempt=self.attempt, reason=failure.reason))
            for draft in itertools.islice(self.drafts(failure), 1 if failure else FIRST_DRAFTS):
                candidate = self.judge(draft)
                if candidate.weight < SURE_BELOW and candidate.cost <= self.lowest_cost():
                    self.run(candidate)
                    if candidate.weight < SURE_BELOW:
                        return self.accept(candidate)
                    self.undo(candidate)
                    if candidate.run and (
                        candidate.run.files or candidate.run.status not in ("ok", "error")
                    ):
                        break  # Its near relatives would leave files too, or be as slow.
            if (
                failure
                and self.brief.question.about_tables
                and (answer := self.best_below(MILD_BELOW))
            ):
                return answer
            last = self.last_doubted()
            failure = Failure(last.code, last.reason, raised=bool(last.run and last.run.error))
        return self.best_below(FATAL) or self.give_up()

    def show(self, text: str) -> None:
        self.emit(TokenEvent(text=text))

    def drafts(self, failure: Failure | None) -> Iterator[Draft]:
        if self.brief.question.is_story and self.attempt == 1:  # Later ones ask for code after all.
            with contextlib.suppress(PromptTooLong):
                yield self.worked_out()
                return
        while True:
            try:
                request = self.brief.request(self.attempt, failure, [c.code for c in self.tried])
                yield from self.writer.drafts(request, self.show, self.lowest_cost)
                return
            except PromptTooLong:
                if not self.brief.shrink():
                    raise

    def worked_out(self) -> Draft:
        question = self.brief.question
        workings = (
            self.writer.working(request, set(question.numbers), self.show)
            for request in self.brief.requests_for_workings()
        )
        draft = stories.vote(workings, question)
        if draft.code:
            self.show(f"{FENCE}{draft.code}\n```")
        return draft

    def lowest_cost(self) -> float:
        return min((candidate.cost for candidate in self.tried), default=FATAL)

    def last_doubted(self) -> Candidate:
        """A later one may have been passed over only for being unlikely, which is no reason."""
        return next(candidate for candidate in reversed(self.tried) if candidate.doubts)

    def judge(self, draft: Draft) -> Candidate:
        brief = self.brief
        code = repair(draft.code, brief.facts, brief.task.uploads)
        if brief.question.only_looks:
            code = on_a_copy(code, brief.facts)
        if earlier := next((other for other in self.tried if other.code == code), None):
            self.tried.remove(earlier)  # The same code is never run for the same reason twice.
            self.tried.append(earlier)
            return earlier
        candidate = Candidate(code, draft.logprob, [])
        if draft.cut_off:
            candidate.doubts = [Doubt(FATAL, "The code was cut off before its end. Keep it short.")]
        elif not code:
            candidate.doubts = [Doubt(FATAL, "The reply had no Python code in it.")]
        elif tree := reply.parse(code):  # Otherwise running it gives the syntax error.
            candidate.doubts = checks.doubts_about_code(
                tree, brief.question, brief.facts, brief.context
            )
        if brief.one_line and candidate.weight < FATAL:
            candidate.doubts += checks.doubts_about_reading(brief.question, draft.logprob)
        candidate.doubts += draft.doubts
        self.tried.append(candidate)
        return candidate

    def run(self, candidate: Candidate) -> None:
        self.emit(CodeEvent(code=candidate.code, attempt=self.attempt))
        self.workspace.call("checkpoint", code=candidate.code)
        run, result = self.workspace.run(
            candidate.code, self.emit, self.brief.task.timeout, want_value=True
        )
        self.warnings += run.warnings
        candidate.run, candidate.result = run, result if isinstance(result, dict) else {}
        if run.status == "cancelled":
            self.undo(candidate)
            raise Cancelled
        if run.status == "ok":
            found = doubts_about_result(candidate.result.get("value"), run, self.brief.question)
        else:
            found = [Doubt(FATAL, run.error or run.status)]
        candidate.doubts = list(dict.fromkeys([*candidate.doubts, *found]))

    def undo(self, candidate: Candidate) -> None:
        assert candidate.run
        self.undo_files()
        for image in candidate.run.images:
            self.workspace.folder.work_dir.remove(image)
        if VARIABLES_LOST in (candidate.run.error or ""):
            self.warnings.append(VARIABLES_LOST)
        if not candidate.run.state_lost or candidate.run.status in ("ok", "error"):
            with self.workspace.uncancellable():
                self.workspace.call("roll_back")

    def best_below(self, weight: float) -> Answer | None:
        """Run the doubtful ones from the most promising down, since a result can only add doubt."""
        in_effect = None
        while True:
            best = min(self.tried, key=lambda candidate: candidate.cost)
            if best is in_effect and best.weight < weight:
                return self.accept(best)
            if in_effect:
                self.undo(in_effect)
            if best.weight >= weight:
                return None
            self.run(in_effect := best)

    def accept(self, candidate: Candidate) -> Answer:
        assert candidate.run
        with self.workspace.uncancellable():
            self.workspace.call("commit")
        run, value = candidate.run, candidate.result.get("value")
        made = ", ".join([*run.images, *run.files])
        answer = self.report(candidate, success=True)
        answer.value, answer.images = value, run.images
        answer.text = str(candidate.result.get("text", "")) or run.stdout.strip()
        answer.text = answer.text or (f"Saved {made}." if made else "Done.")
        answer.warnings += [doubt.reason for doubt in candidate.doubts]
        answer._charts = [output for output in run.outputs if output.image]
        return answer

    def give_up(self) -> Answer:
        last = self.last_doubted()
        answer = self.report(last, success=False)
        answer.text, answer.error = "I could not work this out.", last.reason
        answer.stderr = answer.stderr or last.reason
        return answer

    def report(self, candidate: Candidate, success: bool) -> Answer:
        run = candidate.run or Execution()
        return Answer(
            success=success,
            code=candidate.code,
            attempts=self.attempt,
            warnings=list(dict.fromkeys([*self.warnings, *self.workspace.take_warnings()])),
            stdout=run.stdout,
            stderr=run.stderr,
            files=run.files,
            usage=self.writer.usage,
        )
