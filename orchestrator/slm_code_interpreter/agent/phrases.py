"""The English that tells what a question asks for, as regular expressions."""

import re
from typing import Literal

Wanted = Literal["chart", "file", "change", "boolean", "number", "list", "label", "table", "value"]

HIGH = (
    r"highest|largest|biggest|greatest|(?<!at )most|max(imum|imal)?|longest|oldest|latest|newest"
    r"|tallest|heaviest|hottest|warmest|fastest|strongest|richest|busiest|widest|deepest|peak"
    r"|farthest|furthest|priciest|dearest|wettest|windiest|commonest|(north|east)ernmost"
)
LOW = (
    r"lowest|smallest|(?<!at )least|fewest|min(imum|imal)?|shortest|youngest|earliest|cheapest"
    r"|cheaper(?! than)|lightest|coldest|slowest|weakest|poorest|rarest|narrowest|driest|bottom"
    r"|thinnest|quickest|quietest|tiniest|coolest|shallowest|sparsest|(south|west)ernmost"
)
OTHER_SUPERLATIVES = (
    r"(?!\w*(inter|for|[wt]|qu|gu|harv|inv|sugg|arr|hon|mod|near|clos|ch|manif|dig)est\b)\w{3,}est"
)
STATISTICS = {
    "mean": r"(?<=their )means|(?<=respective )means|(?<=column )means|average|mean|avg",
    "median": r"medians?",
    "sum": r"total(?! (number|count))|sum|combined|altogether",
    "std": r"standard deviation|std",
    "var": r"variance",
    "skew": r"skew(ness)?|how skewed",
    "kurt": r"kurtosis",
}
COMPARISONS = {
    ">=": r"at least|or (more|above|over|older|higher|greater|longer|later)|no (less|fewer) than",
    "<=": r"at most|or (less|fewer|below|under|younger|lower|earlier)|no more than",
    ">": r"(?<!or )(above|over(?! time| the (whole|entire)| all))|exceed\w*"
    r"|(?<!or )(more|greater|higher|older|longer)"
    r"|larger|bigger|faster|taller|heavier|after(?= \d)",
    "<": r"(?<!or )(below|under|less|fewer|lower|younger)|smaller|shorter|cheaper|slower"
    r"|before(?= \d)",
}
COUNT = r"(\d+|two|three|four|five|six|seven|eight|nine|ten)"
RANKING = rf"top|first|last|{HIGH}|{LOW}|best|worst"
HOW_MANY = re.compile(
    rf"(?<!at )\b(?:{RANKING}) (?P<after>{COUNT})\b(?![.,]\d|%| letters| char| digits)"
    rf"|\b(?:the|our|my|which|what|list|name|me) (?P<before>{COUNT}) (?!%|percent|or )"
)
AUXILIARY = r"(is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)"
OPENING = r"(^|[.,;:?] )(and |so |now |then |please |can you |could you )*"
AMOUNT = "|".join([*STATISTICS.values(), "total|number|count|range|difference|ratio|correlation"])
REPORT = r"what('s| is| was)|calculate|compute|find|give( me)?|report|state|determine"
WHICH = (
    r"(?<!, )(?<!, [io]n )which|which(?! (is|means|an?) )"  # Not that of "the range, which is...".
)
DEFINITION = r"^(?!wh|how|there|it )\w+ (is|=|means|equals) .*\b(times|divided|plus|minus)\b"
CHANGE = (
    rf"{OPENING}(add(?! up)|create|make|generate|engineer|derive|define|keep|drop|remove|delete"
    r"|rename|fill|replace|impute|convert|clean|pre.?process|merge|join|set|filter|normali[sz]e"
    rf"|standardi[sz]e|(re)?scale|encode|winsori[sz]e|clip|transform|log.transform"
    rf"|(apply|take) [^.]*\b(log|scal|normali|encod)\w*)\b|{DEFINITION}"
)
# The first that fits decides.
WANTS: list[tuple[Wanted, str]] = [
    ("chart", rf"{OPENING}(plot|draw|chart|graph|visuali[sz]e)\b|\b(histogram|heat ?map|scatter)"),
    ("chart", r"\b(a|an|and|same|bar|line|pie|box|violin|area|column) ?(chart|plot|graph)s?\b"),
    ("file", r"\b(save|export|write|store|convert)\b.*(\.[a-z]{2,7}\b|\b(file|csv|excel)\b)"),
    ("change", CHANGE),
    ("boolean", rf"^(?!which|who|what|how|list).*?{OPENING}{AUXILIARY} (?!you\b|not\b)"),
    ("boolean", r"true or false|yes or no|answer true|\b(check|determine|me) (if|whether)"),
    ("number", r"\bhow (many|much|old|long|far|large|big|often|high)\b|^count\b"),
    ("number", r"^(what (is|are|was|were) )?(the )?(total )?number of\b"),
    ("number", r"^what (are|were) the (average|mean|median|total) "),
    (
        "list",
        rf"{OPENING}(list|enumerate)\b|\b(what|which|who) (are|were) (the|our|my)\b|\ba list\b",
    ),
    ("list", r"^(provide|give|show|name|find|get)( me| all| the)* (unique|distinct|different)"),
    ("list", r"^(what|which) (unique|distinct|different) "),
    ("list", r"^rank\b|^(give|name|provide)( me)? .*\ball the\b"),
    ("table", rf"{OPENING}(show|display|describe|summari[sz]e|sort|print)\b|\b(a table|pivot)\b"),
    (
        "label",
        rf"{OPENING}(in |on |at |for |from |to |during )?({WHICH}|who|where|when)\b",
    ),
    ("number", rf"^(then )?({REPORT}) (the |our |its )?(\w+ )?({AMOUNT})\b"),
    ("number", r"\bwhat (is the )?(percent|share|fraction|proportion)|\bp.value|\bpercentile"),
    ("number", rf"^({REPORT}) .*\b(statistic|coefficient|slope|intercept)\b"),
]
PLURAL = re.compile(
    r"(^|[,.] )(in |on |for )?(which|what) (?!percentage)((?!is |was |does |has )\w+ ){0,2}?"
    r"(?P<noun>\w{2,}[^\W'sui]s)(?<!has)(?<!was)(?<!does)(?<!comes) "
    r"(of|are|were|have|had|do|did|can|\w+ed|(?!is|was|has|does|the|an?\b|in\b)[a-z]*[^\Ws])\b"
)
OF_EACH = re.compile(rf"^how \w+ .*\b(each of the {COUNT}|(are|were) the .*\b{COUNT})\b")
GROUPED = r"\b(for|in|of|by) (each|every)\b|(?<!ed )(?<!paid )\b(by|per) _"
LEAD_IN = re.compile(
    r"(\b(in|on|what|which|list|provide|give|me|is|are|was|were|s|the|names?|of|top|kind|type"
    rf"|all|unique|distinct|different|{COUNT})\b ?)+"
)
RANKS_NEXT = (
    r"\b(highest|largest|biggest|greatest|(?<!at )(most|least)|lowest|smallest|fewest)"
    rf"( (average|mean|median|total|single|{COUNT}))*$"
)
CONTAINING = r"['\"“‘].+['\"”’] (somewhere )?in (their|its|the)\b"
# The noun that a question opens by asking for, past any words that rank it.
ASKED_NOUN = re.compile(
    rf"{LEAD_IN.pattern}((first|last|second|{COUNT}|(most|least) (\w+ly )?\w+|\w+est) )*(?=\w)"
)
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
