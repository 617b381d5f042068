"""A session's uploads: their pristine copies, their copies in the work dir, and their tables."""

import contextlib
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from slm_code_interpreter.errors import InterpreterError, NotFound, UploadError
from slm_code_interpreter.results import ReadOptions, Table, Upload
from slm_code_interpreter.sandbox.workspace import ServiceFailed, Workspace
from slm_code_interpreter.settings import Settings, show_size
from slm_code_interpreter.storage import sources
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.storage.workdir import Stamp, WorkDir, private_name

TABLES = TypeAdapter(list[Table])


class Unreadable(UploadError):
    """The file itself is at fault, not its size."""


class Uploads:
    def __init__(self, workspace: Workspace, history: History, settings: Settings) -> None:
        self._workspace = workspace
        self._folder = workspace.folder
        self._work_dir = workspace.folder.work_dir
        self._history = history
        self._settings = settings
        self._pristine: dict[str, Stamp] = {}  # The work dir's copies as we left them.
        self._unloadable: set[str] = set()
        workspace.on_wake = self._reload

    def all(self) -> list[Upload]:
        return self._history.uploads(self._folder.id)

    def add(self, source: Any, name: str | None, read: ReadOptions) -> Upload:
        with sources.opened(source, name, self._settings.max_upload_size) as source:
            return self._accept(source, read)

    def restore(self, name: str) -> Upload:
        read = self._named(name).read
        with sources.opened(self._folder.originals / name, name, sys.maxsize) as source:
            return self._accept(source, read)

    def remove(self, name: str) -> None:
        """Delete an upload: its tables, its record, and both of its copies."""
        upload = self._named(name)
        if upload.tables:  # Even a sleeping session holds them, among its saved variables.
            self._workspace.call("forget", names=[table.variable for table in upload.tables])
        self._history.delete_upload(self._folder.id, name)
        self._work_dir.remove(name)
        (self._folder.originals / name).unlink(missing_ok=True)
        self._pristine.pop(name, None)
        self._unloadable.discard(name)
        first = next((other for other in self.all() if other.tables), None)
        if upload.tables and first:
            self._point_df_at(first, replace=False)

    @contextlib.contextmanager
    def backed_up(self) -> Iterator["Backup"]:
        stamps = self._work_dir.stamps()
        backup = Backup(self._work_dir)
        with tempfile.TemporaryDirectory(dir=self._folder.path) as scratch:
            for name in stamps.keys() & {upload.name for upload in self.all()}:
                copy = self._folder.originals / name
                if stamps[name] != self._pristine.get(name):  # The user's edits count too.
                    copy = Path(scratch, name)
                    with self._work_dir.open(name) as source, copy.open("wb") as target:
                        shutil.copyfileobj(source, target)
                backup.copies[name] = (copy, stamps[name])
            yield backup

    def _named(self, name: str) -> Upload:
        upload = next((upload for upload in self.all() if upload.name == name), None)
        if not upload:
            raise NotFound(f"Nothing named {name!r} was uploaded to this session.")
        return upload

    def _accept(self, source: sources.Source, read: ReadOptions) -> Upload:
        """The file is read in a folder aside, so that a bad one cannot replace a good one."""
        name, uploads = source.name, self.all()
        earlier = next((other for other in uploads if other.name == name), None)
        others = [other for other in uploads if other.name != name and other.tables]
        room = self._settings.max_work_dir_size
        source = source.limited(
            room - self._work_dir.size(),
            f"{name} does not fit in a work dir of {show_size(room)}: "
            "see the max_work_dir_size setting.",
        )
        aside = private_name()
        original = self._folder.originals / aside
        failure = None
        try:
            with source.tee(original) as content:
                self._work_dir.write(f"{aside}/{name}", content)
            upload = Upload(name=name, size=original.stat().st_size, read=read)
            with self._workspace.safety_copy():
                try:
                    tables = earlier.tables if earlier else []
                    upload.tables = self._load(f"{aside}/{name}", upload, tables, alone=not others)
                except UploadError as error:
                    if isinstance(error, Unreadable) and earlier:
                        raise UploadError(f"{error} The earlier {name} is kept.") from None
                    failure = error
            self._work_dir.move(f"{aside}/{name}", name)
            original.replace(self._folder.originals / name)
        except OSError as error:
            raise UploadError(f"Could not store {name}: {error.strerror or error}.") from None
        finally:
            original.unlink(missing_ok=True)
            self._work_dir.remove(f"{aside}/{name}")
            self._work_dir.remove(aside)
        self._history.save_upload(self._folder.id, upload)
        if stamp := self._work_dir.stamps().get(name):
            self._pristine[name] = stamp
        self._unloadable.discard(name)
        if failure:
            raise UploadError(f"{failure} It stays in the work dir, but no table was loaded.")
        if upload.tables:
            self._name_tables(others, upload)
        return upload

    def _name_tables(self, others: list[Upload], newcomer: Upload) -> None:
        """With several tables, each goes by its file's name. The first still answers to `df`."""
        for other in others:
            if other.tables[0].variable == "df":
                other.tables[0].variable = str(
                    self._workspace.call("name_after_file", file=other.name)
                )
                self._history.save_upload(self._folder.id, other)
        if next(upload for upload in self.all() if upload.tables).name == newcomer.name:
            self._point_df_at(newcomer)

    def _point_df_at(self, upload: Upload, replace: bool = True) -> None:
        if len(upload.tables) == 1:
            self._workspace.call("alias", name="df", of=upload.tables[0].variable, replace=replace)

    def _load(self, path: str, upload: Upload, earlier: list[Table], alone: bool) -> list[Table]:
        try:
            result = self._workspace.call(
                "load_upload",
                path=path,
                options=upload.read.model_dump(),
                earlier=[table.model_dump(include={"variable", "sheet"}) for table in earlier],
                alone=alone,
            )
            if "unreadable" in result:
                raise Unreadable(str(result["unreadable"]))
            return TABLES.validate_python(result["tables"])
        except ServiceFailed as error:
            if error.outcome.status == "out_of_memory":
                raise UploadError(
                    f"{upload.name} is too large to load in "
                    f"{show_size(self._settings.memory_limit)} of memory: "
                    "see the memory_limit setting."
                ) from None
            raise Unreadable(f"{upload.name} could not be read ({error.cause}).") from None
        except (ValidationError, TypeError, KeyError):
            raise Unreadable(f"The sandbox's reading of {upload.name} made no sense.") from None

    def _reload(self, missing: list[str] | None) -> None:
        uploads = [upload for upload in self.all() if upload.tables]
        for upload in uploads:
            wanted = missing is None or any(table.variable in missing for table in upload.tables)
            if not wanted or upload.name in self._unloadable:
                continue
            self._unloadable.add(upload.name)  # Should it kill this kernel, the next one skips it.
            try:
                self._load(upload.name, upload, upload.tables, alone=False)
                if upload is uploads[0]:
                    self._point_df_at(upload)
            except InterpreterError as error:
                self._workspace.warnings.append(
                    f"{upload.name} was not loaded again: {error} "
                    "Restoring the upload brings its original back."
                )
            else:
                self._unloadable.discard(upload.name)


class Backup:
    """The uploads as they were when a question was asked."""

    def __init__(self, work_dir: WorkDir) -> None:
        self._work_dir = work_dir
        self.copies: dict[str, tuple[Path, Stamp]] = {}

    def put_back(self) -> None:
        stamps = self._work_dir.stamps()
        for name, (copy, stamp) in self.copies.items():
            if stamps.get(name) != stamp:
                with contextlib.suppress(OSError), copy.open("rb") as file:
                    self._work_dir.write(name, file)
