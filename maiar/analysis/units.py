"""Units: stretches of a world's code, each reduced to the effects that it may have and what guards them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from maiar.analysis.terms import FALSE, MARKER, TRUE, UNKNOWN, Term, any_of, negation, truth
from maiar.model import Entity, Request
from maiar.model.reads import Variable
from maiar.source import Node

# In a variable, it stands for any section, any key, or any part of a key.
ANY: Any = None
EVERYTHING: Variable = (ANY, ANY)
# An implicit "step", one that meets a "need", and an "alias" only set off what the player could have typed instead.
# A "detour" hands over to something else, and "touch" makes a thing known in the dark.
Role = Literal["own", "need", "step", "alias", "detour", "touch"]
HANDING_OVER = ("alias", "detour")
UnitSort = Literal["called", "daemon", "reflex"]


def tag_of(key: Hashable) -> Any:
    """The word that a unit's key opens with, such as "timer", "state" or "list"."""
    return key[0] if type(key) is tuple else None


def subject_of(variable: Variable) -> Any:
    """Its key or, if that has several parts, the first."""
    return variable[1][0] if type(variable[1]) is tuple else variable[1]


class Update(NamedTuple):
    """It sets `variable` to `value`, at most when every guard holds. `path` is all that must be awake for that."""

    variable: Variable
    value: Term
    guards: tuple[Term, ...]
    path: tuple[Hashable, ...]
    role: Role = "own"

    @property
    def node(self) -> Node | None:
        return next((part for part in reversed(self.path) if isinstance(part, Node)), None)


class Ask(NamedTuple):
    """A request, with who is played and, if it matters, the actor's room. Its text or number may be UNKNOWN."""

    action: str
    actor: Entity
    player: Entity
    noun: Entity | None = None
    second: Entity | None = None
    direction: str | None = None
    text: Any = None
    number: Any = None
    ordered: bool = False
    room: Entity | None = None
    # A typed command's aliases are not followed, since each is a command too.
    is_nested: bool = False

    @property
    def things(self) -> list[Entity]:
        return [thing for thing in (self.noun, self.second) if thing is not None]

    @property
    def named(self) -> list[tuple[str, Entity]]:
        return [(slot, thing) for slot, thing in (("noun", self.noun), ("second", self.second)) if thing is not None]

    @property
    def is_known(self) -> bool:
        return UNKNOWN not in (self.text, self.number)

    def request(self) -> Request:
        return Request(
            self.action, self.actor, self.noun, self.second, self.direction, self.text, self.number, self.ordered
        )


@dataclass(eq=False)
class Unit:
    """It runs when its `marker` is set. An action is refused unless all its `requirements` hold.

    A `daemon` needs no marker, and runs as turns pass; a `reflex` needs none either, but runs only within a command.
    """

    key: Hashable
    sort: UnitSort = "called"
    effects: list[Update] = field(default_factory=list)
    requirements: set[Term] = field(default_factory=set)
    # The guards that stand for those.
    checks: set[Term] = field(default_factory=set)
    # When an <instead> spares the action the checks that are still to be read.
    bypasses: list[Term] = field(default_factory=list)
    is_refused: bool = False
    # Whether it has effects of its own even when it hands over to another action.
    adds_to_aliases: bool = False
    # Whether something may refuse it before its needs are met.
    is_vetted_early: bool = False

    @property
    def marker(self) -> Variable:
        return MARKER, self.key


Writer = tuple[Unit, Update]


class Point(NamedTuple):
    """A program point in a unit that is being read, with its path condition. It is dead if that cannot hold."""

    unit: Unit
    guards: tuple[Term, ...] = ()
    path: tuple[Hashable, ...] = ()
    role: Role = "own"
    is_dead: bool = False

    def given(self, condition: Term) -> "Point":
        condition = truth(condition)
        if condition is TRUE or self.is_dead:
            return self
        return Point(self.unit, (*self.guards, condition), self.path, self.role, condition is FALSE)

    def require(self, condition: Term) -> "Point":
        """The action is refused unless this holds."""
        while condition[0] == "not" and condition[1][0] == "not":
            condition = condition[1][1]
        # An earlier test to the contrary still stands only if nothing has happened since.
        if ("not", condition) in self.guards and all(
            x.role in HANDING_OVER or x.variable[0] == "felt" for x in self.unit.effects
        ):
            condition = FALSE
        passed = self.given(condition)
        if passed is not self:
            self.unit.requirements.add(any_of([*self.unit.bypasses, condition]))
            self.unit.checks.add(passed.guards[-1])
        return passed

    def unless(self, obstacle: Term) -> "Point":
        return self.require(negation(obstacle))

    def within(self, *parts: Hashable) -> "Point":
        return Point(self.unit, self.guards, (*self.path, *parts), self.role, self.is_dead)

    def playing(self, role: Role) -> "Point":
        return Point(self.unit, self.guards, self.path, role, self.is_dead)

    def write(self, variable: Variable, value: Term = UNKNOWN) -> None:
        if not self.is_dead:
            self.unit.effects.append(Update(variable, value, self.guards, self.path, self.role))


class Units:
    """Every unit that has been asked for. Each is read once, and after the one that asked, so calls may form loops."""

    def __init__(self) -> None:
        self.all: dict[Hashable, Unit] = {}
        self._unread: list[tuple[Unit, Callable[[Point], None]]] = []

    def add(self, key: Hashable, read: Callable[[Point], None], sort: UnitSort = "called") -> Unit:
        if key not in self.all:
            self.all[key] = Unit(key, sort)
            self._unread.append((self.all[key], read))
        return self.all[key]

    def call(self, point: Point, key: Hashable, read: Callable[[Point], None], value: Term = TRUE) -> None:
        """`value` holds whatever else of the caller's the unit depends on."""
        if not point.is_dead:
            point.write(self.add(key, read).marker, value)

    def read_all(self, check: Callable[[], None]) -> None:
        while self._unread:
            check()
            unit, read = self._unread.pop()
            read(Point(unit))
            if unit.is_refused:
                unit.effects.clear()
