"""Choosing a tile to walk to, for many characters at once."""

from functools import cache

import numpy as np

from maiar.agents.lines import Array
from maiar.agents.terrain import Terrain

# Farther than any remembered place can be, yet small enough to square twice over in 32 bits.
_NOWHERE = 1_000
_TIE_BREAK = 512


def anywhere(terrain: Terrain, tiles: Array, radius: int, luck: Array) -> Array:
    """For each tile, another within the radius, picked by a number in [0, 1); itself if there is no other."""
    spots = _within_a_walk(terrain, tiles, radius)
    middle = spots.shape[1] // 2
    spots[:, middle] = False
    spots[:, middle] = ~spots.any(axis=1)
    counts = spots.sum(axis=1)
    picked = np.flatnonzero(spots)[np.cumsum(counts) - counts + (luck * counts).astype(np.intp)]
    return _tiles_at(terrain, tiles, picked % spots.shape[1], radius)


def farthest(terrain: Terrain, tiles: Array, radius: int, threats: Array) -> Array:
    """For each tile, the one within the radius that is farthest from the nearest of its threats.

    `threats` has a row of tiles for each, padded with -1. Of two spots as good, the closer wins.
    """
    offsets, squared = _square(radius)
    known = threats >= 0
    across = np.where(known, threats % terrain.width - (tiles % terrain.width)[:, None], _NOWHERE).astype(np.int32)
    down = np.where(known, threats // terrain.width - (tiles // terrain.width)[:, None], _NOWHERE).astype(np.int32)
    across, down = (across[:, :, None] - offsets) ** 2, (down[:, :, None] - offsets) ** 2
    safety = down[:, 0, :, None] + across[:, 0, None, :]
    for slot in range(1, int(known.sum(axis=1).max())):
        rows = np.flatnonzero(known[:, slot])
        safety[rows] = np.minimum(safety[rows], down[rows, slot, :, None] + across[rows, slot, None, :])
    safety = safety.reshape(len(tiles), -1) * known[:, :1]
    worth = (safety * _TIE_BREAK + (_TIE_BREAK - squared)) * _within_a_walk(terrain, tiles, radius)
    return _tiles_at(terrain, tiles, worth.argmax(axis=1), radius)


def _within_a_walk(terrain: Terrain, tiles: Array, radius: int) -> Array:
    """For each tile, a flattened square: what is within the radius, and not a long way round."""
    offsets, squared = _square(radius)
    side = len(offsets)
    free = terrain.squares(radius + 1)[tiles // terrain.width, tiles % terrain.width].reshape(len(tiles), -1)
    # The rim of each square is outside the circle, so all can be flooded as one long row without leaking.
    allowed = (free & (squared <= radius * radius)).ravel()
    reached: Array = np.zeros_like(allowed)
    reached[side * side // 2 :: side * side] = True
    inner, allowed = reached[side:-side], allowed[side:-side]
    for _ in range(radius * 3 // 2 + 1):
        beside = reached[side - 1 : -side - 1] | reached[side + 1 : -side + 1]
        inner |= (beside | reached[: -2 * side] | reached[2 * side :]) & allowed
    return reached.reshape(len(tiles), -1)


@cache
def _square(radius: int) -> tuple[Array, Array]:
    """The offsets along one side of a square a tile wider than the radius, and each cell's squared distance."""
    offsets = np.arange(-radius - 1, radius + 2, dtype=np.int32)
    return offsets, (offsets[:, None] ** 2 + offsets**2).ravel()


def _tiles_at(terrain: Terrain, tiles: Array, cells: Array, radius: int) -> Array:
    down, across = np.divmod(cells, 2 * radius + 3)
    found: Array = tiles + (down - radius - 1) * terrain.width + across - radius - 1
    return found
