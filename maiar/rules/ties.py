"""Ropes. The two ends of a tie are never in different rooms: one follows the other, holds it back, or comes loose."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from maiar.model import Entity, Value
from maiar.rules.nesting import carrier_of, is_somebody, vehicle_around
from maiar.rules.physics import stored
from maiar.scene import Scene
from maiar.script import Context, function
from maiar.script.operations import as_entity

tied_to = stored("tied_to", "What a tieable thing is tied to, or None. It can be set.")


class Strain(NamedTuple):
    """A tie that has one end `going`, while the `other` is not. Either may be the `rope`."""

    rope: Entity
    going: Entity
    other: Entity


class Haul(NamedTuple):
    """What would be dragged after a thing that left its room, and the ties that would not give."""

    dragged: list[Strain]
    taut: list[Strain]


def haul(scene: Scene, load: Entity, pinned: Collection[Entity] = ()) -> Haul:
    state, room, result = scene.host.state, scene.room_of(load), Haul([], [])
    # Each tie, under either end and under all that holds that end.
    pulled_by: dict[Entity, list[Strain]] = {}
    for rope, end in sorted(state.properties.ties.items(), key=lambda tie: tie[0].order):
        if room is not None and state.encloses(room, rope) and state.encloses(room, end):
            for strain in (Strain(rope, rope, end), Strain(rope, end, rope)):
                for mover in (strain.going, *state.holders(strain.going)):
                    pulled_by.setdefault(mover, []).append(strain)
    queue, moving = [load], {load}

    def stays(thing: Entity) -> bool:
        return moving.isdisjoint((thing, *state.holders(thing)))

    for mover in queue:  # grows as it goes
        for strain in pulled_by.get(mover, ()):
            if not stays(other := strain.other):
                continue
            if other in pinned or state.encloses(other, load) or not _is_loose(scene, other, load):
                result.taut.append(strain)
            else:
                result.dragged.append(strain)
                moving.add(other)
                queue.append(other)
    return Haul(result.dragged, [strain for strain in result.taut if stays(strain.other)])


def _is_loose(scene: Scene, thing: Entity, load: Entity) -> bool:
    state = scene.host.state
    if not _is_portable(thing) or carrier_of(state, thing) or scene.barrier(load, thing):
        return False
    return not state.encloses(thing, state.player)


def _is_portable(thing: Entity) -> bool:
    return "fixed" not in thing.kinds and not is_somebody(thing)


def moves_before(scene: Scene, load: Entity, room: Entity | None) -> Iterator[tuple[Entity, Entity | None]]:
    """A thing is about to go to another room, or off stage. Make each of these moves in turn, and every tie is sound.

    What is loose follows it. An end that it merely holds stays with its anchor. Any other tie is undone.
    """
    state, origin = scene.host.state, scene.room_of(load)
    if room is None:
        for rope, end in list(state.properties.ties.items()):
            if load in (rope, end) or state.encloses(load, rope) != state.encloses(load, end):
                state.set(rope, "@tied_to", None)
        return
    pinned: set[Entity] = set()
    while True:
        dragged, taut = haul(scene, load, pinned)
        if (snag := next((strain for strain in taut if not state.encloses(room, strain.other)), None)) is None:
            break
        rope, going, _ = snag
        if going is load or not _is_portable(going) or state.encloses(going, state.player):
            state.set(rope, "@tied_to", None)
            continue
        pinned.add(going)
        if state.location(going) is not origin:
            yield going, origin
    yield from ((strain.other, room) for strain in dragged)


@function("tether", reads="places properties", gives="rope")
def tether(context: Context, actor: Value) -> Entity | None:
    """`tether(player)`: a rope that would keep them, or their vehicle, from leaving the room; or None."""
    state = context.host.state
    if not state.properties.ties:
        return None
    load = vehicle_around(state, as_entity(actor)) or as_entity(actor)
    dragged, taut = haul(context.host.service(Scene), load)
    # A loose rope trails behind, but nobody tows what is on the end of one without picking it up.
    towing = [strain for strain in dragged if strain.going is strain.rope and "tieable" not in strain.other.kinds]
    return next((strain.rope for strain in (*taut, *towing)), None)


@function("rope_on", reads="places properties", gives="rope")
def rope_on(context: Context, thing: Value) -> Entity | None:
    """`rope_on(post)`: something at hand that is tied to it, or None."""
    scene, actor = context.host.service(Scene), context.actor
    ropes = [rope for rope, end in context.host.state.properties.ties.items() if end is thing]
    at_hand = [rope for rope in ropes if scene.can_perceive(actor, rope)]
    return min(at_hand, key=lambda rope: (scene.barrier(actor, rope) is not None, rope.order), default=None)
