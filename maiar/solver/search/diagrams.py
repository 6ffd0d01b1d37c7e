"""Sets of states, and relations between them, as binary decision diagrams."""

from collections.abc import Callable, Hashable, Iterable
from functools import reduce
from itertools import islice
from operator import and_, or_

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from maiar.solver.search.cells import State, StateCell
from maiar.solver.search.cubes import Cube

StateSet = BCDDFunction
_BYTES_FOR_A_NODE = 64
_CACHE_ENTRIES = 1 << 18


class OutgrownError(Exception):
    """A variable has more values than its bits can tell apart."""


class StateEncoding:
    """Each variable has bits for `sizes` values, for now and for next in turn. `codes` are numbered as they come."""

    def __init__(
        self, order: list[StateCell], codes: dict[StateCell, dict[int, int]], sizes: list[int], megabytes: int
    ) -> None:
        self.cells, self.codes = order, codes
        self._manager = manager = BCDDManager(max(megabytes * 2**20 // _BYTES_FOR_A_NODE, 10_000), _CACHE_ENTRIES, 1)
        self.nothing, self.everything = manager.false(), manager.true()
        self._bits = {
            x: manager.add_vars(2 * (size - 1).bit_length())[::2] for x, size in zip(order, sizes, strict=True)
        }
        every = [bit for bits in self._bits.values() for bit in bits]
        self._now, self._next = (self.all_of(manager.var(bit + side) for bit in every) for side in (0, 1))
        self._to_now = BCDDFunction.make_substitution((bit + 1, manager.var(bit)) for bit in every)
        self._to_next = BCDDFunction.make_substitution((bit, manager.var(bit + 1)) for bit in every)
        self._same = {x: self.all_of(manager.var(y).equiv(manager.var(y + 1)) for y in self._bits[x]) for x in order}
        self._values: dict[tuple[StateCell, int, int], StateSet] = {}
        self._passing: dict[Hashable, StateSet] = {}
        self._frames: dict[frozenset[StateCell], StateSet] = {}
        self._cubes: dict[tuple[StateCell, ...], StateSet] = {}
        self._rank = {cell: at for at, cell in enumerate(order)}

    def all_of(self, sets: Iterable[StateSet]) -> StateSet:
        """It is quickest if they come in the variables' order."""
        return reduce(and_, reversed(list(sets)), self.everything)

    def any_of(self, sets: Iterable[StateSet]) -> StateSet:
        parts = list(sets) or [self.nothing]
        while len(parts) > 1:
            parts = [reduce(or_, parts[at : at + 2]) for at in range(0, len(parts), 2)]
        return parts[0]

    def having(self, cell: StateCell, code: int, side: int = 0) -> StateSet:
        if cell not in self._bits:
            return self.nothing if code else self.everything
        if (cell, code, side) not in self._values:
            number, bits = self.codes[cell].setdefault(code, len(self.codes[cell])), self._bits[cell]
            if number >> len(bits):
                raise OutgrownError
            var, not_var = self._manager.var, self._manager.not_var
            literals = ((var if number >> at & 1 else not_var)(bit + side) for at, bit in enumerate(bits))
            self._values[cell, code, side] = self.all_of(literals)
        return self._values[cell, code, side]

    def passing(self, cell: StateCell, test: Callable[[int], object]) -> StateSet:
        """Of the values that it has had so far."""
        codes = self.codes.get(cell, [0])
        if (key := (cell, test, len(codes))) not in self._passing:
            self._passing[key] = self.any_of(self.having(cell, code) for code in list(codes) if test(code))
        return self._passing[key]

    def only(self, state: State) -> StateSet:
        return self.all_of(self.having(x, x.code_in(state)) for x in self.cells)

    def sources(self, cube: Cube) -> StateSet:
        cells = sorted((x for x in (*cube.exact, *cube.loose) if x in self._rank), key=self._rank.__getitem__)
        return self.all_of(
            self.having(x, cube.exact[x]) if x in cube.exact else self.passing(x, cube.loose[x]) for x in cells
        )

    def targets(self, cube: Cube) -> StateSet:
        return self.all_of(self.having(cell, code, 1) for cell, code in cube.writes.items() if cell in self._rank)

    def frame(self, written: frozenset[StateCell]) -> StateSet:
        """All other variables stay as they are."""
        if written not in self._frames:
            self._frames[written] = self.all_of(self._same[cell] for cell in self.cells if cell not in written)
        return self._frames[written]

    def image(self, states: StateSet, relation: StateSet) -> StateSet:
        return states.apply_exists(BooleanOperator.AND, relation, self._now).substitute(self._to_now)

    def preimage(self, states: StateSet, relation: StateSet) -> StateSet:
        return states.substitute(self._to_next).apply_exists(BooleanOperator.AND, relation, self._next)

    def whatever(self, states: StateSet, *cells: StateCell) -> StateSet:
        """With any values of some variables."""
        if cells not in self._cubes:
            self._cubes[cells] = self.all_of(map(self._manager.var, sorted(x for y in cells for x in self._bits[y])))
        return states.exists(self._cubes[cells])

    def pick(self, states: StateSet) -> State:
        bits, state = states.pick_cube(), [0] * len(self.cells)
        assert bits is not None
        for cell in self.cells:
            own = self._bits[cell]
            if cell.slot is not None and any(ones := bits[own.start : own.stop : 2]):
                number = sum(1 << at for at, bit in enumerate(ones) if bit)
                state[cell.slot] = next(islice(self.codes[cell], number, None))
        return tuple(state)

    def count(self, states: StateSet) -> int:
        return states.sat_count(self._manager.num_vars()) >> self._manager.num_vars() // 2
