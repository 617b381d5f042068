"""Finds the model that a path, or the config file's `models` section, points at."""

import os
from pathlib import Path

import yaml
from pydantic import AliasPath, BaseModel, Field, ValidationError

from slm_code_interpreter import paths
from slm_code_interpreter.errors import InvalidInput, NotFound
from slm_code_interpreter.settings import PREFIX

CONFIG_FILE = "genai_config.json"
SECTION = ("models", "code_interpreter")


class ConfiguredModel(BaseModel):
    path: Path | None = Field(None, validation_alias=AliasPath(*SECTION, "path"))
    repo_id: str | None = Field(None, validation_alias=AliasPath(*SECTION, "repo_id"))


def model_at(model_path: str | os.PathLike[str]) -> Path:
    path = Path(model_path).expanduser().resolve()
    if not path.exists():
        raise NotFound(f"There is no model at {path}.")
    return model_folder(path) or path


def model_folder(path: Path) -> Path | None:
    """`path` may be the model's folder, a file in it, or a download that holds it further down."""
    if path.is_file():
        return path.parent
    configs = sorted(path.rglob(CONFIG_FILE), key=lambda config: (len(config.parts), config))
    return configs[0].parent if configs else None


def configured_model() -> ConfiguredModel:
    """From the `models.code_interpreter` section. Loading the settings has checked the YAML."""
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
