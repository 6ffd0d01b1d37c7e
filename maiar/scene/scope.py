"""What an actor can see and reach, and what the player remembers."""

from typing import Any

from maiar.model import ABSENT, PART, Entity, Table, Value
from maiar.model.state import in_document_order
from maiar.scene.at_hand import AtHand
from maiar.scene.exits import Exit
from maiar.scene.exposure import Exposure
from maiar.scene.layout import OtherRooms
from maiar.script import Host


class Scene(Exposure):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        state = host.state
        self.visited = state.add(Table("visited", state.journal, _is_visit))
        # Each thing the player has seen, and what held it then.
        self.seen = state.add(Table("seen", state.journal, _is_sighting, quiet=True))
        # Things handled in the dark, and where they were left.
        self.felt = state.add(Table("felt", state.journal, _is_sighting))
        # The room that each actor last came from.
        self.trail = state.add(Table("trail", state.journal, _is_sighting, quiet=True))
        # Whether the player was last told of light or of darkness.
        self.shown_lit = True
        self.distance: OtherRooms | None = None
        # For whoever is on a long walk: by goal, the exit to take from each room.
        self.plans: dict[Entity, dict[Entity, dict[Entity, Exit]]] = {}
        self._cached_writes = -1
        self._cached_version: int | None = None
        self._noticed: tuple[Entity, ...] = ()
        self._cached: tuple[Entity, ...] = ()
        self._at_hand, self._at_hand_stamp = AtHand(()), (-1, -1, -1)
        self._known = self._at_hand, self._at_hand

    def visible(self, actor: Entity) -> tuple[Entity, ...]:
        """The things an actor sees, in document order. The player does not see the player."""
        state = self._state
        writes, version = state.places.writes + state.properties.writes, state.journal.version
        if actor is self._state.player and writes == self._cached_writes and self._cached_version in (None, version):
            return self._cached
        things: list[Entity] = []
        ceiling = self.ceiling(actor)
        if self.is_lit(actor):
            things = self.exposed(ceiling, actor)
            if ceiling.sort != "room":
                things.append(ceiling)
            if actor is self._state.player and actor in things:
                things.remove(actor)
            things.sort(key=in_document_order)
        if actor is self._state.player:
            # A room's darkness, or a layout, may depend on anything at all.
            self._cached_version = version if self.layouts or "dark" in ceiling.parts else None
            self._cached_writes, self._cached = writes, tuple(things)
            return self._cached
        return tuple(things)

    def perceived(self, actor: Entity) -> tuple[Entity, ...]:
        """What is seen or, in the dark, can be found by touch."""
        if (visible := self.visible(actor)) or self.is_lit(actor):
            return visible
        ceiling = self.ceiling(actor)
        nearby = self.exposed(ceiling, actor) if ceiling.sort == "room" else [ceiling, *self.exposed(ceiling)]
        return tuple(sorted((thing for thing in nearby if self._is_felt(actor, thing)), key=in_document_order))

    def at_hand(self, actor: Entity) -> AtHand:
        """All that is `perceived`. The player's is kept until something changes."""
        if actor is not self._state.player:
            return AtHand(self.perceived(actor))
        state = self._state
        stamp = state.places.writes + state.properties.writes, state.journal.version, dict.__len__(self.seen.data)
        if stamp != self._at_hand_stamp:
            self._at_hand, self._at_hand_stamp = AtHand(self.perceived(actor)), stamp
        return self._at_hand

    def known(self, actor: Entity) -> AtHand:
        """All that is `perceived`, and then all that is `remembered`."""
        at_hand = self.at_hand(actor)
        if self._known[0] is not at_hand:
            self._known = at_hand, AtHand([*at_hand.things, *self.remembered(actor)])
        return self._known[1]

    def remembered(self, actor: Entity) -> list[Entity]:
        """Things that the player saw inside what is now shut."""
        inside, found = self._state.places.inside, []
        holders = [x for x in self.perceived(actor) if inside.get(x, x.contents) and self.is_opaque(x)]
        at_hand = len(holders)
        for at, holder in enumerate(holders):  # grows as it goes
            if not self._state.encloses(holder, actor):
                recalled = [
                    thing
                    for thing in self._state.contents(holder)
                    if self.seen.get(thing) is holder and (at >= at_hand or PART not in thing.attributes)
                ]
                found += recalled
                holders += recalled
        return found

    def can_see(self, actor: Entity, thing: Entity) -> bool:
        ceiling = self.ceiling(actor)
        if thing is actor or thing is ceiling:
            return self.is_lit(actor)
        if ceiling in self.layouts:
            is_seen = thing in self.at_hand(actor) and bool(self.visible(actor))
        else:
            is_seen = self.is_exposed(thing, ceiling) and self.is_lit(actor)
        return is_seen or (self.distance is not None and self.distance.can_see(actor, thing))

    def can_perceive(self, actor: Entity, thing: Entity) -> bool:
        if thing is actor or thing is (ceiling := self.ceiling(actor)):
            return True
        if ceiling in self.layouts:
            return thing in self.at_hand(actor)
        return self.is_exposed(thing, ceiling) and (self.is_lit(actor) or self._is_felt(actor, thing))

    def is_remembered(self, actor: Entity, thing: Entity) -> bool:
        """Whether `remembered` would list a thing."""
        room = self.room_of(actor)
        if not (room and self._state.encloses(room, thing) and any(map(self.is_opaque, self._state.holders(thing)))):
            return False
        for holder in self._state.holders(thing):
            if self.seen.get(thing) is not holder:
                return False
            if self.is_opaque(holder) and self.can_perceive(actor, holder):
                return not self._state.encloses(holder, actor)
            thing = holder
        return False

    def barrier(self, actor: Entity, thing: Entity) -> Entity | None:
        """The first shut container between an actor and a thing."""
        locate = self._state.places.get
        if locate(actor, actor.home) is locate(thing, thing.home):
            return None
        own, other = self._enclosures(actor), self._enclosures(thing)
        around = self._state.holders(thing)  # a shut wardrobe's handle is in reach from both sides
        between = [x for x in own if x not in around and x is not thing] + [x for x in other[::-1] if x not in own]
        return next((holder for holder in between if holder.kinds and self.is_shut(holder)), None)

    def can_reach(self, actor: Entity, thing: Entity) -> bool:
        return self.can_perceive(actor, thing) and self.barrier(actor, thing) is None and self.is_near(actor, thing)

    def is_near(self, actor: Entity, thing: Entity) -> bool:
        """Whether no walking lies between an actor and a thing in their room."""
        room = self.room_of(actor) if self.layouts else None
        return room is None or room not in self.layouts or self.layouts[room].is_near(actor, thing, room)

    def notice(self) -> None:
        """Remember where all that the player sees is."""
        if (reads := self._state.journal.reads) is not None:
            for thing in reads.skim(self.seen.name):
                self.notice_one(thing)
            return
        visible = self.visible(self._state.player)
        if self.distance is not None:
            visible = (*visible, *self.distance.seen(self._state.player))
        if visible is self._noticed:
            return
        self._noticed, seen, locate = visible, self.seen.data, self._state.places.get
        for thing in visible:
            if seen.get(thing) is not (holder := locate(thing, thing.home)):
                self.seen.set(thing, holder)

    def notice_one(self, thing: Entity) -> None:
        if thing.sort == "thing" and thing is not self._state.player and self.can_see(self._state.player, thing):
            self.seen.set(thing, self._state.location(thing))

    def handled(self, thing: Entity) -> None:
        """The player has just touched a thing, so can find it again if it is dark."""
        holder = self._state.places.get(thing, thing.home)
        left_in_the_dark = (
            holder is not None and holder is not self._state.player and not self.is_lit(self._state.player)
        )
        if left_in_the_dark:
            self.felt.set(thing, holder)
            self.seen.set(thing, holder)
        else:
            self.felt.set(thing, ABSENT)

    def _enclosures(self, thing: Entity) -> list[Entity]:
        """Its holders from the inside out, less each that holds the one before only as a part."""
        locate = self._state.places.get
        found: list[Entity] = []
        while (holder := locate(thing, thing.home)) is not None:
            if PART not in thing.attributes:
                found += (holder,)
            thing = holder
        return found

    def _is_felt(self, actor: Entity, thing: Entity) -> bool:
        state = self._state
        if thing is actor:
            return False
        if state.encloses(actor, thing) or state.encloses(thing, actor):
            return True
        if PART in thing.attributes and (whole := state.location(thing)) and self._is_felt(actor, whole):
            return True
        # A door can be found by touch, and a companion by voice.
        if ("door" in thing.kinds or state.get(thing, "@obeys")) and (
            actor is not self._state.player or thing in self.seen.data
        ):
            return True
        return actor is self._state.player and self.felt.get(thing) is state.location(thing)


def _is_visit(key: Any, value: Value) -> bool:
    return isinstance(key, Entity) and key.sort == "room" and value is True


def _is_sighting(key: Any, value: Value) -> bool:
    return isinstance(key, Entity) and isinstance(value, Entity)
