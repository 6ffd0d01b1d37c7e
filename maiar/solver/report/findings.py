"""Takes what a search finds into its verdict, once that has been typed into a real game and has happened again."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from maiar.game import Game
from maiar.solver.report import causes
from maiar.solver.report.typist import Typist, UntypeableError
from maiar.solver.report.verdict import DeadEnd, Verdict
from maiar.solver.search.lines import Line
from maiar.solver.search.system import System


class Findings:
    """`verdict` is true at every moment, so that a search can be stopped at any."""

    def __init__(self, new_game: Callable[[], Game], seed: int) -> None:
        self._new_game = new_game
        self.verdict = Verdict(seed=seed)
        self._causes: list[frozenset[Hashable]] = []

    def knows(self, cause: frozenset[Hashable]) -> bool:
        return causes.is_echo(cause, self._causes)

    @contextmanager
    def afresh(self) -> Iterator["Findings"]:
        """Dead ends that will replace these, unless finding them is broken off."""
        fresh = Findings(self._new_game, self.verdict.seed)
        yield fresh
        self.verdict.dead_ends, self._causes = fresh.verdict.dead_ends, fresh._causes

    def take_win(self, system: System, way: list[Line]) -> bool:
        """It is kept unless a shorter one is known. Returns whether it wins; raises UntypeableError."""
        lines, game, verdict = self._typist(system).type_out(way), self._new_game(), self.verdict
        outcomes = [game.command(line).outcome for line in lines]
        if "won" in outcomes and (not verdict.winnable or len(lines) <= len(verdict.walkthrough)):
            verdict.walkthrough, verdict.winnable = lines[: outcomes.index("won") + 1], True
        return "won" in outcomes

    def take_dead_end(self, system: System, spoiler: causes.Spoiler, before: list[str]) -> bool:
        """Its way begins after the lines `before`. Returns whether typing it comes to the same state."""
        if self.knows(spoiler.cause):
            return True
        typist = self._typist(system)
        for line in before:
            typist.game.command(line)
        try:
            last = len(typist.type_out(spoiler.way[:-1]))
            lines = typist.type_out(spoiler.way[-1:])
        except UntypeableError:
            return False
        state = typist.game.runtime.state
        if state.outcome or not system.sandbox.resembles(state, spoiler.target):
            return False
        self._causes.append(spoiler.cause)
        self.verdict.dead_ends.append(DeadEnd((*before, *lines), *causes.explain(system, spoiler, lines[last], state)))
        return True

    def _typist(self, system: System) -> Typist:
        return Typist(self._new_game(), system.program.inputs["text"])
