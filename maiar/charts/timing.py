"""How long a timed state lasts, and which of its weighted transitions it leaves by."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from maiar.charts.events import duration
from maiar.charts.states import State, Transition
from maiar.model import SECOND, TICK, Value
from maiar.script import Context, Expression, ScriptError
from maiar.script.operations import FAULTS, describe
from maiar.source import limits

if TYPE_CHECKING:
    from maiar.charts.session import Session


def as_weight(value: Value) -> float:
    if type(value) not in (int, float) or not 0 <= value <= limits.NUMBER:
        raise ScriptError(f"a weight must be a number, 0 or more, not {describe(value)}")
    return float(value)


def check_range(least: int, most: int) -> None:
    if least > most:
        raise ScriptError(f"min ({least / SECOND:g}s) is above max ({most / SECOND:g}s)")


def stay(session: Session, state: State, *, again: bool) -> int:
    """A time drawn uniformly. A state that found no way out waits `again`, for at least a tick."""
    timing, context = state.definition.timing, session.context
    assert timing is not None
    least = _bound(timing.least, context)
    most = least if timing.most is timing.least else _bound(timing.most, context)
    if least != most:
        check_range(least, most)
        least += int(context.host.draw(context) * (most - least + 1))
    return max(least, TICK) if again else least


def _bound(bound: int | Expression, context: Context) -> int:
    return bound if isinstance(bound, int) else duration(bound.run(context))


def pick(session: Session, transitions: Iterable[Transition]) -> Transition | None:
    """One of the transitions whose condition holds, by weight."""
    context = session.context
    options = []
    total = 0.0
    for transition in transitions:
        link = transition.link
        try:
            if link.guard is None or link.guard.run(context):
                weight = link.weight if isinstance(link.weight, float) else as_weight(link.weight.run(context))
                if weight:
                    total += weight
                    options.append((total, transition))
        except FAULTS as error:
            session.fail(error, link.where)
    if len(options) > 1:
        point = context.host.draw(context) * total
        for reach, transition in options:
            if point < reach:
                return transition
    return options[-1][1] if options else None
