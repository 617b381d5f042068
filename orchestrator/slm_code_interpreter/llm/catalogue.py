"""The one way to choose a model, for every front end, and to find its folder."""

import functools
import importlib.util
import logging
import re
from pathlib import Path

import filelock
import yaml

from slm_code_interpreter import paths
from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.llm.adapters import is_outdated
from slm_code_interpreter.llm.configured import (
    CONFIG_FILE,
    configured_model,
    model_at,
    model_folder,
)
from slm_code_interpreter.llm.install import Entry, install
from slm_code_interpreter.settings import Settings

log = logging.getLogger(__name__)

DEFAULT = "smollm3-3b"
EARLIER_DEFAULTS = ("qwen3-1.7b", "smollm2-1.7b")
CUSTOMARY_MODEL = "qwen2.5-1.5b-onnx"  # The original SLM Code Interpreter's.
HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(/(?P<folder>\w[\w.-]*(/\w[\w.-]*)*))?")


def catalogue() -> dict[str, Entry]:
    entries = yaml.safe_load(paths.CATALOGUE.read_bytes())
    return {name: Entry.model_validate(entry) for name, entry in entries.items()}


def is_ready(folder: Path) -> bool:
    return (folder / CONFIG_FILE).is_file()


def prepare(settings: Settings, upgrade: bool = False) -> Path | None:
    """Fetch what the settings need, and give the model's folder. An endpoint needs none.

    Once a model is on disk, this touches the network only to `upgrade` it.
    """
    return None if settings.endpoint else find_model(settings, upgrade)


def find_model(settings: Settings, upgrade: bool = False) -> Path:
    if not importlib.util.find_spec("onnxruntime_genai"):
        raise ModelError(
            "Local models need onnxruntime-genai, which has no build for this system: use Python "
            "3.11 to 3.14 on anything but an Intel Mac, or set an endpoint."
        )
    return pull(chosen_model(settings) or DEFAULT, settings, upgrade)


def chosen_model(settings: Settings) -> str | None:
    """The `model` setting, or else the config file's model, or else one that is on disk."""
    if settings.model or settings.endpoint:
        return settings.model
    configured = configured_model()
    if configured.path and (folder := model_folder(configured.path)):
        return str(folder)
    if configured.repo_id:
        names = {entry.repo: name for name, entry in catalogue().items()}
        return names.get(configured.repo_id, configured.repo_id)
    if configured.path:
        return str(model_at(configured.path))
    if is_ready(settings.cache_dir / DEFAULT):
        return DEFAULT
    if name := older_model_on_disk(settings):
        mention_upgrade(name, DEFAULT)
    return name


def older_model_on_disk(settings: Settings) -> str | None:
    for models in (Path("models").absolute(), settings.cache_dir):
        if folder := model_folder(models / CUSTOMARY_MODEL):
            return str(folder)
    return next((name for name in EARLIER_DEFAULTS if is_ready(settings.cache_dir / name)), None)


@functools.cache
def mention_upgrade(name: str, better: str) -> None:
    log.warning("Using %s. For better answers, run `slm-interpreter model pull %s`.", name, better)


def folder_of(name: str, settings: Settings) -> Path:
    local = Path(name).expanduser()
    if name not in catalogue() and local.is_dir():
        return local.resolve()
    return settings.cache_dir / name.replace("/", "--")


def pull(name: str, settings: Settings, upgrade: bool = False) -> Path:
    """With `upgrade`, a model that lacks this release's adapter is fetched and converted again."""
    folder = folder_of(name, settings)

    def is_wanted() -> bool:
        return not is_ready(folder) or (upgrade and is_outdated(name, folder))

    if not is_wanted():
        if is_outdated(name, folder):
            mention_upgrade(name, name)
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
            if is_wanted():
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
