"""Compiles the expressions and blocks of one owner, reporting problems as it goes."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, Protocol

from maiar.model import SPACE, Definitions, Entity, Request, Value
from maiar.script import syntax
from maiar.script.blocks import Block, Step, in_sequence
from maiar.script.context import Context, Run, ScriptError
from maiar.script.expressions import Expression, failing_expression
from maiar.script.listing import Listing
from maiar.script.operations import FAULTS, fault
from maiar.script.prose import compile_prose
from maiar.script.symbols import Access, Footprint, Symbols
from maiar.script.syntax import ExpressionError
from maiar.script.targets import Setter, compile_target
from maiar.script.translator import compile_expression
from maiar.source import Element, Files, Node, Problems, Where, validate
from maiar.source.elements import reject_child, reject_text


class Effect(Protocol):
    """An element that may stand in a block. A `textual` one only makes text, so descriptions may hold it."""

    @property
    def element(self) -> Element: ...
    @property
    def writes(self) -> Access: ...
    @property
    def textual(self) -> bool: ...
    def compile(self, node: Node, compiler: Compiler, /) -> Run: ...


Primitive = Callable[[Context], bool | Request | None]


class Vocabulary(Symbols, Protocol):
    """The part of the registry that blocks draw on."""

    effects: dict[str, Effect]
    primitives: dict[str, Primitive]
    footprints: dict[str, Footprint]
    behaviours: dict[str, Any]


@dataclass(frozen=True)
class Compiler:
    """With no `world` (a chart on its own), every name is chart data and a bad expression fails when it runs."""

    registry: Vocabulary
    problems: Problems
    files: Files | None = None
    world: Definitions | None = None
    owner: Entity | None = None
    # Names found in `Context.data`.
    locals: frozenset[str] = frozenset()
    # The locals that never hold an event's data, so that their properties can be checked.
    things: frozenset[str] = frozenset()
    # Locals kept under another key, so that each use of a reusable chart has its own.
    renamed: Mapping[str, str] = field(default_factory=dict)
    # Read-only locals that stand for an expression: a chart's parameters and system variables.
    macros: Mapping[str, Expression] = field(default_factory=dict)
    # Makes a bad expression a load error even with no world.
    strict: bool = False
    spawned: Mapping[str, Entity] = field(default_factory=dict)
    # The library sees none of a world's names.
    library: bool = False
    # False inside a chart, where text needs <say>.
    prose: bool = True
    # The enclosing tag, if it allows only text.
    text_only: str = ""
    # Wraps each block as it is compiled; coverage uses it.
    observe: Callable[[Block], Run] | None = None
    # Collects what is compiled; check uses it.
    listing: Listing | None = None
    # Shared by every compiler of one load: element keys, and whatever components wish to keep.
    keys: dict[str, Node] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)
    _step: Step | None = None

    def within(self, **changes: Any) -> Compiler:
        return replace(self, **changes)

    def with_names(self, *names: str) -> Compiler:
        macros = {name: macro for name, macro in self.macros.items() if name not in names}
        return replace(self, locals=self.locals | frozenset(names), things=self.things - set(names), macros=macros)

    def bind(self, name: str) -> str:
        """Let the effect being compiled name a thing for the rest of its block. Returns the key in `Context.data`."""
        assert self._step is not None
        # A name that is already in use has its old meaning again after the block.
        key = self.data_key(name) + "'" * (name in self.locals)
        self._step.binds = name, key
        return key

    def narrow_writes(self, writes: Access) -> None:
        """Say what this one use of an effect changes."""
        assert self._step is not None
        self._step.writes = writes

    def _knowing(self, name: str, key: str) -> Compiler:
        return self.with_names(name).within(things=self.things | {name}, renamed={**self.renamed, name: key})

    def data_key(self, name: str) -> str:
        """Where a local is kept in `Context.data`."""
        return self.renamed.get(name, name)

    def expression(self, node: Node, attribute: str, default: str = "None") -> Expression:
        return self.expression_at(node.attrs.get(attribute, default), node.where)

    def optional(self, node: Node, attribute: str) -> Expression | None:
        return self.expression(node, attribute) if attribute in node.attrs else None

    def expression_at(self, source: str, where: Where) -> Expression:
        try:
            expression = compile_expression(source, syntax.parse(source), where, self)
        except ExpressionError as error:
            self._reject(error, where)
            expression = failing_expression(source, where, str(error))
        if self._step:
            self._step.expressions.append(expression)
        if self.listing and not self.library:
            self.listing.expressions.append(expression)
        return expression

    def target(self, source: str, where: Where, *, declare: bool = False) -> Setter:
        """A function that stores a value in the place `source` names."""
        tree: ast.expr = ast.Constant(None)
        try:
            tree = syntax.parse(source)
            setter = compile_target(tree, where, self, declare=declare)
        except ExpressionError as error:
            self._reject(error, where)
            message = str(error)

            def setter(context: Context, value: Value, /) -> NoReturn:
                raise ScriptError(message, where)

        if self._step:
            self._step.targets.append(
                Expression(source, where, tree, lambda context: None, locals=self.locals, library=self.library)
            )
        return setter

    def entity(self, node: Node, id: str, sort: str) -> Entity | None:
        """The room, thing or region with this id; `sort` may be several, as in "room or region"."""
        assert self.world is not None
        sorts = sort.split()
        found = self.world.entities.get(id)
        if found is None:
            known = (entity.id for entity in self.world.entities.values() if entity.sort in sorts)
            self.problems.unknown(node.where, sort, id, known)
        elif found.sort not in sorts:
            self.problems.error(node.where, "wrong-sort", f"'{id}' is a {found.sort}, not a {sort}", f"name a {sort}")
            return None
        return found

    def key(self, node: Node, *, numbered: bool = False) -> str:
        """The name a save knows an element by: `OWNER/TAG#ID`, or with no id `OWNER/TAG ATTRIBUTES`.

        Two that collide are an error, unless `numbered`, for state whose loss is harmless.
        """
        key = element_name(node.tag, node.attrs)
        if self.owner is not None:
            key = f"{'kind:' if self.owner.sort == 'kind' else ''}{self.owner.id}/{key}"
        first = self.keys.setdefault(key, node)
        if first is node:
            return key
        if numbered:
            self.shared[key] = self.shared.get(key, 1) + 1
            return f"{key} {self.shared[key]}"
        message = f"a save could not tell this <{node.tag}> from the one at {first.where}"
        self.problems.error(node.where, "needs-id", message, 'give each its own id="…"')
        return key

    def text(self, node: Node) -> Block:
        """A block that may only say things."""
        return self.within(text_only=node.tag, prose=True).block(node)

    def block(self, node: Node) -> Block:
        """Compile a node's content: prose and effects, in order."""
        steps: list[Step] = []
        runs: list[Run] = []
        line, scope = node.line, self
        if not self.prose:
            reject_text(node, self.problems, "<say>…</say>")
        for item in node.content:
            if isinstance(item, Node):
                step = scope._effect(item, node)
                scope = scope._knowing(*step.binds) if step and step.binds else scope
                line = _last_line(item)
            elif not self.prose:
                continue
            elif item.isspace() and item.count("\n") < 2:
                if self.text_only or not self.library:  # the library's actions speak only in messages, which are spaced
                    runs.append(_say_space)
                line += item.count("\n")
                continue
            else:
                step = Step("prose", node, frozenset())
                step.run = compile_prose(item, Where(node.file, line), scope.within(_step=step))
                line += item.count("\n")
            if step is not None:
                steps.append(step)
                runs.append(step.run)
        block = Block(node, tuple(steps), in_sequence(runs))
        if self.observe and not self.library:
            block.run = self.observe(block)
        if self._step:
            self._step.blocks.append(block)
        elif self.listing and not self.library:
            self.listing.blocks.append((self.owner, block))
        return block

    def marker(self, node: Node) -> Run | None:
        """For an element with no block: what to call when it is used, if anything is observing."""
        return self.block(node.holding([])).run if self.observe and not self.library else None

    def _effect(self, node: Node, parent: Node) -> Step | None:
        effect = self.registry.effects.get(node.tag)
        if effect is None:
            reject_child(node, parent.tag, list(self.registry.effects), self.problems)
            return None
        if self.text_only and not effect.textual:
            message = f"<{node.tag}> is an effect, and <{self.text_only}> may only hold text"
            fix = 'move it to an <after> rule, or use <instead fails="true"> for an attempt that fails'
            self.problems.error(node.where, "effect-in-text", message, fix)
            return None
        if not validate(node, effect.element, self.problems):
            return None
        step = Step(node.tag, node, effect.writes)
        compiler = self.within(_step=step)
        # <if> reads its own condition, because it has other branches to try.
        step.condition = compiler.optional(node, "if") if node.tag != "if" else None
        step.effect = effect.compile(node, compiler)
        if step.binds and step.condition:
            step.effect, step.condition = _or_nothing(step.effect, step.condition, step.binds[1]), None
        step.run = _guarded(step.effect, step.condition, node)
        return step

    def _reject(self, error: ExpressionError, where: Where) -> None:
        if self.world is not None or self.strict:
            self.problems.error(where, error.code, str(error), error.fix)


def _say_space(context: Context) -> None:
    context.host.out.append(SPACE)


def _or_nothing(run: Run, condition: Expression, key: str) -> Run:
    """If an effect that names a thing is passed over, the name is None."""

    def either(context: Context) -> None:
        if condition.run(context):
            run(context)
        else:
            context.data[key] = None

    return either


def _guarded(run: Run, condition: Expression | None, node: Node) -> Run:
    holds, where = condition.run if condition else None, node.where

    def guarded(context: Context) -> None:
        host = context.host
        host.steps += 1
        try:
            if node not in host.dormant and (holds is None or holds(context)):
                run(context)
        except FAULTS as error:
            raise fault(error, where) from None

    return guarded


def _last_line(node: Node) -> int:
    line = node.line
    for item in reversed(node.content):
        if isinstance(item, Node):
            return line - node.line + _last_line(item)
        line += item.count("\n")
    return line


def element_name(tag: str, attrs: Mapping[str, str]) -> str:
    """An element's key, less its owner."""
    if "id" in attrs:
        return f"{tag}#{attrs['id']}"
    return tag + "".join(f" {name}={''.join(value.split())}" for name, value in sorted(attrs.items()))
