"""What the tool is given, and what it gives back."""

import contextlib
import itertools
import json
import os
import re
from pathlib import Path

import json5

from slm_code_interpreter.arguments import check_text_and_timeout
from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.frontend.markdown import fenced
from slm_code_interpreter.llm.reply import find_code, parse
from slm_code_interpreter.results import RESTARTED, Execution

OBJECT = re.compile(r"\s*(?:```\w*\s*)?(\{.*\})\s*(?:```\s*)?", re.DOTALL)
TIMED_OUT = "Timeout: Code execution exceeded the time limit."
NO_OUTPUT = "Finished execution."


def code_in(params: object) -> str:
    """From JSON5, a dict, a fenced block or bare code."""
    if isinstance(params, str):
        params = as_object(params) or params
    code = params.get("code") if isinstance(params, dict) else params
    if not isinstance(code, str):
        raise InvalidInput('The arguments hold no code: give {"code": "..."}.')
    check_text_and_timeout(code, None)
    return code if parse(code) or "```" not in code else find_code(code)[0] or code


def as_object(text: str) -> object:
    if found := OBJECT.fullmatch(text):
        with contextlib.suppress(ValueError):
            return json.loads(found[1], strict=False)  # Far faster, and takes raw line breaks.
        with contextlib.suppress(ValueError):
            return json5.loads(found[1])
    return None


def report(run: Execution, work_dir: Path, notices: list[str]) -> str:
    blocks = [block("stderr", notice) for notice in (*notices, *run.warnings)]
    figures = itertools.count(1)
    for output in run.outputs:
        if output.image:
            blocks.append(f"![fig-{next(figures):03d}]({location(output.image, work_dir)})")
        elif output.type == "error":
            blocks.append(block("error", TIMED_OUT if run.status == "timeout" else f"{run.error}"))
        elif output.text:
            blocks.append(block(output.type, output.text))
    if run.status == "timeout" and run.restarted:
        blocks.append(block("stderr", RESTARTED))
    return "\n\n".join(blocks) or NO_OUTPUT


def block(kind: str, text: str) -> str:
    return f"{kind}:\n\n{fenced(text)}"


def location(image: str, work_dir: Path) -> str:
    base = os.environ.get("M6_CODE_INTERPRETER_STATIC_URL")
    return f"{base.rstrip('/')}/{image}" if base else str(work_dir / image)
