"""The starting value of a var: a constant, an id, or a list of those."""

import ast

from maiar.model import Definitions, Value
from maiar.script import ScriptError, operations, syntax
from maiar.script.expressions import CONSTANT_NAMES
from maiar.script.syntax import ExpressionError
from maiar.source import Problems, Where, did_you_mean


def starting_value(source: str, where: Where, world: Definitions, problems: Problems) -> Value:
    try:
        return operations.bounded(_constant(syntax.parse(source), world))
    except ExpressionError as error:
        fix = error.fix if error.code != "expression" or "'" in source else f"if it is text, write \"'{source}'\""
        problems.error(where, error.code, str(error), fix)
    except ScriptError as error:
        problems.error(where, "limit", error.message, "use a smaller value")
    return None


def _constant(tree: ast.expr, world: Definitions) -> Value:
    match tree:
        case ast.Constant(value=None | bool() | int() | float() | str() as value):
            return operations.bounded(value)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=ast.Constant(value=int() | float() as number)):
            return operations.bounded(-number if isinstance(sign, ast.USub) else number)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_constant(item, world) for item in items]
        case ast.Name(id=name) if name in world.entities:
            return world.entities[name]
        case ast.Name(id=name) if name.lower() in CONSTANT_NAMES:
            return CONSTANT_NAMES[name.lower()]
        case ast.Name(id=name):
            nearest = did_you_mean(name, [*world.entities, *CONSTANT_NAMES])
            message = f"no room or thing '{name}'" + (f"; did you mean '{nearest}'?" if nearest else "")
            raise ExpressionError(message, f"if it is text, write \"'{name}'\"", "unknown-name")
    fix = "give it a number, quoted text, true, false, None, an id or a list; work the rest out with <set> in <intro>"
    raise ExpressionError("a var must start as a constant or an id", fix, "not-constant")
