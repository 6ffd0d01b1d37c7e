"""A short search for the next thing that gets a game further, after Lipovetzky and Geffner's width-based search."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count

from maiar.analysis.relaxation.circuit import Gate, Outlook
from maiar.analysis.terms import PLAYER
from maiar.rules.nesting import is_somebody
from maiar.solver.search.cells import QUESTION, State, StateCell
from maiar.solver.search.moves import Move
from maiar.solver.search.system import Successor, TransitionSystem

# What a move costs if the relaxed plan names it, if it is only a walk or a wait, and otherwise.
_HELPFUL, _BASIC, _UNHELPFUL = 2, 4, 40
# What is added for each time that all which a move brings about has been seen before.
_STALE = 12
_NOTABLE = ("properties", "knowledge", "marks", "places", "spawned", "timers", "charts", "visited")
_MARKED = ("charts", "timers", "question")


@dataclass(frozen=True, eq=False, slots=True)
class SearchNode:
    """`holding` is the literals of the relaxed plan that have come true."""

    state: State
    moves: tuple[Move, ...] = ()
    holding: frozenset[Gate] = frozenset()


@dataclass(frozen=True)
class Advance:
    """`gains` are the literals that it made true, or the variables with the codes that it gave them."""

    node: SearchNode
    gains: frozenset[Hashable]
    is_planned: bool = False


class Episode:
    """It goes by the relaxed plan for an `aim`, or for winning. What is among the `spent` gains is no advance.

    Failing what the plan wants, any lasting change that is new will do, as it would for a player who is stuck.
    """

    def __init__(
        self, system: TransitionSystem, start: State, outlook: Outlook, aim: Gate | None, spent: frozenset[Hashable]
    ) -> None:
        self._system, self.start, self._spent = system, start, spent
        self.plan = plan = outlook.plan(aim)
        self.tasks = [gate for gate in plan.wants if gate.is_lasting]
        # Lists of choices lead everywhere at once, so only those for the nearest task are followed.
        self.nearest = outlook.plan(next((x for x in self.tasks if x not in spent), aim))
        self._helpful = plan._replace(answers=self.nearest.answers)
        self._commands, self._relied_on = set(plan.commands), {gate.variable for gate in plan.rests_on}
        self._wanting: dict[StateCell | None, list[Gate]] = {}
        for gate in plan.wants:
            assert gate.variable is not None
            is_stored = gate.variable[0] in system.sandbox.state.sections
            self._wanting.setdefault(system.sandbox.cell(gate.variable) if is_stored else None, []).append(gate)
        self._queue: list[tuple[int, int, SearchNode, Successor | Advance | None]] = []
        self._serial, self._closed, self._seen = count(), set[State](), Counter[Hashable]()

    def advances(self) -> Iterator[Advance | None]:
        """The cheapest first, with None for each state that is none. A win is one."""
        self._push(0, SearchNode(self.start), None)
        self._expand(0, SearchNode(self.start), is_helpful=True)
        while self._queue:
            cost, _, node, pending = heapq.heappop(self._queue)
            if pending is None:
                self._expand(cost, node, is_helpful=False)
                yield None
            elif isinstance(pending, Advance):
                yield pending
            elif (state := self._system.finish(pending)) is not None and state not in self._closed:
                self._closed.add(state)
                yield self._visit(cost, node, pending, state)

    def _push(self, cost: int, node: SearchNode, pending: Successor | Advance | None) -> None:
        heapq.heappush(self._queue, (cost + _UNHELPFUL * (pending is None), next(self._serial), node, pending))

    def _expand(self, cost: int, node: SearchNode, *, is_helpful: bool) -> None:
        steps = self._system.successors(node.state, self._helpful if is_helpful else None)
        for step in distinct(steps):
            is_named = step.move.sort == "answer" or step.move.command in self._commands
            own = (_HELPFUL if is_named else _BASIC) if is_helpful else self._cost_of_straying(step)
            self._push(cost + own, node, step)
        if is_helpful and self._system.sandbox.has_full_hands(node.state):
            for step in self._drops(node.state):
                is_needed = any(cell.variable in self._relied_on for cell in step.cube.writes)
                self._push(cost + (_UNHELPFUL if is_needed else _STALE), node, step)

    def _drops(self, state: State) -> Iterator[Successor]:
        """The relaxation never has its hands full, so never asks for one."""
        moves = (x for x in self._system.moves_at(state) if x.command and x.command.ask.action == "drop")
        return filter(None, (self._system.step(state, move) for move in moves))

    def _cost_of_straying(self, step: Successor) -> int:
        """There are many ways to put a thing down, and few lead anywhere that the relaxed plan has not seen."""
        self._seen[step.move] += 1
        puts_down = any(self._is_put_down(cell, code, step) for cell, code in step.cube.writes.items())
        return _UNHELPFUL * puts_down + _STALE * (self._seen[step.move] - 1)

    def _is_put_down(self, cell: StateCell, code: int, step: Successor) -> bool:
        noun = step.move.command and step.move.command.ask.noun
        return cell.variable == ("places", noun) and cell.values[code] not in (None, *self._system.program.cast.players)

    def _visit(self, cost: int, parent: SearchNode, step: Successor, state: State) -> Advance | None:
        system = self._system
        pairs = zip(system.sandbox.slots, system.padded(parent.state), system.padded(state), strict=True)
        changed = [cell for cell, before, after in pairs if before != after]
        node = SearchNode(state, (*parent.moves, step.move), self._holding(parent, changed, state))
        if outcome := system.outcome(state):
            return Advance(node, frozenset()) if outcome == "won" else None
        writes = [(cell, code) for cell, code in step.cube.writes.items() if cell in changed]
        news = {write for write in writes if self._is_news(*write, step)} - self._spent
        done = {gate for gate in node.holding - parent.holding if gate.is_lasting} - self._spent
        if done or any(self._is_counted(cell) for cell, _ in news):
            return Advance(node, frozenset(done | news), is_planned=True)
        if news:
            self._push(cost + _UNHELPFUL // 2, node, Advance(node, frozenset(news)))
        # Waiting on is never stale, for something may be due. It is cheapest where the episode began.
        if step.move.is_wait and (again := system.step(state, step.move)):
            self._push(cost + (1 if all(x.is_wait for x in node.moves) else _BASIC), node, again)
        cost += _STALE * self._staleness(node, writes)
        self._expand(cost, node, is_helpful=True)
        self._push(cost, node, None)
        return None

    def _holding(self, parent: SearchNode, changed: list[StateCell], state: State) -> frozenset[Gate]:
        touched = dict.fromkeys(None if cell.variable[0] in _MARKED else cell for cell in changed)
        gates, lookup = [x for key in touched for x in self._wanting.get(key, ())], self._system.valuation.at(state)
        return parent.holding.difference(gates).union(gate for gate in gates if gate.holds(lookup))

    def _is_news(self, cell: StateCell, code: int, step: Successor) -> bool:
        """Whether the action itself made a change that may last, other than putting something back as it was."""
        section, key = cell.variable
        if section not in _NOTABLE or not code:
            return False
        return section != "places" or not (is_somebody(key) or self._is_put_down(cell, code, step))

    def _is_counted(self, cell: StateCell) -> bool:
        """Whether a task wants a var that may take several steps to get there."""
        return cell.variable[0] == "properties" and any(gate.is_lasting for gate in self._wanting.get(cell, ()))

    def _staleness(self, node: SearchNode, writes: list[tuple[StateCell, int]]) -> int:
        """How often the freshest of its changes has been seen in the same circumstances."""
        lookup = self._system.sandbox.lookup
        asked = lookup(node.state, QUESTION)
        place = lookup(node.state, ("places", lookup(node.state, PLAYER)))
        context = place, asked and asked.shown, node.holding, self._system.sandbox.has_full_hands(node.state)
        features = [context, *((context, write) for write in writes)]
        least = min(self._seen[feature] for feature in features)
        self._seen.update(features)
        return least


def distinct(steps: Iterator[Successor]) -> list[Successor]:
    """Of those that come to the same, the least awkward."""
    ends: dict[Hashable, Successor] = {}
    for step in sorted(steps, key=lambda x: x.move.awkwardness):
        ends.setdefault((step.state, step.cube.is_over), step)
    return list(ends.values())
