"""A proof for worlds of locks and keys, however large: a step that can always be taken back spoils nothing.

It looks at more states than play can reach, namely every way of putting together the states that each thing can be in.
There are far more of those, but they are far simpler to describe.
"""

from collections.abc import Hashable, Iterator
from itertools import product

from maiar.model import FLAGS
from maiar.solver.search.cells import StateCell
from maiar.solver.search.cubes import Cube
from maiar.solver.search.diagrams import StateSet
from maiar.solver.search.prober import BEYOND
from maiar.solver.search.relations import Moves, layers
from maiar.solver.search.state_space import StateSpace, SymbolicStep
from maiar.solver.search.system import TransitionSystem


def may_be_reversible(system: TransitionSystem) -> bool:
    """Whether a turn is one move, and all that it can change is where things are and how they are set."""
    is_physical = all(
        section in ("places", "progress") or (section == "properties" and key[1] in FLAGS)
        for section, key in (cell.variable for cell in system.sandbox.slots)
    )
    return is_physical and not (system.moves.is_timed or system.moves.notices or system.moves.orders)


class ProductSpace(StateSpace):
    def irreversible(self) -> Iterator[Cube]:
        """The moves that may not be taken back without changing something else. An ending is not among them."""
        outcome, groups = self.domains.outcome, dict[frozenset[StateCell], list[SymbolicStep]]()
        for transition in (x for found in self.transitions.values() for x in found):
            writes = transition.cube.writes
            if outcome not in writes:
                groups.setdefault(frozenset(x for x in writes if x.slot is not None), []).append(transition)
            elif outcome.values[writes[outcome]] == BEYOND:
                yield transition.cube
        for cells, transitions in groups.items():
            within = Moves(self.encoding, [], lambda cube: True, self.playing)
            for other in (x for others, found in groups.items() if others <= cells for x in found):
                within.add(other.cube, other.pairs)
            yield from (x.cube for x in transitions if cells and not self._leads_back(x, cells, within))

    def _leads_back(self, transition: SymbolicStep, cells: frozenset[StateCell], within: Moves) -> bool:
        encoding, cube = self.encoding, transition.cube
        self.system.budget.check()
        stranded = encoding.whatever(transition.sources & self.reached & self.playing, *cells)
        stranded &= encoding.all_of(encoding.having(x, cube.writes[x]) for x in cells)
        for layer in layers(encoding.all_of(encoding.having(x, cube.exact[x]) for x in cells), within.preimage):
            if not (stranded := stranded & ~layer).satisfiable():
                return True
        return False

    def _widened(self, states: StateSet) -> StateSet:
        """Whatever can hold things is taken together with the rest that can, or one might be inside itself."""
        cast, groups = self.system.program.cast, dict[Hashable, list[StateCell]]()
        for cell in self.encoding.cells:
            is_holder = cell.variable[0] == "places" and cast.can_hold(cell.key)
            groups.setdefault(None if is_holder else cell.owner or cell, []).append(cell)
        states = (states | self.reached) & self.playing
        others = ([x for x in self.encoding.cells if x not in cells] for cells in groups.values())
        return self.encoding.all_of(self.encoding.whatever(states, *cells) for cells in others)

    def _begin(self) -> None:
        for cell, room in product(self._loose(), self.system.program.cast.rooms):
            cell.code_of(room)
        super()._begin()

    def _loose(self) -> list[StateCell]:
        cast, places = self.system.program.cast, (x for x in self.system.sandbox.slots if x.variable[0] == "places")
        return [x for x in places if not (cast.can_hold(x.key) or cast.is_anchored(x.key))]

    def _spread(self) -> Iterator[None]:
        frontier, encoding, cast = self.start, self.encoding, self.system.program.cast
        for cell in self._loose():  # it saves carrying each thing to each room
            rooms = encoding.any_of(encoding.having(cell, cell.code_of(room)) for room in cast.rooms)
            frontier |= encoding.whatever(frontier, cell) & rooms
        while frontier.satisfiable():
            self.reached |= frontier
            frontier = self._widened(self.over.single.image(frontier, self._learn)) & ~self.reached
            self._take_in()
            yield
