"""The cubes of one move, indexed by the codes that they test."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any

from maiar.solver.search.sandbox import Cube, State, Test

Entry = tuple[list[tuple[int, Test]], Cube]


class Memo:
    """A variable with no slot has its first value in every state, so needs no test until it gets one."""

    def __init__(self) -> None:
        self._cubes: list[Cube] = []
        self._indexed = self._slot_count = 0
        self._tables: dict[tuple[int, ...], tuple[Callable[[State], Any], dict[Any, list[Entry]]]] = {}

    def add(self, cube: Cube) -> None:
        self._cubes.append(cube)

    def __iter__(self) -> Iterator[Cube]:
        return iter(self._cubes)

    def drop(self, is_stale: Callable[[Cube], bool]) -> None:
        kept = [cube for cube in self._cubes if not is_stale(cube)]
        if len(kept) < len(self._cubes):
            self._cubes, self._indexed, self._tables = kept, 0, {}

    def find(self, state: State, slot_count: int) -> Cube | None:
        if self._slot_count != slot_count:
            self._slot_count, self._indexed, self._tables = slot_count, 0, {}
        while self._indexed < len(self._cubes):
            self._index(self._cubes[self._indexed])
            self._indexed += 1
        for pick, table in self._tables.values():
            for tests, cube in table.get(pick(state), ()):
                for slot, test in tests:
                    if not test(state[slot]):
                        break
                else:
                    return cube
        return None

    def _index(self, cube: Cube) -> None:
        codes = {cell.slot: code for cell, code in cube.exact.items() if cell.slot is not None}
        slots = tuple(sorted(codes))
        pick, table = self._tables.setdefault(slots, (itemgetter(*slots) if slots else lambda state: (), {}))
        tests = [(cell.slot, test) for cell, test in cube.loose.items() if cell.slot is not None]
        table.setdefault(pick(codes), []).append((tests, cube))  # type: ignore[arg-type]
