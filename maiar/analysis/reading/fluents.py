"""Fluents: terms for what may change in play, and the values that each may take."""

from collections.abc import Callable
from functools import cache

from maiar.analysis import terms
from maiar.analysis.cast import Cast
from maiar.analysis.terms import FALSE, PLAYER, TRUE, Term, build, constant, equals, read
from maiar.model import Entity, Value
from maiar.rules.nesting import is_somebody


class Fluents:
    """What the cast says never changes is given as a constant. `player` is whoever is played."""

    def __init__(self, cast: Cast) -> None:
        self._cast, self._functions = cast, cast.world.registry.functions
        self.player: Term = ("read", PLAYER) if len(cast.players) > 1 else constant(cast.players[0])
        self._actors = {self.player, *(constant(x) for x in cast.written if is_somebody(x))}
        self._given_values = cache(lambda gives: [None, *self._given(gives)])

    def for_player(self, condition: Callable[[Entity], Term]) -> Term:
        """That a condition holds of whoever is played."""
        return terms.any_of(terms.all_of([equals(self.player, x), condition(x)]) for x in self._cast.players)

    def stored(self, owner: Entity, name: str) -> Term:
        varies = self._cast.varies(owner, name)
        return read("properties", (owner, name)) if varies else constant(self._cast.start.get(owner, name))

    def computed(self, thing: Entity, name: str) -> Term:
        if name == "full" and "capacity" not in thing.attributes:
            return FALSE
        if name == "visited":
            return read("visited", thing)
        if name in ("location", "held") and not thing.rooms:
            is_fixed = self._cast.is_anchored(thing) and not self._cast.stands_for_others(thing)
            place = constant(self._cast.start.location(thing)) if is_fixed else read("places", thing)
            return place if name == "location" else build("==", place, self.player)
        return ("prop", ("const", thing), name)

    def familiar(self, subject: Entity) -> Term:
        return self.knows(self.player, subject) if subject.sort == "fact" else ("prop", constant(subject), "familiar")

    def knows(self, who: Term, fact: Value) -> Term:
        knowers = self.values(who)
        if knowers is None or None in knowers or not isinstance(fact, Entity):
            return ("opaque", who, constant(fact))
        tests = [TRUE if x in fact.attributes.get("known-by", ()) else read("knowledge", (x, fact)) for x in knowers]
        return terms.any_of(terms.all_of([equals(who, x), y]) for x, y in zip(knowers, tests, strict=True))

    def is_afoot(self, who: Term) -> bool:
        """Whether it is somebody who is only ever directly in a room."""
        return who in self._actors and who[0] == "const" and not self._cast.may_board(who[1])

    def equality(self, symbol: str, left: Term, right: Term) -> Term:
        """`symbol` is "==" or "!="."""
        for sides in ((left, right), (right, left)):
            match sides:
                case ("const", Entity(sort="room")) as room, ("prop", who, "room") if who in self._actors:
                    return ("in", who, room) if symbol == "==" else ("not", ("in", who, room))
        match left, right:
            case ("read", (_, key)), ("prop", who, "room") if who == ("const", key) and self.is_afoot(who):
                return constant(symbol == "==")
        term = build(symbol, left, right)
        if term[0] == symbol:
            ours, theirs = self.values(left), self.values(right)
            if ours is not None and theirs is not None and set(ours).isdisjoint(theirs):
                return constant(symbol == "!=")
        return term

    def values(self, term: Term) -> list[Value] | None:
        """All that it may come to, if that can be told."""
        match term:
            case ("const", value):
                return [value]
            case ("read", variable) if variable == PLAYER:
                return list(self._cast.players)
            case ("read", ("places", thing)):
                return [None, *self._cast.holders_for(thing)]
            case ("prop", _, "room"):
                return [None, *self._cast.rooms]
            case ("if", _, *parts) | ("and" | "or", *parts):
                found = [self.values(part) for part in parts]
                return None if None in found else list(dict.fromkeys(x for values in found for x in values or ()))
            case ("call", name, *_) if gives := self.gives(name):
                return self._given_values(gives)
        return None

    def entities(self, term: Term) -> list[Entity | None]:
        """The things that it may be. None stands for any."""
        values = self.values(term)
        return [None] if values is None else [value for value in values if isinstance(value, Entity)]

    def gives(self, function: str) -> str | None:
        """The sort of thing that it declares that it returns."""
        return getattr(self._functions.get(function), "gives", None)

    def _given(self, gives: str) -> list[Entity]:
        things = self._cast.with_phantoms
        if gives == "around":
            return [*self._cast.rooms, *(x for x in things if self._cast.takes_people(x))]
        if gives == "person":
            return list(filter(is_somebody, things))
        if gives == "rope":
            return self._cast.ropes
        if gives == "key":
            keys = {x.attributes["key"].node for x in things if "key" in x.attributes}
            return [thing for thing in things if thing.node in keys]
        return [thing for thing in things if gives in thing.kinds]
