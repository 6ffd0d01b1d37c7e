"""Keys, capacity, hiding places and liquids: the properties and primitives that the library builds on."""

from functools import lru_cache

from maiar.model import PART, Entity, State, Value
from maiar.rules.nesting import ground_under, hidden_by, is_anothers, is_covered
from maiar.scene import Scene
from maiar.script import Context, Footprint, Property, function, readable
from maiar.script.compiler import Primitive
from maiar.script.operations import as_entity

_SIGHT = "places properties"


def stored(name: str, doc: str) -> Property:
    def write(context: Context, entity: Entity, value: Value) -> None:
        context.host.state.set(entity, f"@{name}", value or None)

    return Property(
        name, doc, lambda context, entity: context.host.state.get(entity, f"@{name}"), frozenset(["properties"]), write
    )


obeys = stored("obeys", "Whether a person follows orders and accepts gifts. It can be set.")


@readable("key", reads="")
def key(context: Context, entity: Entity) -> Value:
    """The thing that locks and unlocks it, or None."""
    return entity.attributes.get("key")


@readable("full", reads=_SIGHT)
def full(context: Context, entity: Entity) -> bool:
    """Whether it holds as many things as its `capacity` allows. Scenery and what is worn or under it do not count."""
    return "capacity" in entity.attributes and holds_at_least(context.host.state, entity, entity.attributes["capacity"])


def holds_at_least(state: State, holder: Entity, count: int) -> bool:
    with state.looking_for("@anything"):
        if len(state.places.inside.get(holder, holder.contents)) < count:
            return False
        return _load(state, holder, state.places.writes + state.properties.writes) >= count


@lru_cache(1)  # a full holder is asked again for each thing of a list
def _load(state: State, holder: Entity, writes: int) -> int:
    inside = state.contents(holder)
    return sum(not (state.get(x, "worn") or "scenery" in x.kinds or is_covered(state, x)) for x in inside)


@function("fits", reads="")
def fits(context: Context, key: Value, lock: Value) -> bool:
    """`fits(key, lock)`: whether it is the lock's key, or identical to it."""
    wanted = as_entity(lock).attributes.get("key")
    return wanted is not None and type(key) is Entity and key.node is wanted.node


@function("key_for", reads=_SIGHT + " seen", gives="key")
def key_for(context: Context, lock: Value) -> Entity | None:
    """`key_for(box)`: its key if the actor carries it and knows that they do, else None."""
    if (wanted := as_entity(lock).attributes.get("key")) is None:
        return None
    with context.host.state.looking_for(wanted.node):
        keys = context.host.service(Scene).known(context.actor).like(wanted)
    carried = [x for x in keys if context.host.state.encloses(context.actor, x)]
    return min(carried, key=lambda x: len(context.host.state.holders(x)), default=None)


@function("lock_for", reads=_SIGHT)
def lock_for(context: Context, key: Value) -> Entity | None:
    """`lock_for(key)`: the one locked thing at hand that it fits, else None."""
    with context.host.state.looking_for("@lock"):
        things = context.host.service(Scene).perceived(context.actor)
    locks = [x for x in things if context.host.state.get(x, "locked") and fits.call(context, key, x)]
    return locks[0] if len(locks) == 1 else None


@function("liquid_of", reads=_SIGHT, gives="liquid")
def liquid_of(context: Context, thing: Value) -> Entity | None:
    """`liquid_of(x)`: x if it is a liquid, else the liquid in it or that it is a source of, else None."""
    if thing is None:
        return None
    vessel = as_entity(thing)
    if "source" in vessel.attributes:
        return as_entity(vessel.attributes["source"])
    if "liquid" in vessel.kinds:
        return vessel
    is_hidden = context.host.service(Scene).is_hidden
    with context.host.state.looking_for("liquid"):
        return next((x for x in context.host.state.contents(vessel) if "liquid" in x.kinds and not is_hidden(x)), None)


@function("supplies", reads=_SIGHT)
def supplies(context: Context, vessel: Value) -> list[Entity]:
    """`supplies(bottle)`: the liquids and sources at hand that could fill it, other people's aside.

    Those that are carried or locked away count only as a last resort.
    """
    state, scene, actor = context.host.state, context.host.service(Scene), context.actor
    with state.looking_for("liquid", "@source"):
        wet = scene.at_hand(actor).select("supplies", lambda x: "liquid" in x.kinds or "source" in x.attributes)
    found = [x for x in wet if x is not vessel and not state.encloses(vessel, x) and not is_anothers(state, x, actor)]
    found = [x for x in found if not ((shut := scene.barrier(actor, x)) and state.get(shut, "locked"))] or found
    return [x for x in found if not state.encloses(actor, x)] or found


@function("alike", reads=_SIGHT)
def alike(context: Context, thing: Value) -> list[Entity]:
    """`alike(coin_1)`: the things at hand that have the same name, itself among them."""
    state, at_hand = context.host.state, context.host.service(Scene).at_hand(context.actor)
    name = state.get(as_entity(thing), "name")
    return at_hand.select(("name", name), lambda other: state.get(other, "name") == name) or [thing]


@function("is_source", reads="")
def is_source(context: Context, thing: Value) -> bool:
    """`is_source(x)`: whether it gives a liquid without running out."""
    return type(thing) is Entity and "source" in thing.attributes


def fill(context: Context) -> None:
    """Put the second noun's liquid in the noun. A source whose liquid is already on stage gives a copy."""
    host, liquid = context.host, liquid_of.call(context, context.second)
    if is_source.call(context, context.second) and host.state.location(liquid) is not None:
        host.spawn(liquid, context.noun)
    else:
        host.move(liquid, context.noun)


def consume(context: Context) -> None:
    """Eat the noun. What it held is left in its place or, where there is no room, falls."""
    host, state, food = context.host, context.host.state, as_entity(context.noun)
    place, left, pieces = state.location(food), [], [food]
    for piece in pieces:  # grows as it goes
        for thing in state.contents(piece):
            if PART in thing.attributes:
                pieces.append(thing)
            elif thing.kinds.isdisjoint(("fixed", "liquid")) and thing is not context.actor:
                left.append(thing)
    host.move(food, None)
    for thing in left:
        has_room = place is not None and place.sort != "world" and not full.read(context, place)
        host.move(thing, place if has_room else ground_under(host.service(Scene), context.actor, context.actor))
    host.say("eat.done", context)
    if left:
        host.say("eat.left", context, things=left)


def _uncover(context: Context, places: tuple[str, ...], otherwise: str = "") -> None:
    host, state, cover = context.host, context.host.state, as_entity(context.noun)
    found = [x for x in hidden_by(state, cover) if state.get(x, "@hidden") in places]
    for place in places:
        if things := [thing for thing in found if state.get(thing, "@hidden") == place]:
            host.say(f"found.{place}", context, things=things)
    for thing in found:
        stays = state.get(thing, "@hidden") == "in" and not cover.kinds.isdisjoint(("container", "supporter"))
        stays |= PART in thing.attributes
        host.move(thing, cover if stays else ground_under(host.service(Scene), state.location(cover), context.actor))
    if not found and otherwise:
        host.say(otherwise, context)


@function("hides", reads=_SIGHT)
def hides(context: Context, thing: Value) -> bool:
    """`hides(rug)`: whether something is still hidden under, behind or in it."""
    return bool(hidden_by(context.host.state, as_entity(thing)))


_UNCOVERS = Footprint(moves="hidden>around")
PRIMITIVES: dict[str, tuple[Primitive, Footprint]] = {
    "fill": (fill, Footprint(writes="spawned", moves="liquids>noun")),
    "consume": (consume, Footprint(moves="noun>off contents>around")),
    "uncover": (lambda context: _uncover(context, ("under", "behind")), _UNCOVERS),
    "push": (lambda context: _uncover(context, ("under", "behind"), "push.nothing"), _UNCOVERS),
    "look-under": (lambda context: _uncover(context, ("under",), "look_under.nothing"), _UNCOVERS),
    "look-behind": (lambda context: _uncover(context, ("behind",), "look_behind.nothing"), _UNCOVERS),
    "search": (lambda context: _uncover(context, ("in", "under", "behind")), _UNCOVERS),
}
