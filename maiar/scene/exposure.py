"""What encloses a thing, and whether light reaches it, whoever is looking."""

from collections.abc import Callable

from maiar.model import PART, Entity
from maiar.scene.layout import RoomLayout
from maiar.script import Context, Host, ScriptError, System


class Exposure(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._state = host.state
        self.layouts: dict[Entity | None, RoomLayout] = {}
        self._judging: set[Entity] = set()
        # The light that was last found, or where and when none was.
        self._lamp: Entity | None = None
        self._unlit: tuple[Entity, int, int] | None = None

    def room_of(self, thing: Entity) -> Entity | None:
        """The room that holds a thing at any depth. For a door, the first of its rooms."""
        locate = self._state.places.get
        while (holder := locate(thing, thing.home)) is not None:
            if holder.sort == "world":
                return thing.rooms[0]
            thing = holder
        return thing if thing.sort == "room" else None

    def is_shut(self, thing: Entity) -> bool:
        return "openable" in thing.kinds and not self._state.get(thing, "open")

    def is_opaque(self, thing: Entity) -> bool:
        return self.is_shut(thing) and "transparent" not in thing.kinds

    def is_hidden(self, thing: Entity) -> bool:
        return "@hidden" in thing.props and bool(self._state.get(thing, "@hidden"))

    def ceiling(self, thing: Entity) -> Entity:
        """The outermost holder that can be seen from a thing: its room, or a shut box."""
        locate: Callable[[Entity, Entity | None], Entity | None] = self._state.places.get
        while (holder := locate(thing, thing.home)) is not None:
            if holder.sort == "world":
                here = self.room_of(self._state.player)
                return here if here is not None and here in thing.rooms else thing.rooms[0]
            if holder.kinds and self.is_opaque(holder) and PART not in thing.attributes:
                return holder
            thing = holder
        return thing

    def is_lit(self, thing: Entity) -> bool:
        """Whether there is light in a room, or where a thing is."""
        holder = self._state.places.get(thing, thing.home)
        if holder is not None and holder.sort == "room" and "dark" not in holder.parts:
            return True
        ceiling = thing if thing.sort == "room" else self.ceiling(thing)
        if ceiling.sort == "room" and not ("dark" in ceiling.parts and self._is_dark(ceiling)):
            return True
        if ceiling in self.layouts:
            return any(map(self.shines, (ceiling, *self.exposed(ceiling, thing))))
        with self._state.looking_for("light"):
            return self.shines(ceiling) or self._has_light(ceiling)

    def shines(self, thing: Entity) -> bool:
        return "light" in thing.kinds and ("switchable" not in thing.kinds or bool(self._state.get(thing, "on")))

    def exposed(self, holder: Entity, viewer: Entity | None = None) -> list[Entity]:
        """All that could be seen inside a holder, given light; with a `viewer`, from where they stand."""
        inside = self._state.places.inside
        if holder in self.layouts and viewer is not None and viewer is not holder:
            found = self.layouts[holder].in_sight(viewer, holder)
        else:
            found = list(inside.get(holder, holder.contents))
            if holder.shared:
                found += [thing for thing in holder.shared if thing not in self._state.places.data]
        concealed = False
        for thing in found:  # grows as it goes
            if "@hidden" in thing.props and self.is_hidden(thing):
                concealed = True
            elif held := inside.get(thing, thing.contents):
                found += [x for x in held if PART in x.attributes] if self.is_opaque(thing) else held
        return [thing for thing in found if not self.is_hidden(thing)] if concealed else found

    def is_exposed(self, thing: Entity, ceiling: Entity) -> bool:
        """Whether `exposed` would list a thing. It costs only the thing's depth."""
        locate = self._state.locator(ceiling)
        while not ("@hidden" in thing.props and self.is_hidden(thing)):
            holder = locate(thing, thing.home)
            if holder is ceiling:
                return True
            if holder is None or (self.is_opaque(holder) and PART not in thing.attributes):
                return False
            if holder.sort == "world":
                return ceiling in thing.rooms
            thing = holder
        return False

    def _has_light(self, ceiling: Entity) -> bool:
        if self._lamp is not None and self.shines(self._lamp) and self.is_exposed(self._lamp, ceiling):
            return True
        now = ceiling, self._state.properties.writes, self._state.places.light_moves
        if now == self._unlit:
            return False
        self._lamp = next(filter(self.shines, self.exposed(ceiling)), None)
        self._unlit = now if self._lamp is None else None
        return self._lamp is not None

    def _is_dark(self, room: Entity) -> bool:
        host, (dark,) = self.host, room.parts["dark"]
        if room in self._judging:
            raise ScriptError("'dark' cannot depend on what is lit or visible in the same room", dark.where)
        self._judging.add(room)
        try:
            with host.peek(aloud=True), host.state.looking_for():
                return bool(dark.run(Context(host, room)))
        finally:
            self._judging.discard(room)
