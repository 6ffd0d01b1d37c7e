"""What the library can do to a thing, and so which other things come to matter with it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from maiar.loading import World
from maiar.model import DIRECTIONS, Entity
from maiar.tools.solver.cast import is_holder, is_portable, is_thing
from maiar.tools.solver.wishes import Wish

if TYPE_CHECKING:
    from maiar.tools.solver.relevance import Relevance

UNCOVERING = ("search", "push", "pull", "look_under", "look_behind")
PUTTING = ("drop", "put_in", "put_on")
# The library actions that change anything.
CHANGING = {
    *("go", "enter", "leave", "take", "empty", "wear", "take_off", "eat", "drink", "fill", "pour", "give"),
    *("open", "close", "lock", "unlock", "switch_on", "switch_off", "tie", "untie", "talk", "answer"),
    *PUTTING,
    *UNCOVERING,
}
_BY_KIND = {
    "openable": ("open", "close", "unlock", "lock"),
    "edible": ("eat",),
    "liquid": ("drink", "fill", "pour"),
    "enterable": ("enter", "leave"),
    "container": ("put_in",),
    "vehicle": ("put_in",),
    "supporter": ("put_on",),
}
BY_PROPERTY = {"on": ("switch_on", "switch_off"), "worn": ("wear", "take_off"), "@tied_to": ("tie", "untie")}
KIND_WITH = {"on": "switchable", "worn": "wearable", "@tied_to": "tieable"}
# What the library reads of every thing that matters.
ALWAYS_READ = ("open", "locked", "@hidden")
# Steps that an action takes in Python, where its XML does not show them.
_HIDDEN_STEPS = {"empty": ("take", *PUTTING)}


@lru_cache(maxsize=1024)
def leading_from(world: World, action: str) -> frozenset[str]:
    """An action, and those that it may turn into or take as steps."""
    found, pending = {action}, [action]
    for current in pending:  # grows as it goes
        source = world.rulebook.sources[current]
        steps = [node.attrs.get("action") for node, _ in source.children if node.tag in ("means", "first", "becomes")]
        steps += _HIDDEN_STEPS.get(current, ())
        steps += ["take"] if "held" in source.attribute("needs") else []
        for step in filter(None, steps):
            if step not in found and step in world.rulebook.sources:
                found.add(step)
                pending.append(step)
    return frozenset(found)


def has_dark(relevance: Relevance) -> bool:
    return any("dark" in room.parts for room in relevance.cast.rooms)


def obeyers(relevance: Relevance) -> list[Entity]:
    """The people who may come to follow any order."""
    made = {fact[1] for fact in relevance.reads.facts if fact[0] == "prop" and fact[2] == "@obeys"}
    return [x for x in relevance.cast.things if "person" in x.kinds and ("@obeys" in x.props or x in made)]


def extend(relevance: Relevance) -> None:
    """Add what the things that matter so far depend on."""
    cast, reads = relevance.cast, relevance.reads
    relevance.allow("go", ())
    relevance.allow(relevance.wisher.idle, ())
    if relevance.is_total:
        reads.things.update(cast.things)
        reads.tracked.update(cast.things)
        reads.concerns.update(("bags", "lids", "seats", "doors"))
    if people := obeyers(relevance):
        reads.things.update(people)
        reads.tracked.update(reads.things)
        reads.concerns.add("doors")
        relevance.allow("give", reads.things)
    if has_dark(relevance):
        lights = [thing for thing in cast.things if "light" in thing.kinds]
        reads.things.update(lights)
        relevance.burdens.update(lights)
        reads.facts.update(("prop", light, "on") for light in lights)
        # In the dark, a door can be named only once it has been seen.
        wanted = {x for wish in relevance.wishes for slot in ("noun", "second") for x in wish.filling(slot)}
        doors = (x for x in wanted | relevance.lids | relevance.locks if "door" in x.kinds)
        reads.facts.update(("seen", door) for door in doors if any("dark" in room.parts for room in door.rooms))
    reads.things.update(relevance.start.holders(cast.player), relevance.start.tied, _helpers(relevance))
    pending = [thing for thing in reads.things if is_thing(thing)]
    for thing in pending:  # grows as it goes
        for other in map(cast.model, _needed_by(relevance, thing)):
            if is_thing(other) and other not in reads.things:
                reads.things.add(other)
                pending.append(other)
        _allow_the_usual(relevance, thing)
    _note_lids(relevance)


def _needed_by(relevance: Relevance, thing: Entity) -> Iterator[Entity]:
    yield from relevance.start.holders(thing)
    yield from (thing.attributes[name] for name in ("key", "source") if name in thing.attributes)
    crowded = "capacity" in thing.attributes
    yield from (inner for inner in relevance.start.contents(thing) if crowded or "liquid" in inner.kinds)


def _helpers(relevance: Relevance) -> Iterator[Entity]:
    """Things that no rule names, but that could carry, hide or trap one that matters."""
    cast, reads = relevance.cast, relevance.reads
    portable = any(map(is_portable, reads.things))
    wet = any("liquid" in thing.kinds for thing in reads.things)
    ruled = {x.owner for x in relevance.scripts if x.blocks and x.actions != frozenset()}
    fussy = any(x.actions is None or not x.actions.isdisjoint(PUTTING) for x in relevance.weighty if x.sort != "chart")
    short_handed = is_short_handed(relevance)
    if short_handed:
        relevance.burdens.update(reads.things)
    for thing in cast.things:
        if is_holder(thing) and portable:
            shuts = "openable" in thing.kinds
            risky = thing in relevance.moved or "edible" in thing.kinds or "key" in thing.attributes
            risky |= shuts and (thing in ruled or thing in relevance.lids or "lids" in reads.concerns)
            risky |= is_portable(thing) and (thing in ruled or short_handed or "bags" in reads.concerns)
            if risky or fussy or not relevance.start.holders(thing):
                yield thing
        if wet and ("container" in thing.kinds or "source" in thing.attributes):
            yield thing
        if "enterable" in thing.kinds and ("seats" in reads.concerns or thing in relevance.moved or thing in ruled):
            yield thing
        is_burden = portable and "capacity" in cast.player.attributes and is_portable(thing)
        if is_burden and (
            fussy or thing in ruled or thing in relevance.moved or cast.player in relevance.start.holders(thing)
        ):
            yield thing


def is_short_handed(relevance: Relevance) -> bool:
    """Whether the player may be unable to carry all that matters."""
    cast, capacity = relevance.cast, relevance.cast.player.attributes.get("capacity")
    portable = [thing for thing in relevance.reads.things if is_portable(thing)]
    count = sum(max(len(cast.twins.get(x, ())), len(relevance.start.holders(x))) for x in portable)
    return capacity is not None and (count > capacity or "create" in relevance.world.definitions.tags)


def _allow_the_usual(relevance: Relevance, thing: Entity) -> None:
    facts = relevance.reads.facts
    actions = [action for kind in thing.kinds for action in _BY_KIND.get(kind, ())]
    actions += ("take", *PUTTING, "unlock", "lock") if is_portable(thing) else ()
    actions += UNCOVERING if any("@hidden" in inner.props for inner in thing.contents) else ()
    if "source" in thing.attributes or "container" in thing.kinds:
        actions += _BY_KIND["liquid"]
    if "key" in thing.attributes:
        actions += ("unlock", "lock")
    tying = (x for x in relevance.weighty if x.actions and not x.actions.isdisjoint(("tie", "untie")))
    if "tieable" in thing.kinds and ("tied_to" in relevance.changing or thing in relevance.start.tied or any(tying)):
        facts.add(("prop", thing, "@tied_to"))
    dressing = (x for x in relevance.weighty if x.concerns("take_off") and x.sort != "chart")
    if "wearable" in thing.kinds and (
        "capacity" in relevance.cast.player.attributes
        or any(x.owner is thing or not is_thing(x.owner) for x in dressing)
    ):
        facts.add(("prop", thing, "worn"))
    for name, more in BY_PROPERTY.items():
        actions += more if relevance.matters(("prop", thing, name)) else ()
    for action in set(actions) - relevance.actions.get(thing, set()):
        relevance.allow(action, [thing])


def _note_lids(relevance: Relevance) -> None:
    """Shutting and locking are moves worth trying only where more than a passage depends on them."""
    reads = relevance.reads
    for thing in reads.things:
        shuts, is_door = "openable" in thing.kinds, "door" in thing.kinds
        if shuts and not is_door and ("lids" in reads.concerns or _holds_light(relevance, thing)):
            relevance.lids.add(thing)
        if relevance.is_total or ("doors" in reads.concerns and shuts):
            relevance.locks.add(thing)
        if relevance.is_total or ("prop", thing, "open") in reads.facts:
            relevance.lids.add(thing)
        if ("prop", thing, "locked") in reads.facts:
            relevance.locks.add(thing)


def _holds_light(relevance: Relevance, thing: Entity) -> bool:
    inside = list(relevance.start.contents(thing))
    for inner in inside:  # grows as it goes
        inside += (other for other in relevance.start.contents(inner) if other not in inside)
    return any("light" in inner.kinds for inner in inside)


def blind_wishes(relevance: Relevance) -> Iterator[Wish]:
    """A plugin's actions may do anything with anything."""
    anything = frozenset([None, *relevance.cast.things])
    for action in relevance.world.registry.actions:
        yield Wish(action, anything, anything, directions=DIRECTIONS, typed=frozenset(["text", "number"]))
