"""Reads a request into a unit, following it through Try-Action, Perform-Action and Do-Effects as `Attempt` does."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, partial
from itertools import product
from typing import Any

from maiar.analysis.block_reader import BlockReader
from maiar.analysis.partial_evaluator import SLOTS, Frame
from maiar.analysis.terms import (
    FALSE,
    MARKER,
    NONE,
    OPERATORS,
    TRUE,
    UNKNOWN,
    Term,
    all_of,
    any_of,
    build,
    constant,
    inside,
    negation,
    parts_of,
    read,
    truth,
)
from maiar.analysis.units import Ask, Role, Site, Unit
from maiar.model import DIRECTIONS, PART, Entity
from maiar.model.reads import Variable
from maiar.rules.actions import Check, CompiledAction
from maiar.rules.rule import Rule
from maiar.scene import exits_of
from maiar.script import Block, Expression, Footprint, Step
from maiar.source import Node

# What is in a slot that is known only to be filled.
FILLED: Term = ("opaque", TRUE)
_PLAIN = ("const", "read", "clock", "not", "and", "or", "list", *OPERATORS)
_HANDING = ("alias", "detour")
# Each need takes in those before it.
_NEEDS = {"known": (), "heard": ("heard",), "seen": ("seen",), "reach": ("reach",), "held": ("reach", "held")}
# A rule, whose it is, and what must hold of the actor's place for it to be tried.
Placed = tuple[Rule, Entity, Term]
Runner = Callable[[Frame, Site], None]


def _is_physical(variable: Variable) -> bool:
    return variable[0] == "places" or (variable[0] == "properties" and variable[1][1] in ("open", "locked", "worn"))


class ActionReader:
    """Other readers add `runners`, for what a footprint runs, and `hearers`, which are told of each action done."""

    def __init__(self, blocks: BlockReader) -> None:
        self._blocks, self._cast, self._evaluator, self._units = blocks, blocks.cast, blocks.evaluator, blocks.units
        self._world, self._rulebook = blocks.world, blocks.world.rulebook
        self.runners: dict[str, Runner] = {"journey": self._journey}
        self.hearers: list[Callable[[Ask, Frame, Site], None]] = []
        blocks.handlers.update({"do": self._do, "primitive": self._primitive_step})
        # The places whose charts hear of actions.
        self.overhearers: list[Entity] = []
        self.cast = blocks.cast
        self._asking: dict[Hashable, bool] = {}
        self._conditions: dict[Hashable, Term] = {}
        self._shapes: dict[tuple[str, bool], Hashable] = {}
        self._lids_over: dict[Entity, list[Entity]] = {}
        self._ruled_rooms: dict[str, list[Entity]] = {}

    def unit(self, ask: Ask) -> Unit:
        return self._units.add(ask, partial(self._read, ask))

    def placed(self, ask: Ask) -> list[Ask]:
        """A request that uses an exit is one for each room."""
        if ask.action in self._journeys:
            return [ask._replace(room=room) for room in self._cast.rooms]
        needs = self._rulebook.behaviour(ask.action).needs
        near = [x for slot, x in (("noun", ask.noun), ("second", ask.second)) if x and self.is_local(needs[slot])]
        rooms = [set(rooms) for thing in near if (rooms := self._cast.rooms_for(thing)) is not None]
        shared = set.intersection(*rooms) if rooms else None
        return [ask] if shared is None or len(shared) > 1 else [ask._replace(room=room) for room in shared]

    def rules(self, ask: Ask) -> list[Placed]:
        """In the order that they are tried."""
        meta = self._rulebook.behaviour(ask.action).meta
        find = partial(self._rulebook.rules, ask.request(), meta=meta, player=ask.player)
        own = [(rule, owner, TRUE) for rule, owner in find(ask.room)]
        if ask.room is not None:
            return own
        found = dict.fromkeys(x for room in self._rooms_ruling(ask.action) for x in find(room))
        local = [(x, y, inside(ask.actor, y)) for x, y in found if y.sort in ("room", "region")]
        ranks = {"room": 1, "region": 2, "world": 3}
        return sorted(
            [*own, *local],
            key=lambda placed: (ranks.get(placed[1].sort, 0), placed[1].sort == "region" and placed[1].order),
        )

    def start(self, action: str, slots: dict[str, Term], frame: Frame, site: Site, *, ordered: bool = False) -> None:
        """Set off an action, for each value that its slots may have."""
        key = site.unit.key
        if key is None or (site.role == "alias" and isinstance(key, Ask) and not key.is_nested):
            site.write((MARKER, action), ("opaque", *slots.values()))
            return
        # Until an action has done something, nobody has moved or changed places.
        is_at_once = (
            site.role in _HANDING and isinstance(key, Ask) and all(x.role in _HANDING for x in site.unit.effects)
        )
        players = (frame.player,) if is_at_once else tuple(self._cast.players)
        is_same_actor = is_at_once and slots["actor"] == frame.names["actor"]
        values = tuple(slots.get(slot, NONE) for slot in SLOTS[1:])
        call = partial(self._start_each, action, values, players, frame.room if is_same_actor else None, ordered)
        if all(value[0] == "const" for value in values) and action not in self._journeys:
            call(site)
        else:  # there may be hundreds, which many callers can share
            self._units.call(site, ("any", *call.args), call)

    def _start_each(
        self,
        action: str,
        values: tuple[Term, ...],
        players: tuple[Any, ...],
        room: Entity | None,
        ordered: bool,
        site: Site,
    ) -> None:
        choices = [self._choices(slot, value) for slot, value in zip(SLOTS[1:], values, strict=True)]
        for player, actor, *rest in product(players, *choices) if not site.is_dead else ():
            tests = [build("==", self._evaluator.player, constant(player))]
            for term, value in zip(values, (actor, *rest), strict=True):
                if term[0] != "const" or value == UNKNOWN:
                    tests.append(("opaque", term) if value == UNKNOWN else build("==", term, constant(value)))
            nested = Ask(action, actor, player, *rest)._replace(ordered=ordered and actor is not player, is_nested=True)
            for ask in self.placed(nested) if actor else ():
                if room is None or ask.room in (None, room):
                    site.given(all_of(tests)).write(self.unit(ask).marker, TRUE)

    def roles(self, action: str, actor: Entity, slots: dict[str, Term]) -> set[str]:
        """Those of the effects that, rules aside, an action may have with these slots; and "done", if it may be."""
        behaviour, site = self._rulebook.behaviour(action), Site(Unit(None))
        names = {**dict.fromkeys(SLOTS, NONE), "action": constant(action), "actor": constant(actor), **slots}
        frame = Frame(self._world.definitions.root, names, actor if self._cast.players == [actor] else None)
        for means in behaviour.means:
            site = self._hand_over(means, frame, site, inherit=action)
        effects, meant = site.unit.effects, len(site.unit.effects)
        site = self._checks([*behaviour.early, *behaviour.checks], frame, site, self._unless)
        is_done = not site.is_dead or any(effect.role in ("alias", "detour") for effect in effects[meant:])
        self._perform(behaviour, frame, site)
        return {*(effect.role for effect in effects), *["done"] * is_done}

    def condition(self, rule: Rule, owner: Entity, ask: Ask, noun: Term, second: Term) -> Term:
        """A rule's, whatever the action's other slots."""
        if rule.condition is None:
            return TRUE
        key = rule, owner, ask.actor, "action" in rule.condition.names and ask.action, noun, second
        if key not in self._conditions:
            names = {**dict.fromkeys(SLOTS, UNKNOWN), "actor": constant(ask.actor), "noun": noun, "second": second}
            names["action"] = constant(key[3]) if key[3] else UNKNOWN
            self._conditions[key] = truth(self._evaluator.term(rule.condition, Frame(owner, names)))
        return self._conditions[key]

    def shape(self, action: str, *, whole: bool) -> Hashable:
        """Equal for actions that differ only in what they say or, unless `whole`, after their needs are met."""
        if (action, whole) not in self._shapes:
            behaviour = self._rulebook.behaviour(action)
            steps = behaviour.block.steps if behaviour.block and whole else ()
            checks = [*behaviour.early, *(behaviour.checks if whole else ())]
            is_alone = behaviour.means or behaviour.repeat or action in self._world.registry.actions
            tests = [(x.sort, *(y for y in x.node.attrs.items() if y[0] != "id")) for x in checks]
            shape = tuple(behaviour.needs.items()), whole, *tests
            self._shapes[action, whole] = action if is_alone or not all(map(self.cast.is_inert, steps)) else shape
        return self._shapes[action, whole]

    def asks_for_second(self, action: str, *, whole: bool) -> bool:
        """Unless `whole`, before its needs are met."""
        if (action, whole) not in self._asking:
            behaviour = self._rulebook.behaviour(action)
            checks = (*behaviour.early, *(behaviour.checks if whole else ()))
            expressions = [x for check in checks for x in (check.condition, *check.slots.values()) if x]
            is_handed_on = bool(behaviour.means) or action in self._world.registry.actions
            block = behaviour.block if whole else None
            self._asking[action, whole] = is_handed_on or self._asks_for_second(
                expressions, block, [x.node for x in checks]
            )
        return self._asking[action, whole]

    def rule_asks_for_second(self, rule: Rule) -> bool:
        """In its block."""
        if rule not in self._asking:
            self._asking[rule] = self._asks_for_second([], rule.block, [])
        return self._asking[rule]

    def _asks_for_second(self, expressions: list[Expression], block: Block | None, checks: list[Node]) -> bool:
        steps = [x for x in block.walk() if not self.cast.is_inert(x)] if block else []
        names = (x.attrs["name"] for x in (*checks, *(step.node for step in steps)) if x.tag == "primitive")
        footprints = [self._world.registry.footprints.get(name) for name in names]
        if any(x is None or x.tries or x.writes or x.runs == "shown" for x in footprints):
            return True
        expressions = [*expressions, *(x for step in steps for x in step.expressions)]
        expressions += (x for step in steps for x in step.targets)
        is_passed_on = any(step.tag in ("call", "send", "raise") for step in steps) and self._blocks.hands_on_slots
        return is_passed_on or self._blocks.asks_of_action(expressions, frozenset(["second"]))

    @cached_property
    def lids(self) -> list[Entity]:
        """All that may be shut with something inside."""
        things = (x for x in (*self._cast.everything, *self._cast.phantoms) if "openable" in x.kinds)
        return [x for x in things if self._cast.can_hold(x) or self._cast.start.contents(x)]

    def lids_over(self, thing: Entity) -> list[Entity]:
        if thing not in self._lids_over:
            cast, is_made = self._cast, self._cast.is_made(thing)
            self._lids_over[thing] = [
                x for x in self.lids if is_made or thing in cast.may_be_in(x) or cast.takes_people(x)
            ]
        return self._lids_over[thing]

    def is_local(self, need: str) -> bool:
        return need in ("reach", "held") or (
            need != "known" and self._world.definitions.tags.isdisjoint(("sees", "hears"))
        )

    @cached_property
    def _journeys(self) -> set[str]:
        footprints = self._world.registry.footprints
        nodes = (
            (id, x)
            for id, source in self._rulebook.sources.items()
            for child, _ in source.children
            for x in child.walk()
        )
        return {
            id
            for id, x in nodes
            if x.tag == "primitive" and footprints.get(x.attrs["name"], Footprint()).runs in ("exit", "journey")
        }

    def _rooms_ruling(self, action: str) -> list[Entity]:
        if action not in self._ruled_rooms:
            self._ruled_rooms[action] = [
                room
                for room in self._cast.rooms
                if any(action in (x.actions or [action]) for owner in (room, *room.regions) for x in owner.all("rule"))
            ]
        return self._ruled_rooms[action]

    def _choices(self, slot: str, term: Term) -> list[Any]:
        values = self._evaluator.values(term)
        if slot in ("text", "number"):
            return [UNKNOWN if values is None or len(values) > 1 or isinstance(values[0], Entity) else values[0]]
        if slot == "direction":
            return list(DIRECTIONS) if values is None else values
        if values is None:
            return [
                None,
                *(
                    x
                    for x in self._cast.each_principal(fixed=True)
                    if slot != "actor" or x.sort == "player" or not x.kinds.isdisjoint(("person", "vehicle"))
                ),
            ]
        return [x for x in values if x is None or isinstance(x, Entity)]

    def _read(self, ask: Ask, site: Site) -> None:
        behaviour = self._rulebook.behaviour(ask.action)
        names = {slot: x if (x := getattr(ask, slot)) == UNKNOWN else constant(x) for slot in SLOTS}
        frame = Frame(
            self._world.definitions.root, names, ask.player, ask.room, ask.request() if ask.is_known else None
        )
        if ask.room is not None:
            site = self._require(inside(ask.actor, ask.room), site)
        for means in behaviour.means:
            site = self._hand_over(means, frame, site, inherit=ask.action)
        rules, is_meant_otherwise = self.rules(ask), bool(site.unit.effects)
        for rule, owner, here in rules:
            if rule.sort == "refuse":
                site = self._vet(all_of([here, self._blocks.term(rule.condition, frame.owned_by(owner), site)]), site)
        if not self._is_possible(ask, behaviour):
            site = self._unless(TRUE, site)
        if ask.ordered:
            willing = (self._blocks.applies(x, frame.owned_by(y), site) for x, y, _ in rules if x.sort == "instead")
            site = self._require(any_of([self._evaluator.stored(ask.actor, "@obeys"), *willing]), site)
        site = self._meet_needs(
            ask,
            behaviour,
            frame,
            self._checks(
                behaviour.early, frame, site, self._vet if any(x.block for x in behaviour.early) else self._unless
            ),
        )
        begun, site = site, self._instead(rules, frame, site)
        if ask.ordered:
            site = self._require(self._evaluator.stored(ask.actor, "@obeys"), site)
        earlier = len(site.unit.effects)
        checked = self._checks(behaviour.checks, frame, site, self._unless)
        is_handed_over = any(effect.role in ("alias", "detour") for effect in site.unit.effects[earlier:])
        earlier = len(site.unit.effects)
        self._rules_around(rules, frame, site if is_handed_over else checked)
        is_done = not checked.is_dead or is_handed_over or site.guards != begun.guards
        site.unit.is_refused = (begun.is_dead or not is_done) and not is_meant_otherwise
        for hear in self.hearers if is_done and not begun.is_dead else ():
            hear(ask, frame, begun)
        site.unit.adds_to_aliases = is_handed_over and len(site.unit.effects) > earlier
        self._perform(behaviour, frame, checked)

    def _is_possible(self, ask: Ask, behaviour: CompiledAction) -> bool:
        if ask.ordered and ("person" not in ask.actor.kinds or behaviour.meta):
            return False
        things = (("noun", ask.noun), ("second", ask.second))
        is_fit = all(
            x is None or x.sort in ("thing", "player") or behaviour.needs[slot] == "known" for slot, x in things
        )
        return is_fit and all(getattr(ask, slot) is not None for slot in behaviour.source.required)

    def _unless(self, obstacle: Term, site: Site) -> Site:
        """The action is refused if this holds."""
        return self._require(negation(obstacle), site)

    def _require(self, condition: Term, site: Site) -> Site:
        while condition[0] == "not" and condition[1][0] == "not":
            condition = condition[1][1]
        if ("not", condition) in site.guards and all(
            x.role in ("alias", "detour") or x.variable[0] == "felt" for x in site.unit.effects
        ):
            condition = FALSE  # nothing has happened since
        passed = site.given(condition)
        if passed is not site:
            site.unit.requirements.add(any_of([*site.unit.bypasses, condition]))
            site.unit.checks.add(passed.guards[-1])
        return passed

    def _vet(self, obstacle: Term, site: Site) -> Site:
        passed = self._unless(obstacle, site)
        # Implicit steps change only where things are and what is open.
        is_physical = any(x[0] not in _PLAIN or (x[0] == "read" and _is_physical(x[1])) for x in parts_of(obstacle))
        site.unit.is_vetted_early |= passed is not site and is_physical
        return passed

    def _meet_needs(self, ask: Ask, behaviour: CompiledAction, frame: Frame, site: Site) -> Site:
        actor = constant(ask.actor)
        for slot, thing in (("noun", ask.noun), ("second", ask.second)):
            needs = _NEEDS[behaviour.needs[slot]] if thing and thing is not ask.actor and not site.is_dead else ()
            if thing is None or not needs:
                continue
            if "held" in needs and not self._cast.can_be_held(thing):
                return self._unless(TRUE, site)
            steps = site.playing("need")
            if self.lids_over(thing):
                self._units.call(
                    steps, ("uncovering", ask.actor, thing), partial(self._uncover, ask.actor, thing, frame)
                )
            if "held" in needs:
                is_whole = PART not in thing.attributes and "liquid" not in thing.kinds
                taken = constant(thing) if is_whole else UNKNOWN
                self.start(
                    "take", {"actor": actor, "noun": taken}, frame, steps.given(("near", ask.actor, thing, "reach"))
                )
            for need in needs:
                site = self._require(("near", ask.actor, thing, self._plainest(need, thing)), site)
            if ask.actor is ask.player and len(ask.things) == 1 and self._cast.can_be_felt(thing):
                site.playing("touch").write(("felt", thing))
        return site

    def _plainest(self, need: str, thing: Entity) -> str:
        """In most worlds, what is seen or heard is in reach."""
        if need == "held" or not self.is_local(need) or "grid" in self._world.definitions.tags:
            return need
        return "seen" if need != "reach" and self.lids_over(thing) else "reach"

    def _uncover(self, actor: Entity, thing: Entity, frame: Frame, site: Site) -> None:
        for lid in self.lids_over(thing):
            is_between = any_of([inside(thing, lid), inside(actor, lid)])
            self.start("open", {"actor": constant(actor), "noun": constant(lid)}, frame, site.given(is_between))

    def _instead(self, rules: list[Placed], frame: Frame, site: Site) -> Site:
        for rule, owner, here in rules:
            if rule.sort == "instead" and not site.is_dead:
                owned = frame.owned_by(owner)
                applies = all_of([here, self._blocks.applies(rule, owned, site)])
                self._blocks.run(rule, owned, site.given(applies))
                if rule.becomes and not site.given(applies).is_dead:
                    site.unit.requirements.add(("opaque", constant(rule)))
                site.unit.bypasses.append(applies)
                site = site.given(negation(applies))
        return site

    def _checks(self, checks: list[Check], frame: Frame, site: Site, refuse: Callable[[Term, Site], Site]) -> Site:
        for check in checks:
            if site.is_dead:
                break
            if check.sort == "becomes":
                site = self._hand_over(check, frame, site)
                continue
            if (holds := truth(self._blocks.term(check.condition, frame, site))) is FALSE:
                continue
            if check.sort == "refuse":
                site = refuse(holds, site)
            elif check.sort == "first":
                step = site.given(holds).playing("step")
                self.start(check.node.attrs["action"], self._slots(check, frame), frame, step)
                site = self._unless(holds, site) if check.condition else refuse(("opaque", constant(check)), site)
            else:
                for obstacle in self._primitive(check.node, frame, site.given(holds)):
                    site = refuse(all_of([holds, obstacle]), site)
        return site

    def _hand_over(self, check: Check, frame: Frame, site: Site, inherit: str = "") -> Site:
        holds = FALSE if site.is_dead else truth(self._blocks.term(check.condition, frame, site))
        if holds is FALSE:
            return site
        slots = {**(frame.names if inherit else {}), **self._slots(check, frame)}
        action, ordered = check.node.attrs.get("action", inherit), bool(frame.request and frame.request.ordered)
        is_typeable = check.node.attrs.get("actor", "player") == "player" and (
            check.library or self._can_be_typed(action, slots, frame)
        )
        role: Role = "alias" if is_typeable else "detour"
        self.start(action, slots, frame, site.given(holds).playing(role), ordered=ordered and bool(inherit))
        return self._unless(holds, site)

    def _can_be_typed(self, action: str, slots: dict[str, Term], frame: Frame) -> bool:
        """Whether the player could ask for just this."""
        given = {slot: slots[slot] for slot in SLOTS[2:] if slots.get(slot, NONE) != NONE}
        if frame.names["actor"] != constant(frame.player) or any(
            x[0] != "const" and x is not FILLED for x in given.values()
        ):
            return False
        needs, lines = self._rulebook.behaviour(action).needs, self._world.grammar.usages[action].lines
        is_plain = given.keys() <= {"noun", "second", "direction"} and "known" not in needs.values()
        return is_plain and any(x.fills == given.keys() and not x.condition and not x.supplied for x in lines)

    def _slots(self, check: Check, frame: Frame) -> dict[str, Term]:
        return {"actor": frame.names["actor"]} | {x: self._evaluator.term(y, frame) for x, y in check.slots.items()}

    def _rules_around(self, rules: list[Placed], frame: Frame, ruled: Site) -> None:
        for rule, owner, here in rules:
            if rule.sort in ("before", "after") and not ruled.is_dead:
                self._blocks.offer(rule, frame.owned_by(owner), ruled.given(here))

    def _perform(self, behaviour: CompiledAction, frame: Frame, site: Site) -> None:
        self._blocks.block(behaviour.block, frame, site)
        if behaviour.block is None and behaviour.perform is not None:
            declared = getattr(self._world.registry.actions[behaviour.source.id], "writes", None)
            self._blocks.write_sections(None if declared is None else declared.split(), frame.slots, site)
        if behaviour.repeat is not None and not behaviour.repeat.library:
            site.write(("locals", None), frame.slots)

    def _do(self, step: Step, frame: Frame, site: Site) -> None:
        written = [slot for slot in ("actor", *SLOTS[2:]) if slot in step.node.attrs]
        values = [self._evaluator.term(x, frame) for x in step.expressions[len(step.expressions) - len(written) :]]
        is_own = frame.in_chart and frame.owner.sort == "thing"
        slots = {
            "actor": constant(frame.owner) if is_own else frame.names["actor"],
            **dict(zip(written, values, strict=True)),
        }
        self.start(step.node.attrs["action"], slots, frame, site)

    def _primitive_step(self, step: Step, frame: Frame, site: Site) -> None:
        list(self._primitive(step.node, frame, site))

    def _primitive(self, node: Node, frame: Frame, site: Site) -> Iterator[Term]:
        """Note what it may do. Gives the obstacles that it raises as a check."""
        footprint = self._world.registry.footprints.get(node.attrs.get("name", ""))
        site = site.within(node)
        if node.tag != "primitive":  # a plugin's action, whose effects come with its performance
            yield ("opaque", frame.slots)
        elif footprint is None:
            self._blocks.write_sections(None, frame.slots, site)
            yield ("opaque", frame.slots)
        elif footprint.runs == "exit":
            yield negation(any_of(holds for holds, _ in self._ways(frame, site)))
        elif footprint == Footprint():
            yield from (
                ("opaque", constant(node), frame.names[x]) for x in ("noun", "second") if frame.names[x] != NONE
            )
        else:
            self._declared(footprint, frame, site)
            yield ("opaque", frame.slots)

    def _declared(self, footprint: Footprint, frame: Frame, site: Site) -> None:
        noun = frame.names["noun"]
        self._blocks.write_sections(
            [x for x in footprint.writes.split() if x != "spawned" or self._cast.phantoms], noun, site
        )
        for things, _, place in (entry.partition(">") for entry in footprint.moves.split()):
            for thing, holds in self._things(things, frame):
                self._blocks.move(
                    thing, {"noun": noun, "off": NONE, "around": ("around", noun)}[place], site.given(holds)
                )
        if footprint.runs:
            self.runners[footprint.runs](frame, site)
        if footprint.tries == "expected":
            self._expected(frame, site.playing("alias"))
        for action, _, things in (entry.partition(":") for entry in footprint.tries.split() if ":" in entry):
            second = frame.names["second"] if "second" in self._rulebook.sources[action].required else NONE
            for thing, holds in self._things(things, frame):
                slots = {"actor": frame.names["actor"], "noun": constant(thing) if thing else UNKNOWN, "second": second}
                self.start(action, slots, frame, site.given(holds).playing("step"))

    def _things(self, which: str, frame: Frame) -> Iterator[tuple[Entity | None, Term]]:
        """What a footprint's word stands for, each with what must hold."""
        for noun in self._blocks.entities(frame.names["noun"]):
            if noun is None or which == "noun":
                yield noun, TRUE
            elif which == "hidden":
                yield from ((x, read("properties", (x, "@hidden"))) for x in noun.contents if "@hidden" in x.props)
            elif which == "liquids":
                yield from ((x, TRUE) for x in (*self._cast.everything, *self._cast.phantoms) if "liquid" in x.kinds)
            else:
                things = {*self._cast.may_be_in(noun), *self._cast.phantoms} if self._cast.may_be_in(noun) else ()
                yield from ((x, inside(x, noun)) for x in self._cast.each_principal(fixed=False) if x in things)

    def _expected(self, frame: Frame, site: Site) -> None:
        noun, second = frame.names["noun"], frame.names["second"]
        things = filter(None, (*self._blocks.entities(noun), *self._blocks.entities(second)))
        rooms = [frame.room] if frame.room else self._cast.rooms
        owners = (*things, *rooms, *(x for room in rooms for x in room.regions), self._world.definitions.root)
        actions = {action for owner in owners for rule in owner.all("rule") for action in rule.written_actions}
        for action in sorted(actions - {"use"}):
            source = self._rulebook.sources[action]
            if second != NONE and "second" in source.slots:
                self.start(action, {"actor": frame.names["actor"], "noun": second, "second": noun}, frame, site)
            if "second" in source.slots if second != NONE else not source.library:
                self.start(action, {"actor": frame.names["actor"], "noun": noun, "second": second}, frame, site)

    def _ways(self, frame: Frame, site: Site) -> Iterator[tuple[Term, Term]]:
        """For each exit that may be meant, what must hold, and where it leads."""
        for room in [frame.room] if frame.room else self._cast.rooms:
            for way in exits_of(room):
                meant = build("==", frame.names["direction"], constant(way.direction))
                if meant != ("const", False) and (way.to or way.destination):
                    owned = frame.owned_by(room)
                    place = self._blocks.term(way.destination, owned, site) if way.destination else constant(way.to)
                    yield all_of([meant, self._blocks.term(way.condition, owned, site)]), place

    def _journey(self, frame: Frame, site: Site) -> None:
        is_forked = frame.room is not None and "forks" in frame.room.parts
        vehicles = [x for x in (*self._cast.everything, *self._cast.phantoms) if "vehicle" in x.kinds]
        for (holds, place), actor in product(self._ways(frame, site), self._blocks.entities(frame.names["actor"])):
            through = site.given(holds) if is_forked and sum(1 for _ in self._ways(frame, site)) > 1 else site
            self._blocks.move(actor, place, through)
            for vehicle in vehicles:
                self._blocks.move(vehicle, place, through.given(inside(actor, vehicle) if actor else TRUE))
