"""Links a question's words to real columns and cell values."""

import re
from collections import Counter
from dataclasses import replace

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links.link import Link, is_label, is_row_number
from slm_code_interpreter.agent.links.meaning import by_meaning
from slm_code_interpreter.agent.links.spelling import MANY_VALUES, by_spelling, inside_cells, years
from slm_code_interpreter.llm.embedder import Embedder

MAX_LINKS = 10
MIN_BESIDE_ITS_COLUMN = 0.72  # "Kind of fruit" names a column, and no value in it.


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
            if not link.value or link.score > MIN_BESIDE_ITS_COLUMN or link.column.name not in named
        ]
        # Asked for a name, a column of names beats the column of numbers that has the word.
        renamed = {guess.positions for guess in guesses}
        links = [link for link in links if not (link.column.numeric and link.positions in renamed)]
        links = settle(sorted(guesses, key=merit, reverse=True), links)
    links = [with_its_count(link, asked) for link in links]
    return sorted(links, key=lambda link: min(link.positions))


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
