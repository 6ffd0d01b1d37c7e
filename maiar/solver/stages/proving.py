"""Tries for a proof, with more values and more moves each time, and takes what it shows into the verdict."""

from contextlib import nullcontext, suppress
from typing import TypeVar

from oxidd.util import DDMemoryError

from maiar.solver.inquiry import Inquiry
from maiar.solver.report import causes
from maiar.solver.report.doubts import doubts
from maiar.solver.report.unreached import unreached_rooms, unreached_rules
from maiar.solver.report.verdict import Verdict
from maiar.solver.search.proof import Proof
from maiar.solver.search.reversibility import ProductSpace, may_be_reversible
from maiar.solver.search.state_space import StateSpace
from maiar.solver.search.system import REDUCTIONS, RestartError
from maiar.solver.stages.detours import look_along

# How many values of a variable each attempt at a proof follows.
BOUNDS = (64, 512, 4096)
# A shortest walkthrough is looked for in a space no larger than this.
_SMALL = 20_000
_DIFFERENT = "Something that the search found did not happen again when it was typed."
_Space = TypeVar("_Space", bound=StateSpace)


def prove(inquiry: Inquiry) -> None:
    """It stays `is_too_large` if time or memory runs out."""
    inquiry.is_too_large, inquiry.system.program.is_hasty = True, False
    with suppress(DDMemoryError):
        if not _is_reversible(inquiry):
            _widen_until_settled(inquiry)
        inquiry.is_too_large = False


def _widen_until_settled(inquiry: Inquiry) -> None:
    verdict, bounds, compounds = inquiry.verdict, list(BOUNDS), False
    while bounds:
        space = explore(inquiry, StateSpace, bounds[0], compounds=compounds)
        proof, outgrown = Proof(space), space.outgrown
        verdict.situations, inquiry.outgrown = space.situations, outgrown
        _conclude(inquiry, proof)
        is_endless = bounds[0] > BOUNDS[0] and all(x.variable[0] in ("spawned", "dice") for x in outgrown)
        if proof.is_whole or proof.is_unwinnable or is_endless or not (outgrown or space.is_timeless):
            if space.domains.window:
                outgrown.add(space.domains.window.cell)
            return
        if outgrown and inquiry.along is None and verdict.winnable:  # it is far quicker than to go on
            look_along(inquiry, verdict.walkthrough, is_thorough=False)
        bounds, compounds = (bounds[1:], compounds) if outgrown else (bounds, True)


def explore(inquiry: Inquiry, sort: type[_Space], bound: int, *, compounds: bool = False) -> _Space:
    while True:
        space = sort(inquiry.system, bound, inquiry.budget.megabytes // 2, compounds=compounds)
        with suppress(RestartError):
            for _ in space.explore():
                inquiry.report(space.situations)
            return space


def _is_reversible(inquiry: Inquiry) -> bool:
    """Whether every step can be taken back, but for those of a sort that is known to be fatal."""
    system, verdict = inquiry.system, inquiry.verdict
    # A small world is better proved exactly, for the shortest ways, unless this reduction was asked for by name.
    is_worthwhile = system.reductions != REDUCTIONS or system.least_situations > _SMALL
    if not ("reversibility" in system.reductions and is_worthwhile and verdict.winnable and may_be_reversible(system)):
        return False
    space = explore(inquiry, ProductSpace, BOUNDS[0])
    if any(doubts(system)) or not may_be_reversible(system) or space.outgrown or space.domains.window:
        return False
    risks = {causes.cause_of(system, cube) for cube in space.irreversible()}
    if not all(map(inquiry.findings.knows, risks)):
        look_along(inquiry, verdict.walkthrough, is_thorough=False)
    verdict.complete = all(map(inquiry.findings.knows, risks))
    return verdict.complete


def _conclude(inquiry: Inquiry, proof: Proof) -> None:
    verdict, is_trusted = inquiry.verdict, not any(doubts(inquiry.system))
    inquiry.proof = proof if is_trusted else None
    is_improvable = verdict.situations < _SMALL and not inquiry.is_following
    if (is_improvable or not verdict.winnable) and (found := proof.way_to(proof.won)):
        inquiry.take_win(found[0])
    if not is_trusted:  # moves may have been missed, so only a win counts
        return
    if proof.is_unwinnable and not verdict.winnable:
        verdict.winnable, verdict.complete = False, True
        note_unreached(verdict, proof.space)
    elif inquiry.is_following:
        verdict.complete = proof.is_whole and not proof.dead.satisfiable()
    else:
        is_sure = bool(verdict.winnable) and not proof.is_unwinnable and _take_dead_ends(inquiry, proof)
        verdict.complete = is_sure and proof.is_whole
        if proof.is_whole and not is_sure:
            verdict.notes.append(_DIFFERENT)


def _take_dead_ends(inquiry: Inquiry, proof: Proof) -> bool:
    """A whole proof knows the shortest ways, so its dead ends replace any that were found before."""
    is_replacing = proof.is_whole and inquiry.verdict.dead_ends
    with inquiry.findings.afresh() if is_replacing else nullcontext(inquiry.findings) as to:
        taken = [x is not None and to.take_dead_end(inquiry.system, x, []) for x in causes.spoilers(proof)]
    return all(taken)


def note_unreached(verdict: Verdict, space: StateSpace) -> None:
    if not space.outgrown:
        verdict.unreached_rooms, verdict.unreached_rules = unreached_rooms(space), unreached_rules(space)
