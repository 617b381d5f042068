"""Finds a model's folder by name, and makes it ready if it is not there."""

import functools
import importlib.util
import logging
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath

import filelock
import psutil
import yaml
from pydantic import BaseModel, ByteSize

from slm_code_interpreter import paths
from slm_code_interpreter.errors import MissingExtra, ModelError
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.settings import Settings, show_size

log = logging.getLogger(__name__)

DEFAULT = "qwen3-1.7b"
FALLBACK = "smollm2-1.7b"
EMBEDDER = "minilm-embedder"
EMBEDDER_REPO = "Xenova/all-MiniLM-L6-v2"
EMBEDDER_FILES = [PurePosixPath("onnx/model_quantized.onnx"), PurePosixPath("tokenizer.json")]
CONFIG_FILE = "genai_config.json"
HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(/(?P<folder>\w[\w.-]*(/\w[\w.-]*)*))?")


class Conversion(BaseModel):
    memory: ByteSize


class Entry(BaseModel):
    repo: str
    revision: str | None = None
    folder: str | None = None
    convert: Conversion | None = None
    about: str = ""


def catalogue() -> dict[str, Entry]:
    entries = yaml.safe_load(paths.CATALOGUE.read_bytes())
    return {name: Entry.model_validate(entry) for name, entry in entries.items()}


def is_ready(folder: Path) -> bool:
    return (folder / CONFIG_FILE).is_file()


def prepare(settings: Settings) -> Path | None:
    """Fetch what the settings need, and give the model's folder. An endpoint needs none.

    Once a model is on disk, this never touches the network.
    """
    return None if settings.endpoint else find_model(settings)


def find_model(settings: Settings) -> Path:
    if settings.model:
        return pull(settings.model, settings)
    if is_ready(settings.cache_dir / FALLBACK) and not is_ready(settings.cache_dir / DEFAULT):
        mention_fallback()
        return settings.cache_dir / FALLBACK
    try:
        return pull(DEFAULT, settings)
    except ModelError as error:
        log.warning("%s Using %s instead.", error, FALLBACK)
        return pull(FALLBACK, settings)


@functools.cache
def mention_fallback() -> None:
    log.info("Using %s, since the default model, %s, has not been pulled.", FALLBACK, DEFAULT)


def fetch_embedder(settings: Settings) -> None:
    """A help, not a need: without it, words are linked to columns by their spelling alone."""
    from slm_code_interpreter.llm import hub

    folder = settings.cache_dir / EMBEDDER
    try:
        with filelock.FileLock(f"{folder}.lock"):
            if not folder.exists():
                files = hub.list_files(EMBEDDER, EMBEDDER_REPO, None, lambda _: EMBEDDER_FILES)
                hub.download(EMBEDDER, files, draft := Path(f"{folder}.partial"))
                draft.rename(folder)
    except (ModelError, OSError) as error:
        log.warning("%s Questions that do not use the columns' own words will fare worse.", error)


def folder_of(name: str, settings: Settings) -> Path:
    local = Path(name).expanduser()
    if name not in catalogue() and local.is_dir():
        return local.resolve()
    return settings.cache_dir / name.replace("/", "--")


def pull(name: str, settings: Settings) -> Path:
    folder = folder_of(name, settings)
    if is_ready(folder):
        return folder
    entry = entry_for(name)
    try:
        settings.cache_dir.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{folder}.lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            log.warning("Waiting for another process that is fetching %s.", name)
            lock.acquire()
        try:
            if not is_ready(folder):
                install(name, entry, folder, settings)
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(
            f"Could not store the model {name} in {folder}: {error.strerror}."
        ) from None
    return folder


def entry_for(name: str) -> Entry:
    if entry := catalogue().get(name):
        return entry
    if Path(name).expanduser().is_dir():
        raise ModelError(f"{name} has no {CONFIG_FILE}, so it is not an onnxruntime-genai model.")
    if parts := HUB_NAME.fullmatch(name):
        return Entry(repo=parts["repo"], folder=parts["folder"])
    raise ModelError(
        f"There is no model {name!r}: give a folder, a hub repository, "
        f"or one of {', '.join(catalogue())}."
    )


def install(name: str, entry: Entry, folder: Path, settings: Settings) -> None:
    """The folder appears only once the model in it has been seen to work."""
    from slm_code_interpreter.llm import hub  # Slow to import.

    draft = Path(f"{folder}.partial")
    if entry.convert:
        check_can_convert(name, entry.convert)
    choose = functools.partial(
        hub.model_files, repo=entry.repo, folder=entry.folder, to_convert=bool(entry.convert)
    )
    files = hub.list_files(name, entry.repo, entry.revision, choose)
    ready = draft / "download"
    hub.download(name, files, ready)
    if entry.convert:
        log.warning("Converting %s to INT4. This happens once, and takes a few minutes.", name)
        ready = convert(name, ready, draft / "converted")
    check_generates(name, ready, settings)
    if folder.exists():
        folder.rename(f"{folder}.broken-{os.getpid()}")
    ready.rename(folder)
    shutil.rmtree(draft)
    fetch_embedder(settings)


def check_can_convert(name: str, conversion: Conversion) -> None:
    if not all(map(importlib.util.find_spec, ("torch", "transformers", "onnx", "onnx_ir"))):
        raise MissingExtra(
            f'Converting {name} needs the `convert` extra: `pip install ".[convert]"`.'
        )
    if (free := psutil.virtual_memory().available) < conversion.memory:
        raise ModelError(
            f"Converting {name} needs {show_size(conversion.memory)} of free memory, and there is "
            f"{show_size(free)}: close other programs, or choose a ready-made model."
        )


def convert(name: str, source: Path, target: Path) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    builder = [sys.executable, "-P", "-m", "onnxruntime_genai.models.builder"]
    folders = ["-i", str(source), "-o", str(target), "-c", str(target.with_name("scratch"))]
    # No prune_lm_head: with every token's logits, a suggestion is tried in one step.
    options = ["-p", "int4", "-e", "cpu", "--extra_options", "hf_token=false"]
    result = subprocess.run(
        [*builder, *folders, *options],
        env=os.environ | {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_OFFLINE": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2][:300]
        cause = "it ran out of memory" if result.returncode == -9 else cause
        raise ModelError(f"Could not convert {name}: {cause}.")
    return target


def check_generates(name: str, folder: Path, settings: Settings) -> None:
    log.info("Checking that %s loads and writes.", name)
    model = OnnxModel(folder, 512, settings.n_threads)
    request = Request([{"role": "user", "content": "Name three colours."}], max_tokens=16)
    try:
        reply = "".join(chunk.text for chunk in model.generate(request))
    finally:
        model.close()
    if (
        len(set(re.findall(r"[a-z]{3,}", reply.lower()))) < 2
    ):  # Broken weights stutter, or are mute.
        raise ModelError(f"The model {name} loads, but writes nonsense: {reply!r}.")
