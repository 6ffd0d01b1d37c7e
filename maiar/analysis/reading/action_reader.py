"""Reads a request into a unit, following it through Try-Action, Perform-Action and Do-Effects as `Attempt` does."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, partial
from itertools import product
from typing import Any

from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.partial_evaluator import SLOTS, Env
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
from maiar.analysis.units import Ask, Point, Role, Unit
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
Runner = Callable[[Env, Point], None]


def _is_physical(variable: Variable) -> bool:
    return variable[0] == "places" or (variable[0] == "properties" and variable[1][1] in ("open", "locked", "worn"))


class ActionReader:
    """Other readers add `runners`, for what a footprint runs, and `hearers`, which are told of each action done."""

    def __init__(self, blocks: BlockReader) -> None:
        self._blocks, self._cast, self._evaluator, self._units = blocks, blocks.cast, blocks.evaluator, blocks.units
        self._world, self._rulebook = blocks.world, blocks.world.rulebook
        self.runners: dict[str, Runner] = {"journey": self._journey}
        self.hearers: list[Callable[[Ask, Env, Point], None]] = []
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

    def start(self, action: str, slots: dict[str, Term], env: Env, point: Point, *, ordered: bool = False) -> None:
        """Set off an action, for each value that its slots may have."""
        key = point.unit.key
        if key is None or (point.role == "alias" and isinstance(key, Ask) and not key.is_nested):
            point.write((MARKER, action), ("opaque", *slots.values()))
            return
        # Until an action has done something, nobody has moved or changed places.
        is_at_once = (
            point.role in _HANDING and isinstance(key, Ask) and all(x.role in _HANDING for x in point.unit.effects)
        )
        players = (env.player,) if is_at_once else tuple(self._cast.players)
        is_same_actor = is_at_once and slots["actor"] == env.names["actor"]
        values = tuple(slots.get(slot, NONE) for slot in SLOTS[1:])
        call = partial(self._start_each, action, values, players, env.room if is_same_actor else None, ordered)
        if all(value[0] == "const" for value in values) and action not in self._journeys:
            call(point)
        else:  # there may be hundreds, which many callers can share
            self._units.call(point, ("any", *call.args), call)

    def _start_each(
        self,
        action: str,
        values: tuple[Term, ...],
        players: tuple[Any, ...],
        room: Entity | None,
        ordered: bool,
        point: Point,
    ) -> None:
        choices = [self._choices(slot, value) for slot, value in zip(SLOTS[1:], values, strict=True)]
        for player, actor, *rest in product(players, *choices) if not point.is_dead else ():
            tests = [build("==", self._evaluator.player, constant(player))]
            for term, value in zip(values, (actor, *rest), strict=True):
                if term[0] != "const" or value == UNKNOWN:
                    tests.append(("opaque", term) if value == UNKNOWN else build("==", term, constant(value)))
            nested = Ask(action, actor, player, *rest)._replace(ordered=ordered and actor is not player, is_nested=True)
            for ask in self.placed(nested) if actor else ():
                if room is None or ask.room in (None, room):
                    point.given(all_of(tests)).write(self.unit(ask).marker, TRUE)

    def roles(self, action: str, actor: Entity, slots: dict[str, Term]) -> set[str]:
        """Those of the effects that, rules aside, an action may have with these slots; and "done", if it may be."""
        behaviour, point = self._rulebook.behaviour(action), Point(Unit(None))
        names = {**dict.fromkeys(SLOTS, NONE), "action": constant(action), "actor": constant(actor), **slots}
        env = Env(self._world.definitions.root, names, actor if self._cast.players == [actor] else None)
        for means in behaviour.means:
            point = self._hand_over(means, env, point, inherit=action)
        effects, meant = point.unit.effects, len(point.unit.effects)
        point = self._checks([*behaviour.early, *behaviour.checks], env, point, self._unless)
        is_done = not point.is_dead or any(effect.role in ("alias", "detour") for effect in effects[meant:])
        self._perform(behaviour, env, point)
        return {*(effect.role for effect in effects), *["done"] * is_done}

    def condition(self, rule: Rule, owner: Entity, ask: Ask, noun: Term, second: Term) -> Term:
        """A rule's, whatever the action's other slots."""
        if rule.condition is None:
            return TRUE
        key = rule, owner, ask.actor, "action" in rule.condition.names and ask.action, noun, second
        if key not in self._conditions:
            names = {**dict.fromkeys(SLOTS, UNKNOWN), "actor": constant(ask.actor), "noun": noun, "second": second}
            names["action"] = constant(key[3]) if key[3] else UNKNOWN
            self._conditions[key] = truth(self._evaluator.term(rule.condition, Env(owner, names)))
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

    def _read(self, ask: Ask, point: Point) -> None:
        behaviour = self._rulebook.behaviour(ask.action)
        names = {slot: x if (x := getattr(ask, slot)) == UNKNOWN else constant(x) for slot in SLOTS}
        env = Env(self._world.definitions.root, names, ask.player, ask.room, ask.request() if ask.is_known else None)
        if ask.room is not None:
            point = self._require(inside(ask.actor, ask.room), point)
        for means in behaviour.means:
            point = self._hand_over(means, env, point, inherit=ask.action)
        rules, is_meant_otherwise = self.rules(ask), bool(point.unit.effects)
        for rule, owner, here in rules:
            if rule.sort == "refuse":
                point = self._vet(all_of([here, self._blocks.term(rule.condition, env.owned_by(owner), point)]), point)
        if not self._is_possible(ask, behaviour):
            point = self._unless(TRUE, point)
        if ask.ordered:
            willing = (self._blocks.applies(x, env.owned_by(y), point) for x, y, _ in rules if x.sort == "instead")
            point = self._require(any_of([self._evaluator.stored(ask.actor, "@obeys"), *willing]), point)
        point = self._meet_needs(
            ask,
            behaviour,
            env,
            self._checks(
                behaviour.early, env, point, self._vet if any(x.block for x in behaviour.early) else self._unless
            ),
        )
        begun, point = point, self._instead(rules, env, point)
        if ask.ordered:
            point = self._require(self._evaluator.stored(ask.actor, "@obeys"), point)
        earlier = len(point.unit.effects)
        checked = self._checks(behaviour.checks, env, point, self._unless)
        is_handed_over = any(effect.role in ("alias", "detour") for effect in point.unit.effects[earlier:])
        earlier = len(point.unit.effects)
        self._rules_around(rules, env, point if is_handed_over else checked)
        is_done = not checked.is_dead or is_handed_over or point.guards != begun.guards
        point.unit.is_refused = (begun.is_dead or not is_done) and not is_meant_otherwise
        for hear in self.hearers if is_done and not begun.is_dead else ():
            hear(ask, env, begun)
        point.unit.adds_to_aliases = is_handed_over and len(point.unit.effects) > earlier
        self._perform(behaviour, env, checked)

    def _is_possible(self, ask: Ask, behaviour: CompiledAction) -> bool:
        if ask.ordered and ("person" not in ask.actor.kinds or behaviour.meta):
            return False
        things = (("noun", ask.noun), ("second", ask.second))
        is_fit = all(
            x is None or x.sort in ("thing", "player") or behaviour.needs[slot] == "known" for slot, x in things
        )
        return is_fit and all(getattr(ask, slot) is not None for slot in behaviour.source.required)

    def _unless(self, obstacle: Term, point: Point) -> Point:
        """The action is refused if this holds."""
        return self._require(negation(obstacle), point)

    def _require(self, condition: Term, point: Point) -> Point:
        while condition[0] == "not" and condition[1][0] == "not":
            condition = condition[1][1]
        if ("not", condition) in point.guards and all(
            x.role in ("alias", "detour") or x.variable[0] == "felt" for x in point.unit.effects
        ):
            condition = FALSE  # nothing has happened since
        passed = point.given(condition)
        if passed is not point:
            point.unit.requirements.add(any_of([*point.unit.bypasses, condition]))
            point.unit.checks.add(passed.guards[-1])
        return passed

    def _vet(self, obstacle: Term, point: Point) -> Point:
        passed = self._unless(obstacle, point)
        # Implicit steps change only where things are and what is open.
        is_physical = any(x[0] not in _PLAIN or (x[0] == "read" and _is_physical(x[1])) for x in parts_of(obstacle))
        point.unit.is_vetted_early |= passed is not point and is_physical
        return passed

    def _meet_needs(self, ask: Ask, behaviour: CompiledAction, env: Env, point: Point) -> Point:
        actor = constant(ask.actor)
        for slot, thing in (("noun", ask.noun), ("second", ask.second)):
            needs = _NEEDS[behaviour.needs[slot]] if thing and thing is not ask.actor and not point.is_dead else ()
            if thing is None or not needs:
                continue
            if "held" in needs and not self._cast.can_be_held(thing):
                return self._unless(TRUE, point)
            steps = point.playing("need")
            if self.lids_over(thing):
                self._units.call(steps, ("uncovering", ask.actor, thing), partial(self._uncover, ask.actor, thing, env))
            if "held" in needs:
                is_whole = PART not in thing.attributes and "liquid" not in thing.kinds
                taken = constant(thing) if is_whole else UNKNOWN
                self.start(
                    "take", {"actor": actor, "noun": taken}, env, steps.given(("near", ask.actor, thing, "reach"))
                )
            for need in needs:
                point = self._require(("near", ask.actor, thing, self._plainest(need, thing)), point)
            if ask.actor is ask.player and len(ask.things) == 1 and self._cast.can_be_felt(thing):
                point.playing("touch").write(("felt", thing))
        return point

    def _plainest(self, need: str, thing: Entity) -> str:
        """In most worlds, what is seen or heard is in reach."""
        if need == "held" or not self.is_local(need) or "grid" in self._world.definitions.tags:
            return need
        return "seen" if need != "reach" and self.lids_over(thing) else "reach"

    def _uncover(self, actor: Entity, thing: Entity, env: Env, point: Point) -> None:
        for lid in self.lids_over(thing):
            is_between = any_of([inside(thing, lid), inside(actor, lid)])
            self.start("open", {"actor": constant(actor), "noun": constant(lid)}, env, point.given(is_between))

    def _instead(self, rules: list[Placed], env: Env, point: Point) -> Point:
        for rule, owner, here in rules:
            if rule.sort == "instead" and not point.is_dead:
                owned = env.owned_by(owner)
                applies = all_of([here, self._blocks.applies(rule, owned, point)])
                self._blocks.run(rule, owned, point.given(applies))
                if rule.becomes and not point.given(applies).is_dead:
                    point.unit.requirements.add(("opaque", constant(rule)))
                point.unit.bypasses.append(applies)
                point = point.given(negation(applies))
        return point

    def _checks(self, checks: list[Check], env: Env, point: Point, refuse: Callable[[Term, Point], Point]) -> Point:
        for check in checks:
            if point.is_dead:
                break
            if check.sort == "becomes":
                point = self._hand_over(check, env, point)
                continue
            if (holds := truth(self._blocks.term(check.condition, env, point))) is FALSE:
                continue
            if check.sort == "refuse":
                point = refuse(holds, point)
            elif check.sort == "first":
                step = point.given(holds).playing("step")
                self.start(check.node.attrs["action"], self._slots(check, env), env, step)
                point = self._unless(holds, point) if check.condition else refuse(("opaque", constant(check)), point)
            else:
                for obstacle in self._primitive(check.node, env, point.given(holds)):
                    point = refuse(all_of([holds, obstacle]), point)
        return point

    def _hand_over(self, check: Check, env: Env, point: Point, inherit: str = "") -> Point:
        holds = FALSE if point.is_dead else truth(self._blocks.term(check.condition, env, point))
        if holds is FALSE:
            return point
        slots = {**(env.names if inherit else {}), **self._slots(check, env)}
        action, ordered = check.node.attrs.get("action", inherit), bool(env.request and env.request.ordered)
        is_typeable = check.node.attrs.get("actor", "player") == "player" and (
            check.library or self._can_be_typed(action, slots, env)
        )
        role: Role = "alias" if is_typeable else "detour"
        self.start(action, slots, env, point.given(holds).playing(role), ordered=ordered and bool(inherit))
        return self._unless(holds, point)

    def _can_be_typed(self, action: str, slots: dict[str, Term], env: Env) -> bool:
        """Whether the player could ask for just this."""
        given = {slot: slots[slot] for slot in SLOTS[2:] if slots.get(slot, NONE) != NONE}
        if env.names["actor"] != constant(env.player) or any(
            x[0] != "const" and x is not FILLED for x in given.values()
        ):
            return False
        needs, lines = self._rulebook.behaviour(action).needs, self._world.grammar.usages[action].lines
        is_plain = given.keys() <= {"noun", "second", "direction"} and "known" not in needs.values()
        return is_plain and any(x.fills == given.keys() and not x.condition and not x.supplied for x in lines)

    def _slots(self, check: Check, env: Env) -> dict[str, Term]:
        return {"actor": env.names["actor"]} | {x: self._evaluator.term(y, env) for x, y in check.slots.items()}

    def _rules_around(self, rules: list[Placed], env: Env, ruled: Point) -> None:
        for rule, owner, here in rules:
            if rule.sort in ("before", "after") and not ruled.is_dead:
                self._blocks.offer(rule, env.owned_by(owner), ruled.given(here))

    def _perform(self, behaviour: CompiledAction, env: Env, point: Point) -> None:
        self._blocks.block(behaviour.block, env, point)
        if behaviour.block is None and behaviour.perform is not None:
            declared = getattr(self._world.registry.actions[behaviour.source.id], "writes", None)
            self._blocks.write_sections(None if declared is None else declared.split(), env.slots, point)
        if behaviour.repeat is not None and not behaviour.repeat.library:
            point.write(("locals", None), env.slots)

    def _do(self, step: Step, env: Env, point: Point) -> None:
        written = [slot for slot in ("actor", *SLOTS[2:]) if slot in step.node.attrs]
        values = [self._evaluator.term(x, env) for x in step.expressions[len(step.expressions) - len(written) :]]
        is_own = env.in_chart and env.owner.sort == "thing"
        slots = {
            "actor": constant(env.owner) if is_own else env.names["actor"],
            **dict(zip(written, values, strict=True)),
        }
        self.start(step.node.attrs["action"], slots, env, point)

    def _primitive_step(self, step: Step, env: Env, point: Point) -> None:
        list(self._primitive(step.node, env, point))

    def _primitive(self, node: Node, env: Env, point: Point) -> Iterator[Term]:
        """Note what it may do. Gives the obstacles that it raises as a check."""
        footprint = self._world.registry.footprints.get(node.attrs.get("name", ""))
        point = point.within(node)
        if node.tag != "primitive":  # a plugin's action, whose effects come with its performance
            yield ("opaque", env.slots)
        elif footprint is None:
            self._blocks.write_sections(None, env.slots, point)
            yield ("opaque", env.slots)
        elif footprint.runs == "exit":
            yield negation(any_of(holds for holds, _ in self._ways(env, point)))
        elif footprint == Footprint():
            yield from (("opaque", constant(node), env.names[x]) for x in ("noun", "second") if env.names[x] != NONE)
        else:
            self._declared(footprint, env, point)
            yield ("opaque", env.slots)

    def _declared(self, footprint: Footprint, env: Env, point: Point) -> None:
        noun = env.names["noun"]
        self._blocks.write_sections(
            [x for x in footprint.writes.split() if x != "spawned" or self._cast.phantoms], noun, point
        )
        for things, _, place in (entry.partition(">") for entry in footprint.moves.split()):
            for thing, holds in self._things(things, env):
                self._blocks.move(
                    thing, {"noun": noun, "off": NONE, "around": ("around", noun)}[place], point.given(holds)
                )
        if footprint.runs:
            self.runners[footprint.runs](env, point)
        if footprint.tries == "expected":
            self._expected(env, point.playing("alias"))
        for action, _, things in (entry.partition(":") for entry in footprint.tries.split() if ":" in entry):
            second = env.names["second"] if "second" in self._rulebook.sources[action].required else NONE
            for thing, holds in self._things(things, env):
                slots = {"actor": env.names["actor"], "noun": constant(thing) if thing else UNKNOWN, "second": second}
                self.start(action, slots, env, point.given(holds).playing("step"))

    def _things(self, which: str, env: Env) -> Iterator[tuple[Entity | None, Term]]:
        """What a footprint's word stands for, each with what must hold."""
        for noun in self._blocks.entities(env.names["noun"]):
            if noun is None or which == "noun":
                yield noun, TRUE
            elif which == "hidden":
                yield from ((x, read("properties", (x, "@hidden"))) for x in noun.contents if "@hidden" in x.props)
            elif which == "liquids":
                yield from ((x, TRUE) for x in (*self._cast.everything, *self._cast.phantoms) if "liquid" in x.kinds)
            else:
                things = {*self._cast.may_be_in(noun), *self._cast.phantoms} if self._cast.may_be_in(noun) else ()
                yield from ((x, inside(x, noun)) for x in self._cast.each_principal(fixed=False) if x in things)

    def _expected(self, env: Env, point: Point) -> None:
        noun, second = env.names["noun"], env.names["second"]
        things = filter(None, (*self._blocks.entities(noun), *self._blocks.entities(second)))
        rooms = [env.room] if env.room else self._cast.rooms
        owners = (*things, *rooms, *(x for room in rooms for x in room.regions), self._world.definitions.root)
        actions = {action for owner in owners for rule in owner.all("rule") for action in rule.written_actions}
        for action in sorted(actions - {"use"}):
            source = self._rulebook.sources[action]
            if second != NONE and "second" in source.slots:
                self.start(action, {"actor": env.names["actor"], "noun": second, "second": noun}, env, point)
            if "second" in source.slots if second != NONE else not source.library:
                self.start(action, {"actor": env.names["actor"], "noun": noun, "second": second}, env, point)

    def _ways(self, env: Env, point: Point) -> Iterator[tuple[Term, Term]]:
        """For each exit that may be meant, what must hold, and where it leads."""
        for room in [env.room] if env.room else self._cast.rooms:
            for way in exits_of(room):
                meant = build("==", env.names["direction"], constant(way.direction))
                if meant != ("const", False) and (way.to or way.destination):
                    owned = env.owned_by(room)
                    place = self._blocks.term(way.destination, owned, point) if way.destination else constant(way.to)
                    yield all_of([meant, self._blocks.term(way.condition, owned, point)]), place

    def _journey(self, env: Env, point: Point) -> None:
        is_forked = env.room is not None and "forks" in env.room.parts
        vehicles = [x for x in (*self._cast.everything, *self._cast.phantoms) if "vehicle" in x.kinds]
        for (holds, place), actor in product(self._ways(env, point), self._blocks.entities(env.names["actor"])):
            through = point.given(holds) if is_forked and sum(1 for _ in self._ways(env, point)) > 1 else point
            self._blocks.move(actor, place, through)
            for vehicle in vehicles:
                self._blocks.move(vehicle, place, through.given(inside(actor, vehicle) if actor else TRUE))
