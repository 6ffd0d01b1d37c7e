"""The order of a search: a win, then a proof, and failing that the dead ends that lie beside the walkthrough."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from oxidd.util import DDMemoryError

from maiar.analysis.program import Program
from maiar.game import Game
from maiar.replay.steps import Case
from maiar.solver.report import causes
from maiar.solver.report.blame import blame
from maiar.solver.report.doubts import doubts, lasting_doubts
from maiar.solver.report.script import lines_of
from maiar.solver.report.unreached import unreached_rooms, unreached_rules
from maiar.solver.report.verdict import DeadEnd, Verdict
from maiar.solver.report.walkthrough import Typist, UntypeableError, shortened
from maiar.solver.search.along import Along, is_undoable
from maiar.solver.search.budget import Budget, ExhaustedError, Limit
from maiar.solver.search.cells import Cell
from maiar.solver.search.lines import Line
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.planner import Planner
from maiar.solver.search.proof import Proof
from maiar.solver.search.state_space import StateSpace
from maiar.solver.search.system import RestartError, System

# How many values of a variable each attempt at a proof follows.
_BOUNDS = (64, 512, 4096)
# A shortest walkthrough is looked for in a space no larger than this.
_SMALL = 20_000
_T = TypeVar("_T")
_MOST_FAILURES = 8
_DIFFERENT = "Something that the search found did not happen again when it was typed."


@dataclass(frozen=True)
class Progress:
    situations: int
    moves: int
    is_won: bool


class Inquiry:
    """`verdict` is true at every moment, so that it can be stopped at any."""

    def __init__(
        self,
        new_game: Callable[[], Game],
        budget: Budget,
        reductions: frozenset[str],
        watch: Callable[[Progress], bool | None],
    ) -> None:
        self._new_game, self.budget, self._reductions, self._watch = new_game, budget, reductions, watch
        self._start = new_game()
        self.verdict = Verdict(seed=self._start.seed)
        self._system: System | None = None
        self._proof: Proof | None = None
        self._outgrown: set[Cell] = set()
        self._causes: list[frozenset[Hashable]] = []
        self._along: Along | None = None
        # One that was cut short.
        self._planner: Planner | None = None
        self._is_too_large = False

    @property
    def system(self) -> System:
        if self._system is None:
            program = Program(
                self._start.runtime,
                self.budget.check_limits,
                is_exhaustive="commands" not in self._reductions,
                is_hasty=True,
            )
            self._system = System(program, self.budget, self._reductions)
            self._heuristic, self._guide = Heuristic(self._system), Heuristic(self._system, is_sharp=True)
        return self._system

    def run(self, along: Case | None) -> None:
        with self._for(1):
            if outcome := self._start.runtime.state.outcome:
                self.verdict.winnable, self.verdict.complete = outcome == "won", True
            elif along is not None:
                self._follow(along)
            else:
                self._investigate()

    def conclusion(self, verdict: Verdict) -> Verdict:
        """Add the notes that say what limits it."""
        system, notes = self._system, verdict.notes
        if (self.budget.limit or self._is_too_large) and not verdict.complete:
            notes.insert(0, f"{(self.budget.limit or Limit.TIME).value} after {verdict.situations:,} situations.")
        if system is not None and not verdict.complete:
            with suppress(RuntimeError, AttributeError):  # a search that is late may be changing it still
                notes += doubts(system)
                notes += (
                    blame(system, self._outgrown)
                    if self._outgrown or self._is_too_large or self.budget.limit in (Limit.TIME, Limit.MEMORY)
                    else ()
                )
        if self._along is not None and not verdict.complete:
            left, tried = len(self._along.undecided), self._along.tried
            ending = f"{left:,} could not be told safe or fatal" if left else "each was found to be safe or fatal"
            notes += [f"Of {tried:,} commands that could be typed along the walkthrough, {ending}."] * bool(tried)
        verdict.is_random = system is not None and any(x.variable[0] == "dice" for x in system.sandbox.slots)
        notes += [f"Chance plays a part, so this holds for seed {verdict.seed}."] * verdict.is_random
        verdict.dead_ends.sort(key=lambda end: (len(end.commands), end.commands))
        return verdict

    @contextmanager
    def _for(self, share: float) -> Iterator[None]:
        """Until this share of the time has gone."""
        outer, self.budget.share = self.budget.share, min(share, self.budget.share)
        try:
            yield
        except ExhaustedError:
            if self.budget.spent >= 1:
                self.budget.stop(Limit.TIME)
        finally:
            self.budget.share = outer

    def _pump(self, work: Iterable[_T], situations: Callable[[], int] = lambda: 0) -> Iterator[_T]:
        for result in work:
            self.verdict.situations = max(self.verdict.situations, situations())
            if self._watch(Progress(self.verdict.situations, self.system.played, bool(self.verdict.winnable))):
                self.budget.stop(Limit.INTERRUPT)
            self.budget.check()
            yield result

    def _investigate(self) -> None:
        verdict = self.verdict
        if self._is_hopeless():
            return
        with self._for(0.6):
            self._plan(self._guide)
        # With doubts, a proof's search is only another way to look for a win.
        if not any(lasting_doubts(self.system)) or (self._planner is None and not verdict.winnable):
            with self._for(0.7 if verdict.winnable else 0.8):
                self._prove()
        if verdict.winnable is None and not verdict.complete and not (self._proof and self._proof.is_unwinnable):
            with self._for(1):
                self._plan(self._guide if self._planner else self._heuristic)
        if verdict.winnable and not verdict.complete:
            self._look_along(verdict.walkthrough)

    def _is_hopeless(self) -> bool:
        system, verdict = self.system, self.verdict
        if self._guide.plan(()) is not None or any(doubts(system)) or self._heuristic.plan(()) is not None:
            return False
        verdict.winnable, verdict.complete = False, True
        if not any(x.tag == "end" and x.node.attrs["outcome"] == "won" for _, x in system.program.accesses.effects):
            verdict.notes.append('No rule can reach an <end outcome="won">.')
            return True
        with self._for(self.budget.spent + min(2 / self.budget.seconds, 0.5)):
            self._prove()  # only to say what is never reached
        return True

    def _plan(self, heuristic: Heuristic) -> None:
        system, failures = self.system, 0
        while failures < _MOST_FAILURES:
            if self._planner is None or self._planner.generation != system.generation:
                self._planner = Planner(system, heuristic)
            planner, version = self._planner, system.version
            with suppress(RestartError):
                for _ in self._pump(planner.search(), lambda: len(planner.closed)):  # noqa: B023
                    pass
                self._planner = None
                if planner.win is None and version == planner.version == system.version:
                    return
                if planner.win is not None:
                    way: list[Line] = [((move,),) for move in planner.win.moves()]
                    if self._take_walkthrough(way):
                        self._shorten(way)
                        return
                    failures += 1
                    if version == system.version and not system.is_loud:
                        system.make_text()

    def _shorten(self, way: list[Line]) -> None:
        longer = way
        with self._for(self.budget.spent * 1.2 + 0.3 / self.budget.seconds), suppress(RestartError):
            for way in shortened(self.system, longer):  # noqa: B007
                self.budget.check()
        if len(way) < len(longer):
            self._take_walkthrough(way)

    def _take_walkthrough(self, way: list[Line]) -> bool:
        typist = Typist(self._new_game(), self.system.program.inputs["text"])
        try:
            lines = typist.type_out(way)
        except UntypeableError as error:
            if self._proof is None and not self.verdict.winnable:
                self.system.ban(error.move)
            return False
        game = self._new_game()
        outcomes = [game.command(line).outcome for line in lines]
        if "won" in outcomes and (not self.verdict.winnable or len(lines) <= len(self.verdict.walkthrough)):
            self.verdict.walkthrough, self.verdict.winnable = lines[: outcomes.index("won") + 1], True
        return "won" in outcomes

    def _explore(self, bound: int, compounds: bool) -> Proof:
        while True:
            space = StateSpace(self.system, bound, self.budget.megabytes // 2, compounds=compounds)
            with suppress(RestartError):
                for _ in self._pump(space.explore(), lambda: space.situations):  # noqa: B023
                    pass
                self.verdict.situations = space.situations
                return Proof(space)

    def _prove(self, *, reports: bool = True) -> None:
        self._is_too_large, self._proof = True, None
        self.system.program.is_hasty = False
        with suppress(RestartError):
            self.system.refine()
        with suppress(DDMemoryError):
            bounds, compounds = list(_BOUNDS), False
            while bounds:
                self._proof = None
                self._proof = proof = self._explore(bounds[0], compounds)
                self._outgrown = proof.space.outgrown
                if not any(doubts(self.system)):
                    self._conclude(proof, reports=reports)
                elif not self.verdict.winnable and (way := proof.way_to(proof.won)):
                    self._take_walkthrough(way[0])
                is_endless = bounds[0] > _BOUNDS[0] and all(
                    x.variable[0] in ("spawned", "dice") for x in self._outgrown
                )
                if (
                    proof.is_whole
                    or proof.is_unwinnable
                    or is_endless
                    or not (self._outgrown or proof.space.is_timeless)
                ):
                    break
                bounds, compounds = (bounds[1:], compounds) if self._outgrown else (bounds, True)
            self._is_too_large = False

    def _conclude(self, proof: Proof, *, reports: bool) -> None:
        verdict, space = self.verdict, proof.space
        if proof.is_unwinnable and not verdict.winnable:
            verdict.winnable, verdict.complete = False, True
            if not space.outgrown:
                verdict.unreached_rooms, verdict.unreached_rules = unreached_rooms(space), unreached_rules(space)
            return
        if reports and (not verdict.winnable or space.situations < _SMALL) and (way := proof.way_to(proof.won)):
            self._take_walkthrough(way[0])
        is_sure = bool(verdict.winnable) and not proof.is_unwinnable
        if reports and is_sure:
            reported = [x is not None and self._report(x, []) for x in causes.spoilers(proof)]
            is_sure = all(reported)
        verdict.complete = is_sure and proof.is_whole and (reports or not proof.dead.satisfiable())
        if proof.is_whole and not is_sure and _DIFFERENT not in verdict.notes:
            verdict.notes.append(_DIFFERENT)

    def _report(self, spoiler: causes.Spoiler, before: list[str]) -> bool:
        """Returns whether typing it comes to the same state."""
        if causes.is_echo(spoiler.cause, self._causes):
            return True
        typist = Typist(self._new_game(), self.system.program.inputs["text"])
        for line in before:
            typist.game.command(line)
        try:
            lines = typist.type_out(spoiler.way[:-1])
            last = len(lines)
            typist.type_out(spoiler.way[-1:])
        except UntypeableError:
            return False
        state = typist.game.runtime.state
        if state.outcome or not self.system.sandbox.resembles(state, spoiler.target):
            return False
        self._causes.append(spoiler.cause)
        self.verdict.dead_ends.append(
            DeadEnd((*before, *lines), *causes.explain(self.system, spoiler, lines[last], state))
        )
        return True

    def _follow(self, case: Case) -> None:
        lines = lines_of(case, self._new_game())
        self.verdict.walkthrough, self.verdict.winnable = lines, True
        if any(lasting_doubts(self.system)):
            return
        with self._for(min(0.25, 10 / self.budget.seconds)):
            self._prove(reports=False)
        self._is_too_large = False
        if not self.verdict.complete:
            self._look_along(lines)

    def _look_along(self, lines: list[str]) -> None:
        system, game, games = self.system, self._new_game(), dict[int, Game]()
        system.program.is_hasty = any(lasting_doubts(system))
        with suppress(RestartError):
            system.refine()
        if any(doubts(system)):
            return
        for depth, line in enumerate(lines):
            self.budget.check()
            if game.runtime.parser.asked is None:
                games[depth] = game.carried_to(game.world)[0]
            game.command(line)
        proof, depths = self._proof, list(games)
        while True:
            self._along = Along(system, self._heuristic, list(games.values()), proof)
            with suppress(RestartError):
                for x in filter(None, self._pump(self._along.fatal())):
                    is_late = system.slice.has_daemons and is_undoable(x.step) and self._along.is_hurried(x)
                    cause = causes.DELAY if is_late else causes.cause_of(system, x.step.cube)
                    if not any(doubts(system)):
                        self._report(
                            causes.Spoiler(cause, [((x.step.move,),)], x.source, x.target, []), lines[: depths[x.depth]]
                        )
                return
            proof = None
