"""What a question asks for. This picks examples and checks results; it never writes the code."""

import re
from dataclasses import dataclass, field
from typing import Literal

from slm_code_interpreter.agent import clauses, methods, phrases, words
from slm_code_interpreter.agent.facts import Column, Facts
from slm_code_interpreter.agent.links import find_links
from slm_code_interpreter.agent.links.link import YEAR, Link, is_label, is_year
from slm_code_interpreter.agent.links.meaning import find_hints
from slm_code_interpreter.agent.phrases import Wanted
from slm_code_interpreter.llm.embedder import Embedder

Direction = Literal["high", "low"]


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
    hints: dict[str, float] = field(default_factory=dict)  # Its other words' nearness to columns.
    settled: frozenset[int] = frozenset()  # The positions of words that a filter has dealt with.
    about_tables: bool = False
    is_story: bool = False  # A word problem.

    @property
    def wants_a_person(self) -> bool:
        return self.text.lower().startswith("who ")

    @property
    def only_looks(self) -> bool:
        asks = self.wanted in ("number", "boolean", "label", "list", "chart")
        return asks and not re.search(phrases.CHANGE, self.text.lower())

    @property
    def subject(self) -> Column | None:
        """The column that is asked for, when the question opens by naming it."""
        if not self.links or self.wanted not in ("label", "value", "list"):
            return None
        link = self.links[0]
        opening = " ".join(words.split(self.text)[: min(link.positions)])
        modifies_next = any(min(other.positions) == max(link.positions) + 1 for other in self.links)
        plain = phrases.LEAD_IN.fullmatch(opening) and not (link.value or modifies_next)
        return link.column if plain else None

    @property
    def asks_for_rows(self) -> bool:
        """As "Which ship..." does when no column is about ships: the rows are the ships."""
        asked = words.split(self.text)
        found = phrases.ASKED_NOUN.match(" ".join(asked))
        if not found or self.wanted not in ("label", "value", "list"):
            return self.wants_a_person
        at = len(found[0].split())
        taken = {at for link in self.links if not link.by_meaning for at in link.positions}
        is_noun = asked[0] == "which" or (self.wanted == "list" and asked[at].endswith("s"))
        return is_noun and words.is_telling(asked[at]) and taken.isdisjoint({at, at + 1})

    @property
    def ranked_by(self) -> Column | None:
        """The numbers that are named right after "highest" or the like."""
        asked = words.split(self.text)
        for link in self.links if self.direction else []:
            if link.column.numeric and link.column.distinct > 2 and not link.value:
                before = " ".join(asked[: min(link.positions)])
                if not is_label(link.column) and re.search(phrases.RANKS_NEXT, before):
                    return link.column
        return None


def understand(text: str, facts: Facts, embedder: Embedder | None) -> Question:
    gist = clauses.gist(text)
    links = find_links(gist, facts, embedder)
    question = read(gist, links)
    question.decimal_places = clauses.decimal_places(text)
    question.hints = find_hints(gist, links, facts, embedder)
    plain, sure = gist.lower(), [link for link in links if link.sure]
    names_data = phrases.ABOUT_DATA.search(plain) or any(
        table.variable in plain for table in facts.tables
    )
    spelled = [word for word in words.split(plain) if word in words.NUMBER_WORDS]
    spelled += re.findall(
        r"\b(half|double|triple|thrice|dozen|quarter|\w+teen|thirty|forty)\b", plain
    )
    amounts = words.numbers_in(re.sub(rf"\b{YEAR}\b", "", plain) if facts.tables else plain)
    story = len(amounts) + len(spelled) >= 2 and len(plain.split()) >= 15
    self_contained = story or phrases.MATHS.search(plain)
    question.about_tables = bool(facts.tables and (sure or names_data or not self_contained))
    if not question.about_tables:
        question = read(text, [])
        question.is_story = story and not (phrases.ADVANCED.search(plain) or "\n" in text)
        question.is_story &= bool(
            phrases.ASKS_AMOUNT.search(plain)
        ) and not phrases.PROGRAMMING.search(plain)
        question.is_story &= question.wanted not in ("chart", "file")
    return question


def read(text: str, links: list[Link]) -> Question:
    plain, asked = " ".join(text.lower().split()), words.split(text)
    # A word that is part of a name, like the "max" of "max speed", says nothing of the task.
    named = {at for link in links if link.sure for at in link.positions}
    values = {at for link in links if link.value for at in link.positions}
    masked = ["_" if at in named or word == "thing" else word for at, word in enumerate(asked)]
    masked = ["it" if at in values & named else word for at, word in enumerate(masked)]
    jargon = methods.jargon_in(asked)
    masked = ["it" if at in jargon else word for at, word in enumerate(masked)]
    lead, last = clauses.split(text)
    used = methods.named_in(plain)
    whole, ending = wanted_by(plain), wanted_by(" ".join(last.lower().split()))
    explains = whole != "chart" and used - {"Markdown", "quarters"}
    fits_a_model = any(re.search(phrases.FITTED, name) for name in used)
    # In "total it up, and keep the large ones", what is kept is a result and not the data.
    changes_data = (
        wanted_by(re.split(r"[.?] |, (?:and )?keep", plain)[0]) == "change" and not fits_a_model
    )
    # What leads up to the question then describes a method or a change, and not the result.
    rest = " ".join(masked[len(words.split(lead)) if explains or changes_data else 0 :])
    if explains:  # So does what comes after it.
        rest = " ".join(rest.split()[: len(words.split(clauses.SENTENCE_END.split(last)[0]))])
    in_names = {asked[at] for at in jargon.union(*(link.positions for link in links))}
    comparisons = {
        operator: found[0]
        for operator, said in phrases.COMPARISONS.items()
        if (found := re.search(rf"\b({said})\b( than)?", rest))
    }
    direction = direction_of(rest)
    if is_dated(links) and (age := re.search(r"\b(old|young)est\b", rest)):
        direction = "low" if age[1] == "old" else "high"
    count = None
    if found := phrases.HOW_MANY.search(plain):
        spelled = found["after"] or found["before"]
        count = words.NUMBER_WORDS.get(spelled) or int(spelled)
    wanted = whole
    if whole == "change" and (opening := re.match(r"[^.]*\?", plain)):
        wanted = whole = wanted_by(opening[0])  # The orders after it are its method.
    if lead and whole not in ("chart", "file") and (ending != "value" or used or changes_data):
        wanted = ending
    if "Markdown" in used:
        wanted = "table"
    if any(re.search(r"test|ANOVA|outliers", name) for name in used):
        comparisons = {}  # They spell out the method, as in "if p is below 0.05".
    grouped = re.search(phrases.GROUPED, rest) and (not links or any(map(can_group, links)))
    several = count and 1 < count < 100 and not used
    if several and (wanted in ("label", "value", "table") or phrases.OF_EACH.search(plain)):
        wanted = "list"
    elif wanted in ("number", "value", "list") and grouped and not direction:
        wanted = "table"
    elif wanted in ("label", "value") and not direction and asks_for_several(plain, links):
        wanted = "list"
    numbers = words.numbers_in(clauses.without_asides(text) if links else text)
    return Question(
        text=text,
        wanted=wanted,
        direction=direction,
        statistics=[
            name for name, said in phrases.STATISTICS.items() if re.search(rf"\b({said})\b", rest)
        ],
        comparisons=comparisons,
        count=None if used and wanted != "list" else count,
        numbers=[number for number in numbers if f"{number:g}" not in in_names],
        follows_up=bool(phrases.FOLLOW_UP.search(plain)),
        methods=used,
        part=methods.part_in(last.lower()) if used and wanted != "boolean" else None,
        changes_data=changes_data,
        links=links,
    )


def is_dated(links: list[Link]) -> bool:
    """Whether age is told by a year or a date, of which the oldest is the lowest."""
    columns = [link.column for link in links if not link.value]
    has_age = any("age" in words.split(column.name) for column in columns)
    return not has_age and any(column.kind == "date" or is_year(column) for column in columns)


def can_group(link: Link) -> bool:
    """ "Price per page" is a ratio, and "price per shop" a table."""
    return not link.column.numeric or link.column.distinct <= 40 or is_label(link.column)


def asks_for_several(plain: str, links: list[Link]) -> bool:
    """As "Which cities...", but not "Which goals total..." of a column that is named so."""
    found = phrases.PLURAL.search(plain)
    named = {word for link in links for word in words.split(link.value or link.column.name)}
    return found is not None and found["noun"] not in named


def wanted_by(plain: str) -> Wanted:
    return next((kind for kind, pattern in phrases.WANTS if re.search(pattern, plain)), "value")


def direction_of(text: str) -> Direction | None:
    high, low = (
        bool(re.search(rf"\b({pattern})\b", text)) for pattern in (phrases.HIGH, phrases.LOW)
    )
    if not (high or low):
        high = bool(re.search(rf"\b(top|best|{phrases.OTHER_SUPERLATIVES})\b", text))
    return None if high == low else "high" if high else "low"
