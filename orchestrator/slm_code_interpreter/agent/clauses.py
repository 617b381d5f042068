"""Takes a long instruction apart: what is asked, what comes before that, and the small print."""

import re

from slm_code_interpreter.agent import methods
from slm_code_interpreter.agent.phrases import CHANGE, COMPARISONS
from slm_code_interpreter.agent.words import NUMBER_WORDS

REPORTING = r"report|give|state|tell|return|provide|list"
ASKING = (
    rf"what|which|who|how|{REPORTING}|calculate|compute|find|count|determine|check|identify"
    r"|work out|obtain"
)
ANALYSING = r"fit|run|perform|compare|test|regress|train|conduct|carry out|form|build"
PREPARING = (
    r"fill|impute|winsori[sz]e|clip|cap|log.transform|min.max scale|normali[sz]e|standardi[sz]e"
    r"|replace (the |any |all )?(missing|blank|null)"
    r"|(apply|take) [^,.]{0,20}\b(log|scal|square root)"
    r"|(handle|treat) .*(fill|replac|imput)|(en|re)?code .*\d|(map|turn|convert) .*\d.*\d"
    r"|(divide|multiply|derive|define(?!.*outlier)) "
    r"|(estimate|compute|calculate) [^.]* as [^.]* [-+*/] "
)
FIRST = r"((first|then|next|finally|afterwards|now|also),? )?"
SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\s*\n\s*")
CLAUSE_END = re.compile(rf"{SENTENCE_END.pattern}|,? (?:and then|and|then) (?=(?:{ASKING})\b)")
STEP_END = re.compile(
    rf"{CLAUSE_END.pattern}|,? (?:and then|and|then) (?=(?:{ANALYSING}|split|remove|standardi[sz]e"
    r"|normali[sz]e|min.max|fill|impute|take|apply|code|encode)\b)"
)
ASKS = re.compile(rf"^{FIRST}((for|among|using|within) [^.]*, )?({ASKING})\b|\?$", re.IGNORECASE)
CONCLUDES = re.compile(rf"^{FIRST}({REPORTING})\b|\?$", re.IGNORECASE)
ANALYSES = re.compile(rf"{FIRST}({ANALYSING}|split)\b", re.IGNORECASE)
PREPARES = re.compile(rf"{FIRST}({PREPARING})", re.IGNORECASE)
TREATS_OUTLIERS = re.compile(
    rf"{FIRST}(remove|drop|discard|exclude|filter out|replace|cap|clip)\b"
    r".*\b(outliers?|them|those|these|fences?|z.scores?)\b",
    re.IGNORECASE,
)
ROUNDING = re.compile(
    r"[,;]? ?(and )?\b((round\w*( \w+){0,4}? )?(to|with|give|keep|use|report) )?"
    r"((?P<digits>\d|one|two|three|four|five|six) "
    r"(decimal\w*( places?)?|d\.?p\b|(?<=to \d )places|(?<=to two )places)"
    r"|the nearest (?P<unit>integer|whole number|tenth|hundredth|thousandth|0\.0*1\b))",
    re.IGNORECASE,
)
UNITS = {"tenth": "0.1", "hundredth": "0.01", "thousandth": "0.001"}
ORDER = re.compile(r",? (\w+est first|from (high|low|most)\w* to \w+)(?=[.?]|$)")
LEVEL = re.compile(
    r"(?:alpha|α|significance level|level of)\D{0,12}(0?\.\d+)|(\d+)% (?:significance )?level",
    re.IGNORECASE,
)
ASIDE = re.compile(r"(?<= )\((?=[^()]*[a-z]{4})[^()]*\)|(?<=[.?] )(Use|Answer) .*?(\.(?!\d)|$)")
LIMITS = re.compile(rf"\b({'|'.join(COMPARISONS.values())}|only|top|first|last)\b|[<>%]|\d{{4}}")
MISSING = r"\b(missing|null|nans?|blanks?|unknown|not known)\b"
SMALL_PRINT = re.compile(
    r"\W*$|assume(?! unequal)|[\w ]+ (is|are) to be excluded|interpolate linearly\W*$"
    r"|if there (are|is) (less|fewer|no|a tie|ties)|(use|include) (all|every) rows?\b"
    r"|use (the )?(python|pandas|numpy)|(missing|null) \w+ should(?! be (fill|repl|imput))"
    rf"|(ignore|exclude|skip|disregard|omit|leave out|do not|don't)\b[^,]*({MISSING}|outlier)[^,]*$"
    rf"|(\w+ )?{MISSING}[^,]* (is|are) (dropped|left out|ignored|skipped|excluded)\W*$"
    r"|(answer|respond|reply) (with|as|in|from|true|yes)|(repeats|duplicates|ties) (are|may)",
    re.IGNORECASE,
)


def gist(text: str) -> str:
    """Without the rounding, and the remarks that pandas obeys by itself."""
    text = re.sub(r"(?<=[.?]) ?\.(?!\S)", "", ORDER.sub("", ROUNDING.sub("", text)))
    first, *others = SENTENCE_END.split(text.strip(" ,"))
    return " ".join([first, *(other for other in others if not SMALL_PRINT.match(other))])


def without_asides(text: str) -> str:
    """The numbers in "(n - 1 denominator)" or "Use a 0-100 scale" pick no rows."""
    return ASIDE.sub(lambda aside: aside[0] if LIMITS.search(aside[0]) else "", text)


def decimal_places(text: str) -> int | None:
    found = ROUNDING.search(text)
    if not found:
        return None
    if unit := (found["unit"] or "").lower():
        return len(UNITS.get(unit, unit).partition(".")[2])
    digits = found["digits"].lower()
    return NUMBER_WORDS.get(digits) or int(digits)


def significance_level(text: str) -> str:
    found = LEVEL.search(text)
    return f"{float(found[1] or int(found[2]) / 100):g}" if found else "0.05"


def orders_in(text: str, opens_with_one: bool) -> tuple[list[str], str]:
    """The clauses that change the data, and the rest."""
    lead = split(text)[0]
    has_outliers = "outliers" in methods.named_in(text.lower())
    orders: list[str] = []
    rest: list[str] = []
    parts = [part for part in STEP_END.split(text) if part]
    for at, part in enumerate(parts):
        part += "." * (part[-1] not in ".?")
        in_opening = opens_with_one and not rest and parts[at] in lead
        if has_outliers and TREATS_OUTLIERS.match(part) and parts[at] in lead:
            orders.append(SENTENCE_END.sub("; ", " ".join([part, *rest])))  # With their definition.
            rest = []
        elif PREPARES.match(part) or (in_opening and (not at or is_change(part))):
            orders.append(part)
        elif in_opening and not is_analysis(part):
            orders[-1] += f" {part}"
        else:
            rest.append(part[0].upper() + part[1:])
    return (orders, " ".join(rest)) if rest else ([], text)


def is_change(clause: str) -> bool:
    return bool(re.match(CHANGE, clause.lower())) and not re.match(r"(?i)apply .*fences", clause)


def is_analysis(clause: str) -> bool:
    named = methods.named_in(clause.lower())
    return bool(ANALYSES.match(clause)) or any(n.endswith(("test", "outliers")) for n in named)


def split(text: str) -> tuple[str, str]:
    """What leads up to the clause that asks for the result, and the text from there on.

    A "Calculate..." after a question only says how to answer it.
    """
    starts = [0, *(end.end() for end in CLAUSE_END.finditer(text))]
    ends = [*(end.start() for end in CLAUSE_END.finditer(text)), len(text)]
    asking = [at for at in range(len(starts)) if ASKS.search(text[starts[at] : ends[at]])]
    if any(text[ends[at] - 1] == "?" for at in asking):
        asking = [at for at in asking if CONCLUDES.search(text[starts[at] : ends[at]])]
    if not (at := max(asking, default=0)):
        return "", text
    return text[: ends[at - 1]], text[starts[at] :]
