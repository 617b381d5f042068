"""Links by meaning, for the words that spelling leaves over."""

import itertools
import statistics
from collections.abc import Iterator

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Facts, Frame
from slm_code_interpreter.agent.links.link import Link, is_row_number
from slm_code_interpreter.llm.embedder import Embedder

MIN_CLOSENESS = 0.5
MIN_VALUE_CLOSENESS = 0.65
ACRONYM_CLOSENESS = 0.45
PERIODS = {"year", "years", "month", "months"}  # Parts of a date, if the table has one.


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
