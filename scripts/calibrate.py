"""Records what guides a model's rounding: each matrix's typical input, and its cache's range.

Usage: calibrate.py NAME FOLDER, where FOLDER has the publisher's files. Needs the `convert` extra.
"""

import functools
import sys
from typing import Any

import numpy as np
import torch
import transformers

from slm_code_interpreter.paths import CALIBRATION

STACKED = ("k_proj", "v_proj", "lm_head")  # The first two share the input of q_proj.


def main(name: str, folder: str) -> None:
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    tokenize = transformers.AutoTokenizer.from_pretrained(folder)
    activations: dict[str, Any] = {}

    def record(matrix: str, _: object, inputs: tuple[Any, ...]) -> None:
        # The first token's activations are far larger than any other's.
        activations[matrix] = (
            inputs[0][0, 1:].square().mean(0).sqrt().clamp(min=1e-4).half().numpy()
        )

    for matrix, module in model.named_modules():
        if isinstance(module, torch.nn.Linear) and not matrix.endswith(STACKED):
            module.register_forward_pre_hook(functools.partial(record, matrix))
    text = (CALIBRATION / "text.txt").read_text("utf-8")
    with torch.no_grad():
        cache = model(**tokenize(text, return_tensors="pt"), logits_to_keep=1).cache
    for number, layer in enumerate(cache.layers):
        # The rotary embedding turns pairs of channels, so either can reach the pair's length.
        keys = torch.hypot(*layer.keys.chunk(2, -1)).tile(2)
        for part, states in (("key", keys), ("value", layer.values.abs())):
            activations[f"past.{number}.{part}"] = states.amax(2, keepdim=True).half().numpy()
    np.savez_compressed(CALIBRATION / f"{name}.npz", **activations)


if __name__ == "__main__":
    main(*sys.argv[1:])
