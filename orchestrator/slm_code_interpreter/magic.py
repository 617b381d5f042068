"""`%ask` and `%%ask`: questions about a notebook's DataFrames. Their code runs in the sandbox."""

import atexit
import hashlib
import io
import re
import sys
from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import Magics, line_cell_magic, magics_class, no_var_expand

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.results import Answer
from slm_code_interpreter.session import Session

ENDS_IN_QUESTION_MARK = re.compile(r"(\s*(?:\w+\s*=\s*)?)%ask\s(.*\?)\s*")
ONLY_COPIES = "Only the sandbox's copy has changed. The notebook's own DataFrames are as they were."
LOAD_SECONDS = 600


@magics_class
class AskMagics(Magics):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell)
        self._namespace: dict[str, Any] = shell.user_ns
        self._opened: tuple[Interpreter, Session] | None = None
        self._copies: dict[str, bytes] = {}  # The hash of each, by variable.
        self._made_files = False

    @no_var_expand
    @line_cell_magic
    def ask(self, line: str, cell: str = "") -> Answer:
        """Ask about this notebook's DataFrames in plain words, and get an `Answer`.

        %ask Which region sold most?

        Begin a cell with %%ask for a question of several lines. Follow-ups work.
        """
        try:
            session = self._session()
            self._copy_frames(session)
            answer = session.ask(f"{line}\n{cell}".strip())
        except InterpreterError as error:
            raise UsageError(str(error)) from None
        if answer.state_lost:
            self._copies = {}
        if answer.changes:
            answer.warnings.append(ONLY_COPIES)
        for name in answer.files:
            print(f"Saved {session.work_dir / name}")
        self._made_files |= bool(answer.files)
        return answer

    def close(self) -> None:
        """The session is deleted, unless a question has saved a file in it."""
        atexit.unregister(self.close)
        if self._opened:
            (interpreter, session), self._opened = self._opened, None
            with interpreter:
                if not self._made_files:
                    session.delete()

    def _session(self) -> Session:
        if not self._opened:
            interpreter = Interpreter(warm_pool=0)
            self._opened = interpreter, interpreter.new_session()
            atexit.register(self.close)
        return self._opened[1]

    def _copy_frames(self, session: Session) -> None:
        """Load those that are new or have changed, and drop those that are gone."""
        frames, copies, code = frames_in(self._namespace), {}, []
        for variable, frame in frames.items():
            kind, content = serialised(frame)
            name = f"{variable}.{kind}"
            copies[variable] = hashlib.sha256(content).digest()
            if copies[variable] != self._copies.get(variable):
                session.write_file(name, content)
                code.append(f"{variable} = pd.read_{kind}({name!r})")
        for variable in self._copies.keys() - frames.keys():
            code.append(f"globals().pop({variable!r}, None)")
        if code and (error := session.execute("\n".join(code), timeout=LOAD_SECONDS).error):
            raise UsageError(f"The DataFrames could not be copied into the sandbox: {error}")
        self._copies = copies


def frames_in(namespace: dict[str, Any]) -> dict[str, Any]:
    """Without IPython's own `_` variables, which hold earlier results."""
    pandas = sys.modules.get("pandas")
    return {
        name: value
        for name, value in namespace.items()
        if pandas and isinstance(value, pandas.DataFrame) and name.isidentifier() and name[0] != "_"
    }


def serialised(frame: Any) -> tuple[str, bytes]:
    """Parquet keeps the types. It needs pyarrow, and columns that each have one type."""
    if frame.index.name is not None or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(allow_duplicates=True)
    frame = frame.set_axis([str(column) for column in frame.columns], axis="columns")
    try:
        frame.to_parquet(content := io.BytesIO(), index=False)
    except (ImportError, ValueError, TypeError, NotImplementedError):
        return "csv", frame.to_csv(index=False).encode(errors="replace")
    return "parquet", content.getvalue()


def keep_question_marks(lines: list[str]) -> list[str]:
    """IPython would take a line that ends in `?` for a request for help."""
    if lines and lines[0].startswith("%%"):
        return lines
    call = "{}get_ipython().run_line_magic('ask', {!r})\n".format
    matches = [ENDS_IN_QUESTION_MARK.fullmatch(line) for line in lines]
    return [
        call(*found.groups()) if found else line for found, line in zip(matches, lines, strict=True)
    ]


def load(shell: Any) -> None:
    shell.register_magics(AskMagics(shell))
    shell.input_transformers_cleanup.append(keep_question_marks)


def unload(shell: Any) -> None:
    shell.magics_manager.registry.pop(AskMagics.__name__).close()
    shell.input_transformers_cleanup.remove(keep_question_marks)
    for magics in shell.magics_manager.magics.values():
        magics.pop("ask", None)
