"""Stands in for pip, which could only retry a missing network or fail on a read-only disk."""

import importlib.metadata
import os
import re
import shutil
import sys
from pathlib import Path

REFUSED = 86
ADVICE = "Packages cannot be installed from inside the sandbox: see the extra_packages setting."


def install(folder: Path) -> None:
    """Answer `pip`, `pip3` and `python -m pip` in this process's children."""
    folder.mkdir()
    shutil.copyfile(__file__, folder / "pip.py")
    for name in ("pip", "pip3"):
        (folder / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -m pip "$@"\n')
        (folder / name).chmod(0o755)
    search = [str(folder), os.path.dirname(sys.executable), os.environ.get("PATH", os.defpath)]
    os.environ["PATH"] = os.pathsep.join(search)
    os.environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    )


def main(arguments: list[str]) -> int:
    installed = {plain(d.name): d.version for d in importlib.metadata.distributions()}
    command, *names = [word for word in arguments if not word.startswith("-")] or [""]
    if command in ("list", "freeze"):
        print("\n".join(f"{name}=={version}" for name, version in sorted(installed.items())))
    elif command in ("install", "show") and names and all(plain(n) in installed for n in names):
        print("\n".join(f"Already installed: {n} {installed[plain(n)]}" for n in names))
    else:
        print(ADVICE, file=sys.stderr)
        return REFUSED
    return 0


def plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
