"""Looks for a win with the planner, and shortens it."""

from contextlib import suppress

from maiar.solver.inquiry import Inquiry
from maiar.solver.search.lines import Line, shortened
from maiar.solver.search.planner import Planner
from maiar.solver.search.system import RestartError

_MOST_FAILURES = 8


def plan(inquiry: Inquiry, rounds: int | None) -> None:
    """Until it wins, or has had to start again this often."""
    system = inquiry.system
    for _ in range(_MOST_FAILURES):
        planner = _search_for_a_win(inquiry, rounds)
        if planner.win is None:
            return
        way: list[Line] = [((move,),) for move in planner.win]
        version, inquiry.planner = system.version, None
        if inquiry.take_win(way, bans=True):
            _shorten(inquiry, way)
            return
        if version == system.version and not system.is_loud:
            with suppress(RestartError):
                system.make_text()


def _search_for_a_win(inquiry: Inquiry, rounds: int | None) -> Planner:
    while True:
        if inquiry.planner is None or inquiry.planner.generation != inquiry.system.generation:
            inquiry.planner = Planner(inquiry.system, inquiry.guide)
        planner = inquiry.planner
        with suppress(RestartError):
            for _ in planner.search(rounds):
                inquiry.report(planner.situations)
            return planner


def _shorten(inquiry: Inquiry, way: list[Line]) -> None:
    shortest, budget = way, inquiry.budget
    with budget.until(budget.spent * 1.1 + 0.3 / budget.seconds), suppress(RestartError):
        for shorter in shortened(inquiry.system, way):
            shortest = shorter
            budget.check()
    if len(shortest) < len(way):
        inquiry.take_win(shortest)
