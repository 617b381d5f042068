"""Converts a model in several ways, and compares each with the publisher's weights.

Needs the `convert` extra for the reference, and 14 GB of memory. Run it again to resume.
"""

import argparse
import os
import time
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime_genai as og

from slm_code_interpreter import paths
from slm_code_interpreter.llm.convert.llama import MAX_SCORED, convert
from slm_code_interpreter.settings import available_cores

# Bits for attention, the MLP, the head and the cache, and whether the calibration is used.
RECIPES = {
    "calibrated-4-4-8": (4, 4, 8, 32, True),
    "calibrated-4-4-8-cache-8": (4, 4, 8, 8, True),
    "calibrated-8-4-8": (8, 4, 8, 32, True),
    "plain-4-4-4": (4, 4, 4, 32, False),
    "plain-8-8-8": (8, 8, 8, 32, False),
}
TEXT = Path(__file__).with_name("quantisation.txt")  # Not the text that calibrates.


def reference(source: Path, path: Path) -> Any:
    if not path.exists():
        import torch
        import transformers

        model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
        tokenize = transformers.AutoTokenizer.from_pretrained(source)
        tokens = tokenize(TEXT.read_text("utf-8"), return_tensors="pt").input_ids
        with torch.no_grad():
            np.savez(path, tokens=tokens[0].numpy(), logits=model(tokens).logits[0].numpy())
    return np.load(path)


def logits_of(folder: Path, tokens: Any) -> tuple[Any, float, float]:
    """Also the tokens read, and written, in a second."""
    config = og.Config(str(folder))
    threads = f'{{"intra_op_num_threads": {available_cores()}}}'
    config.overlay(f'{{"model": {{"decoder": {{"session_options": {threads}}}}}}}')
    params = og.GeneratorParams(model := og.Model(config))
    params.set_search_options(max_length=1024)
    generator, pieces = og.Generator(model, params), []
    for start in range(0, len(tokens), MAX_SCORED):
        generator.append_tokens(tokens[start : start + MAX_SCORED].astype(np.int32))
        pieces.append(generator.get_output("logits")[0])

    def speed(length: int, rounds: int) -> float:
        times = []
        for _ in range(rounds):
            started = time.perf_counter()
            generator.append_tokens(tokens[:length].astype(np.int32))
            times.append(time.perf_counter() - started)
        return length / min(times)

    return np.concatenate(pieces), speed(48, 3), speed(1, 16)


def log_softmax(logits: Any) -> Any:
    return logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True, dtype=np.float64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the model's name in the catalogue")
    parser.add_argument("source", type=Path, help="a folder with the publisher's files")
    parser.add_argument("out", type=Path, help="a folder for the converted models")
    parser.add_argument("--recipes", nargs="*", choices=RECIPES, default=RECIPES)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    truth = reference(options.source, options.out / "reference.npz")
    wanted = log_softmax(truth["logits"])
    for recipe in options.recipes:
        *widths, calibrated = RECIPES[recipe]
        if not (folder := options.out / recipe).exists():
            bits = dict(zip(("attention", "mlp", "head", "cache"), widths, strict=True))
            activations = np.load(paths.CALIBRATION / f"{options.name}.npz") if calibrated else {}
            convert(options.source, folder, bits, activations)
        logits, reads, writes = logits_of(folder, truth["tokens"])
        # The first token's prediction is never used, and would outweigh all the others.
        divergence = (np.exp(wanted) * (wanted - log_softmax(logits))).sum(-1)[1:].mean()
        same = (wanted.argmax(-1) == logits.argmax(-1)).mean()
        size = sum(file.stat().st_size for file in folder.iterdir()) / 1e9
        print(
            f"{recipe}: KL {divergence:.4f} over {len(logits)} tokens, same top token {same:.0%}, "
            f"reads {reads:.0f} and writes {writes:.1f} tokens/s, {size:.1f} GB",
            flush=True,
        )


if __name__ == "__main__":
    main()
