"""Warns of a result whose code the model itself found unlikely."""

import re
from itertools import accumulate

from slm_code_interpreter.llm.protocol import Capabilities, Chunk

MIN_LOGPROB = -3.5  # Of all the code in a turn. docs/answers.md says how these were chosen.
MIN_TUNED_LOGPROB = -2.0  # Tuning makes a model surer, also when it is wrong.
COMMENT = re.compile(r"(?<!\S)(#|--) .*")  # Its wording is free, and changes no result.
UNSURE = "The model was unsure"
ADVICE = "Check its steps, or ask in other words."


def logprobs(written: list[Chunk]) -> list[float]:
    code = "".join(chunk.text for chunk in written)
    ends = list(accumulate(len(chunk.text) for chunk in written))
    free = {at for comment in COMMENT.finditer(code) for at in range(*comment.span())}
    return [0 if ends[at] - 1 in free else c.logprob or 0 for at, c in enumerate(written)]


def doubt(written: list[Chunk], columns: list[str], model: Capabilities) -> str:
    """A model that gives no logprobs is never doubted."""
    scores, texts = logprobs(written), [chunk.text for chunk in written]
    if sum(scores) >= (MIN_TUNED_LOGPROB if model.instructions else MIN_LOGPROB):
        return ""
    code, end = "".join(texts), sum(map(len, texts[: scores.index(min(scores)) + 1]))
    for name in sorted(columns, key=len, reverse=True):
        uses = re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", code) if name in code else ()
        if any(use.start() < end <= use.end() for use in uses):
            return f"{UNSURE} whether your question is about the column {name!r}. {ADVICE}"
    return f"{UNSURE} how to work this out. {ADVICE}"
