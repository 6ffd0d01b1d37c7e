"""A checked subset of Python's syntax, translated to Python that calls only guarded operations."""

from __future__ import annotations

import ast
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import Any

from maiar.model import Entity, Value
from maiar.script import operations
from maiar.script.context import ScriptError
from maiar.script.expressions import BUILT_IN_NAMES, CONSTANT_NAMES, STORED_PROPERTIES, Expression, NameScope
from maiar.script.signatures import check_arguments
from maiar.script.syntax import ExpressionError, steps_for, unknown
from maiar.source import Where, limits

_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_IDENTITIES = {ast.Is: "==", ast.IsNot: "!="}
_GUARDED = {ast.Mult: "multiply", ast.Pow: "power", ast.Mod: "remainder"}
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Div: "/", ast.FloorDiv: "//"}
_UNARY = {ast.Not: "not ", ast.USub: "-", ast.UAdd: "+"}


def compile_expression(source: str, tree: ast.expr, where: Where, scope: NameScope) -> Expression:
    translator = Translator(scope)
    python = translator.translate(tree)
    namespace = {"__builtins__": {}, **operations.RUNTIME, **translator.constants, "where": where, "source": source}
    exec(_function_code(python), namespace)
    run: Any = namespace["run"]
    return Expression(source, where, tree, run, python, translator.constants, scope.macros, scope.locals, scope.library)


@lru_cache(maxsize=4096)
def _function_code(python: str) -> CodeType:
    body = f"def run(c):\n try: return {python}\n except FAULTS as error: raise fault(error, where, source) from None"
    return compile(body, "<expression>", "exec")


class Translator:
    """Turns a syntax tree into Python text, refusing whatever the subset leaves out."""

    def __init__(self, scope: NameScope) -> None:
        self._scope = scope
        self._depth = 0
        # The variables of the comprehensions around, each with whether it may hold an event's data.
        self._bound: dict[str, bool] = {}
        self.constants: dict[str, Any] = {}

    def translate(self, tree: ast.expr) -> str:
        self._depth += 1
        if self._depth > limits.EXPRESSION_DEPTH:
            raise ExpressionError(f"an expression is nested more than {limits.EXPRESSION_DEPTH} deep", "split it")
        python = self._translate(tree)
        self._depth -= 1
        return python

    def _translate(self, tree: ast.expr) -> str:
        inner = self.translate
        match tree:
            case ast.Constant(value=None | bool() | int() | float() | str() as value):
                return self._literal(value)
            case ast.Name(id=name):
                return self._name(name)
            case ast.Attribute(value=owner, attr=name):
                return self._property(owner, name)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(name, arguments)
            case ast.BoolOp(op=operator, values=values):
                return "(" + (" and " if isinstance(operator, ast.And) else " or ").join(map(inner, values)) + ")"
            case ast.UnaryOp(op=operator, operand=operand) if type(operator) in _UNARY:
                return f"({_UNARY[type(operator)]}{inner(operand)})"
            case ast.BinOp(op=operator) if type(operator) in _GUARDED or type(operator) in _ARITHMETIC:
                return self._arithmetic(tree)
            case ast.Compare():
                return self._comparison(tree)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return f"({inner(body)} if {inner(test)} else {inner(otherwise)})"
            case ast.List(elts=items) | ast.Tuple(elts=items):
                python = "[" + ", ".join(map(inner, items)) + "]"
                return python if all(isinstance(item, ast.Constant) for item in items) else f"built(c, {python})"
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(tree)
            case ast.Subscript(value=sequence, slice=ast.Slice(lower=lower, upper=upper, step=step)):
                bounds = ":".join(inner(bound) if bound else "" for bound in (lower, upper, step))
                return f"built(c, {self._operand(sequence)}[{bounds}])"
            case ast.Subscript(value=sequence, slice=index):
                return f"{self._operand(sequence)}[{self._operand(index)}]"
        fix = "use values, arithmetic, comparisons, and, or, not, in, properties and the listed functions"
        raise ExpressionError(f"'{ast.unparse(tree)[:80]}' is not allowed in an expression", fix)

    def _comprehension(self, tree: ast.ListComp | ast.GeneratorExp) -> str:
        outer, clauses, steps = self._bound, [], steps_for(tree)
        if self._depth + len(tree.generators) > limits.EXPRESSION_DEPTH // 2:
            raise ExpressionError("an expression has too many 'for's inside one another", "split it")
        for loop in tree.generators:
            if not isinstance(loop.target, ast.Name) or loop.is_async or loop.target.id.lower() in CONSTANT_NAMES:
                fix = "write one name, as in: [x for x in every('clue') if x.held]"
                raise ExpressionError(f"'{ast.unparse(loop.target)[:80]}' cannot follow 'for'", fix)
            items = self.translate(loop.iter)
            self._bound = {**self._bound, loop.target.id: self._is_event_data(loop.iter)}
            clauses.append(f"for {self._name(loop.target.id)} in each(c, {items}, {steps})")
            clauses += (f"if {self.translate(test)}" for test in loop.ifs)
        item, self._bound = self.translate(tree.elt), outer
        return f"built(c, [built(c, {item}) {' '.join(clauses)}])"

    def _operand(self, tree: ast.expr) -> str:
        """Python warns about indexing a literal wrongly; behind a call it just fails when run."""
        python = self.translate(tree)
        return python if isinstance(tree, ast.Name) and "c." in python else f"built(c, {python})"

    def _literal(self, value: Value) -> str:
        try:
            return repr(operations.bounded(value))
        except ScriptError as error:
            raise ExpressionError(error.message, "use a smaller value") from None

    def _constant(self, value: object) -> str:
        # Named by identity, so that translations can share one namespace.
        name = f"k{id(value)}"
        self.constants[name] = value
        return name

    def _name(self, name: str) -> str:
        scope = self._scope
        world = None if scope.library else scope.world
        if name in self._bound:
            return f"item{list(self._bound).index(name)}"
        if name in scope.macros:
            self.constants.update(scope.macros[name].constants)
            return f"({scope.macros[name].python})"
        if name in scope.locals:
            return f"c.data[{scope.data_key(name)!r}]"
        if world is not None and name in world.entities and not (name == "player" and world.changes_player):
            return self._constant(world.entities[name])
        if world is not None and name in world.root.props:
            return f"c.host.state.get({self._constant(world.root)}, {name!r})"
        if name.lower() in CONSTANT_NAMES:
            return repr(CONSTANT_NAMES[name.lower()])
        if scope.world is None:
            return f"c.data[{name!r}]"
        if name in BUILT_IN_NAMES:
            return BUILT_IN_NAMES[name]
        if name in scope.spawned:
            return self._constant(scope.spawned[name])
        if (known := scope.registry.names.get(name)) and (
            scope.library or known.setting in scope.world.root.node.attrs
        ):
            return f"{self._constant(known.read)}(c)"
        raise self._unknown_name(name)

    def _unknown_name(self, name: str) -> ExpressionError:
        scope = self._scope
        assert scope.world is not None
        if scope.owner is not None and name in scope.owner.props:
            return ExpressionError(
                f"no name '{name}'; did you mean 'self.{name}'?", f"write self.{name}", "unknown-name"
            )
        if f"{name}_1" in scope.world.entities:
            fix = f"a thing with a count has numbered ids: write {name}_1"
            return ExpressionError(f"no name '{name}'; did you mean '{name}_1'?", fix, "unknown-name")
        if lacking := scope.registry.names.get(name):
            fix = f'add {lacking.setting}="…" to <world>'
            return ExpressionError(f"no name '{name}' in a world with no {lacking.setting}", fix, "unknown-name")
        if name in scope.registry.functions and scope.registry.functions[name].arity[0] == 0:
            return ExpressionError(f"no name '{name}'; did you mean '{name}()'?", f"write {name}()", "unknown-name")
        known = [*self._bound, *scope.locals, *scope.world.entities, *scope.world.root.props, *BUILT_IN_NAMES]
        return unknown("name", name, known, f"define it, or write '{name}' in quotes if it is text")

    def _property(self, owner: ast.expr, name: str) -> str:
        scope = self._scope
        subject = self.translate(owner)
        computed = scope.registry.properties.get(name) if scope.world else None
        if computed is None:
            self.check_property(owner, name)
            return f"read(c, {subject}, {name!r})"
        if scope.library and not (self._is_event_data(owner) and "_event" in scope.locals):
            # Straight to the engine's own, so that a world's var of the same name cannot interfere.
            thing = subject if subject == BUILT_IN_NAMES["actor"] else f"as_entity({subject})"
            return f"{self._constant(computed.read)}(c, {thing})"
        return f"read(c, {subject}, {name!r}, {self._constant(computed)})"

    def check_property(self, owner: ast.expr, name: str) -> None:
        """Refuse a property that this owner, or if it is not yet known any owner, lacks."""
        scope = self._scope
        if name.startswith("__"):
            raise ExpressionError(f"no property '{name}'", "use a var or a listed property", "unknown-property")
        if scope.world is None or self._is_event_data(owner):
            return
        entity = self._known_entity(owner)
        known = entity.props.keys() if entity else scope.world.var_names
        if name not in known and name not in STORED_PROPERTIES:
            public = [var for var in (*known, *STORED_PROPERTIES, *scope.registry.properties) if var[0] != "@"]
            fix = f'add <var id="{name}" value="…"/> inside {entity.id if entity else "the thing"}'
            if entity is not None and name in scope.world.var_names:
                raise ExpressionError(f"'{entity.id}' has no '{name}', though others do", fix, "unknown-property")
            raise unknown("property", name, public, fix)

    def _is_event_data(self, tree: ast.expr) -> bool:
        """Chart data may hold an event's fields, whose names no world declares."""
        while isinstance(tree, ast.Attribute | ast.Subscript):
            tree = tree.value
        if not isinstance(tree, ast.Name):
            return False
        return self._bound.get(tree.id, tree.id in self._scope.locals and tree.id not in self._scope.things)

    def _is_local(self, name: str) -> bool:
        return name in self._bound or name in self._scope.locals

    def _known_entity(self, tree: ast.expr) -> Entity | None:
        scope = self._scope
        if not isinstance(tree, ast.Name) or scope.world is None or scope.library or self._is_local(tree.id):
            return None
        if tree.id == "self":
            return scope.owner if scope.owner and scope.owner.sort not in ("kind", "procedure") else None
        return None if tree.id == "player" and scope.world.changes_player else scope.world.entities.get(tree.id)

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        scope = self._scope
        function = scope.registry.functions.get(name)
        if function is None:
            raise unknown("function", name, list(scope.registry.functions), "use one of the listed functions")
        check_arguments(function, arguments, scope.world)
        match name, arguments:
            case "is_a", [ast.Name(id="noun" | "second" as slot), ast.Constant(value=str(kind))] if scope.library:
                # Most of the library's checks are this, and a call would be most of their cost.
                return f"(c.{slot} is not None and {kind!r} in c.{slot}.kinds)"
        return f"{self._constant(function.call)}({', '.join(['c', *map(self.translate, arguments)])})"

    def _arithmetic(self, tree: ast.BinOp) -> str:
        left, right, operator = self.translate(tree.left), self.translate(tree.right), type(tree.op)
        if operator in _GUARDED:
            return f"{_GUARDED[operator]}(c, {left}, {right})"
        python = f"({left} {_ARITHMETIC[operator]} {right})"
        # Adding a written number cannot run away within the step budget.
        steady = operator in (ast.Add, ast.Sub) and any(
            isinstance(side, ast.Constant) and not isinstance(side.value, str) for side in (tree.left, tree.right)
        )
        return python if steady else f"built(c, {python})"

    def _comparison(self, tree: ast.Compare) -> str:
        operands = [self.translate(operand) for operand in (tree.left, *tree.comparators)]
        symbols = [(_COMPARISONS | _IDENTITIES).get(type(operator)) for operator in tree.ops]
        if all(symbols):
            for at, pair in enumerate(pairwise((tree.left, *tree.comparators))):
                if not any(map(self._is_small, pair)):
                    operands[at] = f"compared(c, {operands[at]})"
            return "(" + operands[0] + "".join(f" {s} {x}" for s, x in zip(symbols, operands[1:], strict=True)) + ")"
        if len(tree.ops) > 1:
            raise ExpressionError("'in' cannot be chained with another comparison", "join the parts with 'and'")
        negation = "not " if isinstance(tree.ops[0], ast.NotIn) else ""
        return f"({negation}contains(c, {operands[0]}, {operands[1]}))"

    def _is_small(self, tree: ast.expr) -> bool:
        """Whether a value is known not to be a list."""
        if isinstance(tree, ast.Name) and not self._is_local(tree.id):
            return self._scope.world is not None and tree.id not in self._scope.world.root.props
        return isinstance(tree, ast.Constant)
