"""A counter that goes both up and down, followed only within a window.

Past every number that it is compared with, a move does the same to it whatever its value. So the far values at each
end of the window can stand for all those beyond.
"""

from typing import NamedTuple

from maiar.analysis.counters import Counter
from maiar.solver.search.cells import StateCell

# How often one move may set it, and how many steps a way back may first lead further out.
MOST_WRITES = 3
_DETOUR = 8


class WindowEnd(NamedTuple):
    """Going outwards by `sign`: the first far value, the one from which a way back is looked for, and the last."""

    sign: int
    edge: int
    probe: int
    last: int

    def is_far(self, value: int) -> bool:
        return self.sign * (value - self.edge) >= 0


class Window:
    def __init__(self, cell: StateCell, counter: Counter) -> None:
        self.cell, self.ends, stride = cell, list[WindowEnd](), max(map(abs, counter.steps))
        for sign, bound in ((-1, min(counter.low, cell.values[0])), (1, max(counter.high, cell.values[0]))):
            edge = bound + sign * (MOST_WRITES * stride + 1)
            probe = edge + sign * 2 * MOST_WRITES * stride
            self.ends.append(WindowEnd(sign, edge, probe, probe + sign * _DETOUR * stride))
        self.values = range(self.ends[0].last, self.ends[1].last + 1)

    def clamped(self, value: int) -> int:
        return min(max(value, self.values[0]), self.values[-1])
