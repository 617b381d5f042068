"""Takes a long instruction apart: what is asked, what comes before that, and the small print."""

import re

from slm_code_interpreter.agent.words import NUMBER_WORDS

ASKING = (
    r"what|which|who|how|report|give|state|tell|calculate|compute|find|count|return|provide|list"
    r"|determine|check|identify|work out"
)
SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\s*\n\s*")
CLAUSE_END = re.compile(rf"{SENTENCE_END.pattern}|,? (?:and then|and|then) (?=(?:{ASKING})\b)")
ASKS = re.compile(rf"^((then|finally|afterwards|now|also),? )?({ASKING})\b|\?$", re.IGNORECASE)
PREPARES = re.compile(
    r"((first|then|next),? )?(fill|impute|winsori[sz]e|clip|log.transform"
    r"|replace (the |any |all )?missing|(apply|take) .{0,20}(log|scal|square root))",
    re.IGNORECASE,
)
ANALYSIS = re.compile(
    r"(?:(?<=\.)|,? and|,? then)(?: then)? ((?:fit|run|perform|compare|test|regress) .*)",
    re.IGNORECASE,
)
ROUNDING = re.compile(
    r"[,;]? ?(and )?\b((round\w*( \w+){0,4}? )?(to|with|give|keep|use) )?"
    r"((?P<digits>\d|one|two|three|four|five|six) decimal\w*( places?)?"
    r"|the nearest (integer|whole number))",
    re.IGNORECASE,
)
ORDER = re.compile(r",? (\w+est first|from (high|low|most)\w* to \w+)(?=[.?]|$)")
LEVEL = re.compile(
    r"(?:alpha|α|significance level|level of)\D{0,12}(0?\.\d+)|(\d+)% (?:significance )?level",
    re.IGNORECASE,
)
SMALL_PRINT = re.compile(
    r"\W*$|assume|[\w ]+ (is|are) to be excluded|if there (are|is) (less|fewer|no|a tie|ties)"
    r"|use (the )?(python|pandas|numpy|scipy|all rows)|(missing|null) \w+ should"
    r"|(ignore|exclude|skip|disregard|omit|do not|don't)\b[^,]*\b(missing|null|nan|outlier|blank)"
    r"[^,]*$|(answer|respond|reply) (with|as|in|from|true|yes)|(repeats|duplicates|ties) (are|may)",
    re.IGNORECASE,
)


def gist(text: str) -> str:
    """Without the rounding, and the remarks that pandas obeys by itself."""
    first, *others = SENTENCE_END.split(ORDER.sub("", ROUNDING.sub("", text)).strip(" ,"))
    return " ".join([first, *(other for other in others if not SMALL_PRINT.match(other))])


def decimal_places(text: str) -> int | None:
    found = ROUNDING.search(text)
    if not found:
        return None
    digits = (found["digits"] or "0").lower()
    return NUMBER_WORDS.get(digits) or int(digits)


def significance_level(text: str) -> str:
    found = LEVEL.search(text)
    return f"{float(found[1] or int(found[2]) / 100):g}" if found else "0.05"


def orders_in(text: str, opens_with_one: bool) -> tuple[list[str], str]:
    """The clauses that change the data, and the rest."""
    if opens_with_one:
        lead, asked = split(text)
        method = ANALYSIS.search(lead)
        at = method.start() if method else len(lead)
        return [lead[:at]], f"{method[1] if method else ''} {asked}".strip()
    parts = CLAUSE_END.split(text)
    orders = [part for part in parts if PREPARES.match(part)]
    rest = [part if part[-1:] in ".?" else f"{part}." for part in parts if part not in orders]
    return (orders, " ".join(rest)) if rest else ([], text)


def split(text: str) -> tuple[str, str]:
    """What leads up to the last clause that asks for something, and the text from there on."""
    starts = [0, *(end.end() for end in CLAUSE_END.finditer(text))]
    ends = [*(end.start() for end in CLAUSE_END.finditer(text)), len(text)]
    for at in reversed(range(1, len(starts))):
        if ASKS.search(text[starts[at] : ends[at]]):
            return text[: ends[at - 1]], text[starts[at] :]
    return "", text
