"""`slm-interpreter keys`. A running server heeds each change at once."""

import contextlib
from typing import Annotated

import typer

from slm_code_interpreter.cli.console import say
from slm_code_interpreter.cli.tables import show_records
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.keys import Keys

app = typer.Typer(help="Make, list and revoke the server's keys.", no_args_is_help=True)


def open_keys() -> contextlib.closing[Keys]:
    return contextlib.closing(Keys(load_settings().work_root))


@app.command()
def create(
    name: str,
    replace: Annotated[
        bool, typer.Option("--replace", help="End this name's old key, and keep its sessions.")
    ] = False,
) -> None:
    """Make a key and print it. From then on, the server needs one."""
    with open_keys() as keys:
        print(keys.create(name, replace))
    say("Keep it now: only its hash is stored.")


@app.command("list")
def list_keys() -> None:
    """Show the keys' names."""
    with open_keys() as keys:
        rows = [
            [k.name, k.created_at[:10], "active" if k.active else "revoked"] for k in keys.all()
        ]
    show_records(["name", "made", "state"], rows)


@app.command()
def revoke(name: str) -> None:
    """End a key, and sign out the browsers that used it. Its sessions stay."""
    with open_keys() as keys:
        keys.revoke(name)
