"""`<invoke>`: a chart that runs as a session of its own for as long as a state is active."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from maiar.charts.definitions import Evaluate
from maiar.charts.events import PROCESSOR, SESSION_PREFIX, Event, new_event
from maiar.charts.states import State
from maiar.model import Request
from maiar.script import Block, Context, ScriptError
from maiar.script.context import RunawayError
from maiar.script.operations import FAULTS
from maiar.script.targets import Setter
from maiar.source import Where, limits

if TYPE_CHECKING:
    from maiar.charts.chart import Chart
    from maiar.charts.session import Session

# Joins a session's address to the id of one that it has invoked.
CHILD = ">"


@dataclass(frozen=True, eq=False)
class Invocation:
    """`source` gives a file name, markup, or "" for the chart written in place; `chart_at` compiles that.

    `key` is its id if it has one, and is how saves know it. `returns` lists the places that an empty `<finalize>` sets.
    """

    key: str
    is_named: bool
    where: Where
    source: Callable[[Context], str]
    chart_at: Callable[[str], Chart]
    data: Evaluate | None
    store_id: Setter | None
    autoforward: bool
    finalize: Block | None
    returns: tuple[tuple[str, Setter], ...]


@dataclass(eq=False, slots=True)
class Caller:
    """Who invoked a session."""

    session: Session
    invocation: Invocation
    id: str
    source: str
    # True only while the session is being cancelled, when its caller must hear nothing more from it.
    cancelled: bool = False


def invoke(session: Session, states: Iterable[State]) -> None:
    context = session.context
    for state in states:
        for invocation in state.definition.invocations:
            session.runner.spend()
            try:
                id = invocation.key if invocation.is_named else session.fresh_id(state.id)
                if invocation.store_id is not None:
                    invocation.store_id(context, id)
                given = invocation.data(context) if invocation.data else {}
                child = attach(Caller(session, invocation, id, invocation.source(context)))
            except FAULTS as error:
                session.fail(error, invocation.where)
            else:
                child.start(given)


def attach(caller: Caller) -> Session:
    """A new session under its caller, not yet started."""
    parent = caller.session
    _check_depth(caller)
    if caller.id in parent.children:
        raise ScriptError(f"a chart is already running under the id '{caller.id}'")
    chart, owner = caller.invocation.chart_at(caller.source), parent.context.owner
    context = Context(parent.context.host, owner)
    child = type(parent)(chart, parent.runner, context, parent.address + CHILD + caller.id, parent.order)
    child.caller = caller
    parent.children = {**parent.children, caller.id: child}
    return child


def _check_depth(caller: Caller) -> None:
    chain = [caller]
    while outer := chain[-1].session.caller:
        chain.append(outer)
    if len(chain) > limits.INVOKE_DEPTH:
        cycle = [*dict.fromkeys(link.invocation for link in reversed(chain[: len(chain) // 2]))]
        steps = " -> ".join(f"'{invocation.key}' at {invocation.where}" for invocation in (*cycle, cycle[0]))
        message = f"charts invoke one another more than {limits.INVOKE_DEPTH} deep, repeating this cycle: {steps}"
        raise RunawayError(message, caller.invocation.where)


def pass_on(session: Session, event: Event) -> None:
    """Before an external event is heard: finalize it if an invoked chart sent it, and forward it to those that ask."""
    for id, child in session.children.items():
        assert child.caller is not None
        invocation = child.caller.invocation
        if event["invokeid"] == id:
            _finalize(session, invocation, event)
        if invocation.autoforward and child.is_running:
            session.runner.post(child, event, request_of(session.context))


def request_of(context: Context) -> Request | None:
    """The action whose names a context has bound."""
    if context.action is None:
        return None
    slots = context.noun, context.second, context.direction, context.text, context.number
    return Request(context.action, context.actor, *slots)


def _finalize(session: Session, invocation: Invocation, event: Event) -> None:
    if invocation.finalize is not None:
        session.run(invocation.finalize)
    for name, store in invocation.returns:
        if isinstance(event["data"], dict) and name in event["data"]:
            try:
                store(session.context, event["data"][name])
            except FAULTS as error:
                session.fail(error, invocation.where)


def cancel(session: Session, state: State) -> None:
    """Stop what a state has invoked."""
    for id, child in session.children.items():
        caller = child.caller
        if caller is not None and caller.invocation in state.definition.invocations:
            if child.is_running:
                _stop(child, caller)
            session.children = {other: kept for other, kept in session.children.items() if other != id}


def _stop(child: Session, caller: Caller) -> None:
    caller.cancelled = True
    try:
        child.leave(child.chart.root.descendants)
    finally:
        caller.cancelled = False
    child.active = 0
    child.timers.clear()
    child.report_errors(child.raised)
    child.raised.clear()


def finish(session: Session) -> None:
    """A top-level `<final>` has been entered. It stays in the configuration, to show how the chart ended."""
    (final,) = session.chart.members(session.active & session.chart.ends)
    for block in final.definition.onexit:
        session.run(block)
    session.timers.clear()
    if caller := session.caller:
        event = new_event(f"done.invoke.{caller.id}", "platform", session.done_data(final))
        event.update(invokeid=caller.id, origin=SESSION_PREFIX + session.address, origintype=PROCESSOR)
        session.runner.post(caller.session, event)
