"""State variables. Each numbers the values that it has been seen to take, from 0 for the one that it starts with."""

from collections.abc import Hashable

from maiar.charts.runtime.runner import family
from maiar.charts.runtime.snapshots import FrozenSession
from maiar.charts.world.section import ChartSection
from maiar.model import ABSENT, Entity, Table, Value
from maiar.model import State as GameState
from maiar.model.reads import Variable
from maiar.model.values import hashable

TIMERS: Variable = ("timers", "pending")
QUESTION: Variable = ("question", "open")
# The key of a variable that is a whole section.
WHOLE = None
# A code for each slot. One that is too short has 0 for the rest.
State = tuple[int, ...]


class StateCell:
    """`slot` is its place in a state, once it has been both read and changed."""

    def __init__(self, variable: Variable, state: GameState) -> None:
        self.variable, self._state = variable, state
        self.section, self.key = state.sections[variable[0]], variable[1]
        self.slot: int | None = None
        self.is_read = self.is_changed = False
        self.values: list[Value] = []
        self._codes: dict[Hashable, int] = {}

    def __repr__(self) -> str:
        return repr(self.variable)

    @property
    def owner(self) -> Entity | None:
        first = self.key[0] if type(self.key) is tuple else self.key
        return first if isinstance(first, Entity) else None

    def code_of(self, value: Value) -> int:
        key = self._identity(value)
        if key not in self._codes:
            self._codes[key] = len(self.values)
            self.values.append(value)
        return self._codes[key]

    def code_in(self, state: State) -> int:
        return state[self.slot] if self.slot is not None and self.slot < len(state) else 0

    def _identity(self, value: Value) -> Hashable:
        return type(value).__name__, hashable(value)

    def fetch(self, state: GameState) -> Value:
        """Its value in this game, or in another of the same world."""
        section = state.sections[self.section.name]
        assert isinstance(section, Table)
        value = dict.get(section.data, self.key if state is self._state else carried(self.key, state), ABSENT)
        return self.default if value is ABSENT else self._own(value, state)

    def _own(self, value: Value, state: GameState) -> Value:
        return value if state is self._state else carried(value, self._state)

    def store(self, value: Value) -> None:
        default = self.default
        is_default = value is default or (type(value) is type(default) and value == default)
        self.section.put(self.key, ABSENT if is_default else value)

    @property
    def default(self) -> Value:
        name = self.section.name
        if name == "progress":
            return {"player": self._state.world.player, "outcome": None}.get(self.key, 0)
        if name == "properties":
            return self.key[0].props.get(self.key[1])
        return self.key.home if name == "places" else ABSENT


class SectionCell(StateCell):
    """A section that is only ever gone through whole, or that is no `Table`."""

    def fetch(self, state: GameState) -> Value:
        section = state.sections[self.section.name]
        return self._own(dict(dict.items(section.data) if isinstance(section, Table) else section.snapshot()), state)

    def _identity(self, value: Value) -> Hashable:
        """Facts are kept whole only where their order matters."""
        return hashable(list(value.items()) if self.section.name == "knowledge" else value)

    def store(self, value: Value) -> None:
        for key in self.fetch(self._state):
            if isinstance(self.section, Table) or key not in value:
                self.section.put(key, ABSENT)
        for key, entry in value.items():
            self.section.put(key, entry)


class ChartsCell(StateCell):
    """One owner's charts, with their timers counted from now. A `quiet` value takes no notice of a turn's end."""

    section: ChartSection

    def __init__(self, variable: Variable, state: GameState) -> None:
        super().__init__(variable, state)
        self.quiet: set[int] = set()
        self.dormant: set[str] = set()

    def fetch(self, state: GameState) -> Value:
        section = state.sections[self.section.name]
        assert isinstance(section, ChartSection)
        sessions = {x: y for x, y in section.roots_of(carried(self.key, state)).items() if x not in self.dormant}
        value = self._own(
            {name: _from_now(FrozenSession(x).saveable(), state.time) for name, x in sessions.items()}, state
        )
        running = [session for root in sessions.values() for session in family(root)]
        if not any(x.timers or x.active & x.chart.dispatch("turn").concerned for x in running):
            self.quiet.add(self.code_of(value))
        return value

    def store(self, value: Value) -> None:
        for name in self.section.roots_of(self.key):
            self.section.put((self.key, name), ABSENT)
        for name, saved in value.items():
            self.section.put((self.key, name), saved)


def _from_now(saved: Value, now: int) -> Value:
    """Serial numbers are left out, so that a chart's cycles close."""
    kept = {name: part for name, part in saved.items() if name != "serial" or "invoked" in saved}
    if "timers" in kept:
        kept["timers"] = [[due - now, key] for due, key in kept["timers"]]
    if "invoked" in kept:
        kept["invoked"] = [[*caller, _from_now(inner, now)] for *caller, inner in kept["invoked"]]
    return kept


def carried(value: Value, state: GameState) -> Value:
    """Each game has its own copy of a thing that was made during play."""
    if isinstance(value, Entity):
        return state.entity(value.id) or value if value.sort == "thing" else value
    if isinstance(value, dict):
        return {carried(key, state): carried(item, state) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [carried(item, state) for item in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    return value
