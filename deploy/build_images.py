"""Builds the chart's two images, REGISTRY/slm-server:TAG and REGISTRY/slm-sandbox:TAG.

The settings of the sandbox's image apply: `extra_packages`, `base_image` and the others.
"""

import argparse
import logging
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from slm_code_interpreter import InterpreterError
from slm_code_interpreter.sandbox import container, image
from slm_code_interpreter.settings import load_settings

ROOT = Path(__file__).resolve().parents[1]


def server_inputs() -> dict[str, bytes]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = project["dependencies"] + project["optional-dependencies"]["kubernetes"]
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (wheel,) = Path(folder).iterdir()
        return {
            "Dockerfile": (ROOT / "deploy" / "server.dockerfile").read_bytes(),
            "requirements.txt": "\n".join(libraries).encode(),
            wheel.name: wheel.read_bytes(),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("registry")
    parser.add_argument("tag")
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    settings, api = load_settings(), container.connect()
    sandbox, server = (f"{options.registry}/slm-{name}" for name in ("sandbox", "server"))
    api.tag(image.ensure_image(api, settings), sandbox, options.tag)
    image.build(api, settings, f"{server}:{options.tag}", server_inputs(), "server")
    print(f"{sandbox}:{options.tag}\n{server}:{options.tag}")


if __name__ == "__main__":
    try:
        main()
    except InterpreterError as error:
        sys.exit(str(error))
