"""Packs samples into sequences, in which a beginning that they share is read once.

A sequence is a tree of tokens. Each token sees only its ancestors, and has its depth as its
position, so the model meets each sample just as it would alone. The beginning that all of a topic's
samples share is their context, which stands apart so that its sequences can share it too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

ROOT = -1

Sample = tuple[list[int], list[int]]  # The tokens of a prompt, and of the reply to learn.


@dataclass
class Sequence:
    context: tuple[int, ...] = ()
    nodes: dict[tuple[int, int], int] = field(default_factory=dict)  # By their parent and token.
    targets: list[tuple[int, int]] = field(default_factory=list)  # A node, and its next token.

    def __len__(self) -> int:
        return len(self.nodes)

    def add(self, prompt: list[int], reply: list[int]) -> None:
        prompt = prompt[len(self.context) :]
        node, tokens = ROOT, prompt + reply
        for at, token in enumerate(tokens[:-1], 1):
            node = self.nodes.setdefault((node, token), len(self.nodes))
            if at >= len(prompt):
                self.targets.append((node, tokens[at]))

    @property
    def tokens(self) -> list[int]:
        return [token for _, token in self.nodes]

    def visibility(self) -> NDArray[Any]:
        """Row i is true for what node i attends to: the context, and then some nodes."""
        sees = np.eye(len(self), dtype=bool)
        for (parent, _), node in self.nodes.items():
            if parent != ROOT:
                sees[node] |= sees[parent]
        return np.pad(sees, ((0, 0), (len(self.context), 0)), constant_values=True)


def pack(conversations: list[list[Sample]], length: int) -> Iterator[Sequence]:
    """A conversation is never split, so one that is over `length` stands alone."""
    prompts = [prompt[:-1] for samples in conversations for prompt, _ in samples]
    columns = takewhile(lambda tokens: len({*tokens}) == 1, zip(*prompts, strict=False))
    context = tuple(tokens[0] for tokens in columns)
    sequence = Sequence(context)
    for samples in conversations:
        longer = Sequence(context, {**sequence.nodes}, [*sequence.targets])
        alone = Sequence(context)
        for sample in samples:
            longer.add(*sample)
            alone.add(*sample)
        if sequence and len(longer) > length:
            yield sequence
            longer = alone
        sequence = longer
    if sequence:
        yield sequence
