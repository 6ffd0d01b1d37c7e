"""Who has a thing, who is in it, and what carries whom. Each holds at any depth."""

from collections.abc import Iterator

from maiar.model import PART, Entity, State, Value
from maiar.scene import Scene
from maiar.script import Context, function
from maiar.script.operations import as_entity


def is_somebody(thing: Entity) -> bool:
    return thing.sort == "player" or "person" in thing.kinds


def is_covered(state: State, thing: Entity) -> bool:
    """Whether it is hidden under or behind its holder, and so is not really in it."""
    return "@hidden" in thing.props and state.get(thing, "@hidden") in ("under", "behind")


def everything_in(state: State, holder: Entity) -> Iterator[Entity]:
    """At any depth, hidden things aside."""
    found = list(state.contents(holder))
    for thing in found:  # grows as it goes
        if not ("@hidden" in thing.props and state.get(thing, "@hidden")):
            yield thing
            found += state.contents(thing)


def people_in(state: State, holder: Entity) -> list[Entity]:
    with state.looking_for("person"):
        return list(filter(is_somebody, everything_in(state, holder))) if state.contents(holder) else []


def hidden_by(state: State, holder: Entity) -> list[Entity]:
    """What is still hidden under, behind or in it."""
    with state.looking_for("@hidden"):
        return [x for x in state.contents(holder) if "@hidden" in x.props and state.get(x, "@hidden")]


def carrier_of(state: State, thing: Entity) -> Entity | None:
    """A mount is a place as well as a person: it owns what it wears, but not its saddle, rider or load."""
    while (holder := state.places.get(thing, thing.home)) is not None:
        is_load = "enterable" in holder.kinds and ("enterable" in thing.kinds or not state.get(thing, "worn"))
        if is_somebody(holder) and not is_load:
            return as_entity(holder)
        thing = holder
    return None


def is_anothers(state: State, thing: Entity, actor: Entity) -> bool:
    """Whether someone else has it. What is fixed to a person, such as a beard, is part of them and no possession."""
    owner = carrier_of(state, thing)
    if owner is None or owner is actor:
        return False
    chain = [thing, *state.holders(thing)]
    return any("fixed" not in part.kinds for part in chain[: chain.index(owner)])


def vehicle_around(state: State, thing: Entity) -> Entity | None:
    while (holder := state.places.get(thing, thing.home)) is not None:
        if "vehicle" in holder.kinds:
            return as_entity(holder)
        thing = holder
    return None


def ground_under(scene: Scene, place: Entity | None, actor: Entity) -> Entity | None:
    """Where a thing comes to rest when it is let go in a place. It falls from a person, a mount or its saddle."""
    state = scene.host.state
    while place is not None and _is_astride(state, place):
        place = state.location(place)
    return scene.room_of(actor) if place is None or place.sort == "world" else place


def _around(state: State, thing: Entity) -> Entity | None:
    """Its holder. Off a bench that is part of a wall, one stands where the wall does."""
    while (
        (holder := state.places.get(thing, thing.home)) and PART in thing.attributes and "enterable" not in holder.kinds
    ):
        thing = holder
    return as_entity(holder) if holder else None


def _is_astride(state: State, place: Entity | None) -> bool:
    """Whether it is somebody, or a seat on somebody. A howdah is a container, and keeps what is dropped in it."""
    while place is not None and not is_somebody(place) and {"enterable", "supporter"} <= place.kinds:
        place = state.location(place)
    return place is not None and is_somebody(place)


@function("carrier", reads="places", gives="person")
def carrier(context: Context, thing: Value) -> Entity | None:
    """`carrier(x)`: the person or player who has it, at any depth, or None. A mount has only what it wears."""
    return carrier_of(context.host.state, as_entity(thing))


@function("occupants", reads="places properties")
def occupants(context: Context, thing: Value) -> list[Entity]:
    """`occupants(cart)`: the people in or on it, at any depth, the player among them."""
    return people_in(context.host.state, as_entity(thing))


@function("vehicle_of", reads="places", gives="vehicle")
def vehicle_of(context: Context, actor: Value) -> Entity | None:
    """`vehicle_of(player)`: the innermost vehicle that they are in or on, at any depth, or None."""
    return vehicle_around(context.host.state, as_entity(actor))


@function("perch", reads="places", gives="around")
def perch(context: Context, actor: Value) -> Entity | None:
    """`perch(player)`: the outermost thing that they must leave in order to travel, or None. A vehicle is not left."""
    locate, found = context.host.state.location, None
    holder = locate(as_entity(actor))
    while holder is not None and holder.sort == "thing":
        if "vehicle" in holder.kinds:
            return None
        found, holder = holder, _around(context.host.state, holder)
    return found


@function("outside_of", reads="places", gives="around")
def outside_of(context: Context, thing: Value) -> Entity | None:
    """`outside_of(chair)`: where the actor would be after leaving it."""
    place = _around(context.host.state, as_entity(thing))
    return context.host.service(Scene).room_of(context.actor) if place and place.sort == "world" else place


@function("footing", reads="places", gives="around")
def footing(context: Context, thing: Value) -> Entity | None:
    """`footing(player)`: where what they drop comes to rest: what they are in or on, or the ground under a mount."""
    holder = context.host.state.location(entity := as_entity(thing))
    return holder if holder and holder.sort == "room" else ground_under(context.host.service(Scene), holder, entity)
