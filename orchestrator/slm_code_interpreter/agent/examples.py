"""Finds the worked examples closest to a question, and restates them on the user's own columns.

An example in `library/` is a comment with a question, then its code. `$slots` stand for columns
of some kind, for cell values and for numbers.
"""

import functools
import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from string import Template

from slm_code_interpreter.agent import wording, words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links import Link
from slm_code_interpreter.agent.question import COMPARISONS, Question, read
from slm_code_interpreter.agent.slots import Filling, fillings

OPPOSITES = {
    "highest": "lowest",
    "most": "least",
    "latest": "earliest",
    "longest": "shortest",
    "top": "bottom",
    "Top": "Bottom",
    "idxmax": "idxmin",
    "max": "min",
    "nlargest": "nsmallest",
    "ascending=False": "ascending=True",
}
OPPOSITES |= {low: high for high, low in OPPOSITES.items()}
SPOKEN = {
    "mean": "average",
    "median": "median",
    "sum": "total",
    "std": "standard deviation",
    "var": "variance",
    "skew": "skewness",
    "kurt": "kurtosis",
}
WRITERS = {".xlsx": "to_excel", ".parquet": "to_parquet"}
ALIKE = [{"value", "number"}, {"value", "label"}, {"change", "number"}, {"table", "number"}]
MAX_EXAMPLES = 20


@dataclass(frozen=True)
class Example:
    question: str
    code: str


@dataclass
class Entry:
    example: Example
    reading: Question
    terms: list[str]


@functools.cache
def library(name: str) -> list[Entry]:
    text = (Path(__file__).parent / "library" / f"{name}.txt").read_text("utf-8")
    entries = []
    for block in text.strip().split("\n\n"):
        question, _, code = block.removeprefix("# ").partition("\n")
        spelled = re.sub(r"\$(n2?|year)\b", "5", question)
        reading = read(re.sub(r"\$\w+", "thing", spelled), [])
        entries.append(Entry(Example(question, code), reading, wording.terms(spelled)))
    return entries


@functools.cache
def rarity(name: str) -> dict[str, float]:
    counts = Counter(term for entry in library(name) for term in {*entry.terms} if term[0] != "$")
    return {term: math.log(1 + len(library(name)) / count) for term, count in counts.items()}


def closest_examples(question: Question, facts: Facts) -> list[Example]:
    """The closest first, with no two alike."""
    if question.is_story:  # Their topics say nothing of their method, and fixed ones stay cached.
        return [fill(entry.example, Filling()) for entry in library("stories")]
    name = "tables" if question.about_tables else "general"
    asked = question_terms(question)
    scored = []
    for entry in library(name):
        score = wording.shared_words(asked, entry.terms, rarity(name))
        score -= mismatch(entry.reading, question)
        fits = [
            (wording.shared_order(asked, filled_terms(entry, filling)) - filling.cost, filling)
            for filling in fillings(entry.example.question, entry.example.code, question, facts)
        ]
        if fits:
            fit, filling = max(fits, key=lambda pair: pair[0])
            scored.append((score + fit, entry, filling))
    by_code: dict[str, Example] = {}
    for _, entry, filling in sorted(scored, key=lambda item: -item[0])[:MAX_EXAMPLES]:
        example = fill(restate(entry, question), filling)
        by_code.setdefault(example.code, example)
    return list(by_code.values())


def mismatch(example: Question, question: Question) -> float:
    """For wanting another kind of result, and for each step that only one of the two has."""
    wanted = {example.wanted, question.wanted}
    steps = ("direction", "statistics", "comparisons", "count")
    lacking = sum(bool(getattr(example, step)) != bool(getattr(question, step)) for step in steps)
    return (0 if len(wanted) == 1 else 0.5 if wanted in ALIKE else 3) + 0.6 * lacking


def placeholder(link: Link) -> str:
    return f"$at{min(link.positions)}"


def question_terms(question: Question) -> list[str]:
    asked = words.split(question.text)
    for link in question.links:
        for at in link.positions:
            # A word that only hints at a column, as "oldest" does at age, says more besides.
            kept = "" if link.sure else asked[at]
            asked[at] = f"{kept} {placeholder(link)}" if at == min(link.positions) else ""
    return wording.terms(" ".join(asked))


def filled_terms(entry: Entry, filling: Filling) -> list[str]:
    places = {f"${slot}": placeholder(link) for slot, link in filling.links.items()}
    return [places.get(term, term) for term in entry.terms]


def restate(entry: Entry, question: Question) -> Example:
    """With the question's own direction, statistic and comparison, where each has just one."""
    text, code, reading = entry.example.question, entry.example.code, entry.reading
    if reading.direction == "high" and question.direction == "low":
        opposite = re.compile(rf"(?<!at )\b({'|'.join(OPPOSITES)})\b")
        text, code = (opposite.sub(lambda word: OPPOSITES[word[0]], part) for part in (text, code))
    if len(reading.statistics) == len(question.statistics) == 1:
        (old,), (new,) = reading.statistics, question.statistics
        if SPOKEN[old] in text.lower() and f".{old}()" in code:
            text = re.sub(SPOKEN[old], SPOKEN[new], text, flags=re.IGNORECASE)
            code = code.replace(f".{old}()", f".{new}()")
    if len(reading.comparisons) == len(question.comparisons) == 1:
        (old, _), (new, said) = *reading.comparisons.items(), *question.comparisons.items()
        phrase = re.compile(rf"\b({COMPARISONS[old]})\b( than)?(?= \$n\b)")
        if phrase.search(text):
            text = phrase.sub(said, text)
        elif len(new) == 1 and old != new:
            text = re.sub(rf"\b({COMPARISONS[old]})\b", "less" if new == "<" else "more", text)
        if text != entry.example.question:
            code = code.replace(f" {old} ", f" {new} ")
    return Example(text, code)


def fill(example: Example, filling: Filling) -> Example:
    values = filling.values
    code = example.code.replace(
        "to_csv", WRITERS.get(Path(values.get("file", "")).suffix, "to_csv")
    )
    text, code = (re.sub(r"\bdf\b", filling.table, part) for part in (example.question, code))
    code = re.sub(r"'\$(\w+)'", r"${quoted_\1}", code)
    spoken = {slot: " ".join(value.split()) for slot, value in values.items()}
    quoted = {f"quoted_{slot}": repr(value) for slot, value in values.items()}
    return Example(Template(text).substitute(spoken), Template(code).substitute(values | quoted))
