"""Descriptions of rooms and things, put together from the library's messages."""

from collections.abc import Sequence

from maiar.language import noun_phrases
from maiar.model import PARAGRAPH, PART, Entity, Span
from maiar.rules.nesting import carrier_of, is_somebody
from maiar.scene import Scene, routes
from maiar.scene.descriptions import say_description
from maiar.script import Block, Compiler, Context, component, function
from maiar.script.operations import as_entity, here
from maiar.source import Element, Node

_DESCRIPTION = Element("description", "Text for a room or thing.", body="prose")
_FIRST_SIGHT = Element(
    "first-sight", "A thing's own paragraph in the room's text, until it is first moved.", body="prose"
)


@component(_DESCRIPTION, "room thing kind player")
def description(node: Node, compiler: Compiler) -> Block:
    return compiler.text(node)


@component(_FIRST_SIGHT, "thing")
def first_sight(node: Node, compiler: Compiler) -> Block:
    return compiler.text(node)


def describe_room(context: Context, *, arriving: bool = False) -> None:
    if context.host.silent:
        return
    host, state = context.host, context.host.state
    scene, player, out = host.service(Scene), state.player, host.out
    ceiling, holder = scene.ceiling(player), state.location(player)
    lit = scene.shown_lit = scene.is_lit(player)
    afar = scene.distance.rooms_seen(player) if scene.distance else ()
    out.append(PARAGRAPH)
    start = out.mark()
    if not lit:
        host.say("room.dark.title", context)
    else:
        out.append(noun_phrases.capitalised(state.get(ceiling, "name")))
        if holder is not ceiling:
            host.say("room.within", context, holder=holder)
    out.restyle(start, "heading")
    out.append(PARAGRAPH)
    if not lit:
        host.say("room.dark.here" if afar else "room.dark", context)
    else:
        if not (arriving and state.get(state.world.root, "@brief") and ceiling in scene.visited.data):
            say_description(context, ceiling)
        _list_room(context, scene, ceiling)
    out.append(PARAGRAPH)
    for room in afar:
        _list_afar(context, scene, room)
        out.append(PARAGRAPH)


def _list_afar(context: Context, scene: Scene, room: Entity) -> None:
    """From another room, only what stands on the floor or a supporter catches the eye."""
    locate, in_sight = context.host.state.location, scene.exposed(room)
    standing = (x for x in in_sight if (holder := locate(x)) and (holder is room or "supporter" in holder.kinds))
    if things := [thing for thing in standing if "scenery" not in thing.kinds]:
        context.host.say("room.afar", context, room=room, things=things)


def _look_into(context: Context) -> None:
    out, room = context.host.out, as_entity(context.noun)
    start = out.mark()
    say_description(context, room)
    _list_afar(context, context.host.service(Scene), room)
    if not out.has_text(start):
        context.host.say("look_into.nothing", context)


def _list_room(context: Context, scene: Scene, ceiling: Entity) -> None:
    host, state = context.host, context.host.state
    player = state.player
    visible, locate, inside = scene.visible(player), state.places.get, state.places.inside.get
    loose: list[Entity] = []
    people: list[Entity] = []
    holders: list[Entity] = []
    mounts: list[Entity] = []
    for thing in visible:
        holder = locate(thing, thing.home)
        if _is_fresh(context, thing) and not state.encloses(player, thing):
            host.out.append(PARAGRAPH)
            thing.parts["first-sight"][0].run(context.owned_by(thing))
        elif holder is ceiling and "scenery" not in thing.kinds:
            (people if "person" in thing.kinds else loose).append(thing)
        if inside(thing, thing.contents) and thing is not ceiling and _is_a_place(thing):
            holders.append(thing)
    host.out.append(PARAGRAPH)
    if holders:
        loose = [thing for thing in loose if not state.encloses(thing, player)]
        if (seat := locate(player, player.home)) in people:
            people.remove(seat)
    if loose:
        host.say("room.things", context, things=loose)
    for holder in holders:
        if not any(map(is_somebody, (holder, *state.holders(holder)))):
            _say_contents(context, scene, holder, fresh=False)
        elif carrier_of(state, holder) is None:
            mounts.append(holder)
    if people:
        host.say("room.people", context, things=people)
    for holder in mounts:  # after the people, who introduce them
        _say_contents(context, scene, holder, fresh=False)


def _is_fresh(context: Context, thing: Entity) -> bool:
    return "first-sight" in thing.parts and not context.host.state.get(thing, "@moved")


def _is_a_place(thing: Entity) -> bool:
    """Whether what it holds is in or on it, as on a mount, rather than carried."""
    return not is_somebody(thing) or "enterable" in thing.kinds


def _say_contents(context: Context, scene: Scene, holder: Entity, *, fresh: bool = True) -> list[Entity]:
    """One sentence for what can be seen in or on a holder. Returns what it named."""
    host = context.host
    things = [x for x in _shown_in(scene, holder) if "scenery" not in x.kinds and (fresh or not _is_fresh(context, x))]
    load = things
    if is_somebody(holder):
        load = [x for x in things if _is_a_place(holder) and not host.state.get(x, "worn")]
        if fresh:  # a room's text leaves out what people have
            _say_belongings(context, holder, [x for x in things if x not in load])
    if load:
        encloses = holder.kinds & (
            {"container", "openable"} | (set() if "supporter" in holder.kinds else {"enterable"})
        )
        host.say("contents.in" if encloses else "contents.on", context, holder=holder, things=load)
    return things


def _shown_in(scene: Scene, holder: Entity) -> list[Entity]:
    """The things that can be seen directly in or on a holder."""
    inside: Sequence[Entity] = scene.host.state.contents(holder)
    if scene.is_opaque(holder):
        inside = [thing for thing in inside if PART in thing.attributes]
    return [thing for thing in inside if thing is not scene.host.state.player and not scene.is_hidden(thing)]


def _say_belongings(context: Context, holder: Entity, things: Sequence[Entity]) -> None:
    state = context.host.state
    for message, worn in (("contents.carried", False), ("contents.worn", True)):
        if listed := [thing for thing in things if bool(state.get(thing, "worn")) == worn]:
            context.host.say(message, context, holder=holder, things=listed)


def say_nested_contents(context: Context, holder: Entity) -> bool:
    scene = context.host.service(Scene)
    holders, said = [holder], False
    for outer in holders:  # grows as it goes
        said |= bool(_say_contents(context, scene, outer))
        holders += [thing for thing in _shown_in(scene, outer) if context.host.state.contents(thing)]
    return said


@function("listed", reads="places properties")
def listed(context: Context, holder: Entity) -> list[Entity]:
    """`listed(box)`: what a list of its contents names: all that can be seen there but scenery, and what that holds."""
    scene = context.host.service(Scene)
    things = _shown_in(scene, as_entity(holder))
    for thing in things:  # grows as it goes
        things += _shown_in(scene, thing) if "scenery" in thing.kinds else ()
    return [thing for thing in things if "scenery" not in thing.kinds]


@function("described", reads="")
def described(context: Context, thing: Entity) -> bool:
    """`described(x)`: whether it has a description."""
    return bool(as_entity(thing).all("description"))


def _examine(context: Context) -> None:
    say_description(context, as_entity(context.noun))


def _contents(context: Context) -> None:
    say_nested_contents(context, as_entity(context.noun))


def _inventory(context: Context) -> None:
    if not say_nested_contents(context, context.actor):
        context.host.say("inventory.empty", context)


def _exits(context: Context) -> None:
    host, state, room = context.host, context.host.state, here(context)
    visited, names = host.service(Scene).visited.data, state.world.language.table("direction-names")
    ways: list[Span] = []
    for way in routes.apparent_exits(context, room, state.player):
        far = way.to if way.to in visited else None
        text = host.wording("exits.way", context, way=names[way.direction], room=far, door=routes.door_of(context, way))
        ways.append(Span(text, "", f"exit:{way.direction}"))
    host.say("exits.list", context, ways=noun_phrases.joined(state, ways) if ways else None)


PRIMITIVES = {
    "look": describe_room,
    "look-into": _look_into,
    "description": _examine,
    "contents": _contents,
    "inventory": _inventory,
    "exits": _exits,
}
