"""Finds a win one advance at a time, and goes back when it is stuck to do first what it was stuck on."""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse, islice, takewhile

from maiar.analysis.relaxation.circuit import Gate, Outlook
from maiar.solver.search.cells import State
from maiar.solver.search.episode import Advance, Episode
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.lines import played
from maiar.solver.search.moves import Move
from maiar.solver.search.system import TransitionSystem

# How many states an episode may look at, and how many unplanned advances may come in a row, before any setback.
_EFFORT, _PATIENCE = 700, 3
_PLAYS_FOR_A_STATE = 4


@dataclass
class Milestone:
    """`gains` are all that were made on the way to it, and `regrets` those made from it that led nowhere.

    It is `idle` advances past the last that was planned.
    """

    moves: tuple[Move, ...] = ()
    gains: frozenset[Hashable] = frozenset()
    idle: int = 0
    regrets: set[Hashable] = field(default_factory=set)
    prospects: list[Gate] = field(default_factory=list)
    # The prospects that are not yet so.
    chances: list[Gate] = field(default_factory=list)

    def chances_lost_by(self, following: "Milestone") -> list[Gate]:
        kept = set(following.prospects)
        return [gate for gate in self.chances if gate not in kept]

    def after(self, advance: Advance) -> "Milestone":
        idle = 0 if advance.is_planned else self.idle + 1
        return Milestone((*self.moves, *advance.node.moves), self.gains | advance.gains, idle)


class Planner:
    """`rounds` counts the times that it has had to go back to the start. A system's moves last for one `generation`."""

    def __init__(self, system: TransitionSystem, heuristic: Heuristic, start: State = ()) -> None:
        self._system, self._heuristic, self._start = system, heuristic, start
        self.generation = system.generation
        self.win: tuple[Move, ...] | None = None
        self.rounds = self.situations = 0
        self._trail = [Milestone()]
        # What it was last stuck on, and all that a plan has ever called for.
        self._aim: Gate | None = None
        self._needed: set[Gate | None] = set()
        self._distrusted: set[Gate] = set()
        self._setbacks = Counter[Gate | None]()

    def search(self, rounds: int | None = None) -> Iterator[None]:
        """Yields after each state, up to a `win` or these `rounds`. It can be taken up again. Raises RestartError."""
        while self.win is None and self.rounds != rounds:
            version, circuit = self._system.version, self._heuristic.circuit
            obstacles = yield from self._advance()
            self._system.refine()
            if circuit is not self._heuristic.circuit:
                self._aim, self._distrusted = None, set()
            elif obstacles is not None and version == self._system.version:
                self._go_back(obstacles)
            yield

    def _advance(self) -> Generator[None, None, list[Gate] | None]:
        """Add a milestone, or come to distrust the plan, or else return the tasks that could not be done."""
        system, last = self._system, self._trail[-1]
        *before, state = played(system, self._start, last.moves)  # afresh, as more variables may be followed now
        if len(before) < len(last.moves) or system.outcome(state) or (outlook := self._outlook(state)).is_hopeless:
            return []
        last.prospects = self._heuristic.circuit.prospects(outlook)
        last.chances = [gate for gate in last.prospects if gate.index not in outlook.given and gate not in last.gains]
        system.want(gate.variable for gate in outlook.plan().wants if gate.variable)
        if self._aim and (self._aim in last.gains or not outlook.reaches(self._aim)):
            self._aim = None
        episode = Episode(system, state, outlook, self._aim, last.gains | last.regrets)
        self._needed.update(episode.tasks)
        return (yield from self._pursue(episode, outlook))

    def _pursue(self, episode: Episode, outlook: Outlook) -> Generator[None, None, list[Gate] | None]:
        """Take the episode's first advance that leaves hope. `missed` are tasks that planned ones put out of reach."""
        last = self._trail[-1]
        missed: list[Gate] = []
        boldness = 1 + 2 * self.rounds + self._setbacks.total() // 4
        most, is_doubted = self._effort + _EFFORT * boldness, False
        for advance in takewhile(lambda _: self._effort < most, episode.advances()):
            self.situations += 1
            yield
            if advance is None:
                continue
            if self._system.outcome(advance.node.state):
                # On the way, a variable may have come to be followed that an earlier move had changed.
                *_, end = played(self._system, self._start, moves := last.after(advance).moves)
                self.win = moves if self._system.outcome(end) == "won" else None
                return None
            if not advance.is_planned:
                if not is_doubted and self._doubt(episode, outlook):
                    return None
                is_doubted = True
                if missed or last.idle >= _PATIENCE * boldness:
                    continue
            if not self._heuristic.is_hopeless(advance.node.state):
                self._trail.append(last.after(advance))
                return None
            if advance.is_planned:
                missed += islice(filterfalse(self._outlook(advance.node.state).reaches, episode.tasks), 1)
            if len(missed) >= _PATIENCE:
                break
        return None if not is_doubted and self._doubt(episode, outlook) else [*missed, *episode.tasks]

    @property
    def _effort(self) -> int:
        return self.situations + self._system.played // _PLAYS_FOR_A_STATE

    def _outlook(self, state: State) -> Outlook:
        return self._heuristic.outlook(state, self._distrusted)

    def _doubt(self, episode: Episode, outlook: Outlook) -> bool:
        """The relaxation hopes for too much, so distrust how it meant to do the nearest task. Is there another way?"""
        doubted = (x for x in episode.nearest.wants if x.is_lasting or not self._is_routine(x))
        news = {gate for literal in doubted for gate in outlook.supporters(literal)} - self._distrusted
        self._distrusted |= news
        return bool(news) and not set(self._outlook(episode.start).plan().wants) <= set(outlook.plan().wants)

    def _is_routine(self, literal: Gate) -> bool:
        """Whether it is only the player's getting somewhere, or opening a list of choices."""
        match literal.variable:
            case ("places", thing):
                return thing in self._system.program.cast.players
            case (_, ("list", *_)):
                return True
        return False

    def _go_back(self, obstacles: list[Gate]) -> None:
        """To before a chance was let slip or, failing that, from the end. Each time for the same, twice as far."""
        trail, setbacks = self._trail, self._setbacks
        slips = [(x, at) for at in reversed(range(1, len(trail))) for x in trail[at - 1].chances_lost_by(trail[at])]
        slips = [(gate, at) for gate, at in slips if gate not in trail[-1].gains]
        stall = next(iter(obstacles), None), len(trail) - 1
        aim, at = min([*slips, stall], key=lambda x: setbacks[x[0]] + 2 * (x[0] not in self._needed) + (x is stall) / 2)
        earlier = [x for x in range(1, at + 1) if x == at < len(trail) - 1 or not trail[x].idle]
        undone = 2 ** setbacks[aim]
        setbacks[aim] += 1
        if undone >= 2 * len(earlier):
            self.rounds += 1
            setbacks.clear()
            self._trail, self._distrusted = [Milestone()], set()
        else:
            kept = earlier[-min(undone, len(earlier))]
            if (aim, at) == stall:
                trail[kept - 1].regrets |= trail[kept].gains - trail[kept - 1].gains
            del trail[kept:]
        self._aim = aim
