"""Where our own files are, in a checkout and when installed."""

from pathlib import Path

import platformdirs

APP = "slm-code-interpreter"

PACKAGE = Path(__file__).resolve().parent
_IN_CHECKOUT = not (PACKAGE / "assets").is_dir()

ASSETS = PACKAGE.parents[1] if _IN_CHECKOUT else PACKAGE / "assets"
DOCKERFILE = ASSETS / "code_interpreter_image.dockerfile"
SANDBOX_SOURCES = ASSETS / "sandbox_image"
CATALOGUE = ASSETS / "models" / "catalogue.yaml"
SAMPLE = ASSETS / "examples" / "sales.csv"
ADAPTERS = ASSETS / "models" / "adapters"
CALIBRATION = ASSETS / "models" / "calibration"


def default_work_root() -> Path:
    return ASSETS / "work_dirs" if _IN_CHECKOUT else platformdirs.user_data_path(APP) / "work_dirs"


def default_cache_dir() -> Path:
    return ASSETS / "models" if _IN_CHECKOUT else platformdirs.user_cache_path(APP) / "models"


def own_config_file() -> Path:
    return (ASSETS if _IN_CHECKOUT else platformdirs.user_config_path(APP)) / "config.yaml"
