"""Spells out what a follow-up leaves unsaid, from the turn before it."""

import re

from slm_code_interpreter.agent import clauses
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links import find_links
from slm_code_interpreter.agent.links.link import Link
from slm_code_interpreter.agent.phrases import HIGH, LOW, STATISTICS
from slm_code_interpreter.agent.words import split, stem
from slm_code_interpreter.results import Turn

ELLIPSIS = re.compile(
    r"((and|now|ok),? )?((do )?the same|same|what about|how about|and|now|but|only)\b", re.I
)
OWN_VERB = re.compile(
    r"\b(what(?! about)|which|who|how(?! about)|is|are|list|show|plot(?!,| but| for)|draw|save|add"
    r"|export|calculate|compute|find|give|make|count|sort|print|divide|multiply|round)\b",
    re.I,
)
POINTER = re.compile(r"\b(that|this) (?P<noun>[^\W\d]+)", re.I)
SHARE_OF_THAT = re.compile(
    r"\b(percent\w*|share|fraction|proportion|much) of (that|it|this)\b( total| sum)?", re.I
)
AMOUNT = re.compile(r"(?:what(?: is| was|'s) )?((?:the )?(?:total|sum) [^.?]+)[.?]?\s*", re.I)
SWAPPABLE = [rf"\b({HIGH}|{LOW})\b", rf"\b({'|'.join(STATISTICS.values())})\b", r"\b\d[\d.]*\b"]


def spell_out(text: str, turns: list[Turn], facts: Facts) -> str:
    """After "Which shop sold most?", "And the least?" becomes "Which shop sold least?"."""
    asked = [turn for turn in turns if turn.answer and turn.answer.success]
    if not asked or not asked[-1].answer:
        return text
    if ELLIPSIS.match(text) and not OWN_VERB.search(text) and len(text.split()) <= 8:
        before = spell_out(asked[-1].input, asked[:-1], facts)
        return merge(clauses.split(before)[1], text, facts) or text
    if (share := SHARE_OF_THAT.search(text)) and (amount := AMOUNT.fullmatch(asked[-1].input)):
        return text.replace(share[0], f"{share[1]} of {amount[1]}", 1)
    result, pointer = asked[-1].answer.value, POINTER.search(text)
    is_label = isinstance(result, str) and len(result) < 80
    if is_label and pointer and stem(pointer["noun"].lower()) in asked[-1].input.lower():
        return text.replace(pointer[0], f"{pointer['noun']} {result}", 1)
    return text


def merge(before: str, text: str, facts: Facts) -> str | None:
    """The earlier question, with each thing that the follow-up names in place of its like."""
    merged, negation = before, "not " if re.search(r"\bno[nt]\b", text, re.I) else ""
    old_links = find_links(before, facts, None)
    for link in find_links(text, facts, None):
        said = negation + (link.value or link.column.name)
        like = next((old for old in old_links if is_like(old, link)), None)
        if like:
            merged = re.sub(
                spelling(like, before), said.replace("\\", r"\\"), merged, count=1, flags=re.I
            )
            old_links.remove(like)
        elif link.value:
            merged = f"{merged.rstrip('.?')} for {said}{'?' * merged.endswith('?')}"
        else:
            return None
    for pattern in SWAPPABLE:
        if new := re.search(pattern, text, re.I):
            merged = re.sub(pattern, new[0], merged, count=1, flags=re.I)
    return None if merged == before else merged


def is_like(old: Link, new: Link) -> bool:
    if old.value or new.value:
        return bool(old.value and new.value) and old.column is new.column
    if old.column.yes or new.column.yes:
        return bool(old.column.yes and new.column.yes)
    return old.column.numeric == new.column.numeric


def spelling(link: Link, text: str) -> str:
    return r"\b" + r"[\W_]*".join(
        map(re.escape, split(text)[min(link.positions) : max(link.positions) + 1])
    )
