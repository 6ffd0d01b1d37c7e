"""Moving things, so that containment never forms a cycle and the player is always in a room."""

from collections import deque

from maiar.model import ABSENT, NO_PASSAGE, PART, Cue, Entity, Mark, Piece, Span, Table, Value
from maiar.model.reply import is_apart_from_text
from maiar.rules import ties
from maiar.rules.descriptions import describe_room
from maiar.rules.nesting import ground_under, hidden_by, is_covered, is_somebody, people_in
from maiar.rules.rule import Rule
from maiar.scene import Scene
from maiar.script import Context, Host, ScriptError, System
from maiar.source import limits

_STEPS_PER_ARRIVAL = 1_000


class Mover(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scene = host.service(Scene)
        # Empty between commands, unless the opening failed. It is journalled so that a refusal takes an arrival back.
        self.arrivals = host.state.add(Table("arrivals", host.state.journal, _is_arrivals, quiet=True))
        # While an arrival is being dealt with: the rules that remain, and last the room alone, to be marked visited.
        self._due: deque[tuple[Entity, Rule | None]] = deque()
        self.watchers: list[System] = []
        self.direction: str | None = None
        self._described = NO_PASSAGE

    def move(self, thing: Entity, holder: Entity | None) -> None:
        """Move a thing, and tell the systems that watch."""
        origin = self.place(thing, holder)
        if self.watchers:
            self._tell(thing, origin)

    def place(self, thing: Entity, holder: Entity | None) -> Entity | None:
        """Move a thing, with all that follows from it. Returns where it was."""
        state, scene = self.host.state, self._scene
        player, is_laden = state.player, False
        carries_player = thing is player
        if not carries_player:
            with state.looking_for("person", "@hidden"):
                is_laden = bool(state.places.inside.get(thing, thing.contents))
            carries_player = is_laden and state.encloses(thing, player)
        if carries_player and (self._due or self.arrivals.data):
            carries_player = self._still_carries_on_arrival(thing)
        self._check(thing, holder)
        origin, room = state.location(thing), None
        travels = carries_player or is_laden or "person" in thing.kinds or bool(state.properties.ties)
        left = scene.room_of(thing) if travels else None
        if left is not None and holder is not None:
            room = scene.room_of(holder)
        if carries_player and room is None:
            self._set_down(player, thing, left)
            carries_player = False
        if holder in thing.rooms:
            holder, room = thing.home, left
        if is_laden:
            self._leave_what_it_hid(thing, origin, holder)
        if room is not left and state.properties.ties:
            self._keep_ties(thing, room)
        state.place(thing, holder)
        if thing.sort == "thing":
            self._disturb(thing, origin is not holder)
        if room is not left:
            self._change_room(thing, left, room, is_laden=is_laden, carries_player=carries_player)
        return origin

    def _still_carries_on_arrival(self, thing: Entity) -> bool:
        """The `<arrive>` rules that are due run first, and may take the player out of the thing."""
        player = self.host.state.player
        self.finish_arriving()
        return thing is player or self.host.state.encloses(thing, player)

    def _set_down(self, player: Entity, vehicle: Entity, room: Entity | None) -> None:
        """What the player is in is going off stage."""
        if vehicle is player:
            raise ScriptError("the player cannot be moved off stage")
        self.move(player, room)

    def _change_room(
        self, thing: Entity, left: Entity | None, room: Entity | None, *, is_laden: bool, carries_player: bool
    ) -> None:
        for traveller in (thing, *people_in(self.host.state, thing)) if is_laden else (thing,):
            if traveller.sort == "player" or is_somebody(traveller):  # the first test spares a call on each walk
                self._scene.trail.set(traveller, left)
        if carries_player and room is not None:
            self.enter(room, left)

    def enter(self, room: Entity, left: Entity | None) -> None:
        """Describe the room that the player has come to, and queue its `<arrive>` rules."""
        host = self.host
        host.out.begin_aside()
        host.out.append(
            Cue.of({"kind": "room", "id": room.id, "from": left.id if left else None, "direction": self.direction})
        )
        start = host.out.mark()
        describe_room(Context(host, room), arriving=True)
        is_known = not host.silent and room in self._scene.visited.data
        self._described = host.out.since(start) if is_known else NO_PASSAGE
        host.out.end_aside()
        if room is left:  # another character has taken over, and nobody has come in
            self._scene.visited.set(room, True)
        elif left is None or room.parts.get("arrive") or room.inherited or room.regions or not is_known:
            self.arrivals.set("rooms", (*self.arrivals.get("rooms", ()), (room, left)))

    def pass_through(self, since: Mark) -> None:
        """The player has come to a known room and is walking on, so its description keeps only its name."""
        out = self.host.out
        if self._described.start >= since and self._described.end <= out.mark():
            out.erase(self._described, _is_more_than_heading)
        self._described = NO_PASSAGE

    def settle(self) -> None:
        """Run the `<arrive>` rules that are due. If one of them moves the player on, the rest run first."""
        try:
            while self._due or self._next_arrival():
                owner, rule = self._due.popleft()
                if rule is None:
                    self._scene.visited.set(owner, True)
                elif self.host.state.outcome is None and rule.applies(context := Context(self.host, owner)):
                    if self.host.steps > limits.STEPS:
                        raise ScriptError("<arrive> rules move the player in an endless loop", rule.node.where)
                    self.host.steps += _STEPS_PER_ARRIVAL
                    rule.run(context)
        finally:
            self._due.clear()

    def _next_arrival(self) -> bool:
        if arrivals := self.arrivals.get("rooms"):
            self.arrivals.set("rooms", arrivals[1:] or ABSENT)
            room, left = arrivals[0]
            owners = (room, *(region for region in room.regions if left is None or region not in left.regions))
            self._due += [*((owner, rule) for owner in owners for rule in owner.all("arrive")), (room, None)]
        return bool(arrivals)

    def finish_arriving(self) -> None:
        """The player is about to be moved on, and a room's rules must find them there."""
        direction, self.direction = self.direction, None
        self.host.out.begin_aside()
        self.settle()
        self.host.out.end_aside()
        self.direction = direction

    def _tell(self, thing: Entity, origin: Entity | None) -> None:
        for system in self.watchers:
            system.moved(thing, origin)

    def _leave_what_it_hid(self, cover: Entity, origin: Entity | None, to: Entity | None = None) -> None:
        """What lay under or behind a thing stays where that stood. In someone's hands, it must have been stuck on."""
        state = self.host.state
        if origin is not None and origin is not to and not is_somebody(origin):
            for thing in hidden_by(state, cover):
                if is_covered(state, thing) and PART not in thing.attributes:
                    self.move(thing, ground_under(self._scene, origin, state.player))

    def _keep_ties(self, load: Entity, room: Entity | None) -> None:
        host, state = self.host, self.host.state
        for thing, place in ties.moves_before(self._scene, load, room):
            if state.encloses(state.player, thing):
                host.say("tie.left", Context(host, state.world.root), thing=thing)
            origin = state.location(thing)
            self._leave_what_it_hid(thing, origin)
            state.place(thing, place)
            self._disturb(thing, displaced=True)
            self._tell(thing, origin)

    def _check(self, thing: Entity, holder: Entity | None) -> None:
        if thing.sort not in ("thing", "player"):
            raise ScriptError(f"{thing.id} is a {thing.sort}, and cannot be moved")
        if holder is not None and holder.sort not in ("thing", "player", "room"):
            raise ScriptError(f"nothing can be moved to a {holder.sort}; name a room")
        if holder is not None and (holder is thing or self.host.state.encloses(thing, holder)):
            raise ScriptError(f"{thing.id} cannot be moved into {holder.id}, as it would be inside itself")

    def _disturb(self, thing: Entity, displaced: bool) -> None:
        state = self.host.state
        if displaced and state.get(thing, "worn"):
            state.set(thing, "worn", False)
        if "@hidden" in thing.props:
            state.set(thing, "@hidden", None)
        if displaced and thing.home is not None and "first-sight" in thing.parts:
            state.set(thing, "@moved", True)


def _is_more_than_heading(piece: Piece) -> bool:
    if isinstance(piece, Cue):
        return not is_apart_from_text(piece)
    return isinstance(piece, str) or (isinstance(piece, Span) and not piece.style.endswith(("heading", "trace")))


def _is_arrivals(key: object, value: Value) -> bool:
    rooms = [room for entered, left in value for room in (entered, left or entered)]
    return key == "rooms" and isinstance(value, tuple) and all(room.sort == "room" for room in rooms)
