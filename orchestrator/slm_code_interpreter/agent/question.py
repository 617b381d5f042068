"""What a question asks for. This picks examples and checks results; it never writes the code."""

import re
from dataclasses import dataclass, field
from typing import Literal

from slm_code_interpreter.agent import clauses, methods, words
from slm_code_interpreter.agent.facts import Column, Facts
from slm_code_interpreter.agent.links import Link, find_hints, find_links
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
    r"|faster|taller|heavier|after(?= \d)",
    "<": r"below|under|(?<!or )(less|fewer)|lower|smaller|younger|shorter|cheaper|slower"
    r"|before(?= \d)",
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
REPORT = r"what('s| is| was)|calculate|compute|find|give( me)?|report|state|determine"
DEFINITION = r"^\w+ (is|=|means|equals) .*\b(times|divided|plus|minus)\b"
CHANGE = (
    rf"{OPENING}(add(?! up)|create|make|generate|engineer|derive|define|keep|drop|remove|delete"
    r"|rename|fill|replace|impute|convert|clean|pre.?process|merge|join|set|filter|normali[sz]e"
    rf"|standardi[sz]e|scale|encode|transform|apply .*\b(log|scal|normali|encod)\w*)\b|{DEFINITION}"
)
# The first that fits decides.
WANTS: list[tuple[Wanted, str]] = [
    ("chart", rf"{OPENING}(plot|draw|chart|graph|visuali[sz]e)\b|\b(histogram|heat ?map|scatter)"),
    ("chart", r"\b(a|an|and|same|bar|line|pie|box|violin|area|column) ?(chart|plot|graph)s?\b"),
    ("file", r"\b(save|export|write|store|convert)\b.*(\.[a-z]{2,7}\b|\b(file|csv|excel)\b)"),
    ("change", CHANGE),
    ("boolean", rf"^(?!which|who|what|how|list).*?{OPENING}{AUXILIARY} (?!you\b)"),
    ("boolean", r"true or false|yes or no|answer true|\b(check|determine|me) (if|whether)"),
    ("number", r"\bhow (many|much|old|long|far|large|big|often|high)\b|^count\b"),
    ("number", r"^(what (is|are|was|were) )?(the )?(total )?number of\b"),
    ("number", r"^what (are|were) the (average|mean|median|total) "),
    ("list", rf"{OPENING}(list|enumerate)\b|\b(what|which|who) (are|were) the\b|\ba list\b"),
    ("list", r"^(provide|give|show|name|find|get)( me| all| the)* (unique|distinct|different)"),
    ("table", rf"{OPENING}(show|display|describe|summari[sz]e|sort|print)\b|\b(a table|pivot)\b"),
    ("label", rf"{OPENING}(in |on |at |for |from |to |during )?(which|who|where|when)\b"),
    ("number", rf"^(then )?({REPORT}) (the |our |its )?(\w+ )?({AMOUNT})\b"),
    ("number", r"\bwhat (is the )?(percent|share|fraction|proportion)|\bp.value|\bpercentile"),
    ("number", rf"^({REPORT}) .*\b(statistic|coefficient|slope|intercept)\b"),
]
GROUPED = r"\b(for|in|of|by) (each|every)\b|(?<!ed )(?<!paid )\b(by|per) _"
LEAD_IN = re.compile(r"(\b(in|on|what|which|list|provide|is|are|was|the|names?|of|top|\d+)\b ?)+")
FOLLOW_UP = re.compile(
    r"^(and|now|also|same|then|but|only|what about|how about|ok)\b"
    r"|\b(instead|again|previous|earlier|those|these|them|the result)\b"
    r"|\bthe same (chart|plot|thing|for)\b"
    r"|\b(in|of|for|is|was|from|to|by|does|did) (that|it)\b"
    r"|\b(plot|save|round|double|divide|multiply|sort|make|show|export) (that|it|this|these)\b"
    r"|\b(its|there\?$)"
)
ABOUT_DATA = re.compile(
    r"\b(rows?|columns?|data|dataset|tables?|files?|records?|entries|entry|sheets?|missing|df)\b"
)
FITTED = r"regression|forest|tree|k-means"  # "Create a model" leaves the data alone.
ADVANCED = re.compile(
    r"\d ?[*^=] ?[\d(a-z]|\b(primes?|fibonacci|factorial|(of|the) (squares|cubes)|square root"
    r"|equation|integra\w+|derivative|sine?|cosine|digits|simulate|compound\w*)\b"
)
MATHS = re.compile(
    rf"{ADVANCED.pattern}|\d ?\+ ?\d|\d [-/] \d"
    r"|\b(solve|random|function|script|program)\b"
)
ASKS_AMOUNT = re.compile(r"\b(how|what|calculate|find|compute|determine)\b")
PROGRAMMING = re.compile(
    r"\b(python|code|script|function|variable|array|dictionary|dataframe|columns|csv|print the"
    r"|median|deviation|variance)\b|[{`\[]"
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
    methods: set[str]
    part: str | None  # Of a test's result, such as its p-value.
    changes_data: bool
    links: list[Link] = field(default_factory=list)
    decimal_places: int | None = None
    hints: dict[str, float] = field(
        default_factory=dict
    )  # How near its other words are to each column.
    about_tables: bool = False
    is_story: bool = False  # A word problem.

    @property
    def wants_a_person(self) -> bool:
        return self.text.lower().startswith("who ")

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
    gist = clauses.gist(text)
    links = find_links(gist, facts, embedder)
    question = read(gist, links)
    question.decimal_places = clauses.decimal_places(text)
    question.hints = find_hints(gist, links, facts, embedder)
    plain, sure = gist.lower(), [link for link in links if link.sure]
    names_data = ABOUT_DATA.search(plain) or any(table.variable in plain for table in facts.tables)
    spelled = [word for word in words.split(plain) if word in words.NUMBER_WORDS]
    spelled += re.findall(
        r"\b(half|double|triple|thrice|dozen|quarter|\w+teen|thirty|forty)\b", plain
    )
    story = len(words.numbers_in(plain)) + len(spelled) >= 2 and len(plain.split()) >= 15
    self_contained = story or MATHS.search(plain)
    question.about_tables = bool(facts.tables and (sure or names_data or not self_contained))
    if not question.about_tables:
        question = read(text, [])
        question.is_story = story and not (ADVANCED.search(plain) or "\n" in text)
        question.is_story &= bool(ASKS_AMOUNT.search(plain)) and not PROGRAMMING.search(plain)
        question.is_story &= question.wanted not in ("chart", "file")
    return question


def read(text: str, links: list[Link]) -> Question:
    plain, asked = " ".join(text.lower().split()), words.split(text)
    # A word that is part of a name, like the "max" of "max speed", says nothing of the task.
    named = {at for link in links if link.sure for at in link.positions}
    values = {at for link in links if link.value for at in link.positions}
    masked = ["_" if at in named or word == "thing" else word for at, word in enumerate(asked)]
    masked = ["it" if at in values & named else word for at, word in enumerate(masked)]
    lead, last = clauses.split(text)
    used = methods.named_in(plain)
    whole, ending = wanted_by(plain), wanted_by(" ".join(last.lower().split()))
    explains = whole != "chart" and used - {"Markdown", "quarters"}
    fits_a_model = any(re.search(FITTED, name) for name in used)
    # In "total it up, and keep the large ones", what is kept is a result and not the data.
    changes_data = (
        wanted_by(re.split(r"[.?] |, (?:and )?keep", plain)[0]) == "change" and not fits_a_model
    )
    # What leads up to the question then describes a method or a change, and not the result.
    rest = " ".join(masked[len(words.split(lead)) if explains or changes_data else 0 :])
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
    wanted = whole
    if lead and whole not in ("chart", "file") and (ending != "value" or used or changes_data):
        wanted = ending
    if "Markdown" in used:
        wanted = "table"
    if any(re.search(r"test|ANOVA|outliers", name) for name in used):
        comparisons = {}  # They spell out the method, as in "if p is below 0.05".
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
        methods=used,
        part=methods.part_in(last.lower()) if used and wanted != "boolean" else None,
        changes_data=changes_data,
        links=links,
    )


def wanted_by(plain: str) -> Wanted:
    return next((kind for kind, pattern in WANTS if re.search(pattern, plain)), "value")


def direction_of(text: str) -> Direction | None:
    high, low = (bool(re.search(rf"\b({pattern})\b", text)) for pattern in (HIGH, LOW))
    if not (high or low):
        high = bool(re.search(r"\b(top|best)\b", text))
    return None if high == low else "high" if high else "low"
