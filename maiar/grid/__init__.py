"""Grid rooms: sight, memory, paths and walking. Every decision is left to charts."""

from maiar.grid import access, effects, population, primitives, queries, tallies, tile_map
from maiar.script import Footprint, Registry


def register(registry: Registry) -> None:
    for module in (tile_map, population, tallies, effects, queries, primitives):
        registry.add_all(module)
    registry.add_primitives(primitives.PRIMITIVES, Footprint(writes="bodies"))
    registry.add_system(access.build, tags=access.TAGS)
    registry.add_system(tallies.Tallies, tags=["tally"])
