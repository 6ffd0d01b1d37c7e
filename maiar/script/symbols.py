"""The functions and properties that expressions may use.

`reads` names state sections ("places", "properties", "progress", "marks", "dice", "timers", "charts", …). None, the
default, means everything.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from maiar.model import Entity, Value
from maiar.script.context import Context

Access = frozenset[str] | None


class Footprint(NamedTuple):
    """All that a primitive may do. Each field is words, separated by spaces; with none, it only checks or makes text.

    `writes` names sections. `moves` holds `things>place`: things are `noun`, its `contents`, those `hidden` by it, or
    `liquids`; a place is `noun`, `around` it, or `off` stage. `runs` is the part of the world that it hands over to:
    an `exit`'s test, the `journey` through it, a `topic`, one `shown` a thing, a `choice` list or an `answer`.
    `tries` holds `action:things`, or is `expected` for whatever the rules are waiting for.
    """

    writes: str = ""
    moves: str = ""
    runs: str = ""
    tries: str = ""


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


@dataclass(frozen=True)
class Property:
    """A property that the engine computes, such as `lamp.visible`."""

    name: str
    doc: str
    read: Callable[[Context, Entity], Value]
    reads: Access = None
    write: Callable[[Context, Entity, Value], None] | None = None


@dataclass(frozen=True)
class Name:
    """A name that exists only in a world whose `<world>` has the attribute `setting`. The world's own ids win."""

    name: str
    doc: str
    read: Callable[[Context], Value]
    reads: Access
    setting: str


class Symbols(Protocol):
    """The part of the registry that expressions draw on."""

    functions: dict[str, Function]
    properties: dict[str, Property]
    names: dict[str, Name]


@dataclass(frozen=True)
class DecoratedFunction:
    name: str
    doc: str
    arity: tuple[int, int]
    reads: Access
    call: Callable[..., Value]
    # Which of its values names a kind, if one does.
    kind_at: int | None = None
    # Its value is None or a thing of this kind. "key" is a lock's key, "rope" whatever may be tied,
    # and "around" something that holds the actor.
    gives: str | None = None
    # It is false in a world that lacks this element.
    only_with: str | None = None


def access(sections: str | None) -> Access:
    return None if sections is None else frozenset(sections.split())


def doc_of(described: Callable[..., Any]) -> str:
    return " ".join((described.__doc__ or "").split())


def function(
    name: str,
    *,
    reads: str | None = None,
    kind_at: int | None = None,
    gives: str | None = None,
    only_with: str | None = None,
) -> Callable[[Callable[..., Value]], Function]:
    """Make an expression function from a Python function whose first parameter is the context."""

    def decorate(call: Callable[..., Value]) -> Function:
        code = call.__code__
        most = code.co_argcount - 1
        has_star_args = code.co_flags & 0x04
        arity = most - len(call.__defaults__ or ()), 100 if has_star_args else most
        return DecoratedFunction(name, doc_of(call), arity, access(reads), call, kind_at, gives, only_with)

    return decorate


def readable(name: str, *, reads: str | None = None) -> Callable[[Callable[[Context, Entity], Value]], Property]:
    """Make a read-only property from a function of the context and the entity."""
    return lambda read: Property(name, doc_of(read), read, access(reads))
