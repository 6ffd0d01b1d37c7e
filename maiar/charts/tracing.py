"""Steps in words: for `trace`, and to name the cycle in an endless run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from maiar.charts.events import Event
from maiar.charts.states import Transition
from maiar.script.context import RunawayError

if TYPE_CHECKING:
    from maiar.charts.session import Session

# Transitions taken together, and the event that caused them.
Taken = tuple["Session", Sequence[Transition], Event | None]
_EXAMINED = 400
_MOST_NAMED = 12


def name_of(session: Session) -> str:
    owner = session.context.owner.id
    return f"{name_of(session.caller.session)}>{session.caller.id}" if session.caller else owner


def describe(transition: Transition, event: Event | None) -> str:
    targets = " ".join(transition.link.targets)
    move = f"{transition.source.id} -> {targets}" if targets else f"stay in {transition.source.id}"
    return f"{move} on {event['name']}" if event else move


def trace_transitions(session: Session, chosen: Sequence[Transition], event: Event | None) -> None:
    trace = session.context.host.trace
    assert trace is not None
    for transition in reversed(chosen):
        trace(f"{transition.link.where} {name_of(session)}: {describe(transition, event)}")


def trace_step(session: Session, what: str) -> None:
    """Trace something other than a transition, with the states that it leaves active."""
    if trace := session.context.host.trace:
        now = " ".join(session.chart.ids(session.active & session.chart.leaves))
        trace(f"{name_of(session)}: {what}; now in {now}")


def endless(trail: Sequence[Taken], error: RunawayError) -> RunawayError:
    """The error, naming the transitions that the end of the trail repeats."""
    seen: dict[Transition, tuple[Session, Event | None]] = {}
    repeated: set[Transition] = set()
    for session, chosen, event in trail[-_EXAMINED:]:
        for transition in chosen:
            if transition in seen:
                repeated.add(transition)
            seen[transition] = session, event
    if not repeated:
        return error
    cycle = [transition for transition in seen if transition in repeated]
    first = cycle.index(min(cycle, key=lambda transition: transition.link.where))
    cycle = cycle[first:] + cycle[:first]
    several = len({seen[transition][0].context.owner for transition in cycle}) > 1
    steps = [(f"{name_of(seen[x][0])}: " if several else "") + describe(x, seen[x][1]) for x in cycle]
    named = ", ".join(steps[:_MOST_NAMED]) + (", …" if len(steps) > _MOST_NAMED else "")
    return RunawayError(f"a chart never comes to rest, repeating this cycle: {named}", cycle[0].link.where)
