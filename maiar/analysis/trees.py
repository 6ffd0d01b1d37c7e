"""What can be told from an expression's syntax tree without playing."""

import ast
from collections.abc import Iterable, Mapping
from typing import Any, Final

from maiar.model import Value
from maiar.script import Expression, syntax
from maiar.script.expressions import CONSTANT_NAMES

UNKNOWN: Final[Any] = object()
# The functions that read `text` without naming it.
READING_TEXT = ("says", "mentions")
_DRAWS = ("random", "chance", "pick")


def tree_of(expression: Expression) -> ast.expr:
    """Its tree, with a chart's parameters written out."""
    macros = {name: macro for name, macro in expression.macros.items() if not name.startswith("_")}
    if not macros or macros.keys().isdisjoint(names_in([expression.tree])):
        return expression.tree
    tree: ast.expr = _written_out(expression.tree, macros)
    return tree


def _written_out(part: Any, macros: Mapping[str, Expression]) -> Any:
    if isinstance(part, ast.Name) and part.id in macros:
        return tree_of(macros[part.id])
    if isinstance(part, ast.AST):
        return type(part)(**{name: _written_out(inner, macros) for name, inner in ast.iter_fields(part)})
    return [_written_out(item, macros) for item in part] if isinstance(part, list) else part


def names_in(trees: Iterable[ast.AST]) -> set[str]:
    """Every name, functions included."""
    names = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return names if names.isdisjoint(READING_TEXT) else names | {"text"}


def path_of(tree: ast.AST | None) -> list[str]:
    """Every name and property, in written order: `lamp` and then `fuel` for `lamp.fuel`."""
    if isinstance(tree, ast.Name):
        return [tree.id]
    inner = [name for child in ast.iter_child_nodes(tree) for name in path_of(child)] if tree else []
    return [*inner, tree.attr] if isinstance(tree, ast.Attribute) else inner


def parsed(source: str) -> ast.expr | None:
    """The tree of text that the compiler does not keep, or None if it is no expression."""
    try:
        return syntax.parse(source)
    except syntax.ExpressionError:
        return None


def strings_in(trees: Iterable[ast.AST]) -> list[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def draws(trees: Iterable[ast.AST]) -> bool:
    return not names_in(trees).isdisjoint(_DRAWS)


def variable_of(tree: ast.AST) -> str | None:
    """`fuel` for both `fuel` and `lamp.fuel`."""
    return tree.id if isinstance(tree, ast.Name) else tree.attr if isinstance(tree, ast.Attribute) else None


def literal(tree: ast.expr) -> Value:
    """The value of a written constant, or UNKNOWN."""
    match tree:
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
        case ast.Name(id=name):
            return CONSTANT_NAMES.get(name.lower(), UNKNOWN)
    return UNKNOWN
