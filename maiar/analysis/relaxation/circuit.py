"""A graph of threshold gates, and the costs and relaxed plans that are found by working forward through it."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from maiar.analysis.commands.forms import GroundCommand
from maiar.model import Value
from maiar.model.reads import Variable
from maiar.rules.rule import Rule

Lookup = Callable[[Variable], Value]
INFINITY = 10**18
# The cost of a last resort, such as guessing the right words, or waiting for a passer-by to unlock a door.
FAR_FETCHED = 10**9
_COST_OF_DISTRUST = 10**5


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
    # To make it true is progress, as getting somewhere or opening a list of choices is not.
    is_lasting: bool = False
    command: GroundCommand | None = None
    answer: Rule | None = None
    index: int = -1

    def watch(self, variable: Variable, accepts: Callable[[Value], bool]) -> None:
        """Make it a literal that takes no time."""
        self.variable, self.wait = variable, lambda value: 0 if accepts(value) else None

    def holds(self, lookup: Lookup) -> bool:
        """Whether it is a literal that needs no more than time."""
        return self.variable is not None and self.wait is not None and self.wait(lookup(self.variable)) is not None


class RelaxedPlan(NamedTuple):
    """The literals that it `wants` to make true and those that it `rests_on`, and the commands and answers to use."""

    wants: list[Gate]
    rests_on: list[Gate]
    commands: list[GroundCommand]
    answers: list[Rule]


def _ancestors(goal: Gate) -> list[Gate]:
    """It and all that lead to it, breadth first."""
    gates, met = [goal], {goal}
    for gate in gates:  # grows as it goes
        gates += (x for x in dict.fromkeys(gate.inputs) if x not in met)
        met.update(gate.inputs)
    return gates


def _opening(gates: list[Gate], sources: Iterable[Gate]) -> set[Gate]:
    """The sources, and those of the gates that open if they do."""
    outputs: dict[Gate, list[Gate]] = {}
    for gate in gates:
        for inner in gate.inputs:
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


def _drop_constants(goal: Gate) -> None:
    """Take out the gates that never open, and those that always do at no cost."""
    gates = _ancestors(goal)
    possible = _opening(gates, (x for x in gates if x.need <= 0 or x.variable))
    costless = [x for x in gates if not x.cost]
    free = _opening(costless, (x for x in costless if x.need <= 0))
    for gate in gates:
        gate.need -= sum(x in free for x in gate.inputs)
        gate.inputs = [x for x in gate.inputs if x in possible and x not in free and gate.need > 0]


def _merge_equals(goal: Gate) -> None:
    """Take out the gates that only pass on, and those that are the same as another."""
    before = 0
    while before != len(gates := _ancestors(goal)):
        before, stand_ins, known = len(gates), dict[Gate, Gate](), dict[Hashable, Gate]()
        for gate in reversed(gates):
            inputs = [stand_ins.get(x, x) for x in gate.inputs]
            if gate.need in (1, len(inputs)):
                gate.inputs = list(dict.fromkeys(inputs))
                gate.need = min(gate.need, max(len(gate.inputs), 1))
            if gate.variable is None and not gate.cost:
                is_wire, wiring = gate.need == len(gate.inputs) == 1, (gate.need, *sorted(map(id, gate.inputs)))
                stand_ins[gate] = gate.inputs[0] if is_wire else known.setdefault(wiring, gate)
        for gate in gates:
            gate.inputs = [stand_ins.get(x, x) for x in gate.inputs]


class Circuit:
    """The gates that lead to a `goal`, arranged for working forward."""

    def __init__(self, goal: Gate) -> None:
        _drop_constants(goal)
        _merge_equals(goal)
        self.goal, self._gates = goal, _ancestors(goal)
        for index, gate in enumerate(self._gates):
            gate.index = index
        self._outputs: list[list[int]] = [[] for _ in self._gates]
        self._literals: dict[Variable, list[Gate]] = {}
        for gate in self._gates:
            for inner in gate.inputs:
                self._outputs[inner.index].append(gate.index)
            if gate.variable is not None:
                self._literals.setdefault(gate.variable, []).append(gate)
        self.variables = list(self._literals)
        self._deeds = [x for x in self._gates if x.is_lasting and x.variable and x.variable[0] != "places"]
        self._needs = [gate.need for gate in self._gates]
        self._costs = [gate.cost for gate in self._gates]
        self._free = [(gate.cost, gate.index) for gate in self._gates if gate.need <= 0]
        self._sources: dict[Variable, dict[Hashable, list[tuple[int, int]]]] = {x: {} for x in self._literals}

    def outlook(self, lookup: Lookup, distrusted: Iterable[Gate] = ()) -> "Outlook":
        """Costs add up, as in the FF planner's choice of supporters. A `distrusted` gate is a last resort."""
        starts = [x for variable in self.variables for x in self._open_at(variable, lookup(variable))]
        needs, sums, outputs = self._needs.copy(), self._costs.copy(), self._outputs
        for gate in distrusted:
            sums[gate.index] += _COST_OF_DISTRUST
        costs, order = [INFINITY] * len(needs), [INFINITY] * len(needs)
        queue, opened = [*self._free, *starts], 0
        heapq.heapify(queue)
        while queue:
            cost, first = heapq.heappop(queue)
            due = [first]
            for index in due:  # grows as it goes
                if order[index] == INFINITY:
                    costs[index], order[index] = cost, opened
                    opened += 1
                    for other in outputs[index]:
                        sums[other] += cost
                        needs[other] -= 1
                        if needs[other]:
                            continue
                        if sums[other] == cost:
                            due.append(other)
                        else:
                            heapq.heappush(queue, (sums[other], other))
        return Outlook(self.goal, costs, order, {index for wait, index in starts if wait == costs[index]})

    def is_hopeless(self, lookup: Lookup) -> bool:
        """As its outlook would say, but sooner."""
        needs, outputs = self._needs.copy(), self._outputs
        starts = (x for variable in self.variables for x in self._open_at(variable, lookup(variable)))
        opened = list({index for _, index in (*self._free, *starts)})
        for index in opened:
            needs[index] = 0
        for index in opened:  # grows as it goes
            for other in outputs[index]:
                needs[other] -= 1
                if not needs[other]:
                    opened.append(other)
            if needs[self.goal.index] <= 0:
                return False
        return True

    def prospects(self, outlook: "Outlook") -> list[Gate]:
        """The lasting changes that are in reach, moving things apart. The nearest come first."""
        found = (gate for gate in self._deeds if outlook.costs[gate.index] < FAR_FETCHED)
        return sorted(found, key=lambda gate: outlook.order[gate.index])

    def _open_at(self, variable: Variable, value: Value) -> list[tuple[int, int]]:
        sources, key = self._sources[variable], value if isinstance(value, Hashable) else repr(value)
        if key not in sources:
            found = ((gate.wait(value), gate.index) for gate in self._literals[variable] if gate.wait)
            sources[key] = [(wait, index) for wait, index in found if wait is not None]
        return sources[key]


@dataclass
class Outlook:
    """From one state: each gate's cost, the `order` in which they opened, and those that were `given`, by index."""

    goal: Gate
    costs: list[int]
    order: list[int]
    given: set[int]

    @property
    def is_hopeless(self) -> bool:
        return not self.reaches(self.goal)

    def reaches(self, gate: Gate) -> bool:
        return self.order[gate.index] != INFINITY

    def supporters(self, gate: Gate) -> list[Gate]:
        """The inputs that opened it."""
        inputs = gate.inputs if gate.index not in self.given else []
        is_choosy = gate.need < len(inputs)
        return sorted(inputs, key=lambda x: self.order[x.index])[: max(gate.need, 0)] if is_choosy else inputs

    def plan(self, goal: Gate | None = None) -> RelaxedPlan:
        """For a gate that it reaches. The cheapest literals come first."""
        chosen, order = [goal or self.goal], self.order
        met = set(chosen)
        for gate in chosen:  # grows as it goes
            inputs = self.supporters(gate)
            chosen += (x for x in inputs if x not in met)
            met.update(inputs)
        literals = sorted((x for x in chosen if x.variable is not None), key=lambda x: order[x.index])
        return RelaxedPlan(
            [gate for gate in literals if gate.index not in self.given],
            [gate for gate in literals if gate.index in self.given],
            [gate.command for gate in chosen if gate.command],
            [gate.answer for gate in chosen if gate.answer],
        )
