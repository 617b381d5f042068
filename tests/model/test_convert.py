"""The converter, against the same network in plain numpy."""

import json

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from slm_code_interpreter.llm.convert.llama import convert
from slm_code_interpreter.llm.worker import Cache, og

WIDTH, HEADS, KV_HEADS, HEAD, VOCABULARY = 64, 4, 2, 16, 96
CONFIG = {
    "hidden_size": WIDTH,
    "num_attention_heads": HEADS,
    "num_key_value_heads": KV_HEADS,
    "num_hidden_layers": 2,
    "no_rope_layers": [1, 0],
    "max_position_embeddings": 64,
    "rope_theta": 100.0,
    "rms_norm_eps": 1e-6,
    "tie_word_embeddings": True,
    "vocab_size": VOCABULARY,
    **dict.fromkeys(["bos_token_id", "eos_token_id", "pad_token_id"], 1),
}
SHAPES = {
    **{f"self_attn.{part}_proj": (WIDTH, WIDTH) for part in "qo"},
    **{f"self_attn.{part}_proj": (KV_HEADS * HEAD, WIDTH) for part in "kv"},
    **{f"mlp.{part}_proj": (96, WIDTH) for part in ("gate", "up")},
    "mlp.down_proj": (WIDTH, 96),
    **dict.fromkeys(["input_layernorm", "post_attention_layernorm"], (WIDTH,)),
}
TOKENS = list(range(5, 35))


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("published"), np.random.default_rng(0)
    shapes = {f"layers.{n}.{name}": shape for n in range(2) for name, shape in SHAPES.items()}
    shapes |= {"embed_tokens": (VOCABULARY, WIDTH), "norm": (WIDTH,)}
    weights = {
        name: (random.normal(size=shape) / 8 + (len(shape) == 1)).astype(ml_dtypes.bfloat16)
        for name, shape in shapes.items()
    }
    save_file({f"model.{name}.weight": w for name, w in weights.items()}, folder / "a.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG))
    return folder, forward({name: w.astype(float) for name, w in weights.items()})


def forward(weights):
    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-6) * weights[name]

    def rotate(x):
        turns = np.exp(1j * np.outer(range(len(TOKENS)), 100.0 ** -(np.arange(8) / 8)))
        turned = (x[..., :8] + 1j * x[..., 8:]) * turns
        return np.concatenate([turned.real, turned.imag], -1)

    x = weights["embed_tokens"][TOKENS]
    for n, rotary in enumerate(CONFIG["no_rope_layers"]):
        w = {name: weights[f"layers.{n}.{name}"].T for name in SHAPES}
        h = norm(x, f"layers.{n}.input_layernorm")
        q, k, v = (
            (h @ w[f"self_attn.{part}_proj"]).reshape(len(x), -1, HEAD).swapaxes(0, 1)
            for part in "qkv"
        )
        q, k = (rotate(q), rotate(k)) if rotary else (q, k)
        scores = np.tril(np.exp(q @ k.repeat(2, 0).swapaxes(1, 2) / 4))
        mixed = scores / scores.sum(-1, keepdims=True) @ v.repeat(2, 0)
        x = x + mixed.swapaxes(0, 1).reshape(len(x), -1) @ w["self_attn.o_proj"]
        h = norm(x, f"layers.{n}.post_attention_layernorm")
        gate = h @ w["mlp.gate_proj"]
        x = x + (gate / (1 + np.exp(-gate)) * (h @ w["mlp.up_proj"])) @ w["mlp.down_proj"]
    return norm(x, "norm") @ weights["embed_tokens"].T


@pytest.mark.parametrize(
    ("bits", "cache", "most_error"), [(8, 32, 0.04), (8, 8, 0.06), (4, 32, 0.4)]
)
def test_the_converted_model_gives_the_publishers_logits(
    published, tmp_path, bits, cache, most_error
):
    source, wanted = published
    activations = {"model.layers.0.mlp.down_proj": np.linspace(0.5, 2, 96)}
    largest = np.linspace(2.5, 5, KV_HEADS * HEAD).reshape(1, KV_HEADS, 1, HEAD)
    activations |= {f"past.{n}.{part}": largest for n in (0, 1) for part in ("key", "value")}
    widths = {"attention": bits, "mlp": bits, "head": bits, "cache": cache}
    convert(source, tmp_path / "m", widths, activations)
    cache = Cache(og.Model(str(tmp_path / "m")), 64, [2, 3])
    found = [cache.logits_after(TOKENS[:end], TOKENS[end:]) for end in range(21, 31)]
    assert np.linalg.norm(found - wanted[20:]) / np.linalg.norm(wanted[20:]) < most_error
