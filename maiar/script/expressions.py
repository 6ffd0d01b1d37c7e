"""A compiled expression, and the names that it may use."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NoReturn, Protocol

from maiar.model import FLAGS, Definitions, Entity, Value
from maiar.script.context import Context, ScriptError
from maiar.script.symbols import Symbols
from maiar.source import Where

BUILT_IN_NAMES = {
    "player": "c.host.state.player",
    "here": "here(c)",
    "self": "c.owner",
    **{name: f"c.{name}" for name in ("actor", "noun", "second", "action", "direction", "text", "number")},
    **{name: f"c.host.state.progress.get({name!r}, 0)" for name in ("turn", "score")},
    "outcome": "c.host.state.outcome",
}
CONSTANT_NAMES = {"true": True, "false": False, "none": None}
# Every room and thing stores these, so they need no <var>.
STORED_PROPERTIES = ("name", "aka", "article", *FLAGS)


@dataclass(frozen=True, eq=False)
class Expression:
    """A compiled expression. `run` raises only ScriptError.

    `python` is its translation, over the context `c`, `operations.RUNTIME` and `constants`, for code generators.
    """

    source: str
    where: Where
    tree: ast.expr
    run: Callable[[Context], Value]
    python: str = ""
    constants: dict[str, Any] = field(default_factory=dict)
    # The names in `tree` that stand for other expressions.
    macros: Mapping[str, Expression] = field(default_factory=dict)
    # The names that are found in `Context.data`, and whether it is blind to the world's own.
    locals: frozenset[str] = frozenset()
    library: bool = False

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name))


class NameScope(Protocol):
    """What the names in an expression mean where it stands. `Compiler` is one, and says what each member is."""

    @property
    def registry(self) -> Symbols: ...
    @property
    def world(self) -> Definitions | None: ...
    @property
    def owner(self) -> Entity | None: ...
    @property
    def locals(self) -> frozenset[str]: ...
    @property
    def things(self) -> frozenset[str]: ...
    @property
    def macros(self) -> Mapping[str, Expression]: ...
    @property
    def spawned(self) -> Mapping[str, Entity]: ...
    @property
    def library(self) -> bool: ...
    def data_key(self, name: str) -> str: ...


def failing_expression(source: str, where: Where, message: str) -> Expression:
    def run(context: Context) -> NoReturn:
        raise ScriptError(message, where)

    name = f"k{id(run)}"
    return Expression(source, where, ast.Constant(None), run, f"{name}(c)", {name: run})
