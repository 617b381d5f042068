"""Packs samples into sequences, in which a beginning that they share is read once.

A sequence is a tree of tokens. Each token sees only its ancestors, and has its depth as its
position, so the model meets each sample just as it would alone.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

ROOT = -1

Sample = tuple[list[int], list[int]]  # The tokens of a prompt, and of the reply to learn.


@dataclass
class Sequence:
    nodes: dict[tuple[int, int], int] = field(default_factory=dict)  # By their parent and token.
    targets: list[tuple[int, int]] = field(default_factory=list)  # A node, and its next token.

    def __len__(self) -> int:
        return len(self.nodes)

    def add(self, prompt: list[int], reply: list[int]) -> None:
        node, tokens = ROOT, prompt + reply
        for at, token in enumerate(tokens[:-1], 1):
            node = self.nodes.setdefault((node, token), len(self.nodes))
            if at >= len(prompt):
                self.targets.append((node, tokens[at]))

    @property
    def tokens(self) -> list[int]:
        return [token for _, token in self.nodes]

    def visibility(self) -> NDArray[Any]:
        """Row i is true for the nodes that node i attends to."""
        sees = np.eye(len(self), dtype=bool)
        for (parent, _), node in self.nodes.items():
            if parent != ROOT:
                sees[node] |= sees[parent]
        return sees


def pack(conversations: Iterable[list[Sample]], length: int) -> Iterator[Sequence]:
    """A conversation is never split, so one that is over `length` stands alone."""
    sequence = Sequence()
    for samples in conversations:
        longer, alone = Sequence({**sequence.nodes}, [*sequence.targets]), Sequence()
        for sample in samples:
            longer.add(*sample)
            alone.add(*sample)
        if sequence and len(longer) > length:
            yield sequence
            longer = alone
        sequence = longer
    if sequence:
        yield sequence
