"""Checks that each figure in the model's words was computed, or stands in a file."""

import contextlib
import re
import unicodedata
from decimal import Decimal, InvalidOperation

FIGURE = re.compile(r"(?<![A-Za-z_\d])\d+(?:[.,'’\u00a0\u202f]\d+)*(?:[eE][-+]?\d{1,3}(?!\d))?")
SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
LIST_MARK = re.compile(r"(?m)^\W*\d{1,2}[.)] ")
CONVENTIONS = "0.05 0.01 0.001"  # The levels that a p-value is held against.
MAX_DIGITS = 40
UNITS = {  # What may follow a figure, with the powers of ten that it can stand for.
    re.compile(r"\s*(%|％|per ?cent|pro[zc]ent|por |pour)", re.IGNORECASE): (-2,),
    re.compile(r"\s*(k\b|thousand|tausend|tsd|mil\b|mille\b|千)", re.IGNORECASE): (3,),
    re.compile(r"\s*[万萬]"): (4,),
    re.compile(r"\s*(m\b|mil+[ijh]?[oóõ]|mio|млн)", re.IGNORECASE): (6,),
    re.compile(r"\s*[亿億]"): (8,),
    re.compile(r"\s*(bn?\b|billion|mil+iard|mrd)", re.IGNORECASE): (9,),
}


def unsupported_figures(words: str, evidence: str) -> list[str]:
    """A figure may be rounded, and be written in any country's way."""
    known = values_in(f"{evidence} {CONVENTIONS}")
    text = LIST_MARK.sub("", words)
    # A space may group thousands, as in French, or stand between two figures.
    for spaced in SPACED.findall(text):
        if not unsupported_figures(joined := spaced.replace(" ", "\u00a0"), evidence):
            text = text.replace(spaced, joined)
    found = []
    for figure in FIGURE.finditer(text):
        powers = [
            0,
            *(p for unit, ps in UNITS.items() if unit.match(text, figure.end()) for p in ps),
        ]
        claims = [value.scaleb(power) for value in readings(figure[0]) for power in powers]
        if not any(rounds_to(value, claim) for claim in claims for value in known):
            found.append(figure[0])
    return [figure for figure in dict.fromkeys(found) if readings(figure) or figure not in evidence]


def values_in(text: str) -> set[Decimal]:
    """With the parts of "3,4,5" and of "1.2.2026" as figures of their own."""
    values: set[Decimal] = set()
    for figure in set(FIGURE.findall(text)):
        whole = readings(figure)
        parts = (
            []
            if whole and figure.count(",") != 1
            else re.split(r"[,.]" if not whole else ",", figure)
        )
        values.update(whole, *map(readings, parts))
    return values


def readings(figure: str) -> list[Decimal]:
    digits = "".join(str(unicodedata.digit(letter, letter)) for letter in figure[:MAX_DIGITS])
    found = []
    for point, groups in ((".", ",'’\u00a0\u202f"), (",", ".'’\u00a0\u202f")):
        plain = re.sub(rf"(?<!\b0)[{groups}](?=\d{{3}}(?!\d)|\d\d,\d{{3}})", "", digits)
        with contextlib.suppress(InvalidOperation):
            found.append(Decimal(plain.replace(point, ".")))
    return found


def rounds_to(value: Decimal, claim: Decimal) -> bool:
    """Zeros at the end of 24,900 may be rounding, but not those of a year or a small count."""
    exact, loose = (int(number.as_tuple().exponent) for number in (claim, claim.normalize()))
    may_round = claim > 2100 or loose > 1 or value != value.to_integral()
    slack = min(Decimal(10) ** loose / 2, claim / 50) if may_round else 0
    return abs(value - claim) <= max(Decimal(10) ** exact / 2, slack)
