"""Converts a Llama-shaped model, such as SmolLM2 or SmolLM3, one matrix at a time."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto  # Importing onnx also teaches numpy the bfloat16 type.
from safetensors import safe_open
from safetensors.numpy import load_file

from slm_code_interpreter.llm.convert.graph import Graph
from slm_code_interpreter.llm.convert.quantise import Array, block_size, boosts, quantise
from slm_code_interpreter.llm.onnx import INSTRUCTIONS_FILE

MAX_CONTEXT = 16_384
MAX_SCORED = 16  # Of a longer piece of a prompt, only the last token gets logits of its own.
CACHE_HEADROOM = 1.5  # Over the largest value that calibration saw.
ROUNDED_CACHE = {
    "kv_cache_bit_width": 8,
    "k_quant_type": "PER_CHANNEL",
    "v_quant_type": "PER_CHANNEL",
}
TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja")


def convert(
    source: Path,
    target: Path,
    bits: Mapping[str, int],
    activations: Mapping[str, Array],
    on_progress: Callable[[float], None] = lambda fraction: None,
    adapter: Path | None = None,
) -> None:
    """Write an onnxruntime-genai model to `target`, from the publisher's files in `source`.

    `bits` gives 4 or 8 for each of `attention`, `mlp` and `head`, and may give 8 for the `cache`.
    `activations` gives the cache's range, and the typical inputs of matrices, by name. Matrices
    that it leaves out are rounded to the nearest level. An `adapter` from the trainer is merged in
    before the rounding.
    """
    target.mkdir(parents=True)
    if adapter:
        with safe_open(adapter, "numpy") as file:
            (target / INSTRUCTIONS_FILE).write_text(file.metadata()["instructions"], "utf-8")
    with (target / "model.onnx.data").open("wb") as weights_file:
        decoder = Decoder(Graph(weights_file), source, bits, activations)
        decoder.adapter = load_file(adapter) if adapter else {}
        hidden = decoder.embed()
        for layer in range(layers := decoder.config["num_hidden_layers"]):
            on_progress(layer / layers)
            hidden = decoder.mlp(decoder.attention(hidden, layer), layer)
        decoder.head(hidden)
    decoder.graph.save(target / "model.onnx")
    for name in TOKENIZER_FILES:
        if (source / name).exists():
            shutil.copyfile(source / name, target / name)
    (target / "genai_config.json").write_text(json.dumps(decoder.genai_config(), indent=2))


class Decoder:
    def __init__(
        self, graph: Graph, source: Path, bits: Mapping[str, int], activations: Mapping[str, Array]
    ) -> None:
        self.graph, self.bits, self.activations = graph, bits, activations
        self.adapter: Mapping[str, Array] = {}
        self.config: dict[str, Any] = json.loads((source / "config.json").read_bytes())
        self.head_size = self.config["hidden_size"] // self.config["num_attention_heads"]
        self.context = min(self.config["max_position_embeddings"], MAX_CONTEXT)
        self.files: dict[str, Path] = {}
        for path in source.glob("*.safetensors"):
            with safe_open(path, "numpy") as file:
                self.files |= dict.fromkeys(file.keys(), path)
        self.tokens = graph.input("input_ids", TensorProto.INT64, ["batch", "new"])
        self.positions = [*self.lengths(), *self.rotations()]

    def read(self, name: str) -> Array:
        # Opened for each tensor, since the pages of an open file count as our memory.
        with safe_open(self.files[f"{name}.weight"], "numpy") as file:
            weight = np.asarray(file.get_tensor(f"{name}.weight"))
        if f"{name}.up" not in self.adapter:
            return weight
        up, down = (self.adapter[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
        return np.asarray(weight + up @ down)

    def lengths(self) -> list[str]:
        """The last position of each sequence, and the length of the longest."""
        op, constant = self.graph.op, self.graph.constant
        mask = self.graph.input("attention_mask", TensorProto.INT64, ["batch", "all"])
        last = op("Sub", op("ReduceSum", mask, constant([1]), keepdims=0), constant(1))
        longest = op("Gather", op("Shape", mask), constant(1))
        return [op("Cast", length, to=TensorProto.INT32) for length in (last, longest)]

    def rotations(self) -> list[str]:
        speeds = self.config["rope_theta"] ** -(np.arange(0, self.head_size, 2) / self.head_size)
        angles = np.outer(np.arange(self.context), speeds)
        return [self.graph.weight(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]

    def embed(self) -> str:
        table = self.graph.weight(self.read("model.embed_tokens").astype(np.float16))
        return self.graph.op(
            "Cast", self.graph.op("Gather", table, self.tokens), to=TensorProto.FLOAT
        )

    def attention(self, hidden: str, layer: int) -> str:
        name, bits = f"model.layers.{layer}", self.bits["attention"]
        normed = self.norm(hidden, f"{name}.input_layernorm")
        packed = self.linear(normed, bits, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        heads, parts = self.config["num_key_value_heads"], ("key", "value")
        past, present = (["batch", heads, length, self.head_size] for length in ("past", "all"))
        # SmolLM3 leaves every fourth layer without a rotary embedding.
        rotary = self.config["no_rope_layers"][layer] if "no_rope_layers" in self.config else 1
        is_rounded = self.bits.get("cache") == 8
        kind = TensorProto.INT8 if is_rounded else TensorProto.FLOAT
        scales = [self.cache_scale(f"past.{layer}.{part}") for part in parts if is_rounded]
        attended = self.graph.op(
            "GroupQueryAttention",
            *(packed, "", ""),
            *(self.graph.input(f"past.{layer}.{part}", kind, past) for part in parts),
            *(self.positions if rotary else [*self.positions[:2], "", ""]),
            *("", "", "", *scales),
            also=tuple(
                self.graph.output(f"present.{layer}.{part}", kind, present) for part in parts
            ),
            num_heads=self.config["num_attention_heads"],
            kv_num_heads=heads,
            do_rotary=rotary,
            **(ROUNDED_CACHE if is_rounded else {}),
        )
        return self.graph.op("Add", hidden, self.linear(attended, bits, f"{name}.self_attn.o_proj"))

    def cache_scale(self, name: str) -> str:
        return self.graph.weight(self.activations[name].astype(np.float32) * CACHE_HEADROOM / 127)

    def mlp(self, hidden: str, layer: int) -> str:
        name, bits, op = f"model.layers.{layer}", self.bits["mlp"], self.graph.op
        normed = self.norm(hidden, f"{name}.post_attention_layernorm")
        gate, up = (self.linear(normed, bits, f"{name}.mlp.{part}_proj") for part in ("gate", "up"))
        gated = op("Mul", op("Mul", gate, op("Sigmoid", gate)), up)
        return op("Add", hidden, self.linear(gated, bits, f"{name}.mlp.down_proj"))

    def head(self, hidden: str) -> None:
        """The runtime wants logits for each token, so a long piece repeats those of its last."""
        op, constant = self.graph.op, self.graph.constant
        shape = op("Shape", self.tokens)
        is_long = op("Greater", op("Gather", shape, constant([1])), constant(MAX_SCORED))
        first = op("Where", is_long, constant([-1]), constant([0]))
        scored = op("Slice", hidden, first, constant([self.context]), constant([1]))
        name = "model.embed_tokens" if self.config["tie_word_embeddings"] else "lm_head"
        logits = self.linear(self.norm(scored, "model.norm"), self.bits["head"], name)
        op("Expand", logits, op("Concat", shape, constant([1]), axis=0))
        self.graph.rename_last(
            self.graph.output(
                "logits", TensorProto.FLOAT, ["batch", "new", self.config["vocab_size"]]
            )
        )

    def norm(self, hidden: str, name: str) -> str:
        gain = self.graph.weight(self.read(name).astype(np.float32))
        epsilon = self.config["rms_norm_eps"]
        return self.graph.op("SimplifiedLayerNormalization", hidden, gain, epsilon=epsilon, axis=-1)

    def linear(self, inputs: str, bits: int, *names: str) -> str:
        """Several matrices with one input are stacked into one."""
        matrix = np.concatenate([self.read(name) for name in names])
        typical = self.activations.get(names[0])
        if typical is not None:
            factors = boosts(typical := typical.astype(np.float32))
            matrix, typical = matrix * factors, typical / factors
            inputs = self.graph.op("Mul", inputs, self.graph.weight(1 / factors))
        return self.graph.op(
            "MatMulNBits",
            inputs,
            *map(self.graph.weight, quantise(matrix, bits, typical)),
            N=matrix.shape[0],
            K=matrix.shape[1],
            bits=bits,
            block_size=block_size(bits, matrix.shape[1]),
            accuracy_level=4,  # Multiplies in 8-bit integers.
        )

    def genai_config(self) -> dict[str, Any]:
        def copied(*names: str) -> dict[str, Any]:
            return {name: self.config[name] for name in names}

        decoder = {
            "filename": "model.onnx",
            "head_size": self.head_size,
            "inputs": {"past_key_names": "past.%d.key", "past_value_names": "past.%d.value"},
            **copied("hidden_size", "num_hidden_layers"),
            **copied("num_attention_heads", "num_key_value_heads"),
        }
        model = {"type": "llama", "context_length": self.context, "decoder": decoder}
        model |= copied("bos_token_id", "eos_token_id", "pad_token_id", "vocab_size")
        search = {"max_length": self.context, "past_present_share_buffer": True}
        return {"model": model, "search": search}
