"""Runs examples for real, and writes the messages of those that hold to `training/build`.

A conversation that has passed is not run again until it or its files change.
"""

import argparse
import hashlib
import json
import sys
from pathlib import Path

from slm_code_interpreter.agent.transcript import Message
from slm_code_interpreter.llm.reply import FENCE
from slm_code_interpreter.llm.text import shorten
from slm_code_interpreter.values import is_same
from training import topics
from training.replay import Fault, Stage, open_stage
from training.topics import Conversation, Topic


def check(path: Path, stage: Stage, again: bool = False) -> int:
    """Prints each new result, and gives the number of faults."""
    topic, faults, passed = topics.load(path), 0, {}
    record = topics.record_of(path)
    earlier = json.loads(record.read_bytes()) if record.exists() and not again else {}
    for conversation in topic.conversations:
        key = fingerprint(topic, conversation)
        try:
            passed[key] = earlier.get(key) or play(topic, conversation, stage)
        except Fault as fault:
            print(f"FAULT {fault}", flush=True)
            faults += 1
    record.parent.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(passed))
    return faults


def play(topic: Topic, conversation: Conversation, stage: Stage) -> list[list[Message]]:
    turns = list(stage.play(topic, conversation))
    samples, first = stage.script.samples, conversation[0]
    for question, answer in turns:
        if answer.code:
            result = " ".join(answer.text.split())
            print(f"  {shorten(' '.join(question.split()), 40)} -> {shorten(result, 80)}")
    if "pandas" in first:
        [(question, second)] = stage.play(topic, [{"ask": first["ask"], "python": first["pandas"]}])
        if not is_same(second.value, turns[0][1].value):
            raise Fault(f"{question}\npandas gives another result: {shorten(second.text, 200)}")
        [sample] = stage.script.samples
        sample[-1]["prefill"] = FENCE  # It is learned only as what to write when Python is imposed.
        samples.append(sample)
    return samples


def fingerprint(topic: Topic, conversation: Conversation) -> str:
    data = topic.model_copy(update={"conversations": [conversation]}).model_dump_json()
    return hashlib.sha256(data.encode()).hexdigest()[:16]


def describe(path: Path, stage: Stage) -> None:
    list(stage.play(topics.load(path), [{"ask": "Hello"}, {"say": "Hello!"}]))
    print(stage.script.samples[0][-2]["content"].removesuffix("Hello").strip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=[topics.EXAMPLES])
    parser.add_argument("--again", action="store_true", help="also those that have passed")
    parser.add_argument("--describe", action="store_true", help="show what the model is told")
    options = parser.parse_args()
    faults = 0
    with open_stage() as stage:
        for path in topics.find(options.paths):
            print(f"# {path}", flush=True)
            try:
                if options.describe:
                    describe(path, stage)
                else:
                    faults += check(path, stage, options.again)
            except Exception as error:  # A recipe is code, and may raise anything.
                print(f"FAULT {type(error).__name__}: {error}")
                faults += 1
    sys.exit(f"{faults} faults" if faults else 0)


if __name__ == "__main__":
    main()
