"""Lists a world's commands, less those that can be seen at a glance to do nothing that another does not."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from functools import partial
from itertools import product
from typing import Any

from maiar.analysis.commands.forms import PLAINEST_ACTIONS, Form, GroundCommand, forms_of
from maiar.analysis.commands.summaries import Summaries, binds_actor
from maiar.analysis.inputs import Inputs, candidates
from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.chart_reader import heard_by
from maiar.analysis.reading.talk_reader import topic_phrases
from maiar.analysis.terms import FALSE, UNKNOWN, constant
from maiar.analysis.units import Ask
from maiar.model import DIRECTIONS, Entity
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Owned
from maiar.rules.schedules import TALKING

_SLOTS = ("noun", "second")
Named = list[tuple[str, Entity]]
# What may fill a slot: things, rooms, or only None.
Pool = list[Any]
Pair = tuple[Any, Any]
_MOST_PAIRS = 1000
_AROUND = ("before", "after")


class CommandLister:
    """Commands that can only let a turn pass are listed if `with_idle`; otherwise `wait` does for them all.

    With `is_exhaustive`, nothing is left out. While it `is_hasty`, it passes over a world's own action that does
    something with very many pairs of things, and notes it as `deferred`.
    """

    def __init__(
        self, actions: ActionReader, inputs: dict[str, Inputs], *, with_idle: bool, is_exhaustive: bool
    ) -> None:
        self._actions, self._inputs, self._summaries = actions, inputs, Summaries(actions)
        self._cast, self._code, self._world = actions.blocks.cast, actions.blocks.code, actions.blocks.world
        self._with_idle, self._is_exhaustive = with_idle, is_exhaustive
        self.is_hasty, self.deferred = False, set[str]()
        self._places = [x for x in self._code.owners if x.sort in ("world", "room", "region")]
        self._has_darkness = self._cast.has_dark_rooms or any(map(self._cast.takes_people, actions.lids))
        self._listed: set[Hashable] = set()
        # Of commands that do the same, the first is the one that is shown.
        usages = sorted(self._world.grammar.usages.values(), key=lambda x: x.source.id not in PLAINEST_ACTIONS)
        self._forms = [form for usage in usages for form in forms_of(usage, inputs["text"])]

    def commands(self, stepped: Container[Entity]) -> Iterator[GroundCommand]:
        """Those that have not been listed before.

        For the `stepped` things, also the compounds: commands that do only what implicit steps do, but in one turn.
        """
        self._stepped, self._things, self.deferred = stepped, self._cast.principals, set()
        self._hearers = {x for x in self._things if x.all("schedule") or self._cast.charts_of(x)}
        self._rooms = {x: None if (rooms := self._cast.rooms_for(x)) is None else set(rooms) for x in self._things}
        actors = [x for x in self._things if x in self._cast.players or "person" in x.kinds]
        for player, actor in product(self._cast.players, actors):
            for form in (x for x in self._forms if actor is player or self._may_be_ordered(actor, x.action)):
                for ask, key in self._with_nouns(form, Ask(form.action, actor, player, ordered=actor is not player)):
                    if self._is_new(key):
                        yield from self._filled(form, ask)
        for player in filter(self._is_new, self._cast.players):
            ask = Ask("answer", player, player, text=UNKNOWN)
            yield GroundCommand(Form("answer", frozenset()), ask, self._actions.dispatcher.unit(ask))

    def _is_new(self, key: Hashable) -> bool:
        is_new = key not in self._listed
        self._listed.add(key)
        return is_new

    def _may_be_ordered(self, actor: Entity, action: str) -> bool:
        if "person" not in actor.kinds:
            return False
        if self._cast.start.get(actor, "@obeys") or self._cast.varies(actor, "@obeys"):
            return True
        willing = (x for x in self._code.rules if x.sort == "instead" and not x.by_player and x.actor in (None, actor))
        return any(action in (rule.actions or [action]) for rule in willing)

    def _with_nouns(self, form: Form, plain: Ask) -> Iterator[tuple[Ask, Hashable]]:
        """Each comes with a key, which is equal for those that would do the same."""
        supplied = dict(form.supplied)
        nouns, seconds = (self._pool(form, slot) if slot in form.typed else [supplied.get(slot)] for slot in _SLOTS)
        if not self._is_exhaustive:
            return self._worth_listing(form, plain, nouns, seconds)
        return ((plain._replace(noun=x, second=y), (form, plain, x, y)) for x, y in product(nouns, seconds))

    def _worth_listing(self, form: Form, plain: Ask, nouns: Pool, seconds: Pool) -> Iterator[tuple[Ask, Hashable]]:
        action, general = form.action, self._general_rules(plain)
        is_local = all(map(self._code.is_local, self._world.rulebook.behaviour(action).needs.values()))
        is_optional = "second" in form.typed and any(map(form.only_adds_second_to, self._forms))
        is_told_apart = self._inputs["action"].is_read or (
            "text" in dict(form.supplied) and self._inputs["text"].is_read
        )
        for noun, second in dict.fromkeys(self._promising(form, plain, nouns, seconds, general)):
            if is_local and self._are_apart(noun, second):
                continue
            ask = plain._replace(noun=noun, second=second)
            rules = self._summaries.applying(ask, general)
            if is_optional and self._is_bystander(ask, rules, general):
                continue
            heard = self._heard(action, ask.things)
            if shape := self._shape(form, ask, rules, is_heard=bool(heard)):
                yield ask, (form.shape, shape, ask[1:], heard, tuple(rules), is_told_apart and form)

    def _general_rules(self, ask: Ask) -> list[Owned]:
        """Those that may apply whatever its nouns."""
        local = [(x, place) for place in self._places for x in self._summaries.ruling(place, ask.action)]
        return local + [(x, ask.actor) for x in self._summaries.ruling(ask.actor, ask.action) if x.role == "actor"]

    def _is_bystander(self, ask: Ask, rules: list[Owned], general: list[Owned]) -> bool:
        """Whether the command would go the same way without its second noun."""
        is_noticed = self._heard(ask.action, ask.things, keenly=not all(x in self._stepped for x in ask.things))
        is_stepping = self._has_steps(ask.action, ask.named[-1:], alone=False)
        return not (is_noticed or is_stepping) and self._summaries.ignores_second(ask, rules, general)

    def _shape(self, form: Form, ask: Ask, rules: list[Owned], *, is_heard: bool) -> Hashable:
        """Of as much of the action as counts, or None if the command does nothing."""
        potent = {rule.sort for rule, _ in rules if self._code.is_potent(rule)}
        # Up to where an <instead> takes over, actions differ in little.
        whole = self._with_idle or is_heard or not potent.isdisjoint(_AROUND)
        whole = whole or self._has_steps(ask.action, ask.named, alone=True) or self._acts(form, ask.actor, ask.named)
        return self._summaries.shape(ask.action, whole=whole) if whole or potent else None

    def _promising(self, form: Form, plain: Ask, nouns: Pool, seconds: Pool, general: list[Owned]) -> Iterator[Pair]:
        """At least the nouns about which the action, a chart, a schedule or a rule may do something."""
        action = plain.action
        if self._with_idle or self._heard(action, []) or nouns == seconds == [None]:
            yield from product(nouns, seconds)
            return
        is_alone = None in nouns or None in seconds
        yield from self._passing(partial(self._acts, form, plain.actor), action, nouns, seconds)
        yield from self._passing(partial(self._has_steps, action, alone=is_alone), action, nouns, seconds)
        yield from _either_way(partial(self._with_hearers, action), nouns, seconds)
        things = filter(None, dict.fromkeys((*nouns, *seconds)))
        own = [(rule, thing) for thing in things for rule in self._summaries.ruling(thing, action)]
        for rule, owner in (*own, *general):
            if self._code.is_potent(rule) and binds_actor(rule, plain):
                yield from self._awaited(rule, owner, plain, *self._reaching(rule, form, plain.actor, nouns, seconds))

    def _passing(self, test: Callable[[Named], bool], action: str, nouns: Pool, seconds: Pool) -> Iterable[Pair]:
        nouns = [x for x in nouns if x is None or test([("noun", x)])]
        seconds = [x for x in seconds if x is None or test([("second", x)])]
        if (
            self.is_hasty
            and len(nouns) * len(seconds) > _MOST_PAIRS
            and not self._world.rulebook.sources[action].library
        ):
            self.deferred.add(action)
            return ()
        return product(nouns, seconds)

    def _with_hearers(self, action: str, ours: Pool, theirs: Pool) -> Iterator[Pair]:
        for thing in ours:
            if thing in self._hearers and self._heard(action, [thing]):
                is_keen = self._heard(action, [thing], keenly=True)
                yield from ((thing, x) for x in theirs if is_keen or x is None or x in self._stepped)

    def _reaching(self, rule: Rule, form: Form, actor: Entity, nouns: Pool, seconds: Pool) -> tuple[Pool, Pool]:
        """A <before> or <after> runs only for nouns that pass the checks, which is worth asking of many pairs."""
        if rule.sort in _AROUND and rule.partner is None and min(len(nouns), len(seconds)) > 1:
            nouns = [x for x in nouns if "done" in self._summaries.roles(form, actor, "noun", x)]
            seconds = [x for x in seconds if "done" in self._summaries.roles(form, actor, "second", x)]
        return nouns, seconds

    def _awaited(self, rule: Rule, owner: Entity, plain: Ask, nouns: Pool, seconds: Pool) -> Iterable[Pair]:
        """The nouns to which a rule may apply."""
        is_own, partner = owner.sort in ("thing", "player") and rule.role != "actor", rule.partner

        def narrowed(pool: Pool, is_owners: bool = True) -> Pool:
            return [x for x in pool if x is owner] if is_own and is_owners else pool

        if partner is not None:
            return _either_way(lambda ours, theirs: product(narrowed(ours), _twins(partner, theirs)), nouns, seconds)
        condition = partial(self._summaries.condition, rule, owner, plain)
        nouns = [x for x in narrowed(nouns, rule.role == "noun") if condition(constant(x), UNKNOWN) != FALSE]
        seconds = narrowed(seconds, rule.role == "second") if nouns else []
        return product(nouns, [x for x in seconds if condition(UNKNOWN, constant(x)) != FALSE])

    def _pool(self, form: Form, slot: str) -> Pool:
        reach, behaviour = form.reach if slot == "noun" else "noun", self._world.rulebook.behaviour(form.action)
        things = self._things if reach != "room" else []
        if behaviour.needs[slot] == "held" and not self._is_exhaustive and all(x.library for x in behaviour.means):
            things = list(filter(self._cast.can_be_held, things))
        return [*things, *(self._cast.rooms if reach != "noun" else ())]

    def _are_apart(self, one: Entity, other: Entity) -> bool:
        ours, theirs = self._rooms.get(one), self._rooms.get(other)
        return ours is not None and theirs is not None and ours.isdisjoint(theirs)

    def _heard(self, action: str, things: list[Entity], *, keenly: bool = False) -> tuple[Hashable, ...]:
        """By which transitions and schedules. `keenly` leaves out those that a command with no other noun sets off."""
        owners = [*(x for x in things if x in self._hearers), *self._actions.overhearers]
        held = [x for x in owners if action in TALKING and x.all("schedule") and not keenly]
        return (*held, *(x for owner in owners for x in heard_by(self._cast.charts_of(owner), action, keenly=keenly)))

    def _acts(self, form: Form, actor: Entity, named: Named) -> bool:
        """Whether the action itself may do something with these."""
        roles = self._summaries.roles
        for slot, thing in named:
            wanted = ("own", "detour", "step") if thing in self._stepped else ("own", "detour")
            if roles(form, actor).isdisjoint(wanted) or roles(form, actor, slot, thing).isdisjoint(wanted):
                return False
        return True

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
            typed = [UNKNOWN if type(x) is tuple else x for x in (text, number)]
            filled = ask._replace(direction=direction, text=typed[0], number=typed[1])
            for placed in self._actions.dispatcher.placed(filled):
                yield GroundCommand(form, placed, self._actions.dispatcher.unit(placed), source)

    def _values(self, slot: str, ask: Ask) -> list[Any]:
        """Each is a value, a ("source", expression) to take one from, or UNKNOWN for all that are not listed."""
        values = [*candidates(slot, self._inputs[slot]), *(("source", x) for x in self._inputs[slot].sources)]
        values += [UNKNOWN] if self._inputs[slot].doubt else []
        if slot == "text":
            topics = (topic_phrases(self._cast.start, person) for person in ask.things)
            values += (x for found in topics for phrases in found.values() for x in phrases)
        return list(dict.fromkeys(values))


def _either_way(pairs: Callable[[Pool, Pool], Iterable[Pair]], nouns: Pool, seconds: Pool) -> list[Pair]:
    return [*pairs(nouns, seconds), *((noun, second) for second, noun in pairs(seconds, nouns))]


def _twins(thing: Entity, pool: Pool) -> Pool:
    return [x for x in pool if x and x.node is thing.node]
