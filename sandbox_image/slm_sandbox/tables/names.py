"""Gives every column a name of its own."""

from .cells import Row
from .notes import Notes, listed, plural, quoted


def unique_names(labels: Row, notes: Notes) -> list[str]:
    names: dict[str, None] = {}
    reserved = set(labels)
    unnamed, repeated = [], []
    for position, label in enumerate(labels, 1):
        name = stem = label or f"column_{position}"
        copy = 1
        while name in names or (name != label and name in reserved):
            copy += 1
            name = f"{stem}_{copy}"
        names[name] = None
        if not label:
            unnamed.append(name)
        elif name != label:
            repeated.append(name)
    if unnamed and any(labels):
        notes.add(f"Named the {plural('column', unnamed)} without a header {listed(unnamed)}.")
    if repeated:
        notes.add(f"Numbered the repeated column {plural('name', repeated)}: {quoted(repeated)}.")
    return list(names)
