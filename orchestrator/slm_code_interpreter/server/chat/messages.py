"""Reads a request's messages as exchanges: a question, its files and the reply that it got."""

import base64
import hashlib
import json
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from slm_code_interpreter.errors import InvalidInput

# Front ends add their reasoning blocks to a reply, and move or drop its inline images.
REWRITTEN = re.compile(r"\A\s*<(details|think)\b.*?</\1>|!\[[^\]\n]*\]\([^)\s]*\)|\s+", re.DOTALL)
EXTRACTED_FILE = re.compile(r"<context>\s*<source id=")  # In Open WebUI's template.


class Body(BaseModel):
    # A length limit makes pydantic decode each text, and so refuse halves of surrogate pairs.
    model_config = ConfigDict(extra="ignore", str_max_length=1 << 30)


class FilePart(Body):
    filename: str = ""
    file_data: str = ""


class ImagePart(Body):
    url: str


class Part(Body):
    type: str
    text: str = ""
    file: FilePart | None = None
    image_url: ImagePart | None = None


class Message(Body):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None

    @property
    def parts(self) -> list[Part]:
        if isinstance(self.content, str):
            return [Part(type="text", text=self.content)]
        return self.content or []

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.text).strip()


class StreamOptions(Body):
    include_usage: bool = False


class ChatRequest(Body):
    messages: list[Message] = Field(min_length=1)
    stream: bool | None = False
    stream_options: StreamOptions | None = None


@dataclass
class Exchange:
    question: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    reply: str | None = None


def exchanges_in(messages: list[Message]) -> list[Exchange]:
    """Only the last has no reply. Of several questions in a row, only the last is asked."""
    exchanges = [Exchange()]
    for message in messages:
        if message.role == "user":
            if exchanges[-1].reply is not None:
                exchanges.append(Exchange())
            exchanges[-1].question = message.text or exchanges[-1].question
            exchanges[-1].files.update(file_in(p) for p in message.parts if p.type != "text")
        elif message.role == "assistant":
            exchanges[-1].reply = (exchanges[-1].reply or "") + message.text
    if exchanges[-1].reply is not None or not (exchanges[-1].question or exchanges[-1].files):
        raise InvalidInput("The last message must be the user's, with a question or a file.")
    if EXTRACTED_FILE.search(exchanges[-1].question):
        raise InvalidInput(
            "Open WebUI sent text extracted from the file, and not the file itself: "
            "add the filter in docs/chat.md."
        )
    return [exchange for exchange in exchanges if exchange.question or exchange.files]


def file_in(part: Part) -> tuple[str, bytes]:
    if part.file:
        name, data = part.file.filename, part.file.file_data
    elif part.image_url:
        name, data = "", part.image_url.url
    else:
        raise InvalidInput(f"A part of type {part.type!r} cannot be used: send text or a file.")
    header, _, encoded = data.rpartition(",")
    try:
        content = base64.b64decode("".join(encoded.split()), validate=True)
    except ValueError:
        content = b""
    if not content or (header and not header.endswith(";base64")):
        raise InvalidInput(
            f"{name or 'The file'} must be sent inline, in base64: "
            "this server keeps no file ids, and fetches no URL."
        )
    if not name:
        extension = mimetypes.guess_extension(header.removeprefix("data:").partition(";")[0])
        name = f"file_{hashlib.sha256(content).hexdigest()[:6]}{extension or ''}"
    return re.split(r"[/\\]", name)[-1], content


def digests(exchanges: list[Exchange], owner: str | None) -> Iterator[str]:
    """For each exchange, one that covers the owner and all that was said up to its end."""
    digest = hashlib.sha256(json.dumps(owner).encode())
    for exchange in exchanges:
        files = {name: hashlib.sha256(data).hexdigest() for name, data in exchange.files.items()}
        reply = REWRITTEN.sub("", exchange.reply or "")
        digest.update(json.dumps([exchange.question, files, reply]).encode())
        yield digest.hexdigest()
