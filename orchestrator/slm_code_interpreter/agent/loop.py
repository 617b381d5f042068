"""The loop: the model writes code, sees what it gave, and goes on or ends in words."""

import re
from collections.abc import Callable

from slm_code_interpreter.agent import answers, checks, idioms, joins, likelihood, names, working
from slm_code_interpreter.agent.dialogue import Dialogue, Reply
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.figures import unsupported_figures
from slm_code_interpreter.agent.quotes import supporting_quote
from slm_code_interpreter.agent.steps import Doubt, Step, Steps
from slm_code_interpreter.agent.transcript import Task
from slm_code_interpreter.events import CodeEvent, Emit, RetryEvent
from slm_code_interpreter.llm.reply import as_block
from slm_code_interpreter.results import Answer, cause

MAX_STEPS = 6  # Successful steps. The caller limits the failed ones.
MAX_MENDS = 3
CUT_OFF = "The reply was cut off before its end. Keep it short."
ONLY_A_GUESS = "The model's code failed, and it had only a guess, so no figure is given."
NO_REPLY = "The reply was empty."


class Loop:
    """One question."""

    def __init__(
        self,
        task: Task,
        dialogue: Dialogue,
        steps: Steps,
        survey: Callable[[str], Facts],
        emit: Emit,
    ) -> None:
        self.task, self.dialogue, self.steps = task, dialogue, steps
        self.survey, self.emit = survey, emit
        self.facts = Facts()
        self.attempt = 1
        self.failed: dict[str, Step] = {}  # By their code, the latest last.
        self.error = ""  # Why the last reply came to nothing, if it did.
        self.must_code = self.must_differ = self.figures_queried = False

    def answer(self) -> Answer:
        self.facts = self.survey(self.task.question)
        self.steps.tables = self.facts.table_names
        self.dialogue.begin(self.facts)
        while len(self.steps.kept) < MAX_STEPS:
            reply = self.dialogue.next_reply(self.emit, self.must_code, self.must_differ)
            self.must_code = self.must_differ = False
            if not reply.code and reply.words:
                if not self.query_figures(reply):
                    return self.end_in_words(reply)
            elif self.steps.kept and reply.code in ("", self.steps.kept[-1].code):
                return self.end()  # The model has nothing to add.
            elif self.take_step(reply):
                return self.end(warning=self.rework())
            if self.error and not self.try_again(self.error):
                return self.end()
        return self.end(warning=f"The model had not finished after {MAX_STEPS} steps.")

    def take_step(self, reply: Reply) -> bool:
        """Run the reply's code, and tell the model what came of it. True if the turn is done."""
        if reply.cut_off or not reply.code:
            self.error, self.must_code = CUT_OFF if reply.cut_off else NO_REPLY, True
            self.dialogue.add("", self.error)
            return False
        if (doubt := self.open_doubt) and self.try_again(doubt.advice):
            self.steps.undo_last()  # The new code takes its place.
        self.must_differ = reply.code in self.failed
        step = self.failed.pop(reply.code, None) or self.run(reply.code)
        self.error = step.run.error or ""
        if step.doubt and step.doubt.is_fatal:
            self.error = step.doubt.warning
        length = self.dialogue.capabilities.context // 4
        outcome = checks.observation(step, self.facts, length, [*self.failed])
        self.dialogue.add(as_block(step.code), outcome)
        if self.error:
            self.failed |= {reply.code: step}
            # Left to choose, a small model blames the data for its own slips.
            self.must_code = bool(step.run.error) and not names.is_missing(self.error, self.facts)
        if self.error or self.open_doubt:
            return not self.error and self.attempt == self.task.max_attempts
        return step.result.is_final or (bool(step.run.images or step.run.files) and not step.output)

    def run(self, code: str, mends: int = MAX_MENDS) -> Step:
        doubt = checks.doubt_about_code(code, self.facts, self.evidence, bool(self.task.uploads))
        self.emit(CodeEvent(code=code, attempt=self.attempt))
        step = self.steps.run(code)
        if error := step.run.error:
            mended = names.mended(code, error, self.facts) or idioms.mended(code, error)
            mended = mended or joins.mended(code, error, self.facts)
            if not mends or not mended:
                return step
            self.emit(RetryEvent(attempt=self.attempt, reason=error))
            return self.run(mended, mends - 1)
        step.doubt = doubt or checks.doubt_about_result(step, self.survey)
        if doubt and doubt.is_fatal:
            self.steps.undo_last()
        return step

    def rework(self) -> str:
        has_data, step = self.task.uploads or self.facts.tables, self.steps.kept[-1]
        is_due = not has_data and working.is_due(step, self.dialogue)
        return working.rework(step, self.dialogue, self.replace_step) if is_due else ""

    def replace_step(self, code: str) -> Step:
        """If this code fails, the step's own runs again."""
        old = self.steps.undo_last()
        self.emit(RetryEvent(attempt=self.attempt, reason="A working in sentences differed."))
        if error := (step := self.run(code)).run.error:
            self.emit(RetryEvent(attempt=self.attempt, reason=error))
            self.run(old.code)
        return step

    def query_figures(self, reply: Reply) -> bool:
        """Once in a turn, the model is asked to compute the figures that it has only stated."""
        figures = unsupported_figures(reply.words, self.evidence)
        if not figures or self.figures_queried or self.attempt == self.task.max_attempts:
            return False
        self.figures_queried, self.must_code, self.error = True, not self.steps.kept, ""
        advice = "Compute it with code." if self.must_code else "Give only figures that one shows."
        self.dialogue.add(reply.words, f"No output shows {', '.join(figures[:5])}. {advice}")
        return self.try_again(f"Nothing computed {', '.join(figures[:5])}.")

    def try_again(self, reason: str) -> bool:
        if self.attempt == self.task.max_attempts:
            return False
        self.attempt += 1
        self.emit(RetryEvent(attempt=self.attempt, reason=reason))
        return True

    def end_in_words(self, reply: Reply) -> Answer:
        if self.error and not self.steps.kept and unsupported_figures(reply.words, self.evidence):
            return self.end(warning=ONLY_A_GUESS)
        error, self.error = self.error, ""
        answer = self.end(reply.words)
        if error:
            answer.warnings.append(f"The model's code failed: {cause(error)}")
        if reply.cut_off:
            answer.warnings.append("The explanation was cut off before its end.")
        return answer

    def end(self, words: str = "", warning: str = "") -> Answer:
        if self.error:
            answer = answers.failure(next(reversed(self.failed.values()), None), self.error)
        else:
            evidence, kept = self.evidence, self.steps.kept
            answer = answers.success(kept, words, self.steps.commit())
            passages = [text for texts in self.facts.passages.values() for text in texts]
            if not kept or any(answer.text in passage for passage in passages):
                quote = supporting_quote(answer.text, passages)
                answer.explanation = f"{answer.explanation}\n{quote}".strip()
                answer.text = answer.text if kept else answer.explanation
            if figures := unsupported_figures(answer.explanation, evidence):
                listed = ", ".join(figures[:10])
                answer.warnings.append(f"These figures come from no run or file: {listed}.")
            if answer.value is not None and not answer.warnings:
                written, model = self.dialogue.code_written, self.dialogue.capabilities
                warning = warning or likelihood.doubt(written, self.facts.column_names, model)
        answer.warnings += [warning] * bool(warning)
        answer.attempts, answer.usage = self.attempt, self.dialogue.usage
        return answer

    @property
    def open_doubt(self) -> Doubt | None:
        """One that the model has been advised of."""
        doubt = self.steps.kept[-1].doubt if self.steps.kept else None
        return doubt if doubt and doubt.advice else None

    @property
    def evidence(self) -> str:
        steps = self.steps.kept
        tables = (step.result.table for step in steps if step.result.table)
        counts = [str(len(table["rows"])) for table in tables]
        outputs = [text for step in steps for text in (step.output, *step.changes)]
        thresholds = [checks.thresholds(step.code) for step in steps]
        in_names = re.findall(r"\d+", " ".join(self.facts.column_names))  # As in `week8`.
        return "\n".join([self.dialogue.given, *outputs, *counts, *thresholds, *in_names])
