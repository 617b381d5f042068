"""Measures and shortens text for a prompt."""

import re


def estimate_tokens(text: str) -> int:
    """A little high for any tokenizer, since a model need not offer its own."""
    return sum(
        -(-len(piece) // 5) if piece.isascii() else len(piece.encode()) - 1
        for piece in re.findall(r"[A-Za-z]+|[^A-Za-z\d\s]{1,2}|[^ ]", text)
    )


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def excerpt(text: str, length: int) -> str:
    """The beginning and the end of an output, without the padding of its tables."""
    text = re.sub(r"(?m)^ +| +$|(?<=  ) +", "", text.strip())
    if len(text) <= length:
        return text
    head, tail = text[: length * 3 // 4], text[-length // 4 :]
    return "\n...\n".join([head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail])
