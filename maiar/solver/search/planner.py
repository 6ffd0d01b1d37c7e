"""Finds a win one advance at a time, and goes back when it is stuck to do first what it was stuck on."""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field

from maiar.analysis.relaxation import Gate, Outlook
from maiar.solver.search.episode import Advance, Episode
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.moves import Move
from maiar.solver.search.sandbox import State
from maiar.solver.search.system import System

# How many states the first episodes may look at.
_EFFORT = 400


@dataclass
class Milestone:
    """`gains` are all that were made on the way to it, and `regrets` those made from it that led nowhere."""

    moves: tuple[Move, ...] = ()
    gains: frozenset[Hashable] = frozenset()
    regrets: set[Hashable] = field(default_factory=set)


class Planner:
    """`rounds` counts the times that it has had to go back to the start. A system's moves last for one `generation`."""

    def __init__(self, system: System, heuristic: Heuristic, start: State = ()) -> None:
        self._system, self._heuristic, self._start = system, heuristic, start
        self.generation = system.generation
        self.win: tuple[Move, ...] | None = None
        self.rounds = self.situations = 0
        self._trail = [Milestone()]
        self._aim: Gate | None = None
        self._setbacks = Counter[Gate | None]()

    def search(self) -> Iterator[None]:
        """Yields after each state, until there is a `win`. It can be taken up again. Raises RestartError."""
        while self.win is None:
            version, circuit = self._system.version, self._heuristic.circuit
            obstacle = yield from self._advance()
            self._system.refine()
            if circuit is not self._heuristic.circuit:
                self._aim = None
            elif obstacle is not None and version == self._system.version:
                self._go_back(obstacle)
            yield

    def _advance(self) -> Generator[None, None, Gate | None]:
        """Add a milestone, or return what was in the way."""
        system, last = self._system, self._trail[-1]
        state = self._replayed(last.moves)
        if state is None or (outlook := self._heuristic.outlook(state)).is_hopeless:
            return self._heuristic.circuit.goal
        if self._aim and (not outlook.reaches(self._aim) or self._aim.holds(system.describer(state))):
            self._aim = None
        system.want(gate.variable for gate in outlook.plan().wants if gate.variable)
        episode = Episode(system, state, outlook, self._aim, last.gains | last.regrets)
        missed: Gate | None = None
        effort = _EFFORT * (1 + self.rounds) + _EFFORT * self._setbacks.total() // 4
        for _, advance in zip(range(effort), episode.advances(), strict=False):
            self.situations += 1
            yield
            if advance is None:
                continue
            if system.outcome(advance.node.state):
                self.win = (*last.moves, *advance.node.moves)
                return None
            after = self._heuristic.outlook(advance.node.state)
            if not after.is_hopeless:
                self._take(advance)
                return None
            missed = missed or _lost(episode, after)
        return missed or next(iter(episode.tasks), outlook.goal)

    def _take(self, advance: Advance) -> None:
        last = self._trail[-1]
        self._trail.append(Milestone((*last.moves, *advance.node.moves), last.gains | advance.gains))

    def _replayed(self, moves: tuple[Move, ...]) -> State | None:
        """A state is worked out afresh, since the system may have come to follow more variables."""
        system, state = self._system, self._start
        for move in moves:
            if (step := system.step(state, move)) is None or (following := system.finish(step)) is None:
                return None
            state = following
        return None if system.outcome(state) else state

    def _go_back(self, obstacle: Gate) -> None:
        """Twice as far each time that the same thing is in the way."""
        trail, self._aim = self._trail, obstacle
        kept = len(trail) - 2 ** self._setbacks[obstacle]
        self._setbacks[obstacle] += 1
        if kept < 1:
            self.rounds += 1
            self._setbacks.clear()
            self._aim = obstacle if self.rounds % 2 else None
            self._trail = [Milestone()]
            return
        if kept == len(trail) - 1:
            trail[kept - 1].regrets |= trail[kept].gains - trail[kept - 1].gains
        del trail[kept:]


def _lost(episode: Episode, after: Outlook) -> Gate | None:
    """The first task that has gone out of reach."""
    return next((gate for gate in episode.tasks if not after.reaches(gate)), None)
