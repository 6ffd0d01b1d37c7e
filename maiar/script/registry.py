"""The extension interfaces. Built-ins and plugins register through the same ones.

`writes` names state sections, as `reads` does in `symbols`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol

from maiar.script.compiler import Compiler, Effect, Primitive
from maiar.script.context import Context, Host, Run, System
from maiar.script.symbols import Access, DecoratedFunction, Footprint, Function, Name, Property, access, doc_of
from maiar.source import Attribute, Element, Node

if TYPE_CHECKING:
    from transitions import Machine

Body = Literal["empty", "text", "prose", "block", "any"]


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
        return _Effect(Element(tag, doc_of(compile), accepted, children, body), access(writes), textual, compile)

    return decorate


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
    primitives: dict[str, Primitive] = field(default_factory=dict)
    # Python models that a chart's state may hold.
    behaviours: dict[str, Any] = field(default_factory=dict)
    systems: list[tuple[Callable[[Host], System], frozenset[str]]] = field(default_factory=list)
    lifecycle_watchers: list[Callable[["Machine"], None]] = field(default_factory=list)
    names: dict[str, Name] = field(default_factory=dict)
    # What each primitive may do. One that has no entry may do anything.
    footprints: dict[str, Footprint] = field(default_factory=dict)

    def add(self, *extensions: Effect | Function | Action | Property | Name | Component) -> None:
        for extension in extensions:
            item: Any = extension
            if isinstance(item, Component):
                self.components[item.element.tag] = item
            elif isinstance(item, Property):
                self.properties[item.name] = item
            elif isinstance(item, Name):
                self.names[item.name] = item
            elif hasattr(item, "element"):
                self.effects[item.element.tag] = item
            elif hasattr(item, "arity"):
                self.functions[item.name] = item
            else:
                self.actions[item.id] = item

    def add_all(self, module: object) -> None:
        """Add everything that a module made with the decorators here."""
        self.add(*(item for item in vars(module).values() if isinstance(item, _DECORATED)))

    def add_primitives(self, primitives: Mapping[str, Primitive], footprint: Footprint | None = None) -> None:
        self.primitives.update(primitives)
        for name in primitives:
            self.footprints.pop(name, None)
        self.footprints.update(dict.fromkeys(primitives, footprint) if footprint is not None else {})

    def add_system(self, build: Callable[[Host], System], *, tags: Iterable[str] = ()) -> None:
        """Give each game a system: always, or only if its world uses one of these elements."""
        self.systems.append((build, frozenset(tags)))

    def watch_lifecycle(self, watch: Callable[["Machine"], None]) -> None:
        """Call `watch` with each game's `transitions.Machine`, before its first command."""
        self.lifecycle_watchers.append(watch)


_DECORATED = (_Effect, DecoratedFunction, Property, Name, Component)
