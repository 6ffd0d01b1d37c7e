"""Plays one move in the sandbox with its reads logged, which gives a cube."""

from functools import cache

from maiar.analysis.terms import TURN
from maiar.game.turns import Turns
from maiar.model import Entity, Request
from maiar.model.reads import Variable
from maiar.parser import Command
from maiar.rules.rule import Rule
from maiar.script import ScriptError
from maiar.solver.search.cells import WHOLE, State, StateCell
from maiar.solver.search.cubes import Cube, Test
from maiar.solver.search.moves import Move, can_name, replies, request_for
from maiar.solver.search.sandbox import UNPLAYED, Sandbox

# Time is counted from the present, so it is no part of a state.
_TIME = ("progress", "time")


class NewSectionError(Exception):
    """A section has been gone through whole, so it must be one variable from now on."""


class Executor:
    """`most_replies` to any one question and `most_writes` to a var in any one move are the most seen so far."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, self._runtime, self._turns = sandbox, sandbox.runtime, Turns(sandbox.runtime)
        self._is_elsewhere = cache(_is_elsewhere)  # so that diagrams can remember each test
        self.most_replies = self.most_writes = 0

    def answers_at(self, state: State) -> list[Rule | None]:
        """What each reply is meant to choose."""
        self._load(state)
        try:
            return self._answers()
        except ScriptError:
            return []
        finally:
            self._sandbox.log.clear()

    def play(self, state: State, move: Move, *, ends_turn: bool) -> Cube:
        sandbox, log = self._sandbox, self._sandbox.log
        self._load(state)
        log.clear()
        log.overlooks_clutter = move.is_compound and not sandbox.is_scanned
        try:
            status, is_over = self._perform(move, ends_turn)
        except ScriptError:
            status, is_over = "refused", True
        cube = Cube({}, {}, {}, status, is_over, frozenset(log.skimmed), state)
        read, written, elsewhere, scanned = log.read, log.written, log.elsewhere, log.scanned.difference(UNPLAYED)
        log.clear()
        self._runtime.out.take()
        self._runtime.lifecycles[0].signals.clear()
        if not scanned <= sandbox.whole:
            sandbox.whole |= scanned
            raise NewSectionError
        self.most_writes = max([self.most_writes, *(n for x, n in written.items() if x[0] == "properties")])
        read.update((section, WHOLE) for section in scanned)
        if status != "refused":
            read.update(sandbox.folding.fold(set(written)))
        if sandbox.folding.reads_turn and sandbox.is_scanned:
            read.update([TURN, ("progress", "score")])
        sandbox.state.journal.take()
        self._take_writes(cube, set(written), self._take_reads(cube, move, read))
        for thing, rooms in elsewhere.items():
            cell = sandbox.cell(("places", thing))
            sandbox.note(cell, is_read=True)
            if cell not in cube.exact:
                cube.loose[cell] = self._is_elsewhere(cell, frozenset(rooms))
        return cube

    def heeds(self, state: State, manners: list[str]) -> bool:
        """Whether the end of a turn asks for any of these."""
        self.play(state, Move("end", manners=tuple(manners)), ends_turn=True)
        return any(self._runtime.parser.asides.values())

    def _load(self, state: State) -> None:
        self._sandbox.load(state)
        self._sandbox.state.forget()
        self._runtime.steps = 0

    def _answers(self) -> list[Rule | None]:
        found = list(replies(self._runtime, self._sandbox.slice.program.inputs["text"]).values())
        self.most_replies = max(self.most_replies, len(found))
        return found

    def _perform(self, move: Move, ends_turn: bool) -> tuple[str, bool]:
        """Returns its status, and whether its turn is over."""
        runtime, state = self._runtime, self._sandbox.state
        runtime.parser.asides = dict.fromkeys(move.manners, False)
        if state.world.changes_player:
            state.progress.get("player")  # logs it as read
        if move.sort == "end":
            return self._turns.play_part(None, ends_turn=True)[0], True
        if move.thing is not None:
            thing = state.entity(move.thing.id)
            if move.sort == "notice" and thing is not None:
                runtime.scene.notice_one(thing)
            is_done = move.sort == "notice" or can_name(runtime, thing, recalls=move.recalls)
            return "done" if is_done else "refused", True
        if move.sort == "answer" and not move.number:
            self._answers()
        request = request_for(move, runtime, self._sandbox.slice.program.inputs["text"])
        return ("refused", True) if request is None else self._obey(request, ends_turn)

    def _obey(self, request: Request, ends_turn: bool) -> tuple[str, bool]:
        runtime, log, charts = self._runtime, self._sandbox.log, self._sandbox.charts
        if runtime.scene.layouts or runtime.world.rulebook.behaviour(request.action).repeat:
            log.read.update(cell.variable for cell in charts)
            status = self._turns.obey(Command([request]), typed=False)
            runtime.history.steps.clear()
            # The turns before a refused one stand.
            return "failed" if status == "refused" and log.written else status, True
        status, is_end_due = self._turns.play_part(request, ends_turn=ends_turn)
        if ends_turn:
            log.read.update(cell.variable for cell in charts)
        return status, not is_end_due

    def _take_reads(self, cube: Cube, move: Move, read: set[Variable]) -> list[StateCell]:
        """Returns those of the variables read that can change with no write being logged."""
        sandbox, state = self._sandbox, cube.example
        cells = [sandbox.cells.get(x) or sandbox.cell(x) for x in read if x[0] not in UNPLAYED]
        if move.sort == "end":  # it goes to every chart, and depends on each that is not quiet
            for charts in sandbox.charts:
                if charts.variable not in read and charts.code_in(state) in charts.quiet:
                    cube.loose[charts] = charts.quiet.__contains__
                else:
                    cells.append(charts)
        for cell in (*cells, *sandbox.opaque):
            cube.exact[cell] = cell.code_in(state)
            if not cell.is_read:
                sandbox.note(cell, is_read=True)
        stamped = sandbox.folding.stamped
        return [
            x for x in cells if x in sandbox.charts or x.variable[0] in ("visits", "timers") or x.variable in stamped
        ]

    def _take_writes(self, cube: Cube, written: set[Variable], unlogged: list[StateCell]) -> None:
        """Only changes are kept, so the cube holds only for the values that they began with."""
        sandbox = self._sandbox
        logged = {sandbox.cell(x) for x in written if x[0] not in UNPLAYED and x != _TIME}
        for cell in logged.union(sandbox.opaque, unlogged):
            cube.exact[cell] = cell.code_in(cube.example)
            if (code := cell.code_of(cell.fetch(sandbox.state))) != cube.exact[cell]:
                cube.writes[cell] = code
                sandbox.soil(cell)
                sandbox.note(cell, is_changed=True)
            elif cell in sandbox.charts and sandbox.state.time:
                sandbox.soil(cell)


def _is_elsewhere(cell: StateCell, rooms: frozenset[Entity]) -> Test:
    """Off stage, or directly in a room that is none of these."""
    return lambda code: (place := cell.values[code]) is None or (place.sort == "room" and place not in rooms)
