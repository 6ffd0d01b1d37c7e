"""A counter that goes both up and down, followed only within a window.

Past every number that it is compared with, a move does the same to it whatever its value. So the `far` values at each
end of the window can stand for all those beyond.
"""

from maiar.analysis.counters import Counter
from maiar.model import Value
from maiar.solver.search.cells import Cell

# How often one move may set it, and how many steps a way back may first lead further out.
MOST_WRITES = 3
_DETOUR = 8


class Window:
    def __init__(self, cell: Cell, counter: Counter) -> None:
        self.cell, stride = cell, max(map(abs, counter.steps))
        low, high = min(counter.low, cell.values[0]), max(counter.high, cell.values[0])
        # For each end: its direction, the first far value, the one from which a way back is looked for, and the last.
        self.ends = [
            (
                sign,
                (first := edge + sign * (MOST_WRITES * stride + 1)),
                first + sign * 2 * MOST_WRITES * stride,
                first + sign * (2 * MOST_WRITES + _DETOUR) * stride,
            )
            for sign, edge in ((-1, low), (1, high))
        ]
        self.values = range(self.ends[0][3], self.ends[1][3] + 1)

    def holds(self, value: Value) -> bool:
        return type(value) is int and value in self.values

    def clamped(self, value: int) -> int:
        return min(max(value, self.values[0]), self.values[-1])
