"""`solve`: runs an inquiry within its limits of time and memory."""

import copy
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future, wait
from contextlib import suppress

import psutil

from maiar.game import Game
from maiar.loading import World
from maiar.replay.steps import Case, ScriptStep
from maiar.solver.inquiry import Inquiry, Progress
from maiar.solver.notes import limits_of
from maiar.solver.report.verdict import Verdict
from maiar.solver.search.budget import Budget, Limit
from maiar.solver.search.system import REDUCTIONS
from maiar.source import Problem, WorldError
from maiar.source.collector import collector_paused

DEFAULT_SECONDS = 60.0
DEFAULT_MEGABYTES = 2000
_GLANCE = 0.05
# How long a search that has been stopped is waited for. One step of it may take longer, and is then left to end alone.
_GRACE = 0.5


def solve(
    world: World,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    save: str | None = None,
    watch: Callable[[Progress], bool | None] = lambda progress: False,
    megabytes: int = DEFAULT_MEGABYTES,
    along: Case | list[str] | None = None,
    reductions: Collection[str] = REDUCTIONS,
) -> Verdict:
    """Look for a win and for dead ends, from the start or from the text of a save, which has its own seed.

    `along` is a walkthrough, beside which alone dead ends are then looked for. `watch` is called often, from another
    thread, and stops the search by returning True. Raises WorldError for a real-time world, and SaveError.
    """
    if world.real_time:
        message = 'a world with clock="real" cannot be solved, as what happens depends on when each command is typed'
        raise WorldError([Problem(*world.document.where, "real-time", message, "study it with maiar simulate")])
    if isinstance(along, list):
        along = Case("<walkthrough>", "", None, [ScriptStep(at, "command", x) for at, x in enumerate(along, 1)])

    def new_game() -> Game:
        game = Game(world, seed if along is None or along.seed is None else along.seed)
        if save is not None:
            game.from_text(save)
        return game

    inquiry = Inquiry(new_game, Budget(seconds, megabytes), frozenset(reductions), watch)
    with collector_paused():
        _supervise(lambda: inquiry.run(along), inquiry.budget)
    return _concluded(inquiry)


def _concluded(inquiry: Inquiry) -> Verdict:
    verdict = copy.deepcopy(inquiry.verdict)
    with suppress(RuntimeError, AttributeError):  # a search that is late may be changing it still
        verdict.notes += () if verdict.complete else limits_of(inquiry)
        verdict.is_random = inquiry.has_begun and any(x.variable[0] == "dice" for x in inquiry.system.sandbox.slots)
    verdict.notes += [f"Chance plays a part, so this holds for seed {verdict.seed}."] * verdict.is_random
    verdict.dead_ends.sort(key=lambda end: (len(end.commands), end.commands))
    return verdict


def _supervise(work: Callable[[], None], budget: Budget) -> None:
    done, process = Future[None](), psutil.Process()
    ceiling = process.memory_info().rss + budget.megabytes * 2**20

    def run() -> None:
        try:
            work()
            done.set_result(None)
        except BaseException as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        while not wait([done], _GLANCE).done and not budget.is_over:
            if process.memory_info().rss > ceiling:
                budget.stop(Limit.MEMORY)
    except BaseException:
        budget.stop(Limit.INTERRUPT)
        raise
    if wait([done], _GRACE).done:
        done.result()
