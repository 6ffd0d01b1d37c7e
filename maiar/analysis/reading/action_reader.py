"""Reads a request into a unit, following it through Try-Action, Perform-Action and Do-Effects as `Attempt` does."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from maiar.analysis import terms
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.dispatcher import Dispatcher
from maiar.analysis.reading.env import SLOTS, Env
from maiar.analysis.reading.primitive_reader import PrimitiveReader
from maiar.analysis.terms import FALSE, NONE, TRUE, UNKNOWN, Term, all_of, any_of, constant, inside, negation
from maiar.analysis.units import HANDING_OVER, Ask, Point, Role, Unit
from maiar.model import PART, Entity
from maiar.rules.actions import Check, CompiledAction
from maiar.rules.rule import Rule

# What is in a slot that is known only to be filled.
FILLED: Term = ("opaque", TRUE)
_PLAIN = ("const", "read", "clock", "not", "and", "or", "list", *terms.OPERATORS)
# Each need takes in those before it.
_NEEDS = {"known": (), "heard": ("heard",), "seen": ("seen",), "reach": ("reach",), "held": ("reach", "held")}
# A rule, whose it is, and what must hold of the actor's place for it to be tried.
Placed = tuple[Rule, Entity, Term]


class ActionReader:
    """Other readers add `hearers`, which are told of each action done, and `overhearers`, the places that listen."""

    def __init__(self, blocks: BlockReader) -> None:
        self.blocks, self._cast, self._fluents = blocks, blocks.cast, blocks.fluents
        self._world, self._rulebook = blocks.world, blocks.world.rulebook
        self.dispatcher = Dispatcher(blocks, self._read)
        self.primitives = PrimitiveReader(blocks, self.dispatcher)
        self.hearers: list[Callable[[Ask, Env, Point], None]] = []
        self.overhearers: list[Entity] = []
        self.lids_over, self._rooms_ruling = cache(self._find_lids_over), cache(self._find_rooms_ruling)

    def _rules(self, ask: Ask) -> list[Placed]:
        """In the order that they are tried."""
        meta = self._rulebook.behaviour(ask.action).meta
        find = partial(self._rulebook.rules, ask.request(), meta=meta, player=ask.player)
        own = [(rule, owner, TRUE) for rule, owner in find(ask.room)]
        if ask.room is not None:
            return own
        found = dict.fromkeys(x for room in self._rooms_ruling(ask.action) for x in find(room))
        local = [(x, y, inside(ask.actor, y)) for x, y in found if y.sort in ("room", "region")]
        return sorted([*own, *local], key=_rank)

    def roles(self, action: str, actor: Entity, slots: dict[str, Term]) -> set[str]:
        """Those of the effects that, rules aside, an action may have with these slots; and "done", if it may be."""
        behaviour, point = self._rulebook.behaviour(action), Point(Unit(None))
        names = {**dict.fromkeys(SLOTS, NONE), "action": constant(action), "actor": constant(actor), **slots}
        env = Env(self._world.definitions.root, names, actor if self._cast.players == [actor] else None)
        for means in behaviour.means:
            point = self._hand_over(means, env, point, inherit=action)
        meant = len(point.unit.effects)
        point = self._checks([*behaviour.early, *behaviour.checks], env, point, Point.unless)
        is_done = not point.is_dead or _hands_over(point.unit, meant)
        self._perform(behaviour, env, point)
        roles: set[str] = {effect.role for effect in point.unit.effects}
        return roles | {"done"} if is_done else roles

    @cached_property
    def lids(self) -> list[Entity]:
        """All that may be shut with something inside."""
        things = (x for x in self._cast.with_phantoms if "openable" in x.kinds)
        return [x for x in things if self._cast.can_hold(x) or self._cast.start.contents(x)]

    def _find_lids_over(self, thing: Entity) -> list[Entity]:
        """Those that may come between it and an actor."""
        cast, is_made = self._cast, self._cast.is_made(thing)
        return [x for x in self.lids if is_made or thing in cast.may_be_in(x) or cast.takes_people(x)]

    def _find_rooms_ruling(self, action: str) -> list[Entity]:
        rules = ((room, x) for room in self._cast.rooms for owner in (room, *room.regions) for x in owner.all("rule"))
        return list(dict.fromkeys(room for room, rule in rules if action in (rule.actions or [action])))

    def _read(self, ask: Ask, point: Point) -> None:
        behaviour, unit = self._rulebook.behaviour(ask.action), point.unit
        names = {slot: x if (x := getattr(ask, slot)) == UNKNOWN else constant(x) for slot in SLOTS}
        env = Env(self._world.definitions.root, names, ask.player, ask.room, ask.request() if ask.is_known else None)
        if ask.room is not None:
            point = point.require(inside(ask.actor, ask.room))
        for means in behaviour.means:
            point = self._hand_over(means, env, point, inherit=ask.action)
        rules, is_meant_otherwise = self._rules(ask), bool(unit.effects)
        begun = self._begin(ask, behaviour, rules, env, point)
        point = self._instead(rules, env, begun)
        if ask.ordered:
            point = point.require(self._fluents.stored(ask.actor, "@obeys"))
        earlier = len(unit.effects)
        checked = self._checks(behaviour.checks, env, point, Point.unless)
        is_handed_over, earlier = _hands_over(unit, earlier), len(unit.effects)
        self._rules_around(rules, env, point if is_handed_over else checked)
        # The guards differ if an <instead> may have taken over.
        is_done = not begun.is_dead and (not checked.is_dead or is_handed_over or point.guards != begun.guards)
        unit.is_refused = not (is_done or is_meant_otherwise)
        if is_done:
            for hear in self.hearers:
                hear(ask, env, begun)
        unit.adds_to_aliases = is_handed_over and len(unit.effects) > earlier
        self._perform(behaviour, env, checked)

    def _begin(self, ask: Ask, behaviour: CompiledAction, rules: list[Placed], env: Env, point: Point) -> Point:
        """All that comes before an <instead> can take over."""
        for rule, owner, here in rules:
            if rule.sort == "refuse":
                point = _vet(point, all_of([here, self.blocks.term(rule.condition, env.owned_by(owner), point)]))
        if not _is_possible(ask, behaviour):
            point = point.require(FALSE)
        if ask.ordered:
            willing = (self.blocks.applies(x, env.owned_by(y), point) for x, y, _ in rules if x.sort == "instead")
            point = point.require(any_of([self._fluents.stored(ask.actor, "@obeys"), *willing]))
        refuse = _vet if any(x.block for x in behaviour.early) else Point.unless
        return self._meet_needs(ask, behaviour, env, self._checks(behaviour.early, env, point, refuse))

    def _meet_needs(self, ask: Ask, behaviour: CompiledAction, env: Env, point: Point) -> Point:
        for slot, thing in ask.named:
            needs = _NEEDS[behaviour.needs[slot]]
            if not needs or thing is ask.actor or point.is_dead:
                continue
            if "held" in needs and not self._cast.can_be_held(thing):
                return point.require(FALSE)
            self._get_at(ask.actor, thing, env, point.playing("need"), takes="held" in needs)
            for need in needs:
                point = point.require(("near", ask.actor, thing, self._plainest(need, thing)))
            if ask.actor is ask.player and len(ask.things) == 1 and self._cast.can_be_felt(thing):
                point.playing("touch").write(("felt", thing))
        return point

    def _get_at(self, actor: Entity, thing: Entity, env: Env, point: Point, *, takes: bool) -> None:
        """The implicit steps that meet a need."""
        if self.lids_over(thing):
            self.blocks.units.call(point, ("uncovering", actor, thing), partial(self._uncover, actor, thing, env))
        if takes:
            is_whole = PART not in thing.attributes and "liquid" not in thing.kinds
            slots = {"actor": constant(actor), "noun": constant(thing) if is_whole else UNKNOWN}
            self.dispatcher.start("take", slots, env, point.given(("near", actor, thing, "reach")))

    def _plainest(self, need: str, thing: Entity) -> str:
        """In most worlds, what is seen or heard is in reach."""
        if need == "held" or not self._cast.code.is_local(need) or "grid" in self._world.definitions.tags:
            return need
        return "seen" if need != "reach" and self.lids_over(thing) else "reach"

    def _uncover(self, actor: Entity, thing: Entity, env: Env, point: Point) -> None:
        for lid in self.lids_over(thing):
            is_between = any_of([inside(thing, lid), inside(actor, lid)])
            self.dispatcher.start(
                "open", {"actor": constant(actor), "noun": constant(lid)}, env, point.given(is_between)
            )

    def _instead(self, rules: list[Placed], env: Env, point: Point) -> Point:
        for rule, owner, here in rules:
            if rule.sort == "instead" and not point.is_dead:
                owned = env.owned_by(owner)
                applies = all_of([here, self.blocks.applies(rule, owned, point)])
                self.blocks.run(rule, owned, point.given(applies))
                if rule.becomes and not point.given(applies).is_dead:
                    # What it becomes may be refused, so the command must not pass for one that is always accepted.
                    point.unit.requirements.add(("opaque", constant(rule)))
                point.unit.bypasses.append(applies)
                point = point.given(negation(applies))
        return point

    def _checks(self, checks: list[Check], env: Env, point: Point, refuse: Callable[[Point, Term], Point]) -> Point:
        for check in checks:
            if point.is_dead:
                break
            if check.sort == "becomes":
                point = self._hand_over(check, env, point)
                continue
            if (holds := terms.truth(self.blocks.term(check.condition, env, point))) is FALSE:
                continue
            if check.sort == "refuse":
                point = refuse(point, holds)
            elif check.sort == "first":
                step = point.given(holds).playing("step")
                self.dispatcher.start(check.node.attrs["action"], self._slots(check, env), env, step)
                point = point.unless(holds) if check.condition else refuse(point, ("opaque", constant(check)))
            else:
                for obstacle in self.primitives.read(check.node, env, point.given(holds)):
                    point = refuse(point, all_of([holds, obstacle]))
        return point

    def _hand_over(self, check: Check, env: Env, point: Point, inherit: str = "") -> Point:
        holds = FALSE if point.is_dead else terms.truth(self.blocks.term(check.condition, env, point))
        if holds is FALSE:
            return point
        slots = {**(env.names if inherit else {}), **self._slots(check, env)}
        action, ordered = check.node.attrs.get("action", inherit), bool(env.request and env.request.ordered)
        is_players = check.node.attrs.get("actor", "player") == "player"
        role: Role = "alias" if is_players and (check.library or self._can_be_typed(action, slots, env)) else "detour"
        self.dispatcher.start(action, slots, env, point.given(holds).playing(role), ordered=ordered and bool(inherit))
        return point.unless(holds)

    def _can_be_typed(self, action: str, slots: dict[str, Term], env: Env) -> bool:
        """Whether the player could ask for just this."""
        given = {slot: slots[slot] for slot in SLOTS[2:] if slots.get(slot, NONE) != NONE}
        is_known = all(x[0] == "const" or x is FILLED for x in given.values())
        if not is_known or env.names["actor"] != constant(env.player):
            return False
        needs, lines = self._rulebook.behaviour(action).needs, self._world.grammar.usages[action].lines
        is_plain = given.keys() <= {"noun", "second", "direction"} and "known" not in needs.values()
        return is_plain and any(x.fills == given.keys() and not x.condition and not x.supplied for x in lines)

    def _slots(self, check: Check, env: Env) -> dict[str, Term]:
        return {"actor": env.names["actor"]} | {x: self.blocks.evaluator.term(y, env) for x, y in check.slots.items()}

    def _rules_around(self, rules: list[Placed], env: Env, ruled: Point) -> None:
        for rule, owner, here in rules:
            if rule.sort in ("before", "after") and not ruled.is_dead:
                self.blocks.offer(rule, env.owned_by(owner), ruled.given(here))

    def _perform(self, behaviour: CompiledAction, env: Env, point: Point) -> None:
        self.blocks.block(behaviour.block, env, point)
        if behaviour.block is None and behaviour.perform is not None:
            declared = getattr(self._world.registry.actions[behaviour.source.id], "writes", None)
            self.blocks.write_sections(None if declared is None else declared.split(), env.slots, point)
        if behaviour.repeat is not None and not behaviour.repeat.library:
            point.write(("locals", None), env.slots)


def _rank(placed: Placed) -> tuple[int, int]:
    """Things' rules come first, then rooms', regions' and the world's."""
    owner = placed[1]
    return {"room": 1, "region": 2, "world": 3}.get(owner.sort, 0), owner.order if owner.sort == "region" else 0


def _hands_over(unit: Unit, since: int) -> bool:
    return any(effect.role in HANDING_OVER for effect in unit.effects[since:])


def _is_possible(ask: Ask, behaviour: CompiledAction) -> bool:
    if ask.ordered and ("person" not in ask.actor.kinds or behaviour.meta):
        return False
    is_fit = all(x.sort in ("thing", "player") or behaviour.needs[slot] == "known" for slot, x in ask.named)
    return is_fit and all(getattr(ask, slot) is not None for slot in behaviour.source.required)


def _vet(point: Point, obstacle: Term) -> Point:
    """A refusal that comes before the implicit steps, so that typing those first may make a difference."""
    passed = point.unless(obstacle)
    point.unit.is_vetted_early |= passed is not point and any(map(_is_physical, terms.parts_of(obstacle)))
    return passed


def _is_physical(part: Term) -> bool:
    """Whether an implicit step may change it. Those change only where things are and what is open or worn."""
    match part:
        case ("read", ("places", _) | ("properties", (_, "open" | "locked" | "worn"))):
            return True
    return part[0] not in _PLAIN
