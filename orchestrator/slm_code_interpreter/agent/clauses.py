"""Takes a long instruction apart: what is asked, what comes before that, and the small print."""

import re

from slm_code_interpreter.agent.words import NUMBER_WORDS

ASKING = (
    r"what|which|who|how|report|give|state|tell|calculate|compute|find|count|return|provide|list"
    r"|determine|check|identify"
)
SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\s*\n\s*")
CLAUSE_END = re.compile(rf"{SENTENCE_END.pattern}|,? (?:and then|and|then) (?=(?:{ASKING})\b)")
ASKS = re.compile(rf"^((then|finally|afterwards|now|also),? )?({ASKING})\b|\?$", re.IGNORECASE)
ROUNDING = re.compile(
    r",? ?(and )?\b(round\w*( \w+){0,4}? )?(to|with|give) "
    r"((?P<digits>\d|one|two|three|four|five|six) decimal\w*( places?)?"
    r"|the nearest (integer|whole number))",
    re.IGNORECASE,
)
SMALL_PRINT = re.compile(
    r"\W*$|assume|if there (are|is) (less|fewer|no|a tie|ties)"
    r"|use (the )?(python|pandas|numpy|scipy|all rows)|(missing|null) \w+ should"
    r"|(ignore|exclude|skip|do not|don't)\b.*\b(missing|null|nan|outlier)",
    re.IGNORECASE,
)


def gist(text: str) -> str:
    """Without the rounding, and the remarks that pandas obeys by itself."""
    first, *others = SENTENCE_END.split(ROUNDING.sub("", text).strip())
    return " ".join([first, *(other for other in others if not SMALL_PRINT.match(other))])


def decimal_places(text: str) -> int | None:
    found = ROUNDING.search(text)
    if not found:
        return None
    digits = (found["digits"] or "0").lower()
    return NUMBER_WORDS.get(digits) or int(digits)


def split(text: str) -> tuple[str, str]:
    """What leads up to the last clause that asks for something, and the text from there on."""
    starts = [0, *(end.end() for end in CLAUSE_END.finditer(text))]
    ends = [*(end.start() for end in CLAUSE_END.finditer(text)), len(text)]
    for at in reversed(range(1, len(starts))):
        if ASKS.search(text[starts[at] : ends[at]]):
            return text[: ends[at - 1]], text[starts[at] :]
    return "", text
