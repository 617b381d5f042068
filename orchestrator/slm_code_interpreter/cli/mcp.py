"""The `mcp` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from slm_code_interpreter.interpreter import Interpreter

Allowed = Annotated[
    list[Path] | None,
    Option(help="A folder whose files may be uploaded. Repeat it for more.", show_default="."),
]


def mcp(allow: Allowed = None) -> None:
    """Serve the sandbox and the model to an MCP client, over stdin and stdout."""
    from slm_code_interpreter.compat.mcp.server import make_server  # Slow to import.

    with Interpreter(warm_pool=0) as interpreter:
        make_server(interpreter, allow or []).run()
