"""Identifiers that look like numbers or dates, and would be spoilt as such."""

import re

_SPACED_CODE_NAME = re.compile(r"phone|\btel|mobile|fax|\bip\b|\bid\b|code|account|version", re.I)
_GROUPED_DIGITS = re.compile(r"\d+([ .])\d+\1\d[\d .]*")
_VERSION_NAME = re.compile(r"(?<!con)(?<!in)(?<!di)version|\bver\b|firmware", re.I)
_OUTLINE_NAME = re.compile(r"release|build|section|clause|chapter|\b(?:wbs|code|id|ref|no)\b", re.I)


def are_spaced_codes(name: str, sample: list[str]) -> bool:
    """Phone numbers such as 612 345 678 look just like numbers with thousands marks."""
    named_so = _SPACED_CODE_NAME.search(name.replace("_", " "))
    return bool(named_so) and any(map(_GROUPED_DIGITS.fullmatch, sample))


def are_sort_codes(name: str, sample: list[str]) -> bool:
    """A bank's 20-11-15 looks just like a date."""
    return "code" in name.lower() and all(re.fullmatch(r"\d\d-\d\d-\d\d", cell) for cell in sample)


def are_versions(name: str, sample: list[str]) -> bool:
    """Whether 1.10 comes after 1.9 here, as versions and the sections of a document do."""
    if not all(re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", cell) for cell in sample):
        return False
    name = name.replace("_", " ")
    minors = [cell.partition(".")[2] for cell in sample if "." in cell]
    if _VERSION_NAME.search(name):
        return any(len(minor) > 1 for minor in minors)
    has_tenth = any(re.fullmatch("[1-9]0", minor) for minor in minors)
    if not has_tenth or all(len(minor) > 1 for minor in minors):
        return False
    as_versions = sorted(sample, key=lambda cell: [*map(int, cell.split("."))])
    is_sorted = sample in (as_versions, as_versions[::-1])
    counts_on = any(cell[:-2] + "9" in sample for cell in sample if cell.endswith(".10"))
    return bool(_OUTLINE_NAME.search(name)) or (is_sorted and counts_on)


def has_two_spellings(sample: list[str]) -> bool:
    """Whether both 1.1 and 1.10 occur, which are one number but may be two versions."""
    return any(re.fullmatch(r"[0-9]+\.[1-9]0", cell) and cell[:-1] in sample for cell in sample)
