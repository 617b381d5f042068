"""What a question asks for. This picks examples and checks results; it never writes the code."""

import re
from dataclasses import dataclass, field
from typing import Literal

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links import Link, find_links
from slm_code_interpreter.llm.embedder import Embedder

Wanted = Literal["chart", "file", "change", "boolean", "number", "list", "label", "table", "value"]
Direction = Literal["high", "low"]

HIGH = (
    r"highest|largest|biggest|greatest|(?<!at )most|max(imum|imal)?|longest|oldest|latest|newest"
    r"|tallest|heaviest|hottest|warmest|fastest|strongest|richest|busiest|widest|deepest|peak"
    r"|farthest|furthest|priciest|wettest|windiest|commonest"
)
LOW = (
    r"lowest|smallest|(?<!at )least|fewest|min(imum|imal)?|shortest|youngest|earliest|cheapest"
    r"|lightest|coldest|slowest|weakest|poorest|rarest|narrowest|driest|bottom"
)
STATISTICS = {
    "mean": r"average|mean|avg",
    "median": r"median",
    "sum": r"total(?! (number|count))|sum|combined|altogether",
    "std": r"standard deviation|std",
    "var": r"variance",
    "skew": r"skew(ness)?",
    "kurt": r"kurtosis",
}
COUNT = r"(\d+|two|three|four|five|six|seven|eight|nine|ten)"
RANKING = rf"top|first|last|{HIGH}|{LOW}|best|worst"
HOW_MANY = re.compile(
    rf"(?<!at )\b(?:{RANKING}) (?P<after>{COUNT})\b(?![.,]\d|%)"
    rf"|\b(?:the|which|what|list|name|me) (?P<before>{COUNT}) (?!%|percent|or )"
)
AUXILIARY = r"(is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)"
OPENING = r"(^|[.,;:?] )(and |so |now |then |please |can you |could you )*"
# The first that fits decides.
WANTS: list[tuple[Wanted, str]] = [
    (
        "chart",
        rf"{OPENING}(plot|draw|chart|graph|visuali[sz]e)\b|\b(histogram|heat ?map|scatter)"
        r"|\b(a|an|same|bar|line|pie|box|violin|area|column) ?(chart|plot|graph)s?\b|and plot\b",
    ),
    ("file", r"\b(save|export|write|store|download|convert)\b.*(\.\w{2,7}\b|\b(file|csv|excel)\b)"),
    (
        "change",
        rf"{OPENING}(add|create|make|generate|define|keep|drop|remove|delete|rename|fill|replace|impute"
        r"|convert|normali[sz]e|standardi[sz]e|clean|merge|join|set|encode|filter)\b(?! up)",
    ),
    (
        "boolean",
        rf"{OPENING}{AUXILIARY} (?!you\b)|true or false|yes or no|\b(check|me) (if|whether)",
    ),
    ("number", r"\bhow (many|much|old|long|far|large|big|often|high)\b|^count\b"),
    (
        "list",
        rf"{OPENING}(list|enumerate)\b|\b(what|which|who) (are|were) the\b|\ba list\b"
        r"|^(provide|give|show|name|find|get)( me)?( all)?( the)? (unique|distinct|different|names)",
    ),
    ("table", rf"{OPENING}(show|display|describe|summari[sz]e|sort|print)\b|\b(a table|pivot)\b"),
    ("label", rf"{OPENING}(in |on |at |for |from |to |during )?(which|who|where|when)\b"),
    (
        "number",
        rf"^(what('s| is| was)|calculate|compute|find|give me) (the |our )?({'|'.join(STATISTICS.values())}"
        r"|total|number|count|range|difference|percentage|proportion|share|ratio|correlation)\b"
        r"|\bwhat (percent|share|fraction|proportion)|\bp.value|\bpercentile",
    ),
]
GROUPED = r"\b(for|in|of|by) (each|every)\b|\b(by|per) \w"
FOLLOW_UP = re.compile(
    r"^(and|now|also|same|then|but|only|what about|how about|ok)\b"
    r"|\b(instead|again|previous|earlier|those|them|the same (chart|plot|thing|for))\b"
    r"|\b(in|of|for|is|was|from|to|by|does|did|plot|save|round|double|divide|multiply|sort) (that|it)\b"
    r"|\b(its|there\?$)"
)
ABOUT_DATA = re.compile(
    r"\b(rows?|columns?|data|dataset|tables?|files?|records?|entries|entry|sheets?|missing|df)\b"
)
MATHS = re.compile(
    r"\d ?[-+*/^=] ?[\d(a-z]|\b(primes?|fibonacci|factorial|squares|cubes|square root|equation|solve"
    r"|integra\w+|derivative|sine?|cosine|digits|random|simulate|function|script|program|compound)\b"
)


@dataclass
class Question:
    text: str
    wanted: Wanted
    direction: Direction | None
    statistics: list[str]
    count: int | None  # As in "the top 3".
    numbers: list[float]
    follows_up: bool
    links: list[Link] = field(default_factory=list)
    about_tables: bool = False


def understand(text: str, facts: Facts, embedder: Embedder | None) -> Question:
    links = find_links(text, facts, embedder)
    question = read(text, links)
    plain, sure = text.lower(), [link for link in links if link.sure]
    names_data = ABOUT_DATA.search(plain) or any(table.variable in plain for table in facts.tables)
    self_contained = MATHS.search(plain) or (len(question.numbers) >= 2 and ". " in plain)
    question.about_tables = bool(facts.tables and (sure or names_data or not self_contained))
    if not question.about_tables:
        question.links = []
    return question


def read(text: str, links: list[Link]) -> Question:
    plain = " ".join(text.lower().split())
    # A word that is part of a name, like the "max" of "max speed", says nothing of the task.
    named = {at for link in links if link.sure for at in link.positions}
    asked = words.split(text)
    rest = " ".join("_" if at in named else word for at, word in enumerate(asked))
    high, low = (bool(re.search(rf"\b({pattern})\b", rest)) for pattern in (HIGH, LOW))
    high = high or (not low and bool(re.search(r"\btop\b", rest)))
    count = None
    if found := HOW_MANY.search(plain):
        spelled = found["after"] or found["before"]
        count = words.NUMBER_WORDS.get(spelled) or int(spelled)
    in_names = {asked[at] for link in links for at in link.positions}
    statistics = [name for name, said in STATISTICS.items() if re.search(rf"\b({said})\b", rest)]
    wanted = next((kind for kind, pattern in WANTS if re.search(pattern, plain)), "value")
    if wanted == "boolean" and re.match(r"(which|who|what|how|list)\b", plain):
        wanted = next((kind for kind, pattern in WANTS[4:] if re.search(pattern, plain)), "value")
    if wanted in ("label", "value", "table") and count and 1 < count < 100:
        wanted = "list"
    elif wanted in ("number", "value", "list") and re.search(GROUPED, rest) and not (high or low):
        wanted = "table"
    return Question(
        text=text,
        wanted=wanted,
        direction=None if high == low else "high" if high else "low",
        statistics=statistics,
        count=count,
        numbers=[number for number in words.numbers_in(text) if f"{number:g}" not in in_names],
        follows_up=bool(FOLLOW_UP.search(plain)),
        links=links,
    )
