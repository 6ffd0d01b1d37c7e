"""Expressions asked from outside, by a test or a front end."""

from functools import lru_cache
from typing import Any

from maiar.game.runtime import Runtime
from maiar.loading import World
from maiar.model import Entity
from maiar.model.values import plain
from maiar.script import Context, Expression, ScriptError
from maiar.source import Problem, Problems, Where, WorldError

_WHERE = Where("expression", 1)


def evaluate(runtime: Runtime, source: str, names: dict[str, Any]) -> Any:
    state = runtime.state
    mentioned = (state.entity(word) for word in _words(source) if word in state.spawned.data)
    expression = _compiled(runtime.world, source, frozenset(names), tuple(filter(None, mentioned)))
    context = Context(runtime, state.world.root)
    context.data = names
    runtime.steps = 0
    try:
        with runtime.peek():
            return plain(expression.run(context))
    except ScriptError as error:
        raise WorldError([Problem(*_WHERE, "expression", error.message, source=source)]) from None


def value_of(runtime: Runtime, source: str) -> Any:
    """For an expression that names nothing made in play. It rolls no dice, and raises ScriptError."""
    with runtime.peek():
        return _compiled(runtime.world, source, frozenset(), ()).run(Context(runtime, runtime.state.world.root))


def _words(source: str) -> list[str]:
    return "".join(letter if letter.isalnum() or letter == "_" else " " for letter in source).split()


@lru_cache(maxsize=256)
def _compiled(world: World, source: str, names: frozenset[str], spawned: tuple[Entity, ...]) -> Expression:
    problems = Problems()
    problems.remember(_WHERE.file, source)
    compiler = world.compiler.within(
        problems=problems, listing=None, locals=names, spawned={thing.id: thing for thing in spawned}
    )
    expression = compiler.expression_at(source, _WHERE)
    problems.raise_errors()
    return expression
