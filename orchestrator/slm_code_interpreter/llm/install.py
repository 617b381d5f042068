"""Downloads a model, converts it if need be, and checks that it works."""

import functools
import importlib.util
import logging
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
from pydantic import BaseModel, ByteSize

from slm_code_interpreter import paths
from slm_code_interpreter.errors import MissingExtra, ModelError
from slm_code_interpreter.llm import adapters
from slm_code_interpreter.llm.configured import CONFIG_FILE
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.settings import Settings, show_size

log = logging.getLogger(__name__)


class Conversion(BaseModel):
    memory: ByteSize
    bits: dict[str, int] | None = None  # For our own converter. Without, PyTorch is needed.


class Entry(BaseModel):
    repo: str
    revision: str | None = None
    folder: str | None = None
    convert: Conversion | None = None
    about: str = ""


def install(name: str, entry: Entry, folder: Path, settings: Settings) -> None:
    """The folder appears, or is replaced, only once the model in it has been seen to work."""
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
        log.warning("Converting %s for your CPU. This happens once, and takes a few minutes.", name)
        source, ready = ready, draft / "converted"
        shutil.rmtree(ready, ignore_errors=True)
        if entry.convert.bits:
            adapter = adapters.adapter_for(name)
            convert_with_numpy(name, source, ready, entry.convert.bits, adapter)
            if adapter:
                adapters.note_merged(adapter, ready)
        else:
            convert_with_pytorch(name, source, ready)
    check_generates(name, ready, settings)
    if (folder / CONFIG_FILE).exists():  # An upgrade. The earlier model goes with the draft.
        shutil.rmtree(draft / "earlier", ignore_errors=True)
        folder.rename(draft / "earlier")
    elif folder.exists():
        folder.rename(f"{folder}.broken-{os.getpid()}")
    ready.rename(folder)
    shutil.rmtree(draft, ignore_errors=True)  # On Windows, a model in use cannot be deleted.


def check_can_convert(name: str, conversion: Conversion) -> None:
    if (free := psutil.virtual_memory().available) < conversion.memory:
        raise ModelError(
            f"Converting {name} needs {show_size(conversion.memory)} of free memory, and there is "
            f"{show_size(free)}: close other programs, or choose a ready-made model."
        )
    needed = () if conversion.bits else ("torch", "transformers", "onnx_ir")
    if not all(map(importlib.util.find_spec, needed)):
        raise MissingExtra(
            f'Converting {name} needs the `convert` extra: `pip install ".[convert]"`.'
        )


def convert_with_numpy(
    name: str, source: Path, target: Path, bits: dict[str, int], adapter: Path | None = None
) -> None:
    import numpy as np

    from slm_code_interpreter.llm.convert import llama

    def report(fraction: float) -> None:
        log.debug("Converting %s: %d%%", name, 100 * fraction, extra={"fraction": fraction})

    calibration = paths.CALIBRATION / f"{name}.npz"
    activations = dict(np.load(calibration)) if calibration.exists() else {}
    llama.convert(source, target, bits, activations, report, adapter)


def convert_with_pytorch(name: str, source: Path, target: Path) -> None:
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


def check_generates(name: str, folder: Path, settings: Settings) -> None:
    log.info("Checking that %s loads and writes.", name)
    model = OnnxModel(folder, 512, settings.n_threads)
    request = Request([{"role": "user", "content": "Name three colours."}], max_tokens=16)
    try:
        reply = "".join(chunk.text for chunk in model.generate(request))
    finally:
        model.close()
    words = set(re.findall(r"[a-z]{3,}", reply.lower()))
    if len(words) < 2:  # Broken weights repeat one word, or write none.
        raise ModelError(f"The model {name} loads, but writes nonsense: {reply!r}.")
