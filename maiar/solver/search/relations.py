"""A typed line as a relation between states, put together from the cubes of its moves."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from maiar.solver.search.cells import StateCell
from maiar.solver.search.cubes import Cube
from maiar.solver.search.diagrams import StateEncoding, StateSet
from maiar.solver.search.moves import Move

# Told of the states from which some moves are about to be made.
Watch = Callable[[list[Move], StateSet], None]


class Relation(Protocol):
    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet: ...

    def preimage(self, states: StateSet) -> StateSet: ...


class Moves:
    """Any one of some moves, by those of its cubes that are `wanted`."""

    def __init__(
        self, encoding: StateEncoding, moves: list[Move], wanted: Callable[[Cube], bool], playing: StateSet
    ) -> None:
        self.moves, self._encoding, self._wanted, self._playing = moves, encoding, wanted, playing
        self._relation = encoding.nothing
        self._pending: dict[frozenset[StateCell], list[StateSet]] = {}

    def add(self, cube: Cube, pairs: StateSet) -> None:
        if self._wanted(cube):
            self._pending.setdefault(frozenset(x for x in cube.writes if x.slot is not None), []).append(pairs)

    @property
    def relation(self) -> StateSet:
        if self._pending:
            encoding, pending, self._pending = self._encoding, self._pending, {}
            self._relation |= encoding.any_of(encoding.any_of(x) & encoding.frame(y) for y, x in pending.items())
        return self._relation

    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet:
        states &= self._playing
        if watch is not None and states.satisfiable():
            watch(self.moves, states)
        return self._encoding.image(states, self.relation)

    def preimage(self, states: StateSet) -> StateSet:
        return self._encoding.preimage(states, self.relation) & self._playing


class WhilePlaying:
    """A stage that an ended game goes past."""

    def __init__(self, inner: Relation, playing: StateSet) -> None:
        self._inner, self._playing = inner, playing

    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet:
        return (states & ~self._playing) | self._inner.image(states & self._playing, watch)

    def preimage(self, states: StateSet) -> StateSet:
        return (states & ~self._playing) | (self._inner.preimage(states) & self._playing)


class Sequence:
    def __init__(self, *parts: Relation) -> None:
        self._parts = parts

    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet:
        for part in self._parts:
            states = part.image(states, watch) if states.satisfiable() else states
        return states

    def preimage(self, states: StateSet) -> StateSet:
        for part in reversed(self._parts):
            states = part.preimage(states) if states.satisfiable() else states
        return states


class AnyOf:
    def __init__(self, encoding: StateEncoding, parts: Iterable[Relation]) -> None:
        self._encoding, self._parts = encoding, list(parts)

    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet:
        return self._encoding.any_of(part.image(states, watch) for part in self._parts)

    def preimage(self, states: StateSet) -> StateSet:
        return self._encoding.any_of(part.preimage(states) for part in self._parts)


class Repeated:
    """Any number of times, even none."""

    def __init__(self, inner: Relation, check: Callable[[], None]) -> None:
        self._inner, self._check = inner, check

    def image(self, states: StateSet, watch: Watch | None = None) -> StateSet:
        return self._closure(states, lambda frontier: self._inner.image(frontier, watch))

    def preimage(self, states: StateSet) -> StateSet:
        return self._closure(states, self._inner.preimage)

    def _closure(self, states: StateSet, step: Callable[[StateSet], StateSet]) -> StateSet:
        for layer in layers(states, step):
            self._check()
            states |= layer
        return states


def layers(
    frontier: StateSet, step: Callable[[StateSet], StateSet], known: StateSet | None = None
) -> Iterator[StateSet]:
    """Breadth first: the states that each further step is the first to reach, never entering those `known`."""
    known = frontier if known is None else frontier | known
    while frontier.satisfiable():
        yield frontier
        frontier = step(frontier) & ~known
        known |= frontier
