"""What the stages of one search share: the system, the verdict so far, and what each has left for the others."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from maiar.analysis.program import Program
from maiar.game import Game
from maiar.solver.report.findings import CheckedFindings
from maiar.solver.report.typist import UntypeableError
from maiar.solver.search.along import Along
from maiar.solver.search.budget import Budget, Limit
from maiar.solver.search.cells import StateCell
from maiar.solver.search.heuristic import Heuristic
from maiar.solver.search.lines import Line
from maiar.solver.search.planner import Planner
from maiar.solver.search.proof import Proof
from maiar.solver.search.system import TransitionSystem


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
        self.new_game, self.budget, self._reductions, self._watch = new_game, budget, reductions, watch
        self.start = new_game()
        self.findings = CheckedFindings(new_game, self.start.seed)
        self.verdict = self.findings.verdict
        self.is_too_large = self.is_following = False
        self.outgrown: set[StateCell] = set()
        self.along: Along | None = None
        self.planner: Planner | None = None
        self.proof: Proof | None = None

    @cached_property
    def system(self) -> TransitionSystem:
        is_exhaustive = "commands" not in self._reductions
        program = Program(self.start.runtime, self.budget.check_limits, is_exhaustive=is_exhaustive, is_hasty=True)
        return TransitionSystem(program, self.budget, self._reductions)

    @cached_property
    def relaxation(self) -> Heuristic:
        return Heuristic(self.system)

    @cached_property
    def guide(self) -> Heuristic:
        return Heuristic(self.system, is_sharp=True)

    @property
    def has_begun(self) -> bool:
        return "system" in vars(self)

    def report(self, situations: int = 0) -> None:
        """Tell the watcher, who may stop the search. Raises ExhaustedError at a limit."""
        verdict = self.verdict
        verdict.situations = max(verdict.situations, situations)
        progress = Progress(verdict.situations, self.system.played, bool(verdict.winnable), len(verdict.dead_ends))
        if self._watch(progress):
            self.budget.stop(Limit.INTERRUPT)
        self.budget.check()

    def take_win(self, way: list[Line], *, bans: bool = False) -> bool:
        """Returns whether typing it wins. With `bans`, a move that cannot be typed is never tried again."""
        try:
            return self.findings.take_win(self.system, way)
        except UntypeableError as error:
            if bans and error.move:
                self.system.ban(error.move)
            return False
