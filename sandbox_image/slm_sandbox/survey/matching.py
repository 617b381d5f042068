"""Looks up a question's words among names and cell values, in any language."""

import functools
import re
import unicodedata

import pandas as pd

STEM = 5  # Words that begin with the same letters count as the same.
MAX_VALUE_LENGTH = 120
MAX_CANDIDATES = 2000
MAX_WORDS = 200
MAX_MATCHES = 3
UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]")


class Question:
    def __init__(self, text: str) -> None:
        self.text = f" {fold(text)} "
        self.stems = {stem(word) for word in self.text.split()}
        words = dict.fromkeys(re.findall(r"[^\W_]{2,}", f"{text} {self.text}"))
        self.pattern = "|".join(
            "|".join(word[:MAX_VALUE_LENGTH]) if UNSPACED.search(word) else word[:STEM]
            for word in list(words)[:MAX_WORDS]
        )

    def mentions(self, name: str) -> float:
        """Above 1 if the question spells the whole name, else the share that it has words for."""
        words = fold(name).split()
        if not words:
            return 0
        whole = " ".join(words)
        if f" {whole} " in self.text or (UNSPACED.search(whole) and whole in self.text):
            return 1 + len(whole) / 100
        return sum(len(word) for word in words if stem(word) in self.stems) / len("".join(words))

    def values_among(self, values: pd.Index) -> list[str]:
        if not self.pattern or not len(values):
            return []
        values = values[values.str.len().isin(range(2, MAX_VALUE_LENGTH))]
        hits = values.str.count(f"(?i){self.pattern}").to_numpy()
        likely = values[(-hits).argsort(kind="stable")[:MAX_CANDIDATES]]
        scores = {value: self.mentions(value) for value in likely}
        best = max(scores.values(), default=0)
        # Part of a value counts only when no whole one does, and when it leaves little choice.
        found = [value for value, score in scores.items() if score >= max(0.5, min(best, 1))]
        found.sort(key=lambda value: -scores[value])
        if best < 1 and not 0 < len(found) <= MAX_MATCHES:
            found = [value for value in scores if self.names_part_of(value)]
        return found[:MAX_MATCHES]

    def names_part_of(self, value: str) -> bool:
        """A line in capitals, as on a statement, has a name among branches and references."""
        words = fold(value).split() if value.isupper() else []
        return any(len(word) > 3 and word.isalpha() and f" {word} " in self.text for word in words)


def stem(word: str) -> str:
    return word if word.isdigit() else word.removesuffix("s")[:STEM]


@functools.lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case words with no accents. Digits and the humps of camelCase begin new words."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)", " ", text)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\W_]+", " ", text.lower()).strip()
