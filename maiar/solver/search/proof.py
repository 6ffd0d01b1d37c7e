"""What follows from a state space: the states that are sure to be winnable, and those that are sure not to be."""

from collections.abc import Iterator

from maiar.solver.search.cells import State
from maiar.solver.search.diagrams import StateSet
from maiar.solver.search.lines import Line, lines_from
from maiar.solver.search.prober import BEYOND
from maiar.solver.search.relations import Relation, layers
from maiar.solver.search.state_space import StateSpace
from maiar.solver.search.windows import MOST_WRITES, WindowEnd


class Proof:
    """If it `is_whole`, every state that play can reach is `alive`, `dead` or ended."""

    def __init__(self, space: StateSpace) -> None:
        self.space, self._system, self._encoding = space, space.system, space.encoding
        self._generation = space.system.generation
        reached, self.won = space.reached, space.ending("won")
        is_cut_short = (reached & space.ending(BEYOND)).satisfiable()
        has_window = space.domains.window is not None
        self.exact = space.lines(exact=True) if space.is_loose else space.over
        self.alive = hopeful = self._leading_to(reached & self.won, reached)
        has_doubtful = (reached & space.playing & ~self.alive).satisfiable()
        if is_cut_short or (space.is_loose and has_doubtful):
            hopes = reached & space.ending("won", BEYOND)
            hopeful = space.closure(hopes, space.over, lambda line, x: line.preimage(space.blurred(x)) & reached)
        self.dead = reached & space.playing & ~hopeful
        self.is_unwinnable = not (space.start & hopeful).satisfiable()
        self.is_whole = not is_cut_short and (not has_window or self._always_comes_back(hopeful))
        # A timeless space holds states that play cannot reach, so it can show only that there are no dead ends.
        if space.is_timeless and (self.dead.satisfiable() or (has_doubtful and not has_window)):
            self.is_whole = False
        self._searches: dict[Relation, tuple[list[StateSet], Iterator[StateSet]]] = {}

    @property
    def is_current(self) -> bool:
        """Whether the system's states still mean what they did. Those that have more slots can be asked about."""
        return self._generation == self._system.generation

    def holds(self, states: StateSet, state: State) -> bool:
        """False too for a state that has a value which was never met."""
        codes, cells = self._encoding.codes, self._system.sandbox.slots[: len(self._encoding.cells)]
        is_met = all(code in codes[cell] for cell, code in zip(cells, state, strict=False))
        return is_met and (states & self._encoding.only(state)).satisfiable()

    def way_to(self, goal: StateSet) -> tuple[list[Line], State] | None:
        """A shortest one, by single commands if there is one."""
        for line in self.exact:
            passed: list[StateSet] = []
            for layer in self._layers(line):
                if (hit := layer & goal).satisfiable():
                    return self._way_through(passed, hit, line)
                self._system.budget.check()
                passed.append(layer)
        return None

    def _layers(self, line: Relation) -> Iterator[StateSet]:
        """The states at each distance from the start. Each layer is worked out only once."""
        further = layers(self.space.start, lambda states: line.image(states) & self.alive)
        found, further = self._searches.setdefault(line, ([], further))
        yield from found
        for layer in further:
            found.append(layer)
            yield layer

    def _way_through(self, passed: list[StateSet], hit: StateSet, line: Relation) -> tuple[list[Line], State]:
        states = [self._encoding.pick(hit)]
        for layer in reversed(passed):
            states.append(self._encoding.pick(line.preimage(self._encoding.only(states[-1])) & layer))
        state, way = states.pop(), []
        for wanted in reversed(states):
            step, state = next(x for x in lines_from(self._system, state) if self._is_at(x[1], wanted))
            way.append(step)
        return way, state

    def _is_at(self, state: State, wanted: State) -> bool:
        outcome = self._system.outcome(wanted)
        return self._system.outcome(state) == outcome if outcome else self._system.padded(state) == wanted

    def _leading_to(self, goal: StateSet, within: StateSet) -> StateSet:
        return self.space.closure(goal, self.exact, lambda line, states: line.preimage(states) & within)

    def _always_comes_back(self, hopeful: StateSet) -> bool:
        """By induction: near values win, and from any value further out there is a win or a way to a nearer one."""
        space, window = self.space, self.space.domains.window
        assert window is not None
        if self._system.executor.most_writes > MOST_WRITES:
            return False
        low, high = window.ends
        doubtful = hopeful & space.counting(lambda x: low.probe <= x <= high.probe) & ~self.alive
        return not (doubtful | self._stranded(hopeful, low) | self._stranded(hopeful, high)).satisfiable()

    def _stranded(self, hopeful: StateSet, end: WindowEnd) -> StateSet:
        """The hopeful states at its probe from which far values lead neither to a win nor further in."""
        space = self.space
        far = hopeful & space.counting(end.is_far)
        nearer = far & space.counting(lambda x: end.sign * (x - end.probe) < 0)
        returning = self._leading_to(nearer | (space.reached & self.won), far)
        return far & space.counting(lambda x: x == end.probe) & ~returning
