"""`slm-interpreter export`."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.interpreter import Interpreter


def export(
    session_id: Annotated[str, Argument(metavar="ID")],
    folder: Annotated[Path, Argument(help="A new or empty folder.")],
) -> None:
    """Write a session as a Jupyter notebook, with the files that it runs beside."""
    with Interpreter(warm_pool=0) as interpreter:
        session = interpreter.session(session_id)
        notebook = folder / f"session-{session.id}.ipynb"
        try:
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
            notebook.write_text(session.notebook(), "utf-8")
        except OSError as error:
            raise InvalidInput(f"Cannot write to {folder}: {error.strerror or error}.") from None
    print(notebook)
