"""The services that read an uploaded file into variables, and name those variables."""

import builtins
import keyword
import math
import re
import unicodedata
from pathlib import Path
from typing import Any


class UploadServices:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self._work_dir = Path.cwd()  # The user's code may change the current folder.

    def load_upload(
        self,
        path: str,
        options: dict[str, Any],
        earlier: list[dict[str, Any]],
        text_variable: str | None,
        alone: bool,
        store: str,
        on_disk: bool | None,
    ) -> dict[str, Any]:
        """Read a file into variables, under the names that its tables and text had earlier.

        A table that is too large for memory goes to the file `store`. `on_disk` settles that.
        """
        from slm_sandbox.tables import DiskTable, ReadOptions, Store, Unreadable, read_file
        from slm_sandbox.tables.disk import free_memory

        room = {True: 0, False: math.inf, None: free_memory() or math.inf}[on_disk]
        try:
            contents = read_file(
                self._work_dir / path, ReadOptions(**options), Store(self._work_dir / store, room)
            )
        except Unreadable as error:
            return {"unreadable": str(error)}
        names = {table["sheet"]: table["variable"] for table in earlier}
        for name in filter(None, [*names.values(), text_variable]):
            self.namespace.pop(name, None)
        if alone:
            names.setdefault(None, "df")
        # The values that had a name go first, so that a new one cannot take it.
        tables = contents.tables
        self.namespace.update({names[t.sheet]: t.frame for t in tables if t.sheet in names})
        if contents.text is not None and text_variable:
            self.namespace[text_variable] = contents.text

        stem = file_stem(path)
        for table in tables:
            if table.sheet and table.sheet not in names:
                own = contents.own_names and self._is_free(table.sheet)
                names[table.sheet] = table.sheet if own else self._free_name(stem, table.sheet)
                self.namespace[names[table.sheet]] = table.frame
        if contents.text is not None and not text_variable:
            text_variable = self._free_name(stem, None, "text")
            self.namespace[text_variable] = contents.text
        if tables and tables[0].sheet not in names:
            names[None] = self._free_name(stem, None)
            self.namespace[names[None]] = tables[0].frame
        return {
            "preview": contents.preview,
            "text_variable": None if contents.text is None else text_variable,
            "tables": [
                {
                    "variable": names[table.sheet],
                    "sheet": table.sheet,
                    "rows": len(table.frame),
                    "columns": list(table.frame.columns),
                    "notes": table.notes,
                    "description": table.description,
                    "meanings": table.meanings,
                    "on_disk": isinstance(table.frame, DiskTable),
                }
                for table in tables
            ],
        }

    def open_stored(self, variable: str, store: str) -> None:
        from slm_sandbox.tables import DiskTable

        self.namespace[variable] = DiskTable.open(self._work_dir / store)

    def name_after_file(self, file: str) -> str:
        """Give `df` a second name, now that it is no longer the only table."""
        name = self._free_name(file_stem(file), None)
        self.alias(name, "df")
        return name

    def alias(self, name: str, of: str, replace: bool = True) -> None:
        if of in self.namespace and (replace or name not in self.namespace):
            self.namespace[name] = self.namespace[of]

    def forget(self, names: list[str]) -> None:
        """Delete these variables, and `df` if it is a second name for one of them."""
        for name in self.namespace.keys() & names:
            if self.namespace.pop(name) is self.namespace.get("df"):
                self.namespace.pop("df", None)

    def _free_name(self, stem: str, sheet: str | None, kind: str = "table") -> str:
        name = identifier(stem)
        if sheet:
            name = identifier(sheet)
            if re.fullmatch(r"(sheet|table)?_?\d*", name) or self._taken(name):
                name = identifier(f"{stem} {sheet}")
        if not name.isidentifier():
            name = f"{kind}_{name}".rstrip("_")
        candidates = (name, f"{name}_{kind}", *(f"{name}_{n}" for n in range(2, 10_000)))
        return next(candidate for candidate in candidates if not self._taken(candidate))

    def _is_free(self, name: str) -> bool:
        """Whether it can be a variable as it stands."""
        is_plain = name.isidentifier() and unicodedata.is_normalized("NFKC", name)
        return is_plain and not name.startswith("_") and not self._taken(name)

    def _taken(self, name: str) -> bool:
        return (
            name.lower() in map(str.lower, self.namespace)  # SQL ignores case.
            or name in ("df", "answer", "sns")
            or keyword.iskeyword(name)
            or hasattr(builtins, name)
        )


def file_stem(path: str) -> str:
    from slm_sandbox.tables.unpacking import stem_of

    return stem_of(path)


def identifier(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()  # As Python normalises names.
    letters = "".join(letter if f"_{letter}".isidentifier() else "_" for letter in text)
    return re.sub("_+", "_", letters).strip("_")[:40]
