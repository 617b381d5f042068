"""Small questions about a syntax tree."""

import ast


def is_text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def column_of(node: ast.AST) -> str | None:
    """The name in `table['name']` or `table.loc[rows, 'name']`."""
    if not isinstance(node, ast.Subscript):
        return None
    key = node.slice
    return is_text(key.elts[-1] if isinstance(key, ast.Tuple) and key.elts else key)


def created_names(tree: ast.AST) -> set[str]:
    """Variables, imports, functions and columns that the code itself makes."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            names.add(column_of(node) or "")
        elif isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.arg | ast.keyword):
            names.add(node.arg or "")
        elif isinstance(node, ast.Dict):
            names.update(filter(None, map(is_text, node.values)))
    return names


def texts_in(tree: ast.AST) -> set[str]:
    return {text for node in ast.walk(tree) if (text := is_text(node)) is not None}


def number_of(node: ast.AST) -> float | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        inner = number_of(node.operand)
        return None if inner is None else -inner
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return float(min(node.value, 1e300))  # type: ignore[arg-type, type-var]
    return None


def numbers_in(tree: ast.AST) -> set[float]:
    return {number for node in ast.walk(tree) if (number := number_of(node)) is not None}


def keywords_in(tree: ast.AST) -> set[str]:
    return {node.arg for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg}


def words_in(tree: ast.AST) -> set[str]:
    """Every name and attribute that the code uses."""
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Name | ast.Attribute)
    }
