"""Finds the code in a model's reply."""

import ast
import re
import textwrap
import warnings
from collections import Counter

THOUGHT = re.compile(r"^\s*<(think|thinking|thought)>.*?(</\1>|\Z)", re.DOTALL | re.MULTILINE)
OPENING = re.compile(
    r"(?:^|(?<=[:.] )|(?<=:))[ \t]*(?P<fence>`{3,}|~{3,})[ \t]*(?P<language>[\w+-]*)[ \t]*\n",
    re.MULTILINE,
)
PYTHON = ("", "python", "python3", "py", "ipython")
MAX_REPEATS = 6


def parse(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def find_code(reply: str) -> tuple[str, bool]:
    """The first block of Python, and whether its fence has been closed."""
    text = THOUGHT.sub("", reply.replace("\r\n", "\n"))
    position = 0
    while opening := OPENING.search(text, position):
        body = text[opening.end() :]
        ends = list(re.finditer(rf"{opening['fence']}[ \t]*$", body, re.MULTILINE))
        if opening["language"].lower() not in PYTHON:
            position = opening.end() + (ends[0].end() if ends else len(body))
            continue
        blocks = [textwrap.dedent(body[: end.start()]).strip() for end in ends]
        for block in blocks:
            if not ends_inside_string(block):
                return block, True
        return blocks[0] if blocks else textwrap.dedent(body).strip(), False
    bare = textwrap.dedent(text).strip().strip("`").strip()
    return (bare if does_something(bare) else ""), False


def ends_inside_string(code: str) -> bool:
    return not parse(code) and any(code.count(quotes) % 2 for quotes in ('"""', "'''"))


def does_something(code: str) -> bool:
    """Prose such as "Yes" is valid Python too."""
    tree = parse(code)
    return tree is not None and any(
        isinstance(node, ast.Call | ast.Assign) for node in ast.walk(tree)
    )


def is_looping(reply: str) -> bool:
    lines = [line.strip() for line in reply.splitlines()[-40:] if len(line.strip()) > 8]
    repeats = max(Counter(lines).values(), default=0)
    return repeats >= MAX_REPEATS or bool(re.search(r"(\S.{2,40}?)\1{11}$", reply[-600:]))
