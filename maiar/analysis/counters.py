"""Numbers that could grow for ever, and the bounds past which a world cannot tell their values apart."""

import ast
import math
from dataclasses import dataclass, field
from itertools import pairwise

from maiar.analysis.trees import variable_of
from maiar.analysis.usage import Use, Uses

# A sum of names, each with its factor. The name "" stands for 1.
Sum = dict[str, float]
CLOCKS = ("turn", "day")


@dataclass
class Counter:
    """It changes only by fixed `steps`, and is compared only with numbers from `low` to `high`, or by its remainder."""

    low: int = 0
    high: int = 0
    period: int = 1
    steps: set[int] = field(default_factory=set)

    @property
    def is_monotonic(self) -> bool:
        return min(self.steps, default=0) >= 0 or max(self.steps) <= 0

    def saturated(self, value: int) -> int:
        """For one that is monotonic: the nearest value that will always behave as this one does."""
        if value > self.high and min(self.steps, default=0) >= 0:
            return self.high + 1 + (value - self.high - 1) % self.period
        if value < self.low and max(self.steps, default=0) <= 0:
            return self.low - 1 - (self.low - 1 - value) % self.period
        return value

    def take_in(self, *values: float) -> None:
        self.low, self.high = min(self.low, *map(math.floor, values)), max(self.high, *map(math.ceil, values))


class Counters:
    """A stamp is a var that is set from `turn` and only ever compared with it. `stamps` gives the age that matters."""

    def __init__(self, usage: Uses) -> None:
        self._usage = usage
        assigned = [(use.target, self._assigned_sum(use)) for use in usage.uses if use.target]
        self.stamps = {name: 0 for name, value in assigned if value and value.get("turn") == 1}
        stepped = [name for name, value in assigned if value and value.get(name) == 1]
        self.counters = {name: Counter(steps={1} if name in CLOCKS else set()) for name in (*CLOCKS, *stepped)}
        self._wild: set[str] = set()
        for name in (*self.counters, *self.stamps):
            for node, use in usage.reads.get(name, ()):
                self._classify(name, node, use)
        for name, value in assigned:
            self._assigned(name, value)
        self._settle()

    def _settle(self) -> None:
        """Drop each that is wild, being used in some other way. The turn and its stamps stand or fall together."""
        if not self._wild.isdisjoint(("turn", *self.stamps)):
            self._wild.add("turn")
            self.stamps = {}
        if "turn" in self.counters and self.stamps:  # a stamp that is set to a plain number must still grow old
            turn = self.counters["turn"]
            turn.high += max(self.stamps.values()) + 1 if turn.high or turn.low else 0
        self.counters = {name: x for name, x in self.counters.items() if name not in self._wild}
        for name, counter in self.counters.items():
            counter.take_in(0, *(x for x in self._usage.start_values(name) if type(x) is int))

    def _assigned_sum(self, use: Use) -> Sum | None:
        """None if it copies one thing's var to another's."""
        namesakes = [x for x in ast.walk(use.tree) if variable_of(x) == use.target]
        return self._sum(use.tree) if all(ast.unparse(x) == use.place for x in namesakes) else None

    def _assigned(self, name: str, value: Sum | None) -> None:
        names = None if value is None else {x: y for x, y in value.items() if x}
        offset = value.get("", 0) if value else 0
        if name in self.stamps and names == {}:
            self.counters["turn"].take_in(abs(offset) + 1)
        elif name in self.stamps:
            if names != {"turn": 1} or name in self.counters:
                self._wild.add(name)
        elif name in self.counters and names == {}:
            self.counters[name].take_in(offset)
        elif name in self.counters and names == {name: 1} and offset == int(offset):
            self.counters[name].steps.add(int(offset))
        else:
            self._wild |= {name, *(names or ())}

    def _classify(self, name: str, node: ast.expr, use: Use) -> None:
        parents = self._usage.parents
        while isinstance(parent := parents.get(node), ast.expr) and self._sum(parent) is not None:
            node = parent
        if isinstance(parent, ast.Compare):
            for left, right in pairwise([parent.left, *parent.comparators]):
                if node in (left, right):
                    for other in self._alternatives(right if node is left else left):
                        self._compared(name, _combined(self._sum(node), other, -1))
        elif self._usage.is_tested(node, use):
            self._compared(name, self._sum(node))
        elif isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mod) and node is parent.left:
            self._divided(name, self._sum(node), self._sum(parent.right))
        elif not (parent is None and use.target):
            self._wild.add(name)

    def _alternatives(self, tree: ast.expr) -> list[Sum | None]:
        if isinstance(tree, ast.List | ast.Tuple):
            return [self._sum(item) for item in tree.elts]
        values = self._usage.fixed_values(tree)
        if values is not None and not any(isinstance(x, list) for x in values):
            return [{"": x} for x in values if isinstance(x, int | float)]
        return [self._sum(tree)]

    def _compared(self, name: str, difference: Sum | None) -> None:
        names = {x: y for x, y in (difference or {}).items() if x and y}
        stamps = names.keys() & self.stamps.keys()
        is_age = len(stamps) == 1 and names.keys() == {"turn", *stamps} and not sum(names.values())
        if difference is not None and names.keys() == {name} and name in self.counters:
            self.counters[name].take_in(-difference.get("", 0) / names[name])
        elif difference is not None and is_age:
            (stamp,) = stamps
            self.stamps[stamp] = max(self.stamps[stamp], math.ceil(abs(difference.get("", 0) / names["turn"])))
        else:
            self._wild |= {name, *names}

    def _divided(self, name: str, dividend: Sum | None, divisor: Sum | None) -> None:
        is_plain = dividend is not None and dividend.keys() <= {name, ""} and type(dividend[name]) is int
        period = divisor[""] if divisor and divisor.keys() == {""} else None
        if is_plain and name in self.counters and type(period) is int and period > 0:
            self.counters[name].period = math.lcm(self.counters[name].period, period)
        else:
            self._wild.add(name)

    def _sum(self, tree: ast.AST) -> Sum | None:
        if isinstance(tree, ast.expr) and (values := self._usage.fixed_values(tree)) is not None:
            return {"": values[0]} if all(type(x) in (int, float) and x == values[0] for x in values) else None
        match tree:
            case ast.Name() | ast.Attribute():
                return {variable_of(tree) or "": 1}
            case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
                return _combined(self._sum(left), self._sum(right), 1 if isinstance(operator, ast.Add) else -1)
        return None


def _combined(left: Sum | None, right: Sum | None, sign: int) -> Sum | None:
    """None if a name stands on both sides, since the two may be different things' vars."""
    if left is None or right is None or (left.keys() & right.keys()) - {""}:
        return None
    return {name: left.get(name, 0) + sign * right.get(name, 0) for name in left.keys() | right.keys()}
