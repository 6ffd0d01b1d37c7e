"""Learns cubes by following each new one to the state beyond it. That finds most far sooner than diagrams do."""

from collections.abc import Iterable, Iterator

from maiar.analysis.terms import OUTCOME
from maiar.solver.search.cells import State, StateCell
from maiar.solver.search.cubes import Cube
from maiar.solver.search.system import Successor, TransitionSystem
from maiar.solver.search.windows import Window

# The outcome of a move that takes a variable past its bound.
BEYOND = "beyond"
_MOST_CREATED = 2
_SETTLED = 3


class Domains:
    """The values of each variable that a proof follows: at most `bound`, or those in the `window`."""

    def __init__(self, system: TransitionSystem, bound: int) -> None:
        self._system, self._bound = system, bound
        self.outcome = outcome = system.sandbox.cell(OUTCOME)
        system.sandbox.note(outcome, is_read=True, is_changed=True)
        outcomes = (outcome.values[0], None, "won", "lost", BEYOND)
        # For each variable, the number that diagrams give to each of its codes.
        self.codes = {outcome: _numbered(map(outcome.code_of, outcomes))}
        self.window: Window | None = None

    def of(self, cell: StateCell) -> dict[int, int]:
        if cell not in self.codes:
            self.codes[cell] = {0: 0}
            if not self.window and (window := self._window_for(cell)) and len(window.values) <= 16 * self._bound:
                self.window, self.codes[cell] = window, _numbered((0, *map(cell.code_of, window.values)))
        return self.codes[cell]

    def _window_for(self, cell: StateCell) -> Window | None:
        is_number = cell.variable[0] == "properties" and type(cell.values[0]) is int
        counter = self._system.sandbox.folding.counters.get(cell.key[1]) if is_number else None
        return Window(cell, counter) if counter and not counter.is_monotonic and counter.period == 1 else None

    def room_for(self, cell: StateCell) -> int:
        """How many values to allow for. A thing that has been to several rooms is given a value for each."""
        codes, cast = self.of(cell), self._system.program.cast
        if cell.variable[0] != "places" or sum(x in cast.rooms for x in cell.values) <= _SETTLED:
            return 2 * len(codes)
        for room in cast.rooms:
            codes.setdefault(cell.code_of(room), len(codes))
        return max(len(codes), len(cast.holders_for(cell.key))) + 1

    def outgrown_by(self, cube: Cube) -> list[StateCell]:
        """Each new value that it writes is taken in, where there is room."""
        outgrown = []
        for cell, code in cube.writes.items():
            if cell.slot is not None and code not in (codes := self.of(cell)):
                if self._has_room(cell, code):
                    codes[code] = len(codes)
                else:
                    outgrown.append(cell)
        return outgrown

    def _has_room(self, cell: StateCell, code: int) -> bool:
        if cell.variable[0] == "spawned":
            return len(cell.values[code]) <= len(cell.values[0]) + _MOST_CREATED + (self._bound > 100)
        is_windowed = self.window is not None and cell is self.window.cell
        return not is_windowed and (cell.variable[0] == "places" or len(self.codes[cell]) < self._bound)


def _numbered(codes: Iterable[int]) -> dict[int, int]:
    return {code: at for at, code in enumerate(dict.fromkeys(codes))}


class Prober:
    def __init__(self, system: TransitionSystem, domains: Domains) -> None:
        self._system, self._domains = system, domains
        self._met: dict[int, Cube] = {}

    def probe(self, states: list[State]) -> Iterator[None]:
        while states:
            state = states.pop()
            for step in self._system.successors(state) if not self._system.outcome(state) else ():
                is_new = self._meet(step.cube)
                if (is_new or step.move.is_idle) and (following := self._finish(step, is_new=is_new)) is not None:
                    states.append(following)
            yield

    def _meet(self, cube: Cube) -> bool:
        if id(cube) in self._met:
            return False
        self._met[id(cube)] = cube
        return any(cell.slot is not None for cell in cube.writes)

    def _finish(self, step: Successor | None, *, is_new: bool) -> State | None:
        system = self._system
        stages = list(system.moves.stages_after(step.cube)) if step else []
        while step is not None and not self._domains.outgrown_by(step.cube) and not system.outcome(step.state):
            is_new |= self._meet(step.cube)
            if not stages:
                return step.state if is_new else None
            step = system.step(step.state, stages.pop(0))
        return None
