"""Finds code whose result comes from the model's imagination, and not from the user's data."""

import ast
import re
from collections.abc import Iterator

from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.figures import unsupported_figures
from slm_code_interpreter.agent.names import simplified
from slm_code_interpreter.llm.reply import WRAPPED_QUERY

READERS = re.compile(r"read_\w+|open|load\w*|connect|glob|listdir|Path|genfromtxt|imread")
PRODUCT = re.compile(r"(\w+)[\")]? \* (\d\d?|\d\.\d|0\.\d\d)(?![\d.e])")  # Round ones.
UNIT_FACTORS = (0.01, 0.45, 0.5, 0.62, 1, 1.5, 1.6, 1.8, 2, 2.2, 4, 7, 9, 12, 24, 30, 52, 60)
MIN_INVENTED = 3  # A few literals are parameters.


def invented_factors(code: str, facts: Facts, evidence: str) -> list[str]:
    """What a query multiplies a column by, where that is neither given nor a change of units."""
    columns = {name.lower() for name in facts.column_names}
    products = PRODUCT.findall(code) if WRAPPED_QUERY.fullmatch(code) else []
    return [
        factor
        for column, factor in products
        if column.lower() in columns
        and float(factor) not in UNIT_FACTORS
        and is_new(factor, evidence)
        and all(is_new(f"{100 * abs(base - float(factor)):.0f}", evidence) for base in (0, 1))
    ]


def is_narrated(tree: ast.Module, evidence: str) -> bool:
    """Whether the result is a constant that stands nowhere in the evidence."""
    last = tree.body[-1] if tree.body else None
    is_answer = isinstance(last, ast.Assign) and ast.unparse(last.targets[0]) == "answer"
    if not isinstance(last, ast.Assign | ast.Expr) or not (is_answer or isinstance(last, ast.Expr)):
        return False
    parts = [last.value]
    if isinstance(last.value, ast.Call) and ast.unparse(last.value.func) == "print":
        parts = last.value.args
    if not all(isinstance(part, ast.Constant) for part in parts):
        return False
    text = " ".join(str(ast.literal_eval(part)) for part in parts)
    if is_answer:
        return text not in evidence if not re.search(r"\d", text) else is_new(text, evidence)
    return len(tree.body) == 1 and is_new(text, evidence)


def is_new(text: str, evidence: str) -> bool:
    return bool(unsupported_figures(text, evidence))


def invented_data(tree: ast.Module, facts: Facts, evidence: str, has_files: bool) -> str | None:
    """ "stand-in" if it takes the place of the user's data, and "sample" for any other."""
    real = {*facts.names} if facts.tables or has_files else set()
    own_names = {simplified(name) for name in (*facts.column_names, *facts.table_names)}
    reads_data, found = False, None
    for statement in tree.body:
        source = statement.value if isinstance(statement, ast.Assign) else statement
        words = set(words_in(source))
        made = {n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and is_stored(n)}
        if words & real or any(map(READERS.fullmatch, words)):
            reads_data, real = True, real | made
            continue
        real -= made
        is_table = "DataFrame" in words
        is_random = is_table and "random" in words
        literals = unsupported_figures(" ".join(listed_numbers(source)), evidence)
        if is_table and made & {*facts.table_names} and (literals or is_random or found):
            return "stand-in"
        is_lookalike = not own_names.isdisjoint(map(simplified, words | made))
        if (literals or is_random) and is_lookalike:
            found = "stand-in"
        elif len(literals) >= MIN_INVENTED:
            found = found or "literals"
        if found == "literals" and is_table:
            found = "stand-in" if facts.tables or has_files else "sample"
    return None if reads_data or found == "literals" else found


def is_stored(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Store)


def words_in(tree: ast.AST) -> Iterator[str]:
    """Names and attributes, and the words of strings, since a query names its tables in one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not is_stored(node):
            yield node.id
        elif isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_query = re.search(r"\bfrom\b", node.value, re.IGNORECASE)
            yield from re.findall(r"\w+", node.value) if is_query else [f" {node.value}"]


def listed_numbers(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        items = node.elts if isinstance(node, ast.List | ast.Tuple) else []
        for item in node.values if isinstance(node, ast.Dict) else items:
            if isinstance(item, ast.Constant) and type(item.value) in (int, float):
                yield str(item.value)
