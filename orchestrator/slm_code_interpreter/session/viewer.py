"""Looks at a session's tables: its variables, and the results of its turns."""

import re
import threading
from typing import Any, BinaryIO

from slm_code_interpreter.errors import InvalidInput, NotFound
from slm_code_interpreter.results import FULL_TABLE_MIME, TABLE_MIME, FullTable, Turn, is_table
from slm_code_interpreter.sandbox.kernel import ServiceFailed
from slm_code_interpreter.sandbox.replies import validated
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.storage.workdir import private_name
from slm_code_interpreter.views import Overview, Rows

RESULT_NAME = re.compile(r"(?P<turn>[0-9]{1,18})(\.(?P<output>[0-9]{1,9}))?")
MAX_ROWS = 1000
NOT_KEPT = "Only the first rows of this result are still kept: run its code again for the rest."


class Viewer:
    def __init__(self, workspace: Workspace, history: History) -> None:
        self._workspace, self._history = workspace, history

    def rows(
        self,
        table: str,
        cancel: threading.Event,
        offset: int,
        limit: int,
        sort: int | None,
        descending: bool,
    ) -> Rows:
        if offset < 0 or not 0 <= limit <= MAX_ROWS:
            raise InvalidInput(f"offset cannot be negative, and limit is 0 to {MAX_ROWS}.")
        page = {"offset": offset, "limit": limit, "sort": sort, "descending": descending}
        return validated(Rows, self._call("rows", table, cancel, **page))

    def overview(self, table: str, cancel: threading.Event) -> Overview:
        are_several = sum(len(upload.tables) for upload in self._workspace.uploads()) > 1
        name = table if are_several and not RESULT_NAME.fullmatch(table) else None
        return validated(Overview, self._call("overview", table, cancel, name=name))

    def export(
        self, table: str, cancel: threading.Event, ending: str, sort: int | None, descending: bool
    ) -> BinaryIO:
        if ending not in ("csv", "xlsx"):
            raise InvalidInput(f"The format must be 'csv' or 'xlsx', not {ending!r}.")
        draft = f"{private_name()}.{ending}"
        try:
            self._call("export", table, cancel, path=draft, sort=sort, descending=descending)
            return self._workspace.files.open(draft)
        finally:
            self._workspace.files.remove(draft)

    def _call(self, service: str, table: str, cancel: threading.Event, **arguments: Any) -> Any:
        source = self._source(table)
        try:
            found = self._workspace.call(service, cancel, source=source, **arguments)
        except ServiceFailed as error:
            if refusal := error.cause.partition("ValueError: ")[2]:
                raise InvalidInput(refusal) from None
            raise
        if found is None:
            raise NotFound(NOT_KEPT if "file" in source else f"{table} does not hold a table.")
        return found

    def _source(self, name: str) -> dict[str, Any]:
        if not (match := RESULT_NAME.fullmatch(name)):
            return {"variable": name}
        turn_id, output = int(match["turn"]), match["output"] and int(match["output"])
        turns = self._history.turns(self._workspace.folder.id, last=1, before=turn_id + 1)
        tables = tables_of(turns[0]) if turns and turns[0].id == turn_id else {}
        table, full = tables.get(output, (None, None))
        if not table:
            raise NotFound(f"No turn of this session has a table named {name!r}.")
        if not table["truncated"]:
            return {"table": table}
        if not (full and full.file):
            raise NotFound(NOT_KEPT)
        return {"file": full.file}


def tables_of(turn: Turn) -> dict[Any, tuple[Any, FullTable | None]]:
    """By the position of their output. The turn's own result is under None."""
    tables: dict[Any, tuple[Any, FullTable | None]] = {}
    if result := turn.answer or (turn.execution and turn.execution.result):
        # The first release kept a DataFrame only as the value.
        table = result.table or (result.value if is_table(result.value) else None)
        tables[None] = table, result.full_table
    for at, output in enumerate(turn.execution.outputs if turn.execution else []):
        full = output.data.get(FULL_TABLE_MIME)
        tables[at] = output.data.get(TABLE_MIME), full and FullTable.model_validate(full)
    return tables
