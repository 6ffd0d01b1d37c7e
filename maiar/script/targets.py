"""Places that `<set>`, `<assign>` and `<script>` can write to."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from maiar.model import Entity, Value
from maiar.script import operations
from maiar.script.context import Context, ScriptError
from maiar.script.expressions import Translator, compile_expression
from maiar.script.syntax import ExpressionError
from maiar.source import Where

if TYPE_CHECKING:
    from maiar.script.compiler import Compiler

Setter = Callable[[Context, Value], None]
SYSTEM_VARIABLES = frozenset(("_event", "_sessionid", "_name", "_ioprocessors", "_x"))


def compile_target(tree: ast.expr, where: Where, compiler: Compiler, *, declare: bool = False) -> Setter:
    """With `declare`, a chart on its own may create the name."""
    match tree:
        case ast.Name(id=name):
            return _name(name, compiler, declare)
        case ast.Attribute(value=owner, attr=name):
            return _property(owner, name, where, compiler)
        case ast.Subscript(value=container, slice=index):
            read, key = (
                compile_expression(ast.unparse(part), part, where, compiler).run for part in (container, index)
            )
            store = compile_target(container, where, compiler)
            return lambda context, value: store(context, operations.replaced(read(context), key(context), value))
    raise ExpressionError(f"'{ast.unparse(tree)}' cannot be set", "name a var, such as rings or lamp.fuel")


def _name(name: str, compiler: Compiler, declare: bool) -> Setter:
    world, key = compiler.world, compiler.data_key(name)
    if name in SYSTEM_VARIABLES or name in compiler.macros:
        raise ExpressionError(f"'{name}' is read-only", "set one of the chart's own <data> items")

    def set_data(context: Context, value: Value) -> None:
        if not declare and key not in context.data:
            raise ScriptError(f"no data called '{name}'")
        context.data[key] = value

    if world is None or name in compiler.locals:
        return set_data
    if name in world.root.props:
        root = world.root
        return lambda context, value: context.host.state.set(root, name, value)
    Translator(compiler).translate(ast.Name(name))  # an unknown name gets its suggestion here
    fix = "use <score> to give points" if name == "score" else "set a <var>; to move a thing use <move>"
    raise ExpressionError(f"'{name}' cannot be set", fix, "read-only")


def _property(owner: ast.expr, name: str, where: Where, compiler: Compiler) -> Setter:
    read = compile_expression(ast.unparse(owner), owner, where, compiler).run
    computed = compiler.registry.properties.get(name) if compiler.world else None
    if computed is None:
        Translator(compiler).check_property(owner, name)
    elif computed.write is not None and compiler.library:
        write = computed.write
        return lambda context, value: write(context, operations.as_entity(read(context)), value)
    elif computed.write is None and compiler.world and name not in compiler.world.var_names:
        fix = "use <move>" if name in ("location", "room") else "keep a <var> of your own"
        raise ExpressionError(f"'{name}' is read-only", fix, "read-only")
    try:
        store: Setter | None = compile_target(owner, where, compiler)
    except ExpressionError:
        store = None

    def set_property(context: Context, value: Value) -> None:
        subject = read(context)
        if isinstance(subject, Entity) or store is None:
            operations.write(context, subject, name, value, computed)
        else:
            store(context, operations.replaced(subject, name, value))

    return set_property
