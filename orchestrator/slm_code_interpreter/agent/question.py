"""What a question asks for. This picks examples and checks results; it never writes the code."""

import re
from dataclasses import dataclass, field
from typing import Literal

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import Column, Facts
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
    r"|cheaper(?! than)|lightest|coldest|slowest|weakest|poorest|rarest|narrowest|driest|bottom"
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
COMPARISONS = {
    ">=": r"at least|or more|or above|or over|no less than",
    "<=": r"at most|or less|or fewer|or below|no more than",
    ">": r"above|over(?! time)|exceed\w*|(?<!or )more|greater|higher|larger|bigger|older|longer"
    r"|faster|taller|heavier",
    "<": r"below|under|(?<!or )(less|fewer)|lower|smaller|younger|shorter|cheaper|slower",
}
COUNT = r"(\d+|two|three|four|five|six|seven|eight|nine|ten)"
RANKING = rf"top|first|last|{HIGH}|{LOW}|best|worst"
HOW_MANY = re.compile(
    rf"(?<!at )\b(?:{RANKING}) (?P<after>{COUNT})\b(?![.,]\d|%)"
    rf"|\b(?:the|which|what|list|name|me) (?P<before>{COUNT}) (?!%|percent|or )"
)
AUXILIARY = r"(is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)"
OPENING = r"(^|[.,;:?] )(and |so |now |then |please |can you |could you )*"
AMOUNT = "|".join([*STATISTICS.values(), "total|number|count|range|difference|ratio|correlation"])
# The first that fits decides.
WANTS: list[tuple[Wanted, str]] = [
    ("chart", rf"{OPENING}(plot|draw|chart|graph|visuali[sz]e)\b|\b(histogram|heat ?map|scatter)"),
    ("chart", r"\b(a|an|and|same|bar|line|pie|box|violin|area|column) ?(chart|plot|graph)s?\b"),
    ("file", r"\b(save|export|write|store|convert)\b.*(\.[a-z]{2,7}\b|\b(file|csv|excel)\b)"),
    ("change", rf"{OPENING}(add(?! up)|create|make|generate|define|keep|drop|remove|delete)\b"),
    ("change", rf"{OPENING}(rename|fill|replace|impute|convert|clean|merge|join|set|filter)\b"),
    ("change", rf"{OPENING}(normali[sz]e|standardi[sz]e|encode)\b"),
    ("boolean", rf"^(?!which|who|what|how|list).*?{OPENING}{AUXILIARY} (?!you\b)"),
    ("boolean", r"true or false|yes or no|\b(check|determine|me) (if|whether)"),
    ("number", r"\bhow (many|much|old|long|far|large|big|often|high)\b|^count\b"),
    ("list", rf"{OPENING}(list|enumerate)\b|\b(what|which|who) (are|were) the\b|\ba list\b"),
    ("list", r"^(provide|give|show|name|find|get)( me| all| the)* (unique|distinct|different)"),
    ("table", rf"{OPENING}(show|display|describe|summari[sz]e|sort|print)\b|\b(a table|pivot)\b"),
    ("label", rf"{OPENING}(in |on |at |for |from |to |during )?(which|who|where|when)\b"),
    ("number", rf"^(what('s| is| was)|calculate|compute|find|give me) (the |our )?({AMOUNT})\b"),
    ("number", r"\bwhat (is the )?(percent|share|fraction|proportion)|\bp.value|\bpercentile"),
]
GROUPED = r"\b(for|in|of|by) (each|every)\b|\b(by|per) _"
LEAD_IN = re.compile(r"(\b(in|on|what|which|list|provide|is|are|was|the|names?|of|top|\d+)\b ?)+")
FOLLOW_UP = re.compile(
    r"^(and|now|also|same|then|but|only|what about|how about|ok)\b"
    r"|\b(instead|again|previous|earlier|those|them|the same (chart|plot|thing|for))\b"
    r"|\b(in|of|for|is|was|from|to|by|does|did) (that|it)\b"
    r"|\b(plot|save|round|double|divide|multiply|sort) (that|it)\b"
    r"|\b(its|there\?$)"
)
ABOUT_DATA = re.compile(
    r"\b(rows?|columns?|data|dataset|tables?|files?|records?|entries|entry|sheets?|missing|df)\b"
)
MATHS = re.compile(
    r"\d ?[+*^=] ?[\d(a-z]|\d [-/] \d|\b(primes?|fibonacci|factorial|squares|cubes"
    r"|square root|equation|solve|integra\w+|derivative|sine?|cosine|digits"
    r"|random|simulate|function|script|program|compound)\b"
)


@dataclass
class Question:
    text: str
    wanted: Wanted
    direction: Direction | None
    statistics: list[str]
    comparisons: dict[str, str]  # The words for each operator.
    count: int | None  # As in "the top 3".
    numbers: list[float]
    follows_up: bool
    links: list[Link] = field(default_factory=list)
    about_tables: bool = False
    is_story: bool = False  # A word problem.

    @property
    def subject(self) -> Column | None:
        """The column that is asked for, when the question opens by naming it."""
        if not self.links or self.wanted not in ("label", "value", "list"):
            return None
        link = self.links[0]
        opening = " ".join(words.split(self.text)[: min(link.positions)])
        modifies_next = any(min(other.positions) == max(link.positions) + 1 for other in self.links)
        plain = LEAD_IN.fullmatch(opening) and not (link.value or modifies_next)
        return link.column if plain else None


def understand(text: str, facts: Facts, embedder: Embedder | None) -> Question:
    links = find_links(text, facts, embedder)
    question = read(text, links)
    plain, sure = text.lower(), [link for link in links if link.sure]
    names_data = ABOUT_DATA.search(plain) or any(table.variable in plain for table in facts.tables)
    spelled = [word for word in words.split(plain) if word in words.NUMBER_WORDS]
    story = len(words.numbers_in(plain)) + len(spelled) >= 2 and len(plain.split()) >= 15
    self_contained = story or MATHS.search(plain)
    question.about_tables = bool(facts.tables and (sure or names_data or not self_contained))
    if not question.about_tables:
        question = read(text, [])
        question.is_story = story and not (MATHS.search(plain) or names_data or "\n" in text)
        question.is_story &= question.wanted not in ("chart", "file")
    return question


def read(text: str, links: list[Link]) -> Question:
    plain, asked = " ".join(text.lower().split()), words.split(text)
    # A word that is part of a name, like the "max" of "max speed", says nothing of the task.
    named = {at for link in links if link.sure for at in link.positions}
    rest = " ".join(
        "_" if at in named or word == "thing" else word for at, word in enumerate(asked)
    )
    in_names = {asked[at] for link in links for at in link.positions}
    comparisons = {
        operator: found[0]
        for operator, said in COMPARISONS.items()
        if (found := re.search(rf"\b({said})\b( than)?", rest))
    }
    direction = direction_of(rest)
    count = None
    if found := HOW_MANY.search(plain):
        spelled = found["after"] or found["before"]
        count = words.NUMBER_WORDS.get(spelled) or int(spelled)
    fitting = [kind for kind, pattern in WANTS if re.search(pattern, plain)]
    wanted: Wanted = fitting[0] if fitting else "value"
    if wanted in ("label", "value", "table") and count and 1 < count < 100:
        wanted = "list"
    elif wanted in ("number", "value", "list") and re.search(GROUPED, rest) and not direction:
        wanted = "table"
    return Question(
        text=text,
        wanted=wanted,
        direction=direction,
        statistics=[name for name, said in STATISTICS.items() if re.search(rf"\b({said})\b", rest)],
        comparisons=comparisons,
        count=count,
        numbers=[number for number in words.numbers_in(text) if f"{number:g}" not in in_names],
        follows_up=bool(FOLLOW_UP.search(plain)),
        links=links,
    )


def direction_of(text: str) -> Direction | None:
    high, low = (bool(re.search(rf"\b({pattern})\b", text)) for pattern in (HIGH, LOW))
    if not (high or low):
        high = bool(re.search(r"\btop\b", text))
    return None if high == low else "high" if high else "low"
