"""The things of a world as the analysis sees them: which stay put, which may be made, and which are only extras."""

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from maiar.analysis.accesses import Accesses, Write
from maiar.analysis.trees import names_in, path_of, tree_of
from maiar.charts.compiler.chart import Chart
from maiar.loading import World
from maiar.model import PART, Entity, State, Value
from maiar.rules.nesting import is_somebody
from maiar.rules.rule import Rule
from maiar.script import Expression, Step
from maiar.source import Node

_HOLDING = frozenset(("container", "supporter", "enterable", "person"))
_RESTLESS = frozenset(("person", "vehicle", "edible", "liquid", "tieable"))
_KIND_WITH = {"open": "openable", "on": "switchable", "worn": "wearable"}
_ACTIVE_PARTS = ("each-turn", "at", "schedule", "chart", "topic", "choice", "rooms seen", "rooms heard")
_TELLING_ATTRIBUTES = ("key", "source", "capacity", "hidden")


def is_built_in(code: Callable[..., Any]) -> bool:
    return code.__module__.startswith("maiar.")


def _names_set(target: ast.expr) -> list[str]:
    while isinstance(target, ast.Subscript):
        target = target.value
    return path_of(target)


class Cast:
    """Of the extras, which nothing names and which are alike in all that matters, one stands for the rest.

    A phantom stands for the things of one sort that have yet to be created.
    """

    def __init__(self, world: World, start: State, accesses: Accesses) -> None:
        self.world, self.start, self._accesses = world, start, accesses
        entities = list(dict.fromkeys(world.definitions.entities.values()))
        self.rooms = [entity for entity in entities if entity.sort == "room"]
        self.written = [entity for entity in entities if entity.sort in ("thing", "player")]
        self.created = start.created()
        self.phantoms = [x.copy(f"a new {x.id}", len(entities)) for x in self._templates() for _ in range(2)]
        self.players = self._players()
        # Raised whenever the answer to any question here may have changed.
        self.version = 0
        self.promotions = 0
        self.has_foreign_writers = False
        self.idle_charts: set[Chart] = set()
        self._is_inert: dict[Step, bool] = {}
        self._extras: dict[Entity, list[Entity]] = {}
        self._named = {x for name in accesses.read if (x := world.definitions.entities.get(name))}
        self._anchored = {thing for thing in self.written if self._seems_anchored(thing)}
        # What an effect may put anything into, people too, whatever its kind.
        self._receivers: set[Entity] = set()
        self._holders_for: dict[Entity, list[Entity]] = {}
        self._holdable: set[Entity] = set()
        self._boarders: set[Entity] = set()
        self._varying: set[tuple[Entity | None, str]] = set(self._set_by_name())
        self._gone_through: set[bool] = set()
        self._may_be_in: dict[Entity, list[Entity]] = {}

    @property
    def everything(self) -> list[Entity]:
        return [*self.written, *self.created]

    @property
    def principals(self) -> list[Entity]:
        """Every thing but the extras that another stands for."""
        return [x for x in (*self.everything, *self.phantoms) if self._extras.get(x, [x])[0] is x]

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

    def choose_extras(self, *, with_rules: bool) -> None:
        """`with_rules`, a thing may be one though it has rules that only make text."""
        classes: dict[Hashable, list[Entity]] = {}
        for thing in sorted(self.written, key=lambda thing: bool(thing.all("rule"))):
            if self._is_plain(thing) and (with_rules or not thing.all("rule")):
                flags = [self.start.get(thing, name) for name in ("open", "locked", "on", "worn")]
                likeness = thing.kinds, repr(flags), frozenset(thing.props), thing in self._anchored
                classes.setdefault(likeness, []).append(thing)
        alike = [things for things in classes.values() if len(things) > 1 and not things[0].all("rule")]
        self._extras = {thing: things for things in alike for thing in things}

    def promote(self, things: Iterable[Entity]) -> None:
        """These matter, and so may all that are like them."""
        for thing in things:
            for other in self._extras.get(thing, ()):
                del self._extras[other]
                self.version += ("fixed" in other.kinds) in self._gone_through
                self.promotions += 1

    def add_created(self, thing: Entity) -> None:
        if all(thing.id != other.id for other in self.created):
            self.created.append(thing)
            self._changed()

    def note_move(self, thing: Entity | None, holders: list[Entity]) -> None:
        """Some effect may move this thing, or with None any thing, into these."""
        loosened = self._anchored & ({*self._extras.get(thing, [thing])} if thing else self._anchored)
        is_boarding = thing is None or is_somebody(thing) or self.takes_people(thing)
        receivers = {x for x in holders if not (self.takes_people if is_boarding else self.can_hold)(x)}
        moved = self._extras.get(thing, [thing]) if thing else self.everything
        held = (
            {x for x in moved if x.sort == "thing" and not self.can_be_held(x)}
            if any(is_somebody(x) and "enterable" not in x.kinds for x in holders)
            else set()
        )
        boarders = (
            {x for x in moved if is_somebody(x) and not self.may_board(x)}
            if any(x.sort != "room" for x in holders)
            else set()
        )
        if loosened or receivers or held or boarders - self._boarders:
            self._boarders |= boarders
            self._holdable |= held
            self._anchored -= loosened
            self._receivers |= {other for holder in receivers for other in self._extras.get(holder, [holder])}
            self._changed()

    def varies(self, owner: Entity, name: str) -> bool:
        """For what the library sets, a first guess, which `note_write` corrects."""
        if (
            self.has_foreign_writers
            or (self.is_made(owner) and (name != "@obeys" or "person" in owner.kinds))
            or not self._varying.isdisjoint([(owner, name), (None, name)])
        ):
            return True
        if name in _KIND_WITH:
            return _KIND_WITH[name] in owner.kinds
        usual = {"locked": "key" in owner.attributes, "@hidden": name in owner.props, "@tied_to": owner in self.ropes}
        plain = name.lstrip("@")
        return usual.get(name, (owner, plain) in self._varying or plain in self._set_on_anything)

    def note_write(self, owner: Entity | None, name: str, values: list[Value] | None) -> None:
        owners = self.everything if owner is None else self._extras.get(owner, [owner])
        if any(not self.varies(x, name) and (values is None or values != [self.start.get(x, name)]) for x in owners):
            self._varying.update([(None, name)] if owner is None else [(x, name) for x in owners])
            self._changed()

    def is_anchored(self, thing: Entity) -> bool:
        """Whether it never leaves the holder that it starts in."""
        return thing in self._anchored

    def can_be_held(self, thing: Entity) -> bool:
        """A first guess, which `note_move` corrects."""
        holder = self.start.location(thing)
        if thing in self._holdable or (thing.sort == "thing" and thing.kinds.isdisjoint(("fixed", "person"))):
            return True
        is_carried_along = PART in thing.attributes and holder is not None and self.can_be_held(holder)
        return is_carried_along or "liquid" in thing.kinds or (holder is not None and is_somebody(holder))

    def may_board(self, person: Entity) -> bool:
        """Whether they are ever in or on a thing. A first guess, which `note_move` corrects."""
        if person in self.players or self.start.get(person, "@obeys") or self.is_made(person):
            return any(map(self.takes_people, (*self.everything, *self.phantoms))) or self._is_aboard(person)
        return person in self._boarders or self._is_aboard(person)

    def _is_aboard(self, person: Entity) -> bool:
        return any(holder.sort != "room" for holder in self.start.holders(person))

    def can_be_felt(self, thing: Entity) -> bool:
        is_special = PART in thing.attributes or not thing.kinds.isdisjoint(("door", "person", "enterable"))
        return is_special or self._is_loose(thing)

    def can_hold(self, holder: Entity) -> bool:
        """Whether things other than its own may come to be in it."""
        return holder.sort != "thing" or not _HOLDING.isdisjoint(holder.kinds) or holder in self._receivers

    def holders_for(self, thing: Entity) -> list[Entity]:
        """All that it may ever be directly in."""
        if thing not in self._holders_for:
            self._holders_for[thing] = self._possible_holders(thing)
        return self._holders_for[thing]

    def _possible_holders(self, thing: Entity) -> list[Entity]:
        home = self.start.location(thing)
        if thing in self._anchored or thing.sort not in ("thing", "player"):
            return [home] if home else []
        things = [x for x in (*self.everything, *self.phantoms) if x is not thing and self.can_hold(x)]
        things = [x for x in things if self.takes_people(x) and self.may_board(thing)] if is_somebody(thing) else things
        return list(dict.fromkeys([*filter(None, [home]), *self.rooms, *things]))

    def rooms_for(self, thing: Entity) -> tuple[Entity, ...] | None:
        """The rooms that it is always in, or None if it may be in any."""
        while thing in self._anchored and thing not in self._extras:
            holder = self.start.location(thing)
            if holder is None or holder.sort == "world":
                return thing.rooms if holder else ()
            thing = holder
        return (thing,) if thing.sort == "room" else None

    def may_be_in(self, holder: Entity) -> list[Entity]:
        """At any depth."""
        if holder not in self._may_be_in:
            found = [*self.start.contents(holder), *holder.shared]
            for thing in found:  # grows as it goes
                found += self.start.contents(thing)
            if any(map(self.can_hold, (holder, *found))):
                loose = [x for x in self.everything if x not in self._anchored or self.rooms_for(x) is None]
                is_seat = holder.sort == "room" or any(self.takes_people(x) for x in (holder, *found))
                found += (
                    x
                    for x in loose
                    if self._is_loose(x)
                    and (not is_somebody(x) or holder.sort == "room" or (is_seat and self.may_board(x)))
                )
            self._may_be_in[holder] = [thing for thing in dict.fromkeys(found) if thing is not holder]
        return self._may_be_in[holder]

    @cached_property
    def set_by_world(self) -> set[str]:
        """Every name and property in the target of one of the world's own assignments."""
        return {name for write in self._accesses.writes for name in _names_set(write.target)}

    def is_never_in(self, thing: Entity | None, holder: Entity | None) -> bool:
        if thing is None or holder is None or holder.sort != "thing" or self.is_made(thing) or self.is_made(holder):
            return False
        return not (thing in self._extras or thing in self.may_be_in(holder))

    def draws(self, expression: Expression) -> bool:
        names = names_in([tree_of(expression)]) if expression.macros else expression.names
        return not self.dice_functions.isdisjoint(names)

    def is_inert(self, step: Step) -> bool:
        """Whether it only makes text."""
        if step not in self._is_inert:
            is_textual = step.tag in ("prose", "vary") or step.writes == frozenset()
            rolls = step.tag != "prose" and any(map(self.draws, step.expressions))
            inner = (x for block in step.blocks for x in block.steps)
            self._is_inert[step] = is_textual and not rolls and all(map(self.is_inert, inner))
        return self._is_inert[step]

    def is_potent(self, rule: Rule) -> bool:
        rolls = rule.condition is not None and self.draws(rule.condition)
        return rolls or not all(map(self.is_inert, rule.block.steps))

    def instead_rules_for(self, actor: Entity) -> list[Rule]:
        """Those that would have someone other than the player obey."""
        return [x for x in self._rules if x.sort == "instead" and not x.by_player and x.actor in (None, actor)]

    @cached_property
    def _rules(self) -> list[Rule]:
        definitions = self.world.definitions
        owners = (*definitions.entities.values(), *definitions.kinds.values(), definitions.root)
        return list(dict.fromkeys(rule for owner in owners for rule in owner.parts.get("rule", ())))

    @cached_property
    def edits_charts(self) -> bool:
        steps = (effect.step for _, effect in self._accesses.effects if effect.step)
        return any("charts" in (x.writes or ()) and x.tag not in ("send", "raise", "cancel", "call") for x in steps)

    @cached_property
    def dice_functions(self) -> set[str]:
        """The functions that may roll dice, the world's own among them."""
        functions = self.world.registry.functions
        found = {name for name, x in functions.items() if "dice" in (x.reads or ())}
        found |= {name for name, x in functions.items() if x.reads is None and not is_built_in(x.call)}
        defined = {name: code.names for name, x in functions.items() if (code := getattr(x, "code", None))}
        while more := {name for name, names in defined.items() if names & found} - found:
            found |= more
        return found

    @cached_property
    def ropes(self) -> list[Entity]:
        """All that may be tied to something."""
        targets = [path_of(write.target) for write in self._accesses.writes]
        named = {path[0] for path in targets if path[-1] == "tied_to"}
        is_any = not named <= self.world.definitions.entities.keys()
        things = (*self.everything, *self.phantoms)
        return [x for x in things if is_any or "tieable" in x.kinds or x.id in named or self.start.get(x, "@tied_to")]

    def takes_people(self, holder: Entity) -> bool:
        return holder.sort == "room" or "enterable" in holder.kinds or holder in self._receivers

    def _is_loose(self, thing: Entity) -> bool:
        return any(
            x not in self._anchored for x in (thing, *self.start.holders(thing)) if x.sort in ("thing", "player")
        )

    def _changed(self) -> None:
        self.version += 1
        self._may_be_in, self._holders_for = {}, {}
        self.__dict__.pop("ropes", None)

    def _seems_anchored(self, thing: Entity) -> bool:
        """A first guess, which `note_move` corrects."""
        if thing.node in self._moved_by_name:
            return False
        if "person" in thing.kinds:
            blocks = (block for x in thing.all("chart") for block in x.chart.document.blocks)
            is_driven = any(step.tag == "do" for block in blocks for step in block.walk())
            return (
                not is_driven
                and thing not in self.players
                and not thing.all("schedule")
                and not self.start.get(thing, "@obeys")
            )
        is_hidden = "@hidden" in thing.props
        return "fixed" in thing.kinds and thing.kinds.isdisjoint(_RESTLESS) and not is_hidden

    def _set_by_name(self) -> Iterator[tuple[Entity, str]]:
        for write in self._accesses.writes:
            yield from ((owner, path_of(write.target)[-1]) for owner in self._owners_set(write))

    @cached_property
    def _set_on_anything(self) -> set[str]:
        return {name for x in self._accesses.writes if not self._owners_set(x) for name in _names_set(x.target)}

    def _owners_set(self, write: Write) -> Sequence[Entity]:
        """None unless it names whose var it sets."""
        definitions = self.world.definitions
        match write.target:
            case ast.Attribute(ast.Name(id)) if owner := write.owner if id == "self" else definitions.entities.get(id):
                return definitions.twins.get(owner.node, ())
        return ()

    @cached_property
    def _moved_by_name(self) -> set[Node]:
        entities, effects = self.world.definitions.entities, self._accesses.effects
        names = [
            (
                owner,
                x.node.attrs.get("thing" if x.tag != "do" else "actor", "self" * (x.node.attrs.get("action") == "go")),
            )
            for owner, x in effects
            if x.tag in ("move", "remove", "do")
        ]
        return {thing.node for owner, name in names if (thing := owner if name == "self" else entities.get(name))}

    def _is_plain(self, thing: Entity) -> bool:
        if thing.sort != "thing" or thing in self._principals or not thing.kinds.isdisjoint(("person", "door")):
            return False
        is_active = any(thing.all(slot) for slot in _ACTIVE_PARTS) or any(map(self.is_potent, thing.all("rule")))
        is_telling = any(name in thing.attributes for name in _TELLING_ATTRIBUTES)
        return not (is_active or is_telling or self.start.contents(thing) or self._is_borne(thing))

    def _is_borne(self, thing: Entity) -> bool:
        """Whether it is fixed to something that may be carried."""
        return "fixed" in thing.kinds and any(
            x.sort != "room" and "fixed" not in x.kinds and x.sort != "world" for x in self.start.holders(thing)
        )

    @cached_property
    def _principals(self) -> set[Entity]:
        """What is named by an expression or an attribute, and all that is identical to that."""
        definitions = self.world.definitions
        owners = (*definitions.entities.values(), *definitions.kinds.values(), definitions.root)
        rules = self._rules
        named = [
            *self._named,
            *(rule.partner for rule in rules if self.is_potent(rule)),
            *(rule.actor for rule in rules),
        ]
        named += (x for owner in owners for topic in owner.parts.get("topic", ()) for x in topic.about)
        values = (x for owner in owners for x in (*owner.attributes.values(), *owner.props.values()))
        named += (x for value in values for x in (value if isinstance(value, list) else [value]) if type(x) is Entity)
        named += (x for kind in self._accesses.read if "every" in self._accesses.read for x in self._of_kind(kind))
        return {twin for thing in named if thing for twin in definitions.twins.get(thing.node, ())}

    def _of_kind(self, kind: str) -> list[Entity]:
        return self.world.definitions.members.get(kind, [])

    def _players(self) -> list[Entity]:
        entities = self.world.definitions.entities
        names = [x.node.attrs["thing"] for _, x in self._accesses.effects if x.tag == "play-as"]
        chosen = [entities[x] for x in names] if set(names) <= entities.keys() else self._of_kind("person")
        return list(dict.fromkeys([self.start.player, *chosen]))

    def _templates(self) -> Iterator[Entity]:
        definitions = self.world.definitions
        likes = dict.fromkeys(x.node.attrs["like"] for _, x in self._accesses.effects if x.tag == "create")
        models = [definitions.entities.get(like) or definitions.kinds[like] for like in likes]
        models += dict.fromkeys(x.attributes["source"] for x in self.written if "source" in x.attributes)
        for model in models:  # grows as it goes
            models += (inner for inner in model.contents if PART in inner.attributes)
            yield model
