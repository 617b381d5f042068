"""Checks and collects a run's outputs, and keeps its charts in the work dir."""

import base64
import contextlib
import functools
import io
import itertools
import re
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from slm_code_interpreter.events import Emit, ImageEvent, OutputEvent
from slm_code_interpreter.images import IMAGE_FORMATS, checked_image
from slm_code_interpreter.results import FULL_TABLE_MIME, TABLE_MIME, FullTable, Output, is_table
from slm_code_interpreter.sandbox.channel import RelayMessage
from slm_code_interpreter.sandbox.launcher import Files

TEXT_MIMES = ("text/plain", "text/html", "text/markdown", "text/latex", "image/svg+xml")
CHART_SVG_MIME = "application/vnd.slm.svg"
MAX_RICH_SIZE = 50_000_000
MAX_RICH_COUNT = 1000


class Collector:
    """The relay caps output too, but the code may have taken the relay's place."""

    def __init__(
        self,
        files: Files,
        emit: Emit,
        max_output: int,
        used_names: Callable[[], set[str]] = set,
        keep_svg: Callable[[str, str | None], None] = lambda chart, svg: None,
    ) -> None:
        """A chart gets none of the `used_names`, which earlier turns still refer to."""
        self._used_names = functools.cache(used_names)
        self._files, self._keep_svg = files, keep_svg
        self._emit = emit
        self._text_left = 2 * max_output + 1000
        self._rich_left = MAX_RICH_SIZE
        self._rich_count = 0
        self._chart_numbers = itertools.count(1)
        self._pieces: list[Output] = []

    def add_message(self, message: RelayMessage) -> None:
        if not message.content:
            return
        if message.msg_type == "stream":
            if text := message.content.text[: self._text_left]:
                self._text_left -= len(text)
                self.add(Output(type=message.content.name, text=text))
            return
        self._rich_left -= len(str(message.content.data))
        self._rich_count += 1
        if self._rich_left >= 0 and self._rich_count <= MAX_RICH_COUNT:
            self._add_rich(message.msg_type == "execute_result", message.content.data)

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
            with contextlib.suppress(ValidationError):
                full_table = FullTable.model_validate(offered.get(FULL_TABLE_MIME))
                data[FULL_TABLE_MIME] = full_table.model_dump()
        path = None
        for mime, image_format in IMAGE_FORMATS.items():
            if not path and (image := checked_image(offered.get(mime), image_format)):
                data[mime] = base64.b64encode(image).decode()
                path = self._save(image, image_format.lower())
        if path:
            svg = offered.get(CHART_SVG_MIME)
            self._keep_svg(path, svg if isinstance(svg, str) else None)
        if data:
            text = re.sub(r"^<(IPython|PIL)\..*>$", "", data.get("text/plain", ""))
            kind: Any = "execute_result" if is_result else "display_data"
            self.add(Output(type=kind, text=text, data=data, image=path))

    def _save(self, image: bytes, extension: str) -> str | None:
        names = (f"chart-{number}.{extension}" for number in self._chart_numbers)
        name = next(n for n in names if n not in self._used_names() and not self._files.has(n))
        try:
            self._files.write(name, io.BytesIO(image))
        except OSError as error:
            self.add(Output(type="stderr", text=f"A chart was not saved: {error.strerror}.\n"))
            return None
        return name
