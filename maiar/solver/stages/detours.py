"""Looks for dead ends beside a walkthrough, and takes them into the verdict."""

from collections.abc import Iterator
from contextlib import suppress

from maiar.game import Game
from maiar.solver.inquiry import Inquiry
from maiar.solver.report import causes
from maiar.solver.report.doubts import doubts, doubts_of_relaxation
from maiar.solver.search.along import Along, Detour, is_undoable
from maiar.solver.search.system import RestartError


def look_along(inquiry: Inquiry, lines: list[str], *, is_thorough: bool) -> None:
    system, game, games = inquiry.system, inquiry.new_game(), dict[int, Game]()
    for depth, line in enumerate(lines):
        inquiry.budget.check()
        if game.runtime.parser.asked is None:
            games[depth] = game.carried_to(game.world)[0]
        game.command(line)
    while True:
        if inquiry.along is None or inquiry.along.generation != system.generation:
            inquiry.along = Along(system, list(games.values()), inquiry.relaxation, inquiry.guide)
        with suppress(RestartError):
            for detour in _detours(inquiry, inquiry.along, is_thorough=is_thorough):
                inquiry.report()
                if detour is not None:
                    _take_detour(inquiry, inquiry.along, detour, lines[: list(games)[detour.stop]])
            return


def _detours(inquiry: Inquiry, along: Along, *, is_thorough: bool) -> Iterator[Detour | None]:
    system = inquiry.system
    yield from along.hopeless()
    if inquiry.proof is not None and inquiry.proof.is_current:
        yield from along.proved(inquiry.proof)
    if is_thorough:
        yield from along.searched(
            lambda: not any(doubts(system)) and (system.moves.has_compounds or not system.moves.is_timed)
        )


def _take_detour(inquiry: Inquiry, along: Along, detour: Detour, before: list[str]) -> None:
    system = inquiry.system
    if along.fates[detour.key] is None:
        inquiry.findings.take_suspect(system, detour.step, before)
        return
    if system.program.deferred:  # one of the commands that were put off may save the game
        system.program.is_hasty, inquiry.along = False, None
        system.refine()
        raise RestartError
    is_late = system.slice.has_daemons and is_undoable(detour.step) and along.is_hurried(detour)
    cause = causes.DELAY if is_late else causes.cause_of(system, detour.step.cube)
    if not (any(doubts_of_relaxation(system)) or inquiry.findings.knows(cause)):
        lacking = along.lacking(detour) if is_undoable(detour.step) else []
        spoiler = causes.Spoiler(cause, [((detour.step.move,),)], detour.source, detour.target, lacking)
        inquiry.findings.take_dead_end(system, spoiler, before)
