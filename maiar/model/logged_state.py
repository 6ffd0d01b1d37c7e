"""A state that reports to a `ReadLog`, for tools that must know on what a command depended."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from maiar.model.definitions import Definitions, Entity
from maiar.model.journal import Journal
from maiar.model.reads import LoggedTies, ReadLog, Wanted
from maiar.model.state import Locate, State


class LoggedState(State):
    def __init__(self, world: Definitions, seed: int, reads: ReadLog) -> None:
        super().__init__(world, seed, Journal(reads))
        self.reads = reads
        self.places.inside = _Contents(self._found_in)
        self.contents = lambda holder: tuple(self._found_in(holder))
        self.properties.ties = LoggedTies("properties", reads)

    def forget(self) -> None:
        """Make every cache stale, so that what it holds is read again."""
        self.places.writes += 1
        self.properties.writes += 1

    def locator(self, outer: Entity) -> Locate:
        return self.places.get if outer.sort == "region" else partial(self._locate, outer)

    @contextmanager
    def looking_for(self, *wanted: Wanted) -> Iterator[None]:
        outer, self.reads.wanted = self.reads.wanted, wanted
        self.forget()
        try:
            yield
        finally:
            self.reads.wanted = outer
            self.forget()

    def _locate(self, outer: Entity, thing: Entity, home: Entity | None) -> Any:
        holder = dict.get(self.places.data, thing, home)
        if thing.sort != "room" and holder is not outer and (holder is None or holder.sort == "room"):
            self.reads.elsewhere.setdefault(thing, set()).add(outer)
        else:
            self.reads.read.add(("places", thing))
        return holder

    def _found_in(self, holder: Entity) -> list[Entity]:
        """Of what a holder has, the things that are being looked for, and those that they are in."""
        found: set[Entity] = set()
        for thing in self.reads.candidates(holder):
            if self.encloses(holder, thing):
                found.update((thing, *self.holders(thing)))
        return [thing for thing in dict.get(self.places.inside, holder, holder.contents) if thing in found]


class _Contents(dict[Entity, list[Entity]]):
    def __init__(self, found_in: Callable[[Entity], Sequence[Entity]]) -> None:
        self._found_in = found_in

    def get(self, holder: Entity, default: Any = None, /) -> Any:
        return self._found_in(holder)
