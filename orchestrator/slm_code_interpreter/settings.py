"""Settings come from arguments, then the environment, then `config.yaml`, then these defaults."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import psutil
import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ByteSize,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from slm_code_interpreter import paths
from slm_code_interpreter.errors import InvalidInput

PREFIX = "SLM_CODE_INTERPRETER_"
CONFIG_VERSION = 1
TRUSTED_ONLY = ("network", "endpoint", "dockerfile", "expire_after_days", "first_key")
TRUSTED_ONLY_FOR_PODS = ("namespace", "pod_spec", "pod_container")

Location = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]
Bytes = Annotated[  # Kubernetes writes 4Gi for 4GiB.
    ByteSize, BeforeValidator(lambda size: f"{size}B" if str(size).endswith("i") else size)
]
Size = Annotated[Bytes, Field(ge=1000)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    work_root: Location = Field(default_factory=paths.default_work_root)
    cache_dir: Location = Field(default_factory=paths.default_cache_dir)
    expire_after_days: float | None = Field(None, gt=0, le=36_500)

    model: str | None = None
    n_ctx: int = Field(4096, ge=512)
    turn_timeout: float | None = Field(None, gt=0, le=86_400)
    n_threads: int | None = Field(None, ge=1)
    endpoint: str | None = Field(None, pattern=r"^https?://")
    endpoint_concurrency: int = Field(1, ge=1)
    endpoint_key: SecretStr | None = None

    sandbox: Literal["auto", "docker", "local", "kubernetes", "unsafe"] = "auto"
    timeout: float = Field(30, gt=0)
    memory_limit: Annotated[Bytes, Field(ge=200_000_000)] = ByteSize(2_000_000_000)
    cpus: float = Field(2, ge=0.1)
    max_processes: int = Field(256, ge=32)
    max_output: Size = ByteSize(2_000_000)
    max_file_size: Annotated[Bytes, Field(ge=1_000_000)] = ByteSize(10_000_000_000)
    max_work_dir_size: Size = ByteSize(20_000_000_000)
    max_upload_size: Size = ByteSize(6_000_000_000)
    network: bool = False
    runtime: str | None = None

    namespace: str | None = Field(None, pattern=r"^[a-z0-9][a-z0-9-]{0,62}$")
    pod_timeout: float = Field(120, gt=0)
    pod_spec: dict[str, Any] = Field(default_factory=dict)
    pod_container: dict[str, Any] = Field(default_factory=dict)

    warm_pool: int = Field(1, ge=0)
    max_sandboxes: int = Field(24, ge=1)
    idle_timeout: float = Field(900, gt=0)

    image: str | None = None
    dockerfile: Location = paths.DOCKERFILE
    base_image: str = "debian:bookworm-slim"
    extra_packages: Annotated[list[str], NoDecode] = Field(default_factory=list)
    build_network: str | None = None
    ca_bundle: Location | None = None

    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8085, ge=0, le=65535)
    allowed_hosts: Annotated[list[str], NoDecode] = Field(default_factory=list)
    first_key: SecretStr | None = Field(None, min_length=32)
    max_queue: int = Field(16, ge=1)
    max_request_size: Size = ByteSize(2_000_000)

    @field_validator("extra_packages", "allowed_hosts", mode="before")
    @classmethod
    def _split_list(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return yaml.safe_load(value) if value.startswith("[") else split_requirements(value)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, InitSettingsSource(settings_cls, read_config())


def load_settings(**arguments: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in arguments.items() if value is not None})
    except ValidationError as error:
        raise invalid(error, "setting") from None


def invalid(error: ValidationError, what: str) -> InvalidInput:
    problem = error.errors()[0]
    if problem["type"] == "extra_forbidden":
        return InvalidInput(f"There is no {what} named {problem['loc'][0]}.")
    name = "".join(f" {part}" for part in problem["loc"][:1])
    return InvalidInput(f"The {what}{name} cannot be used: {problem['msg']}.")


def read_config() -> dict[str, Any]:
    if named := os.environ.get(f"{PREFIX}CONFIG"):
        return read_yaml(Path(named))
    own, nearby = paths.own_config_file(), Path("config.yaml").absolute()
    values = read_yaml(own) if own.is_file() else {}
    if nearby.is_file() and nearby.resolve() != own.resolve():
        found = read_yaml(nearby)
        # The current folder may be a download, or a work dir that sandboxed code has written to.
        risky = [name for name in (*TRUSTED_ONLY, *TRUSTED_ONLY_FOR_PODS) if found.get(name)]
        if risky or found.get("sandbox") in ("unsafe", "kubernetes"):
            raise InvalidInput(
                f"{nearby} sets {(risky or ['sandbox'])[0]}, which a file in the current folder "
                f"may not: if you trust it, name it in {PREFIX}CONFIG."
            )
        values |= found
    return values


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        values = yaml.safe_load(path.read_bytes()) or {}
    except (OSError, yaml.YAMLError) as error:
        raise InvalidInput(f"Cannot read {path}: {' '.join(str(error).split())}.") from None
    if not isinstance(values, dict):
        raise InvalidInput(f"{path} must hold `name: value` lines.")
    if values.get("config_version", CONFIG_VERSION) != CONFIG_VERSION:
        raise InvalidInput(f"{path} was written for a newer release: upgrade this one.")
    return {name: value for name, value in values.items() if name in Settings.model_fields}


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def split_requirements(text: str) -> list[str]:
    """At spaces, and at the commas that are not inside `a>=1,<2` or `a[b,c]`."""
    return [part for part in re.split(r"\s+|,(?![<>=!~]|[^\[]*\])", text) if part]


def available_cores() -> int:
    """Physical cores that this process may use. More threads than that are much slower."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [allowed or 1, max(2, psutil.cpu_count(logical=False) or allowed or 1)]
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        try:
            text = " ".join(Path("/sys/fs/cgroup", name).read_text() for name in files)
            quota, period = map(int, text.split())
        except (OSError, ValueError):  # No such cgroup, or "max".
            continue
        if quota > 0:
            limits.append(max(1, quota // period))
    return min(limits)


def show_size(size: int) -> str:
    return ByteSize(size).human_readable(decimal=True, separator=" ").replace(".0 ", " ")
