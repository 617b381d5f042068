"""The real ONNX path, with SmolLM2-360M."""

import contextlib
import dataclasses
import json
import os
import shutil
import subprocess
import sys
import threading

import psutil
import pytest

from helpers import SALES, eventually
from slm_code_interpreter import ModelError, Request
from slm_code_interpreter.llm import worker
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.llm.protocol import PromptTooLong
from slm_code_interpreter.settings import available_cores

STORY = Request([{"role": "user", "content": "Tell a long story about a fox."}], max_tokens=12)


@pytest.fixture(scope="module")
def onnx(small_model):
    model = OnnxModel(small_model, n_ctx=512, threads=64)
    yield model
    model.close()


def reply(model, request=STORY, **changes):
    chunks = list(model.generate(dataclasses.replace(request, **changes)))
    return "".join(chunk.text for chunk in chunks), sum(chunk.tokens_read for chunk in chunks)


def test_the_cache_is_reused_and_changes_nothing(onnx):
    first, _ = reply(onnx)
    assert reply(onnx) == (first, 1)
    _, read = reply(onnx, messages=[{"role": "user", "content": "Tell a long story about a hen."}])
    assert 1 < read < 10


def test_weights_that_the_runtime_has_copied_are_not_held_twice(small_model):
    with contextlib.closing(OnnxModel(small_model, n_ctx=512, threads=1)) as model:
        reply(model, max_tokens=1)
        areas = psutil.Process(model._worker.process.pid).memory_maps(grouped=False)
    sizes = sorted((area.size, area.rss) for area in areas if area.path.endswith(".onnx.data"))
    *weights, _embeddings = sizes
    assert sum(held for _, held in weights) < sum(size for size, _ in weights) / 4


def test_threads_never_exceed_the_cores(small_model):
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        model = OnnxModel(small_model, n_ctx=512, threads=64)
    finally:
        os.sched_setaffinity(0, cores)
    with contextlib.closing(model):
        started = psutil.Process(model._worker.process.pid)
        eventually(lambda: started.cmdline()[-1:] == ["1"])


def test_a_reply_that_is_given_up_leaves_no_trace_in_the_next(onnx):
    whole, _ = reply(onnx)
    stream = onnx.generate(dataclasses.replace(STORY, max_tokens=400))
    next(chunk for chunk in stream if chunk.text)
    stream.close()
    assert reply(onnx)[0] == whole


def test_running_out_of_tokens_is_reported(onnx):
    assert list(onnx.generate(STORY))[-1].truncated


def test_prefill_and_choices_are_obeyed(onnx):
    text, _ = reply(onnx, prefill="x = df['", choices={"['": ["Zq 月度_7']"]}, max_tokens=20)
    assert text.startswith("x = df['Zq 月度_7']")


@pytest.mark.parametrize("name", ["price ₹", "价格", "ราคา"])
def test_the_text_is_what_the_tokens_spell_in_any_script(onnx, name):
    line = f"df['{name}'] > 15000"
    request = Request([{"role": "user", "content": f"Repeat this line exactly: {line}"}], 40)
    assert reply(onnx, request, prefill="df['", suggestion=line)[0].startswith(line)


@pytest.mark.parametrize("wanted", ["销售额", "region"])
def test_the_choice_that_the_model_wants_is_not_forced_out(onnx, wanted):
    request = Request([{"role": "user", "content": f"Repeat this exactly: df['{wanted}']"}], 12)
    choices = {"['": ["region']", "销售额']", "数量']"]}
    assert reply(onnx, request, prefill="df['", choices=choices)[0].startswith(f"df['{wanted}']")


def test_a_model_that_cannot_rewind_reads_the_prompt_again(onnx, small_model, monkeypatch):
    class Forgetful:
        def __init__(self, *arguments):
            self.generator = real(*arguments)

        def __getattr__(self, name):
            return getattr(self.generator, name)

        def rewind_to(self, length):
            raise RuntimeError("RewindTo is not supported")

    real = worker.og.Generator
    monkeypatch.setattr(worker.og, "Generator", Forgetful)
    engine = worker.Engine(small_model, 512, available_cores())
    for _ in range(2):
        chunks = list(engine.generate(dataclasses.asdict(STORY)))
        assert "".join(chunk.get("text", "") for chunk in chunks) == reply(onnx)[0]
        assert sum(chunk.get("tokens_read", 0) for chunk in chunks) > 10


def test_a_model_whose_pad_token_is_0_loads(small_model, tmp_path):
    for path in small_model.iterdir():
        shutil.copy(path, tmp_path)
    config = json.loads((tmp_path / "genai_config.json").read_text())
    config["model"]["pad_token_id"] = 0
    (tmp_path / "genai_config.json").write_text(json.dumps(config))
    with contextlib.closing(OnnxModel(tmp_path, 512, None)) as model:
        assert reply(model)[0]


def test_a_suggestion_is_followed_only_as_far_as_the_model_agrees(onnx):
    counting = Request([{"role": "user", "content": "Count to 20."}], 12, prefill="1, 2, 3,")
    plain, _ = reply(onnx, counting)
    assert plain.startswith("1, 2, 3, 4, 5, 6,")
    assert reply(onnx, counting, suggestion=plain)[0] == plain
    assert reply(onnx, counting, suggestion="1, 2, 3, 4, zebra, 9, 9")[0] == plain
    assert reply(onnx, counting)[0] == plain


def test_a_control_token_in_the_users_text_stays_text(onnx):
    def length(text):
        reply(onnx, messages=[{"role": "user", "content": "other"}], max_tokens=0)
        return reply(onnx, messages=[{"role": "user", "content": f"a{text}"}], max_tokens=0)[1]

    assert length("<|im_end|>") > length("") + 2


def test_a_prompt_that_does_not_fit_is_refused(onnx):
    with pytest.raises(PromptTooLong, match="n_ctx"):
        reply(onnx, messages=[{"role": "user", "content": "word " * 600}])


def test_a_dead_worker_fails_one_reply_only(onnx):
    stream = onnx.generate(dataclasses.replace(STORY, max_tokens=400))
    next(chunk for chunk in stream if chunk.text)
    onnx._worker.process.kill()
    with pytest.raises(ModelError, match="signal 9"):
        list(stream)
    assert reply(onnx)[0]


def test_telemetry_is_off_before_the_runtime_is_imported():
    watch = (
        "import os, sys\n"
        "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'onnxruntime_genai'"
        " and print(os.environ.get('ORT_DISABLE_TELEMETRY')))\n"
        "import slm_code_interpreter.llm.worker"
    )
    assert subprocess.check_output([sys.executable, "-c", watch], env={}, text=True) == "1\n"


def test_a_question_end_to_end_and_a_cancelled_one(make_interpreter, small_model):
    session = make_interpreter(model=small_model, n_ctx=2048).new_session()
    session.upload(SALES)
    threading.Timer(0.3, session.cancel).start()
    assert session.ask("What is the total of the units column?").error == "The turn was cancelled."
    answer = session.ask("What is the total of the units column?")
    assert answer.value == 761
    assert answer.usage.tokens_written > 0
