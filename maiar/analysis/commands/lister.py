"""Lists a world's commands, less those that can be seen at a glance to do nothing that another does not."""

from collections.abc import Container, Hashable, Iterator
from functools import partial
from itertools import product
from typing import Any

from maiar.analysis.commands.forms import Form, GroundCommand, forms_of
from maiar.analysis.inputs import Inputs, candidates
from maiar.analysis.reading.action_reader import FILLED, ActionReader
from maiar.analysis.reading.chart_reader import heard_by
from maiar.analysis.reading.talk_reader import topic_phrases
from maiar.analysis.terms import FALSE, NONE, TRUE, UNKNOWN, constant
from maiar.analysis.units import Ask
from maiar.model import DIRECTIONS, Entity
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Owned
from maiar.rules.schedules import TALKING

_SLOTS = ("noun", "second")
Named = list[tuple[str, Entity]]
Pair = tuple[Any, Any]
_MOST_PAIRS = 1000


class CommandLister:
    """Commands that can only let a turn pass are listed if `with_idle`; otherwise `wait` does for them all.

    With `is_exhaustive`, nothing is left out. While it `is_hasty`, it passes over a world's own action that does
    something with very many pairs of things, and notes it as `deferred`.
    """

    def __init__(
        self, actions: ActionReader, inputs: dict[str, Inputs], *, with_idle: bool, is_exhaustive: bool
    ) -> None:
        self._actions, self._inputs, self._cast = actions, inputs, actions.cast
        self._with_idle, self._is_exhaustive = with_idle, is_exhaustive
        self.is_hasty, self.deferred = False, set[str]()
        cast = self._cast
        self._world = cast.world
        definitions = self._world.definitions
        self._places = [definitions.root, *(x for x in definitions.entities.values() if x.sort in ("room", "region"))]
        self._has_darkness = any("dark" in room.parts for room in cast.rooms) or any(
            map(cast.takes_people, actions.lids)
        )
        self._known_roles: dict[Hashable, set[str]] = {}
        self._rules: dict[tuple[Entity, str], list[Rule]] = {}
        self._listed: set[Hashable] = set()
        # Of commands that do the same, the first is the one that is shown.
        usages, texts = (
            sorted(self._world.grammar.usages.values(), key=lambda x: x.source.id not in ("wait", "use")),
            inputs["text"],
        )
        self._forms = [
            x for usage in usages for x in forms_of(usage, texts.known, every_echo=bool(texts.stored_in or texts.doubt))
        ]

    def commands(self, stepped: Container[Entity]) -> Iterator[GroundCommand]:
        """Those that have not been listed before.

        For the `stepped` things, also the compounds: commands that do only what implicit steps do, but in one turn.
        """
        self._stepped, self._things, forms = stepped, self._cast.principals, self._forms
        self.deferred = set()
        self._hearers = {x for x in self._things if x.all("schedule") or self._cast.charts_of(x)}
        self._rooms = {x: None if (rooms := self._cast.rooms_for(x)) is None else set(rooms) for x in self._things}
        actors = [x for x in self._things if x in self._cast.players or "person" in x.kinds]
        for player, actor in product(self._cast.players, actors):
            for form in (x for x in forms if actor is player or self._may_be_ordered(actor, x.action)):
                plain = Ask(form.action, actor, player, ordered=actor is not player)
                for noun, second in self._nouns(form, plain, forms):
                    yield from self._filled(form, plain._replace(noun=noun, second=second))
        for player in (x for x in self._cast.players if x not in self._listed):
            self._listed.add(player)
            ask = Ask("answer", player, player, text=UNKNOWN)
            yield GroundCommand(Form("answer", frozenset()), ask, self._actions.unit(ask))

    def _may_be_ordered(self, actor: Entity, action: str) -> bool:
        if "person" not in actor.kinds:
            return False
        if self._cast.start.get(actor, "@obeys") or self._cast.varies(actor, "@obeys"):
            return True
        return any(action in (rule.actions or [action]) for rule in self._cast.instead_rules_for(actor))

    def _nouns(self, form: Form, plain: Ask, forms: list[Form]) -> Iterator[Pair]:
        supplied, action = dict(form.supplied), form.action
        pools = [self._pool(form, slot) if slot in form.typed else [supplied.get(slot)] for slot in _SLOTS]
        if self._is_exhaustive:
            pairs = [pair for pair in product(pools[0], pools[1]) if (form, plain, pair) not in self._listed]
            self._listed.update((form, plain, pair) for pair in pairs)
            yield from pairs
            return
        general = [(x, owner) for owner in self._places for x in self._ruling(owner, action)]
        general += ((x, plain.actor) for x in self._ruling(plain.actor, action) if x.role == "actor")
        is_local = all(map(self._actions.is_local, self._world.rulebook.behaviour(action).needs.values()))
        is_optional = "second" in form.typed and any(
            x.is_like(form, without="second") for x in forms if x.action == action
        )
        is_told_apart = self._inputs["action"].is_read or ("text" in supplied and self._inputs["text"].is_read)
        for noun, second in dict.fromkeys(self._promising(form, plain, pools, general)):
            named = [(slot, x) for slot, x in zip(_SLOTS, (noun, second), strict=True) if x is not None]
            if is_local and len(named) == 2 and self._are_apart(noun, second):
                continue
            ask, heard = plain._replace(noun=noun, second=second), self._heard(action, named)
            rules = self._applying(ask, named, general)
            is_stepping = self._has_steps(action, named[-1:], alone=False) and bool(named)
            is_noticed = self._heard(action, named, keenly=not all(x in self._stepped for _, x in named))
            if is_optional and not (is_noticed or is_stepping) and self._is_bystander(ask, rules, general):
                continue
            # Up to where an <instead> takes over, actions differ in little.
            is_plain = (
                self._with_idle
                or heard
                or self._has_steps(action, named, alone=True)
                or self._acts(form, ask.actor, named)
            )
            is_plain = is_plain or any(
                rule.sort in ("before", "after") and self._cast.is_potent(rule) for rule, _ in rules
            )
            if is_plain or not named or any(self._cast.is_potent(rule) for rule, _ in rules):
                shape = self._actions.shape(action, whole=bool(is_plain or not named))
                key = form.shape, shape, ask[1:], heard, tuple(rules), is_told_apart and form
                if key not in self._listed:
                    self._listed.add(key)
                    yield noun, second

    def _promising(self, form: Form, plain: Ask, pools: list[list[Any]], general: list[Owned]) -> Iterator[Pair]:
        """At least the nouns about which the action, a rule, a chart or a schedule may do something."""
        action, (nouns, seconds) = plain.action, pools
        if self._with_idle or self._heard(action, []) or nouns == seconds == [None]:
            yield from product(nouns, seconds)
            return
        for test in (
            partial(self._acts, form, plain.actor),
            partial(self._has_steps, action, alone=None in nouns or None in seconds),
        ):
            fit = [
                [x for x in pool if x is None or test([(slot, x)])] for slot, pool in zip(_SLOTS, pools, strict=True)
            ]
            if (
                self.is_hasty
                and len(fit[0]) * len(fit[1]) > _MOST_PAIRS
                and not self._world.rulebook.sources[action].library
            ):
                self.deferred.add(action)
            else:
                yield from product(*fit)
        for ours, theirs, turn in ((nouns, seconds, 1), (seconds, nouns, -1)):
            for thing in (x for x in ours if x in self._hearers and self._heard(action, [("", x)])):
                others = (
                    theirs
                    if self._heard(action, [("", thing)], keenly=True)
                    else [x for x in theirs if x is None or x in self._stepped]
                )
                yield from ((thing, other)[::turn] for other in others)
        own = [(rule, x) for x in dict.fromkeys((*nouns, *seconds)) if x for rule in self._ruling(x, action)]
        for rule, owner in (x for x in (*own, *general) if self._cast.is_potent(x[0])):
            if (plain.player if rule.by_player else rule.actor) in (None, plain.actor):
                is_late = rule.sort in ("before", "after") and rule.partner is None and len(nouns) > 1 < len(seconds)
                fit = [
                    [x for x in pool if not is_late or "done" in self._roles(form, plain.actor, slot, x)]
                    for slot, pool in zip(_SLOTS, pools, strict=True)
                ]
                yield from self._awaited(rule, owner, plain, *fit)

    def _awaited(self, rule: Rule, owner: Entity, plain: Ask, nouns: list[Any], seconds: list[Any]) -> Iterator[Pair]:
        is_own = owner.sort in ("thing", "player") and rule.role != "actor"
        if rule.partner is not None:
            for ours, theirs, turn in ((nouns, seconds, 1), (seconds, nouns, -1)):
                partners = [x for x in theirs if x and x.node is rule.partner.node]
                yield from (pair[::turn] for pair in product([owner] * (owner in ours) if is_own else ours, partners))
            return
        pools = [
            [owner] * (owner in pool) if is_own and rule.role == slot else pool
            for slot, pool in zip(_SLOTS, (nouns, seconds), strict=True)
        ]
        fit = partial(self._actions.condition, rule, owner, plain)
        nouns = [x for x in pools[0] if fit(constant(x), UNKNOWN) != FALSE]
        yield from product(nouns, [x for x in pools[1] if nouns and fit(UNKNOWN, constant(x)) != FALSE])

    def _pool(self, form: Form, slot: str) -> list[Any]:
        reach, behaviour = form.reach if slot == "noun" else "noun", self._world.rulebook.behaviour(form.action)
        things = self._things if reach != "room" else []
        if behaviour.needs[slot] == "held" and not self._is_exhaustive and all(x.library for x in behaviour.means):
            things = list(filter(self._cast.can_be_held, things))
        return [*things, *(self._cast.rooms if reach != "noun" else ())]

    def _are_apart(self, one: Entity, other: Entity) -> bool:
        ours, theirs = self._rooms.get(one), self._rooms.get(other)
        return ours is not None and theirs is not None and ours.isdisjoint(theirs)

    def _ruling(self, owner: Entity, action: str) -> list[Rule]:
        if (owner, action) not in self._rules:
            self._rules[owner, action] = [x for x in owner.all("rule") if x.actions is None or action in x.actions]
        return self._rules[owner, action]

    def _applying(self, ask: Ask, named: Named, general: list[Owned]) -> list[Owned]:
        """At least the rules that may apply, in the order that they are tried."""
        rules = [
            (x, thing) for slot, thing in named for x in self._ruling(thing, ask.action) if x.partner or x.role == slot
        ]
        rules = [
            x for x in (*rules, *general) if not x[0].partner or any(y.node is x[0].partner.node for _, y in named)
        ]
        return [x for x in rules if self._actions.condition(*x, ask, constant(ask.noun), constant(ask.second)) != FALSE]

    def _heard(self, action: str, named: Named, *, keenly: bool = False) -> tuple[Hashable, ...]:
        """By which transitions and schedules. `keenly` leaves out those that a command with no other noun sets off."""
        owners = [*(thing for _, thing in named if thing in self._hearers), *self._actions.overhearers]
        held = [x for x in owners if action in TALKING and x.all("schedule") and not keenly]
        return (*held, *(x for owner in owners for x in heard_by(self._cast.charts_of(owner), action, keenly=keenly)))

    def _is_bystander(self, ask: Ask, rules: list[Owned], general: list[Owned]) -> bool:
        """Whether the command would go the same way without its second noun."""
        actions, noun = self._actions, constant(ask.noun)
        if self._cast.has_foreign_writers or rules != self._applying(
            ask._replace(second=None), [("noun", ask.noun)] if ask.noun else [], general
        ):
            return False
        is_replaced = False
        for rule, owner in rules:
            condition = actions.condition(rule, owner, ask, noun, constant(ask.second))
            if actions.rule_asks_for_second(rule) or condition != actions.condition(rule, owner, ask, noun, NONE):
                return False
            is_sure = condition == TRUE and not rule.once and owner.sort not in ("room", "region")
            is_replaced |= (
                rule.sort == "instead"
                and is_sure
                and (ask.player if rule.by_player else rule.actor) in (None, ask.actor)
            )
        return not actions.asks_for_second(ask.action, whole=not is_replaced)

    def _acts(self, form: Form, actor: Entity, named: Named) -> bool:
        """Whether the action itself may do something with these."""
        for slot, thing in named:
            wanted = ("own", "detour", "step") if thing in self._stepped else ("own", "detour")
            if self._roles(form, actor).isdisjoint(wanted) or self._roles(form, actor, slot, thing).isdisjoint(wanted):
                return False
        return True

    def _roles(self, form: Form, actor: Entity, slot: str = "", thing: Entity | None = None) -> set[str]:
        key = form, actor, slot, thing
        if key not in self._known_roles:
            slots = dict.fromkeys(form.typed, FILLED) | {name: constant(value) for name, value in form.supplied}
            self._known_roles[key] = self._actions.roles(
                form.action, actor, slots | ({slot: constant(thing)} if thing else {})
            )
        return self._known_roles[key]

    def _has_steps(self, action: str, named: Named, *, alone: bool) -> bool:
        """Whether getting at each of these may be worth something in itself."""
        if not named or not all(thing in self._stepped for _, thing in named):
            return False
        needs, is_felt = self._world.rulebook.behaviour(action).needs, self._has_darkness and alone and len(named) == 1
        return all(
            needs[x] != "known" and (is_felt or needs[x] == "held" or self._actions.lids_over(y)) for x, y in named
        )

    def _filled(self, form: Form, ask: Ask) -> Iterator[GroundCommand]:
        supplied = dict(form.supplied)
        directions = DIRECTIONS if "direction" in form.typed else [supplied.get("direction")]
        texts, numbers = (self._values(x, ask) if x in form.typed else [supplied.get(x)] for x in ("text", "number"))
        for direction, text, number in product(directions, texts, numbers):
            source = next((x[1] for x in (text, number) if type(x) is tuple and x != UNKNOWN), None)
            filled = ask._replace(direction=direction, text=_or_unknown(text), number=_or_unknown(number))
            yield from (GroundCommand(form, x, self._actions.unit(x), source) for x in self._actions.placed(filled))

    def _values(self, slot: str, ask: Ask) -> list[Any]:
        values = [*candidates(slot, self._inputs[slot]), *(("source", x) for x in self._inputs[slot].sources)]
        values += [UNKNOWN] if self._inputs[slot].doubt else []
        for person in ask.things if slot == "text" else ():
            values += (x for phrases in topic_phrases(self._cast.start, person).values() for x in phrases)
        return list(dict.fromkeys(values))


def _or_unknown(value: Any) -> Any:
    return UNKNOWN if type(value) is tuple else value
