"""Facts about the live variables, from which the host describes the data to the model."""

import numbers
import types
from typing import Any

import pandas as pd

from slm_sandbox.passages import passages
from slm_sandbox.survey.matching import Question
from slm_sandbox.survey.summaries import Summaries
from slm_sandbox.tables import DiskTable
from slm_sandbox.values import Converter, package_of, to_text

MAX_TABLES = 24
MAX_COLUMNS = 120
MAX_VARIABLES = 12
MAX_SUMMARY = 160

summaries = Summaries()


def survey(
    variables: dict[str, Any],
    question: str,
    uploaded: dict[str, str],
    scratch: list[str],
    excerpts: dict[str, int],
    meanings: dict[str, dict[str, str]],
) -> dict[str, Any]:
    """`uploaded` gives the sheet or file of each uploaded table. `scratch` is the model's own.

    `excerpts` gives the texts to quote from, and the most characters for each. `meanings` gives
    what the user says that a table's columns mean.
    """
    asked = Question(question)
    frames = users_tables(variables, list(uploaded), scratch)

    def relevance(name: str) -> float:
        named = max(asked.mentions(name), asked.mentions(uploaded.get(name, "")))
        return 2 * named + max((asked.mentions(str(c)) for c in frames[name].columns), default=0)

    scores = {name: relevance(name) for name in frames}
    best = sorted(frames, key=lambda name: -scores[name])[:MAX_TABLES]
    shown = {name: frame for name, frame in frames.items() if name in best}
    summaries.follow(shown)
    tables = [describe_table(n, frame, asked, meanings.get(n, {})) for n, frame in shown.items()]
    keys = summaries.keys(shown)
    for table in tables:
        table["relevance"] = scores[table["variable"]]
        for column in table["columns"]:
            column["references"] = keys.get((table["variable"], column["name"]))
    texts = {name: variables[name] for name in excerpts if isinstance(variables.get(name), str)}
    described = set(map(id, [*frames.values(), *texts.values()]))
    others = [(name, value) for name, value in variables.items() if id(value) not in described]
    briefs = ((name, summarise(value)) for name, value in others[-MAX_VARIABLES:])
    return {
        "tables": tables,
        "table_names": list(frames),
        "passages": {name: passages(texts[name], question, excerpts[name]) for name in texts},
        "variables": {name: brief for name, brief in briefs if brief},
        "names": list(variables)[-1000:],
    }


def users_tables(
    variables: dict[str, Any], uploaded: list[str], scratch: list[str]
) -> dict[str, pd.DataFrame]:
    """Each under one name, though `df` may be a second name for the first."""
    frames: dict[int, tuple[str, pd.DataFrame]] = {}
    own = [name for name in variables if name not in (*scratch, "answer") and name[0] != "_"]
    for name in [*uploaded, *own]:
        if isinstance(frame := variables.get(name), pd.DataFrame | DiskTable):
            frames.setdefault(id(frame), (name, frame))
    return dict(frames.values())


def describe_table(
    name: str, frame: Any, asked: Question, meanings: dict[str, str]
) -> dict[str, Any]:
    summary = summaries.of[name]
    scores = [
        max(map(asked.mentions, (label, meanings.get(label, "")))) for label in summary.labels
    ]
    places = sorted(sorted(range(len(scores)), key=lambda at: -scores[at])[:MAX_COLUMNS])
    summary.measure(frame, places)
    columns = [
        {
            **summary.columns[at],
            "relevance": scores[at],
            "meaning": meanings.get(summary.labels[at], ""),
            "matches": asked.values_among(summary.texts[at]) if at in summary.texts else [],
        }
        for at in places
    ]
    return {"variable": name, "rows": len(frame), "width": len(scores), "columns": columns}


def summarise(value: Any) -> str:
    if isinstance(value, types.ModuleType) or package_of(value) == "matplotlib":
        return ""
    if isinstance(value, str):
        return repr(value[:60]) + "..." * (len(value) > 60)
    if isinstance(value, pd.DataFrame | pd.Series):
        text = to_text(value.head(3), Converter().convert(value.head(3)))
        lines = [" ".join(line.split()) for line in text.splitlines()]
        return f"{type(value).__name__} of {len(value)} rows: {' | '.join(lines)}"[:MAX_SUMMARY]
    if isinstance(value, list | tuple):
        return str(Converter().convert(value[:10]))[:MAX_SUMMARY] + "..." * (len(value) > 10)
    if isinstance(value, numbers.Number) or type(value).__name__ == "bool":
        return str(Converter().convert(value))[:MAX_SUMMARY]
    return type(value).__name__
