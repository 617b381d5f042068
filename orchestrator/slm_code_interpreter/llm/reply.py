"""Reads a model's reply: a block of code, or words."""

import ast
import re
import textwrap
import warnings
from collections import Counter

FENCE = "```python\n"
THOUGHT = re.compile(r"^\s*<(think|thinking|thought)>.*?(</\1>|\Z)", re.DOTALL | re.MULTILINE)
OPENING = re.compile(
    r"(?:^|(?<=[:.] )|(?<=:))[ \t]*(?P<fence>`{3,}|~{3,})[ \t]*(?P<language>[\w+-]*)[ \t]*\n",
    re.MULTILINE,
)
PYTHON = ("", "python", "python3", "py", "ipython")
SQL = ("sql", "duckdb", "sqlite")
QUERY = re.compile(r"(\s*--.*\n)*\s*(SELECT\s|WITH\s+\w+\s+AS\b)")
WRAPPED_QUERY = re.compile(r'answer = sql\(r?"""\n((?:(?!""").)*)\n"""\)', re.DOTALL)
ASSUMPTION = re.compile(r"(?:#|--) *(Assuming\b.*)")
MAX_REPEATS = 6


def parse(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def without_thoughts(reply: str) -> str:
    """Some templates open the thought themselves, so that the reply holds only its end."""
    text = THOUGHT.sub("", reply.replace("\r\n", "\n"))
    return re.split(r"</think>\s*\n", text)[-1]


def find_code(reply: str, languages: tuple[str, ...] = PYTHON) -> tuple[str, bool]:
    """The first block in one of these languages, as Python, and whether its fence was closed."""
    text = without_thoughts(reply)
    position = 0
    while opening := OPENING.search(text, position):
        body, language = text[opening.end() :], opening["language"].lower()
        ends = list(re.finditer(rf"{opening['fence']}[ \t]*$", body, re.MULTILINE))
        if language not in languages:
            position = opening.end() + (ends[0].end() if ends else len(body))
            continue
        blocks = [textwrap.dedent(body[: end.start()]).strip() for end in ends]
        first = blocks[0] if blocks else textwrap.dedent(body).strip()
        if language in SQL or ("sql" in languages and QUERY.match(first)):
            return as_python(first), bool(blocks)
        for block in blocks:
            if not ends_inside_string(block):
                return block, True
        return first, False
    bare = textwrap.dedent(text).strip().strip("`").strip()
    if "sql" in languages and QUERY.match(bare):
        return as_python(bare), False
    return (bare if does_something(bare) else ""), False


def as_python(query: str) -> str:
    if '"""' in query:
        return f"answer = sql({query!r})"
    raw = "r" * ("\\" in query)
    return f'answer = sql({raw}"""\n{query}\n""")'


def as_block(code: str) -> str:
    """As the model wrote it."""
    query = WRAPPED_QUERY.fullmatch(code)
    return f"```sql\n{query[1]}\n```" if query else f"{FENCE}{code}\n```"


def assumptions(code: str) -> str:
    return " ".join(f"{line.strip().rstrip('.')}." for line in ASSUMPTION.findall(code))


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
