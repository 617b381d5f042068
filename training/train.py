"""Tunes a model on the examples, and converts it. Run it again to resume.

OUT gets `adapter.safetensors`, and `model`, a folder to give as the `model` setting.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from itertools import chain
from pathlib import Path

import torch
from safetensors.numpy import save_file
from safetensors.torch import load_file
from tokenizers import Tokenizer

from slm_code_interpreter.llm import catalogue, hub, install
from slm_code_interpreter.llm.worker import ChatTemplate, encode
from training import topics
from training.lora import BATCH, Learner
from training.replay import INSTRUCTIONS
from training.sequences import Sample, Sequence, pack

WARM_UP_STEPS = 5
GROUP = 5  # Topics. More would mix better, but their contexts would grow staler.

Sequences = list[Sequence]


def fetch(name: str) -> Path:
    repo, folder = catalogue.entry_for(name).repo, topics.BUILD / "weights" / name
    choose = partial(hub.model_files, repo=repo, folder=None, to_convert=True)
    hub.download(name, hub.list_files(name, repo, None, choose), folder)
    return folder


def sequences(paths: list[Path], source: Path, length: int, seed: int) -> Iterator[Sequences]:
    """Those of each topic."""
    template, chance = ChatTemplate(source), random.Random(seed)
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))

    def tokenise(messages: list[dict[str, str]]) -> Sample:
        *prompt, reply = messages
        prefill = reply.get("prefill", "")
        rest = reply["content"].removeprefix(prefill) + template.variables["eos_token"]
        return encode(tokenizer, template.render(prompt) + prefill), encode(tokenizer, rest)

    for path in paths:
        day = date(2025, 1, 1) + timedelta(chance.randrange(2000))  # Some templates tell the date.
        template.variables["strftime_now"] = day.strftime
        conversations = list(json.loads(topics.record_of(path).read_bytes()).values())
        chance.shuffle(conversations)
        yield [*pack([[*map(tokenise, samples)] for samples in conversations], length)]


def schedule(found: list[Sequences], tokens: int | None, seed: int) -> list[Sequences]:
    """Groups of topics, with their sequences mixed: one pass, or as many as make up `tokens`."""
    chance, chosen = random.Random(seed), list[Sequences]()
    left = tokens or sum(map(size, found))
    while left > 0:
        for topic in chance.sample(found, len(found)):
            chosen += [topic] * (left > 0)
            left -= size(topic)
    groups = [[*chain(*chosen[at : at + GROUP])] for at in range(0, len(chosen), GROUP)]
    return [chance.sample(group, len(group)) for group in groups]


def size(topic: Sequences) -> int:
    return len(topic[0].context) + sum(map(len, topic))


def batches(group: Sequences) -> list[Sequences]:
    """Those of a like length go together, so that no thread waits long for another."""
    ranked = sorted(group, key=len)
    found = [ranked[at : at + BATCH] for at in range(0, len(ranked), BATCH)]
    return sorted(found, key=lambda batch: group.index(batch[0]))


def train(learner: Learner, groups: list[Sequences], rate: float, checkpoint: Path) -> None:
    weights = learner.weights
    optimiser = torch.optim.AdamW(
        weights.values(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    plan, done = [rate, *map(len, chain(*groups))], 0
    if checkpoint.exists():
        state = torch.load(checkpoint, learner.device)
        if state["plan"] != plan:
            sys.exit(f"{checkpoint} is of other examples or options: choose another folder.")
        learner.model.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]
    counts = [len(batches(group)) for group in groups]
    steps, step = sum(counts), sum(counts[:done])
    for number, group in enumerate(groups[done:], done + 1):
        learner.read_contexts(group)
        for batch in batches(group):
            started, step = time.monotonic(), step + 1
            share = min(step / WARM_UP_STEPS, 1) * (1 - (step - 1) / steps)
            optimiser.param_groups[0]["lr"] = rate * share
            loss = learner.set_gradients(batch)
            torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
            optimiser.step()
            speed = sum(map(len, batch)) / (time.monotonic() - started)
            print(f"{step}/{steps}: loss {loss:.3f}, {speed:.0f} tokens/s", flush=True)
        state = {"weights": weights, "optimiser": optimiser.state_dict()}
        torch.save({**state, "plan": plan, "done": number}, checkpoint.with_suffix(".draft"))
        checkpoint.with_suffix(".draft").replace(checkpoint)


def main() -> None:
    tunable = {
        name: entry.convert for name, entry in catalogue.catalogue().items() if entry.convert
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=tunable)
    parser.add_argument("out", type=Path)
    parser.add_argument("--examples", type=Path, nargs="+", default=[topics.EXAMPLES])
    parser.add_argument("--start", type=Path, help="an earlier round's adapter, to go on from")
    parser.add_argument("--tokens", type=int, help="how many to read; by default, each once")
    parser.add_argument("--length", type=int, default=512, help="tokens in a sequence")
    parser.add_argument("--rank", type=int, default=12)
    parser.add_argument("--rate", type=float, default=4e-4)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # Huge pages: far fewer page faults.
    options.out.mkdir(parents=True, exist_ok=True)

    paths = [path for path in topics.find(options.examples) if not topics.is_set_aside(path)]
    # Apart, since an Interpreter makes its process give back memory, which slows training.
    if subprocess.run([sys.executable, "-m", "training.check", *paths]).returncode:
        sys.exit("The examples have faults.")
    source = fetch(options.name)
    found = list(sequences(paths, source, options.length, options.seed))
    print(f"The {len(found)} topics make {sum(map(size, found)):,} tokens.")

    torch.set_num_threads(max(1, torch.get_num_threads() // BATCH))
    torch.manual_seed(options.seed)
    learner = Learner(source, options.rank)
    if options.start:
        learner.model.load_state_dict(load_file(options.start), strict=False)
    groups = schedule(found, options.tokens, options.seed)
    train(learner, groups, options.rate, options.out / "checkpoint.pt")
    adapter = options.out / "adapter.safetensors"
    save_file(learner.adapter(), adapter, {"instructions": INSTRUCTIONS})
    if bits := tunable[options.name].bits:
        shutil.rmtree(options.out / "model", ignore_errors=True)
        install.convert_with_numpy(options.name, source, options.out / "model", bits, adapter)


if __name__ == "__main__":
    main()
