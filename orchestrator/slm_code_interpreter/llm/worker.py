"""Runs an ONNX model, in a process of its own because onnxruntime-genai holds the GIL.

Run as a script, so that it imports none of the package. It speaks JSON lines: a request in, then
chunks out until `done`. Any line that arrives meanwhile ends the reply early.
"""

import ctypes
import itertools
import json
import mmap
import os
import queue
import re
import sys
import threading
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Must come before the import.

import jinja2.sandbox
import numpy as np
import onnxruntime_genai as og
import psutil
from numpy.typing import NDArray
from tokenizers import Tokenizer

PIECE = 48  # Tokens read between looks for a cancel. More take more memory, and are no faster.
LOOKAHEAD = 15  # Tokens of a suggestion that are tried in one step.
MAX_ECHO = 3
MAX_PENDING = 16  # So many tokens with no whole character are broken text.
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
        # These tags only mark the assistant's text for training.
        source = re.sub(r"({%-?\s*)generation\b", r"\1if true", source)
        source = re.sub(r"({%-?\s*)endgeneration\b", r"\1endif", source)
        self.template = environment.from_string(source)
        self.variables: dict[str, Any] = {
            name: value["content"] if isinstance(value, dict) else value
            for name, value in config.items()
            if name.endswith("_token")
        } | {"strftime_now": lambda pattern: datetime.now().strftime(pattern)}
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
            **self.variables,
        )

    def defuse(self, text: str) -> str:
        """A cell that spells a control token stays text."""
        for token in self.control_tokens:
            text = text.replace(token, f"{token[0]} {token[1:]}")
        return text


class Cache:
    """The model's KV cache, and the tokens that it holds."""

    def __init__(self, model: Any, n_ctx: int, sample: list[int]) -> None:
        self.model, self.n_ctx = model, n_ctx
        self.start_again()
        self.append(sample)
        # Some exports give the logits of the last token alone.
        self.lookahead = LOOKAHEAD if self.generator.get_output("logits").shape[1] > 1 else 0
        self.rewind_to(1)

    def start_again(self) -> None:
        params = og.GeneratorParams(self.model)
        params.set_search_options(max_length=self.n_ctx)
        self.generator: Any = None  # Frees the old cache first.
        self.generator = og.Generator(self.model, params)
        self.tokens: list[int] = []
        self.logits: dict[int, NDArray[Any]] = {}  # By position in `tokens`.

    def read(self, prompt: list[int]) -> Iterator[int]:
        """Read what the cache does not hold, and tell the length of each piece."""
        pairs = zip(self.tokens, prompt, strict=False)
        self.rewind_to(sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))
        for start in range(len(self.tokens), len(prompt), PIECE):
            self.append(piece := prompt[start : start + PIECE])
            yield len(piece)

    def logits_after(self, tokens: list[int], expected: list[int]) -> NDArray[Any]:
        """Reading is three times as fast as writing, so the expected tokens are read along."""
        last = len(tokens) - 1
        if last not in self.logits or self.tokens[last] != tokens[last]:
            deque(self.read(tokens[:last]), 0)
            self.append(tokens[last:] + expected[: min(self.lookahead, self.n_ctx - last - 2)])
            logits = self.generator.get_output("logits")[0]
            self.logits = dict(enumerate(logits[last - len(self.tokens) :], last))
        return self.logits[last].astype(np.float32)

    def rewind_to(self, length: int) -> None:
        self.logits = {}
        if length >= len(self.tokens):
            return
        try:
            self.generator.rewind_to(length)
            del self.tokens[length:]
        except RuntimeError:  # A recurrent layer or a sliding window has forgotten the way back.
            self.lookahead = 0
            self.start_again()

    def append(self, tokens: list[int]) -> None:
        self.generator.append_tokens(np.array(tokens, dtype=np.int32))
        self.tokens += tokens


class Speller:
    """Turns a reply's tokens into text. A character that spans tokens comes with the last."""

    def __init__(self, tokenizer: Tokenizer, before: str) -> None:
        self.tokenizer = tokenizer
        # Some tokenizers decode a token differently when it comes first.
        self.context = encode(tokenizer, before[-1:])
        self.pending: list[int] = []

    def peek(self, token: int) -> str:
        text = self.tokenizer.decode([*self.context, *self.pending, token], False)
        if text.endswith("\ufffd") and len(self.pending) < MAX_PENDING:
            return ""
        return str(text[len(self.tokenizer.decode(self.context, False)) :])

    def add(self, token: int) -> str:
        piece = self.peek(token)
        self.pending.append(token)
        if piece:
            self.context, self.pending = self.pending, []
        return piece


class Engine:
    def __init__(self, folder: Path, n_ctx: int, threads: int) -> None:
        config = og.Config(str(folder))
        config.clear_providers()
        options = {"session_options": {"intra_op_num_threads": threads}}
        config.overlay(json.dumps({"model": {"decoder": options}}))
        declared = read_json(folder / "genai_config.json")["model"]
        self.template = ChatTemplate(folder)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.end_tokens = set(np.atleast_1d(declared["eos_token_id"]).tolist())
        self.n_ctx = min(n_ctx, declared["context_length"])
        model = og.Model(config)
        if sys.platform == "linux":
            release_mapped_weights()
        self.cache = Cache(model, self.n_ctx, encode(self.tokenizer, "Good morning."))

    def generate(self, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
        text = request["prefill"]
        prompt = self.template.render(request["messages"]) + text
        tokens = encode(self.tokenizer, prompt)
        if len(tokens) + min(request["max_tokens"], 64) >= self.n_ctx:
            yield {"too_long": len(tokens)}
            return
        for length in self.cache.read(tokens[:-1]):
            yield {"tokens_read": length}
        yield {"text": text, "tokens_read": 1}
        random = np.random.default_rng(request["seed"])
        speller = Speller(self.tokenizer, prompt)
        for _ in range(min(request["max_tokens"], self.n_ctx - len(tokens) - 1)):
            suggested = []
            if request["suggestion"].startswith(text) and not speller.pending:
                suggested = encode(self.tokenizer, request["suggestion"][len(text) :])
            logits = self.cache.logits_after(tokens, suggested or repetition(tokens))
            logits[suggested[:1]] += SUGGESTION_BONUS
            logprobs = log_softmax(logits)
            ranking = logprobs
            if request["temperature"]:
                ranking = logprobs / request["temperature"] + random.gumbel(size=len(logprobs))
            token, *others = self.options(ranking, speller, allowed_after(text, request["choices"]))
            if token in self.end_tokens:
                return
            likely = {
                speller.peek(other): float(logprobs[other])
                for other in others
                if logprobs[other] > MIN_ALTERNATIVE_LOGPROB and other not in self.end_tokens
            }
            tokens.append(token)
            text += (piece := speller.add(token))
            yield {
                "text": piece,
                "logprob": float(logprobs[token]),
                "alternatives": {other: logprob for other, logprob in likely.items() if other},
                "tokens_written": 1,
            }
        yield {"truncated": True}

    def options(self, ranking: NDArray[Any], speller: Speller, allowed: list[str]) -> list[int]:
        """The best next tokens, of those that lead to one of the `allowed` texts."""
        count = 2000 if allowed else ALTERNATIVES + 1
        best = np.argpartition(-ranking, count)[:count]
        ranked: list[int] = best[np.argsort(-ranking[best])].tolist()
        if not allowed:
            return ranked
        # A token that is part of a character has no text yet, and is known by its number.
        done = len(speller.pending)
        spellings = (encode(self.tokenizer, text) for text in allowed)
        usual = [t[done] for t in spellings if t[:done] == speller.pending and len(t) > done]

        def fits(token: int) -> bool:
            piece = "" if token in self.end_tokens else speller.peek(token)
            return bool(piece) and any(piece.startswith(t) or t.startswith(piece) for t in allowed)

        found = {*itertools.islice(filter(fits, ranked), ALTERNATIVES + 1)}
        found |= {token for token in usual if not found or not speller.peek(token)}
        return sorted(found, key=lambda token: -ranking[token])[: ALTERNATIVES + 1] or ranked


def release_mapped_weights() -> None:
    """The runtime copies the weights' scales, yet keeps the file's pages. Any in use come back."""
    for area in psutil.Process().memory_maps(grouped=False):
        if area.path.endswith(".onnx.data") and not area.anonymous:
            start = ctypes.c_void_p(int(area.addr.partition("-")[0], 16))
            ctypes.CDLL(None).madvise(start, ctypes.c_size_t(area.size), mmap.MADV_DONTNEED)


def encode(tokenizer: Tokenizer, text: str) -> list[int]:
    return list(tokenizer.encode(text, add_special_tokens=False).ids)


def repetition(tokens: list[int]) -> list[int]:
    """What followed when the last tokens stood before. Code mostly repeats the prompt's names."""
    array = np.array(tokens)
    ends, guess = np.arange(MAX_ECHO, len(tokens) - 1), []
    for back in range(MAX_ECHO):
        ends = ends[array[ends - back] == array[-1 - back]]
        if len(ends):  # A longer match is trusted further.
            guess = tokens[ends[-1] + 1 : ends[-1] + 2 + back]
    return guess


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
