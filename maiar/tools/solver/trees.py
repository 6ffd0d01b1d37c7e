"""What can be told from an expression's syntax tree without playing."""

import ast
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Final

from maiar.model import Entity, Value
from maiar.script import Expression
from maiar.script.expressions import CONSTANT_NAMES
from maiar.tools.solver.cast import Cast

UNKNOWN: Final[Any] = object()
_DRAWS = ("random", "chance", "pick")
_TESTS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.Is: operator.eq,
    ast.NotEq: operator.ne,
    ast.IsNot: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def tree_of(expression: Expression) -> ast.expr:
    """Its tree, with a chart's parameters written out."""
    macros = {name: macro for name, macro in expression.macros.items() if not name.startswith("_")}
    if not macros or macros.keys().isdisjoint(names_in([expression.tree])):
        return expression.tree
    return _written_out(expression.tree, macros)  # type: ignore[no-any-return]


def _written_out(part: Any, macros: Mapping[str, Expression]) -> Any:
    if isinstance(part, ast.Name) and part.id in macros:
        return tree_of(macros[part.id])
    if isinstance(part, ast.AST):
        return type(part)(**{name: _written_out(inner, macros) for name, inner in ast.iter_fields(part)})
    return [_written_out(item, macros) for item in part] if isinstance(part, list) else part


def names_in(trees: Iterable[ast.AST]) -> set[str]:
    """Every name, functions included. `says` and `mentions` read `text`."""
    names = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return names if names.isdisjoint(("says", "mentions")) else names | {"text"}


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


@dataclass(frozen=True)
class Foresight:
    """Evaluates as far as some known names allow. `changing` names the vars that anything sets."""

    cast: Cast
    changing: frozenset[str]

    def truth(self, tree: ast.expr, known: Mapping[str, Value]) -> bool | None:
        match tree:
            case ast.BoolOp(op=joiner, values=parts):
                decisive = isinstance(joiner, ast.Or)
                truths = [self.truth(part, known) for part in parts]
                return decisive if decisive in truths else None if None in truths else not decisive
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                truth = self.truth(operand, known)
                return None if truth is None else not truth
        value = self.value(tree, known)
        return None if value is UNKNOWN else bool(value)

    def value(self, tree: ast.expr, known: Mapping[str, Value]) -> Value:
        match tree:
            case ast.Name(id=name) if name in self.cast.named:
                return self.cast.model(self.cast.named[name])
            case ast.Name(id=name) if name in known:
                return known[name]
            case ast.Attribute(value=owner, attr=name) if name not in self.changing:
                entity = self.value(owner, known)
                found = entity.props.get(name, UNKNOWN) if isinstance(entity, Entity) else UNKNOWN
                return self.cast.model(found) if isinstance(found, Entity) else found
            case ast.Call(func=ast.Name(id="is_a"), args=[subject, ast.Constant(value=kind)]):
                entity = self.value(subject, known)
                return entity if entity is UNKNOWN else isinstance(entity, Entity) and kind in entity.kinds
            case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as test], comparators=[ast.List() | ast.Tuple()]):
                items: list[ast.expr] = tree.comparators[0].elts  # type: ignore[attr-defined]
                found = [self._compare(left, ast.Eq(), item, known) for item in items]
                if True not in found and UNKNOWN in found:
                    return UNKNOWN
                return (True in found) == isinstance(test, ast.In)
            case ast.Compare(left=left, ops=[test], comparators=[right]) if type(test) in _TESTS:
                return self._compare(left, test, right, known)
        return literal(tree)

    def _compare(self, left: ast.expr, test: ast.cmpop, right: ast.expr, known: Mapping[str, Value]) -> Value:
        one, other = self.value(left, known), self.value(right, known)
        if one is UNKNOWN or other is UNKNOWN:
            return UNKNOWN
        if one is other and isinstance(one, Entity) and len(self.cast.twins.get(one, ())) > 1:
            return UNKNOWN
        try:
            return _TESTS[type(test)](one, other)
        except TypeError:
            return UNKNOWN
