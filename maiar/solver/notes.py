"""The notes that say what limits a verdict."""

from collections.abc import Iterator

from maiar.solver.inquiry import Inquiry
from maiar.solver.report.blame import Blame
from maiar.solver.report.doubts import doubts
from maiar.solver.search.along import Along
from maiar.solver.search.budget import Limit


def limits_of(inquiry: Inquiry, blame: Blame) -> Iterator[str]:
    """For a search that is not complete. One that was only to go along a walkthrough is not expected to be."""
    limit, situations = inquiry.budget.limit, inquiry.verdict.situations
    is_proving = not inquiry.is_following
    after = f" after {situations:,} situation{'s' * (situations > 1)}" if situations and is_proving else ""
    if limit:
        yield f"{limit.value}{after if inquiry.has_begun else ' before the rules had all been read'}."
    elif inquiry.is_too_large and is_proving:
        yield f"The proof was given up as too large{after}."
    if not inquiry.has_begun:
        return
    yield from doubts(inquiry.system)
    if is_proving and (inquiry.outgrown or inquiry.is_too_large or limit in (Limit.TIME, Limit.MEMORY)):
        yield from blame.notes(inquiry.system, inquiry.outgrown)
    if inquiry.along is not None and inquiry.along.fates:
        yield _of_walkthrough(inquiry.along)


def _of_walkthrough(along: Along) -> str:
    fates = list(along.fates.values())
    steps = (
        "every step"
        if along.stops_tried == along.stop_count
        else f"{along.stops_tried} of the {along.stop_count} steps"
    )
    found = f"{fates.count(True):,} fatal, {fates.count(False):,} safe and {fates.count(None):,} undecided"
    return f"Commands tried at {steps} of the walkthrough: {found}."
