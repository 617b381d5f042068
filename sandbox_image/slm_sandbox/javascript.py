"""Runs a JavaScript cell in a Node.js process of its own."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

MODULE_SYNTAX = re.compile(r"(^|;)\s*(import|export)\b|\bimport\s*[(.]", re.MULTILINE)


def run(code: str) -> dict[str, Any]:
    node = shutil.which("node")
    if not node:
        return {"status": "error", "exit_code": 127, "error": "This sandbox has no Node.js."}
    with tempfile.TemporaryDirectory() as folder:
        cell = Path(folder, "cell.mjs" if MODULE_SYNTAX.search(code) else "cell.js")
        cell.write_text(code, encoding="utf-8", errors="replace")
        report = Path(folder, "error")
        exit_code = subprocess.call(
            # The heap may grow until the sandbox's own memory limit stops it.
            [node, "--max-old-space-size=1000000", str(Path(__file__).with_suffix(".cjs"))],
            env=os.environ | {"SLM_CELL": str(cell), "SLM_ERROR": str(report)},
        )
        if exit_code == 0:
            return {}
        error = report.read_text("utf-8", "replace") if report.exists() else ""
    return {
        "status": "error",
        "exit_code": exit_code,
        "error": error or f"Node.js exited with code {exit_code}.",
    }
