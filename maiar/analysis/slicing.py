"""A program slice: the effects that can reach what is read, and the parts of the world that hold them."""

from collections.abc import Hashable, Iterable, Iterator

from maiar.analysis.program import OPTIONAL_RULES, Everything, Program
from maiar.analysis.reading.daemons import NOW
from maiar.analysis.terms import MARKER, OUTCOME, PLAYER, Term, entity_of, parts_of
from maiar.analysis.units import Unit, Update
from maiar.analysis.usage import Uses
from maiar.model import Entity
from maiar.model.reads import Variable
from maiar.rules.rule import Rule

# A write to one of these always matters.
_ALWAYS = (None, "locals", "spawned", "question", "charts", "timers")


def patterns(variable: Variable) -> list[Variable]:
    """It, and each form with None in it that an effect may give for it."""
    section, key = variable
    keys = (
        [(None, key[1]), (key[0], None), (None, None)]
        if type(key) is tuple and len(key) == 2 and section != MARKER
        else []
    )
    return [variable, *((section, x) for x in keys), (section, None), (None, None)]  # type: ignore[list-item]


class Slice:
    """It starts from what an ending depends on, and is widened by what play is then seen to read.

    `in` says whether a part of the world is dormant. With `is_whole`, none is.
    """

    def __init__(self, program: Program, *, is_whole: bool = False) -> None:
        self.program, self._cast = program, program.cast
        self.is_whole = is_whole or program.is_opaque
        self.variables: set[Variable] = set()
        self.awake: set[Hashable] = set()
        self.has_daemons = False
        self._wanted: set[Variable] = set()
        self._live: set[int] = set()
        self._patterns: set[Variable] = set()
        self._asleep: dict[Variable, list[tuple[Unit, Update]]] = {}
        self._known = 0
        self.take_in_units()
        self.widen([OUTCOME, PLAYER, *(("places", player) for player in self._cast.players)])
        self.usage: Uses = self._observe()

    def take_in_units(self) -> None:
        """Those that have been read since it last looked."""
        units, pending = list(self.program.units.all.values()), list[tuple[Unit, Update]]()
        for unit in units[self._known :]:
            for effect in unit.effects:
                variable = effect.variable
                matters = (
                    (self.is_whole and variable[0] != MARKER)
                    or variable in self._patterns
                    or self._always_matters(variable)
                )
                (
                    pending
                    if matters or (variable[0], None) in self.variables
                    else self._asleep.setdefault(variable, [])
                ).append((unit, effect))
        self._known = len(units)
        self._wake(pending)

    def __contains__(self, part: object) -> bool:
        if self.is_whole or part in self.awake:
            return False
        if type(part) is tuple:
            return part[1] in self._cast.idle_charts or not self._cast.is_made(part[0])
        return not isinstance(part, Rule) or part.sort in OPTIONAL_RULES

    @property
    def version(self) -> int:
        return len(self._live)

    def matters(self, effect: Update) -> bool:
        return id(effect) in self._live

    def add(self, variables: Iterable[Variable]) -> bool:
        """Returns whether more effects now matter."""
        before = len(self._live)
        self.take_in_units()
        self.widen(variables)
        if len(self.awake) > self._observed:
            self.usage = self._observe()
        return len(self._live) > before

    def widen(self, variables: Iterable[Variable]) -> None:
        self._wake([x for variable in variables for x in self._want(variable)])

    def _always_matters(self, variable: Variable) -> bool:
        owner = variable[1][0] if type(variable[1]) is tuple and variable[0] != MARKER else variable[1]
        return variable[0] in _ALWAYS or (isinstance(owner, Entity) and self._cast.is_made(owner))

    def _want(self, variable: Variable) -> list[tuple[Unit, Update]]:
        """The effects that this wakes. A key of None is the whole section."""
        if variable in self.variables:
            return []
        self.variables.add(variable)
        self._patterns.update(patterns(variable))
        whole = [x for x in self._asleep if x[0] == variable[0]] if variable[1] is None else []
        return [x for pattern in (*patterns(variable), *whole) for x in self._asleep.pop(pattern, ())]

    def _wake(self, pending: list[tuple[Unit, Update]]) -> None:
        for unit, effect in pending:  # grows as it goes
            self._live.add(id(effect))
            self.awake.update(effect.path)
            self.has_daemons |= unit.sort == "daemon" or (type(unit.key) is tuple and unit.key[0] == "timer")
            charts = [part for part in effect.path if type(part) is tuple and part[1] != "schedule"]
            self.awake.update(chart for _, chart in charts)
            wanted = [unit.marker, *(x for part in charts for x in (("chart", part), ("locals", part)))]
            if effect.role in ("own", "detour"):
                guessed = (x for term in (effect.value, *effect.guards) for x in self._read_by(term))
                wanted += (x for x in guessed if not self._cast.stands_for_others(x[1]))
            pending += (x for variable in wanted for x in self._want(variable))

    def _read_by(self, term: Term) -> Iterator[Variable]:
        """Only a guess at what play will show, to spare it the search."""
        if term not in self._wanted:
            self._wanted.add(term)
            for part in parts_of(term):
                match part:
                    case ("read", variable):
                        yield variable
                    case ("clock" | "at", *_):
                        yield NOW
                    case ("in", item, _) if thing := entity_of(item):
                        yield "places", thing
                    case ("near", _, thing, _):
                        yield "places", thing
                    case ("prop", ("const", thing), "familiar" | "seen"):
                        yield "visited" if thing.sort == "room" else "seen", thing

    def _observe(self) -> Uses:
        """A dormant chart is not there to be read, so those whose states are asked for must be found beforehand."""
        while True:
            usage, before = self.program.usage(Everything() if self.is_whole else self.awake), len(self._live)
            observed = self.program.observed_charts(usage)
            self.widen(("chart", x) for x in self.program.charts if x[1] in observed)
            self.widen([("progress", "turn")] if "turn" in usage.reads else [])
            if len(self._live) == before:
                self._observed = len(self.awake)
                return usage
