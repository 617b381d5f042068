"""Plays a conversation through the product, and records the messages that the model would get."""

import contextlib
import re
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from slm_code_interpreter import (
    Answer,
    Capabilities,
    Chunk,
    Interpreter,
    Model,
    ModelError,
    Request,
    Session,
)
from slm_code_interpreter.agent.checks import SAMPLE_ROWS
from slm_code_interpreter.agent.transcript import Message, Transcript
from training import files
from training.topics import Conversation, Speaker, Topic, as_reply

SNAPSHOT = (
    "get_ipython().meta[{name!r}] = "
    "__import__('slm_sandbox.checkpoint').checkpoint.Checkpoint(globals(), dict(globals()), '')"
)
RESTORE = "get_ipython().meta[{name!r}].restore()"
UNFINISHED = re.compile(r"\b(TODO|TBD|FIXME|XXX)\b")
NO_ROWS = "No rows matched."
INSTRUCTIONS = (  # Short, since every step of training reads them. The examples teach the rest.
    "You are a data analyst. Reply with one block of DuckDB SQL or of Python, or briefly in words. "
    "Python has sql, profile, compare_groups, regress, forecast, explain_change, unify_spellings "
    "and save_workbook."
)
TUNED = Capabilities(needs_examples=False, instructions=INSTRUCTIONS)


class Fault(Exception):
    """The conversation did not go as it is written."""


@dataclass
class Script:
    """A model that gives the written replies."""

    replies: list[tuple[Speaker, str]] = field(default_factory=list)
    samples: list[list[Message]] = field(default_factory=list)  # Each ends in the reply to learn.
    capabilities: Capabilities = TUNED
    real: Model | None = None

    @contextlib.contextmanager
    def replaced_by(self, model: Model) -> Iterator[None]:
        self.real, self.capabilities = model, getattr(model, "capabilities", TUNED)
        try:
            yield
        finally:
            self.real, self.capabilities = None, TUNED

    def generate(self, request: Request) -> Iterable[Chunk | str]:
        return self.real.generate(request) if self.real else [self.next_reply(request)]

    def next_reply(self, request: Request) -> str:
        heard = request.messages[-1]["content"]
        if not self.replies:
            raise ModelError(f"A reply is missing after:\n{heard}")
        speaker, text = self.replies.pop(0)
        reply = as_reply(speaker, text)
        if not reply.startswith(request.prefill):
            raise ModelError(f"Only code may follow:\n{heard}")
        if speaker != "slip":
            self.samples.append([*request.messages, {"role": "assistant", "content": reply}])
        return reply


class Stage:
    """One sandbox for all conversations, since starting one takes far longer than a turn."""

    def __init__(self, session: Session, script: Script) -> None:
        self.session, self.script = session, script
        self._topic: Topic | None = None
        self._uploads: dict[str, bytes] = {}
        self._run(SNAPSHOT.format(name="empty"))

    def play(self, topic: Topic, conversation: Conversation) -> Iterator[tuple[str, Answer]]:
        """Gives each question with its answer, and leaves the samples in `script`."""
        self._begin(topic)
        lines = [line for entry in conversation for line in entry.items() if line[0] != "pandas"]
        while lines:
            speaker, text = lines.pop(0)
            if speaker == "run":
                self._run(text.strip())
                continue
            if speaker != "ask":
                raise Fault(f"No question comes before: {text}")
            self.script.replies = []
            while lines and lines[0][0] not in ("ask", "run"):
                self.script.replies.append(lines.pop(0))
            try:
                yield text, self._ask(text.strip())
            except (Fault, ModelError) as error:
                raise Fault(f"{text.strip()}\n{error}") from None

    def _ask(self, question: str) -> Answer:
        speakers = [speaker for speaker, _ in self.script.replies]
        answer = self.session.ask(question)
        retries = self.session.history()[-1].retries
        expected = {SAMPLE_ROWS, NO_ROWS} if speakers[-1:] == ["say"] else {SAMPLE_ROWS}
        warnings = set(answer.warnings) - expected
        if not answer.success or warnings:
            raise Fault(answer.error or " ".join(warnings))
        if UNFINISHED.search(answer.explanation):
            raise Fault(f"The reply is unfinished: {answer.explanation}")
        if len(retries) != speakers.count("slip") or len(retries) != answer.attempts - 1:
            reasons = " ".join(retry.reason for retry in retries)
            raise Fault(f"Each slip, and nothing else, must need a new attempt. {reasons}")
        if self.script.replies:
            raise Fault(f"The turn had ended before: {self.script.replies[0][1]}")
        return answer

    def _begin(self, topic: Topic) -> None:
        """Leaves the session as a new one would be, once the topic's files were uploaded."""
        session = self.session
        kept = self._uploads.keys() & session.files()
        if topic is not self._topic or self._uploads != {n: session.read_file(n) for n in kept}:
            self._upload(topic)
        for name in set(session.files()) - self._uploads.keys():
            session.delete_file(name)
        self._run(f"{RESTORE}\n{SNAPSHOT}".format(name="uploaded"))
        uploads, history = session.uploads(), session._history
        history.delete_session(session.id)
        history.add_session(session.id, None, None)
        for upload in uploads:
            history.save_upload(session.id, upload)
        session._agent._transcript = Transcript()
        self.script.samples = []

    def _upload(self, topic: Topic) -> None:
        session, self._topic = self.session, None
        for name in {*session.files(), *(upload.name for upload in session.uploads())}:
            session.delete_file(name)
        self._run(RESTORE.format(name="empty"))
        with tempfile.TemporaryDirectory() as folder:
            for path in files.write(topic, Path(folder)):
                session.upload(path)
        for table, meanings in topic.meanings.items():
            session.annotate(table, meanings=meanings)
        self._run(SNAPSHOT.format(name="uploaded"))
        self._topic, self._uploads = topic, {n: session.read_file(n) for n in session.files()}

    def _run(self, code: str) -> None:
        if error := self.session.execute(code).error:
            raise Fault(error)


@contextlib.contextmanager
def open_stage() -> Iterator[Stage]:
    script = Script()
    with tempfile.TemporaryDirectory() as root, Interpreter(root, script, warm_pool=0) as product:
        yield Stage(product.new_session(), script)
