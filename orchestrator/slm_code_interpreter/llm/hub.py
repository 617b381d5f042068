"""Downloads from the Hugging Face hub, with progress, resuming where an earlier try stopped.

The hub's own `snapshot_download` restarts a file after a kill, and ours are up to 5 GB.
"""

import errno
import hashlib
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from huggingface_hub import HfApi, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.settings import show_size

log = logging.getLogger(__name__)

WEIGHTS_SUFFIXES = (".safetensors", ".json", ".jinja", ".txt", ".model")
TIMEOUT_SECONDS = 120
MAX_TRIES = 5
FIRST_PAUSE_SECONDS = 1

Chooser = Callable[[list[PurePosixPath]], list[PurePosixPath]]


class File(NamedTuple):
    name: str
    url: str
    size: int
    sha256: str | None


def list_files(name: str, repo: str, revision: str | None, choose: Chooser) -> list[File]:
    failures = 0
    while True:
        try:
            info = HfApi().model_info(repo, revision=revision, timeout=TIMEOUT_SECONDS)
            paths = [PurePosixPath(file.rfilename) for file in info.siblings or []]
            return [describe(repo, info.sha, path) for path in choose(paths)]
        except ModelError:
            raise
        except Exception as error:  # The hub's client raises its HTTP library's errors as well.
            if not pause_for_retry(error, failures := failures + 1):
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
    is_hash = len(metadata.etag or "") == 64  # Large files have a SHA-256 here.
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
            for part_size in fetch(file, part):
                report(part_size)
        except Exception as error:
            raise ModelError(f"Could not fetch the model {name}: {explain(error)}.") from None
        with part.open("rb") as written:
            intact = file.sha256 in (None, hashlib.file_digest(written, "sha256").hexdigest())
        if not intact or file.size not in (0, part.stat().st_size):
            part.unlink()
            raise ModelError(f"{file.name} of the model {name} arrived damaged: try again.")
        part.rename(folder / file.name)
        finished += file.size


def fetch(file: File, part: Path) -> Iterator[int]:
    """Complete `part`, and yield its size as it grows. A broken connection is resumed."""
    failures = 0
    with part.open("ab") as target:
        while True:
            if (start := target.tell()) >= file.size > 0:
                return
            headers = build_hf_headers() | ({"Range": f"bytes={start}-"} if start else {})
            try:
                with get_session().stream(
                    "GET", file.url, headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=True
                ) as reply:
                    reply.raise_for_status()
                    if reply.status_code != 206:  # The server sends the whole file.
                        target.truncate(target.seek(0))
                    for chunk in reply.iter_bytes():
                        target.write(chunk)
                        yield target.tell()
                return
            except Exception as error:
                if not pause_for_retry(error, failures := failures + 1):
                    raise


def pause_for_retry(error: Exception, failures: int) -> bool:
    """False if another try would not help."""
    status = status_of(error)
    is_disk_fault = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES)
    if failures >= MAX_TRIES or is_disk_fault or (status and status < 500 and status != 429):
        return False
    log.info("Trying again: %s.", explain(error))
    time.sleep(FIRST_PAUSE_SECONDS * 2 ** (failures - 1))
    return True


def status_of(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def explain(error: Exception) -> str:
    if (status := status_of(error)) in (401, 403, 404):
        return (
            f"the hub does not have it, or refuses it ({status}). If it is gated or private, "
            "accept its terms on the hub, and set HF_TOKEN"
        )
    if status:
        return f"the hub answered {status}"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return "the hub cannot be reached, or the download broke off"
