"""The three kinds of reply: JSON, a stream of events, and a download."""

import json
import os
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, BinaryIO

from flask import Response, send_file
from pydantic import BaseModel

from slm_code_interpreter.server.failures import as_http_error
from slm_code_interpreter.session import RunningTurn

KEEP_ALIVE_SECONDS = 10
# No browser runs these. HTML, SVG, scripts and all the rest go out as plain bytes.
INERT_TYPES = {
    ".csv": "text/csv",
    ".gif": "image/gif",
    ".ipynb": "application/x-ipynb+json",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain",
    ".webp": "image/webp",
}


def as_json(model: BaseModel, status: int = 200) -> Response:
    return Response(model.model_dump_json(), status, mimetype="application/json")


def as_events(turn: RunningTurn[Any]) -> Response:
    def frames() -> Iterator[str]:
        yield ": begun\n\n"  # The headers go out with the first bytes.
        try:
            for event in turn.events(KEEP_ALIVE_SECONDS):
                # ASCII, since many clients also split lines at Unicode's separators.
                data = event and event.model_dump_json(ensure_ascii=True)
                yield f"event: {event.type}\ndata: {data}\n\n" if event else ": waiting\n\n"
        except Exception as error:
            data = json.dumps({"type": "error", **as_http_error(error).body.model_dump()})
            yield f"event: error\ndata: {data}\n\n"

    return event_stream(frames())


def event_stream(frames: Iterator[str]) -> Response:
    return Response(frames, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


def as_download(name: str, content: BinaryIO) -> Response:
    path, size = PurePosixPath(name), content.seek(0, os.SEEK_END)
    content.seek(0)
    printable = "".join(letter if letter.isprintable() else "_" for letter in path.name)
    response = send_file(content, as_attachment=True, download_name=printable, conditional=False)
    response.content_type = INERT_TYPES.get(path.suffix.lower(), "application/octet-stream")
    response.content_length = size  # Code may still be adding to the file.
    return response
