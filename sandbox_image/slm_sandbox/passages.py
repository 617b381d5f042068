"""Picks the parts of a long text that bear most on a question."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

PASSAGE_CHARS = 400
STEM_LETTERS = 5
K1, B = 1.2, 0.75  # BM25's usual constants.

# Thai, Lao, Tibetan, Burmese, Khmer, kana, Han and Hangul, where spaces do not mark off words.
_UNSPACED = re.compile(
    "([\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)"
)
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")  # Accents, vowel points.
_BREAKS = ("\n\n", "\n", ". ", "。", " ")  # The best first.


def passages(text: str, question: str, max_chars: int) -> list[str]:
    """The whole text if it fits, else its opening and the best passages, in the text's order.

    Each is a verbatim part of the text, and together they have at most `max_chars` characters.
    """
    if len(text) <= max_chars:
        return [text] if text.strip() else []
    pieces = list(_pieces(text, max(1, min(PASSAGE_CHARS, max_chars // 4))))
    scores = _scores(pieces, question)
    # The sort is stable, so room that no match needs goes to more of the opening.
    ranked = sorted(range(len(pieces)), key=lambda at: (at > 0, -scores[at]))
    chosen, room = set(), max_chars
    for at in ranked:
        if len(pieces[at]) > room:
            break
        chosen.add(at)
        room -= len(pieces[at])
    runs: list[str] = []
    for at in sorted(chosen):
        runs.append((runs.pop() if at - 1 in chosen else "") + pieces[at])
    return [run.strip() for run in runs if run.strip()]


def _pieces(text: str, size: int) -> Iterator[str]:
    start = len(text) - len(text.lstrip())
    while start < len(text):
        end = start + size
        if end < len(text):
            cuts = ((text.rfind(mark, start + size // 3, end), mark) for mark in _BREAKS)
            end = next((at + len(mark) for at, mark in cuts if at >= 0), end)
        yield text[start:end]
        start = end


def _scores(pieces: list[str], question: str) -> list[float]:
    asked = set(_terms(question))
    counts = [Counter(filter(asked.__contains__, _terms(piece))) for piece in pieces]
    spread = Counter(term for count in counts for term in count)
    rarity = {term: math.log((len(pieces) + 1) / (n + 0.5)) for term, n in spread.items()}
    usual_length = sum(map(len, pieces)) / max(1, len(pieces))
    return [
        sum(
            rarity[term] * n * (K1 + 1) / (n + K1 * (1 - B + B * len(piece) / usual_length))
            for term, n in count.items()
        )
        for piece, count in zip(pieces, counts, strict=True)
    ]


def _terms(text: str) -> list[str]:
    return [term for word in text.split() for term in _terms_of_word(word)]


@lru_cache(maxsize=1 << 14)
def _terms_of_word(word: str) -> tuple[str, ...]:
    """A word's first letters stand for its stem, and pairs of letters for unspaced words."""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", word.casefold()))
    # Not \w, which would split Indic words at their vowel signs.
    letters = "".join(
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", bare)
    )
    terms: list[str] = []
    for part in _UNSPACED.sub(r" \1 ", letters).split():
        if _UNSPACED.match(part):
            terms += [part[at : at + 2] for at in range(max(1, len(part) - 1))]
        else:
            terms += {part, part if part.isdecimal() else part[:STEM_LETTERS]}
    return tuple(terms)
