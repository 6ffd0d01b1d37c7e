"""Looks for the commands that spoil a game at each step of a walkthrough, where a proof is out of reach."""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from maiar.game import Game
from maiar.solver.search.lines import lines_from
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.proof import Proof
from maiar.solver.search.sandbox import State
from maiar.solver.search.system import RestartError, Step, System

_UNDOABLE = ("open", "on", "worn", "locked", "@hidden", "@tied_to")
_FIRST_EFFORT = 25


class Detour(NamedTuple):
    """A command made after `depth` lines of the walkthrough, which leads from `source` to `target`."""

    depth: int
    source: State
    step: Step
    target: State


class Along:
    """Each of `games` stands at one step of a walkthrough that wins. A `proof` settles whatever it has met."""

    def __init__(self, system: System, heuristic: Heuristic, games: list[Game], proof: Proof | None) -> None:
        self._system, self._heuristic, self._games, self._proof = system, heuristic, games, proof
        self.tried = 0
        self.undecided: list[Detour] = []
        self._alive: set[State] = set()
        self._dead: set[State] = set()

    def fatal(self) -> Iterator[Detour | None]:
        """Yields None now and then. Raises RestartError if what it has gone by has changed."""
        system = self._system
        if self._proof is None:
            system.want(self._heuristic.variables())
            system.refine(compounds=True)
        states = [system.sandbox.state_of(game.runtime.state) for game in self._games]
        detours: list[Detour] = []
        for depth, state in enumerate(states):
            ends = {
                (x.state, x.cube.is_over): x
                for x in sorted(system.successors(state), key=lambda x: x.move.awkwardness, reverse=True)
            }
            detours += (
                Detour(depth, state, x, y)
                for x in ends.values()
                if (y := system.finish(x)) is not None and not system.outcome(y)
            )
            yield None
        self._must_be_steady()
        self._alive = set(map(system.padded, states))
        self.tried, self.undecided = len(detours), sorted(detours, key=lambda x: (is_undoable(x.step), x.depth))
        for effort in (0, *(_FIRST_EFFORT * 8**x for x in range(9))):
            for detour in list(self.undecided):
                is_dead = self._judge(system.padded(detour.target), effort)
                if is_dead is not None:
                    self.undecided.remove(detour)
                yield detour if is_dead else None
            self.undecided.sort(key=lambda x: (is_undoable(x.step), -x.depth))

    def is_hurried(self, detour: Detour) -> bool:
        """Whether merely waiting would have been fatal too."""
        idle = (
            x
            for x in self._system.successors(detour.source)
            if x.move.is_idle and x.state == self._system.padded(detour.source)
        )
        waited = next(map(self._system.finish, idle), None)
        return waited is not None and (
            bool(self._system.outcome(waited)) or bool(self._judge(self._system.padded(waited), 0))
        )

    def _must_be_steady(self) -> None:
        if self._system.refine():
            raise RestartError

    def _judge(self, state: State, effort: int) -> bool | None:
        """Whether it is dead, if that can be told by looking at this many states."""
        if state in self._alive or (self._proof and self._proof.holds(self._proof.alive, state)):
            return False
        if state in self._dead or (self._proof and self._proof.holds(self._proof.dead, state)):
            return True
        if (plan := self._heuristic.plan(state)) is None:
            return True
        return self._search(state, estimate_of(plan), effort) if effort else None

    def _search(self, start: State, estimate: float, effort: int) -> bool | None:
        system, serial = self._system, count()
        parents: dict[State, State | None] = {start: None}
        queue = [(estimate, next(serial), start)]
        while queue and (effort := effort - 1) >= 0:
            state: State | None = heapq.heappop(queue)[2]
            assert state is not None
            system.budget.check()
            if (plan := self._heuristic.plan(state)) is None:
                continue
            for _, following in lines_from(system, state):
                following, outcome = system.padded(following), system.outcome(following)
                if outcome == "won" or following in self._alive:
                    while state is not None:
                        self._alive.add(state)
                        state = parents[state]
                    return False
                if not outcome and following not in parents and following not in self._dead:
                    parents[following] = state
                    heapq.heappush(queue, (estimate_of(plan), next(serial), following))
        self._must_be_steady()
        self._dead.update(() if queue else parents)
        return None if queue else True


def is_undoable(step: Step) -> bool:
    """Whether it only does the sort of thing that is usually undone again."""
    for cell, code in step.cube.writes.items():
        section, key = cell.variable
        is_moved = section == "places" and cell.values[code] is not None
        is_turned = section == "properties" and key[1] in _UNDOABLE
        if cell.slot is not None and not (
            is_moved or is_turned or section in ("question", "felt", "seen", "trail", "addressed", "visited")
        ):
            return False
    return True
