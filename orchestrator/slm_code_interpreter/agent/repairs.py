"""Mends the mechanical mistakes in a draft, which need no model."""

import ast
import difflib
import re
import sys
from typing import Any

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.facts import NO, YES, Column, Facts
from slm_code_interpreter.agent.reply import parse
from slm_code_interpreter.agent.syntax import column_of, created_names, is_text
from slm_code_interpreter.results import Upload

IMPORTS = {
    "sns": "import seaborn as sns",
    "sympy": "import sympy",
    "scipy": "import scipy",
    "stats": "from scipy import stats",
    "sm": "import statsmodels.api as sm",
    "Image": "from PIL import Image",
    "Counter": "from collections import Counter",
    "Fraction": "from fractions import Fraction",
    "requests": "import requests",
} | {
    name: f"from {module} import {name}"
    for module, names in {
        "math": "sqrt ceil floor pi factorial gcd",
        "sympy": "symbols solve Eq Symbol",
        "scipy.stats": "pearsonr spearmanr ttest_ind shapiro zscore skew kurtosis f_oneway",
        "sklearn.tree": "DecisionTreeClassifier DecisionTreeRegressor",
        "sklearn.cluster": "KMeans",
        "sklearn.ensemble": "RandomForestClassifier RandomForestRegressor",
        "sklearn.linear_model": "LinearRegression LogisticRegression Ridge Lasso",
        "sklearn.metrics": "accuracy_score mean_absolute_error mean_squared_error r2_score "
        "root_mean_squared_error mean_absolute_percentage_error roc_auc_score "
        "f1_score precision_score recall_score",
        "sklearn.neighbors": "KNeighborsClassifier KNeighborsRegressor",
        "sklearn.pipeline": "make_pipeline",
        "sklearn.model_selection": "train_test_split cross_val_score KFold StratifiedKFold",
        "sklearn.decomposition": "PCA",
        "sklearn.preprocessing": "LabelEncoder MinMaxScaler PowerTransformer StandardScaler",
    }.items()
    for name in names.split()
}


def repair(code: str, facts: Facts, uploads: list[Upload]) -> str:
    tree = parse(code)
    if not tree:
        return code
    before = ast.dump(tree)
    tree = Mender(facts, uploads, created_names(tree)).visit(tree)
    if ast.dump(tree) != before:  # Otherwise keep the model's own comments and layout.
        code = ast.unparse(ast.fix_missing_locations(tree))
    return "\n".join([*missing_imports(tree, facts), code])


def on_a_copy(code: str, facts: Facts) -> str:
    """A question that only looks at a table must not leave it with fewer rows for the next."""
    tree = parse(code)
    for name in (table.variable for table in facts.tables):
        if tree and re.search(rf"(?m)^{name} = .*\b{name}\b|^{name}\W.*inplace=True", code):
            for node in ast.walk(tree):
                if isinstance(node, ast.Name) and node.id == name:
                    node.id = f"{name}_copy"
            tree.body.insert(0, ast.parse(f"{name}_copy = {name}.copy()").body[0])
            code = ast.unparse(tree)
    return code


def missing_imports(tree: ast.AST, facts: Facts) -> list[str]:
    """Also for what an earlier turn imported, so that each turn's code can be read alone."""
    known = created_names(tree) | facts.variables.keys() | {t.variable for t in facts.tables}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - known
    owners = {
        node.value.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
    }
    modules = (used & owners & sys.stdlib_module_names) - set(facts.names)
    return sorted(
        [*(IMPORTS[name] for name in used & IMPORTS.keys()), *(f"import {m}" for m in modules)]
    )


class Mender(ast.NodeTransformer):
    def __init__(self, facts: Facts, uploads: list[Upload], created: set[str]) -> None:
        self.columns = {column.name: column for column in facts.columns}
        self.tables = {table.variable for table in facts.tables}
        self.loaded = {u.name: u.tables[0].variable for u in uploads if len(u.tables) == 1}
        self.created = created

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Reading an upload again would lose the careful reading that it got."""
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in (
            "resample",
            "Grouper",
            "date_range",
        ):
            for value in [*node.args[:1], *(keyword.value for keyword in node.keywords)]:
                if isinstance(value, ast.Constant) and value.value in ("M", "Q", "Y"):
                    value.value += "E"  # As pandas 3 spells them.
        reads = isinstance(node.func, ast.Attribute) and node.func.attr.startswith("read_")
        if reads and node.args and (variable := self.loaded.get(is_text(node.args[0]) or "")):
            return ast.Name(variable, ast.Load())
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        name = is_text(node.slice)
        on_table = isinstance(node.value, ast.Name) and node.value.id in self.tables
        if name and on_table and name not in self.created and isinstance(node.ctx, ast.Load):
            node.slice = ast.Constant(nearest(name, list(self.columns)))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        column = self.columns.get(column_of(node.left) or "")
        literal = node.comparators[0]
        if (
            column
            and isinstance(literal, ast.Constant)
            and isinstance(node.ops[0], ast.Eq | ast.NotEq)
        ):
            literal.value = as_in_column(literal.value, column)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        """Columns are combined by & and |."""
        self.generic_visit(node)
        if not all(
            isinstance(part, ast.Compare) and self.is_whole_column(part.left)
            for part in node.values
        ):
            return node
        combined = node.values[0]
        for part in node.values[1:]:
            combined = ast.BinOp(
                combined, ast.BitAnd() if isinstance(node.op, ast.And) else ast.BitOr(), part
            )
        return combined

    def is_whole_column(self, node: ast.expr) -> bool:
        return (
            isinstance(node, ast.Subscript)
            and isinstance(node.value, ast.Name)
            and node.value.id in self.tables
        )


def as_in_column(value: Any, column: Column) -> Any:
    """The literal as the column spells it."""
    if column.kind == "text" and isinstance(value, bool):
        spellings = YES if value else NO
        return next((known for known in column.values if known.lower() in spellings), value)
    if column.kind == "text" and isinstance(value, str):
        return nearest(value, [*column.values, *column.matches], cutoff=1)
    if column.kind == "text" and str(value) in [*column.values, *column.matches]:
        return str(value)
    if column.numeric and isinstance(value, str) and value.isascii() and value.isdigit():
        return int(value)
    return value


def nearest(name: str, known: list[str], cutoff: float = 0.85) -> str:
    if name in known:
        return name
    by_letters = {"".join(words.split(other)): other for other in known}
    close = difflib.get_close_matches("".join(words.split(name)), by_letters, 1, cutoff)
    same_digits = close and re.findall(r"\d", close[0]) == re.findall(r"\d", name)
    return by_letters[close[0]] if same_digits and close[0] else name
