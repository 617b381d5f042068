"""Reasons to doubt a draft, from its code."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from slm_code_interpreter.agent import methods, syntax, words
from slm_code_interpreter.agent.conditions import on_numbers
from slm_code_interpreter.agent.examples import unexplained_words
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.links.link import is_label, is_name
from slm_code_interpreter.agent.phrases import CONTAINING
from slm_code_interpreter.agent.question import Question
from slm_code_interpreter.agent.slots import MIN_HINT, is_rank

FATAL = math.inf
SLIGHT = 0.3
HESITANT, LOST = -0.45, -3.0  # Log-probabilities of a whole line of code.
MAX_UNEXPLAINED = 2
BEST = re.compile(r"\b(top|best)\b", re.IGNORECASE)
NEGATION = re.compile(r"!=|~|\bnot |== (False|0|'(no?|false)')|drop\(| - ", re.IGNORECASE)
LACK = re.compile(r"isn(a|ull)|== (0|'\[\]')|~|not | - |(fill|drop)na|notna\(\)\.all")
SUMS = "idxmax|idxmin|max|min|sum"
RANKS = "idxmax|idxmin|max|min|nlargest|nsmallest|sort_values"
OFTEN = r"common|frequen|often|popular|usual|typical|repeat|mode\b|appear|occur|times|number of"
DROPPING = re.compile(
    r"drop|remov|delet|discard|exclud|replac|keep|only|clean|except|split|merg|encod|need"
    r"|\b(rid|(with)?out|away|lose)\b",
    re.IGNORECASE,
)
MANY_NUMBERS = 31
LONG_METHOD = 35  # Words.
# A step in code, the words that call for it, and what it finds.
NEEDS_ASKING = [
    (
        r"\.all\(\)$",
        r"\b(all|every\w*|each|always|only|never|no|none|entire|whole)\b",
        "whether all rows fit",
    ),
    (
        r"'\]\.str\.len\(\)",
        r"long|short|length|character|letter|empty|more than",
        "for the length of a text",
    ),
    (r"\.columns\.tolist\(\)$", r"column|field|variable|feature|head|attribute", "for the columns"),
    (
        r"answer = \(\w+\['[^']+'\] == '[^']*'\)\.sum\(\)$",
        r"many|much|number|count|total|often|frequen|amount|size|sum\b|\band\b|about",
        "for a number of rows",
    ),
]
OPERATORS = {"Gt": ">", "GtE": ">=", "Lt": "<", "LtE": "<="}
HIGH_CALLS = {"max", "idxmax", "nlargest", "argmax", "mode"}
LOW_CALLS = {"min", "idxmin", "nsmallest", "argmin"}
STATISTIC_CALLS = {
    "mean": {"mean", "average", "describe", "ttest_ind", "ttest_1samp", "f_oneway"},
    "median": {"median", "quantile", "percentile", "describe"},
    "std": {"std", "stdev", "zscore", "describe", "sem", "var", "StandardScaler"},
    "var": {"var", "variance", "f_oneway", "levene", "bartlett", "PCA"},
    "skew": {"skew"},
    "kurt": {"kurt", "kurtosis"},
}
READERS = re.compile(r"open|read\w*|load\w*|imread|ZipFile|listdir|glob|Path|urlopen")
WRITERS = re.compile(
    r"open|to_(csv|excel|parquet|json|pickle|sql|html)|save\w*|write\w*|dump|remove|unlink|system|run"
)


@dataclass(frozen=True)
class Doubt:
    """`weight` is on the scale of log-probabilities. A fatal doubt rules the draft out."""

    weight: float
    reason: str


def writes_files(tree: ast.AST) -> bool:
    return any(WRITERS.fullmatch(word) for word in syntax.words_in(tree))


def doubts_about_code(
    tree: ast.Module, question: Question, facts: Facts, context: str
) -> list[Doubt]:
    """`context` is the earlier questions and code that this one may lean on."""
    if not question.about_tables:
        return list(made_up_data(tree, question, context))
    if fatal := ignores_the_data(tree, question, facts) or drops_unasked(tree, question, facts):
        return [Doubt(FATAL, fatal)]
    doubts = [
        *invented_conditions(tree, question, facts, context),
        *left_out(tree, question),
        *wrong_operation(tree, question),
        *wrong_ranking(tree, question),
        *wrong_method(tree, question),
        *misused_columns(tree, question, facts, context),
        *long_method(question),
    ]
    return [doubt for doubt in doubts if doubt.weight > SLIGHT] or doubts


def doubts_about_reading(question: Question, logprob: float) -> Iterator[Doubt]:
    if logprob < HESITANT:
        weight = 1 if logprob < LOST else SLIGHT
        yield Doubt(weight, "The model was unsure how to read the question.")
    elif len(unknown := unexplained_words(question)) > MAX_UNEXPLAINED and not question.methods:
        yield Doubt(SLIGHT, f"Nothing in the table matches these words: {', '.join(unknown[:6])}.")


def own_tables(tree: ast.AST) -> list[ast.Call]:
    """Calls that build a DataFrame from nothing but literals."""
    literals = {
        target.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and not syntax.words_in(node.value)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and "DataFrame" in syntax.words_in(node.func) - {""}
        and isinstance(node.func, ast.Name | ast.Attribute)
        and ast.unparse(node.func).endswith("DataFrame")
        and (node.args or node.keywords)
        and (
            "random" in syntax.words_in(node)
            or syntax.words_in(node) <= literals | {"pd", "pandas", "DataFrame", "range"}
        )
    ]


def made_up_data(tree: ast.Module, question: Question, context: str) -> Iterator[Doubt]:
    given = set(words.numbers_in(f"{question.text.replace(',', ' ')} {question.text} {context}"))
    if own_tables(tree) and len(syntax.numbers_in(tree) - given) > 2:
        yield Doubt(0.01, "No data was given, so the code works on rows that the model made up.")
    elif is_literal_answer(tree):
        yield Doubt(4, "The answer was written down by the model, not computed.")


def is_literal_answer(tree: ast.Module) -> bool:
    last = tree.body[-1] if tree.body else None
    value = last.value if isinstance(last, ast.Assign | ast.Expr) else None
    named = isinstance(last, ast.Assign) and ast.unparse(last.targets[0]) == "answer"
    return named and value is not None and isinstance(value, ast.Constant)


def ignores_the_data(tree: ast.Module, question: Question, facts: Facts) -> str | None:
    """Follows the data from statement to statement, to see whether it reaches the result."""
    if own_tables(tree) and question.wanted != "change":
        return "The code makes up its own table. Use the one that is loaded."
    real = {*facts.names, *(table.variable for table in facts.tables)} - {"answer"}
    used = False
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            real -= syntax.created_names(statement)
            continue
        source = statement.value if isinstance(statement, ast.Assign) else statement
        reads = syntax.words_in(source)
        from_data = bool(reads & real) or any(READERS.fullmatch(word) for word in reads)
        made = syntax.created_names(statement)
        real = real | made if from_data else real - made
        if "answer" in made or (isinstance(statement, ast.Expr) and "print" in reads):
            used = from_data
        else:
            used = used or from_data
    return None if used else "The answer is not computed from the data."


def drops_unasked(tree: ast.Module, question: Question, facts: Facts) -> str | None:
    tables = "|".join(re.escape(table.variable) for table in facts.tables)
    drops = re.search(rf"(?m)^({tables}) = \1\.drop\(", ast.unparse(tree))
    if drops and not DROPPING.search(question.text):
        return f"The code drops a part of {drops[1]}, which the question does not ask for."
    return None


def invented_conditions(
    tree: ast.Module, question: Question, facts: Facts, context: str
) -> Iterator[Doubt]:
    said = f"{question.text} {context}"
    asked = words.split(said)
    numbers = {*words.numbers_in(said), *(words.NUMBER_WORDS.get(word, 0) for word in asked), 0, 1}
    numbers |= {number * scale for number in numbers for scale in (0.01, 1e3, 1e6)} | {0.05, 0.5}
    columns = {column.name: column for column in facts.columns}
    linked = {link.value for link in question.links}
    named = {link.column.name for link in question.links}
    for node in ast.walk(tree):
        if not isinstance(node, ast.Compare):
            continue
        literal, column = node.comparators[0], columns.get(syntax.column_of(node.left) or "")
        if (number := syntax.number_of(literal)) is not None:
            if number not in numbers and column:
                yield Doubt(3, f"The question does not ask for {ast.unparse(node)}.")
        elif (text := syntax.is_text(literal)) is not None and text not in linked:
            flag = column and column.yes and column.name in named
            if not flag and not all(word in asked for word in words.split(text)):
                yield Doubt(4, f"The question does not ask for {ast.unparse(node)}.")


def left_out(tree: ast.Module, question: Question) -> Iterator[Doubt]:
    texts = syntax.texts_in(tree) | syntax.words_in(tree)
    spelled = {word for text in syntax.texts_in(tree) for word in words.split(text)}
    whole_column = {"ttest_ind", "mannwhitneyu", "groupby"} & texts
    for link in question.links:
        if link.value is None and link.sure and link.column.name not in texts:
            counted = link.column.kind == "text" and question.wanted in ("number", "boolean")
            names_rows = is_name(link.column, link.table) and link is not question.links[0]
            if link.column.yes or not (counted or names_rows or question.wanted == "file"):
                yield Doubt(2, f"The code does not use the column {link.column.name!r}.")
        elif link.value and link.sure and not whole_column:
            literals = {*texts, *map("{:g}".format, syntax.numbers_in(tree))}
            if link.value not in literals and spelled.isdisjoint(words.split(link.value)):
                yield Doubt(3, f"The code does not look for {link.value!r}.")
        if link.lacking and not LACK.search(ast.unparse(tree)):
            yield Doubt(2, f"The code does not look for rows with no {link.column.name!r}.")
        elif link.negated and not link.lacking and not NEGATION.search(ast.unparse(tree)):
            yield Doubt(3, f"The code does not leave out {link.value or link.column.name!r}.")
    if re.search(CONTAINING, question.text) and "str" not in texts:
        yield Doubt(2, "The code does not search the text for the quoted words.")
    written = syntax.numbers_in(tree) | {n for text in texts for n in words.numbers_in(text)}
    numbers = question.numbers
    if question.methods:  # Most of its numbers only explain the method.
        numbers = [n for limit in on_numbers(question) for n in limit.numbers if n > 1]
    for number in {*numbers, *filter(None, [question.count])}:
        forms = {number, -number, number / 100, number - 1, number + 1, number * 1e3, number * 1e6}
        if not any(math.isclose(form, other) for form in forms for other in written):
            yield Doubt(1.5, f"The code does not use the number {number:g}.")


def wrong_operation(tree: ast.Module, question: Question) -> Iterator[Doubt]:
    calls = syntax.words_in(tree) | syntax.texts_in(tree)
    if question.direction and not {"sort_values", "sorted", "tail"} & calls:
        # The top rank is the lowest number.
        by_rank = any(is_rank(link.column) and link.column.name in calls for link in question.links)
        high = question.direction == "high" and not (by_rank and BEST.search(question.text))
        right, wrong = (HIGH_CALLS, LOW_CALLS) if high else (LOW_CALLS, HIGH_CALLS)
        if calls & wrong and not calls & right:
            yield Doubt(
                3, f"The question asks for the {question.direction}est, and the code does not."
            )
    used = {OPERATORS.get(type(node).__name__) for node in ast.walk(tree)} - {None}
    if question.numbers and len(question.comparisons) == len(used) == 1:
        ((operator, said),) = question.comparisons.items()
        if operator not in used:
            yield Doubt(2, f'The code does not compare with {operator}, as "{said}" asks.')
    if re.search(r"\['[^']+'\]\.idxm(ax|in)\(\) [<>=]", ast.unparse(tree)):
        yield Doubt(3, "The code compares a row's number, and not its value.")
    for step, asked_by, what in NEEDS_ASKING:
        if re.search(step, ast.unparse(tree)) and not re.search(asked_by, question.text.lower()):
            yield Doubt(3, f"The question does not ask {what}.")
    for statistic in question.statistics:
        if statistic in STATISTIC_CALLS and not calls & STATISTIC_CALLS[statistic]:
            yield Doubt(2, f"The code does not compute the {statistic}.")


def wrong_ranking(tree: ast.Module, question: Question) -> Iterator[Doubt]:
    if question.methods:
        return
    code = ast.unparse(tree)
    picks = question.direction and question.wanted in ("label", "value", "list")
    if picks and not re.search(rf"{RANKS}|sort|mode|head|tail|iloc\[-|value_counts|rank", code):
        yield Doubt(1.5, f"The code does not look for the {question.direction}est.")
    if not (column := question.ranked_by):
        return
    name = re.escape(repr(column.name))
    ranks = rf"{name}\]\)?(\.(?!value_counts)\w+\(\))*\.({RANKS})\(|({RANKS})\((\d+, |by=)?{name}"
    if not re.search(rf"{ranks}|{name}\]\)?(\.\w+\(\))? [-+*/]", code):
        yield Doubt(2, f"The question ranks by {column.name!r}, and the code does not.")


def wrong_method(tree: ast.Module, question: Question) -> Iterator[Doubt]:
    calls = syntax.words_in(tree) | syntax.texts_in(tree) | syntax.keywords_in(tree)
    for method in sorted(question.methods):
        if not calls & methods.calls_of(method):
            yield Doubt(3, f"The code does not follow the question's method: {method}.")
    if question.part and question.part not in calls and calls & methods.PARTS.keys():
        yield Doubt(3, f"The code does not give the {methods.PARTS[question.part]}.")


def long_method(question: Question) -> Iterator[Doubt]:
    """About half of these come out wrong, in ways that no other check sees."""
    if question.methods and len(question.text.split()) >= LONG_METHOD:
        yield Doubt(0.01, "The method has many details. Check that the code follows each of them.")


def misused_columns(
    tree: ast.Module, question: Question, facts: Facts, context: str
) -> Iterator[Doubt]:
    code, texts = ast.unparse(tree), syntax.texts_in(tree)
    named = {link.column.name for link in question.links}
    for table in facts.tables:
        for column in (column for column in table.columns if column.name in texts):
            name = column.name
            is_text = column.kind == "text" and f"[{name!r}] = " not in code
            if is_text and re.search(rf"{re.escape(repr(name))}\]\.({SUMS})\(", code):
                yield Doubt(5, f"The code calculates with {name!r}, which holds text.")
            expected = is_name(column, table) or is_rank(column) or column.kind == "date"
            hinted = question.hints.get(name, 0) > MIN_HINT
            if not (name in named or expected or hinted or repr(name) in context):
                yield Doubt(SLIGHT, f"The question does not name the column {name!r}.")
    for column in (column for column in facts.columns if column.name in texts):
        varies = column.distinct > MANY_NUMBERS and column.numeric and not is_label(column)
        unique = any(column.distinct == table.rows for table in facts.tables)
        counted = re.search(rf"{re.escape(repr(column.name))}\]\.value_counts\(\)\.", code)
        if counted and (varies or unique) and not re.search(OFTEN, question.text.lower()):
            yield Doubt(2, f"The question does not ask how often each {column.name!r} occurs.")
