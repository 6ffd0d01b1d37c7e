"""The order of a search: a win, then a proof, and failing that the dead ends that lie beside the walkthrough."""

from contextlib import suppress

from oxidd.util import DDMemoryError

from maiar.replay.steps import Case
from maiar.solver.inquiry import Inquiry
from maiar.solver.report.doubts import doubts_of_relaxation, lasting_doubts
from maiar.solver.report.script import lines_of
from maiar.solver.search.state_space import StateSpace
from maiar.solver.stages.detours import look_along
from maiar.solver.stages.planning import plan
from maiar.solver.stages.proving import BOUNDS, explore, note_unreached, prove


def run_stages(inquiry: Inquiry, along: Case | None) -> None:
    with inquiry.budget.until(1):
        if outcome := inquiry.start.runtime.state.outcome:
            inquiry.verdict.winnable, inquiry.verdict.complete = outcome == "won", True
        elif along is not None:
            _follow(inquiry, along)
        elif not _is_hopeless(inquiry):
            _investigate(inquiry)


def _is_hopeless(inquiry: Inquiry) -> bool:
    system, verdict, budget = inquiry.system, inquiry.verdict, inquiry.budget
    if any(doubts_of_relaxation(system)) or not all(x.is_hopeless(()) for x in (inquiry.guide, inquiry.relaxation)):
        return False
    if not any(x.tag == "end" and x.node.attrs["outcome"] == "won" for _, x in system.program.accesses.effects):
        verdict.notes.append('No rule can reach an <end outcome="won">.')
    verdict.winnable, verdict.complete = False, True
    with budget.until(budget.spent + min(2 / budget.seconds, 0.5)), suppress(DDMemoryError):
        if not verdict.notes:
            note_unreached(verdict, explore(inquiry, StateSpace, BOUNDS[0]))
    return True


def _investigate(inquiry: Inquiry) -> None:
    verdict, budget = inquiry.verdict, inquiry.budget
    with budget.until(0.7):
        plan(inquiry, rounds=1)
    # With doubts, a proof's search is only another way to look for a win.
    if not (verdict.winnable and any(lasting_doubts(inquiry.system))):
        with budget.until((1 + budget.spent) / 2 if verdict.winnable else budget.spent + 0.2):
            prove(inquiry)
    if verdict.winnable is None and (inquiry.is_too_large or inquiry.outgrown):
        plan(inquiry, rounds=None)
    if verdict.winnable and not verdict.complete:
        look_along(inquiry, verdict.walkthrough, is_thorough=True)


def _follow(inquiry: Inquiry, case: Case) -> None:
    verdict, inquiry.is_following = inquiry.verdict, True
    verdict.walkthrough, verdict.winnable = lines_of(case, inquiry.new_game()), True
    look_along(inquiry, verdict.walkthrough, is_thorough=False)
    if not any(lasting_doubts(inquiry.system)):
        with inquiry.budget.until(inquiry.budget.spent + min(0.25, 5 / inquiry.budget.seconds)):
            prove(inquiry)
    inquiry.is_too_large, inquiry.outgrown = False, set()
    if not verdict.complete:
        look_along(inquiry, verdict.walkthrough, is_thorough=True)
