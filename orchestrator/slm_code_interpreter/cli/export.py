"""`slm-interpreter export`."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.session import Session


def export(
    session_id: Annotated[str, Argument(metavar="ID")],
    folder: Annotated[
        Path, Argument(metavar="PATH", help="A new or empty folder, or a new .html file.")
    ],
) -> None:
    """Write a session as a Jupyter notebook with its files, or as a report in one HTML file."""
    is_report = folder.suffix.lower() in (".html", ".htm") and not folder.is_dir()
    write = write_report if is_report else write_notebook
    with Interpreter(warm_pool=0) as interpreter:
        session = interpreter.session(session_id)
        try:
            written = write(session, folder)
        except OSError as error:
            raise InvalidInput(f"Cannot write to {folder}: {error.strerror or error}.") from None
    print(written)


def write_report(session: Session, path: Path) -> Path:
    if path.exists():
        raise InvalidInput(f"{path} is there already: name a new file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(session.report(), "utf-8")
    return path


def write_notebook(session: Session, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise InvalidInput(f"{folder} is not empty: name a new folder.")
    # Uploads go as they arrived, since the notebook repeats what code did to them.
    uploads = {upload.name for upload in session.uploads()}
    for name in uploads.union(session.files()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (
            session.open_file(name, original=name in uploads) as file,
            (folder / name).open("wb") as copy,
        ):
            shutil.copyfileobj(file, copy)
    notebook = folder / f"session-{session.id}.ipynb"
    notebook.write_text(session.notebook(), "utf-8")
    return notebook
