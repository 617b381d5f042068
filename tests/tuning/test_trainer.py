"""On a tiny model with random weights."""

import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import save_file
from training import train
from training.avx2 import Narrow
from training.lora import Learner
from training.products import Exact, Rounded
from training.sequences import pack

from slm_code_interpreter import ModelError
from slm_code_interpreter.llm import catalogue, hub, install
from slm_code_interpreter.llm.convert.llama import convert
from slm_code_interpreter.llm.worker import Cache, og
from slm_code_interpreter.settings import load_settings

torch.set_num_threads(1)  # On so small a model, threads only wait for each other.

SHARED = [5, 6, 7, 8]
SAMPLES = [([*SHARED, 10], [11, 12]), ([*SHARED, 20, 21], [22]), ([*SHARED, 10, 11, 12, 30], [31])]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "vocab_size": 96, "num_hidden_layers": 3}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.LlamaConfig(**sizes, **heads, initializer_range=0.15, pad_token_id=1)
    folder = tmp_path_factory.mktemp("tiny")
    transformers.LlamaForCausalLM(config).bfloat16().save_pretrained(folder)
    config.rope_theta = config.rope_parameters["rope_theta"]  # Where the publishers have it.
    config.save_pretrained(folder)
    return folder


def new_learner(source):
    torch.manual_seed(0)
    learner = Learner(source, rank=4, exact=True)
    learner.dtype = torch.float32
    return learner


def test_packed_samples_have_the_losses_that_they_have_alone(source):
    model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    total = 0
    for prompt, reply in SAMPLES:
        labels = torch.tensor([[-100] * len(prompt) + reply])
        total += model(torch.tensor([prompt + reply]), labels=labels).loss.item() * len(reply)
    [packed] = pack([SAMPLES], length=100)
    assert (packed.context, len(packed)) == (tuple(SHARED), 6)
    (learner := new_learner(source)).read_contexts([packed])
    assert learner.set_gradients([packed]) == pytest.approx(total / 4, rel=1e-4)


def test_a_batch_has_the_gradients_of_one_sequence_of_its_samples(source):
    gradients = []
    for length, count in [(100, 1), (4, 2)]:
        batch = [*pack([[sample] for sample in SAMPLES], length)]
        assert len(batch) == count
        (learner := new_learner(source)).read_contexts(batch)
        learner.set_gradients(batch)
        gradients.append([weight.grad for weight in learner.weights.values()])
    torch.testing.assert_close(*gradients)


@pytest.mark.parametrize("product", [Rounded, Narrow])
@pytest.mark.parametrize(("rows", "columns", "depth"), [(12, 96, 512), (7, 50, 320)])
def test_a_product_in_integers_is_close_even_beside_a_huge_input(product, rows, columns, depth):
    torch.manual_seed(0)
    inputs, weight = torch.randn(rows, depth), torch.randn(columns, depth).bfloat16()
    inputs[:, 5] *= 50
    exact = Exact(weight)(inputs)
    assert (product(weight)(inputs) - exact).norm() < 0.03 * exact.norm()


def test_narrow_sums_do_not_overflow_on_rows_that_are_alike():
    torch.manual_seed(0)
    weight = torch.cat([torch.randn(29, 256), torch.eye(2, 256), torch.ones(1, 256)])
    inputs = torch.cat([weight, -weight, torch.zeros(1, 256)])
    exact = Exact(weight)(inputs)
    bounds = 0.03 * inputs.norm(dim=1).outer(weight.norm(dim=1))
    assert ((Narrow(weight)(inputs) - exact).abs() <= bounds + 1e-9).all()


def test_packing_keeps_every_reply_and_the_length():
    packed = list(pack([[sample] for sample in SAMPLES], length=4))
    assert [len(sequence) for sequence in packed] == [4, 4]
    assert [token for sequence in packed for _, token in sequence.targets] == [11, 12, 22, 31]


def test_a_stopped_run_resumes_to_the_same_adapter(source, tmp_path):
    groups = [[*pack([[sample] for sample in SAMPLES], length=4)]] * 3
    train.train(whole := new_learner(source), groups, 0.01, tmp_path / "whole.pt")

    stopped = new_learner(source)
    losses = map(stopped.set_gradients, train.batches(groups[0]))
    stopped.set_gradients = lambda _: next(losses)
    with pytest.raises(StopIteration):
        train.train(stopped, groups, 0.01, tmp_path / "run.pt")
    train.train(resumed := new_learner(source), groups, 0.01, tmp_path / "run.pt")
    np.testing.assert_equal(resumed.adapter(), whole.adapter())
    with pytest.raises(SystemExit, match="other examples"):
        train.train(resumed, groups[1:], 0.01, tmp_path / "run.pt")


def test_the_converted_model_writes_what_the_adapter_learned(source, tmp_path):
    learner = new_learner(source)
    train.train(learner, [[*pack([SAMPLES], length=100)]] * 40, 0.01, tmp_path / "run.pt")
    save_file(learner.adapter(), tmp_path / "adapter", {"instructions": "Be brief."})
    bits = dict.fromkeys(["attention", "mlp", "head"], 8)
    convert(source, tmp_path / "tuned", bits, {}, adapter=tmp_path / "adapter")
    cache = Cache(og.Model(str(tmp_path / "tuned")), 64, [2, 3])
    written = [cache.logits_after(prompt, []).argmax() for prompt, _ in SAMPLES]
    assert written == [reply[0] for _, reply in SAMPLES]
    assert (tmp_path / "tuned" / "instructions.txt").read_text() == "Be brief."


def test_a_model_is_upgraded_only_by_a_pull_that_succeeds(source, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("slm_code_interpreter.paths.ADAPTERS", tmp_path)
    monkeypatch.setattr(hub, "list_files", lambda *_: [])
    monkeypatch.setattr(
        hub, "download", lambda *given: shutil.copytree(source, given[-1], dirs_exist_ok=True)
    )
    name, settings = "smollm2-360m", load_settings(cache_dir=tmp_path / "cache")

    def instructions(upgrade, check=lambda *_: None):  # Random weights write only nonsense.
        monkeypatch.setattr(install, "check_generates", check)
        path = catalogue.pull(name, settings, upgrade) / "instructions.txt"
        return path.read_text() if path.exists() else None

    def refuse(*_):
        raise ModelError("nonsense")

    earlier = instructions(upgrade=False)
    for text in ("First.", "Second."):
        adapter = new_learner(source).adapter()
        save_file(adapter, tmp_path / f"{name}.safetensors", {"instructions": text})
        with pytest.raises(ModelError):
            instructions(upgrade=True, check=refuse)
        assert instructions(upgrade=False) == earlier
        assert instructions(upgrade=True) == instructions(upgrade=True, check=refuse) == text
        earlier = text
    assert f"model pull {name}" in caplog.text
    assert {path.name for path in settings.cache_dir.iterdir()} <= {name, f"{name}.lock"}
