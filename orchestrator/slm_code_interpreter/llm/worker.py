"""Runs an ONNX model, in a process of its own because onnxruntime-genai holds the GIL.

Run as a script, so that it imports none of the package. It speaks JSON lines: a request in, then
chunks out until `done`. Any line that arrives meanwhile ends the reply early.
"""

import itertools
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Must come before the import.

import jinja2.sandbox
import numpy as np
import onnxruntime_genai as og
from numpy.typing import NDArray

PIECE = 48  # Tokens read between looks for a cancel. More take more memory, and are no faster.
LOOKAHEAD = 24  # Tokens of a suggestion that are tried in one step.
SUGGESTION_BONUS = 3.5  # To leave a suggestion, the model must be 30 times as keen.
ALTERNATIVES = 4
MIN_ALTERNATIVE_LOGPROB = -6.0


class ChatTemplate:
    """Rendered here, since the library's renderer cannot turn a model's thinking off."""

    def __init__(self, folder: Path) -> None:
        config = read_json(folder / "tokenizer_config.json")
        source = config.get("chat_template")
        if (folder / "chat_template.jinja").exists():
            source = (folder / "chat_template.jinja").read_text("utf-8")
        if isinstance(source, list):
            source = source[0]["template"]
        if not source:
            raise ValueError("it has no chat template, so it is not a chat model")
        environment = jinja2.sandbox.ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        self.template = environment.from_string(source)
        self.variables = {
            name: value["content"] if isinstance(value, dict) else value
            for name, value in config.items()
            if name.endswith("_token")
        }
        added = read_json(folder / "tokenizer.json").get("added_tokens", [])
        self.control_tokens = [token["content"] for token in added if token.get("special")]

    def render(self, messages: list[dict[str, str]]) -> str:
        messages = [{**message, "content": self.defuse(message["content"])} for message in messages]
        try:
            return self.fill(messages)
        except jinja2.TemplateError:  # Some models have no system role.
            system, first, *rest = messages
            joined = {"role": "user", "content": f"{system['content']}\n\n{first['content']}"}
            return self.fill([joined, *rest])

    def fill(self, messages: list[dict[str, str]]) -> str:
        return self.template.render(
            messages=messages,
            add_generation_prompt=True,
            enable_thinking=False,
            raise_exception=refuse,
            strftime_now=datetime.now().strftime,
            **self.variables,
        )

    def defuse(self, text: str) -> str:
        """A cell that spells a control token stays text."""
        for token in self.control_tokens:
            text = text.replace(token, f"{token[0]} {token[1:]}")
        return text


class Engine:
    def __init__(self, folder: Path, n_ctx: int, threads: int) -> None:
        config = og.Config(str(folder))
        config.clear_providers()
        options = {"session_options": {"intra_op_num_threads": threads}}
        config.overlay(json.dumps({"model": {"decoder": options}}))
        self.model = og.Model(config)
        self.tokenizer = og.Tokenizer(self.model)
        self.template = ChatTemplate(folder)
        self.end_tokens = {int(token) for token in self.tokenizer.eos_token_ids}
        self.n_ctx = min(n_ctx, read_json(folder / "genai_config.json")["model"]["context_length"])
        params = og.GeneratorParams(self.model)
        params.set_search_options(max_length=self.n_ctx)
        self.generator = og.Generator(self.model, params)
        self.cached: list[int] = []
        self.logits: dict[int, NDArray[Any]] = {}  # By position in `cached`.
        self.append([0, 0])
        # Some exports give the logits of the last token alone.
        self.lookahead = LOOKAHEAD if self.generator.get_output("logits").shape[1] > 1 else 0

    def generate(self, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
        text = request["prefill"]
        prompt = self.tokenizer.encode(self.template.render(request["messages"]) + text).tolist()
        if len(prompt) + min(request["max_tokens"], 64) >= self.n_ctx:
            yield {"too_long": len(prompt)}
            return
        yield from self.read(prompt[:-1])
        yield {"text": text, "tokens_read": 1}
        random = np.random.default_rng(request["seed"])
        reply = prompt[-1:]  # Some tokenizers decode a token differently when it comes first.
        room = min(request["max_tokens"], self.n_ctx - len(prompt) - 1)
        while len(reply) <= room:
            suggested = []
            if request["suggestion"].startswith(text):
                suggested = self.tokenizer.encode(request["suggestion"][len(text) :]).tolist()
            logits = self.logits_after(prompt + reply[1:], suggested)
            logits[suggested[:1]] += SUGGESTION_BONUS
            logprobs = log_softmax(logits)
            ranking = logprobs
            if request["temperature"]:
                ranking = logprobs / request["temperature"] + random.gumbel(size=len(logprobs))
            options = self.options(ranking, reply, allowed_after(text, request["choices"]))
            (token, piece), *others = options
            if token in self.end_tokens:
                return
            reply.append(token)
            text += piece
            likely = [pair for pair in others if logprobs[pair[0]] > MIN_ALTERNATIVE_LOGPROB]
            yield {
                "text": piece,
                "logprob": float(logprobs[token]),
                "alternatives": {other: float(logprobs[at]) for at, other in likely if other},
                "tokens_written": 1,
            }
        yield {"truncated": True}

    def read(self, prompt: list[int]) -> Iterator[dict[str, Any]]:
        """Only what the cache does not hold."""
        pairs = zip(self.cached, prompt, strict=False)
        shared = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        self.rewind_to(shared)
        for start in range(shared, len(prompt), PIECE):
            self.append(piece := prompt[start : start + PIECE])
            yield {"tokens_read": len(piece)}

    def logits_after(self, tokens: list[int], expected: list[int]) -> NDArray[Any]:
        """Reading is three times as fast as writing, so the expected tokens are read along."""
        last = len(tokens) - 1
        if last not in self.logits or self.cached[last] != tokens[last]:
            self.rewind_to(last)
            self.append(tokens[last:] + expected[: min(self.lookahead, self.n_ctx - last - 2)])
            self.logits = dict(enumerate(self.generator.get_output("logits")[0], last))
        return self.logits[last].astype(np.float32)

    def rewind_to(self, length: int) -> None:
        self.logits = {}
        if length < len(self.cached):
            self.generator.rewind_to(length)
            del self.cached[length:]

    def append(self, tokens: list[int]) -> None:
        self.generator.append_tokens(np.array(tokens, dtype=np.int32))
        self.cached += tokens

    def options(
        self, ranking: NDArray[Any], reply: list[int], allowed: list[str]
    ) -> list[tuple[int, str]]:
        """The best next tokens, with the text that each would add."""
        context = reply[-6:]
        before = len(self.decode(context))
        count = 2000 if allowed else ALTERNATIVES + 1
        best = np.argpartition(-ranking, count)[:count]
        found = []
        for token in best[np.argsort(-ranking[best])].tolist():
            piece = "" if token in self.end_tokens else self.decode([*context, token])[before:]
            if not allowed or (
                piece and any(piece.startswith(text) or text.startswith(piece) for text in allowed)
            ):
                found.append((token, piece))
            if len(found) > ALTERNATIVES or (found and ranking[token] < ranking[found[0][0]] - 8):
                break
        if found:
            return found
        token = int(self.tokenizer.encode(allowed[0])[0])
        return [(token, self.decode([*context, token])[before:])]

    def decode(self, tokens: list[int]) -> str:
        """Without the half of a character that the last token may end in."""
        try:
            return str(self.tokenizer.decode(np.array(tokens, dtype=np.int32))).rstrip("\ufffd")
        except UnicodeDecodeError as error:
            return error.object.decode(errors="replace").rstrip("\ufffd")


def allowed_after(text: str, choices: dict[str, list[str]]) -> list[str]:
    """What is left of each choice, if the text is in the middle of one."""
    line = text.rpartition("\n")[2]
    for trigger in sorted(choices, key=lambda key: -line.rfind(key) - len(key)):
        if trigger not in line:
            continue
        begun = line.rpartition(trigger)[2]
        rests = [option[len(begun) :] for option in choices[trigger] if option.startswith(begun)]
        if rests and "" not in rests:
            return rests
    return []


def log_softmax(logits: NDArray[Any]) -> NDArray[Any]:
    shifted = logits - logits.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()))


def read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def refuse(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


def main() -> None:
    host = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # The library's own messages must not land in our stream.
    inbox: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            inbox.put(json.loads(line))
        os._exit(0)  # The host is gone.

    threading.Thread(target=listen, daemon=True).start()
    engine = Engine(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
    while True:
        if request := inbox.get():
            for chunk in engine.generate(request):
                print(json.dumps(chunk), file=host)
                if not inbox.empty():
                    break
            print(json.dumps({"done": True}), file=host)


if __name__ == "__main__":
    main()
