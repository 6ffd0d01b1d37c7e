"""Arithmetic on the grid that rooms stand on."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from math import hypot

Cell = tuple[int, int]

COMPASS: dict[str, Cell] = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
_NEAR = 4


def plus(cell: Cell, step: Cell, times: int = 1) -> Cell:
    return cell[0] + step[0] * times, cell[1] + step[1] * times


def reverse(step: Cell) -> Cell:
    return -step[0], -step[1]


def heading(start: Cell, end: Cell) -> Cell:
    """The compass step that leads from `start` towards `end`."""
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def between(start: Cell, end: Cell) -> list[Cell]:
    """The cells strictly between two that share a row, column or diagonal."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if across and down and across != down:
        return []
    step = heading(start, end)
    return [plus(start, step, times) for times in range(1, max(across, down))]


def alignment(first: Cell, second: Cell) -> float:
    """The cosine of the angle between two steps."""
    return (first[0] * second[0] + first[1] * second[1]) / (hypot(*first) * hypot(*second) or 1)


def around(centre: Cell, towards: Cell) -> Iterator[Cell]:
    """Other cells without end, the near ones that lie `towards` first."""
    for offset in _near(towards):
        yield plus(centre, offset)
    rays = [step for step in _near(towards) if step in COMPASS.values()]
    for distance in count(_NEAR + 1):
        for step in rays:
            yield plus(centre, step, distance)


@cache
def _near(towards: Cell) -> list[Cell]:
    span = range(-_NEAR, _NEAR + 1)
    offsets = [(x, y) for x in span for y in span if x or y]
    return sorted(offsets, key=lambda offset: hypot(*offset) - 1.5 * alignment(offset, towards))
