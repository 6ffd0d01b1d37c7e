"""Finds a win by greedy best-first search, guided by relaxed plans, as the planners FF and LAMA do."""

import heapq
import random
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count

from maiar.analysis.relaxation import INFINITY, Circuit, Gate, RelaxedPlan
from maiar.analysis.relaxed_world import RelaxedWorld
from maiar.analysis.terms import MARKER, PLAYER
from maiar.model.reads import Variable
from maiar.solver.search.moves import Move
from maiar.solver.search.sandbox import State
from maiar.solver.search.system import Step, System

# After each advance, the helpful moves get this many turns of their own.
_BOOST = 40
_WEIGHT = 1
_TASK, _REPEAT = 8, 2
# The queues, and the order in which they take turns.
_UNTRIED, _RANDOM = 2, 3
_TURNS = (0, 1, 0, _RANDOM, 0, 1, _UNTRIED)


@dataclass(eq=False, slots=True)
class SearchNode:
    state: State
    parent: "SearchNode | None" = None
    move: Move | None = None
    depth: int = 0
    estimate: float = 0
    # It is the same for states that have the same things left to do.
    stage: int = 0
    plan: RelaxedPlan | None = None
    # How many tasks it is taken to have left, and those that were done on the way to it.
    tasks: int = 0
    done: frozenset[Gate] = frozenset()

    def moves(self) -> list[Move]:
        moves, node = [], self
        while node.parent is not None and node.move is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


class Heuristic:
    """The relaxation of a system's program, built again when that is. See `RelaxedWorld` for `is_sharp`."""

    def __init__(self, system: System, *, is_sharp: bool = False) -> None:
        self._system, self._is_sharp, self._version = system, is_sharp, (-1, 0, 0)

    @property
    def circuit(self) -> Circuit:
        program = self._system.program
        if self._version != (version := (program.version, program.cast.promotions, len(program.deferred))):
            self._circuit, self._version = RelaxedWorld(program, is_sharp=self._is_sharp).circuit(), version
        return self._circuit

    def variables(self) -> list[Variable]:
        return self.circuit.variables if "relaxation" in self._system.reductions else []

    def plan(self, state: State) -> RelaxedPlan | None:
        if "relaxation" not in self._system.reductions:
            return RelaxedPlan(0, 0, 0, 0, [], [], [], [])
        return self.circuit.plan(self._system.describer(state))


def estimate_of(plan: RelaxedPlan) -> float:
    """Tasks count for most, so that the search heads for the nearest and does not turn back on seeing the next."""
    return 2 * _TASK * plan.tasks + min(plan.nearest, 2 * _TASK) + (plan.length + plan.latest) / 4


class Planner:
    """A successor waits with its parent's estimate, and is finished and judged only when its turn comes.

    Helpful moves, which the relaxed plan names, are tried first. Three queues take turns at them: by estimate; by
    estimate and depth; and at random among estimates, which gets the search out of a trap that looks good. A fourth has
    the states whose other moves are still untried. Coming back to a situation at a later time counts against a state.
    """

    def __init__(self, system: System, heuristic: Heuristic) -> None:
        self._system, self._heuristic = system, heuristic
        self.generation, self.version = system.generation, system.version
        self.win: SearchNode | None = None
        self.closed: set[State] = set()
        self._queues: list[list[tuple[float, int, SearchNode, Step | None]]] = [[], [], []]
        self._buckets: dict[int, list[tuple[SearchNode, Step]]] = {}
        self._serial, self._dice = count(), random.Random(0)
        self._best, self._boost = INFINITY, 0
        self._visits: dict[Hashable, int] = {}

    def search(self) -> Iterator[None]:
        """Yields after each state. It ends with a `win`, or with nothing left to try."""
        self._visit(SearchNode(()))
        for turn in count():
            if self.win is not None or (waiting := self._next(turn)) is None:
                return
            parent, step = waiting
            if step is None:
                self._expand(parent, None)
            elif (state := self._system.finish(step)) is not None:
                self._visit(SearchNode(state, parent, step.move, parent.depth + 1))
            yield

    def _next(self, turn: int) -> tuple[SearchNode, Step | None] | None:
        self._boost -= 1
        first = 0 if self._boost > 0 else _TURNS[turn % len(_TURNS)]
        if first == _RANDOM and self._buckets:
            key = self._dice.choice(list(self._buckets))
            bucket = self._buckets[key]
            chosen = bucket.pop(self._dice.randrange(len(bucket)))
            if not bucket:
                del self._buckets[key]
            return chosen
        queue = next(filter(None, (self._queues[first % _RANDOM], *self._queues)), None)
        return heapq.heappop(queue)[2:] if queue else None

    def _visit(self, node: SearchNode) -> None:
        system = self._system
        node.state = system.padded(node.state)
        if node.state in self.closed:
            return
        self.closed.add(node.state)
        if outcome := system.outcome(node.state):
            self.win = node if outcome == "won" else self.win
        elif (plan := self._heuristic.plan(node.state)) is not None:
            system.want([gate.variable for gate in plan.wanted if gate.variable])
            system.refine()
            plan = plan._replace(tasks=self._tasks_left(node, plan))
            if plan.tasks < self._best:
                self._best, self._boost = plan.tasks, _BOOST
            node.stage = hash(frozenset(x for x in plan.wanted if x.is_lasting))
            node.estimate = estimate_of(plan) + _REPEAT * self._repeats((node.stage, *self._whereabouts(node.state)))
            self._expand(node, plan)
            heapq.heappush(self._queues[_UNTRIED], (node.estimate, next(self._serial), node, None))

    def _tasks_left(self, node: SearchNode, plan: RelaxedPlan) -> int:
        """Doing a task for the first time is progress, even if it brings others to light."""
        parent, lookup = node.parent, self._system.describer(node.state)
        node.plan, node.tasks = plan, plan.tasks
        if parent is not None and parent.plan is not None:
            wanted = (x for x in parent.plan.urgent if x.is_lasting or x.variable == PLAYER)
            done = {x for x in wanted if x not in parent.done and x.holds(lookup)}
            node.done = parent.done | done
            node.tasks = min(plan.tasks, parent.tasks + (-1 if done else plan.tasks - parent.plan.tasks))
        return node.tasks

    def _expand(self, node: SearchNode, plan: RelaxedPlan | None) -> None:
        """By its helpful moves or, with no plan, by all."""
        system = self._system
        while True:
            steps = list(system.successors(node.state, plan))
            if not system.refine():
                break
        ends = {(x.state, x.cube.is_over): x for x in sorted(steps, key=lambda x: x.move.awkwardness, reverse=True)}
        for step in ends.values():
            if system.outcome(step.state) == "won":
                self.win = SearchNode(step.state, node, step.move, node.depth + 1)
            serial = next(self._serial)
            if plan is None:
                heapq.heappush(
                    self._queues[_UNTRIED],
                    (
                        node.estimate + _TASK * (self._repeats(step.move) + 2 * self._puts_down(step)),
                        serial,
                        node,
                        step,
                    ),
                )
                continue
            estimate = (
                node.estimate
                + _REPEAT * self._repeats((node.stage, step.move, *self._whereabouts(node.state)[:1]))
                + self._cost_of(step, plan)
            )
            heapq.heappush(self._queues[0], (estimate, serial, node, step))
            heapq.heappush(self._queues[1], (_WEIGHT * estimate + node.depth, serial, node, step))
            self._buckets.setdefault(plan.tasks, []).append((node, step))

    def _repeats(self, situation: Hashable) -> int:
        self._visits[situation] = self._visits.get(situation, -1) + 1
        return self._visits[situation]

    def _puts_down(self, step: Step) -> bool:
        """There are many ways to, and few lead anywhere that the relaxed plan has not seen."""
        players, cube = self._system.program.cast.players, step.cube
        moved = [x for x in cube.writes if x.variable[0] == "places" and x.key not in players]
        return any(x.values[cube.writes[x]] not in (None, *players) for x in moved)

    def _whereabouts(self, state: State) -> tuple[Hashable, ...]:
        lookup = self._system.sandbox.lookup
        asked = lookup(state, ("question", "open"))
        return lookup(state, ("places", lookup(state, PLAYER))), asked and (asked.key, asked.owner, asked.shown)

    def _cost_of(self, step: Step, plan: RelaxedPlan) -> float:
        """Less for a move that does what the relaxed plan wants, and least if that is more than walking."""
        changed = {cell.variable for cell in step.cube.writes if cell.slot is not None}
        lookup = self._system.describer(step.state)
        cost = usual = 0.0 if step.move.is_basic else _TASK
        for gate in plan.wanted if changed else ():
            section = gate.variable and gate.variable[0]
            is_touched = section == MARKER or gate.variable in changed or (section, None) in changed
            if is_touched and gate.holds(lookup):
                cost = min(cost, -_TASK if gate.is_lasting else -_TASK / 2 if gate in plan.urgent else usual * 0.75)
        return cost
