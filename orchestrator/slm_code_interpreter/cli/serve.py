"""`slm-interpreter serve`."""

from typing import Annotated

from typer import Option

from slm_code_interpreter.cli import options


def serve(
    host: Annotated[str | None, Option(help="Any address but loopback needs a key.")] = None,
    port: Annotated[int | None, Option(help="8085 unless set. 0 takes a free one.")] = None,
    model: options.ModelName = None,
    sandbox: options.Sandbox = None,
) -> None:
    """Serve the web page and the HTTP API."""
    from slm_code_interpreter.server import run_server  # Slow to import.

    run_server(port, host=host, model=model, sandbox=sandbox)
