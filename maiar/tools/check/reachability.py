"""Rooms that cannot be reached, things that never come on stage, and locks that cannot be opened."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maiar.analysis.changes import ANYTHING, WorldChange
from maiar.charts.compiler.elements import SLOT
from maiar.model import PART, Entity
from maiar.scene.distance import HEARING, SIGHT
from maiar.source import Problems
from maiar.tools.check.survey import Site, Survey

_NOUNS = frozenset(("noun", "second"))
# Attributes of any element that name a thing to be copied or placed.
_COPIES = ("like", "holds", "source")


class _Powers(NamedTuple):
    """What each owner's effects can bring within the player's reach, unlock, and use from afar. None is anything."""

    brings: dict[Entity, set[Entity | None]]
    unlocks: dict[Entity, set[Entity | None]]
    lends: dict[Entity, set[Entity | None]]
    # What may be put in someone's hands, fixed or not.
    handed: set[Entity | None]


def check(survey: Survey, problems: Problems) -> None:
    powers = _powers(survey)
    freely = _Exploration(survey, powers).found
    # A room may be there only to be looked into or telephoned.
    offstage = {opening.room for owner in freely for opening in (*owner.all(SIGHT), *owner.all(HEARING))}
    for room in survey.rooms:
        if room not in freely and room not in offstage:
            fix = f'add <exit dir="…" to="{room.id}"/> to a room that can be reached'
            problems.warning(room.node.where, "unreachable-room", f"the player can never reach '{room.id}'", fix)
    brought = {thing and thing.node for things in powers.brings.values() for thing in things}
    for thing in survey.things:
        is_machinery = _acts_alone(thing) and "person" not in thing.kinds
        if thing.home is None and brought.isdisjoint((thing.node, None)) and not is_machinery:
            how = "name it in an <exit> with door=" if "door" in thing.kinds else "put it inside a <room>"
            message = f"'{thing.id}' starts off stage, and nothing brings it on"
            problems.warning(thing.node.where, "off-stage", message, f"{how}, or <move> it in a rule")
    for lock in _stuck(survey, powers, freely):
        problems.warning(lock.node.where, "unobtainable-key", *_explain(lock, freely))


def _stuck(survey: Survey, powers: _Powers, freely: set[Entity]) -> list[Entity]:
    keys = {x.attributes["key"] for x in survey.things if "key" in x.attributes}
    portable = {x for x in keys if "fixed" not in x.kinds or not powers.handed.isdisjoint((x, None))}
    # The library's actions are read only when there is about to be a warning.
    if not (stuck := _Exploration(survey, powers, portable).stuck()) or (means := survey.changes.means).needs_no_key:
        return []
    if not (means.uses_fixed_keys or means.uses_far_keys):
        return stuck
    usable = keys if means.uses_fixed_keys else portable
    return _Exploration(survey, powers, usable, usable & freely if means.uses_far_keys else ()).stuck()


def _acts_alone(thing: Entity) -> bool:
    return bool(thing.all("each-turn") or thing.all("at") or thing.all("schedule") or thing.all(SLOT))


def _explain(lock: Entity, freely: set[Entity]) -> tuple[str, str]:
    key: Entity | None = lock.attributes.get("key")
    if key is None:
        return f"'{lock.id}' is locked, has no key, and no rule unlocks it", 'add key="…", or <set> its locked'
    if "fixed" in key.kinds:
        why, fix = "cannot be picked up", "make the key portable"
    elif key in freely:
        why, fix = "is itself locked away", "put the key where it can be had first"
    else:
        why, fix = "never comes within reach", "put the key in a room that can be reached, or <move> it there"
    return f"'{lock.id}' can never be unlocked: its key, '{key.id}', {why}", fix


def _powers(survey: Survey) -> _Powers:
    powers = _Powers({}, {}, {}, {*survey.world.definitions.player.contents})
    has_seats = any("enterable" in thing.kinds for thing in survey.things)

    def grant(table: dict[Entity, set[Entity | None]], site: Site, entities: Iterable[Entity | None]) -> None:
        entities = set(entities)
        for owner in site.owners if entities else ():
            table.setdefault(owner, set()).update(entities)

    for site in survey.sites:
        grant(powers.brings, site, survey.meant((name for copy in _COPIES for name in site.node.listed(copy)), site))
    for owner, node, change in survey.changes.all:
        site, names = survey.site(owner, node), survey.changes.expand(change.things)
        meant = survey.meant(names, site)
        is_vague = ANYTHING in names or not _NOUNS.isdisjoint(names)
        if change.sort == "open":
            grant(powers.unlocks, site, [None] if is_vague or not meant else meant)
        elif change.sort == "lend":
            grant(powers.lends, site, (x for x in meant if x.sort == "thing"))
        elif change.sort == "play":
            people = [thing for thing in meant or survey.things if "person" in thing.kinds]
            grant(powers.brings, site, filter(None, map(survey.room_of, people)))
        elif change.sort == "move":
            grant(powers.brings, site, _moved(survey, site, change, may_be_a_seat=has_seats and is_vague))
            if any(x != "here" and getattr(survey.entities.get(x), "sort", "") != "room" for x in change.to):
                powers.handed.update([None] if is_vague else meant)
    return powers


def _moved(survey: Survey, site: Site, change: WorldChange, *, may_be_a_seat: bool) -> Iterator[Entity | None]:
    names = survey.changes.expand(change.things)
    moved = survey.meant(names, site)
    is_ridden = may_be_a_seat or {"player", "actor", "perch"} & names or any("enterable" in x.kinds for x in moved)
    if ANYTHING in names or (is_ridden and ANYTHING in survey.changes.expand(change.to)):
        yield None
    inner = () if names.isdisjoint(survey.changes.locators) else (x for holder in moved for x in holder.contents)
    yield from (thing for thing in (*moved, *inner) if thing.sort == "thing")
    yield from filter(None, map(survey.room_of, survey.meant(change.to, site) if is_ridden else ()))


class _Exploration:
    """All that the player could come across if every condition held. `behind` is what each shut lock guards.

    Locks count only if the `keys` that can be used are given.
    """

    def __init__(
        self, survey: Survey, powers: _Powers, keys: set[Entity] | None = None, given: Iterable[Entity] = ()
    ) -> None:
        self.found: set[Entity] = set()
        self.behind: dict[Entity, list[Entity]] = {}
        self._survey, self._powers, self._lends = survey, powers, {} if keys is None else powers.lends
        self._opened: set[Entity | None] = {None} if keys is None else set()
        self._fits: dict[Entity, list[Entity]] = {}
        for thing in survey.things:
            if keys and (key := thing.attributes.get("key")) and key in keys:
                self._fits.setdefault(key, []).extend(survey.twins[thing.node])
        # Exits that may lead anywhere share these, so that each room is listed once.
        self._unmet_rooms = iter(survey.rooms)
        definitions = survey.world.definitions
        self._pending: list[Entity | None] = [definitions.root, survey.world.start, definitions.player, *given]
        for room in survey.rooms:
            if room.all("at"):
                self._use_powers(room)
        # Whatever acts of its own accord does so wherever it is, and a character may come to the player.
        for thing in survey.things:
            if _acts_alone(thing):
                self._use_powers(thing)
                self._pending += [thing] if "person" in thing.kinds and thing.home is not None else []
        unmet = iter(survey.entities.values())
        while self._pending:
            if (entity := self._pending.pop()) is None:
                self._pending += unmet
            elif entity not in self.found:
                self.found.add(entity)
                self._meet(entity)

    def stuck(self) -> list[Entity]:
        """A lock with no key and nothing behind it is only decoration."""
        locks = (x for x in self._survey.things if x in self.behind)
        return [x for x in locks if "key" in x.attributes or not self.found.issuperset(self.behind[x])]

    def _meet(self, entity: Entity) -> None:
        self._use_powers(entity)
        self._open(self._fits.get(entity, ()))
        self._pending += (*entity.shared, *entity.regions, *self._survey.twins.get(entity.node, ()))
        if entity.sort != "world":
            self._pass(entity, (thing for thing in entity.contents if PART not in thing.attributes))
            self._pending += (thing for thing in entity.contents if PART in thing.attributes)
        # Those who can be talked to may hand things over, and what can be seen has its rules.
        self._pending += (x for heard in entity.all(HEARING) for x in heard.room.contents if "person" in x.kinds)
        for thing in (thing for seen in entity.all(SIGHT) for thing in seen.room.contents):
            self._use_powers(thing)
        for way, far in self._survey.ways_from(entity):
            self._pass(way.door or entity, [far] if far else self._survey.rooms if way.door else self._unmet_rooms)

    def _use_powers(self, entity: Entity) -> None:
        self._pending += (*self._powers.brings.get(entity, ()), *self._lends.get(entity, ()))
        self._open(self._powers.unlocks.get(entity, ()))

    def _pass(self, barrier: Entity, beyond: Iterable[Entity]) -> None:
        shut = (
            barrier.props.get("locked") and not barrier.props.get("open") and self._opened.isdisjoint((barrier, None))
        )
        (self.behind.setdefault(barrier, []) if shut else self._pending).extend(beyond)

    def _open(self, locks: Iterable[Entity | None]) -> None:
        for lock in locks:
            self._opened.add(lock)
            self._pending += (x for each in ([lock] if lock else [*self.behind]) for x in self.behind.pop(each, ()))
