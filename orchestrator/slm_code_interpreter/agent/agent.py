"""Sets the loop to work on one session's questions, within the time limit."""

import ast
import contextlib
import functools
import threading

from slm_code_interpreter.agent import cross_check
from slm_code_interpreter.agent.dialogue import Dialogue
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.loop import Loop
from slm_code_interpreter.agent.steps import Steps, survey
from slm_code_interpreter.agent.transcript import Task, Transcript
from slm_code_interpreter.background import Cancelled, deadline
from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.events import Emit, ResultEvent
from slm_code_interpreter.llm import reply
from slm_code_interpreter.llm.model_queue import Place
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import Answer, CellResult
from slm_code_interpreter.sandbox.transaction import Transaction
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.settings import Settings

TURN_SECONDS = 120
RUNS_IN_A_TURN = 4  # A longer `timeout` lengthens the turn's limit too.
SECONDS_TO_STOP = 2  # To interrupt the code, and undo it.


class Agent:
    def __init__(self, model: SharedModel, workspace: Workspace, settings: Settings) -> None:
        self._model, self._workspace, self._settings = model, workspace, settings
        self._transcript = Transcript()

    def answer(self, task: Task, place: Place, emit: Emit) -> Answer:
        cancel = place.cancel
        dialogue = Dialogue(self._model, place, self._transcript, task)
        run_limit = task.timeout or self._settings.timeout
        limit = self._settings.turn_timeout or max(TURN_SECONDS, RUNS_IN_A_TURN * run_limit)
        self._workspace.wake(cancel)  # The first start may have an image to build.
        transaction = Transaction(self._workspace, cancel)
        steps = Steps(transaction, task, emit)
        loop = Loop(task, dialogue, steps, functools.partial(self._survey, task, cancel), emit)
        seconds = limit - min(SECONDS_TO_STOP, limit / 4)
        with deadline(seconds, cancel) as expired, contextlib.ExitStack() as stack:
            try:
                stack.enter_context(transaction)
                answer = loop.answer()
            except Cancelled:
                if not expired.is_set():
                    raise
                late = f"The turn reached its limit of {limit:g} s: see the turn_timeout setting."
                has_result = steps.kept and not loop.error and not steps.was_cancelled
                loop.error = "" if has_result else late
                answer = loop.end(warning=late if has_result else "")
            if cross_check.is_due(answer, dialogue, loop.facts):
                emit(ResultEvent(result=CellResult.model_validate(answer, from_attributes=True)))
                with contextlib.suppress(Cancelled, ModelError):  # The result stands without it.
                    answer.warnings = cross_check.warnings(answer, dialogue, transaction)
        warnings, state_lost = self._workspace.take_warnings()
        answer.warnings = list(dict.fromkeys([*steps.warnings, *warnings, *answer.warnings]))
        answer.state_lost = state_lost or steps.state_lost
        return answer

    def first_request(self, task: Task, cancel: threading.Event) -> Request:
        """What the next question's prompt will begin with."""
        dialogue = Dialogue(self._model, Place(None, cancel), self._transcript, task)
        dialogue.begin(self._survey(task, cancel, ""))
        return Request(dialogue.request().messages, max_tokens=0)

    def _survey(self, task: Task, cancel: threading.Event, text: str) -> Facts:
        room = self._model.capabilities(cancel).context // 3  # In characters.
        return survey(self._workspace, cancel, task, text, scratch_names(task), room)


def scratch_names(task: Task) -> set[str]:
    """The variables that the model's code made. It knows them from that code."""
    scratch = {"df"} if any(upload.tables for upload in task.uploads) else set()  # An alias.
    users: set[str] = set()
    for turn in task.turns:
        tree = reply.parse(turn.answer.code if turn.answer else turn.input)
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)] if tree else []
        assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        if turn.answer:
            scratch |= (assigned - users) | {"answer"}
        else:
            scratch, users = scratch - assigned, users | assigned
    return scratch
