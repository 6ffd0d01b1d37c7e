"""A cube says what a move depended on and what it did, and so stands for that move in many states."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from maiar.solver.search.cells import State, StateCell

Test = Callable[[int], bool]


class Cube(NamedTuple):
    """From any state that has the `exact` codes and passes the `loose` tests, the move has this status and writes this.

    `is_over` if no end of turn is to follow. `skimmed` are sections in which it was told only of the keys in use.
    """

    exact: dict[StateCell, int]
    loose: dict[StateCell, Test]
    writes: dict[StateCell, int]
    status: str
    is_over: bool
    skimmed: frozenset[str]
    example: State


class CubeMemo:
    """The cubes of one move, indexed by the codes that they test."""

    def __init__(self) -> None:
        self._cubes: list[Cube] = []
        self._tables: dict[tuple[int, ...], tuple[Callable[[Any], Any], dict[Any, list[_Candidate]]]] = {}

    def add(self, cube: Cube) -> None:
        self._cubes.append(cube)
        codes = {cell.slot: code for cell, code in cube.exact.items() if cell.slot is not None}
        slots = tuple(sorted(codes))
        pick, table = self._tables.setdefault(slots, (itemgetter(*slots) if slots else lambda state: (), {}))
        table.setdefault(pick(codes), []).append(_Candidate(cube))

    def __iter__(self) -> Iterator[Cube]:
        return iter(self._cubes)

    def drop(self, is_stale: Callable[[Cube], bool]) -> None:
        kept = [cube for cube in self._cubes if not is_stale(cube)]
        if len(kept) < len(self._cubes):
            self._cubes, self._tables = [], {}
            for cube in kept:
                self.add(cube)

    def find(self, state: State) -> Cube | None:
        """`state` must have every slot."""
        for pick, table in self._tables.values():
            for entry in table.get(pick(state), ()):
                if entry.admits(state):
                    return entry.cube
        return None


class _Candidate:
    """The tests that the index leaves out. A variable with no slot has its first value, so needs none until it has."""

    __slots__ = ("_slot_count", "_tests", "_unslotted", "cube")

    def __init__(self, cube: Cube) -> None:
        self.cube, self._slot_count = cube, -1
        self._tests: list[tuple[int, Test]] = []
        self._unslotted = [*cube.loose.items(), *((x, y.__eq__) for x, y in cube.exact.items() if x.slot is None)]

    def admits(self, state: State) -> bool:
        if self._slot_count != len(state):
            self._slot_count = len(state)
            self._tests += ((cell.slot, test) for cell, test in self._unslotted if cell.slot is not None)
            self._unslotted = [entry for entry in self._unslotted if entry[0].slot is None]
        for slot, test in self._tests:  # noqa: SIM110 (this is the search's innermost loop)
            if not test(state[slot]):
                return False
        return True
