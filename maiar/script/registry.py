"""The extension interfaces. Built-ins and plugins register through the same ones.

`reads` and `writes` name state sections ("places", "properties", "progress", "marks", "dice", "timers", "charts", …).
None, the default, means everything.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol

from maiar.model import Entity, Request, Value
from maiar.script.context import Context, Host, Run, System
from maiar.source import Attribute, Element, Node

if TYPE_CHECKING:
    from maiar.script.compiler import Compiler

Access = frozenset[str] | None
Body = Literal["empty", "text", "prose", "block", "any"]


class Effect(Protocol):
    """An element that may stand in a block. A `textual` one only makes text, so descriptions may hold it."""

    @property
    def element(self) -> Element: ...
    @property
    def writes(self) -> Access: ...
    @property
    def textual(self) -> bool: ...
    def compile(self, node: Node, compiler: Compiler, /) -> Run: ...


class Function(Protocol):
    """A function for expressions. `call` takes the context, then between `arity[0]` and `arity[1]` values."""

    @property
    def name(self) -> str: ...
    @property
    def doc(self) -> str: ...
    @property
    def arity(self) -> tuple[int, int]: ...
    @property
    def reads(self) -> Access: ...
    @property
    def call(self) -> Callable[..., Value]: ...


class Action(Protocol):
    """An action. `grammar` and `needs` are written as in XML; a world's rules apply to it as to any other."""

    @property
    def id(self) -> str: ...
    @property
    def grammar(self) -> Sequence[str]: ...
    @property
    def needs(self) -> str: ...

    def check(self, context: Context, /) -> str | None:
        """The text of a refusal, or None to go on."""

    def perform(self, context: Context, /) -> None:
        """Change the state through `context.host`, and append the report to `context.host.out`."""


@dataclass(frozen=True)
class Property:
    """A property that the engine computes, such as `lamp.visible`."""

    name: str
    doc: str
    read: Callable[[Context, Entity], Value]
    reads: Access = None
    write: Callable[[Context, Entity, Value], None] | None = None


@dataclass(frozen=True)
class Component:
    """An element inside a room, thing, kind, region, the player or the world.

    What `compile` returns, unless None, joins `entity.parts[slot]`.
    """

    element: Element
    parents: tuple[str, ...]
    slot: str
    compile: Callable[[Node, Compiler], Any]


@dataclass(frozen=True)
class _Effect:
    element: Element
    writes: Access
    textual: bool
    compile: Callable[[Node, Compiler], Run]


@dataclass(frozen=True)
class _Function:
    name: str
    doc: str
    arity: tuple[int, int]
    reads: Access
    call: Callable[..., Value]


def _access(sections: str | None) -> Access:
    return None if sections is None else frozenset(sections.split())


def _doc(described: Callable[..., Any]) -> str:
    return " ".join((described.__doc__ or "").split())


def effect(
    tag: str,
    attributes: dict[str, Attribute] | None = None,
    *,
    writes: str | None = None,
    body: Body = "empty",
    children: tuple[Element, ...] = (),
    textual: bool = False,
) -> Callable[[Callable[[Node, Compiler], Run]], Effect]:
    """Make an effect from a function that compiles its node. The docstring is its reference entry."""

    def decorate(compile: Callable[[Node, Compiler], Run]) -> Effect:
        accepted = {"if": Attribute("Only when this is true.", "expression"), **(attributes or {})}
        return _Effect(Element(tag, _doc(compile), accepted, children, body), _access(writes), textual, compile)

    return decorate


def function(name: str, *, reads: str | None = None) -> Callable[[Callable[..., Value]], Function]:
    """Make an expression function from a Python function whose first parameter is the context."""

    def decorate(call: Callable[..., Value]) -> Function:
        code = call.__code__
        most = code.co_argcount - 1
        has_star_args = code.co_flags & 0x04
        arity = most - len(call.__defaults__ or ()), 100 if has_star_args else most
        return _Function(name, _doc(call), arity, _access(reads), call)

    return decorate


def readable(name: str, *, reads: str | None = None) -> Callable[[Callable[[Context, Entity], Value]], Property]:
    """Make a read-only property from a function of the context and the entity."""
    return lambda read: Property(name, _doc(read), read, _access(reads))


def component(
    element: Element, parents: str, slot: str | None = None
) -> Callable[[Callable[[Node, Compiler], Any]], Component]:
    """Make a component from a function that compiles its node. `parents` lists tags, separated by spaces."""
    return lambda compile: Component(element, tuple(parents.split()), slot or element.tag, compile)


@dataclass
class Registry:
    """All that a world may use. A plugin is a function that takes the registry and adds to it."""

    effects: dict[str, Effect] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    # Further attributes of <world>, <room> and <thing>, by tag. Their text lands in `entity.attributes`.
    attributes: dict[str, dict[str, Attribute]] = field(default_factory=dict)
    # Python steps that the library calls by name. Among an action's checks, False refuses it (the step says why)
    # and a request hands over to that action.
    primitives: dict[str, Callable[[Context], bool | Request | None]] = field(default_factory=dict)
    # Python models that a chart's state may hold.
    behaviours: dict[str, Any] = field(default_factory=dict)
    systems: list[tuple[Callable[[Host], System], frozenset[str]]] = field(default_factory=list)

    def add(self, *extensions: Effect | Function | Action | Property | Component) -> None:
        for extension in extensions:
            item: Any = extension
            if isinstance(item, Component):
                self.components[item.element.tag] = item
            elif isinstance(item, Property):
                self.properties[item.name] = item
            elif hasattr(item, "element"):
                self.effects[item.element.tag] = item
            elif hasattr(item, "arity"):
                self.functions[item.name] = item
            else:
                self.actions[item.id] = item

    def add_all(self, module: object) -> None:
        """Add everything that a module made with the decorators here."""
        self.add(*(item for item in vars(module).values() if isinstance(item, _DECORATED)))

    def add_system(self, build: Callable[[Host], System], *, tags: Iterable[str] = ()) -> None:
        """Give each game a system: always, or only if its world uses one of these elements."""
        self.systems.append((build, frozenset(tags)))


_DECORATED = (_Effect, _Function, Property, Component)
