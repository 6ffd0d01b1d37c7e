"""A tally is a count of clues, say, to which each of several rules can add only once."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from maiar.analysis.relaxation.stages import step_of
from maiar.analysis.terms import MARKER, Term, conjuncts
from maiar.analysis.units import Unit, Update, Writer
from maiar.model.reads import Variable

Writers = Callable[[Variable], Iterator[Writer]]


def sources_of(variable: Variable, writers: Writers) -> tuple[float, list[list[Writer]]] | None:
    """The most that one effect adds to a number or to a list's length, and the effects, in groups of which one may run.

    None if it is no tally.
    """
    leaf, groups, most = ("read", variable), dict[Term, list[Writer]](), 0.0
    for unit, effect in writers(variable):
        added = _added(effect.value, leaf)
        step = step_of(effect.value, leaf) or len(added)
        latch = next((x for x in conjuncts(effect.guards) if _is_latch(x, unit, effect, writers)), None)
        if step <= 0 or latch is None or any(other is unit for other, _ in groups.get(latch, ())):
            return None
        most = max(most, step)
        groups.setdefault(latch, []).append((unit, effect))
    return (most, list(groups.values())) if groups else None


def _added(value: Term, leaf: Term) -> Term:
    return value[2][1:] if value[:2] == ("+", leaf) and value[2][0] == "list" else ()


def _is_latch(guard: Term, unit: Unit, effect: Update, writers: Writers) -> bool:
    """Whether the effect's running makes this guard of its false for good, before anything can run it again."""
    if any(getattr(part, "tag", "") == "foreach" for part in effect.path):
        return False
    guarded = (x for x in unit.effects if guard in conjuncts(x.guards))
    at_once = list(takewhile(lambda x: x.variable[0] != MARKER, guarded))
    match guard:
        case ("not", ("in", ("const", _) as item, ("read", variable) as leaf)) if variable == effect.variable:
            return effect in at_once and item in _added(effect.value, leaf)
        case ("not", ("read", flag)):
            is_for_good = all(x.value[0] == "const" and x.value[1] for _, x in writers(flag))
            return is_for_good and any(x.variable == flag and _runs_with(x, effect) for x in at_once)
    return False


def _runs_with(one: Update, other: Update) -> bool:
    """Whether it is in the same block or one further out, with no condition of its own. A `once` mark is its rule's."""
    is_mark = one.variable[0] == "marks"
    outer = one.path if is_mark else one.path[:-1]
    is_plain = is_mark or (one.node is not None and "if" not in one.node.attrs)
    return is_plain and other.path[: len(outer)] == outer and other.guards[: len(one.guards)] == one.guards
