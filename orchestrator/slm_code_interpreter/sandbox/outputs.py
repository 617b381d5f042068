"""Checks and collects a run's outputs, and keeps its charts in the work dir."""

import base64
import io
import itertools
import re
from typing import Any

from slm_code_interpreter.events import Emit, ImageEvent, OutputEvent
from slm_code_interpreter.results import TABLE_MIME, Output, is_table
from slm_code_interpreter.sandbox.channel import Frame
from slm_code_interpreter.storage.workdir import WorkDir

IMAGE_FORMATS = {"image/png": "PNG", "image/jpeg": "JPEG"}
TEXT_MIMES = ("text/plain", "text/html", "text/markdown", "text/latex", "image/svg+xml")
MAX_PIXELS = 100_000_000
MAX_RICH_SIZE = 50_000_000
MAX_RICH_COUNT = 1000


class Collector:
    """The relay caps output too, but the code may have taken the relay's place."""

    def __init__(self, work_dir: WorkDir, emit: Emit, max_output: int) -> None:
        self._work_dir = work_dir
        self._emit = emit
        self._text_left = 2 * max_output + 1000
        self._rich_left = MAX_RICH_SIZE
        self._rich_count = 0
        self._chart_numbers = itertools.count(1)
        self._pieces: list[Output] = []

    def hear(self, frame: Frame) -> None:
        if not frame.content:
            return
        if frame.msg_type == "stream":
            if text := frame.content.text[: self._text_left]:
                self._text_left -= len(text)
                self.add(Output(type=frame.content.name, text=text))
            return
        self._rich_left -= len(str(frame.content.data))
        self._rich_count += 1
        if self._rich_left >= 0 and self._rich_count <= MAX_RICH_COUNT:
            self._add_rich(frame.msg_type == "execute_result", frame.content.data)

    def add(self, output: Output) -> None:
        self._pieces.append(output)
        self._emit(OutputEvent(output=output))
        if output.image:
            self._emit(ImageEvent(path=output.image))

    def outputs(self) -> list[Output]:
        """With neighbouring pieces of one stream joined."""
        joined: list[Output] = []
        for kind, run in itertools.groupby(self._pieces, key=lambda output: output.type):
            if kind in ("stdout", "stderr"):
                joined.append(Output(type=kind, text="".join(piece.text for piece in run)))
            else:
                joined.extend(run)
        return joined

    def _add_rich(self, is_result: bool, offered: dict[str, Any]) -> None:
        data = {mime: offered[mime] for mime in TEXT_MIMES if isinstance(offered.get(mime), str)}
        if "application/json" in offered:
            data["application/json"] = offered["application/json"]
        if is_table(offered.get(TABLE_MIME)):
            data[TABLE_MIME] = offered[TABLE_MIME]
        path = None
        for mime, image_format in IMAGE_FORMATS.items():
            if not path and (image := checked_image(offered.get(mime), image_format)):
                data[mime] = base64.b64encode(image).decode()
                path = self._save(image, image_format.lower())
        if data:
            text = re.sub(r"^<(IPython|PIL)\..*>$", "", data.get("text/plain", ""))
            kind: Any = "execute_result" if is_result else "display_data"
            self.add(Output(type=kind, text=text, data=data, image=path))

    def _save(self, image: bytes, extension: str) -> str | None:
        names = (f"chart-{number}.{extension}" for number in self._chart_numbers)
        name = next(name for name in names if not self._work_dir.has(name))
        try:
            self._work_dir.write(name, io.BytesIO(image))
        except OSError as error:
            self.add(Output(type="stderr", text=f"A chart was not saved: {error.strerror}.\n"))
            return None
        return name


def checked_image(encoded: object, image_format: str) -> bytes | None:
    if not isinstance(encoded, str):
        return None
    from PIL import Image

    try:
        content = base64.b64decode(encoded)
        with Image.open(io.BytesIO(content), formats=[image_format]) as image:
            image.verify()
            return content if image.width * image.height <= MAX_PIXELS else None
    except Exception:  # Pillow has many ways to refuse a file.
        return None
