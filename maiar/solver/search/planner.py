"""Finds a win one advance at a time, and goes back when it is stuck to do first what it was stuck on."""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from maiar.analysis.relaxation import Gate, Outlook
from maiar.solver.search.episode import Advance, Episode
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.lines import follow, one_by_one
from maiar.solver.search.moves import Move
from maiar.solver.search.sandbox import State
from maiar.solver.search.system import System

# How many states an episode may look at, and how many unplanned advances may come in a row, before any setback.
_EFFORT, _PATIENCE = 500, 3


@dataclass
class Milestone:
    """`gains` are all that were made on the way to it, and `regrets` those made from it that led nowhere.

    It is `idle` advances past the last that was planned.
    """

    moves: tuple[Move, ...] = ()
    gains: frozenset[Hashable] = frozenset()
    idle: int = 0
    regrets: set[Hashable] = field(default_factory=set)

    def after(self, advance: Advance) -> "Milestone":
        idle = 0 if advance.is_planned else self.idle + 1
        return Milestone((*self.moves, *advance.node.moves), self.gains | advance.gains, idle)


class Planner:
    """`rounds` counts the times that it has had to go back to the start. A system's moves last for one `generation`."""

    def __init__(self, system: System, heuristic: Heuristic, start: State = ()) -> None:
        self._system, self._heuristic, self._start = system, heuristic, start
        self.generation = system.generation
        self.win: tuple[Move, ...] | None = None
        self.rounds = self.situations = 0
        self._trail = [Milestone()]
        # What it was last stuck on, the most pressing first.
        self._aims: list[Gate] = []
        self._setbacks = Counter[Gate | None]()

    def search(self) -> Iterator[None]:
        """Yields after each state, until there is a `win`. It can be taken up again. Raises RestartError."""
        while self.win is None:
            version, circuit = self._system.version, self._heuristic.circuit
            obstacles = yield from self._advance()
            self._system.refine()
            if circuit is not self._heuristic.circuit:
                self._aims = []
            elif obstacles is not None and version == self._system.version:
                self._go_back(obstacles)
            yield

    def _advance(self) -> Generator[None, None, list[Gate] | None]:
        """Add a milestone, or return the tasks that could not be done."""
        system, last = self._system, self._trail[-1]
        state = follow(system, self._start, one_by_one(last.moves))  # afresh, as more variables may be followed now
        if state is None or system.outcome(state) or (outlook := self._heuristic.outlook(state)).is_hopeless:
            return []
        system.want(gate.variable for gate in outlook.plan().wants if gate.variable)
        episode = Episode(system, state, outlook, self._aim(outlook, last), last.gains | last.regrets)
        missed: list[Gate] = []
        boldness = 1 + 2 * self.rounds + self._setbacks.total() // 4
        for advance in islice(episode.advances(), _EFFORT * boldness):
            self.situations += 1
            yield
            if advance is None or (not advance.is_planned and last.idle >= _PATIENCE * boldness):
                continue
            if system.outcome(advance.node.state):
                self.win = last.after(advance).moves
                return None
            if not (after := self._heuristic.outlook(advance.node.state)).is_hopeless:
                self._trail.append(last.after(advance))
                return None
            missed = missed or [gate for gate in episode.tasks if not after.reaches(gate)]
        return [*missed, *episode.tasks]

    def _aim(self, outlook: Outlook, last: Milestone) -> Gate | None:
        """The first that is still to be done. Once it has been, the search is free again."""
        if self._aims and self._aims[0] in last.gains:
            self._aims = []
        return self._aims[0] if self._aims and outlook.reaches(self._aims[0]) else None

    def _go_back(self, obstacles: list[Gate]) -> None:
        """Twice as far each time that the same thing is in the way."""
        trail, first = self._trail, next(iter(obstacles), None)
        planned = [at for at, milestone in enumerate(trail) if at and not milestone.idle]
        undone = 2 ** self._setbacks[first]
        self._setbacks[first] += 1
        if undone > len(planned):
            self.rounds += 1
            self._setbacks.clear()
            self._trail = [Milestone()]
        else:
            kept = planned[-undone]
            trail[kept - 1].regrets |= trail[kept].gains - trail[kept - 1].gains
            del trail[kept:]
        self._aims = [gate for gate in obstacles if gate not in self._trail[-1].gains]
