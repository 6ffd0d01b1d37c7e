"""Looks for the commands that spoil a game at each step of a walkthrough, where a proof is out of reach."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from maiar.analysis.terms import PLAYER
from maiar.game import Game
from maiar.model import FLAGS
from maiar.rules.nesting import is_somebody
from maiar.solver.search.cells import State, StateCell
from maiar.solver.search.episode import distinct
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.lines import lines_from, played
from maiar.solver.search.moves import Move
from maiar.solver.search.planner import Planner
from maiar.solver.search.proof import Proof
from maiar.solver.search.system import Successor, TransitionSystem

_UNDOABLE = (*FLAGS, "@hidden", "@tied_to")
_INCIDENTAL = ("question", "felt", "seen", "trail", "addressed", "visited")
# How many states are looked at to show that one command is fatal, and that it is safe.
_MOST_SEARCHED, _MOST_PLANNED = 60, 2000


class Detour(NamedTuple):
    """A command made at one of the walkthrough's `stops`, which leads from `source` to `target`."""

    stop: int
    source: State
    step: Successor
    target: State

    @property
    def key(self) -> tuple[int, Move]:
        """It stays the same when the states are worked out again."""
        return self.stop, self.step.move


class Along:
    """Each of `games` stands at one stop of a walkthrough that wins. What it has judged lasts for one `generation`."""

    def __init__(self, system: TransitionSystem, games: list[Game], relaxation: Heuristic, guide: Heuristic) -> None:
        self._system, self._games, self.generation = system, games, system.generation
        self._relaxation, self._guide = relaxation, guide
        self.stops_tried, self.stop_count = 0, len(games)
        # Whether each detour is fatal, or None while that is not known.
        self.fates: dict[tuple[int, Move], bool | None] = {}
        self._detours: list[Detour] = []
        self._hopeful: set[tuple[int, Move]] = set()
        self._alive: set[State] = set()
        self._dead: set[State] = set()
        # For each stop, ways that have won from it or from beside it.
        self._ways: list[list[tuple[Move, ...]]] = []

    @property
    def suspects(self) -> list[Detour]:
        """Those not yet judged. Changes that tend to last come first, and of them the latest."""
        unjudged = [x for x in self._detours if self.fates[x.key] is None]
        return sorted(unjudged, key=lambda x: (is_undoable(x.step), not x.step.move.is_basic, -x.stop))

    def hopeless(self) -> Iterator[Detour | None]:
        """The detours after which even the relaxation cannot win, with None now and then. Raises RestartError."""
        system, version = self._system, -1
        system.want(self._relaxation.circuit.variables)
        system.refine()
        while version != system.version:
            version, self._detours = system.version, []
            states = [system.sandbox.state_of(game.runtime.state) for game in self._games]
            for stop, state in enumerate(states):
                yield from (self._if_hopeless(x) for x in self._detours_from(stop, state) if not is_undoable(x.step))
                self.stops_tried = max(self.stops_tried, stop + 1)
                yield None
            system.refine()
        self._learn_ways([system.padded(state) for state in states])
        for detour in self.suspects:
            if self._is_made_good(detour):
                self.fates[detour.key] = False
            yield self._if_hopeless(detour)

    def proved(self, proof: Proof) -> Iterator[Detour | None]:
        """After `hopeless`: what a proof knows of each suspect."""
        for detour in sorted(self.suspects, key=lambda x: (x.stop, not x.step.move.is_wait)):
            is_dead = proof.holds(proof.dead, detour.target)
            if is_dead or proof.holds(proof.alive, detour.target):
                self.fates[detour.key] = is_dead
            yield detour if is_dead else None

    def searched(self, is_exhaustive: Callable[[], bool]) -> Iterator[Detour | None]:
        """After `hopeless`: plan a win from each suspect. If the system's moves are exhaustive, search it out first.

        It also yields those that are still unjudged, if they made a lasting change where waiting is safe.
        """
        for detour in filter(None, map(self._made_again, self.suspects)):
            if self._is_made_good(detour):
                self.fates[detour.key] = False
            elif is_exhaustive() and self._is_dead(detour.target):
                self.fates[detour.key] = True
                yield detour
            else:
                planner = Planner(self._system, self._guide, detour.target)
                yield from islice(planner.search(), _MOST_PLANNED)
                if planner.win and self._wins(detour.target, planner.win):
                    self._ways[detour.stop].append(planner.win)
                    self.fates[detour.key] = False
                elif not is_undoable(detour.step) and self._is_waiting_safe(detour.stop):
                    yield detour

    def _made_again(self, detour: Detour) -> Detour | None:
        """The system may have come to follow a variable that the walkthrough had changed by then."""
        system = self._system
        system.refine()
        source = system.sandbox.state_of(self._games[detour.stop].runtime.state)
        step = system.step(source, detour.step.move)
        target = system.finish(step) if step else None
        return Detour(detour.stop, source, step, target) if step and target is not None else None

    def lacking(self, detour: Detour) -> list[StateCell]:
        """The places of the things that it left alone, and that would give hope if the player had them."""
        sandbox, target = self._system.sandbox, self._system.padded(detour.target)
        player, found = sandbox.lookup(target, PLAYER), []
        for slot, cell in enumerate(sandbox.slots if self._relaxation.is_hopeless(target) else ()):
            if cell.variable[0] == "places" and not is_somebody(cell.key) and cell not in detour.step.cube.writes:
                holding = (*target[:slot], cell.code_of(player), *target[slot + 1 :])
                found += [] if self._relaxation.is_hopeless(holding) else [cell]
        return found

    def is_hurried(self, detour: Detour) -> bool:
        """Whether merely waiting would have been fatal too."""
        return any(self.fates[x.key] or self._relaxation.is_hopeless(x.target) for x in self._waits_at(detour.stop))

    def _is_waiting_safe(self, stop: int) -> bool:
        return any(self.fates[x.key] is False for x in self._waits_at(stop))

    def _waits_at(self, stop: int) -> Iterator[Detour]:
        return (x for x in self._detours if x.stop == stop and x.step.move.is_wait)

    def _detours_from(self, stop: int, state: State) -> list[Detour]:
        system = self._system
        ends = ((step, system.finish(step)) for step in distinct(system.successors(state)))
        detours = [Detour(stop, state, step, end) for step, end in ends if end is not None and not system.outcome(end)]
        self._detours += detours
        for detour in detours:
            self.fates.setdefault(detour.key, None)
        return detours

    def _if_hopeless(self, detour: Detour) -> Detour | None:
        if self.fates[detour.key] is not None or detour.key in self._hopeful:
            return None
        if not self._relaxation.is_hopeless(detour.target):
            self._hopeful.add(detour.key)
            return None
        self.fates[detour.key] = True
        return detour

    def _learn_ways(self, states: list[State]) -> None:
        """The walkthrough as moves. A line that is no one move is left out."""
        system, self._alive, self._ways = self._system, set(states), []
        made = {x.stop: x.step.move for x in self._detours if [system.padded(x.target)] == states[x.stop + 1 :][:1]}
        last = (x for x in system.successors(states[-1]) if system.outcome(system.finish(x) or x.state) == "won")
        way = tuple(step.move for step in islice(last, 1))
        for stop in reversed(range(len(states))):
            way = (made[stop], *way) if stop in made else way
            self._ways.insert(0, [way])

    def _is_made_good(self, detour: Detour) -> bool:
        """Whether a known way wins after it, or after undoing it."""
        ways = [way for ways in self._ways[detour.stop : detour.stop + 2] for way in reversed(ways)]
        if any(self._wins(detour.target, way) for way in ways):
            return True
        before = {cell: detour.step.cube.exact[cell] for cell in detour.step.cube.writes}
        steps = self._system.successors(detour.target)
        undoing = next((x for x in steps if any(before.get(y) == code for y, code in x.cube.writes.items())), None)
        return undoing is not None and any(self._wins(detour.target, (undoing.move, *way)) for way in ways)

    def _wins(self, start: State, way: tuple[Move, ...]) -> bool:
        system, passed = self._system, list[State]()
        for state in played(system, system.padded(start), way):
            if state in self._alive or system.outcome(state) == "won":
                self._alive.update(passed)
                return True
            passed.append(state)
        return False

    def _is_dead(self, start: State) -> bool:
        """Whether all that can follow is soon seen to be hopeless."""
        system, version = self._system, self._system.version
        found = [system.padded(start)]
        for state in found:  # grows as it goes
            if len(found) > _MOST_SEARCHED or state in self._alive or system.outcome(state) == "won":
                return False
            if not (state in self._dead or system.outcome(state) or self._relaxation.is_hopeless(state)):
                found += {system.padded(x) for _, x in lines_from(system, state)}.difference(found)
        if system.refine() or system.version != version:
            return False
        self._dead.update(found)
        return True


def is_undoable(step: Successor) -> bool:
    """Whether it only does the sort of thing that is usually undone again."""
    for cell, code in step.cube.writes.items():
        section, key = cell.variable
        is_moved = section == "places" and cell.values[code] is not None
        is_turned = section == "properties" and key[1] in _UNDOABLE
        if cell.slot is not None and not (is_moved or is_turned or section in _INCIDENTAL):
            return False
    return True
