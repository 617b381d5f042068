"""Finds the model that a set-up made for the SLM Code Interpreter points at."""

import os
from pathlib import Path

import yaml
from pydantic import AliasPath, BaseModel, Field, ValidationError

from slm_code_interpreter import paths
from slm_code_interpreter.errors import InvalidInput, NotFound
from slm_code_interpreter.llm.catalogue import CONFIG_FILE, catalogue
from slm_code_interpreter.settings import PREFIX, Settings

CUSTOMARY_MODEL = "qwen2.5-1.5b-onnx"
SECTION = ("models", "code_interpreter")


class ConfiguredModel(BaseModel):
    path: Path | None = Field(None, validation_alias=AliasPath(*SECTION, "path"))
    repo_id: str | None = Field(None, validation_alias=AliasPath(*SECTION, "repo_id"))


def model_at(model_path: str | os.PathLike[str]) -> Path:
    path = Path(model_path).expanduser().resolve()
    if not path.exists():
        raise NotFound(f"There is no model at {path}.")
    return model_folder(path) or path


def chosen_model(settings: Settings) -> str | None:
    """A value for the `model` setting. What that setting says already comes first."""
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
    for models in (Path("models").absolute(), settings.cache_dir):
        if folder := model_folder(models / CUSTOMARY_MODEL):
            return str(folder)
    return None


def model_folder(path: Path) -> Path | None:
    """`path` may be the model's folder, a file in it, or a download that holds it further down."""
    if path.is_file():
        return path.parent
    configs = sorted(path.rglob(CONFIG_FILE), key=lambda config: (len(config.parts), config))
    return configs[0].parent if configs else None


def configured_model() -> ConfiguredModel:
    """The settings were loaded from the same files, which has shown that they can be read."""
    named = os.environ.get(f"{PREFIX}CONFIG")
    files = [Path(named)] if named else [Path("config.yaml"), paths.own_config_file()]
    for file in filter(Path.is_file, files):
        try:
            found = ConfiguredModel.model_validate(yaml.safe_load(file.read_bytes()) or {})
        except ValidationError as error:
            name = ".".join(map(str, error.errors()[0]["loc"]))
            raise InvalidInput(f"In {file}, {name} must be text.") from None
        if found.path:
            found.path = file.absolute().parent / found.path.expanduser()
        if found.path or found.repo_id:
            return found
    return ConfiguredModel()
