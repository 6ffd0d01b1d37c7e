"""What expressions may ask the parser."""

from maiar.model import Entity, Value
from maiar.parser.parser import Parser
from maiar.scene import Scene
from maiar.script import Context, function
from maiar.script.operations import as_entity


@function("addressee", reads="places properties pronouns")
def addressee(context: Context) -> Entity | None:
    """`addressee()`: the only person in earshot, or else the one last mentioned, or None."""
    scene = context.host.service(Scene)
    with context.host.state.looking_for("person"):
        nearby = scene.perceived(context.actor)
        if distance := scene.distance:
            nearby += tuple(x for x in distance.perceived(context.actor) if distance.can_hear(context.actor, x))
    people = [thing for thing in nearby if "person" in thing.kinds and thing is not context.actor]
    if len(people) > 1:
        people = [person for person in people if person in context.host.service(Parser).last_mentioned]
    return people[0] if len(people) == 1 else None


@function("manner", reads=None)
def manner(context: Context, way: Value) -> bool:
    """`manner('quietly')`: whether the player said to do it that way: one of the list `manners`, or any other words."""
    return context.host.service(Parser).heeds(str(way))


@function("mentioned", reads="pronouns")
def mentioned(context: Context) -> Entity | None:
    """`mentioned()`: the one thing that the player's last command was about, or None."""
    things = context.host.service(Parser).last_mentioned
    return things[0] if len(things) == 1 else None


@function("taken_from", reads="places pronouns")
def taken_from(context: Context, thing: Value) -> Entity | None:
    """`taken_from(key)`: where the player took a thing that the actor holds, if that place is at hand; or None."""
    scene, actor, held = context.host.service(Scene), context.actor, as_entity(thing)
    place = context.host.service(Parser).whence(held)
    is_at_hand = place is not actor and (place is scene.room_of(actor) or place in scene.perceived(actor))
    return place if is_at_hand and context.host.state.location(held) is actor else None
