"""The three kinds of reply: JSON, a stream of events, and a download."""

import json
import os
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import BinaryIO
from urllib.parse import quote

from flask import Response
from pydantic import BaseModel

from slm_code_interpreter.server.failures import as_failure
from slm_code_interpreter.turns import RunningTurn

KEEP_ALIVE_SECONDS = 10
CHUNK = 1 << 18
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


def as_events(turn: RunningTurn) -> Response:
    def frames() -> Iterator[str]:
        yield ": begun\n\n"  # The headers go out with the first bytes.
        try:
            for event in turn.follow(KEEP_ALIVE_SECONDS):
                # ASCII, since many clients also split lines at Unicode's separators.
                data = event and event.model_dump_json(ensure_ascii=True)
                yield f"event: {event.type}\ndata: {data}\n\n" if event else ": waiting\n\n"
        except Exception as error:
            data = json.dumps({"type": "error", **as_failure(error).body.model_dump()})
            yield f"event: error\ndata: {data}\n\n"

    return Response(frames(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


def as_download(name: str, content: BinaryIO) -> Response:
    size = content.seek(0, os.SEEK_END)
    content.seek(0)

    def chunks() -> Iterator[bytes]:
        left = size  # Code may be adding to the file even now.
        while chunk := content.read(min(CHUNK, left)):
            left -= len(chunk)
            yield chunk

    path = PurePosixPath(name)
    encoded = quote(path.name, safe="")
    headers = {
        "Content-Type": INERT_TYPES.get(path.suffix.lower(), "application/octet-stream"),
        "Content-Length": str(size),
        "Content-Disposition": f"attachment; filename=\"{encoded}\"; filename*=UTF-8''{encoded}",
    }
    response = Response(chunks(), headers=headers)
    response.call_on_close(content.close)
    return response
