"""What play never comes to, in a world that cannot be won."""

from maiar.analysis.terms import PLAYER
from maiar.model import Entity
from maiar.rules.rule import Rule
from maiar.solver.search.state_space import StateSpace


def unreached_rooms(space: StateSpace) -> list[str]:
    sandbox, cast = space.system.sandbox, space.system.program.cast

    def places_of(thing: Entity) -> list[Entity]:
        cell = sandbox.cell(("places", thing))
        codes = space.domains.codes.get(cell, [0])
        codes = [x for x in codes if (space.reached & space.encoding.having(cell, x)).satisfiable()]
        return [cell.values[code] for code in codes if cell.values[code]]

    played = sandbox.cell(PLAYER).values
    found = list(played)
    for thing in found:  # grows as it goes
        places = places_of(thing) if thing.sort != "room" else []
        found += (
            x for x in places if x not in found and (x.sort == "room" or thing in played or "enterable" in x.kinds)
        )
    return [room.id for room in cast.rooms if room not in found]


def unreached_rules(space: StateSpace) -> list[str]:
    """Each move is played again with the game's trace on, which says of each rule that is tried whether it applies."""
    system, lines = space.system, set[str]()
    system.sandbox.runtime.trace = lines.add
    for move, cube in list(system.cubes()):
        if cube.status != "refused":
            system.budget.check()
            system.executor.play(cube.example, move, ends_turn=not system.moves.is_split)
    system.sandbox.runtime.trace = None
    applied = {line.partition(" in ")[0] for line in lines if line.endswith(": applies")}
    parts = ((x, owner) for owner in system.program.owners for group in owner.parts.values() for x in group)
    owned = ((getattr(part, "rule", part), owner) for part, owner in parts)
    rules = {
        f"{x.node.where} <{x.sort}>": owner.id
        for x, owner in owned
        if isinstance(x, Rule) and any(y.node in system.slice.awake for y in x.block.steps)
    }
    return [f"{rule} in {owner}" for rule, owner in rules.items() if rule not in applied]
