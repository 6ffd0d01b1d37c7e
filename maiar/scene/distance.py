"""`<sees>` and `<hears>`: what an actor makes out in other rooms. None of it is in reach."""

from dataclasses import dataclass

from maiar.model import Entity
from maiar.model.state import in_document_order
from maiar.scene.owners import Owners
from maiar.scene.scope import Scene
from maiar.script import Compiler, Context, Expression, Host, Run, ScriptError, System, component
from maiar.source import Attribute, Element, Node

_ATTRIBUTES = {
    "room": Attribute("The other room.", "id", required=True),
    "if": Attribute("Only while this is true.", "expression"),
}
# The slots of `Entity.parts`.
SIGHT, HEARING = "rooms seen", "rooms heard"
_HOLDERS = "room region thing kind"
_SEES = Element(
    "sees",
    "What is in another room can be seen from here, but not reached. In a thing, it holds wherever that thing is.",
    _ATTRIBUTES,
)
_HEARS = Element(
    "hears",
    "The people in another room can be talked to from here. In a thing, it holds wherever that thing is.",
    _ATTRIBUTES,
)


@dataclass(frozen=True, eq=False)
class Opening:
    room: Entity
    condition: Expression | None
    mark_used: Run | None


def _compile(node: Node, compiler: Compiler) -> Opening | None:
    room = compiler.entity(node, node.attrs["room"], "room")
    if room is not None and room is compiler.owner:
        compiler.problems.error(node.where, "attribute", f"this names its own room, '{room.id}'", "name the other room")
    return None if room is None else Opening(room, compiler.optional(node, "if"), compiler.marker(node))


sees = component(_SEES, _HOLDERS, SIGHT)(_compile)
hears = component(_HEARS, _HOLDERS, HEARING)(_compile)


class Distance(System):
    """Each opening works one way, and no further than its own room. Light does not pass through it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scene = host.service(Scene)
        self._scene.distance = self
        self._owners = {sense: Owners(host.state, sense, only_things=True) for sense in (SIGHT, HEARING)}
        self._judging: set[Opening] = set()

    def rooms_seen(self, actor: Entity) -> list[Entity]:
        ceiling = self._scene.ceiling(actor)
        rooms = self._rooms(actor, ceiling, SIGHT) if ceiling.sort == "room" else []
        return list(filter(self._scene.is_lit, rooms))

    def seen(self, actor: Entity) -> list[Entity]:
        return self._afar(actor, [x for room in self.rooms_seen(actor) for x in self._scene.exposed(room)])

    def perceived(self, actor: Entity) -> list[Entity]:
        """What is seen, and the people who are heard."""
        near = (x for room in self._rooms_heard(actor) for x in self._scene.exposed(room))
        return self._afar(actor, [*self.seen(actor), *(x for x in near if "person" in x.kinds)])

    def can_see(self, actor: Entity, thing: Entity) -> bool:
        return any(self._scene.is_exposed(thing, room) for room in self.rooms_seen(actor))

    def can_hear(self, actor: Entity, thing: Entity) -> bool:
        is_somebody = thing.sort == "player" or "person" in thing.kinds
        return is_somebody and any(self._scene.is_exposed(thing, room) for room in self._rooms_heard(actor))

    def is_out_of_earshot(self, person: Entity) -> bool:
        """Whether the player sees them in another room, and cannot talk to them."""
        player = self.host.state.player
        is_far = not self._scene.can_perceive(player, person) and self.can_see(player, person)
        return is_far and not self.can_hear(player, person)

    def is_cut_off(self, person: Entity) -> bool:
        """Whether the player could hear into their room from here, but for an `if`."""
        player, room_of = self.host.state.player, self._scene.room_of
        here = room_of(player)
        is_linked = here is not None and any(x.room is room_of(person) for x, _ in self._openings(here, HEARING))
        return is_linked and not self.can_hear(player, person)

    def _afar(self, actor: Entity, things: list[Entity]) -> list[Entity]:
        """Less what is in both rooms, as a door is."""
        far = {x for x in things if x is not self.host.state.player and not self._scene.can_perceive(actor, x)}
        return sorted(far, key=in_document_order)

    def _rooms_heard(self, actor: Entity) -> list[Entity]:
        here = self._scene.room_of(actor)
        return self._rooms(actor, here, HEARING) if here else []

    def _openings(self, here: Entity, sense: str) -> list[tuple[Opening, Entity]]:
        things = (thing for thing in self._owners[sense]() if self._scene.is_exposed(thing, here))
        return [(x, owner) for owner in (here, *here.regions, *things) for x in owner.all(sense) if x.room is not here]

    def _rooms(self, actor: Entity, here: Entity, sense: str) -> list[Entity]:
        openings = [x for x, owner in self._openings(here, sense) if self._is_open(x, owner, actor)]
        for opening in openings:
            if opening.mark_used:
                opening.mark_used(Context(self.host, here))
        return list(dict.fromkeys(opening.room for opening in openings))

    def _is_open(self, opening: Opening, owner: Entity, actor: Entity) -> bool:
        if opening.condition is None:
            return True
        if opening in self._judging:
            raise ScriptError("this 'if' cannot depend on what is seen or heard through it", opening.condition.where)
        context = Context(self.host, owner)
        context.actor = actor
        self._judging.add(opening)
        try:
            with self.host.peek(aloud=True), self.host.state.looking_for():
                return bool(opening.condition.run(context))
        finally:
            self._judging.discard(opening)
