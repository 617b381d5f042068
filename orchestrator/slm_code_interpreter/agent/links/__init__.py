"""Links a question's words to real columns and cell values."""

import re
from collections import Counter
from dataclasses import replace

from slm_code_interpreter.agent import methods, phrases, words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links.link import Link, is_label, is_name, is_row_number
from slm_code_interpreter.agent.links.meaning import by_meaning
from slm_code_interpreter.agent.links.spelling import (
    MANY_VALUES,
    by_spelling,
    inside_cells,
    spells,
    years,
)
from slm_code_interpreter.llm.embedder import Embedder

MAX_LINKS = 10
NEGATION = re.compile(
    r"\b(not|non|\w+n t|no|without|except|exclud\w+|ignor\w+|besides|outside|other than"
    r"|(apart|aside) from|leav\w+ out)( (a|an|the|in|of|from|for|on|at|be|have|any|counting))*$"
)
BOTH_WAYS = re.compile(r"\bwith (and|or|versus|vs) (those )?without( an?)?$")
NEW_COLUMN = re.compile(r"new (?:column|feature),?(?: called| named)? ['\"`]?(\w+)")
LONG_QUESTION = 25  # Words.
MIN_FOR_A_NOUN = 0.6
MIN_BESIDE_ITS_COLUMN = 0.72  # "Kind of fruit" names a column, and no value in it.


def find_links(question: str, facts: Facts, embedder: Embedder | None) -> list[Link]:
    """In the question's order. Each word serves one link: the best that it can."""
    asked = words.split(question)[:200]
    jargon = methods.jargon_in(asked) | new_name(question, facts)
    candidates = [
        link
        for table in facts.tables
        for link in [*by_spelling(asked, table), *years(asked, table), *inside_cells(asked, table)]
        if is_credible(link, asked, question)
        and not (link.positions <= jargon and (len(link.positions) == 1 or not link.sure))
    ]
    candidates = [as_written(link, asked, question) for link in candidates]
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
        taken = {position for link in links for position in link.positions} | jargon
        guesses = [
            link for table in facts.tables for link in by_meaning(asked, taken, table, embedder)
        ]
        guesses = [
            link
            for link in guesses
            if not link.value or link.score > MIN_BESIDE_ITS_COLUMN or link.column.name not in named
        ]
        guesses = [link for link in guesses if not names_the_rows(link, asked)]
        # Asked for a name, a column of names beats the column of numbers that has the word.
        renamed = {guess.positions for guess in guesses}
        links = [link for link in links if not (link.column.numeric and link.positions in renamed)]
        links = settle(sorted(guesses, key=merit, reverse=True), links)
    if methods.named_in(question.lower()):
        links = without_loose_ones(links, asked)
    links = [with_its_negation(with_its_count(link, asked), asked) for link in links]
    return sorted(links, key=lambda link: min(link.positions))


def without_loose_ones(links: list[Link], asked: list[str]) -> list[Link]:
    """Who states a method and names two columns exactly has named the others too."""

    def is_exact(link: Link) -> bool:
        said = [asked[at] for at in sorted(link.positions)]
        return spells(said, words.split(link.column.name))

    if sum(map(is_exact, links)) < 2:
        return links
    return [
        link
        for link in links
        if link.value
        or is_exact(link)
        or len(link.positions) > 1
        or asked[min(link.positions)].endswith("er")
    ]


def new_name(question: str, facts: Facts) -> set[int]:
    """The positions of a name like total_price, whose words stand for no column yet."""
    found = NEW_COLUMN.search(question)
    if not found or any(column.name.lower() == found[1].lower() for column in facts.columns):
        return set()
    asked, name = words.split(question), words.split(found[1])
    starts = [at for at in range(len(asked)) if asked[at : at + len(name)] == name]
    return {at + offset for at in starts for offset in range(len(name))} if name[1:] else set()


def as_written(link: Link, asked: list[str], question: str) -> Link:
    """Quotes, or a capital in mid-sentence, make a name of a word like "Amount"."""
    name = link.column.name
    said = [asked[at] for at in sorted(link.positions)]
    marked = name.istitle() and re.search(rf"(?<=[^.?] ){re.escape(name)}\b", question)
    marked = marked or re.search(rf"['\"“‘`]{re.escape(name)}['\"”’`]", question)
    return replace(link, sure=True) if marked and said == [name.lower()] else link


def is_credible(link: Link, asked: list[str], question: str) -> bool:
    column = link.column
    if (
        link.positions == {0}
        and asked[0] in ("name", "rank", "count", "list")
        and asked[1:2] != ["of"]
    ):
        return False  # It is the verb.
    is_id = column.kind == "int" and column.distinct == link.table.rows
    if is_id and link.value is None and asked[min(link.positions) - 1] in ("each", "every"):
        return False
    if link.value is None:  # "Customers" names the rows, and not their customer_id.
        return len(link.positions) > 1 or link.score > 2 or not is_row_number(column, link.table)
    if column.name == link.value:
        return False
    if not column.numeric and link.value.isdigit() and len(link.value) < 3:  # Not "the top 4".
        before = asked[min(link.positions) - 1]
        return any(words.likeness(before, part) for part in words.split(column.name))
    if column.numeric or column.holds_lists:
        return column.numeric or link.inside
    said = asked[min(link.positions)]
    if len(link.value) == 1 and link.value.isalpha():
        return True
    if re.search(phrases.CONTAINING, question) and re.search(rf"['\"“‘]{said}", question, re.I):
        return False
    if is_small_print(link, asked, question):
        return False
    # "Games" may be the last word of "Delta Games", and still just names the rows.
    is_noun = not link.sure and words.stem(said) == words.stem(words.split(link.value)[-1])
    if not (link.inside or is_noun) and column.distinct <= MANY_VALUES:
        return True
    # Among many values, some are everyday words. Those must be written as names are.
    marked = re.search(rf"['\"“‘]{said}|(?<=.)\b(?-i:{said[0].upper()}){said[1:]}", question, re.I)
    phrase = sum(words.is_telling(asked[at]) for at in link.positions) > 1
    return bool(marked or phrase or (question.islower() and (link.sure or link.table.rows < 100)))


def is_small_print(link: Link, asked: list[str], question: str) -> bool:
    """A method is spelled out in many everyday words, such as the "single" of "a single pass"."""
    if len(asked) < LONG_QUESTION or not methods.named_in(question.lower()):
        return False
    if link.column.distinct == 2 or len(link.positions) > 1:
        return False
    column = {*map(words.stem, words.split(link.column.name))} - words.COMMON_STEMS
    is_marked = not str(link.value).islower() and str(link.value) in question
    is_marked |= bool(re.search(rf"['\"“‘]{asked[min(link.positions)]}", question))
    return not is_marked and column.isdisjoint(map(words.stem, asked))


def names_the_rows(guess: Link, asked: list[str]) -> bool:
    """ "Which station..." asks for a row's name, though the word is near to "location"."""
    has_names = any(is_name(column, guess.table) for column in guess.table.columns)
    other_text = guess.column.kind == "text" and not is_name(guess.column, guess.table)
    is_plural = asked[min(guess.positions)].endswith("s") and {"name", "names"}.isdisjoint(asked)
    return (
        other_text and not guess.value and guess.score < MIN_FOR_A_NOUN and (has_names or is_plural)
    )


def with_its_count(link: Link, asked: list[str]) -> Link:
    """In "the number of goals", a column of goals holds that number already."""
    first = min(link.positions)
    counted = asked[max(0, first - 2) : first] in (["number", "of"], ["amount", "of"])
    if counted and link.column.numeric and not (link.value or is_label(link.column)):
        return replace(link, positions=link.positions | {first - 2, first - 1})
    return link


def with_its_negation(link: Link, asked: list[str]) -> Link:
    before = " ".join(asked[: min(link.positions)])
    can_lack = link.value or link.column.yes or (link.column.missing and link.sure)
    negated = bool(can_lack and NEGATION.search(before) and not BOTH_WAYS.search(before))
    return replace(link, negated=negated)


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
