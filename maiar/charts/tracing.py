"""Steps in words: for `trace`, and to name the cycle in an endless run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from maiar.charts.events import Event
from maiar.charts.states import Transition
from maiar.script.context import RunawayError
from maiar.source import Where

if TYPE_CHECKING:
    from maiar.charts.session import Session


class Deed(NamedTuple):
    where: Where
    text: str


# Transitions that are taken together, or some other step; and the event that caused it.
Taken = tuple["Session", Sequence[Transition] | Deed, Event | None]
_EXAMINED = 400
_MOST_NAMED = 12


def name_of(session: Session) -> str:
    caller = session.caller
    return f"{name_of(caller.session)}>{caller.invocation.key}" if caller else session.context.owner.id


def _deeds(taken: Taken) -> Iterator[Deed]:
    _, step, event = taken
    cause = f" on {event['name']}" if event else ""
    if isinstance(step, Deed):
        yield Deed(step.where, step.text + cause)
        return
    for transition in sorted(step, key=lambda transition: transition.source.bit):
        source, targets = transition.source.id, " ".join(transition.link.targets)
        yield Deed(transition.link.where, (f"{source} -> {targets}" if targets else f"stay in {source}") + cause)


def trace_taken(taken: Taken) -> None:
    session = taken[0]
    if trace := session.context.host.trace:
        for where, text in _deeds(taken):
            trace(f"{where} {name_of(session)}: {text}")


def trace_states(session: Session, what: str) -> None:
    if trace := session.context.host.trace:
        trace(f"{name_of(session)}: {what} {' '.join(session.chart.ids(session.active & session.chart.leaves))}")


def endless(trail: Sequence[Taken], error: RunawayError) -> RunawayError:
    """The error, naming the steps that the end of the trail repeats."""
    # Steps are alike whatever their cause, as an event's name may hold a serial number.
    alike: dict[tuple[str, Deed], list[Deed]] = {}
    for session, step, event in trail[-_EXAMINED:]:
        for bare, deed in zip(_deeds((session, step, None)), _deeds((session, step, event)), strict=True):
            alike.setdefault((name_of(session), bare), []).append(deed)
    cycle = [(name, deeds[0]) for (name, _), deeds in alike.items() if len(deeds) > 1]
    if not cycle:
        return error
    first = cycle.index(min(cycle, key=lambda step: step[1]))
    cycle = cycle[first:] + cycle[:first]
    several = len({name for name, _ in cycle}) > 1
    steps = [f"{name}: {deed.text}" if several else deed.text for name, deed in cycle]
    named = ", ".join(steps[:_MOST_NAMED]) + (", …" if len(steps) > _MOST_NAMED else "")
    return RunawayError(f"{error.message}; a chart repeats this cycle: {named}", cycle[0][1].where)
