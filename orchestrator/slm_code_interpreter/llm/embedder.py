"""A small sentence-embedding model, which knows that "wage" is close to "salary"."""

import functools
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Embedder:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Must come before the import.
        import onnxruntime
        import tokenizers

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "model_quantized.onnx", options)
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self.embed = functools.lru_cache(maxsize=10_000)(self._embed)

    def closeness(self, first: str, second: str) -> float:
        return float(self.embed(first) @ self.embed(second))

    def _embed(self, text: str) -> NDArray[Any]:
        ids = np.array([self._tokenizer.encode(text).ids[:128]])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector))
