"""Gives each room a cell: rooms make floors, stairs join floors into islands, and islands stand side by side."""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import isqrt
from typing import NamedTuple

from maiar.present.automap.cells import COMPASS, Cell, around, between, plus, reverse
from maiar.present.automap.floor import Effort, Floor
from maiar.present.automap.ways import Way

_Placed = dict[int, Cell]
_STAIRS: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "in": (1, 0), "out": (-1, 0)}
_NARROWEST_SHELF = 6


class _Neighbour(NamedTuple):
    doubt: int
    room: int
    bearing: Cell


class _Graph:
    """For each room: its neighbours by compass, those by up, down, in and out, and its unexplored bearings."""

    def __init__(self, count: int, ways: Sequence[Way]) -> None:
        self.level: list[list[_Neighbour]] = [[] for _ in range(count)]
        self.stairs: list[list[_Neighbour]] = [[] for _ in range(count)]
        self.unexplored: list[list[Cell]] = [[] for _ in range(count)]
        for way in ways:
            if way.target is None:
                if way.direction in COMPASS:
                    self.unexplored[way.origin].append(COMPASS[way.direction])
            elif way.target != way.origin:
                compass = way.bearing
                neighbours, bearing = (self.level, compass) if compass else (self.stairs, _STAIRS[way.direction])
                neighbours[way.origin].append(_Neighbour(way.doubt, way.target, bearing))
                neighbours[way.target].append(_Neighbour(way.doubt, way.origin, reverse(bearing)))


def arrange(count: int, ways: Sequence[Way]) -> list[Cell]:
    """The cell of each room. The first room stands at (0, 0)."""
    graph, effort = _Graph(count, ways), Effort()
    floors: dict[int, _Placed] = {}
    for room in range(count):
        if room not in floors:
            floor = _floor_from(room, graph, effort)
            floors.update(dict.fromkeys(floor, floor))
    cells = _shelved(list(_islands(floors, graph)))
    return [plus(cells[room], cells[0], -1) for room in range(count)]


def _floor_from(first: int, graph: _Graph, effort: Effort) -> _Placed:
    """Follow straight two-way passages first; the doubtful ones get what freedom is left."""
    floor = Floor(first, effort)
    frontier = [(*neighbour, first) for neighbour in sorted(graph.level[first])]
    doubtful = []
    while frontier:
        doubt, room, bearing, anchor = heappop(frontier)
        if room not in floor.cells:
            floor.add(room, anchor, bearing)
            for neighbour in graph.level[room]:
                if neighbour.room not in floor.cells:
                    heappush(frontier, (*neighbour, room))
        elif doubt:
            doubtful.append((anchor, room, bearing))
        else:
            floor.tie(anchor, room, bearing)
    for tie in doubtful:
        floor.tie(*tie)
    return floor.cells


def _islands(floors: dict[int, _Placed], graph: _Graph) -> Iterator[_Placed]:
    seen: set[int] = set()
    for room, floor in floors.items():
        if room not in seen:
            island = _island_from(floor, floors, graph)
            seen.update(island)
            yield island


def _island_from(first: _Placed, floors: dict[int, _Placed], graph: _Graph) -> _Placed:
    """Set each floor down whole, as near to its stairs as it fits."""
    island, taken, pending = dict(first), _footprint(first, graph), deque(first)
    while pending:
        anchor = pending.popleft()
        for _, landing, bearing in sorted(graph.stairs[anchor]):
            if landing in island:
                continue
            floor = floors[landing]
            footprint = _footprint(floor, graph)
            offsets = (plus(cell, floor[landing], -1) for cell in around(island[anchor], bearing))
            offset = next(offset for offset in offsets if taken.isdisjoint(plus(cell, offset) for cell in footprint))
            island.update((room, plus(cell, offset)) for room, cell in floor.items())
            taken.update(plus(cell, offset) for cell in footprint)
            pending.extend(floor)
    return island


def _footprint(floor: _Placed, graph: _Graph) -> set[Cell]:
    """The cells of a floor's rooms and passages, and those that its unexplored exits point at."""
    cells = set(floor.values())
    for room, cell in floor.items():
        cells.update(plus(cell, bearing) for bearing in graph.unexplored[room])
        for neighbour in graph.level[room]:
            if neighbour.room > room:
                cells.update(between(cell, floor[neighbour.room]))
    return cells


def _shelved(islands: list[_Placed]) -> _Placed:
    """Islands in rows, like words on a page. A gap sets apart any that is more than one room."""
    extents = [_extent(island) for island in islands]
    page = max(_NARROWEST_SHELF, isqrt(sum(width * height for _, (width, height) in extents)))
    cells: _Placed = {}
    x = y = bottom = 0
    for island, (corner, (width, height)) in zip(islands, extents, strict=True):
        if x >= page:
            x, y = 0, bottom
        cells.update((room, plus(plus(cell, corner, -1), (x, y))) for room, cell in island.items())
        gap = len(island) > 1
        x, bottom = x + width + gap, max(bottom, y + height + gap)
    return cells


def _extent(island: _Placed) -> tuple[Cell, Cell]:
    """The top left cell, and the size."""
    xs, ys = zip(*island.values(), strict=True)
    return (min(xs), min(ys)), (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
