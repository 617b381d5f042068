"""Says in a sentence or two what a table holds."""

import pandas as pd

from slm_sandbox.overview.roles import Field, Fields
from slm_sandbox.overview.wording import joined, readable


def summary(fields: Fields, sample_size: int | None) -> str:
    sentences = [contents(fields)]
    if sample_size:
        sentences.append(
            f"Distinct values and distributions are counted in a sample of {sample_size:,} rows."
        )
    return " ".join(filter(None, sentences))


def contents(fields: Fields) -> str:
    numbers, groups = (names(some) for some in (fields.numbers, fields.groups))
    if numbers and fields.labels:
        held = f"{numbers} for each {fields.labels[0]}"
    elif numbers and groups:
        held = f"{numbers}, by {joined([str(group) for group in fields.groups[:3]])}"
    else:
        others = [field for field in fields.all if field not in fields.times]
        held = numbers or names(sorted(others, key=lambda field: field not in fields.groups))
    when = period(fields.times[0]) if fields.times else ""
    if not held:
        return when and f"The table runs {when}."
    return f"The table holds {', '.join(filter(None, [held, when]))}."


def names(fields: list[Field]) -> str:
    return joined([str(field) for field in fields])


def period(time: Field) -> str:
    if not time.ends or time.timeline is None:
        return ""
    first, last = (moment(end, time.timeline.grain) for end in time.ends)
    return f"from {first} to {last}" if first != last else f"on {first}"


def moment(value: object, grain: str) -> str:
    if not isinstance(value, pd.Timestamp):
        return readable(value, grouped=False)
    month = f"{value.month_name()} {value.year}"
    return f"{value.day} {month}" if grain in ("day", "week") else month
