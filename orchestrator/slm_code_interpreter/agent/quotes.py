"""Finds the passage of a document that an answer rests on."""

import re

MIN_SHARED = 2
MAX_QUOTE = 300


def supporting_quote(answer: str, passages: list[str]) -> str:
    """The sentence that shares most with the answer, unless the answer quotes it already."""
    sentences = [s.strip() for text in passages for s in re.split(r"\n|(?<=[.!?]) |。", text)]
    best = max(sentences, key=lambda sentence: len(terms(sentence) & terms(answer)), default="")
    is_quoted = best.rstrip(".").lower() in answer.lower()
    is_close = len(terms(best) & terms(answer)) >= MIN_SHARED
    return f"“{best}”" if is_close and not is_quoted and len(best) <= MAX_QUOTE else ""


def terms(text: str) -> set[str]:
    return set(re.findall(r"\d+|[^\W\d]{4,}", text.lower()))
