"""The properties and functions through which expressions ask about the scene."""

from maiar.model import OPPOSITE, PART, Entity, Value
from maiar.model.state import in_document_order
from maiar.scene import routes
from maiar.scene.exits import exits_of
from maiar.scene.scope import Scene
from maiar.script import Context, ScriptError, function, readable
from maiar.script.operations import as_entity, describe

_SIGHT = "places properties"


@readable("id", reads="")
def id_of(context: Context, entity: Entity) -> str:
    """Its id, as text."""
    return entity.id


@readable("location", reads="places")
def location(context: Context, entity: Entity) -> Entity | None:
    """What directly holds it; None off stage."""
    holder: Entity | None = context.host.state.places.get(entity, entity.home)
    return entity.rooms[0] if holder is not None and holder.sort == "world" else holder


@readable("room", reads="places")
def room(context: Context, entity: Entity) -> Entity | None:
    """The room it is in, at any depth."""
    return context.host.service(Scene).room_of(entity)


@readable("visited", reads="visited")
def visited(context: Context, entity: Entity) -> bool:
    """Whether the player has been in this room."""
    return entity in context.host.service(Scene).visited.data


@readable("lit", reads=_SIGHT)
def lit(context: Context, entity: Entity) -> bool:
    """Whether there is light in the room, or where the thing is. For a light, whether it shines."""
    scene = context.host.service(Scene)
    return scene.shines(entity) if "light" in entity.kinds else scene.is_lit(entity)


@readable("visible", reads=_SIGHT)
def visible(context: Context, entity: Entity) -> bool:
    """Whether the player can see it."""
    return context.host.service(Scene).can_see(context.host.state.player, entity)


@readable("reachable", reads=_SIGHT + " felt")
def reachable(context: Context, entity: Entity) -> bool:
    """Whether the player can touch it."""
    return context.host.service(Scene).can_reach(context.host.state.player, entity)


@readable("held", reads="places")
def held(context: Context, entity: Entity) -> bool:
    """Whether the player holds or wears it directly. `x in player` also looks inside bags."""
    state = context.host.state
    return state.locator(state.player)(entity, entity.home) is state.player


@readable("seen", reads="seen")
def seen(context: Context, entity: Entity) -> bool:
    """Whether the player has ever seen it."""
    return entity in context.host.service(Scene).seen.data or entity in context.host.service(Scene).visited.data


@function("is_a", reads="", kind_at=1)
def is_a(context: Context, thing: Value, kind: Value) -> bool:
    """`is_a(x, 'container')`: whether x is of that kind."""
    return type(thing) is Entity and kind in thing.kinds


@function("every", reads="spawned", kind_at=0)
def every(context: Context, kind: Value) -> list[Entity]:
    """`every('clue')`: all of that kind, on stage or off, as they are written, and then those that were created."""
    state = context.host.state
    if not isinstance(kind, str) or kind not in state.world.kinds:
        raise ScriptError(f"every() needs the id of a kind, in quotes, not {describe(kind)}")
    written = state.world.members.get(kind, ())
    context.host.spend(len(written) // 100 + len(state.spawned.data) // 10)
    return [*written, *(thing for thing in state.created() if kind in thing.kinds)]


def _kinds(kind: Value) -> tuple[str, ...]:
    return () if kind is None else (str(kind),)


@function("contents", reads=_SIGHT)
def contents(context: Context, holder: Value, kind: Value = None) -> list[Entity]:
    """`contents(box)`, `contents(box, 'liquid')`: the things directly in it, its parts and hidden ones aside."""
    with context.host.state.looking_for(*_kinds(kind)):
        scene, inside = context.host.service(Scene), context.host.state.contents(as_entity(holder))
    context.host.spend(len(inside) // 100)
    player = context.host.state.player
    things = [x for x in inside if x is not player and PART not in x.attributes and not scene.is_hidden(x)]
    return things if kind is None else [x for x in things if kind in x.kinds]


@function("nearby", reads=_SIGHT + " felt")
def nearby(context: Context, actor: Value, kind: Value = None) -> list[Entity]:
    """`nearby(bob)`, `nearby(bob, 'person')`: the other things that an actor perceives."""
    with context.host.state.looking_for(*_kinds(kind)):
        at_hand = context.host.service(Scene).at_hand(as_entity(actor))
    things = list(at_hand.things if kind is None else at_hand.of_kind(str(kind)))
    context.host.spend(len(things) // 100)
    return [x for x in things if x is not actor] if actor in at_hand else things


@function("can_see", reads=_SIGHT)
def can_see(context: Context, actor: Value, thing: Value) -> bool:
    """`can_see(guard, player)`: whether the first sees the second."""
    return context.host.service(Scene).can_see(as_entity(actor), as_entity(thing))


@function("is_afar", reads=None)
def is_afar(context: Context, actor: Value, thing: Value) -> bool:
    """`is_afar(player, ship)`: whether the first sees a room, or sees or hears a thing, only from another room."""
    scene, viewer, far = context.host.service(Scene), as_entity(actor), as_entity(thing)
    if (distance := scene.distance) is None or scene.can_perceive(viewer, far):
        return False
    return far in distance.rooms_seen(viewer) or distance.can_see(viewer, far) or distance.can_hear(viewer, far)


@function("afar", reads=None)
def afar(context: Context, actor: Value, kind: Value = None) -> list[Entity]:
    """`afar(player)`, `afar(player, 'person')`: the things that an actor sees or hears only from another room."""
    distance = context.host.service(Scene).distance
    return [x for x in (distance.perceived(as_entity(actor)) if distance else ()) if kind is None or kind in x.kinds]


@function("whole_of", reads="places")
def whole_of(context: Context, thing: Value) -> Entity | None:
    """`whole_of(drawer)`: what it is part of, or None."""
    return context.host.state.location(thing) if type(thing) is Entity and PART in thing.attributes else None


@function("barrier", reads=_SIGHT, gives="openable")
def barrier(context: Context, actor: Value, thing: Value) -> Entity | None:
    """`barrier(player, gem)`: the first closed thing that keeps the first from touching the second, or None."""
    return context.host.service(Scene).barrier(as_entity(actor), as_entity(thing))


@function("exits", reads=None)
def exits(context: Context, thing: Value) -> list[str]:
    """`exits(x)`: the directions that lead out of x's room now."""
    entity = as_entity(thing)
    place = context.host.service(Scene).room_of(entity)
    actor = entity if entity.sort != "room" else context.actor
    ways = routes.apparent_exits(context, place, actor) if place else []
    return [way.direction for way in ways if place and routes.is_usable(context, place, way, actor)]


@function("way_to", reads=None)
def way_to(context: Context, actor: Value, goal: Value) -> str | None:
    """`way_to(guard, kitchen)`: the direction of the first step toward a room or thing, or None."""
    place = context.host.service(Scene).room_of(as_entity(goal))
    return routes.first_step(context, as_entity(actor), place) if place else None


@function("way_ahead", reads=None)
def way_ahead(context: Context, actor: Value) -> str | None:
    """`way_ahead(player)`: straight on from the room they came from, or else the only other way out; or None."""
    walker = as_entity(actor)
    previous, ways = context.host.service(Scene).trail.get(walker), exits.call(context, walker)
    back = [way for way in ways if room_to.call(context, way, walker) is previous]
    onward = [way for way in ways if way not in back]
    onward = [way for way in onward if OPPOSITE[way] in back] or onward
    return onward[0] if len(onward) == 1 else None


@function("way_through", reads=None)
def way_through(context: Context, door: Value) -> str | None:
    """`way_through(gate)`: the direction in which the actor would pass a door, or None."""
    place = context.host.service(Scene).room_of(context.actor)
    ways = routes.current_exits(context, place, context.actor) if place else ()
    return next((way.direction for way in ways if way.door is door), None)


@function("door_to", reads=None, gives="door")
def door_to(context: Context, direction: Value) -> Entity | None:
    """`door_to('north')`: the door that way from the actor's room, or None."""
    way = routes.exit_toward(context, context.actor, direction)
    return routes.door_of(context, way) if way else None


@function("room_to", reads=None)
def room_to(context: Context, direction: Value, start: Value = None) -> Entity | None:
    """`room_to('north')`, `room_to('north', guard)`: the room that way from the actor's room, or another's; or None."""
    way = routes.exit_toward(context, as_entity(start or context.actor), direction)
    return way.to if way else None


@function("has_exit", reads="places")
def has_exit(context: Context, direction: Value) -> bool:
    """`has_exit('out')`: whether the actor's room has an exit that way, even one that only refuses."""
    place = context.host.service(Scene).room_of(context.actor)
    return place is not None and any(way.direction == direction for way in exits_of(place))


@function("came_from", reads="trail")
def came_from(context: Context, actor: Value) -> Entity | None:
    """`came_from(player)`: the room that an actor was in before this one, or None."""
    previous: Entity | None = context.host.service(Scene).trail.get(as_entity(actor))
    return previous


@function("last_seen_in", reads="seen")
def last_seen_in(context: Context, thing: Value) -> Entity | None:
    """`last_seen_in(key)`: the room where the player last saw a thing, or None."""
    sightings, place = context.host.service(Scene).seen.data, as_entity(thing)
    for _ in range(len(sightings) + 1):  # old sightings can contradict each other, and so form a loop
        holder = sightings.get(place)
        if holder is None or holder.sort == "world":
            return context.host.service(Scene).room_of(place)
        place = holder
    return None


@function("last_seen_with", reads="seen")
def last_seen_with(context: Context, thing: Value) -> Entity | None:
    """`last_seen_with(key)`: the thing or person that held it when the player last saw it, or None."""
    holder: Entity | None = context.host.service(Scene).seen.get(as_entity(thing))
    return holder if holder is not None and holder.sort in ("thing", "player") else None


@function("visited_rooms", reads="visited")
def visited_rooms(context: Context) -> list[Entity]:
    """`visited_rooms()`: the rooms that the player has been in."""
    return sorted(context.host.service(Scene).visited.data, key=in_document_order)
