"""All that changes in a game. Each section holds only what differs from the start."""

from bisect import bisect_left, insort
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from operator import attrgetter
from typing import Any, TypeVar

from maiar.model.definitions import Definitions, Entity
from maiar.model.dice import roll
from maiar.model.journal import ABSENT, Journal, Section, Table
from maiar.model.reads import Wanted
from maiar.model.values import Value

# Time is counted in 1/3000 s, which holds both ticks and milliseconds exactly.
SECOND = 3000
TICKS_A_SECOND = 30
TICK = SECOND // TICKS_A_SECOND

in_document_order = attrgetter("order")
_TEXT_PROPERTIES = ("name", "aka")
SectionT = TypeVar("SectionT", bound=Section)
# Given a thing and its home, what holds it now.
Locate = Callable[[Entity, Entity | None], Any]
_NO_LOG = nullcontext()


class Places(Table):
    """Where each thing is, with an index of what each holder contains in document order."""

    def __init__(self, journal: Journal) -> None:
        super().__init__("places", journal, _is_placing)
        # Only for holders whose contents have changed. The lists change in place; `contents` gives a copy that stays.
        self.inside: dict[Entity, list[Entity]] = {}
        self.writes = 0
        # The moves that could change what is lit: those of a light, or of anything with something in it.
        self.light_moves = 0
        self._copies: dict[Entity, tuple[Entity, ...]] = {}

    def contents(self, holder: Entity) -> tuple[Entity, ...]:
        if holder not in self.inside:
            return holder.contents
        if holder not in self._copies:
            self._copies[holder] = tuple(self.inside[holder])
        return self._copies[holder]

    def put(self, key: Entity, value: Value) -> None:
        self.writes += 1
        if "light" in key.kinds or len(dict.get(self.inside, key, key.contents)):
            self.light_moves += 1
        if (old := dict.get(self.data, key, key.home)) is not None:
            held = self._opened(old)
            at = bisect_left(held, key.order, key=in_document_order)
            if held[at : at + 1] == [key]:
                del held[at]
            elif key in held:  # it is not, if Ctrl+C fell in the middle of the move that is being rolled back
                held.remove(key)
        if value is ABSENT:
            self.data.pop(key, None)
            value = key.home
        else:
            self.data[key] = value
        if value is not None:
            insort(self._opened(value), key, key=in_document_order)

    def _opened(self, holder: Entity) -> list[Entity]:
        """A holder's list, which is about to change."""
        self._copies.pop(holder, None)
        if holder not in self.inside:
            self.inside[holder] = sorted(holder.contents, key=in_document_order)
        return self.inside[holder]


class Properties(Table):
    """Values by (owner, name)."""

    def __init__(self, journal: Journal) -> None:
        super().__init__("properties", journal, _is_property)
        self.writes = 0
        # Each rope that is tied, and to what.
        self.ties: dict[Entity, Entity] = {}

    def put(self, key: Any, value: Value) -> None:
        self.writes += 1
        if key[1] == "@tied_to":
            self.ties.pop(key[0], None)
            if type(value) is Entity:
                self.ties[key[0]] = value
        super().put(key, value)

    def adopt(self, key: Any, value: Value) -> str | None:
        if self.accepts(key, value) and key[1] not in key[0].props and not key[1].startswith("@"):
            return f"the var {key[1]}" if key[0].sort == "world" else f"the var {key[0].id}.{key[1]}"
        return super().adopt(key, value)


class ProgressTable(Table):
    """Every command reads these many times, so each is mirrored in an attribute of the state."""

    def __init__(self, state: "State") -> None:
        super().__init__("progress", state.journal, _is_progress)
        self._state = state

    def put(self, key: Any, value: Value) -> None:
        if value is ABSENT:
            self.data.pop(key, None)
            value = self._state.world.player if key == "player" else getattr(State, key)
        else:
            self.data[key] = value
        setattr(self._state, key, value)
        if key == "player":  # what is cached about the player's surroundings is as stale as after a move
            self._state.places.writes += 1

    def adopt(self, key: Any, value: Value) -> str | None:
        if key == "player" and not (self._state.world.changes_player and "person" in value.kinds):
            return f"'{value.id}' as someone to play"
        return super().adopt(key, value)


class State:
    # These are changed through `progress`.
    turn = 0
    time = 0
    score = 0
    outcome: str | None = None

    def __init__(self, world: Definitions, seed: int, journal: Journal | None = None) -> None:
        self.world = world
        self.seed = seed
        # Who is being played. `world.player` is only who is played first.
        self.player = world.player
        self.journal = journal = journal or Journal()
        self.sections: dict[str, Section] = {}
        # Spawned things come first, so that a save's other sections can name them.
        self.spawned = self.add(Table("spawned", journal, self._is_spawn))
        self.places = self.add(Places(journal))
        self.contents: Callable[[Entity], tuple[Entity, ...]] = self.places.contents
        self.properties = self.add(Properties(journal))
        self.progress = self.add(ProgressTable(self))
        # By element key: a `once` used, a score given, a `<vary>`'s place.
        self.marks = self.add(Table("marks", journal, _is_count))
        self.dice = self.add(Table("dice", journal, _is_count, quiet=True))
        self._copies: dict[tuple[str, str, str, int], Entity] = {}

    def add(self, section: SectionT) -> SectionT:
        self.sections[section.name] = section
        return section

    def location(self, thing: Entity) -> Entity | None:
        holder: Entity | None = self.places.get(thing, thing.home)
        return holder

    def locator(self, outer: Entity) -> Locate:
        """`places.get`, for a caller to whom every room but `outer` is the same as off stage."""
        return self.places.get

    def looking_for(self, *wanted: Wanted) -> AbstractContextManager[None]:
        """A promise that the work inside comes out the same if holders show only these things and what they are in."""
        return _NO_LOG

    def holders(self, thing: Entity) -> list[Entity]:
        """All that a thing is in, from the inside out."""
        locate, holders = self.places.get, []
        while (holder := locate(thing, thing.home)) is not None:
            holders.append(holder)
            thing = holder
        return holders

    def place(self, thing: Entity, holder: Entity | None) -> None:
        self.places.set(thing, ABSENT if holder is thing.home else holder)

    def encloses(self, outer: Entity, thing: Entity) -> bool:
        """Whether `thing` is in `outer` at any depth. A door is in both its rooms, and a room in its regions."""
        locate = self.locator(outer)
        while (holder := locate(thing, thing.home)) is not None:
            if holder is outer:
                return True
            if holder.sort == "world":
                return any(room is outer or outer in room.regions for room in thing.rooms)
            thing = holder
        return outer in thing.regions

    def get(self, owner: Entity, name: str) -> Value:
        changed = self.properties.data
        return changed[owner, name] if (owner, name) in changed else owner.props.get(name)

    def set(self, owner: Entity, name: str, value: Value) -> None:
        start = owner.props.get(name)
        self.properties.set((owner, name), ABSENT if value == start and type(value) is type(start) else value)

    def draw(self, stream: str, *, advance: bool = True) -> float:
        """The next number in [0, 1) of one owner's stream."""
        drawn = self.dice.get(stream, 0)
        if advance:
            self.dice.set(stream, drawn + 1)
        return roll(self.seed, stream, drawn)

    def entity(self, id: str) -> Entity | None:
        """The room or thing with this id, spawned ones included."""
        if found := self.world.entities.get(id):
            return found
        origin = self.spawned.get(id)
        if origin is None:
            return self.world.root if id == self.world.root.id else None
        sort, template, serial = origin
        # One object per spawn, even across undo, because entities compare by identity.
        if (id, *origin) not in self._copies:
            pattern = (self.world.kinds if sort == "kind" else self.world.entities)[template]
            self._copies[id, sort, template, serial] = pattern.copy(id, len(self.world.entities) + 1 + serial)
        return self._copies[id, sort, template, serial]

    def called(self, id: str) -> Entity | None:
        """As `entity`, for an id that a front end or a chart gives: "player" is whoever is played now."""
        return self.player if id == "player" else self.entity(id)

    def id_in_view(self, entity: Entity) -> str:
        return "player" if entity is self.player else entity.id

    def created(self) -> list[Entity]:
        """The things that have been spawned, the oldest first."""
        return sorted(filter(None, map(self.entity, self.spawned.data)), key=in_document_order)

    def twins_of(self, thing: Entity) -> list[Entity]:
        """Itself and all that are identical to it."""
        return [*self.world.twins.get(thing.node, ()), *(x for x in self.created() if x.node is thing.node)]

    def spawn(self, template: Entity) -> Entity:
        """A new thing like a kind or thing, off stage, with the id `template_N`."""
        own = "kind" if template.sort == "kind" else "thing", template.id, 0
        sort, name, _ = own if template.sort == "kind" else self.spawned.get(template.id, own)
        counter = f"spawned {name}"
        number = self.marks.get(counter, 0) + 1
        while self.entity(f"{name}_{number}"):
            number += 1
        self.marks.set(counter, number)
        self.spawned.set(f"{name}_{number}", (sort, name, len(self.spawned.data)))
        thing = self.entity(f"{name}_{number}")
        assert thing is not None
        return thing

    def snapshot(self) -> dict[str, Mapping[Any, Value]]:
        return {name: section.snapshot() for name, section in self.sections.items()}

    def restore(self, snapshot: Mapping[str, Mapping[Any, Value]]) -> None:
        """Return to a snapshot of this same state, discarding the journal."""
        for name, section in self.sections.items():
            wanted, present = snapshot[name], section.snapshot()
            for key in present.keys() - wanted.keys():
                section.put(key, ABSENT)
            for key, value in wanted.items():
                if present.get(key, ABSENT) is not value:
                    section.put(key, value)
        self.journal.take()
        self.journal.version += 1

    def canonical(self, ignoring: Iterable[str] = ()) -> Hashable:
        """A key that is equal for equal states, leaving out the named sections."""
        return tuple(section.canonical() for name, section in self.sections.items() if name not in ignoring)

    def _is_spawn(self, key: Any, value: Value) -> bool:
        sort, template, serial = value
        known = self.world.kinds if sort == "kind" else self.world.entities
        return isinstance(key, str) and isinstance(value, tuple) and template in known and type(serial) is int


def _is_placing(key: Any, value: Value) -> bool:
    movable = isinstance(key, Entity) and key.sort in ("thing", "player")
    return movable and (value is None or isinstance(value, Entity))


def _is_property(key: Any, value: Value) -> bool:
    owner, name = key
    well_keyed = isinstance(key, tuple) and isinstance(owner, Entity) and isinstance(name, str)
    return well_keyed and (isinstance(value, str) or owner.sort == "world" or name not in _TEXT_PROPERTIES)


def _is_progress(key: Any, value: Value) -> bool:
    if key == "player":
        return isinstance(value, Entity) and value.sort == "thing"
    if key == "outcome":
        return value in ("won", "lost")
    return type(value) is int and (key == "score" or (key in ("turn", "time") and value >= 0))


def _is_count(key: Any, value: Value) -> bool:
    return isinstance(key, str) and type(value) is int and value >= 0
