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

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.question import HIGH, LOW, STATISTICS, Question, read
from slm_code_interpreter.agent.slots import Filling, fill_slots

SYNONYMS = {
    "EXTREME": rf"{HIGH}|{LOW}|top|best|worst",
    "STATISTIC": "|".join(STATISTICS.values()),
    "MORE": r"above|over|greater|more|higher|larger|bigger|exceed\w*|older|longer|faster",
    "LESS": r"below|under|less|lower|fewer|smaller|younger|shorter|cheaper",
    "DISTINCT": r"different|unique|distinct",
    "OFTEN": r"common\w*|frequent\w*|often|popular|represented|repeated|mode",
    "ROWS": r"rows?|records?|entries|entry|cases|observations|instances|times",
    "MISSING": r"missing|null|nan|empty|blank",
    "NEAREST": r"nearest|closest",
    "EVERY": r"all|every",
    "ANY": r"any\w*|some\w*",
    "EXACTLY": r"exactly|equals?",
    "RANGE": r"range|difference",
    "SECOND": r"second|third|2 nd|3 rd",
    "AFTER": r"after|next|following",
    "BEFORE": r"before|previous|prior|preceding",
    "PERCENT": r"percent|percentage",
    "SAVE": r"save|export|write|store",
    "PLOT": r"plot|draw|chart|graph|visuali[sz]e",
    "NUMBER": r"\d[\d.,]*|two|three|four|five|six|seven|eight|nine|ten",
}
NOISE = words.FUNCTION_WORDS - {"or", "than", "not", "no", "each", "same", "between", "many", "by"}
NOISE |= {"value", "values", "dataset", "data", "table", "column", "list"}
OPPOSITES = [
    ("highest", "lowest"),
    ("most", "least"),
    ("latest", "earliest"),
    ("longest", "shortest"),
    ("top", "bottom"),
    ("Top", "Bottom"),
    ("idxmax", "idxmin"),
    ("max", "min"),
    ("nlargest", "nsmallest"),
    ("ascending=False", "ascending=True"),
]
SPOKEN = {"mean": "average", "sum": "total", "std": "standard deviation", "var": "variance"}
SPOKEN |= {"median": "median", "skew": "skewness", "kurt": "kurtosis"}
WRITERS = {".xlsx": "to_excel", ".parquet": "to_parquet"}
ALIKE = [{"value", "number"}, {"value", "label"}, {"change", "number"}, {"table", "number"}]


@dataclass(frozen=True)
class Example:
    question: str
    code: str


@dataclass
class Entry:
    example: Example
    reading: Question
    terms: set[str]


@functools.cache
def library(name: str) -> list[Entry]:
    text = (Path(__file__).parent / "library" / f"{name}.txt").read_text("utf-8")
    entries = []
    for block in text.strip().split("\n\n"):
        question, _, code = block.removeprefix("# ").partition("\n")
        spelled = re.sub(r"\$(n2?|year)\b", "5", question)
        reading = read(re.sub(r"\$\w+", "thing", spelled), [])
        entries.append(
            Entry(Example(question, code), reading, terms(re.sub(r"\$\w+", "", spelled)))
        )
    return entries


@functools.cache
def rarity(name: str) -> dict[str, float]:
    counts = Counter(term for entry in library(name) for term in entry.terms)
    return {term: math.log(1 + len(library(name)) / count) for term, count in counts.items()}


def terms(text: str) -> set[str]:
    text = " ".join(words.split(text))
    text = re.sub(r"\b(total )?(number|count) of\b|\bcount\b", "many", text)
    text = re.sub(r"\bat (least|most)\b", r"at\1", text)
    for term, pattern in SYNONYMS.items():
        text = re.sub(rf"\b({pattern})\b", term, text)
    return {words.stem(word) for word in text.split() if word not in NOISE}


def closest_examples(question: Question, facts: Facts) -> list[Example]:
    """The closest first, with no two alike."""
    name = "tables" if question.about_tables else "general"
    named = {at for link in question.links if link.sure for at in link.positions}
    rest = [word for at, word in enumerate(words.split(question.text)) if at not in named]
    asked = terms(" ".join(rest))
    scored = []
    for entry in library(name):
        filling = fill_slots(entry.example.question, entry.example.code, question, facts)
        if filling:
            score = wording_score(asked, entry.terms, rarity(name)) + fit(entry, question, filling)
            scored.append((score, entry, filling))
    scored.sort(key=lambda item: -item[0])
    return unique([restate(entry, question, filling) for _, entry, filling in scored[:20]])


def unique(examples: list[Example]) -> list[Example]:
    by_code: dict[str, Example] = {}
    for example in examples:
        by_code.setdefault(example.code, example)
    return list(by_code.values())


def wording_score(asked: set[str], offered: set[str], weights: dict[str, float]) -> float:
    def total(terms: set[str]) -> float:
        return sum(weights.get(term, 0) * (1 if term.isupper() else 0.7) for term in terms)

    return (total(asked & offered) - 0.5 * total(offered - asked)) / 3


def fit(entry: Entry, question: Question, filling: Filling) -> float:
    """An example fits if it wants the same kind of result, from just what the question names."""
    wanted = {entry.reading.wanted, question.wanted}
    score = 0 if len(wanted) == 1 else -0.5 if wanted in ALIKE else -3
    return score - filling.cost


def restate(entry: Entry, question: Question, filling: Filling) -> Example:
    text, code = entry.example.question, entry.example.code
    if entry.reading.direction == "high" and question.direction == "low":
        for high, low in OPPOSITES:
            text, code = (re.sub(rf"\b{high}\b", low, part) for part in (text, code))
    if len(entry.reading.statistics) == len(question.statistics) == 1:
        (old,), (new,) = entry.reading.statistics, question.statistics
        if SPOKEN[old] in text.lower() and code.count(f".{old}()") >= 1:
            text = re.sub(SPOKEN[old], SPOKEN[new], text, flags=re.IGNORECASE)
            code = code.replace(f".{old}()", f".{new}()")
    code = code.replace(
        "to_csv", WRITERS.get(Path(filling.values.get("file", "")).suffix, "to_csv")
    )
    text, code = (re.sub(r"\bdf\b", filling.table, part) for part in (text, code))
    spoken = {slot: " ".join(value.split()) for slot, value in filling.values.items()}
    quoted = re.sub(r"'\$(\w+)'", lambda slot: f"${{quoted_{slot[1]}}}", code)
    literals = {f"quoted_{slot}": repr(value) for slot, value in filling.values.items()}
    return Example(
        Template(text).substitute(spoken), Template(quoted).substitute(filling.values | literals)
    )
