"""Our sandbox as Qwen-Agent's `code_interpreter` tool."""

import math
import os
import threading
from typing import Any, ClassVar

from qwen_agent.tools.base import BaseToolWithFileAccess, ToolServiceError, register_tool

from slm_code_interpreter.compat.defaults import Default
from slm_code_interpreter.compat.qwen_agent.attachments import Attachments
from slm_code_interpreter.compat.qwen_agent.formats import block, code_in, report
from slm_code_interpreter.errors import InterpreterError, InvalidInput
from slm_code_interpreter.frontend.lifetime import release_with
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.session import Session

TOOL_NAME = "code_interpreter"
TIMEOUT = Default(30)
NO_TIMEOUT = 365 * 24 * 3600
PRELUDE_SECONDS = 120
PRELUDE = """\
import json, math, os, re
import matplotlib, matplotlib.pyplot as plt, numpy as np, pandas as pd, seaborn as sns
from sympy import Eq, solve, symbols
sns.set_theme()
"""
LIST_COLUMNS = """\
print(*[
    f"{name} has the columns {list(value.columns[:40])}."
    for name, value in list(globals().items())
    if isinstance(value, __import__("pandas").DataFrame) and not name.startswith("_")
][-5:], sep="\\n")
"""


@register_tool(TOOL_NAME, allow_overwrite=True)
class CodeInterpreter(BaseToolWithFileAccess):  # type: ignore[misc]
    """The sandbox starts on the first call, and keeps its variables as long as the tool lives."""

    description = "Runs Python in a sandbox that keeps its variables, and gives back the output."
    parameters: ClassVar[dict[str, Any]] = {
        "type": "object",
        "properties": {"code": {"type": "string", "description": "The Python code to run."}},
        "required": ["code"],
    }

    def __init__(self, cfg: dict[str, Any] | None = None) -> None:
        super().__init__(cfg)
        if "work_dir" not in self.cfg:
            self.work_dir: str = os.environ.get("M6_CODE_INTERPRETER_WORK_DIR") or self.work_dir
        self._lock = threading.Lock()
        self._opened: tuple[Session, Attachments] | None = None
        self._has_prelude = False

    @property
    def args_format(self) -> str:
        return str(self.cfg.get("args_format", "Give the code in a Markdown code block."))

    def call(
        self,
        params: str | dict[str, Any],
        files: list[str] | None = None,
        timeout: float | None = TIMEOUT,
        **kwargs: Any,
    ) -> str:
        if timeout is TIMEOUT:
            timeout = self.cfg.get("timeout", TIMEOUT)
        try:
            code = code_in(params)
        except InvalidInput as error:  # The model's mistake, which it can mend.
            return block("error", str(error))
        try:
            with self._lock:
                return self._run(code, files or [], timeout or NO_TIMEOUT)
        except InterpreterError as error:  # Otherwise it would go to the model, not the user.
            raise ToolServiceError(exception=error) from error

    def _run(self, code: str, files: list[str], timeout: float) -> str:
        session, attachments = self._opened = self._opened or self._open()
        notices = attachments.bring(files)
        if not self._has_prelude:
            prelude = session.execute(PRELUDE, timeout=PRELUDE_SECONDS)
            notices += filter(None, [prelude.error])
        run = session.execute(code, timeout=timeout)
        self._has_prelude = not (run.restarted or run.state_lost)
        if "\nKeyError: " in (run.error or ""):  # The agent has not seen the file, and guessed.
            notices += filter(None, [session.execute(LIST_COLUMNS).stdout.strip()])
        return report(run, session.work_dir, notices)

    def _open(self) -> tuple[Session, Attachments]:
        interpreter = Interpreter(warm_pool=0, idle_timeout=math.inf)
        try:
            session = interpreter.new_session(work_dir=self.work_dir)
        except BaseException:
            interpreter.close()
            raise

        def release() -> None:
            with interpreter:
                session.delete()

        release_with(self, release)
        return session, Attachments(session)
