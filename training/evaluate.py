"""Asks a real model the questions that were set aside, and lists its failures. It resumes.

Each is asked behind the written turns before it, and its result is compared with the written one's.
Of words, charts and files, only their presence is judged.
"""

import argparse
import contextlib
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.accuracy import read_lines

from slm_code_interpreter import Answer, Model
from slm_code_interpreter.llm.catalogue import find_model
from slm_code_interpreter.llm.onnx import OnnxModel
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.values import is_same
from training import topics
from training.replay import Stage, open_stage
from training.topics import Conversation, Topic


def questions(topic: Topic) -> Iterator[Conversation]:
    """Each conversation, cut after each of its turns."""
    for conversation in topic.conversations:
        lines = [{speaker: text} for entry in conversation for speaker, text in entry.items()]
        ends = [at for at, line in enumerate(lines) if {"ask", "run"} & line.keys()] + [len(lines)]
        yield from (lines[:end] for end in ends[1:] if "run" not in lines[end - 1])


def is_right(answer: Answer, written: Answer) -> bool:
    if not answer.success or bool(answer.changes) != bool(written.changes):
        return False
    if not written.code:
        return answer.value is None and not answer.images
    if written.images or written.files:
        return (len(answer.images), len(answer.files)) == (len(written.images), len(written.files))
    if written.changes:
        return answer.changes == written.changes
    return is_same(answer.value, written.value)


def ask(topic: Topic, lines: Conversation, stage: Stage, model: Model) -> dict[str, Any]:
    *_, (question, written) = stage.play(topic, lines)
    last = max(at for at, line in enumerate(lines) if "ask" in line)
    list(stage.play(topic, lines[:last]))
    with stage.script.replaced_by(model):
        answer = stage.session.ask(question.strip())
    shown = {"code", "text", "warnings", "error"}
    return {
        "question": question,
        "right": is_right(answer, written),
        "answer": answer.model_dump(include=shown),
        "written": written.model_dump(include=shown),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="gets a line of JSON for each question")
    parser.add_argument("--each", type=int, default=5, help="questions from each topic")
    options = parser.parse_args()
    settings = load_settings()
    done = {record["id"]: record for record in read_lines(options.log)}
    model = OnnxModel(find_model(settings), settings.n_ctx, settings.n_threads)
    scores = defaultdict(list)
    with contextlib.closing(model), open_stage() as stage, options.log.open("a", 1) as log:
        for path in filter(topics.is_set_aside, topics.find([topics.EXAMPLES])):
            found = list(enumerate(questions(topic := topics.load(path))))
            random.Random(0).shuffle(found)
            for number, lines in found[: options.each]:
                if (key := f"{path.parent.name}/{path.stem}/{number}") not in done:
                    done[key] = {"id": key, **ask(topic, lines, stage, model)}
                    print(json.dumps(done[key], ensure_ascii=False), file=log)
                scores[path.parent.name].append(done[key]["right"])
    for folder, rights in scores.items():
        print(f"{folder}: {sum(rights)} of {len(rights)}")


if __name__ == "__main__":
    main()
