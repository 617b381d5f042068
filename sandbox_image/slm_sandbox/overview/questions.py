"""Suggests first questions that fit a table, of kinds that a small model answers rightly."""

from collections.abc import Iterator

from slm_sandbox.overview.roles import Field, Fields, Role
from slm_sandbox.overview.wording import is_plural

MAX_QUESTIONS = 4
MAX_BARS = 20
MAX_NAME = 200


def questions(fields: Fields, name: str | None) -> list[str]:
    chart = next(charts(fields), None)
    asked = list(dict.fromkeys(figures(fields)))[: MAX_QUESTIONS - bool(chart)]
    asked += [chart] if chart else []
    asked = [text.replace("?”?", "?”") for text in asked]
    if name is None:
        return asked
    return [f"In the {name[:MAX_NAME]} table, {text[0].lower()}{text[1:]}" for text in asked]


def figures(fields: Fields) -> Iterator[str]:
    """The most useful first. Later ones take other columns, where there are any."""
    numbers, groups = fields.numbers, fields.groups
    if numbers and fields.labels:
        yield f"Which {kind(fields.labels[0])} has the highest {size(numbers[0])}?"
    if numbers and groups:
        if groups[0].role is Role.GROUP:
            yield f"Which {kind(groups[0])} has the highest {combined(numbers[0])}?"
        yield what_is(f"average {size(second(numbers))}", f" for each {kind(second(groups))}")
    if groups:
        yield f"How many rows are there for each {kind(groups[0])}?"
    if numbers:
        yield what_is(combined(numbers[0]))
        yield what_is(f"highest {size(second(numbers))}")
        yield what_is(f"median {size(numbers[:3][-1])}")
    for group in groups[1:2]:
        yield f"What is the most common {kind(group)}?"
    for field in [field for field in fields.all if field.role is Role.OTHER and field.distinct > 1][
        :1
    ]:
        yield f"How many different values of {field} are there?"
    if fields.rows:
        yield "Show the first 5 rows."
        yield "How many values are missing in each column?"
        yield "How many rows are there?"


def charts(fields: Fields) -> Iterator[str]:
    bars = [group for group in fields.groups if group.distinct <= MAX_BARS]
    if not fields.numbers:
        # Counts over time are left out: the model sorts their periods by size.
        if bars:
            yield f"Draw a bar chart of the number of rows for each {kind(second(bars))}."
        return
    number = fields.numbers[0]
    for time in fields.times:
        if time.is_unique:
            yield f"Plot {number} over time."
        elif time.role is Role.PERIOD:
            yield f"Plot the {combined(number)} per {time}."
        elif time.timeline is not None:
            days = time.timeline.days[-1].toordinal() - time.timeline.days[0].toordinal()
            every = "day" if days < 90 else "month" if days < 1500 else "year"
            which = f" of {time}" if len(fields.times) > 1 else ""
            yield f"Plot the {combined(number)} per {every}{which}."
    if fields.labels and fields.rows <= MAX_BARS:
        yield f"Draw a bar chart of {number} by {fields.labels[0]}."
    if bars and number.role is Role.AMOUNT:
        yield f"Draw a bar chart of the {combined(number)} by {second(bars)}."
    yield f"Draw a histogram of {number}."


def what_is(figure: str, rest: str = "") -> str:
    return f"What {'are' if is_plural(figure) else 'is'} the {figure}{rest}?"


def combined(number: Field) -> str:
    if number.role is Role.MEASURE:
        return f"average {size(number)}"
    if str(number).lower().endswith("total"):
        return f"sum of the {number} column"
    return str(number) if str(number).lower().startswith("total ") else f"total {size(number)}"


def size(number: Field) -> str:
    if number.is_quoted:
        return f"value of {number}"
    return f"number of {number}" if number.is_count else str(number)


def kind(group: Field) -> str:
    is_noun = group.role is not Role.FLAG and not (group.is_quoted or is_plural(str(group)))
    return str(group) if is_noun else f"value of {group}"


def second(fields: list[Field]) -> Field:
    return fields[:2][-1]
