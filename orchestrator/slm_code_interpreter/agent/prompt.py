"""Writes the prompt, within a budget in tokens.

What changes least comes first, so that the model's cache serves it: the instructions and the
tables, then the examples, the earlier turns and the question.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import jinja2

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.examples import Example
from slm_code_interpreter.agent.facts import Column, Facts, Frame
from slm_code_interpreter.agent.question import Question
from slm_code_interpreter.results import Turn

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("prompts")), trim_blocks=True
)
TURN_MARKUP = "." * 14  # Takes about as many tokens as the roles and the fence.
TABLES_SHARE = 0.35
HISTORY_SHARE = 0.2
EXAMPLES_SHARE = 0.25
EXAMPLES_SHARE_WITH_NO_TABLES = 0.5


@dataclass(frozen=True)
class Failure:
    code: str
    reason: str
    raised: bool = False


def estimate_tokens(text: str) -> int:
    """A little high for any tokenizer, since a model need not offer its own."""
    return sum(
        -(-len(piece) // 4) if piece.isascii() else len(piece.encode())
        for piece in re.findall(r"[A-Za-z]+|[^A-Za-z ]", text)
    )


def system_message(
    facts: Facts | None, files: list[str], instructions: str | None, budget: int
) -> dict[str, str]:
    """With no `facts`, for a task that is not about the tables."""
    tables = facts.tables if facts else []
    share = int(budget * TABLES_SHARE / max(1, len(tables)))
    text = TEMPLATES.get_template("tables.jinja" if tables else "general.jinja").render(
        instructions=instructions,
        tables=[describe_table(table, share) for table in tables],
        files=within(files, int(budget * 0.05)),
    )
    return {"role": "system", "content": text.strip()}


def conversation(
    instruction: str,
    question: Question,
    facts: Facts,
    examples: list[Example],
    earlier: list[Example],
    failure: Failure | None,
    system: str,
    budget: int,
) -> list[dict[str, str]]:
    """A model leans most on the last turn that it sees."""
    linked = {link.column.name: link.column for link in question.links}
    mentioned = set(re.findall(r"\w+", " ".join([question.text, *(e.code for e in earlier)])))
    share = EXAMPLES_SHARE if question.about_tables else EXAMPLES_SHARE_WITH_NO_TABLES
    examples = fitting(examples, budget * share)[::-1]
    earlier = fitting(earlier[::-1], budget * HISTORY_SHARE)[::-1]
    shown = [*examples, *earlier] if question.follows_up else [*earlier, *examples]
    text = TEMPLATES.get_template("question.jinja").render(
        variables=[
            f"{name} ({what})" for name, what in facts.variables.items() if name in mentioned
        ],
        columns=[
            describe_column(column, 3) for name, column in linked.items() if name not in system
        ],
        failure=failure and Failure(shorten(failure.code, 600), failure.reason[-400:]),
        question=instruction,
    )
    turns = [(example.question, f"```python\n{example.code}\n```") for example in shown]
    return [*as_messages(turns), {"role": "user", "content": text.strip()}]


def as_messages(turns: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [
        {"role": role, "content": content}
        for turn in turns
        for role, content in zip(("user", "assistant"), turn, strict=True)
    ]


def earlier_turns(question: Question, turns: list[Turn]) -> list[Example]:
    """The last turn, and those before it that the question seems to build on. Oldest first.

    A question that names its own columns needs none: what they made is in the tables' description.
    """
    if any(link.sure for link in question.links) and not question.follows_up:
        return []
    done = [
        Example(shorten(" ".join(turn.input.split()), 300), shorten(turn.answer.code, 600))
        for turn in turns
        if turn.answer and turn.answer.success
    ]
    asked = {words.stem(word) for word in words.split(question.text) if words.is_telling(word)}
    related = [turn for turn in done if asked & set(map(words.stem, words.split(turn.question)))]
    chosen = {*related[-2:], *done[-2 if question.follows_up else -1 :]}
    return [turn for turn in dict.fromkeys(reversed(done)) if turn in chosen][::-1]


def describe_table(table: Frame, budget: int) -> str:
    """With as many values of each column as the budget allows."""
    heading = f"{table.variable} has {table.rows} rows. Its columns:"
    for detail in (6, 3, 2, 1):
        text = "\n".join([heading, *(describe_column(column, detail) for column in table.columns)])
        if estimate_tokens(text) <= budget:
            return text
    names = within([repr(column.name) for column in table.columns], budget - 30)
    more = len(table.columns) - len(names)
    return f"{heading} {', '.join(names)}" + (f" and {more} more" if more else "")


def describe_column(column: Column, detail: int) -> str:
    name = repr(shorten(column.name, 150))
    if column.kind == "text":
        count = detail if column.distinct <= 2 * detail else min(detail, 2)
        values = [repr(shorten(value, 10 + 8 * detail)) for value in column.values[:count]]
        return f"{name}: {', '.join(values)}" + (", ..." if column.distinct > count else "")
    if column.low is None or detail < 3:
        return f"{name}: {column.kind}"
    return f"{name}: {column.kind}, {rounded(column.low)} to {rounded(column.high or '')}"


def rounded(number: str) -> str:
    return re.sub(r"(?<=\d\.\d\d)\d+$", "", number)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def within(texts: list[str], budget: int) -> list[str]:
    kept = []
    for text in texts:
        if (budget := budget - estimate_tokens(text) - 1) < 0:
            break
        kept.append(text)
    return kept


def fitting(examples: list[Example], budget: float) -> list[Example]:
    return examples[
        : len(within([f"{e.question}\n{e.code}{TURN_MARKUP}" for e in examples], int(budget)))
    ]
