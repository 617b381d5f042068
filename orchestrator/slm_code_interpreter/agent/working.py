"""Turns a model's working on a word problem into code, so that its sums are computed.

A small model reasons far better in prose than in Python, and then slips in its arithmetic. So each
sum in the prose becomes a line of code, and later sums use that line and not the stated result.
"""

import ast
import math
import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass

from slm_code_interpreter.agent import reply

NUMBER = r"\d+(?:\.\d+)?"
CONCLUSION = re.compile(r"answer is\b.*\d.*\n", re.IGNORECASE)
NOTATION = [
    (r" *\\(text|mathrm)\{ *([^}]*)\}", r" \2"),
    (r"\\d?frac\{([^}]*)\}\{([^}]*)\}", r"((\1)/(\2))"),
    (r"\\times|\\cdot|×|(?<=[\d)] )x(?= \$?[\d(])", "*"),
    (r"\\div|÷", "/"),
    (r"\\[][()]|\\left|\\right|[\\$£€]|(?<=\d),(?=\d{3})", ""),
    (r"(?<![\d.])\.(?=\d)", "0."),
    (rf"({NUMBER}) ?%", r"(\1/100)"),
    (r"\([A-Za-z][^()=]*\)", ""),
    (r"(?<=[\d)])( [A-Za-z][a-z'-]+(/[a-z]+)?| ?/[a-z]{2,}){1,4} *(?=[-+*/=] )", " "),  # Units.
]
SUM = re.compile(r"(?<![\w.])(?:[\d(](?:[\d ()+*/-]|\.(?=\d))*)(?<=[\d)])(?![\w])")
STATED = re.compile(rf" *[=≈] *(-?{NUMBER})(?![\d.]*\w| *[-+*/] *[\d(])")
SIDE = r"((?:[\d.() +*/-]|(?<![A-Za-z'])[A-Za-z](?![A-Za-z]))+)"
EQUATION = re.compile(f"{SIDE}={SIDE}")
OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass
class Step:
    code: str
    stated: float  # What the model took it to be.


def is_finished(working: str) -> bool:
    return bool(CONCLUSION.search(working))


def conclusion(working: str, given: set[float]) -> float | None:
    """The last number, but not the 4 of "So she earns 80 in 4 weeks"."""
    for line in reversed(re.sub(r"(?<=\d),(?=\d{3})|\$", "", working).splitlines()):
        if numbers := [float(text) for text in re.findall(rf"(?<![\d)])-?{NUMBER}", line)]:
            new = [number for number in numbers if number not in given]
            return (numbers if "=" in line else new or numbers)[-1]
    return None


def to_code(working: str, given: set[float]) -> tuple[str, float | None]:
    """The code and its result. There is no code if no sum leads to the conclusion.

    `given` are the problem's own numbers.
    """
    final = conclusion(working, given)
    fixed = given | ({100} if "%" in working else set())
    steps = [step for line in working.splitlines() for step in steps_in(line)]
    if final is None or not (
        ends := [at for at, step in enumerate(steps) if near(step.stated, final)]
    ):
        return "", final
    names: dict[int, str] = {}
    values: dict[str, float] = {}
    lines: list[str] = []

    def write(at: int) -> str:
        def earlier(number: re.Match[str]) -> str:
            value = float(number[0])
            sources = [before for before in range(at) if steps[before].stated == value]
            return write(sources[-1]) if sources and value not in fixed else number[0]

        if at not in names:
            code = re.sub(rf"(?<![\w\[]){NUMBER}", earlier, steps[at].code)
            names[at] = "answer" if at == ends[-1] else f"step{len(names) + 1}"
            lines.append(f"{names[at]} = {code}")
            value = evaluate(ast.parse(code).body[0], values)
            values[names[at]] = steps[at].stated if value is None else value
        return names[at]

    write(ends[-1])
    unknown = ["x = sympy.Symbol('x')"] if any("sympy" in line for line in lines) else []
    return "\n".join([*unknown, *lines]), values["answer"]


def steps_in(line: str) -> Iterator[Step]:
    text = line
    for pattern, replacement in NOTATION:
        text = re.sub(pattern, replacement, text)
    for found in EQUATION.finditer(text):
        if step := solved(found[1], found[2]):
            yield step
    for found in SUM.finditer(text):
        tree = reply.parse(found[0])
        beside_unknown = re.search(r"[-+*/] *$", text[: found.start()]) or re.match(
            r" *[-+*/]", text[found.end() :]
        )
        if beside_unknown or not tree or not re.search(r"\d\W*[-+*/]", found[0]):
            continue
        if (value := evaluate(tree.body[0], {})) is not None:
            stated = STATED.match(text, found.end())
            yield Step(ast.unparse(tree), float(stated[1]) if stated else value)


def solved(left: str, right: str) -> Step | None:
    """A linear equation in one unknown."""
    text = f"({left.strip()}) - ({right.strip(' .')})"
    letters = set(re.findall(r"[A-Za-z]", text))
    if len(letters) != 1 or len(left.strip()) == 1:
        return None
    text = re.sub(r"(?<=[\d)x])(?=[x(])", " * ", text.replace(letters.pop(), "x"))
    tree = reply.parse(text)
    if not tree:
        return None
    at_0, at_1, at_2 = (evaluate(tree.body[0], {"x": x}) for x in range(3))
    if (
        at_0 is None
        or at_1 is None
        or at_2 is None
        or near(at_0, at_1)
        or not near(at_2 - at_1, at_1 - at_0)
    ):
        return None
    return Step(f"float(sympy.solve({ast.unparse(tree)})[0])", round(at_0 / (at_0 - at_1), 9))


def evaluate(node: ast.AST, names: dict[str, float]) -> float | None:
    """Only to follow the working. The answer comes from the sandbox."""
    match node:
        case ast.Expr(value):
            return evaluate(value, names)
        case ast.Name(name):
            return names.get(name)
        case ast.Constant(int() | float() as number) if number < 1e100:
            return float(number)
        case ast.UnaryOp(ast.USub(), operand):
            return evaluate(ast.BinOp(ast.Constant(0), ast.Sub(), operand), names)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATIONS:
            first, second = evaluate(left, names), evaluate(right, names)
            if first is not None and second is not None and (second or type(sign) is not ast.Div):
                return float(OPERATIONS[type(sign)](first, second))
    return None


def near(first: float, second: float) -> bool:
    return math.isclose(first, second, abs_tol=0.006)
