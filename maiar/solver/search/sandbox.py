"""A real game that can be put into any state, and the variables that play has found in it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from maiar.analysis.slicing import Slice
from maiar.analysis.terms import PLAYER, TURN
from maiar.charts.world.section import ChartSection
from maiar.game.runtime import Runtime
from maiar.model import ABSENT, Entity, Table, Value
from maiar.model import State as GameState
from maiar.model.logged_state import LoggedState
from maiar.model.reads import ReadLog, Variable
from maiar.rules.physics import full
from maiar.script import Context
from maiar.solver.search.cells import WHOLE, ChartsCell, SectionCell, State, StateCell, carried
from maiar.solver.search.folding import Folding

# These are about the typing, which is not played.
UNPLAYED = ("pronouns", "parser")
_SCANNING = ("contents", "nearby", "listed", "alike", "afar")


class Sandbox:
    """Each of the `whole` sections is one variable. The `opaque` ones log no reads, so every move depends on them."""

    def __init__(self, sliced: Slice, whole: set[str], *, counts: bool) -> None:
        self.slice, self.whole, self._counts = sliced, whole, counts
        start = sliced.program.runtime
        self._cast = sliced.program.cast
        self.cells: dict[Variable, StateCell] = {}
        self.slots: list[StateCell] = []
        self._in_use: dict[str, list[Any]] = defaultdict(list)
        self.newly_read: list[Variable] = []
        self.log = ReadLog(self)
        self.runtime = runtime = Runtime(start.world, start.state.seed, self.log)
        assert isinstance(runtime.state, LoggedState)
        self.state = runtime.state
        runtime.controls.handlers = defaultdict(lambda: lambda context: False)
        runtime.dormant, runtime.silent = sliced, True
        self._loaded: list[int | None] = []
        self._dirty: set[StateCell] = set()
        self._start = start.state
        self.charts: list[ChartsCell] = []
        self._begin()
        self.opaque = [
            self.cell((name, WHOLE))
            for name, x in self.state.sections.items()
            if not isinstance(x, Table | ChartSection)
        ]
        self.adapt()

    def adapt(self) -> None:
        """The slice has changed."""
        self.folding = Folding(self.runtime, self.slice, counts=self._counts)
        usage, program = self.slice.usage, self.slice.program
        self.is_scanned = (
            program.is_opaque or bool(program.foreign_symbols(usage)) or any(x in usage.reads for x in _SCANNING)
        )

    # What the log may take for granted.

    def may_be_in(self, holder: Entity) -> Sequence[Entity]:
        cast = self._cast
        if not cast.phantoms and not cast.created:
            return cast.may_be_in(holder)
        written = cast.written if cast.is_made(holder) else [x for x in cast.may_be_in(holder) if not cast.is_made(x)]
        return [*written, *self.state.created()]

    def may_be_tied(self) -> Sequence[Entity]:
        ropes = self._cast.ropes
        made = self.state.created() if any(map(self._cast.is_made, ropes)) else ()
        return [*(x for x in ropes if not self._cast.is_made(x)), *made]

    def keys_in_use(self, section: str) -> Sequence[Any]:
        return [*self._cast.written, *self.state.created()] if section in self.whole else self._in_use[section]

    # Variables.

    def cell(self, variable: Variable) -> StateCell:
        section, key = variable
        if section in self.whole and key is not WHOLE:
            return self.cell((section, WHOLE))
        if variable not in self.cells:
            sort = ChartsCell if section == "charts" else SectionCell if key is WHOLE else StateCell
            cell = self.cells[variable] = sort(variable, self.state)
            if isinstance(cell, ChartsCell) and (key.all("chart") or key.sort == "world"):
                cell.dormant = {x.name for x in key.all("chart") if (key, x.chart) in self.slice}
                self.charts.append(cell)
                self._dirty.add(cell)
            cell.code_of(cell.fetch(self._start))
        return self.cells[variable]

    def note(self, cell: StateCell, *, is_read: bool = False, is_changed: bool = False) -> None:
        """A variable becomes part of the state once some move has read it and some move has changed it."""
        if is_read and not cell.is_read:
            cell.is_read = True
            self.newly_read.append(cell.variable)
            self._in_use[cell.variable[0]].append(cell.key)
        cell.is_changed |= is_changed
        if cell.is_read and cell.is_changed and cell.slot is None:
            cell.slot = len(self.slots)
            self.slots.append(cell)
            self._loaded.append(None)

    def load(self, state: State) -> None:
        loaded = self._loaded
        for cell in self._dirty:
            if cell.slot is None:
                cell.store(cell.values[0])
            else:
                loaded[cell.slot] = None
        self._dirty.clear()
        self.state.progress.put("time", ABSENT)
        for slot, code in enumerate((*state, *[0] * (len(loaded) - len(state)))):
            if loaded[slot] != code:
                self.slots[slot].store(self.slots[slot].values[code])
                loaded[slot] = code

    def lookup(self, state: State, variable: Variable) -> Value:
        """A variable's value, with None for an entry that is absent."""
        cell = self.cells.get(variable) or self.cell(variable)
        value = cell.values[cell.code_in(state)]
        value = value.get(variable[1]) if cell.key is WHOLE and variable[1] is not WHOLE else value
        return None if value is ABSENT else value

    def soil(self, cell: StateCell) -> None:
        """Its value in the game is not that of the state that was loaded."""
        self._dirty.add(cell)

    def state_of(self, other: GameState) -> State:
        """That of another game of the same world, as far as anything has been read."""
        self.load(())
        cells = [self.cell(("spawned", WHOLE)), self.cell(TURN), *(x for x in self.cells.values() if x.is_read)]
        for cell in cells:
            cell.store(cell.fetch(other))
            self.soil(cell)
        self.folding.fold({TURN, *(x.variable for x in cells if x.variable[0] == "properties")})
        codes = {cell: cell.code_of(cell.fetch(self.state)) for cell in cells}
        for cell, code in codes.items():
            self.note(cell, is_changed=bool(code))
        return tuple(codes[cell] for cell in self.slots)

    def resembles(self, other: GameState, state: State) -> bool:
        """Whether another game has its things where a state does. Identical ones may have changed places."""
        places = [x for x in self.slots if x.variable[0] == "places"]
        ours = Counter((x.key.node, getattr(self.lookup(state, x.variable), "node", None)) for x in places)
        return ours == Counter((x.key.node, getattr(x.fetch(other), "node", None)) for x in places)

    def has_full_hands(self, state: State) -> bool:
        player = self.lookup(state, PLAYER)
        if "capacity" not in player.attributes:
            return False
        self.load(state)
        self.state.forget()
        return bool(full.read(Context(self.runtime, player), player))

    def _begin(self) -> None:
        for name, section in self._start.sections.items():
            if name not in (*UNPLAYED, "charts"):
                own = self.state.sections[name]
                put = own.put if isinstance(section, Table) else own.adopt
                for key, value in section.snapshot().items():
                    put(carried(key, self.state), carried(value, self.state))
        owners = [self.state.world.root, *(x for x, chart in self.slice.program.charts if (x, chart) not in self.slice)]
        for owner in owners:
            if "charts" in self.state.sections and self._start.entity(owner.id) is not None:
                self.note(self.cell(("charts", carried(owner, self.state))), is_read=True)
