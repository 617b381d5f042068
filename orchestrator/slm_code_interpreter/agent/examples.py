"""Finds the worked examples closest to a question, and restates them on the user's own columns.

An example in `library/` is a comment with a question, then its code. `$slots` stand for columns
of some kind, for cell values and for numbers.
"""

import functools
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from slm_code_interpreter.agent import clauses, methods, wording, words
from slm_code_interpreter.agent.conditions import Condition, for_value, literal
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links.link import Link
from slm_code_interpreter.agent.literals import literals_in
from slm_code_interpreter.agent.phrases import COMPARISONS, CONTAINING
from slm_code_interpreter.agent.question import Question, read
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
SWAPPED_PARTS = [{"pvalue", "statistic"}, {"slope", "intercept"}]
MAX_EXAMPLES = 20
LENGTH_COST = 0.008  # Most questions are simple.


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
        spelled = re.sub(r"\$(n2?|year|limit|percent)\b", "5", question).replace(
            "$file", "result.csv"
        )
        spelled = spelled.replace("$model", "regression")
        reading = read(re.sub(r"\$\w+", "thing", spelled), [])
        entries.append(Entry(Example(question, code), reading, wording.terms(spelled)))
    return entries


@functools.cache
def rarity(name: str) -> dict[str, float]:
    counts = Counter(term for entry in library(name) for term in {*entry.terms} if term[0] != "$")
    return {term: math.log(1 + len(library(name)) / count) for term, count in counts.items()}


def closest_examples(
    question: Question, facts: Facts, name: str | None = None, among: Sequence[Condition] = ()
) -> list[Example]:
    """The closest in that library first, with no two alike. `among` picks their rows."""
    name = name or ("tables" if question.about_tables else "general")
    asked, known = question_terms(question), literals_in(question)
    scored = []
    for entry in library(name):
        score = wording.shared_words(asked, entry.terms, rarity(name))
        score -= LENGTH_COST * min(len(entry.example.code), 100)
        score -= mismatch(entry.reading, question)
        fits = [
            (wording.shared_order(asked, filled_terms(entry, filling)) - filling.cost, filling)
            for filling in fillings(
                entry.example.question, entry.example.code, question, facts, known
            )
        ]
        if fits:
            fit, filling = max(fits, key=lambda pair: pair[0])
            scored.append((score + fit, entry, filling))
    by_code: dict[str, Example] = {}
    for _, entry, filling in sorted(scored, key=lambda item: -item[0])[:MAX_EXAMPLES]:
        example = fill(restate(entry, question), filling, among)
        example = Example(example.question, methods.with_options(example.code, question.text))
        if question.wanted != "boolean":
            example = rounded(example, question.decimal_places)
        elif entry.reading.part == "pvalue":
            example = as_verdict(example, question)
        if "Markdown" in question.methods and "to_markdown" not in example.code:
            example = as_markdown(example)
        by_code.setdefault(example.code, example)
    return list(by_code.values())


def unexplained_words(question: Question) -> list[str]:
    """Those that name nothing in the tables, and that no example has."""
    linked = {at for link in question.links for at in link.positions}
    free = [word for at, word in enumerate(words.split(question.text)) if at not in linked]
    return [
        word
        for word in dict.fromkeys(free)
        if word.isalpha()
        and words.is_telling(word)
        and {*wording.terms(word)} - rarity("tables").keys()
    ]


def mismatch(example: Question, question: Question) -> float:
    """For wanting another kind of result, and for each step that only one of the two has."""
    if question.wanted == "boolean" and example.part == "pvalue":  # See as_verdict.
        example = replace(example, wanted="boolean", part=None)
    wanted = {example.wanted, question.wanted}
    steps = ("direction", "statistics", "comparisons", "count")
    lacking = sum(bool(getattr(example, step)) != bool(getattr(question, step)) for step in steps)
    lacking += len(example.statistics) > max(1, len(question.statistics))
    kind = 0 if len(wanted) == 1 else 0.5 if wanted in ALIKE else 4
    parts = {example.part, question.part}
    other_part = len(parts) > 1 and parts not in [*SWAPPED_PARTS, {None, "statistic"}]
    other_methods = (example.methods ^ question.methods) - methods.VARIANTS
    return kind + 0.6 * lacking + 2 * (len(other_methods) + other_part)


def placeholder(link: Link) -> str:
    return f"$at{min(link.positions)}"


def question_terms(question: Question) -> list[str]:
    asked = words.split(question.text)
    asked = ["" if at in question.settled else word for at, word in enumerate(asked)]
    if any(link.lacking for link in question.links):
        asked = ["" if word in ("no", "not", "without") else word for word in asked]
    for link in question.links:
        for at in link.positions:
            # A word that only hints at a column, as "oldest" does at age, says more besides.
            kept = "" if link.sure else asked[at]
            kept += " missing" * link.lacking
            asked[at] = f"{kept} {placeholder(link)}" if at == min(link.positions) else ""
    contains = ["contain"] if re.search(CONTAINING, question.text) else []
    return wording.terms(" ".join([*asked, *contains]))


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
            code = "\n".join(  # A z-score keeps its own mean.
                line if line.startswith("z = ") else line.replace(f".{old}()", f".{new}()")
                for line in code.split("\n")
            )
    if len(reading.comparisons) == len(question.comparisons) == 1:
        (old, _), (new, said) = *reading.comparisons.items(), *question.comparisons.items()
        phrase = re.compile(rf"\b({COMPARISONS[old]})\b( than)?(?= \$n\b)")
        if phrase.search(text):
            text = phrase.sub(said, text)
        elif len(new) == 1 and old != new:
            text = re.sub(rf"\b({COMPARISONS[old]})\b", "less" if new == "<" else "more", text)
        if text != entry.example.question:
            code = code.replace(f" {old} ", f" {new} ")
    if {reading.part, question.part} in SWAPPED_PARTS:
        text = text.replace(methods.PARTS[reading.part or ""], methods.PARTS[question.part or ""])
        code = re.sub(rf"\.{reading.part}\b", f".{question.part}", code)
    return Example(text, code)


def fill(example: Example, filling: Filling, among: Sequence[Condition]) -> Example:
    filters = [*map(for_value, filling.filters), *among]
    values, text = filling.values, example.question
    writer = WRITERS.get(Path(values.get("file", "")).suffix, "to_csv")
    code = example.code.replace("to_csv", writer)
    quoted = {f"quoted_{slot}": repr(value) for slot, value in values.items()}
    for slot, link in filling.links.items():
        if link.value:
            quoted[f"quoted_{slot}"] = literal(link)
        if link.inside:
            test = f".str.contains('${slot}', case=False, na=False)" + " == False" * link.negated
            code = re.sub(rf"(df\['\$\w+'\]) == '\${slot}'", rf"\1{test}", code)
        if link.negated and not link.lacking:
            code = re.sub(rf"==(?= ('\${slot}'|\${slot.replace('flag', 'yes')}\b))", "!=", code)
            text = text if " not " in text else re.sub(rf"(?=\${slot}\b)", "not ", text)
    code = re.sub(r"\bdf\b", "rows" if filters else filling.table, code)
    if "formula" in values:
        quoted["formula"] = values["formula"].replace("df[", f"{filling.table}[")
    code = Template(re.sub(r"'\$(\w+)'", r"${quoted_\1}", code)).substitute(values | quoted)
    spoken = {
        slot: " ".join(re.sub(r"df\['(.*?)'\]", r"\1", v).split()) for slot, v in values.items()
    }
    text = Template(re.sub(r"\bdf\b", filling.table, text)).substitute(spoken)
    if not filters:
        return Example(text, code)
    tests = [condition.code(filling.table) for condition in filters]
    test = tests[0] if len(tests) == 1 else " & ".join(f"({test})" for test in tests)
    rows = " and ".join(condition.spoken for condition in filters)
    return Example(f"For {rows}: {text}", f"rows = {filling.table}[{test}]\n{code}")


def as_verdict(example: Example, question: Question) -> Example:
    sign, level = methods.verdict(question.text), clauses.significance_level(question.text)
    text = f"{example.question} Is it {'above' if sign == '>' else 'below'} {level}?"
    return Example(text, f"{example.code} {sign} {level}")


def as_markdown(example: Example) -> Example:
    before, found, result = example.code.rpartition("answer = ")
    code = f"{before}table = {result}\nanswer = table.to_markdown()"
    return Example(f"{example.question} Use Markdown.", code) if found else example


def rounded(example: Example, places: int | None) -> Example:
    before, found, result = example.code.rpartition("answer = ")
    if places is None or not found or result.endswith((".tolist()", ".idxmax()", ".idxmin()")):
        return example
    text = f"{example.question} Round to {places} decimal places."
    if result.startswith("list("):
        return Example(text, f"{before}answer = [round(x, {places}) for x in {result[5:-1]}]")
    return Example(text, f"{before}answer = round({result}, {places})")
