"""Grid rooms: sight, memory, paths and walking. Every decision is left to charts."""

from maiar.agents import access, effects, grid, population, queries, tallies, walking
from maiar.script import Registry


def register(registry: Registry) -> None:
    for module in (grid, population, tallies, effects, queries, walking):
        registry.add_all(module)
    registry.primitives.update(walking.PRIMITIVES)
    registry.add_system(access.build, tags=access.TAGS)
    registry.add_system(tallies.Tallies, tags=["tally"])
