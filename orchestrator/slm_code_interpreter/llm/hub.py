"""Downloads from the Hugging Face hub, with progress, resuming where an earlier try stopped."""

import hashlib
import io
import logging
import os
import shutil
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from huggingface_hub import HfApi, get_hf_file_metadata, hf_hub_url
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.settings import show_size

log = logging.getLogger(__name__)

WEIGHTS_SUFFIXES = (".safetensors", ".json", ".jinja", ".txt", ".model")
TIMEOUT_SECONDS = 120

Chooser = Callable[[list[PurePosixPath]], list[PurePosixPath]]


class File(NamedTuple):
    name: str
    url: str
    size: int
    sha256: str | None


class Part(io.BufferedWriter):
    """A file that is being downloaded. It tells its size whenever it grows."""

    def __init__(self, path: Path, on_size: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path, "ab"))
        self._on_size = on_size

    def write(self, chunk: Any) -> int:
        written = super().write(chunk)
        self._on_size(self.tell())
        return written


def list_files(name: str, repo: str, revision: str | None, choose: Chooser) -> list[File]:
    try:
        info = HfApi().model_info(repo, revision=revision, timeout=TIMEOUT_SECONDS)
        paths = [PurePosixPath(file.rfilename) for file in info.siblings or []]
        return [describe(repo, info.sha, path) for path in choose(paths)]
    except ModelError:
        raise
    except Exception as error:  # The hub's client raises its HTTP library's errors as well.
        raise ModelError(f"Could not fetch the model {name}: {explain(error)}.") from None


def model_files(
    paths: list[PurePosixPath], repo: str, folder: str | None, to_convert: bool
) -> list[PurePosixPath]:
    root = PurePosixPath(folder or "")
    if not to_convert:
        homes = [path.parent for path in paths if path.name == "genai_config.json"]
        homes = [home for home in homes if home == root] or [
            home for home in homes if home.is_relative_to(root)
        ]
        if len(homes) != 1:
            choices = ", ".join(f"{repo}/{home}" for home in homes)
            raise ModelError(
                f"{repo} holds several models: choose one of {choices}."
                if homes
                else f"{repo} has no genai_config.json, so it is not an onnxruntime-genai model."
            )
        root = homes[0]
    return [
        path
        for path in paths
        if path.parent == root and (not to_convert or path.suffix in WEIGHTS_SUFFIXES)
    ]


def describe(repo: str, revision: str | None, path: PurePosixPath) -> File:
    url = hf_hub_url(repo, str(path), revision=revision)
    metadata = get_hf_file_metadata(url, timeout=TIMEOUT_SECONDS)
    is_hash = len(metadata.etag or "") == 64  # So it is for large files.
    return File(path.name, url, metadata.size or 0, metadata.etag if is_hash else None)


def download(name: str, files: list[File], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    missing = [file for file in files if not (folder / file.name).exists()]
    size = sum(file.size for file in missing)
    if size > (free := shutil.disk_usage(folder).free):
        raise ModelError(
            f"The model {name} takes {show_size(size)}, and {folder} has {show_size(free)} free."
        )
    if missing:
        log.warning("Fetching the model %s (%s). This happens once.", name, show_size(size))
    finished = 0

    def report(part_size: int) -> None:
        done = finished + part_size
        shown = (name, show_size(done), show_size(size))
        log.debug("Fetching %s: %s of %s", *shown, extra={"fraction": done / max(size, done, 1)})

    for file in missing:
        part = folder / f"{file.name}.part"
        try:
            # The hub's own download functions start again from nothing in a new process.
            with Part(part, report) as target:
                http_get(
                    file.url,
                    target,
                    resume_size=target.tell(),
                    headers=build_hf_headers(),
                    expected_size=file.size or None,
                    displayed_filename=file.name,
                )
        except Exception as error:
            if file.size and part.stat().st_size > file.size:
                part.unlink()
            raise ModelError(f"Could not fetch the model {name}: {explain(error)}.") from None
        with part.open("rb") as written:
            intact = file.sha256 in (None, hashlib.file_digest(written, "sha256").hexdigest())
        if not intact:
            part.unlink()
            raise ModelError(f"{file.name} of the model {name} arrived damaged: try again.")
        part.rename(folder / file.name)
        finished += file.size


def explain(error: Exception) -> str:
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404):
        return f"the hub does not have it, or refuses it ({status})"
    if status:
        return f"the hub answered {status}"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return "the hub cannot be reached, or the download broke off"
