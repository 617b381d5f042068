"""Links a question's words to real columns and cell values."""

import itertools
import re
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.llm.embedder import Embedder

MAX_LINKS = 10
MIN_CLOSENESS = 0.5
MIN_VALUE_CLOSENESS = 0.65
ACRONYM_CLOSENESS = 0.45
MANY_VALUES = 30
PERIODS = {"year", "years", "month", "months"}  # Parts of a date, if the table has one.
YEAR = r"(18|19|20)\d\d"
UNIT = re.compile(r"\s*[(\[].*[)\]]$")
IDENTIFIER = re.compile(r"(?i:[ _](id|no|number|code))$|[a-z](Id|ID|No|Number|Code)$")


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
    inside: bool = False  # The value is a part of several cells.


def find_links(question: str, facts: Facts, embedder: Embedder | None) -> list[Link]:
    """In the question's order. Each word serves one link: the best that it can."""
    asked = words.split(question)[:200]
    candidates = [
        link
        for table in facts.tables
        for link in [*by_spelling(asked, table), *years(asked, table), *inside_cells(asked, table)]
        if is_credible(link, asked, question)
    ]
    named = {link.column.name for link in candidates if link.value is None and link.sure}
    tables = Counter(link.table.variable for link in candidates if link.sure)

    def merit(link: Link) -> float:
        own_column_named = link.value is not None and link.column.name in named
        score = link.score + 0.1 * own_column_named + 0.001 * tables[link.table.variable]
        if embedder and not (link.sure or link.value or link.by_meaning):
            said = " ".join(asked[at] for at in sorted(link.positions))
            score += embedder.closeness(said, " ".join(words.split(link.column.name))) - 0.6
        return score

    links = settle(sorted(candidates, key=merit, reverse=True), [])
    if embedder:
        taken = {position for link in links for position in link.positions}
        guesses = [
            link for table in facts.tables for link in by_meaning(asked, taken, table, embedder)
        ]
        guesses = [
            link
            for link in guesses
            if not link.value or link.score > 0.72 or link.column.name not in named
        ]
        # Asked for a name, a column of names beats the column of numbers that has the word.
        renamed = {guess.positions for guess in guesses}
        links = [link for link in links if not (link.column.numeric and link.positions in renamed)]
        links = settle(sorted(guesses, key=merit, reverse=True), links)
    links = [with_its_count(link, asked) for link in links]
    return sorted(links, key=lambda link: min(link.positions))


def find_hints(
    question: str, links: list[Link], facts: Facts, embedder: Embedder | None
) -> dict[str, float]:
    """How near the words that were left over come to each column's name."""
    taken = {position for link in links for position in link.positions}
    asked = enumerate(words.split(question)[:200])
    free = [word for at, word in asked if at not in taken and word.isalpha()]
    free = [word for word in free if words.is_telling(word)][:12]
    if not (embedder and free):
        return {}

    def nearness(name: str) -> float:
        spoken = " ".join(words.split(name))
        if len(spoken) < 2:
            return 0
        # "Error" may be the last word of SE.
        ends = name.isupper() and 1 < len(name) < 4 and any(word[0] == spoken[-1] for word in free)
        phrases = [*free, " ".join(free)]
        return max(ACRONYM_CLOSENESS * ends, *(embedder.closeness(p, spoken) for p in phrases))

    return {column.name: nearness(column.name) for column in facts.columns[:100]}


def is_credible(link: Link, asked: list[str], question: str) -> bool:
    column = link.column
    if link.value is None:  # "Customers" names the rows, and not their customer_id.
        return len(link.positions) > 1 or link.score > 2 or not is_row_number(column, link.table)
    if column.numeric or column.holds_lists:
        return column.numeric or link.inside
    said = asked[min(link.positions)]
    # "Games" may be the last word of "Delta Games", and still just names the rows.
    is_noun = not link.sure and words.stem(said) == words.stem(words.split(link.value)[-1])
    if not (link.inside or is_noun) and column.distinct <= MANY_VALUES:
        return True
    # Among many values, some are everyday words. Those must be written as names are.
    marked = re.search(rf"['\"“‘]{said}|(?<=.)\b(?-i:{said[0].upper()}){said[1:]}", question, re.I)
    phrase = sum(words.is_telling(asked[at]) for at in link.positions) > 1
    return bool(marked or phrase or (question.islower() and (link.sure or link.table.rows < 100)))


def with_its_count(link: Link, asked: list[str]) -> Link:
    """In "the number of goals", a column of goals holds that number already."""
    first = min(link.positions)
    counted = asked[max(0, first - 2) : first] in (["number", "of"], ["amount", "of"])
    if counted and link.column.numeric and not (link.value or is_label(link.column)):
        return replace(link, positions=link.positions | {first - 2, first - 1})
    return link


def is_label(column: Column) -> bool:
    """Numbers that name things, and that nobody adds up."""
    years = re.fullmatch(f"({YEAR} ?){{2}}", f"{column.low} {column.high}")
    return bool(years or IDENTIFIER.search(column.name))


def is_row_number(column: Column, table: Frame) -> bool:
    return bool(IDENTIFIER.search(column.name)) and column.distinct == table.rows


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


def by_meaning(
    asked: list[str], taken: set[int], table: Frame, embedder: Embedder
) -> Iterator[Link]:
    free = [at for at, word in enumerate(asked) if words.is_telling(word) and word.isalpha()]
    dated = any(column.kind == "date" for column in table.columns)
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
        if at in taken and not (to_all > MIN_CLOSENESS and {"name", "names"} & {*asked}):
            continue
        if asked[at] in PERIODS and dated and column.kind != "date":
            continue
        if column.distinct < 2 or is_row_number(column, table):
            continue
        if max(to_name, to_all) > MIN_CLOSENESS:
            yield Link(table, column, None, place, max(to_name, to_all), False, True)
        elif at + 1 in taken:  # It only describes the next word, as in "failure rate".
            continue
        elif ranked and ranked[0][0] > MIN_VALUE_CLOSENESS and len(ranked[0][1]) > 3:
            yield Link(table, column, ranked[0][1], place, ranked[0][0], False, True)
