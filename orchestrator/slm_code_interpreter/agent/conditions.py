"""Conditions on the rows, which can go ahead of any example as a filter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from slm_code_interpreter.agent import phrases, words
from slm_code_interpreter.agent.links.link import Link
from slm_code_interpreter.agent.question import Question

NUMBER = r"(?P<number>\d[\d,.]*)(?P<scale> (k|thousand|million|billion)\b)?"
BETWEEN = r"(between|from|aged) (?P<number>\d[\d,.]*) (and|to) (?P<upper>\d[\d,.]*)"
MAX_GAP = 3  # Words between a column's name and its limit.


@dataclass(frozen=True)
class Condition:
    link: Link
    test: str  # What follows the column in code.
    spoken: str
    positions: frozenset[int]
    numbers: tuple[float, ...] = ()

    def code(self, table: str) -> str:
        return f"{table}[{self.link.column.name!r}]{self.test}"


def literal(link: Link) -> str:
    return str(link.value) if link.column.numeric else repr(link.value)


def for_value(link: Link) -> Condition:
    if link.inside:
        test = f".str.contains({link.value!r}, case=False, na=False)"
        test += " == False" * link.negated
    else:
        test = f" {'!=' if link.negated else '=='} {literal(link)}"
    return Condition(link, test, "not " * link.negated + str(link.value), link.positions)


def on_flags(question: Question) -> Iterator[Condition]:
    for link in question.links:
        if link.column.yes and link.sure and not link.value:
            test = f" {'!=' if link.negated else '=='} {link.column.yes}"
            yield Condition(link, test, "not " * link.negated + link.column.name, link.positions)
        elif link.lacking:
            yield Condition(link, ".isna()", f"no {link.column.name}", link.positions)


def on_numbers(question: Question) -> Iterator[Condition]:
    """Each limit, such as "over 30", goes with the nearest column of numbers."""
    if any(re.search("outliers|z-scores|IQR", method) for method in question.methods):
        return  # The limits are the method's own.
    text = " ".join(words.split(question.text))
    free = [link for link in question.links if link.column.numeric and not link.value]
    for found, operator in limits_in(text):
        first = text.count(" ", 0, found.start())
        span = range(first, first + found[0].count(" ") + 1)

        def gap(link: Link, span: range = span) -> float:
            before = span.start - max(link.positions)
            return before - 0.5 if before > 0 else min(link.positions) - span.stop + 0.4

        if free and gap(link := min(free, key=gap)) <= MAX_GAP:
            free.remove(link)
            numbers = tuple(words.numbers_in(found[0]))
            test = operator.format(*(f"{number:.12g}" for number in numbers))
            spoken = f"{link.column.name} {found[0]}"
            yield Condition(link, test, spoken, link.positions | {*span}, numbers)


def limits_in(text: str) -> Iterator[tuple[re.Match[str], str]]:
    patterns = {BETWEEN: ".between({}, {})", rf"(exactly|equal to|equals) {NUMBER}": " == {}"}
    for operator, said in phrases.COMPARISONS.items():
        patterns[rf"{NUMBER} (?=or )({said})"] = f" {operator} {{}}"
        patterns[rf"(?<!no )(?!or )({said})( than)? {NUMBER}"] = f" {operator} {{}}"
    for pattern, operator in patterns.items():
        for found in re.finditer(rf"\b{pattern}(?!\S)", text):
            yield found, operator


def set_aside(question: Question, conditions: list[Condition]) -> Question:
    """What is left to ask about the rows that meet these conditions."""
    used = [condition.link for condition in conditions]
    numbers = {number for condition in conditions for number in condition.numbers}
    left = [number for number in question.numbers if number not in numbers]
    return replace(
        question,
        links=[link for link in question.links if link not in used],
        numbers=left,
        comparisons=question.comparisons if not numbers or {*left} - {question.count} else {},
        settled=frozenset().union(*(condition.positions for condition in conditions)),
    )
