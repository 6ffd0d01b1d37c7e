"""What a stretch of play has read and written. A state that is built with a `ReadLog` reports to it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from maiar.model.definitions import Entity
from maiar.source import Node

# One entry of the state: a section's name, and a key.
Variable = tuple[str, Any]
# What a look inside a holder is after: a kind, the element of identical things, or a key of `_CLASSES`.
Wanted = str | Node
_CLASSES: dict[Wanted, Callable[[Entity, Entity], bool]] = {
    "person": lambda thing, holder: thing.sort == "player" or "person" in thing.kinds,
    "@anything": lambda thing, holder: True,
    "@hidden": lambda thing, holder: thing.home is holder and "@hidden" in thing.props,
    "@lock": lambda thing, holder: "key" in thing.attributes,
    "@source": lambda thing, holder: "source" in thing.attributes,
}


class Bounds(Protocol):
    """What is known beforehand of every state. To find a thing absent reads its place only if it could be there."""

    def may_be_in(self, holder: Entity) -> Sequence[Entity]: ...

    def may_be_tied(self) -> Sequence[Entity]: ...

    def keys_in_use(self, section: str) -> Sequence[Any]:
        """The keys of a section that anything has ever read."""


class ReadLog:
    """Play goes the same way from any two states that agree on all that is logged here."""

    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.wanted: tuple[Wanted, ...] = ()
        self._matching: dict[tuple[Entity, tuple[Wanted, ...]], tuple[Sequence[Entity], list[Entity]]] = {}
        self.clear()

    def clear(self) -> None:
        self.read: set[Variable] = set()
        # How often each was set, even to the value that it had.
        self.written: dict[Variable, int] = {}
        # Things found to be off stage or directly in a room, but not in any of these.
        self.elsewhere: dict[Entity, set[Entity]] = {}
        # Sections that were gone through whole, and those of which only the keys in use were.
        self.scanned: set[str] = set()
        self.skimmed: set[str] = set()
        # While true, a look inside a holder for nothing in particular sees only things whose place is in use.
        self.overlooks_clutter = False

    def skim(self, section: str) -> Sequence[Any]:
        """The keys in use, for work that treats each key alone."""
        self.skimmed.add(section)
        return list(self.bounds.keys_in_use(section))

    def candidates(self, holder: Entity) -> Sequence[Entity]:
        """What the present look inside a holder could find."""
        things = self.bounds.may_be_in(holder)
        if not self.wanted:
            in_use = set(self.skim("places")) if self.overlooks_clutter else None
            return things if in_use is None else [thing for thing in things if thing in in_use]
        known = self._matching.get((holder, self.wanted))
        if known is None or known[0] is not things:
            found = [thing for thing in things if any(_is_wanted(thing, holder, x) for x in self.wanted)]
            known = self._matching[holder, self.wanted] = things, found
        return known[1]

    @contextmanager
    def unlogged(self) -> Iterator[None]:
        kept = self.read, self.scanned
        self.read, self.scanned = set(), set()
        try:
            yield
        finally:
            self.read, self.scanned = kept


def _is_wanted(thing: Entity, holder: Entity, wanted: Wanted) -> bool:
    return _CLASSES[wanted](thing, holder) if wanted in _CLASSES else wanted is thing.node or wanted in thing.kinds


class LoggedDict(dict[Any, Any]):
    """A section's entries. Looking at them is logged; changing them is not."""

    __slots__ = ("_log", "_name")

    def __init__(self, name: str, log: ReadLog) -> None:
        self._name, self._log = name, log

    def get(self, key: Any, default: Any = None, /) -> Any:
        self._log.read.add((self._name, key))
        return dict.get(self, key, default)

    def __getitem__(self, key: Any) -> Any:
        self._log.read.add((self._name, key))
        return dict.__getitem__(self, key)

    def __contains__(self, key: Any) -> bool:
        self._log.read.add((self._name, key))
        return dict.__contains__(self, key)

    def _scan(self) -> None:
        self._log.scanned.add(self._name)


def _scanning(name: str) -> Callable[[LoggedDict], Iterable[Any]]:
    method = getattr(dict, name)

    def scan(entries: LoggedDict) -> Any:
        entries._scan()
        return method(entries)

    return scan


for _name in ("__iter__", "__reversed__", "__len__", "keys", "values", "items", "copy"):
    setattr(LoggedDict, _name, _scanning(_name))


class LoggedTies(LoggedDict):
    """An index of the property "@tied_to"."""

    __slots__ = ()

    def _scan(self) -> None:
        self._log.read.update(("properties", (rope, "@tied_to")) for rope in self._log.bounds.may_be_tied())
