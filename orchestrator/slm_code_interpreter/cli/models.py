"""`slm-interpreter model`."""

from pathlib import Path
from typing import Annotated

import typer

from slm_code_interpreter.cli.tables import show_records
from slm_code_interpreter.llm.adapters import is_outdated
from slm_code_interpreter.llm.catalogue import DEFAULT, catalogue, is_ready, prepare
from slm_code_interpreter.settings import load_settings

app = typer.Typer(help="Fetch and list models.", no_args_is_help=True)


@app.command()
def pull(
    name: Annotated[
        str | None, typer.Argument(help="A catalogue name or a hub repository.")
    ] = None,
) -> None:
    """Fetch or upgrade a model, check that it works, and print its folder."""
    settings = load_settings(model=name)
    if name is not None:
        settings = settings.model_copy(update={"endpoint": None})
    print(prepare(settings, upgrade=True) or settings.endpoint)


@app.command("list")
def list_models() -> None:
    """Show the catalogue, and which models are on this machine."""
    cache_dir = load_settings().cache_dir
    rows = [
        [
            name + " (default)" * (name == DEFAULT),
            state(name, cache_dir / name),
            entry.about,
        ]
        for name, entry in catalogue().items()
    ]
    from_hub = [folder for folder in sorted(cache_dir.glob("*--*")) if is_ready(folder)]
    rows += [[folder.name.replace("--", "/"), "ready", "From the hub"] for folder in from_hub]
    show_records(["name", "state", "about"], rows)


def state(name: str, folder: Path) -> str:
    if not is_ready(folder):
        return "not pulled"
    return "ready; pull to upgrade" if is_outdated(name, folder) else "ready"
