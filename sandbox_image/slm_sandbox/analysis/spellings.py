"""Gives each value of a column one spelling."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

import pandas as pd

from .columns import plain

# Marks carry meaning in "1.5", "-5", "A-", "C++" and "C#", so those stay.
_SEPARATORS = re.compile(r"[\s.,;:!?'’‘\"“”`´_/()\[\]\-‐–—\u200b\ufeff、。・]+")
_RARER_BY = 5
_FEWEST_LETTERS = 5


def unify_spellings(column: pd.Series) -> pd.Series:
    """Gives variants of a value their commonest spelling.

    Variants differ by case, spaces, punctuation, accents or an evident rare typo.

    Args:
        column: The values, such as `df["city"]`. Those that are not text stay as they are.

    Returns:
        A new Series with the same index and name.
    """
    if not isinstance(column, pd.Series):
        raise TypeError(f"Expected one column, such as df['city'], not {type(column).__name__}.")
    if isinstance(column.dtype, pd.CategoricalDtype):
        unified = unify_spellings(column.astype(object))
        return unified.astype(column.dtype).cat.remove_unused_categories()
    mends = variants(column)
    if not mends:
        return column.copy()
    return column.mask(plain(column).isin(list(mends)), plain(column).map(mends))


def variants(column: pd.Series) -> dict[str, str]:
    """Each spelling that should change, with the one that it should take.

    Args:
        column: Any column.
    """
    if column.dtype.kind != "O":
        return {}
    texts = column[[isinstance(cell, str) for cell in column.tolist()]].astype(object)
    return variants_among(texts.value_counts(sort=False))


def variants_among(counts: pd.Series) -> dict[str, str]:
    """Like `variants`, for a column that is already counted.

    Args:
        counts: How often each text occurs.
    """
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for text, count in counts.items():
        groups["".join(_words(text))][text] = count
    best = {key: _commonest(spellings) for key, spellings in groups.items()}
    meant = _typos({key: spellings.total() for key, spellings in groups.items()}, best)
    mends = {text: best[meant.get(key, key)] for key in groups for text in groups[key]}
    return {text: mended for text, mended in mends.items() if text != mended}


def _commonest(spellings: Counter[str]) -> str:
    def merit(text: str) -> tuple[int, bool, bool]:
        mixed_case = text not in (text.lower(), text.upper())
        return spellings[text], text == " ".join(text.split()), mixed_case

    return max(spellings, key=merit)


def _words(text: str) -> list[str]:
    """A text's words, without what does not change their meaning."""
    text = unicodedata.normalize("NFKD", text.casefold()).strip()
    # In other scripts, a mark makes another letter.
    text = re.sub(r"(?<=[a-zα-ω])[\u0300-\u036f]+", "", text)

    def separate(found: re.Match[str]) -> str:
        start, end = found.span()
        marks, before, after = found[0], text[max(start - 1, 0) : start], text[end : end + 1]
        if after.isdigit() and before.isdigit():
            return marks.replace(" ", "") or "_"
        signed = after.isdigit() and marks[-1] in "-–." and (not before or marks[:-1] == " ")
        return marks if signed or (not after and marks[-1] in "-–") else " "

    # In an address, every mark counts.
    if "@" in text or "://" in text:
        return [text]
    return _SEPARATORS.sub(separate, text).split() or [text]


def _typos(counts: dict[str, int], spellings: dict[str, str]) -> dict[str, str]:
    """Each rare value that is one slip away from exactly one common value, with that value."""
    rows = sum(counts.values())
    # Among names, where rare values are the rule, rarity is no sign of a mistake.
    if sum(count for count in counts.values() if count < _RARER_BY) > rows / 3:
        return {}
    meant = defaultdict(set)
    for key in (key for key, count in counts.items() if count >= _RARER_BY):
        words = _words(spellings[key])
        for place, word in enumerate(words):
            for slip in _slips(word):
                typo = "".join([*words[:place], slip, *words[place + 1 :]])
                if 0 < counts.get(typo, 0) <= min(counts[key] / _RARER_BY, max(2, rows / 50)):
                    meant[typo].add(key)
    return {typo: min(keys) for typo, keys in meant.items() if len(keys) == 1}


def _slips(word: str) -> Iterator[str]:
    """The word with a letter doubled, swapped or left out.

    A changed letter, or another start or end, too often makes a real word: Iceland and Ireland,
    Prussia and Russia, Indiana and Indian.
    """
    roman = set(word) <= set("ivxlc")
    if len(word) < _FEWEST_LETTERS or roman or not (word.isalpha() and word.islower()):
        return
    for place in range(1, len(word)):
        start, letter, end = word[:place], word[place], word[place + 1 :]
        yield start + letter * 2 + end
        if end:
            yield start + end[0] + letter + end[1:]
        if end and (len(word) > _FEWEST_LETTERS or letter == end[0]):
            yield start + end
