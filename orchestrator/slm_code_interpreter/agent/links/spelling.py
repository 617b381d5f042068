"""Links by spelling: other forms of a word, short forms, acronyms and typos."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Column, Frame
from slm_code_interpreter.agent.links.link import YEAR, Link

MANY_VALUES = 30
LINKING = ("against", "versus", "after", "before", "within", "without", "using")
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
        if column.kind == "text":
            yield from values_of(column, asked, table)


def values_of(column: Column, asked: list[str], table: Frame) -> Iterator[Link]:
    values = dict.fromkeys(column.matches + column.values * (column.distinct <= MANY_VALUES))
    sharing = Counter(word for value in values for word in {*map(words.stem, words.split(value))})
    for value in values:
        known = words.split(value)
        for at, word in enumerate(asked if column.distinct < 10 else []):
            if is_code_for(at, asked, value, column):
                yield Link(table, column, value, frozenset([at]), 1.2, True)
            if words.is_telling(word) and is_acronym(word, known):
                yield Link(table, column, value, frozenset([at]), 0.5, False)
        if re.fullmatch(r"[^\W\d]", "".join(known)):
            continue
        for positions, score, whole in matches(asked, known, sharing):
            telling = [asked[at] for at in positions if words.is_telling(asked[at])]
            distinctive = any(
                sharing[words.stem(word)] == 1 and not word[0].isdigit() for word in telling
            )
            if telling and (whole or (distinctive and len(known) <= 3 * len(positions))):
                yield Link(table, column, value, positions, score - 0.2 * (not whole), whole)


def is_code_for(at: int, asked: list[str], value: str, column: Column) -> bool:
    """One letter, as in "division E" or "the east division", or F for women."""
    word, letter = asked[at], value.lower()
    if {code.lower() for code in column.values} == {"f", "m"}:
        return words.stem(word) == words.stem("female" if letter == "f" else "male")
    if not (len(letter) == 1 and letter.isalpha() and word[0] == letter):
        return False
    name = [*map(words.stem, words.split(column.name)[-1:])]
    if word == letter:
        before = at - 2 if asked[at - 1] in ("is", "equals") and letter != "a" else at - 1
        return [*map(words.stem, asked[before : before + 1])] == name
    describes_it = [*map(words.stem, asked[at + 1 : at + 2])] == name
    return describes_it and words.is_telling(word) and word not in LINKING and not column.yes


def years(asked: list[str], table: Frame) -> Iterator[Link]:
    for (at, word), column in itertools.product(enumerate(asked), table.columns):
        if column.numeric and re.fullmatch(
            f"({YEAR} ?){{3}}", f"{column.low} {word} {column.high}"
        ):
            compared = {"before", "after", "since", "between", "than", "and", "to", "until"}
            if asked[at + 1 : at + 2] == ["s"]:  # A decade.
                yield Link(table, column, None, frozenset([at + 1]), 1, False)
            elif at > 2 and asked[at - 3] in compared and asked[at - 2 : at] == ["the", "year"]:
                continue  # The word "year" names the column.
            elif at and asked[at - 1] in compared:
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
            if spells(span, known):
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
    missed, exact = [], True
    for part in sorted(weights, key=lambda part: (part.isdigit(), -weights[part])):
        near = [
            (words.likeness(word, part), -min((abs(at - hit) for hit in hits), default=0), at)
            for at, word in enumerate(asked)
            if at not in hits
            and word not in words.FUNCTION_WORDS
            and belongs(word, part, [abs(at - hit) for hit in hits])
        ]
        if near and (best := max(near))[0]:
            hits[best[2]] = best[0] * weights[part]
            # "North" may not be Northumberland, and "windiest" says more than "wind".
            word = asked[best[2]]
            exact &= best[0] > 0.8 or (len(word) > len(part) - 3 and not word.endswith("est"))
        elif words.is_telling(part) or part in ("id", "name", "type"):
            missed.append(part)
    if any(is_distinctive(asked[at]) or re.fullmatch(YEAR, asked[at]) for at in hits):
        coverage = sum(hits.values()) / sum(weights.values())
        # "Customers" are the rows, and not their customer_service_calls.
        (first, *more), said = hits, {asked[at] for at in hits}
        if not more and len(missed) > 1 and asked[first].endswith("s") and said.isdisjoint(known):
            return
        if coverage >= 0.25:
            yield frozenset(hits), coverage + 0.6 * len(hits), exact and not missed


def spells(span: list[str], known: list[str]) -> bool:
    """However the words are spaced. The E of "division E" is no ending."""
    same = words.stem("".join(span)) == words.stem("".join(known))
    return same and not set(span) <= words.FUNCTION_WORDS and (span[-1] != "e" or "e" in known)


def belongs(word: str, part: str, distances: list[int]) -> bool:
    """A word like "number" is part of a name only beside the rest of it."""
    stands_alone = is_distinctive(word) or re.fullmatch(YEAR, word)
    return bool(stands_alone) or any(distance <= 2 - part.isdigit() for distance in distances)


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
