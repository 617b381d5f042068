"""Finds the session that a chat's history leads to, or builds one that matches it."""

import contextlib
from dataclasses import replace

from slm_code_interpreter.errors import NotFound, UploadError
from slm_code_interpreter.results import Answer, Upload
from slm_code_interpreter.server.chat.messages import Exchange, digests
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.session import RunningTurn, Session
from slm_code_interpreter.storage.chats import Bookmark, Chats

OVERVIEW = "Describe the data in these files."
STEPS_MISSING = (
    "Some earlier messages were edited or are not known here, so their steps were not run. "
    "Changes that they made to the tables are missing."
)


class Conversation:
    """One request's chat."""

    def __init__(self, service: Service, chats: Chats, exchanges: list[Exchange]) -> None:
        self.uploads: list[Upload] = []  # Those of the last message.
        self.warnings: list[str] = []
        self._service, self._chats, self._exchanges = service, chats, exchanges
        self._owner = service.caller
        self._digests = list(digests(exchanges[:-1], self._owner))
        session_id = chats.claim(self._digests[-1]) if self._digests else None
        self._is_new = session_id is None
        self.session: Session = service.session(session_id) if session_id else service.new_session()

    def start(self) -> RunningTurn[Answer]:
        last = self._exchanges[-1]
        try:
            if self._is_new:
                self._rebuild()
            for name, content in last.files.items():
                try:
                    self.uploads.append(self.session.upload(content, name=name))
                except UploadError as error:  # An error reply would recur with every message.
                    self.warnings.append(f"{name}: {error}")
            return self.session.start_ask(last.question or OVERVIEW)
        except BaseException:
            if self._is_new:
                self.session.delete()
            raise

    def remember(self, turn_id: int, reply: str) -> None:
        exchanges = [*self._exchanges[:-1], replace(self._exchanges[-1], reply=reply)]
        *_, digest = digests(exchanges, self._owner)
        self._chats.add(digest, turn_id)

    def _rebuild(self) -> None:
        """Upload the earlier files, and run again the code of the replies that we really gave."""
        is_whole = True
        for exchange, digest in zip(self._exchanges[:-1], self._digests, strict=True):
            for name, content in exchange.files.items():
                with contextlib.suppress(UploadError):  # An earlier reply has said so.
                    self.session.upload(content, name=name)
            bookmark = self._chats.find(digest)
            is_whole &= bookmark is not None and self._repeat(bookmark)
        if not is_whole:
            self.warnings.append(STEPS_MISSING)

    def _repeat(self, bookmark: Bookmark) -> bool:
        try:
            earlier = self._service.session(bookmark.session_id)
            [turn] = earlier.history(last=1, before=bookmark.turn_id + 1)
        except (NotFound, ValueError):  # Deleted just now.
            return False
        if not (turn.answer and turn.answer.success and turn.answer.code):
            return True
        question = " ".join(turn.input.split())[:200]  # For the model, which sees code that ran.
        return self.session.execute(f"# {question}\n{turn.answer.code}").status == "ok"
