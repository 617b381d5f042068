"""Our LoRA adapters, which are merged into a catalogue model as it is converted."""

import hashlib
from pathlib import Path

from slm_code_interpreter import paths
from slm_code_interpreter.llm.onnx import INSTRUCTIONS_FILE

DIGEST_FILE = "adapter.sha256"


def adapter_for(name: str) -> Path | None:
    return next((path for path in paths.ADAPTERS.glob("*.safetensors") if path.stem == name), None)


def note_merged(adapter: Path, folder: Path) -> None:
    (folder / DIGEST_FILE).write_text(digest(adapter))


def is_outdated(name: str, folder: Path) -> bool:
    """A model that the user has tuned never is."""
    if not (adapter := adapter_for(name)):
        return False
    if (folder / DIGEST_FILE).exists():
        return (folder / DIGEST_FILE).read_text() != digest(adapter)
    return not (folder / INSTRUCTIONS_FILE).exists()


def digest(adapter: Path) -> str:
    return hashlib.sha256(adapter.read_bytes()).hexdigest()
