"""A program slice: the effects that can reach what is read, and the parts of the world that hold them."""

from collections.abc import Hashable, Iterable, Iterator

from maiar.analysis.program import OPTIONAL_RULES, Everything, Program
from maiar.analysis.reading.daemons import NOW
from maiar.analysis.terms import MARKER, OUTCOME, PLAYER, TURN, Term, entity_of, parts_of
from maiar.analysis.units import ANY, EVERYTHING, Update, Writer, subject_of, tag_of
from maiar.analysis.usage import Uses
from maiar.model import Entity
from maiar.model.reads import Variable
from maiar.rules.rule import Rule

# A write to one of these always matters.
_ALWAYS = (ANY, "locals", "spawned", "question", "charts", "timers")


def patterns(variable: Variable) -> list[Variable]:
    """It, and each form with ANY in it that an effect may give for it."""
    section, key = variable
    is_pair = type(key) is tuple and len(key) == 2 and section != MARKER
    keys = [(ANY, key[1]), (key[0], ANY), (ANY, ANY)] if is_pair else []
    return [variable, *((section, x) for x in keys), (section, ANY), EVERYTHING]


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
        self._asleep: dict[Variable, list[Writer]] = {}
        self._known = 0
        self._take_in_units()
        self._widen([OUTCOME, PLAYER, *(("places", player) for player in self._cast.players)])
        self.usage: Uses = self._observe()

    def _take_in_units(self) -> None:
        """Those that have been read since it last looked."""
        units, pending = list(self.program.units.all.values()), list[Writer]()
        for unit in units[self._known :]:
            for effect in unit.effects:
                if self._is_wanted(effect.variable):
                    pending.append((unit, effect))
                else:
                    self._asleep.setdefault(effect.variable, []).append((unit, effect))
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
        self._take_in_units()
        self._widen(variables)
        if len(self.awake) > self._observed:
            self.usage = self._observe()
        return len(self._live) > before

    def _widen(self, variables: Iterable[Variable]) -> None:
        self._wake([x for variable in variables for x in self._want(variable)])

    def _is_wanted(self, variable: Variable) -> bool:
        section = variable[0]
        if section in _ALWAYS or variable in self._patterns or (section, ANY) in self.variables:
            return True
        if section == MARKER:
            return False
        # What is made in play has variables that no effect can name.
        return self.is_whole or (isinstance(owner := subject_of(variable), Entity) and self._cast.is_made(owner))

    def _want(self, variable: Variable) -> list[Writer]:
        """The effects that this wakes. A key of None is the whole section."""
        if variable in self.variables:
            return []
        self.variables.add(variable)
        self._patterns.update(patterns(variable))
        whole = [x for x in self._asleep if x[0] == variable[0]] if variable[1] is None else []
        return [x for pattern in (*patterns(variable), *whole) for x in self._asleep.pop(pattern, ())]

    def _wake(self, pending: list[Writer]) -> None:
        for unit, effect in pending:  # grows as it goes
            self._live.add(id(effect))
            self.awake.update(effect.path)
            self.has_daemons |= unit.sort == "daemon" or tag_of(unit.key) == "timer"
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
            self._widen(("chart", x) for x in self.program.charts if x[1] in observed)
            self._widen([TURN] if "turn" in usage.reads else [])
            if len(self._live) == before:
                self._observed = len(self.awake)
                return usage
