"""The real game, in which a move is played from any state and gives a `Cube`: what it depended on, and what it did."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from maiar.analysis.slicing import Slice
from maiar.analysis.terms import PLAYER
from maiar.charts.world.section import ChartSection
from maiar.game.runtime import Runtime
from maiar.game.turns import Turns
from maiar.model import ABSENT, Entity, Request, Table, Value
from maiar.model import State as GameState
from maiar.model.logged_state import LoggedState
from maiar.model.reads import ReadLog, Variable
from maiar.parser import Command
from maiar.rules import Attempt
from maiar.rules.physics import full
from maiar.rules.rule import Rule
from maiar.script import Context, ScriptError
from maiar.solver.search.cells import WHOLE, Cell, ChartsCell, SectionCell, carried
from maiar.solver.search.folding import TURN, Folding
from maiar.solver.search.moves import Move, can_name, replies, request_for

# A code for each slot. One that is too short has 0 for the rest.
State = tuple[int, ...]
Test = Callable[[int], bool]
# These are about the typing, which is not played. Time is counted from the present.
_UNPLAYED = ("pronouns", "parser")
_TIME = ("progress", "time")
_SCANNING = ("contents", "nearby", "listed", "alike", "afar")


class Cube(NamedTuple):
    """From any state that has the `exact` codes and passes the `loose` tests, the move has this status and writes this.

    `is_over` if no end of turn is to follow. `skimmed` are sections in which it was told only of the keys in use.
    """

    exact: dict[Cell, int]
    loose: dict[Cell, Test]
    writes: dict[Cell, int]
    status: str
    is_over: bool
    skimmed: frozenset[str]
    example: State


class NewSectionError(Exception):
    """A section has been gone through whole, so it must be one variable from now on."""


class Sandbox:
    def __init__(self, sliced: Slice, whole: set[str], *, counts: bool) -> None:
        self.slice, self._whole, self._counts = sliced, whole, counts
        start = sliced.program.runtime
        self._cast = sliced.program.cast
        self.cells: dict[Variable, Cell] = {}
        self.slots: list[Cell] = []
        self._in_use: dict[str, list[Any]] = defaultdict(list)
        self.newly_read: list[Variable] = []
        self.log = ReadLog(self)
        self.runtime = runtime = Runtime(start.world, start.state.seed, self.log)
        assert isinstance(runtime.state, LoggedState)
        self.state = runtime.state
        runtime.controls.handlers = defaultdict(lambda: lambda context: False)
        runtime.dormant, runtime.silent = sliced, True
        self._turns = Turns(runtime)
        self._loaded: list[int | None] = []
        self._dirty: set[Cell] = set()
        self._is_elsewhere = cache(_is_elsewhere)  # so that diagrams can remember each test
        self._start = start.state
        self.charts: list[ChartsCell] = []
        self._begin()
        self._opaque = [
            self.cell((name, WHOLE))
            for name, x in self.state.sections.items()
            if not isinstance(x, Table | ChartSection)
        ]
        self.adapt()
        self.most_replies = self.most_writes = 0

    def adapt(self) -> None:
        """The slice has changed."""
        self.folding = Folding(self.runtime, self.slice, counts=self._counts)
        usage, program = self.slice.usage, self.slice.program
        self._is_scanned = (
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
        return [*self._cast.written, *self.state.created()] if section in self._whole else self._in_use[section]

    # Variables.

    def cell(self, variable: Variable) -> Cell:
        section, key = variable
        if section in self._whole and key is not WHOLE:
            return self.cell((section, WHOLE))
        if variable not in self.cells:
            sort = ChartsCell if section == "charts" else SectionCell if key is WHOLE else Cell
            cell = self.cells[variable] = sort(variable, self.state)
            if isinstance(cell, ChartsCell) and (key.all("chart") or key.sort == "world"):
                cell.dormant = {x.name for x in key.all("chart") if (key, x.chart) in self.slice}
                self.charts.append(cell)
                self._dirty.add(cell)
            cell.code_of(cell.fetch(self._start))
        return self.cells[variable]

    def note(self, cell: Cell, *, is_read: bool = False, is_changed: bool = False) -> None:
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
        cell = self.cell(variable)
        value = cell.values[state[cell.slot] if cell.slot is not None and cell.slot < len(state) else 0]
        value = value.get(variable[1]) if cell.key is WHOLE and variable[1] is not WHOLE else value
        return None if value is ABSENT else value

    def soil(self, cell: Cell) -> None:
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

    def answers_at(self, state: State) -> list[Rule | None]:
        """What each reply is meant to choose."""
        self.load(state)
        self.state.forget()
        self.runtime.steps = 0
        try:
            found = list(replies(self.runtime, self.slice.program.inputs["text"]).values())
        except ScriptError:
            found = []
        self.log.clear()
        self.most_replies = max(self.most_replies, len(found))
        return found

    # Playing.

    def play(self, state: State, move: Move, *, ends_turn: bool) -> Cube:
        self.load(state)
        log, runtime = self.log, self.runtime
        self.state.forget()
        log.clear()
        log.overlooks_clutter = move.is_compound and not self._is_scanned
        try:
            status, is_over = self._play(move, ends_turn)
        except ScriptError:
            status, is_over = "refused", True
        read, written, elsewhere, skimmed = log.read, log.written, log.elsewhere, frozenset(log.skimmed)
        scanned = log.scanned.difference(_UNPLAYED)
        log.clear()
        runtime.out.take()
        runtime.lifecycles[0].signals.clear()
        if not scanned <= self._whole:
            self._whole |= scanned
            raise NewSectionError
        self.most_writes = max([self.most_writes, *(n for x, n in written.items() if x[0] == "properties")])
        read.update((section, WHOLE) for section in scanned)
        read.update(self.folding.fold(set(written)) if status != "refused" else ())
        if self.folding.reads_turn and self._is_scanned:
            read.update([("progress", "turn"), ("progress", "score")])
        self.state.journal.take()
        return self._cube(state, move, read, set(written), elsewhere, Cube({}, {}, {}, status, is_over, skimmed, state))

    def _play(self, move: Move, ends_turn: bool) -> tuple[str, bool]:
        runtime, turns = self.runtime, self._turns
        runtime.steps = 0
        runtime.parser.asides = dict.fromkeys(move.manners, False)
        if self.state.world.changes_player:
            self.state.progress.get("player")
        if move.sort == "end":
            return turns.play_part(None, ends_turn=True), True
        if move.thing is not None:
            thing = self.state.entity(move.thing.id)
            if move.sort == "notice" and thing is not None:
                runtime.scene.notice_one(thing)
            return "done" if move.sort == "notice" or can_name(
                runtime, thing, recalls=move.recalls
            ) else "refused", True
        texts = self.slice.program.inputs["text"]
        if move.sort == "answer" and not move.number:
            self.most_replies = max(self.most_replies, len(replies(runtime, texts)))
        request = request_for(move, runtime, texts)
        return ("refused", True) if request is None else self._obey(request, ends_turn)

    def _obey(self, request: Request, ends_turn: bool) -> tuple[str, bool]:
        runtime = self.runtime
        if runtime.scene.layouts or runtime.world.rulebook.behaviour(request.action).repeat:
            self.log.read.update(cell.variable for cell in self.charts)
            status = self._turns.obey(Command([request]), typed=False)
            runtime.history.steps.clear()
            # The turns before a refused one stand.
            return "failed" if status == "refused" and self.log.written else status, True
        status = self._turns.play_part(request, ends_turn=ends_turn)
        if ends_turn:
            self.log.read.update(cell.variable for cell in self.charts)
        attempt = runtime.lifecycles[0].work
        return status, ends_turn or (isinstance(attempt, Attempt) and attempt.behaviour.meta)

    def _cube(
        self,
        state: State,
        move: Move,
        read: set[Variable],
        written: set[Variable],
        elsewhere: dict[Entity, set[Entity]],
        cube: Cube,
    ) -> Cube:
        def code_in(cell: Cell) -> int:
            return state[cell.slot] if cell.slot is not None and cell.slot < len(state) else 0

        cells = [self.cells.get(x) or self.cell(x) for x in read if x[0] not in _UNPLAYED]
        for charts in self.charts if move.sort == "end" else ():
            if charts.variable not in read and code_in(charts) in charts.quiet:
                cube.loose[charts] = charts.quiet.__contains__
            else:
                cells.append(charts)
        for cell in (*cells, *self._opaque):
            cube.exact[cell] = code_in(cell)
            if not cell.is_read:
                self.note(cell, is_read=True)
        changeable = {self.cell(x) for x in written if x[0] not in _UNPLAYED and x != _TIME}
        for cell in changeable.union(
            self._opaque,
            (
                x
                for x in cells
                if x in self.charts or x.variable[0] in ("visits", "timers") or x.variable in self.folding.stamped
            ),
        ):
            cube.exact[cell] = code_in(cell)
            if (code := cell.code_of(cell.fetch(self.state))) != cube.exact[cell]:
                cube.writes[cell] = code
                self._dirty.add(cell)
                self.note(cell, is_changed=True)
            elif cell in self.charts and self.state.time:
                self._dirty.add(cell)
        for thing, rooms in elsewhere.items():
            self.note(cell := self.cell(("places", thing)), is_read=True)
            if cell not in cube.exact:
                cube.loose[cell] = self._is_elsewhere(cell, frozenset(rooms))
        return cube

    def _begin(self) -> None:
        for name, section in self._start.sections.items():
            for key, value in section.snapshot().items() if name not in (*_UNPLAYED, "charts") else ():
                put = self.state.sections[name].put if isinstance(section, Table) else self.state.sections[name].adopt
                put(carried(key, self.state), carried(value, self.state))
        owners = [self.state.world.root, *(x for x, chart in self.slice.program.charts if (x, chart) not in self.slice)]
        for owner in owners if "charts" in self.state.sections else ():
            if self._start.entity(owner.id) is not None:
                self.note(self.cell(("charts", carried(owner, self.state))), is_read=True)


def _is_elsewhere(cell: Cell, rooms: frozenset[Entity]) -> Test:
    """Off stage, or directly in a room that is none of these."""
    return lambda code: (place := cell.values[code]) is None or (place.sort == "room" and place not in rooms)
