"""The notes that say what limits a verdict."""

from collections.abc import Iterator

from maiar.solver.inquiry import Inquiry
from maiar.solver.report.blame import blame
from maiar.solver.report.doubts import doubts
from maiar.solver.search.along import Along
from maiar.solver.search.budget import Limit


def limits_of(inquiry: Inquiry) -> Iterator[str]:
    """For a search that is not complete. One that was only to go along a walkthrough is not expected to be."""
    limit, situations = inquiry.budget.limit, inquiry.verdict.situations
    if inquiry.along is not None and inquiry.is_following:
        yield _of_walkthrough(inquiry.along)
        return
    if limit or inquiry.is_too_large:
        yield f"{(limit or Limit.TIME).value} after {situations:,} situations."
    if inquiry.has_begun:
        yield from doubts(inquiry.system)
        if inquiry.outgrown or inquiry.is_too_large or limit in (Limit.TIME, Limit.MEMORY):
            yield from blame(inquiry.system, inquiry.outgrown)
    if inquiry.along is not None:
        yield _of_walkthrough(inquiry.along)


def _of_walkthrough(along: Along) -> str:
    fates = list(along.fates.values())
    steps = "every step" if along.stops_tried == along.stop_count else f"the first {along.stops_tried} steps"
    found = f"{fates.count(True):,} are fatal, {fates.count(False):,} safe and {fates.count(None):,} undecided"
    return f"Of {len(fates):,} different commands tried at {steps} of the walkthrough, {found}."
