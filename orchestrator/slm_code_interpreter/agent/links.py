"""Links a question's words to real columns and cell values."""

import itertools
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.llm.embedder import Embedder

MAX_LINKS = 10
MIN_CLOSENESS = 0.5
MIN_VALUE_CLOSENESS = 0.65


@dataclass(frozen=True)
class Link:
    """The words at `positions` stand for a column, or for one `value` in it."""

    table: Frame
    column: Column
    value: str | None
    positions: frozenset[int]
    score: float
    sure: bool
    by_meaning: bool = False


def find_links(question: str, facts: Facts, embedder: Embedder | None) -> list[Link]:
    """In the question's order. Each word serves one link: the best that it can."""
    asked = words.split(question)[:200]
    candidates = [link for table in facts.tables for link in by_spelling(asked, table)]
    named = {link.column.name for link in candidates if link.value is None and link.sure}
    tables = Counter(link.table.variable for link in candidates if link.sure)

    def merit(link: Link) -> float:
        own_column_named = link.value is not None and link.column.name in named
        return link.score + 0.1 * own_column_named + 0.001 * tables[link.table.variable]

    links = settle(sorted(candidates, key=merit, reverse=True), [])
    if embedder:
        taken = {position for link in links for position in link.positions}
        guesses = [
            link for table in facts.tables for link in by_meaning(asked, taken, table, embedder)
        ]
        # Asked for a name, a column of names beats the column of numbers that has the word.
        renamed = {guess.positions for guess in guesses}
        links = [link for link in links if not (link.column.numeric and link.positions in renamed)]
        links = settle(sorted(guesses, key=merit, reverse=True), links)
    return sorted(links, key=lambda link: min(link.positions))


def settle(candidates: list[Link], chosen: list[Link]) -> list[Link]:
    chosen = list(chosen)
    for link in candidates:
        clashes = any(
            link.positions & other.positions
            or (link.column.name, link.value) == (other.column.name, other.value)
            for other in chosen
        )
        if not clashes and len(chosen) < MAX_LINKS:
            chosen.append(link)
    return chosen


def by_spelling(asked: list[str], table: Frame) -> Iterator[Link]:
    sharing = Counter(
        word for column in table.columns for word in set(map(words.stem, words.split(column.name)))
    )
    for column in table.columns:
        for positions, score, whole in matches(asked, words.split(column.name), sharing):
            if whole or column.distinct > 1:
                yield Link(table, column, None, positions, score + 0.15, whole)
        if column.kind != "text":
            continue
        values = list(
            dict.fromkeys([*column.matches, *(column.values if column.distinct <= 30 else [])])
        )
        in_values = Counter(
            word for value in values for word in set(map(words.stem, words.split(value)))
        )
        for value in values:
            known = words.split(value)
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
    for part in sorted(weights, key=lambda part: -weights[part]):
        near = [
            (words.likeness(word, part), -min((abs(at - hit) for hit in hits), default=0), at)
            for at, word in enumerate(asked)
            if at not in hits
            and word not in words.FUNCTION_WORDS
            # A word like "number" is part of a name only beside the rest of it.
            and (words.is_telling(word) or any(abs(at - hit) <= 2 for hit in hits))
        ]
        if near and (best := max(near))[0]:
            hits[best[2]] = best[0] * weights[part]
    if any(words.is_telling(asked[at]) and not asked[at][0].isdigit() for at in hits):
        coverage = sum(hits.values()) / sum(weights.values())
        if coverage >= 0.25:
            yield frozenset(hits), coverage + 0.6 * len(hits), coverage > 0.85


def weight(word: str, sharing: Counter[str]) -> float:
    return float((1 if words.is_telling(word) else 0.4) / sharing[words.stem(word)] ** 0.5)


def is_acronym(letters: str, span: list[str]) -> bool:
    return (
        len(span) == len(letters) >= 2
        and "".join(word[0] for word in span) == letters
        and all(map(words.is_telling, span))
    )


def by_meaning(
    asked: list[str], taken: set[int], table: Frame, embedder: Embedder
) -> Iterator[Link]:
    free = [at for at, word in enumerate(asked) if words.is_telling(word) and word.isalpha()]
    for at, column in itertools.product(free[:12], table.columns[:100]):
        few = column.values if column.kind == "text" and column.distinct <= 12 else []
        to_name, *to_values = (
            embedder.closeness(asked[at], " ".join(words.split(known)))
            for known in [column.name, *few]
        )
        ranked = sorted(zip(to_values, few, strict=True), reverse=True)
        place = frozenset([at])
        # "Weekday" is close to all of Monday to Sunday, and so it means their column.
        to_all = statistics.median(to_values) if len(few) > 2 else 0
        if at in taken and not (to_all > MIN_CLOSENESS and "name" in map(words.stem, asked)):
            continue
        if max(to_name, to_all) > MIN_CLOSENESS:
            yield Link(table, column, None, place, max(to_name, to_all), False, True)
        elif at + 1 in taken:  # It only describes the next word, as in "failure rate".
            continue
        elif ranked and ranked[0][0] > MIN_VALUE_CLOSENESS and len(ranked[0][1]) > 3:
            yield Link(table, column, ranked[0][1], place, ranked[0][0], False, True)
