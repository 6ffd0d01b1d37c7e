"""Which straight lines between tiles are clear, worked out once for a whole map."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
# The tiles, as offsets, that must all be open for one way along a line.
Way: TypeAlias = tuple[tuple[int, int], ...]

_CLEARANCE = 0.2
_PEEK = 0.3
_HAIR = 1e-6


class Lines:
    """One bit for each tile and each offset up to `radius`: whether any of the line's ways is open."""

    def __init__(self, open: Array, radius: int, ways: Callable[[int, int], tuple[Way, ...]]) -> None:
        height, self._width = open.shape
        self.radius, self._side = radius, 2 * radius + 1
        padded, span = np.pad(open, radius + 1), range(-radius, radius + 1)

        def clear(dx: int, dy: int) -> Array:
            some = np.zeros_like(open)
            for way in ways(dx, dy):
                every = np.ones_like(open)
                for x, y in way:
                    every &= padded[radius + 1 + y :, radius + 1 + x :][:height, : self._width]
                some |= every
            return np.packbits(some, bitorder="little")

        self._bytes = b"".join(clear(dx, dy).tobytes() for dy in span for dx in span)
        self._bits = np.frombuffer(self._bytes, np.uint8)
        self._stride = len(self._bytes) // self._side**2

    def clear(self, start: int, end: int) -> bool:
        """For two tile indexes. Lines longer than the radius are not clear."""
        width, radius = self._width, self.radius
        dx, dy = end % width - start % width + radius, end // width - start // width + radius
        if not (0 <= dx < self._side and 0 <= dy < self._side):
            return False
        return bool(self._bytes[(dy * self._side + dx) * self._stride + (start >> 3)] >> (start & 7) & 1)

    def clear_each(self, start: Array, end: Array) -> Array:
        """`clear` for arrays of tile indexes."""
        down = end // self._width - start // self._width
        across = end - start - down * self._width
        near = np.maximum(np.abs(across), np.abs(down)) <= self.radius
        line = ((down + self.radius) * self._side + across + self.radius) * near
        clear: Array = near & (self._bits[line * self._stride + (start >> 3)] >> (start & 7) & 1 > 0)
        return clear


@cache
def ways_to_see(dx: int, dy: int) -> tuple[Way, ...]:
    """An eye may lean a little to either side. The two ends do not count, so a wall itself is seen."""
    length = math.hypot(dx, dy) or 1
    leans = [(-dy / length * lean, dx / length * lean) for lean in (_PEEK, -_PEEK)]
    ends = (0, 0), (dx, dy)
    return tuple(tuple(tile for tile in _swept(dx, dy, _HAIR, _HAIR, lean) if tile not in ends) for lean in leans)


@cache
def ways_to_walk(dx: int, dy: int) -> tuple[Way, ...]:
    """From anywhere on the first tile to the middle of the last, so a walker may turn at any moment."""
    return (_swept(dx, dy, 0.5, _CLEARANCE, (0, 0)),)


def _swept(dx: int, dy: int, first: float, last: float, shift: tuple[float, float]) -> Way:
    """The tiles overlapped by a square that slides along a line, its half-width going from `first` to `last`."""
    xs, ys = (each.ravel() for each in np.mgrid[min(dx, 0) : max(dx, 0) + 1, min(dy, 0) : max(dy, 0) + 1])
    enters, leaves = np.zeros(len(xs)), np.ones(len(xs))
    for offsets, length in ((xs - shift[0], dx), (ys - shift[1], dy)):
        for sign in (1, -1):
            # At time t it overlaps on this side while gap < rate * t.
            gap, rate = sign * offsets - 0.5 - first, sign * length + last - first
            if rate > 0:
                enters = np.maximum(enters, gap / rate)
            else:
                leaves = np.minimum(leaves, gap / rate if rate else gap < 0)
    overlapped = enters < leaves - _HAIR**2
    return tuple(zip(xs[overlapped].tolist(), ys[overlapped].tolist(), strict=True))
