"""`solve`: runs an inquiry within its limits of time and memory."""

import copy
import gc
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

import psutil

from maiar.game import Game
from maiar.loading import World
from maiar.replay.steps import Case, Script, ScriptStep
from maiar.solver.inquiry import Inquiry, Progress
from maiar.solver.notes import limits_of
from maiar.solver.report.blame import Blame
from maiar.solver.report.script import first_to_win
from maiar.solver.report.verdict import Verdict
from maiar.solver.search.budget import Budget, Limit
from maiar.solver.search.system import REDUCTIONS
from maiar.solver.stages.order import run_stages
from maiar.source import Problem, WorldError
from maiar.source.collector import collector_paused

DEFAULT_SECONDS = 60.0
DEFAULT_MEGABYTES = 2000
_GLANCE = 0.05
# How long a search that has been stopped is waited for. One step of it may take longer, and is then left to end alone.
_GRACE = 0.2
_Result = TypeVar("_Result")


def solve(
    world: World,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    save: str | None = None,
    watch: Callable[[Progress], bool | None] = lambda progress: False,
    stop: threading.Event | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
    along: Script | Case | list[str] | None = None,
    reductions: Collection[str] = REDUCTIONS,
) -> Verdict:
    """Look for a win and for dead ends, from the start or from the text of a save, which has its own seed.

    `along` is a walkthrough, or a script that holds one, beside which alone dead ends are then looked for. `watch` is
    called often, from another thread, and stops the search by returning True. Setting `stop` does so at any moment.
    Raises WorldError for a real-time world or a walkthrough that does not win, and SaveError.
    """
    if world.real_time:
        message = 'a world with clock="real" cannot be solved, as what happens depends on when each command is typed'
        raise WorldError([Problem(*world.document.where, "real-time", message, "study it with maiar simulate")])
    budget, blame, stop = Budget(seconds, megabytes), Blame(), stop or threading.Event()

    def new_game(case: Case | None) -> Game:
        game = Game(world, seed if case is None or case.seed is None else case.seed)
        if save is not None:
            game.from_text(save)
        return game

    def on_progress(progress: Progress) -> bool | None:
        blame.observe(inquiry.system)
        return budget.limit is not None or watch(progress)

    with _collector_held_off(budget):
        cases = _cases_of(along)
        case = (
            _supervised(partial(first_to_win, cases, new_game), budget, stop) if cases[1:] else next(iter(cases), None)
        )
        inquiry = Inquiry(partial(new_game, case), budget, frozenset(reductions), on_progress)
        _supervised(partial(run_stages, inquiry, case), budget, stop)
        return _concluded(inquiry, blame)


def _cases_of(along: Script | Case | list[str] | None) -> tuple[Case, ...]:
    if isinstance(along, list):
        return (Case("<walkthrough>", "", None, [ScriptStep(at, "command", x) for at, x in enumerate(along, 1)]),)
    return along.cases if isinstance(along, Script) else () if along is None else (along,)


def _concluded(inquiry: Inquiry, blame: Blame) -> Verdict:
    verdict = copy.deepcopy(inquiry.verdict)
    with suppress(RuntimeError):  # a search that is late may be changing it still
        verdict.is_random = inquiry.has_begun and any(x.variable[0] == "dice" for x in inquiry.system.sandbox.slots)
        verdict.notes += () if verdict.complete else limits_of(inquiry, blame)
    verdict.notes += [f"Chance plays a part, so this holds for seed {verdict.seed}."] * verdict.is_random
    verdict.dead_ends.sort(key=lambda end: (len(end.commands), end.commands))
    return verdict


@contextmanager
def _collector_held_off(budget: Budget) -> Iterator[None]:
    """Once resumed, it would at once walk all that a search has made. With no time left, that is put off."""
    with collector_paused():
        yield
        if budget.limit is Limit.TIME and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()  # into the oldest generation


def _supervised(work: Callable[[], _Result], budget: Budget, stop: threading.Event) -> _Result | None:
    """None if it is not done within the limits."""
    done, process = Future[_Result](), psutil.Process()
    ceiling = process.memory_info().rss + budget.megabytes * 2**20

    def run() -> None:
        try:
            done.set_result(work())
        except BaseException as error:
            done.set_exception(error)

    if budget.is_over:
        return None
    threading.Thread(target=run, daemon=True).start()
    try:
        while not wait([done], _GLANCE).done and not budget.is_over:
            if stop.is_set():
                budget.stop(Limit.INTERRUPT)
            elif process.memory_info().rss > ceiling:
                budget.stop(Limit.MEMORY)
    except BaseException:
        budget.stop(Limit.INTERRUPT)
        raise
    return done.result() if wait([done], _GRACE).done else None
