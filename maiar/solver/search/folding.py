"""Brings the clocks and counters of a game back to the earliest values that behave just as theirs do."""

from maiar.analysis.counters import Counter, Counters
from maiar.analysis.program import Program
from maiar.analysis.slicing import Slice
from maiar.analysis.terms import TURN
from maiar.game.runtime import Runtime
from maiar.language.clock_times import DAY
from maiar.model import ABSENT, Entity, Table
from maiar.model.reads import Variable
from maiar.rules.time_of_day import SECTION as TIME_OF_DAY
from maiar.rules.time_of_day import TimeOfDay
from maiar.solver.search.cells import TIMERS


class Folding:
    """Without `counts`, it folds only what no rule can read."""

    def __init__(self, runtime: Runtime, sliced: Slice, *, counts: bool) -> None:
        self._runtime, self._state = runtime, runtime.state
        program, usage = sliced.program, sliced.usage
        foreign, found = list(program.foreign_symbols(usage)), Counters(usage)
        self.reads_turn = "turn" in usage.reads or any(x.reads is None or "progress" in x.reads for x in foreign)
        self._first_turn = program.runtime.state.turn
        # A plugin that reads the state may compare a count with any number.
        is_hidden = program.is_opaque or any(x.reads != frozenset() for x in foreign)
        self.counters: dict[str, Counter] = found.counters if counts and not is_hidden else {}
        owners = [*program.owners, *program.cast.created]
        self._find_stamps(found, owners, program)
        self._walkers = [x for x in owners if x.all("schedule") and x.sort != "kind" and (x, "schedule") not in sliced]
        self._find_daily_cycle(sliced, owners)

    def _find_stamps(self, found: Counters, owners: list[Entity], program: Program) -> None:
        """A stamp is a var that holds a turn's number. It must be moved back whenever the turn is."""
        stamps = found.stamps.items() if "turn" in self.counters else ()
        self._stamps = {(x, name): age for name, age in stamps for x in owners if name in x.props and x.sort != "kind"}
        if any(name in x.props for name, _ in stamps for x in program.cast.phantoms):  # theirs could not be moved
            self.counters.pop("turn")
            self._stamps = {}
        self.stamped = {("properties", key) for key in self._stamps}

    def _find_daily_cycle(self, sliced: Slice, owners: list[Entity]) -> None:
        """After the last day that any rule tells apart, each day may be like the one before."""
        cast, day = sliced.program.cast, self.counters.get("day")
        self._last_day = max((at.day or 0 for owner in owners for at in owner.all("at")), default=0)
        if day is not None and "day" in sliced.usage.reads:
            self._last_day = max(self._last_day, day.high)
        may_make_walkers = any(x.all("schedule") for x in (*cast.phantoms, *cast.created))
        self._repeats_daily = day is not None and day.period == 1 and not may_make_walkers

    def fold(self, written: set[Variable]) -> list[Variable]:
        """After a move that wrote these. Returns the other variables that its result depends on."""
        touched = [TURN] if self.reads_turn and TIMERS in written else []
        for section, key in written:
            counter = self.counters.get(key[1]) if section == "properties" and key[1] not in ("turn", "day") else None
            if counter and counter.is_monotonic and type(value := self._state.get(*key)) is int:
                self._state.set(key[0], key[1], counter.saturated(value))
        if TURN in written:
            touched += self._fold_turn()
        if (TIME_OF_DAY, "now") in written and self._repeats_daily:
            touched += self._fold_day()
        return touched

    def _fold_turn(self) -> list[Variable]:
        state, counter = self._state, self.counters.get("turn")
        turn = self._first_turn if not self.reads_turn else counter.saturated(state.turn) if counter else state.turn
        back = state.turn - turn
        state.progress.put("turn", turn)
        if (timers := self._runtime.timers) and timers.pending:
            state.sections["timers"].put("pending", tuple(x._replace(due=x.due - back) for x in timers.pending))
        for key, age in self._stamps.items():
            if type(stamp := state.get(*key)) is int:
                state.set(*key, max(stamp - back, turn - age - 1))
        return [TIMERS, *self.stamped] if timers else list(self.stamped)

    def _fold_day(self) -> list[Variable]:
        clock, visits = self._runtime.service(TimeOfDay), self._state.sections["visits"]
        assert isinstance(visits, Table)
        # A visit is looked for up to a day back, and the first day may have none.
        if clock.now <= max(clock.calendar.start, self._last_day * DAY) + DAY * (1 + bool(self._walkers)):
            return []
        self._state.sections[TIME_OF_DAY].put("now", now := clock.now - DAY)
        for person in self._walkers:
            began, room = visits.get(person, (-DAY, ""))
            visits.put(person, (began - DAY, room) if began - DAY > now - DAY else ABSENT)
        return [("visits", person) for person in self._walkers]
