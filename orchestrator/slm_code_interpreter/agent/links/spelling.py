"""Links by spelling: other forms of a word, short forms, acronyms and typos."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Frame
from slm_code_interpreter.agent.links.link import YEAR, Link

MANY_VALUES = 30
UNIT = re.compile(r"\s*[(\[].*[)\]]$")


def by_spelling(asked: list[str], table: Frame) -> Iterator[Link]:
    sharing = Counter(
        word for column in table.columns for word in set(map(words.stem, words.split(column.name)))
    )
    for column in table.columns:
        for name in dict.fromkeys([column.name, UNIT.sub("", column.name)]):
            for positions, score, whole in matches(asked, words.split(name), sharing):
                if column.distinct > 1 or (whole and len(positions) >= len(words.split(name))):
                    yield Link(table, column, None, positions, score + 0.15, whole)
        if column.kind != "text":
            continue
        values = list(
            dict.fromkeys(
                [*column.matches, *(column.values if column.distinct <= MANY_VALUES else [])]
            )
        )
        in_values = Counter(
            word for value in values for word in set(map(words.stem, words.split(value)))
        )
        for value in values:
            known = words.split(value)
            for at, word in enumerate(asked):
                if words.is_telling(word) and is_acronym(word, known) and column.distinct < 10:
                    yield Link(table, column, value, frozenset([at]), 0.5, False)
            for positions, score, whole in matches(asked, known, in_values):
                telling = [asked[at] for at in positions if words.is_telling(asked[at])]
                distinctive = any(
                    in_values[words.stem(word)] == 1 and not word[0].isdigit() for word in telling
                )
                short = "".join(known).isalpha() and len("".join(known)) < 2
                if (
                    telling
                    and not short
                    and (whole or (distinctive and len(known) <= 3 * len(positions)))
                ):
                    yield Link(table, column, value, positions, score - 0.2 * (not whole), whole)


def years(asked: list[str], table: Frame) -> Iterator[Link]:
    for (at, word), column in itertools.product(enumerate(asked), table.columns):
        if column.numeric and re.fullmatch(
            f"({YEAR} ?){{3}}", f"{column.low} {word} {column.high}"
        ):
            compared = {"before", "after", "since", "between", "than", "and", "to", "until"}
            if at and asked[at - 1] in compared:
                yield Link(table, column, None, frozenset([at - 1]), 1, False)
            else:
                yield Link(table, column, word, frozenset([at]), 1.5, True)


def inside_cells(asked: list[str], table: Frame) -> Iterator[Link]:
    """Runs of words that several cells have, among others."""
    for column, start in itertools.product(table.columns, range(len(asked))):
        for end in range(start + 1, min(start + 3, len(asked)) + 1):
            if not column.matches or len(asked[start]) < 3 or not words.is_telling(asked[end - 1]):
                break
            pattern = r"\b" + r"\W+".join(asked[start:end]) + r"?\b"  # Perhaps with no plural s.
            pattern = pattern if asked[end - 1].endswith("s") else pattern.replace(r"?\b", r"\b")
            found = [hit[0] for cell in column.matches if (hit := re.search(pattern, cell, re.I))]
            if (column.holds_lists and found) or 1 < len(found) < column.distinct:
                place, sure = frozenset(range(start, end)), column.holds_lists
                yield Link(
                    table, column, found[0], place, (0.7 + sure) * len(place), sure, inside=True
                )


def matches(
    asked: list[str], known: list[str], sharing: Counter[str]
) -> Iterator[tuple[frozenset[int], float, bool]]:
    """Where the question has a name: its positions, a score, and whether it is all there."""
    joined = words.stem("".join(known))
    if not joined:
        return
    found = False
    for start in range(len(asked)):
        for end in range(start + 1, min(start + len(known) + 3, len(asked)) + 1):
            span = asked[start:end]
            if words.stem("".join(span)) == joined and not set(span) <= words.FUNCTION_WORDS:
                found = True
                yield (
                    frozenset(range(start, end)),
                    1.0 + len(span),
                    any(map(words.is_telling, span)),
                )
            elif len(known) == 1 and is_acronym(known[0], span):
                yield frozenset(range(start, end)), 0.5 * len(span), False
        if not joined.isascii() and joined in asked[start] and len(joined) > 1:  # No spaces.
            yield frozenset([start]), 1.5, False
    if found:
        return
    weights = {word: weight(word, sharing) for word in known}
    hits: dict[int, float] = {}
    missed = []
    for part in sorted(weights, key=lambda part: (part.isdigit(), -weights[part])):
        near = [
            (words.likeness(word, part), -min((abs(at - hit) for hit in hits), default=0), at)
            for at, word in enumerate(asked)
            if at not in hits
            and word not in words.FUNCTION_WORDS
            # A word like "number" is part of a name only beside the rest of it.
            and (is_distinctive(word) or any(abs(at - hit) <= 2 - part.isdigit() for hit in hits))
        ]
        if near and (best := max(near))[0]:
            hits[best[2]] = best[0] * weights[part]
        elif words.is_telling(part) or part in ("id", "name", "type"):
            missed.append(part)
    if any(is_distinctive(asked[at]) for at in hits):
        coverage = sum(hits.values()) / sum(weights.values())
        if coverage >= 0.25:
            # "Windiest" names the wind, and says more besides.
            whole = not missed and not any(asked[at].endswith("est") for at in hits)
            yield frozenset(hits), coverage + 0.6 * len(hits), whole


def is_distinctive(word: str) -> bool:
    return words.is_telling(word) and not (word.isdigit() or word in words.NUMBER_WORDS)


def weight(word: str, sharing: Counter[str]) -> float:
    return float((1 if words.is_telling(word) else 0.4) / sharing[words.stem(word)] ** 0.5)


def is_acronym(letters: str, span: list[str]) -> bool:
    return (
        len(span) == len(letters) >= 2
        and "".join(word[0] for word in span) == letters
        and all(map(words.is_telling, span))
    )
