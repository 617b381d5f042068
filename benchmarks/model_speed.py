"""Decoding through our worker beside a bare onnxruntime-genai loop, and its peak memory."""

import json
import os
import sys
import time
from pathlib import Path
from statistics import median

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime_genai as og
import psutil

from benchmarks.report import Report
from slm_code_interpreter import Request
from slm_code_interpreter.llm.catalogue import find_model
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.settings import available_cores, load_settings

N_CTX = 4096
TOKENS = 64
ROUNDS = 5
MESSAGES = [{"role": "user", "content": "Write a long essay on the history of bridges."}]


def our_speed(model: OnnxModel) -> float:
    chunks = model.generate(Request(MESSAGES, max_tokens=TOKENS))
    times = [time.perf_counter() for chunk in chunks if chunk.tokens_written]
    return (len(times) - 1) / (times[-1] - times[0])


def bare_speed(model: og.Model) -> float:
    tokenizer, params = og.Tokenizer(model), og.GeneratorParams(model)
    params.set_search_options(max_length=N_CTX)
    generator = og.Generator(model, params)
    generator.append_tokens(tokenizer.encode(tokenizer.apply_chat_template(json.dumps(MESSAGES))))
    times: list[float] = []
    while len(times) < TOKENS and not generator.is_done():
        generator.generate_next_token()
        times.append(time.perf_counter())
    return (len(times) - 1) / (times[-1] - times[0])


def main() -> bool:
    folder = find_model(load_settings())
    config = og.Config(str(folder))
    threads = {"session_options": {"intra_op_num_threads": available_cores()}}
    config.overlay(json.dumps({"model": {"decoder": threads}}))
    bare, ours = og.Model(config), OnnxModel(folder, N_CTX, None)
    rounds = [(our_speed(ours), bare_speed(bare)) for _ in range(ROUNDS)]
    print(
        "Tokens a second: ours {:.1f}, bare {:.1f}".format(*map(median, zip(*rounds, strict=True)))
    )

    list(ours.generate(Request([{"role": "user", "content": "bridge " * 3900}], max_tokens=TOKENS)))
    (worker,) = psutil.Process().children()
    peak = int(Path(f"/proc/{worker.pid}/status").read_text().split("VmHWM:")[1].split()[0])
    ours.close()

    report = Report()
    report.at_least("decoding, share of bare", median(a / b for a, b in rounds), 0.95)
    report.at_most("worker's peak memory at a full context, GB", peak * 1024 / 1e9, 4.5)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
