"""What the host may ask of the kernel, besides running code. Arguments and results are JSON."""

import builtins
import keyword
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from slm_sandbox import variables
from slm_sandbox.checkpoint import Checkpoint


class Services:
    def __init__(self, shell: Any) -> None:
        self.namespace: dict[str, Any] = shell.user_ns
        self._preset: dict[str, Any] = shell.user_ns_hidden
        self._checkpoint: Checkpoint | None = None
        self._work_dir = Path.cwd()  # The user's code may change the current folder.

    def load_upload(
        self, path: str, options: dict[str, Any], earlier: list[dict[str, Any]], alone: bool
    ) -> dict[str, Any]:
        """Read a file into variables, under the names that its `earlier` tables had."""
        from slm_sandbox.tables import ReadOptions, Unreadable, read_tables

        try:
            tables = read_tables(self._work_dir / path, ReadOptions(**options))
        except Unreadable as error:
            return {"unreadable": str(error)}
        names = {table["sheet"]: table["variable"] for table in earlier}
        for name in names.values():
            self.namespace.pop(name, None)
        if len(tables) == 1 and (alone or len(earlier) == 1):
            names = {tables[0].sheet: earlier[0]["variable"] if len(earlier) == 1 else "df"}
        loaded = []
        for table in tables:
            name = names.get(table.sheet) or self._free_name(
                Path(path).stem, table.sheet if len(tables) > 1 else None
            )
            self.namespace[name] = table.frame
            loaded.append(
                {
                    "variable": name,
                    "sheet": table.sheet,
                    "rows": len(table.frame),
                    "columns": list(table.frame.columns),
                    "notes": table.notes,
                }
            )
        return {"tables": loaded}

    def name_after_file(self, file: str) -> str:
        """Give `df` a second name, now that it is no longer the only table."""
        name = self._free_name(Path(file).stem, None)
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

    def survey(self, question: str) -> dict[str, Any]:
        from slm_sandbox.survey import survey

        return survey(self._user_variables(), question)

    def checkpoint(self, code: str) -> None:
        self._checkpoint = Checkpoint(self.namespace, self._user_variables(), code)

    def roll_back(self) -> None:
        if self._checkpoint:
            self._checkpoint.restore()
        self._checkpoint = None

    def commit(self) -> None:
        self._checkpoint = None

    def save_variables(self, path: str, max_bytes: int | None = None) -> bool:
        found = self._user_variables()
        if max_bytes is not None and sum(map(sys.getsizeof, found.values())) > max_bytes:
            return False
        variables.save(found, self.namespace, self._work_dir / path)
        return True

    def load_variables(self, path: str) -> list[str]:
        return variables.load(self.namespace, self._work_dir / path)

    def _user_variables(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.namespace.items()
            if not re.fullmatch(r"_+|_i+|_i?\d+|_[iod]h|_exit_code|__\w+__", name)  # IPython's.
            and (name not in self._preset or self._preset[name] is not value)
        }

    def _free_name(self, stem: str, sheet: str | None) -> str:
        name = identifier(stem)
        if sheet:
            name = identifier(sheet)
            if re.fullmatch(r"(sheet|table)?_?\d*", name) or self._taken(name):
                name = identifier(f"{stem} {sheet}")
        if not name.isidentifier():
            name = f"table_{name}".rstrip("_")
        candidates = (name, f"{name}_table", *(f"{name}_{n}" for n in range(2, 10_000)))
        return next(candidate for candidate in candidates if not self._taken(candidate))

    def _taken(self, name: str) -> bool:
        return (
            name in self.namespace
            or name in ("df", "answer", "sns")
            or keyword.iskeyword(name)
            or hasattr(builtins, name)
        )


def identifier(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()  # As Python normalises names.
    letters = "".join(letter if f"_{letter}".isidentifier() else "_" for letter in text)
    return re.sub("_+", "_", letters).strip("_")[:40]
