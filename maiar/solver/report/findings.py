"""Takes what a search finds into its verdict, once that has been typed into a real game and has happened again."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress

from maiar.game import Game
from maiar.solver.report import causes
from maiar.solver.report.reasons import explain
from maiar.solver.report.typist import Typist, UntypeableError
from maiar.solver.report.verdict import DeadEnd, Verdict
from maiar.solver.search.lines import Line
from maiar.solver.search.system import Successor, TransitionSystem

_MOST_SUSPECTS = 5


class CheckedFindings:
    """`verdict` is true at every moment, so that a search can be stopped at any."""

    def __init__(self, new_game: Callable[[], Game], seed: int) -> None:
        self._new_game = new_game
        self.verdict = Verdict(seed=seed)
        self._causes: list[frozenset[Hashable]] = []
        self._suspected: list[frozenset[Hashable]] = []

    def knows(self, cause: frozenset[Hashable]) -> bool:
        return causes.is_echo(cause, self._causes)

    @contextmanager
    def afresh(self) -> Iterator["CheckedFindings"]:
        """Dead ends that will replace these, unless finding them is broken off."""
        fresh = CheckedFindings(self._new_game, self.verdict.seed)
        yield fresh
        self.verdict.dead_ends, self._causes = fresh.verdict.dead_ends, fresh._causes

    def take_win(self, system: TransitionSystem, way: list[Line]) -> bool:
        """It is kept unless a shorter one is known. Returns whether it wins; raises UntypeableError."""
        lines, game, verdict = self._typist(system).type_out(way), self._new_game(), self.verdict
        outcomes = [game.command(line).outcome for line in lines]
        if "won" in outcomes and (not verdict.winnable or len(lines) <= len(verdict.walkthrough)):
            verdict.walkthrough, verdict.winnable = lines[: outcomes.index("won") + 1], True
        return "won" in outcomes

    def take_dead_end(self, system: TransitionSystem, spoiler: causes.Spoiler, before: list[str]) -> bool:
        """Its way begins after the lines `before`. Returns whether typing it comes to the same state."""
        if self.knows(spoiler.cause):
            return True
        typist = self._typist(system, before)
        try:
            last = len(typist.type_out(spoiler.way[:-1]))
            lines = typist.type_out(spoiler.way[-1:])
        except UntypeableError:
            return False
        state = typist.game.runtime.state
        if state.outcome or not system.sandbox.resembles(state, spoiler.target):
            return False
        self._causes.append(spoiler.cause)
        end = DeadEnd((*before, *lines), *explain(system, spoiler, lines[last], state))
        if all(end.reason != other.reason for other in self.verdict.dead_ends):  # two causes may read alike
            self.verdict.dead_ends.append(end)
        return True

    def take_suspect(self, system: TransitionSystem, step: Successor, before: list[str]) -> None:
        """No win was found after it, though none was ruled out."""
        cause = causes.cause_of(system, step.cube)
        if len(self._suspected) < _MOST_SUSPECTS and not causes.is_echo(cause, [*self._causes, *self._suspected]):
            self._suspected.append(cause)
            with suppress(UntypeableError):
                line = self._typist(system, before).type_out([((step.move,),)])[0]
                note = f'No win was found after "{line}" as command {len(before) + 1}, but there may be one.'
                self.verdict.notes.append(note)

    def _typist(self, system: TransitionSystem, before: Iterable[str] = ()) -> Typist:
        game = self._new_game()
        for line in before:
            game.command(line)
        return Typist(game, system.program.inputs["text"])
