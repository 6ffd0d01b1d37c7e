"""The order of a search: a win, then a proof, and failing that the dead ends that lie beside the walkthrough."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from oxidd.util import DDMemoryError

from maiar.analysis.program import Program
from maiar.game import Game
from maiar.replay.steps import Case
from maiar.solver.report import causes
from maiar.solver.report.doubts import doubts, doubts_of_relaxation, lasting_doubts
from maiar.solver.report.findings import Findings
from maiar.solver.report.script import lines_of
from maiar.solver.report.typist import UntypeableError
from maiar.solver.report.unreached import unreached_rooms, unreached_rules
from maiar.solver.search.along import Along, Detour, is_undoable
from maiar.solver.search.budget import Budget, Limit
from maiar.solver.search.cells import Cell
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.lines import Line, shortened
from maiar.solver.search.planner import Planner
from maiar.solver.search.proof import Proof
from maiar.solver.search.reversibility import ProductSpace, may_be_reversible
from maiar.solver.search.state_space import StateSpace
from maiar.solver.search.system import RestartError, System

# How many values of a variable each attempt at a proof follows.
_BOUNDS = (64, 512, 4096)
# A shortest walkthrough is looked for in a space no larger than this.
_SMALL = 20_000
_MOST_FAILURES = 8
_DIFFERENT = "Something that the search found did not happen again when it was typed."
_Result = TypeVar("_Result")
_Space = TypeVar("_Space", bound=StateSpace)


@dataclass(frozen=True)
class Progress:
    situations: int
    moves: int
    is_won: bool
    dead_ends: int = 0


class Inquiry:
    """If a proof was out of reach it `is_too_large`, and `outgrown` has the variables that showed no end of values."""

    def __init__(
        self,
        new_game: Callable[[], Game],
        budget: Budget,
        reductions: frozenset[str],
        watch: Callable[[Progress], bool | None],
    ) -> None:
        self._new_game, self.budget, self._reductions, self._watch = new_game, budget, reductions, watch
        self._start = new_game()
        self._findings = Findings(new_game, self._start.seed)
        self.verdict = self._findings.verdict
        self.is_too_large, self.outgrown = False, set[Cell]()
        self.is_following = False
        self.along: Along | None = None
        self._planner: Planner | None = None
        self._proof: Proof | None = None

    @cached_property
    def system(self) -> System:
        is_exhaustive = "commands" not in self._reductions
        program = Program(self._start.runtime, self.budget.check_limits, is_exhaustive=is_exhaustive, is_hasty=True)
        return System(program, self.budget, self._reductions)

    @cached_property
    def _relaxation(self) -> Heuristic:
        return Heuristic(self.system)

    @cached_property
    def _guide(self) -> Heuristic:
        return Heuristic(self.system, is_sharp=True)

    @property
    def has_begun(self) -> bool:
        return "system" in vars(self)

    def run(self, along: Case | None) -> None:
        with self.budget.until(1):
            if outcome := self._start.runtime.state.outcome:
                self.verdict.winnable, self.verdict.complete = outcome == "won", True
            elif along is not None:
                self._follow(along)
            elif not self._is_hopeless():
                self._investigate()

    def _watched(self, work: Iterable[_Result], situations: Callable[[], int] = lambda: 0) -> Iterator[_Result]:
        for result in work:
            verdict = self.verdict
            verdict.situations = max(verdict.situations, situations())
            progress = Progress(verdict.situations, self.system.played, bool(verdict.winnable), len(verdict.dead_ends))
            if self._watch(progress):
                self.budget.stop(Limit.INTERRUPT)
            self.budget.check()
            yield result

    def _is_hopeless(self) -> bool:
        system, verdict, budget = self.system, self.verdict, self.budget
        if any(doubts_of_relaxation(system)) or not all(x.is_hopeless(()) for x in (self._guide, self._relaxation)):
            return False
        if not any(x.tag == "end" and x.node.attrs["outcome"] == "won" for _, x in system.program.accesses.effects):
            verdict.notes.append('No rule can reach an <end outcome="won">.')
        verdict.winnable, verdict.complete = False, True
        with budget.until(budget.spent + min(2 / budget.seconds, 0.5)), suppress(DDMemoryError):
            if not verdict.notes:
                self._note_unreached(self._explore(StateSpace, _BOUNDS[0]))
        return True

    def _investigate(self) -> None:
        verdict, budget = self.verdict, self.budget
        with budget.until(0.7):
            self._plan(rounds=1)
        # With doubts, a proof's search is only another way to look for a win.
        if not (verdict.winnable and any(lasting_doubts(self.system))):
            with budget.until((1 + budget.spent) / 2 if verdict.winnable else budget.spent + 0.2):
                self._prove()
        if verdict.winnable is None and (self.is_too_large or self.outgrown):
            self._plan(rounds=None)
        if verdict.winnable and not verdict.complete:
            self._look_along(verdict.walkthrough, is_thorough=True)

    def _follow(self, case: Case) -> None:
        verdict, self.is_following = self.verdict, True
        verdict.walkthrough, verdict.winnable = lines_of(case, self._new_game()), True
        self._look_along(verdict.walkthrough, is_thorough=False)
        if not any(lasting_doubts(self.system)):
            with self.budget.until(self.budget.spent + min(0.25, 5 / self.budget.seconds)):
                self._prove()
        self.is_too_large, self.outgrown = False, set()
        if not verdict.complete:
            self._look_along(verdict.walkthrough, is_thorough=True)

    def _plan(self, rounds: int | None) -> None:
        """Until it wins, or has had to start again this often."""
        system = self.system
        for _ in range(_MOST_FAILURES):
            planner = self._search_for_a_win(rounds)
            if planner.win is None:
                return
            way, version, self._planner = [((move,),) for move in planner.win], system.version, None
            if self._take_win(list(way), bans=True):
                self._shorten(list(way))
                return
            if version == system.version and not system.is_loud:
                with suppress(RestartError):
                    system.make_text()

    def _search_for_a_win(self, rounds: int | None) -> Planner:
        while True:
            if self._planner is None or self._planner.generation != self.system.generation:
                self._planner = Planner(self.system, self._guide)
            planner = self._planner
            with suppress(RestartError):
                for _ in self._watched(planner.search(rounds), lambda: planner.situations):  # noqa: B023
                    pass
                return planner

    def _shorten(self, way: list[Line]) -> None:
        shortest, budget = way, self.budget
        with budget.until(budget.spent * 1.1 + 0.3 / budget.seconds), suppress(RestartError):
            for shortest in shortened(self.system, way):  # noqa: B007
                budget.check()
        if len(shortest) < len(way):
            self._take_win(shortest)

    def _take_win(self, way: list[Line], *, bans: bool = False) -> bool:
        try:
            return self._findings.take_win(self.system, way)
        except UntypeableError as error:
            if bans:
                self.system.ban(error.move)
            return False

    def _explore(self, sort: type[_Space], bound: int, *, compounds: bool = False) -> _Space:
        while True:
            space = sort(self.system, bound, self.budget.megabytes // 2, compounds=compounds)
            with suppress(RestartError):
                for _ in self._watched(space.explore(), lambda: space.situations):  # noqa: B023
                    pass
                return space

    def _prove(self) -> None:
        self.is_too_large, self.system.program.is_hasty = True, False
        with suppress(DDMemoryError):
            bounds, compounds = list(_BOUNDS) if not self._is_reversible() else [], False
            while bounds:
                proof = Proof(space := self._explore(StateSpace, bounds[0], compounds=compounds))
                self.verdict.situations, self.outgrown = space.situations, space.outgrown
                self._conclude(proof)
                is_endless = bounds[0] > _BOUNDS[0] and all(x.variable[0] in ("spawned", "dice") for x in self.outgrown)
                if proof.is_whole or proof.is_unwinnable or is_endless or not (self.outgrown or space.is_timeless):
                    self.outgrown |= {space.domains.window.cell} if space.domains.window else set()
                    break
                if self.outgrown and self.along is None and self.verdict.winnable:  # it is far quicker than to go on
                    self._look_along(self.verdict.walkthrough, is_thorough=False)
                bounds, compounds = (bounds[1:], compounds) if self.outgrown else (bounds, True)
            self.is_too_large = False

    def _is_reversible(self) -> bool:
        """Whether every step can be taken back, but for those of a sort that is known to be fatal."""
        system, verdict = self.system, self.verdict
        is_large = self._reductions == {"reversibility"} or system.least_situations > _SMALL
        if not ("reversibility" in self._reductions and is_large and verdict.winnable and may_be_reversible(system)):
            return False
        space = self._explore(ProductSpace, _BOUNDS[0])
        if any(doubts(system)) or not may_be_reversible(system) or space.outgrown or space.domains.window:
            return False
        risks = {causes.cause_of(system, cube) for cube in space.irreversible()}
        if not all(map(self._findings.knows, risks)):
            self._look_along(verdict.walkthrough, is_thorough=False)
        verdict.complete = all(map(self._findings.knows, risks))
        return verdict.complete

    def _conclude(self, proof: Proof) -> None:
        verdict, is_trusted = self.verdict, not any(doubts(self.system))
        self._proof = proof if is_trusted else None
        is_improvable = verdict.situations < _SMALL and not self.is_following
        if (is_improvable or not verdict.winnable) and (found := proof.way_to(proof.won)):
            self._take_win(found[0])
        if is_trusted and proof.is_unwinnable and not verdict.winnable:
            verdict.winnable, verdict.complete = False, True
            self._note_unreached(proof.space)
        elif is_trusted and self.is_following:
            verdict.complete = proof.is_whole and not proof.dead.satisfiable()
        elif is_trusted:
            is_sure = bool(verdict.winnable) and not proof.is_unwinnable and self._take_dead_ends(proof)
            verdict.complete = is_sure and proof.is_whole
            if proof.is_whole and not is_sure:
                verdict.notes.append(_DIFFERENT)

    def _take_dead_ends(self, proof: Proof) -> bool:
        """A whole proof knows the shortest ways, so its dead ends replace any that were found before."""
        with (
            self._findings.afresh() if proof.is_whole and self.verdict.dead_ends else nullcontext(self._findings) as to
        ):
            taken = [x is not None and to.take_dead_end(self.system, x, []) for x in causes.spoilers(proof)]
        return all(taken)

    def _note_unreached(self, space: StateSpace) -> None:
        if not space.outgrown:
            self.verdict.unreached_rooms, self.verdict.unreached_rules = unreached_rooms(space), unreached_rules(space)

    def _look_along(self, lines: list[str], *, is_thorough: bool) -> None:
        system, game, games = self.system, self._new_game(), dict[int, Game]()
        for depth, line in enumerate(lines):
            self.budget.check()
            if game.runtime.parser.asked is None:
                games[depth] = game.carried_to(game.world)[0]
            game.command(line)
        while True:
            if self.along is None or self.along.generation != system.generation:
                self.along = Along(system, list(games.values()), self._relaxation, self._guide)
            with suppress(RestartError):
                for detour in filter(None, self._watched(self._detours(self.along, is_thorough=is_thorough))):
                    self._take_detour(self.along, detour, lines[: list(games)[detour.stop]])
                return

    def _detours(self, along: Along, *, is_thorough: bool) -> Iterator[Detour | None]:
        system = self.system
        yield from along.hopeless()
        if self._proof is not None and self._proof.is_current:
            yield from along.proved(self._proof)
        if is_thorough:
            is_exhaustive = not any(doubts(system)) and (system.has_compounds or not system.is_timed)
            yield from along.searched(is_exhaustive=is_exhaustive)

    def _take_detour(self, along: Along, detour: Detour, before: list[str]) -> None:
        system = self.system
        if along.fates[detour.stop, detour.step.move] is None:
            self._findings.take_suspect(system, detour.step, before)
            return
        if system.program.deferred:  # one of the commands that were put off may save the game
            system.program.is_hasty, self.along = False, None
            system.refine()
            raise RestartError
        is_late = system.slice.has_daemons and is_undoable(detour.step) and along.is_hurried(detour)
        cause = causes.DELAY if is_late else causes.cause_of(system, detour.step.cube)
        if not any(doubts_of_relaxation(system)):
            spoiler = causes.Spoiler(cause, [((detour.step.move,),)], detour.source, detour.target, [])
            self._findings.take_dead_end(system, spoiler, before)
