"""Compares the wording of a question with that of an example."""

import itertools
import re
from collections.abc import Mapping

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.phrases import (
    COMPARISONS,
    HIGH,
    LOW,
    OTHER_SUPERLATIVES,
    STATISTICS,
)

# Words that call for the same code, or for code that an example is restated to.
SYNONYMS = {
    "BOTH": rf"(?:{HIGH}|{LOW}|high|low) (and|minus|to)? ?(the )?(?:{HIGH}|{LOW}|high|low)",
    "REPEATED": r"non unique|not unique|(duplicates|repeats) included|including duplicates",
    "MANY": r"(total )?(number|count) of|count",
    "OFTEN": r"(most|least) (common\w*|frequent\w*|often|popular|represented|repeated)|mode",
    "COMPARED": "|".join(COMPARISONS.values()),
    "EXTREME MOST": r"(most|least|fewest)(?! \w+(ive|ed|ous|ful|ble|ent|ant)\b)",
    "EXTREME": rf"{HIGH}|{LOW}|{OTHER_SUPERLATIVES}|top|best|worst",
    "STATISTIC": "|".join(STATISTICS.values()),
    "DISTINCT": r"different|unique|distinct",
    "ROWS": r"rows?|records?|entries|entry|cases?|observations?|instances?"
    r"|people|individuals?|persons?",
    "MISSING": r"missing|null|nan|empty|blanks?|gaps?(?= in)|unknown",
    "DIVIDED": r"divid\w+|ratio|per(?= +\$)",
    "TIMES": r"times|multipl\w+",
    "CONTAIN": r"contain\w*|mention\w*|includ\w+",
    "PLUS": r"plus|adding",
    "ADD": r"add|create|generate|engineer|derive",
    "DROP": r"drop\w*|remov\w+|delet\w+|discard\w*|exclud\w+|filter out",
    "KEEP": r"keep|retain|restrict|filter to",
    "OUTLIER": r"outliers?|fences?",
    "LEFT": r"remain\w*|(?<=are )left",
    "CAP": r"cap|capped|clip\w*|winsori[sz]\w+",
    "FILL": r"fill\w*|imput\w+|replac\w+",
    "NOT": r"not|non|without|except|other than",
    "NEAREST": r"nearest|closest",
    "EVERY": r"all|every",
    "ANY": r"any\w*|some\w*",
    "EXACTLY": r"exactly|equals?",
    "RANGE": r"range|difference|gap|spread|swing",
    "SECOND": r"second|third|2 nd|3 rd",
    "AFTER": r"after|next|following",
    "BEFORE": r"before|previous|prior|preceding",
    "PERCENT": r"percent|percentage",
    "SHARE": r"share|proportion|fraction|rate",
    "START": r"(start|begin)\w* with",
    "SAVE": r"save|export|write|store",
    "PLOT": r"plot|draw|chart|graph|visuali[sz]e",
    "ASK": r"what|which|who|list|provide|give|find|name|calculate|compute",
    "NUMBER": r"\d[\d.,]*|two|three|four|five|six|seven|eight|nine|ten",
}
KEPT = {"or", "than", "not", "no", "each", "same", "between", "many", "by"}
NOISE = (words.FUNCTION_WORDS - KEPT) | {"value", "values", "dataset", "data", "table", "column"}
# An example with one of these suits only a question that has it too.
DECISIVE = {"MISSING", "NEAREST", "SECOND", "PERCENT", "AFTER", "BEFORE", "DISTINCT", "BOTH", "sam"}
DECISIVE |= {
    "duplicat",
    "subtract",
    "last",
    "summary",
    "word",
    "character",
    "end",
    "geometric",
    "trimm",
    "interval",
    "cohen",
    "adjust",
    "correlation",
    "CONTAIN",
    "CAP",
    "DROP",
    "complet",
    "hot",
    "LEFT",
    "bound",
    "within",
    "quartil",
    "coefficient",
    "START",
    "weight",
    "year",
    "month",
}
PAIR_BONUS = 0.35
ORDER_COST = 0.3


def terms(text: str) -> list[str]:
    """A `$placeholder` stays as it is."""
    parts = re.split(r"(\$\w+)", text)
    text = " ".join(part if part[:1] == "$" else " ".join(words.split(part)) for part in parts)
    for term, pattern in SYNONYMS.items():
        text = re.sub(rf"(?<![\w$])({pattern})\b", term, text)
    found = [word for word in text.split() if word not in NOISE]
    return [word if word[0] == "$" else words.stem(word) for word in found]


def shared_words(asked: list[str], offered: list[str], rarity: Mapping[str, float]) -> float:
    """What the example says and the question does not counts against it."""

    def total(found: set[str]) -> float:
        return sum(rarity.get(term, 0) * (1 if term.isupper() else 0.7) for term in found)

    unasked = {*offered} - {*asked}
    return (total({*asked} & {*offered}) - 0.5 * total(unasked)) / 3 - 1.3 * len(unasked & DECISIVE)


def shared_order(asked: list[str], offered: list[str]) -> float:
    """Tells "the age of the highest paid" from "the pay of the oldest"."""
    pairs = set(itertools.pairwise(asked)) & set(itertools.pairwise(offered))
    places = [asked.index(term) for term in offered if term[0] == "$" and term in asked]
    swaps = sum(first > second for first, second in itertools.combinations(places, 2))
    return PAIR_BONUS * len(pairs) - ORDER_COST * swaps
