"""The things of a world as the analysis sees them: which stay put, which may be made, and which are only extras."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property

from maiar.analysis.code import Code
from maiar.analysis.trees import path_of
from maiar.charts.compiler.chart import Chart
from maiar.loading import World
from maiar.model import FLAGS, PART, Entity, State, Value
from maiar.rules.nesting import is_somebody

_HOLDING = frozenset(("container", "supporter", "enterable", "person"))
_RESTLESS = frozenset(("person", "vehicle", "edible", "liquid", "tieable"))
_KIND_WITH = {"open": "openable", "on": "switchable", "worn": "wearable"}
_ACTIVE_PARTS = ("each-turn", "at", "schedule", "chart", "topic", "choice", "rooms seen", "rooms heard")
_TELLING_ATTRIBUTES = ("key", "source", "capacity", "hidden")


def is_found_by_touch(thing: Entity) -> bool:
    return PART in thing.attributes or not thing.kinds.isdisjoint(("door", "person", "enterable"))


class Cast:
    """Of the extras, which nothing names and which are alike in all that matters, one stands for the rest.

    A phantom stands for the things of one sort that have yet to be created. What may move or change is first guessed
    from kinds; `note_move` and `note_write` correct the guess, and the world is then read again, up to a fixpoint.
    """

    def __init__(self, world: World, start: State, code: Code) -> None:
        self.world, self.start, self.code = world, start, code
        entities = list(dict.fromkeys(world.definitions.entities.values()))
        self.rooms = [entity for entity in entities if entity.sort == "room"]
        self.written = [entity for entity in entities if entity.sort in ("thing", "player")]
        self.created = start.created()
        self.has_dark_rooms = any("dark" in room.parts for room in self.rooms)
        self.phantoms = [x.copy(f"a new {x.id}", len(entities)) for x in self._templates() for _ in range(2)]
        self.players = self._players()
        # Raised whenever the answer to any question here may have changed.
        self.version = 0
        self.promotions = 0
        self.has_foreign_writers = False
        self.idle_charts: set[Chart] = set()
        self._extras: dict[Entity, list[Entity]] = {}
        self._anchored = {thing for thing in self.written if self._seems_anchored(thing)}
        # What an effect may put anything into, people too, whatever its kind.
        self._receivers: set[Entity] = set()
        self._holdable: set[Entity] = set()
        self._boarders: set[Entity] = set()
        self._varying: set[tuple[Entity | None, str]] = set(code.set_by_name)
        # Whether some unit has gone through all the principals that are fixed (True), or all that are not (False).
        self._gone_through: set[bool] = set()
        self.holders_for, self.may_be_in = cache(self._possible_holders), cache(self._possible_contents)

    @property
    def everything(self) -> list[Entity]:
        return [*self.written, *self.created]

    @property
    def with_phantoms(self) -> list[Entity]:
        return [*self.written, *self.created, *self.phantoms]

    @property
    def owners(self) -> list[Entity]:
        """All whose rules and charts may run."""
        definitions = self.world.definitions
        return list(dict.fromkeys((definitions.root, *definitions.entities.values(), *self.created, *self.phantoms)))

    @property
    def principals(self) -> list[Entity]:
        """Every thing but the extras that another stands for."""
        return [x for x in self.with_phantoms if self._alike(x)[0] is x]

    def each_principal(self, *, fixed: bool) -> list[Entity]:
        """For a unit, which must then be read again if there come to be more. With `fixed`, even those that are."""
        self._gone_through.update((False, fixed))
        return [thing for thing in self.principals if fixed or "fixed" not in thing.kinds]

    def charts_of(self, owner: Entity) -> list[Chart]:
        """Less those that only ever make text, and whose states nothing asks for."""
        return [x.chart for x in owner.all("chart") if x.chart not in self.idle_charts]

    def is_made(self, thing: Entity) -> bool:
        return thing.sort == "thing" and self.world.definitions.entities.get(thing.id) is not thing

    def stands_for_others(self, thing: Entity) -> bool:
        return thing in self._extras

    def is_unfollowed(self, thing: object) -> bool:
        """Whether what holds of it in the analysis need not hold of any one thing in play."""
        return isinstance(thing, Entity) and (self.is_made(thing) or thing in self._extras)

    def choose_extras(self, *, with_rules: bool) -> None:
        """`with_rules`, a thing may be one though it has rules that only make text."""
        classes: dict[Hashable, list[Entity]] = {}
        for thing in sorted(self.written, key=lambda thing: bool(thing.all("rule"))):
            if self._is_plain(thing) and (with_rules or not thing.all("rule")):
                flags = [self.start.get(thing, name) for name in FLAGS]
                likeness = thing.kinds, repr(flags), frozenset(thing.props), thing in self._anchored
                classes.setdefault(likeness, []).append(thing)
        alike = [things for things in classes.values() if len(things) > 1 and not things[0].all("rule")]
        self._extras = {thing: things for things in alike for thing in things}

    def promote(self, things: Iterable[Entity]) -> None:
        """These matter, and so may all that are like them."""
        for thing in things:
            for other in self._extras.get(thing, ()):
                del self._extras[other]
                self.promotions += 1
                if ("fixed" in other.kinds) in self._gone_through:
                    self.version += 1

    def add_created(self, thing: Entity) -> None:
        if all(thing.id != other.id for other in self.created):
            self.created.append(thing)
            self._changed()

    def note_move(self, thing: Entity | None, holders: list[Entity]) -> None:
        """Some effect may move this thing, or with None any thing, into these."""
        moved = self._alike(thing) if thing else self.everything
        loosened = self._anchored.intersection(moved)
        is_boarding = thing is None or is_somebody(thing) or self.takes_people(thing)
        admits = self.takes_people if is_boarding else self.can_hold
        receivers = {x for holder in holders if not admits(holder) for x in self._alike(holder)}
        held, boarders = self._newly_held(moved, holders), self._newly_aboard(moved, holders)
        if loosened or receivers or held or boarders:
            self._anchored -= loosened
            self._receivers |= receivers
            self._holdable |= held
            self._boarders |= boarders
            self._changed()

    def _newly_held(self, moved: list[Entity], holders: list[Entity]) -> set[Entity]:
        is_handed = any(is_somebody(x) and "enterable" not in x.kinds for x in holders)
        return {x for x in moved if is_handed and x.sort == "thing" and not self.can_be_held(x)}

    def _newly_aboard(self, moved: list[Entity], holders: list[Entity]) -> set[Entity]:
        is_in_a_thing = any(x.sort != "room" for x in holders)
        return {x for x in moved if is_in_a_thing and is_somebody(x) and not self.may_board(x)} - self._boarders

    def varies(self, owner: Entity, name: str) -> bool:
        """Whether a property may ever change."""
        if self.has_foreign_writers or (owner, name) in self._varying or (None, name) in self._varying:
            return True
        if self.is_made(owner) and (name != "@obeys" or "person" in owner.kinds):
            return True
        if name in _KIND_WITH:
            return _KIND_WITH[name] in owner.kinds
        usual = {"locked": "key" in owner.attributes, "@hidden": name in owner.props, "@tied_to": owner in self.ropes}
        plain = name.lstrip("@")
        return usual.get(name, (owner, plain) in self._varying or plain in self.code.set_on_anything)

    def note_write(self, owner: Entity | None, name: str, values: list[Value] | None) -> None:
        owners = self.everything if owner is None else self._alike(owner)
        if any(not self.varies(x, name) and (values is None or values != [self.start.get(x, name)]) for x in owners):
            self._varying.update([(None, name)] if owner is None else [(x, name) for x in owners])
            self._changed()

    def is_anchored(self, thing: Entity) -> bool:
        """Whether it never leaves the holder that it starts in."""
        return thing in self._anchored

    def can_be_held(self, thing: Entity) -> bool:
        holder = self.start.location(thing)
        if thing in self._holdable or (thing.sort == "thing" and thing.kinds.isdisjoint(("fixed", "person"))):
            return True
        is_carried_along = PART in thing.attributes and holder is not None and self.can_be_held(holder)
        return is_carried_along or "liquid" in thing.kinds or (holder is not None and is_somebody(holder))

    def may_board(self, person: Entity) -> bool:
        """Whether they are ever in or on a thing."""
        if any(holder.sort != "room" for holder in self.start.holders(person)):
            return True
        is_directed = person in self.players or self.start.get(person, "@obeys") or self.is_made(person)
        return any(map(self.takes_people, self.with_phantoms)) if is_directed else person in self._boarders

    def can_be_felt(self, thing: Entity) -> bool:
        return is_found_by_touch(thing) or self._is_loose(thing)

    def can_hold(self, holder: Entity) -> bool:
        """Whether things other than its own may come to be in it."""
        return holder.sort != "thing" or not _HOLDING.isdisjoint(holder.kinds) or holder in self._receivers

    def _possible_holders(self, thing: Entity) -> list[Entity]:
        """All that it may ever be directly in."""
        home = self.start.location(thing)
        if thing in self._anchored or thing.sort not in ("thing", "player"):
            return [home] if home else []
        things = [x for x in self.with_phantoms if x is not thing and self.can_hold(x)]
        if is_somebody(thing):
            things = list(filter(self.takes_people, things)) if self.may_board(thing) else []
        return list(dict.fromkeys([*filter(None, [home]), *self.rooms, *things]))

    def rooms_for(self, thing: Entity) -> tuple[Entity, ...] | None:
        """The rooms that it is always in, or None if it may be in any."""
        while thing in self._anchored and thing not in self._extras:
            holder = self.start.location(thing)
            if holder is None or holder.sort == "world":
                return thing.rooms if holder else ()
            thing = holder
        return (thing,) if thing.sort == "room" else None

    def _possible_contents(self, holder: Entity) -> list[Entity]:
        """At any depth."""
        found = [*self.start.contents(holder), *holder.shared]
        for thing in found:  # grows as it goes
            found += self.start.contents(thing)
        if any(map(self.can_hold, (holder, *found))):
            has_seat = any(map(self.takes_people, (holder, *found)))
            found += (x for x in self.everything if self._may_come_into(x, holder, has_seat))
        return [thing for thing in dict.fromkeys(found) if thing is not holder]

    def _may_come_into(self, thing: Entity, holder: Entity, has_seat: bool) -> bool:
        if (thing in self._anchored and self.rooms_for(thing) is not None) or not self._is_loose(thing):
            return False
        return not is_somebody(thing) or holder.sort == "room" or (has_seat and self.may_board(thing))

    def is_never_in(self, thing: Entity | None, holder: Entity | None) -> bool:
        if thing is None or holder is None or holder.sort != "thing" or self.is_made(thing) or self.is_made(holder):
            return False
        return not (thing in self._extras or thing in self.may_be_in(holder))

    @cached_property
    def ropes(self) -> list[Entity]:
        """All that may be tied to something."""
        targets = [path_of(write.target) for write in self.code.accesses.writes]
        named = {path[0] for path in targets if path[-1] == "tied_to"}
        is_any = not named <= self.world.definitions.entities.keys()
        things = self.with_phantoms
        return [x for x in things if is_any or "tieable" in x.kinds or x.id in named or self.start.get(x, "@tied_to")]

    def takes_people(self, holder: Entity) -> bool:
        return holder.sort == "room" or "enterable" in holder.kinds or holder in self._receivers

    def _alike(self, thing: Entity) -> list[Entity]:
        return self._extras.get(thing, [thing])

    def _is_loose(self, thing: Entity) -> bool:
        chain = (thing, *self.start.holders(thing))
        return any(x.sort in ("thing", "player") and x not in self._anchored for x in chain)

    def _changed(self) -> None:
        self.version += 1
        self.holders_for.cache_clear()
        self.may_be_in.cache_clear()
        self.__dict__.pop("ropes", None)

    def _seems_anchored(self, thing: Entity) -> bool:
        if thing.node in self.code.moved_by_name:
            return False
        if "person" in thing.kinds:
            blocks = (block for x in thing.all("chart") for block in x.chart.document.blocks)
            is_driven = any(step.tag == "do" for block in blocks for step in block.walk())
            return not (is_driven or thing in self.players or thing.all("schedule") or self.start.get(thing, "@obeys"))
        is_hidden = "@hidden" in thing.props
        return "fixed" in thing.kinds and thing.kinds.isdisjoint(_RESTLESS) and not is_hidden

    def _is_plain(self, thing: Entity) -> bool:
        """Whether nothing tells it from other things of its kinds."""
        if thing.sort != "thing" or thing in self.code.named_things or not thing.kinds.isdisjoint(("person", "door")):
            return False
        is_active = any(thing.all(slot) for slot in _ACTIVE_PARTS) or any(map(self.code.is_potent, thing.all("rule")))
        is_telling = any(name in thing.attributes for name in _TELLING_ATTRIBUTES)
        return not (is_active or is_telling or self.start.contents(thing) or self._is_borne(thing))

    def _is_borne(self, thing: Entity) -> bool:
        """Whether it is fixed to something that may be carried."""
        bearers = (x for x in self.start.holders(thing) if x.sort not in ("room", "world"))
        return "fixed" in thing.kinds and any("fixed" not in x.kinds for x in bearers)

    def _players(self) -> list[Entity]:
        definitions, names = self.world.definitions, self.code.written("play-as", "thing")
        is_named = set(names) <= definitions.entities.keys()
        chosen = [definitions.entities[x] for x in names] if is_named else definitions.members.get("person", [])
        return list(dict.fromkeys([self.start.player, *chosen]))

    def _templates(self) -> Iterator[Entity]:
        definitions = self.world.definitions
        likes = dict.fromkeys(self.code.written("create", "like"))
        models = [definitions.entities.get(like) or definitions.kinds[like] for like in likes]
        models += dict.fromkeys(x.attributes["source"] for x in self.written if "source" in x.attributes)
        for model in models:  # grows as it goes
            models += (inner for inner in model.contents if PART in inner.attributes)
            yield model
