"""Loads uploaded files into a kernel's variables."""

import hashlib
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from slm_code_interpreter.errors import InterpreterError, UploadError
from slm_code_interpreter.results import Table, Upload
from slm_code_interpreter.sandbox.kernel import Kernel, ServiceFailed
from slm_code_interpreter.settings import Settings, show_size
from slm_code_interpreter.storage.workdir import STORED_PREFIX

Call = Callable[..., Any]  # Asks a kernel for one of its services.


class Reading(BaseModel):
    """What the sandbox found in a file."""

    tables: list[Table]
    text_variable: str | None
    preview: str = Field(max_length=300)


class Unreadable(UploadError):
    """The file itself is at fault, not its size."""


class TooLarge(UploadError):
    """For the sandbox's memory."""


class TableLoader:
    def __init__(self, session_id: str, settings: Settings) -> None:
        self.unloadable: set[str] = set()  # New kernels skip these uploads.
        self._session_id = session_id
        self._settings = settings

    def store(self, name: str) -> str:
        """The file for this upload's table, if that is too large for memory."""
        digest = hashlib.sha256(f"{self._session_id}/{name}".encode()).hexdigest()
        return f"{STORED_PREFIX}{digest[:32]}.parquet"

    def load(
        self,
        call: Call,
        path: str,
        upload: Upload,
        earlier: Upload | None,
        alone: bool,
        on_disk: bool | None,
    ) -> Reading:
        """Tables keep the names that they had in the `earlier` reading. One `alone` is `df`."""
        tables = earlier.tables if earlier else []
        try:
            result = call(
                "load_upload",
                path=path,
                options=upload.read.model_dump(),
                earlier=[table.model_dump(include={"variable", "sheet"}) for table in tables],
                text_variable=earlier.text_variable if earlier else None,
                alone=alone,
                store=self.store(upload.name),
                on_disk=on_disk,
            )
            if "unreadable" in result:
                raise Unreadable(str(result["unreadable"]))
            return Reading.model_validate(result)
        except ServiceFailed as error:
            if error.outcome.status == "out_of_memory":
                raise TooLarge(
                    f"{upload.name} is too large to load in "
                    f"{show_size(self._settings.memory_limit)} of memory: "
                    "see the memory_limit setting."
                ) from None
            raise Unreadable(f"{upload.name} could not be read ({error.cause}).") from None
        except (ValidationError, TypeError, KeyError):
            raise Unreadable(f"The sandbox's reading of {upload.name} made no sense.") from None

    def reload(self, kernel: Kernel, uploads: list[Upload], missing: list[str] | None) -> list[str]:
        """Give a new kernel the `missing` variables, or all. Returns a warning for each failure."""
        warnings = []
        first = next((upload for upload in uploads if upload.tables), None)
        for upload in uploads:
            wanted = any(missing is None or name in missing for name in variables_of(upload))
            if not wanted or upload.name in self.unloadable or not kernel.alive:
                continue
            try:
                store, on_disk = self.store(upload.name), is_on_disk(upload)
                if on_disk and kernel.files.has(store):
                    kernel.call("open_stored", variable=upload.tables[0].variable, store=store)
                else:
                    self.load(kernel.call, upload.name, upload, upload, False, on_disk)
                if upload is first:
                    point_df_at(kernel.call, upload)
            except InterpreterError as error:
                self.unloadable.add(upload.name)
                warnings.append(
                    f"{upload.name} was not loaded again: {error} "
                    "Restoring the upload brings its original back."
                )
        return warnings


def point_df_at(call: Call, upload: Upload, replace: bool = True) -> None:
    if has_main_table(upload):
        call("alias", name="df", of=upload.tables[0].variable, replace=replace)


def variables_of(upload: Upload) -> list[str]:
    names = [table.variable for table in upload.tables]
    return [*names, upload.text_variable] if upload.text_variable else names


def is_on_disk(upload: Upload) -> bool:
    return any(table.on_disk for table in upload.tables)


def has_main_table(upload: Upload) -> bool:
    """Whether its first table stands for the whole file, and so may be `df`."""
    return len(upload.tables) == 1 or any(table.sheet is None for table in upload.tables[:1])
