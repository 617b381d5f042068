"""A session's uploads: their originals, their copies in the work dir, and their records."""

import contextlib
import functools
import itertools
import sys
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

from slm_code_interpreter.errors import NotFound, UploadError
from slm_code_interpreter.results import ReadOptions, Table, Upload
from slm_code_interpreter.sandbox.tables import (
    Call,
    TooLarge,
    has_main_table,
    is_on_disk,
    point_df_at,
    variables_of,
)
from slm_code_interpreter.sandbox.transaction import Transaction
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.session import meanings
from slm_code_interpreter.settings import Settings, show_size
from slm_code_interpreter.storage import sources
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.storage.workdir import private_name


class Uploads:
    def __init__(self, workspace: Workspace, history: History, settings: Settings) -> None:
        self._workspace = workspace
        self._folder = workspace.folder
        self._loader = workspace.loader
        self._history = history
        self._settings = settings

    def add(
        self, source: Any, name: str | None, read: ReadOptions, cancel: threading.Event
    ) -> Upload:
        with sources.opened(source, name, self._settings.max_upload_size) as source:
            earlier = self._find(source.name)
            if earlier and overrides(earlier.read) and not overrides(read):
                note = f"Read as the file that it replaces was, with {overrides(earlier.read)}."
                return self._accept(source, earlier.read, cancel, note)
            return self._accept(source, read, cancel)

    def add_pasted(self, table: str, cancel: threading.Event) -> None:
        names = (f"pasted{number or ''}.csv" for number in itertools.count())
        name = next(name for name in names if not self._workspace.files.has(name))
        self.add(table.encode(), name, ReadOptions.model_validate({}), cancel)

    def restore(self, name: str, read: ReadOptions | None, cancel: threading.Event) -> Upload:
        upload = self._named(name)
        is_same = self._workspace.backups.is_pristine(self._workspace.files, name)
        with sources.opened(self._folder.originals / name, name, sys.maxsize) as source:
            return self._accept(source, read or upload.read, cancel, is_same_file=is_same)

    def open_original(self, name: str) -> BinaryIO:
        return (self._folder.originals / self._named(name).name).open("rb")

    def write(self, name: str, source: Any) -> None:
        """A plain file, which gets no original and no record."""
        limit = self._settings.max_upload_size
        with sources.opened(source, name, limit) as source, self._received(source) as draft:
            self._workspace.files.move(f"{draft.name}/{name}", name)

    def remove(self, name: str, cancel: threading.Event) -> None:
        """Any file. Of an upload, also its tables, its record and its original."""
        if not (upload := self._find(name)):
            self._workspace.files.open(name).close()  # Raises unless it is a plain file.
        else:
            self._remove_upload(upload, cancel)
        self._workspace.files.remove(name)
        self._folder.keep_svg(name, None)
        self._history.note_files_replaced(self._folder.id)

    def annotate(self, name: str, description: str | None, columns: Mapping[str, str]) -> Table:
        upload, table = self._table_named(name)
        meanings.annotate(table, description, columns)
        self._history.save_upload(self._folder.id, upload)
        return table

    def _remove_upload(self, upload: Upload, cancel: threading.Event) -> None:
        if names := variables_of(upload):  # A suspended session has them too, in its saved ones.
            self._workspace.call("forget", cancel, names=names)
        self._history.delete_upload(self._folder.id, upload.name)
        self._workspace.files.remove(self._loader.store(upload.name))
        (self._folder.originals / upload.name).unlink(missing_ok=True)
        self._loader.unloadable.discard(upload.name)
        first = next((other for other in self._workspace.uploads() if other.tables), None)
        if upload.tables and first:
            point_df_at(self._workspace.call, first, replace=False)
        if names:
            self._save_variables(names)

    def _find(self, name: str) -> Upload | None:
        return next((upload for upload in self._workspace.uploads() if upload.name == name), None)

    def _named(self, name: str) -> Upload:
        if upload := self._find(name):
            return upload
        raise NotFound(f"Nothing named {name!r} was uploaded to this session.")

    def _table_named(self, name: str) -> tuple[Upload, Table]:
        uploads = self._workspace.uploads()
        tables = [(upload, table) for upload in uploads for table in upload.tables]
        by_variable = {table.variable: (upload, table) for upload, table in tables}
        if tables and has_main_table(tables[0][0]):
            by_variable.setdefault("df", tables[0])
        if name not in by_variable:
            known = ", ".join(by_variable) or "none"
            raise NotFound(f"No uploaded table is named {name!r}: this session has {known}.")
        return by_variable[name]

    @contextlib.contextmanager
    def _received(self, source: sources.Source) -> Iterator[Path]:
        """A draft among the originals. Its copy is in a work dir folder of the draft's name."""
        room = self._settings.max_work_dir_size
        source = source.limited(
            room - self._workspace.files.size(),
            f"{source.name} does not fit in a work dir of {show_size(room)}: "
            "see the max_work_dir_size setting.",
        )
        draft = self._folder.originals / private_name()
        try:
            with draft.open("wb") as file:
                file.writelines(source.chunks)
            with draft.open("rb") as file:
                self._workspace.files.write(f"{draft.name}/{source.name}", file)
            yield draft
        except OSError as error:
            cause = error.strerror or error
            raise UploadError(f"Could not store {source.name}: {cause}.") from None
        finally:
            draft.unlink(missing_ok=True)
            self._workspace.files.remove_folder(draft.name)

    def _accept(
        self,
        source: sources.Source,
        read: ReadOptions,
        cancel: threading.Event,
        note: str = "",
        is_same_file: bool = False,
    ) -> Upload:
        """The file is read as a draft, so that a bad one cannot replace a good one."""
        workspace, name, failure = self._workspace, source.name, None
        earlier = self._find(name)
        others = [other for other in workspace.uploads() if other.name != name and other.tables]
        with self._received(source) as draft:
            upload = Upload(name=name, size=draft.stat().st_size, read=read)
            path = f"{draft.name}/{name}"
            with Transaction(workspace, cancel) as transaction:
                try:
                    upload = self._read(transaction.call, path, upload, earlier, alone=not others)
                except UploadError as error:
                    if earlier:
                        raise UploadError(f"{error} The earlier {name} is kept.") from None
                    failure = error
                    upload.preview = "A file that could not be read"
                    upload.error = str(error)
            workspace.files.move(path, name)
            draft.replace(self._folder.originals / name)
        if note and upload.tables:
            upload.tables[0].notes.append(note)
        self._record(upload, earlier, others)
        if earlier and not is_same_file:
            self._history.note_files_replaced(self._folder.id)
        if not is_on_disk(upload):
            workspace.files.remove(self._loader.store(name))
        workspace.backups.mark_pristine(workspace.files, name)
        self._loader.unloadable.discard(name)
        if failure:
            raise UploadError(f"{failure} It stays in the work dir, but no table was loaded.")
        return upload

    def _record(self, upload: Upload, earlier: Upload | None, others: list[Upload]) -> None:
        """The variables are saved first, so that every recorded table can be brought back."""
        names = [*variables_of(upload), *(variables_of(earlier) if earlier else [])]
        renamed = self._name_after_files(others) if upload.tables else []
        current = (upload if u.name == upload.name else u for u in self._workspace.uploads())
        if next((u for u in [*current, upload] if u.tables), None) is upload:
            point_df_at(self._workspace.call, upload)
            names.append("df")
        if names:
            self._save_variables(names)
        if earlier:
            self._history.add_earlier_reading(self._folder.id, earlier)
        for each in (*renamed, upload):
            self._history.save_upload(self._folder.id, each)

    def _save_variables(self, changed: list[str]) -> None:
        kernel, saver = self._workspace.wake(), self._workspace.saver
        saver.forget_tables(changed)
        if not saver.save(kernel):
            saver.note_unsaved(None, changed)

    def _read(
        self, call: Call, path: str, upload: Upload, earlier: Upload | None, alone: bool
    ) -> Upload:
        load = functools.partial(self._loader.load, call, path, upload, earlier, alone)
        try:
            reading = load(on_disk=None)
        except TooLarge:  # The sandbox can only estimate whether a table will fit in its memory.
            reading = load(on_disk=True)
        upload = upload.model_copy(update=dict(reading))
        meanings.settle(upload, earlier)
        return upload

    def _name_after_files(self, uploads: list[Upload]) -> list[Upload]:
        """With several tables, each is named after its file. The first is also still `df`."""
        unnamed = [upload for upload in uploads if upload.tables[0].variable == "df"]
        for upload in unnamed:
            name = str(self._workspace.call("name_after_file", file=upload.name))
            upload.tables[0].variable = name
            self._workspace.saver.add_name("df", name)
        return unnamed


def overrides(read: ReadOptions) -> str:
    given = read.model_dump(exclude_none=True)
    return ", ".join(f"{name.replace('_', ' ')} {value!r}" for name, value in given.items())
