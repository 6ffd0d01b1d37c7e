"""The delete relaxation: what could come true if nothing that had once held ever stopped holding.

It is a graph of gates, built backward from winning. If the goal cannot be reached in it, the game cannot be won.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from maiar.analysis.commands import Command
from maiar.analysis.daemons import NOW
from maiar.analysis.terms import OUTCOME
from maiar.model import Value
from maiar.model.reads import Variable
from maiar.rules.rule import Rule

Lookup = Callable[[Variable], Value]
INFINITY = 10**9
# A task seems one turn further off each time that it has been the nearest this often, and is still not done.
_PATIENCE = 12
_DEAREST = 10


@dataclass(eq=False, repr=False)
class Gate:
    """It opens, at `cost` more than they did, once `need` of its `inputs` have.

    A literal has a `variable`, and is open from the start if `wait` gives a number for that variable's value.
    """

    need: int = 1
    cost: int = 0
    inputs: list["Gate"] = field(default_factory=list)
    variable: Variable | None = None
    wait: Callable[[Value], int | None] | None = None
    # How far a number is from what the literal wants.
    gap: Callable[[Value], int] | None = None
    # It stands for something that must be in place by a time of day.
    is_appointment: bool = False
    # To make it true is progress, as getting somewhere or opening a list of choices is not.
    is_lasting: bool = False
    # It may be set back, so is best left until last.
    is_fragile: bool = False
    command: Command | None = None
    answer: Rule | None = None
    index: int = -1

    def holds(self, lookup: Lookup) -> bool:
        """Whether it is a literal that needs no more than time."""
        return self.variable is not None and self.wait is not None and self.wait(lookup(self.variable)) is not None


class RelaxedPlan(NamedTuple):
    """It has `tasks`, the `nearest` of them that many turns away. It takes `length` commands, and waits until `latest`.

    `wanted` is the literals that it needs and that do not yet hold, and `urgent` those that the nearest task needs,
    as it does the `answers`.
    """

    tasks: int
    nearest: int
    length: int
    latest: int
    wanted: list[Gate]
    urgent: list[Gate]
    commands: list[Command]
    answers: list[Rule]


def leading_to(goal: Gate) -> list[Gate]:
    gates, met = [goal], {goal}
    for gate in gates:  # grows as it goes
        gates += (x for x in dict.fromkeys(gate.inputs) if x not in met)
        met.update(gate.inputs)
    return gates


def _opening(gates: list[Gate], sources: Iterable[Gate], *, if_free: bool) -> set[Gate]:
    """All that open if these do or, `if_free`, that do so at no cost."""
    outputs: dict[Gate, list[Gate]] = {}
    for gate in gates:
        for inner in gate.inputs if not (if_free and gate.cost) else ():
            outputs.setdefault(inner, []).append(gate)
    found, needs = list(sources), {gate: gate.need for gate in gates}
    opened = set(found)
    for gate in found:  # grows as it goes
        for other in outputs.get(gate, ()):
            needs[other] -= 1
            if needs[other] <= 0 and other not in opened:
                opened.add(other)
                found.append(other)
    return opened


def simplify(goal: Gate) -> None:
    """Take out the gates that never open, that always do, that only pass on, and that are the same as another."""
    gates = leading_to(goal)
    possible = _opening(gates, (x for x in gates if x.need <= 0 or x.variable), if_free=False)
    free = _opening(gates, (x for x in gates if x.need <= 0 and not x.cost), if_free=True)
    for gate in gates:
        gate.need -= sum(x in free for x in gate.inputs)
        gate.inputs = [x for x in gate.inputs if x in possible and x not in free and gate.need > 0]
    before = 0
    while before != len(gates := leading_to(goal)):
        before, stand_ins, known = len(gates), dict[Gate, Gate](), dict[Hashable, Gate]()
        for gate in reversed(gates):
            inputs = [stand_ins.get(x, x) for x in gate.inputs]
            if gate.need in (1, len(inputs)):
                gate.inputs = list(dict.fromkeys(inputs))
                gate.need = min(gate.need, max(len(gate.inputs), 1))
            if gate.variable is None and not gate.is_appointment and not gate.cost:
                is_wire = gate.need == len(gate.inputs) == 1
                stand_ins[gate] = (
                    gate.inputs[0] if is_wire else known.setdefault((gate.need, *sorted(map(id, gate.inputs))), gate)
                )
        for gate in gates:
            gate.inputs = [stand_ins.get(x, x) for x in gate.inputs]


class Circuit:
    """The gates that lead to one, arranged for working forward."""

    def __init__(self, goal: Gate) -> None:
        simplify(goal)
        self.gates = leading_to(goal)
        for index, gate in enumerate(self.gates):
            gate.index = index
        self._outputs: list[list[int]] = [[] for _ in self.gates]
        self._literals: dict[Variable, list[Gate]] = {}
        for gate in self.gates:
            for inner in gate.inputs:
                self._outputs[inner.index].append(gate.index)
            if gate.variable is not None:
                self._literals.setdefault(gate.variable, []).append(gate)
        self.variables = list(self._literals)
        self._fragile_count = sum(gate.is_fragile for gate in self.gates)
        self._attempts = Counter[Gate]()
        self._needs = [gate.need for gate in self.gates]
        self._costs = [gate.cost for gate in self.gates]
        self._free = [(gate.cost, gate.index) for gate in self.gates if gate.need <= 0]
        self._sources: dict[Variable, dict[Hashable, list[tuple[int, int]]]] = {x: {} for x in self._literals}

    def plan(self, lookup: Lookup) -> RelaxedPlan | None:
        """None if the goal is out of reach. Costs add up, as in the FF planner's choice of supporters."""
        starts: list[tuple[int, int]] = []
        for variable, sources in self._sources.items():
            value = lookup(variable)
            key = value if isinstance(value, Hashable) else repr(value)
            if key not in sources:
                found = ((gate.wait(value), gate.index) for gate in self._literals[variable] if gate.wait)
                sources[key] = [(wait, index) for wait, index in found if wait is not None]
            starts += sources[key]
        costs, order = self._explore([*self._free, *starts])
        if order[0] == INFINITY:
            return None
        waits = {index: wait for wait, index in starts}
        supporters = partial(self._supporters, lambda gate: waits.get(gate.index) == costs[gate.index], order)
        chosen, wanted = supporters(self.gates[:1])
        lasting = [gate for gate in wanted if gate.is_lasting]
        sturdy = [gate for gate in lasting if not gate.is_fragile]
        is_early = any(gate.variable != OUTCOME for gate in sturdy)
        lasting = sturdy if is_early else lasting
        tasks = (
            len(lasting)
            + is_early * self._fragile_count
            + sum(x.gap(lookup(x.variable)) for x in wanted if x.gap and x.variable)
        )
        tasks += sum(self._lateness(gate, costs) for gate in chosen if gate.is_appointment)
        focus = sorted(lasting, key=lambda x: (costs[x.index] + self._attempts[x] // _PATIENCE, order[x.index]))[:1]
        nearest = sum(costs[x.index] + self._attempts[x] // _PATIENCE for x in focus)
        self._attempts.update(focus)
        latest = max((waits.get(x.index, 0) for gate in chosen for x in gate.inputs if x.variable == NOW), default=0)
        length = sum(min(gate.cost, _DEAREST) for gate in chosen)
        soon, urgent = supporters(focus)
        return RelaxedPlan(
            tasks,
            nearest,
            length,
            latest,
            wanted,
            urgent,
            [gate.command for gate in chosen if gate.command],
            [gate.answer for gate in soon if gate.answer],
        )

    def _supporters(
        self, holds: Callable[[Gate], bool], order: list[int], goals: list[Gate]
    ) -> tuple[list[Gate], list[Gate]]:
        """The gates that had to open, and the literals among them."""
        chosen = [goal for goal in goals if not holds(goal)]
        met = set(chosen)
        for gate in chosen:  # grows as it goes
            inputs = gate.inputs
            if gate.need < len(inputs):
                inputs = sorted(inputs, key=lambda x: order[x.index])[: max(gate.need, 0)]
            chosen += (x for x in inputs if x not in met and not holds(x))
            met.update(inputs)
        return chosen, [gate for gate in chosen if gate.variable is not None]

    def _lateness(self, gate: Gate, costs: list[int]) -> int:
        clocks = [costs[x.index] for x in gate.inputs if x.is_appointment]
        rest = max((costs[x.index] for x in gate.inputs if not x.is_appointment), default=0)
        return 2 * max(rest - min(clocks), 0) if clocks else 0

    def _explore(self, starts: Iterable[tuple[int, int]]) -> tuple[list[int], list[int]]:
        """Each gate's cost, and its place in the order in which they opened."""
        needs, sums, outputs = self._needs.copy(), self._costs.copy(), self._outputs
        costs, order = [INFINITY] * len(needs), [INFINITY] * len(needs)
        queue, opened = list(starts), 0
        heapq.heapify(queue)
        while queue and order[0] == INFINITY:
            cost, first = heapq.heappop(queue)
            due = [first]
            for index in due:  # grows as it goes
                if order[index] == INFINITY:
                    costs[index], order[index] = cost, opened
                    opened += 1
                    for other in outputs[index]:
                        sums[other] += cost
                        needs[other] -= 1
                        if not needs[other]:
                            if sums[other] == cost:
                                due.append(other)
                            else:
                                heapq.heappush(queue, (sums[other], other))
        return costs, order
