"""One running chart: the Recommendation's algorithm over a chart's shared tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from maiar.charts import editing, generating, invoking, timing
from maiar.charts.chart import Chart, Dispatch
from maiar.charts.definitions import ROOT, Datum
from maiar.charts.events import Event, EventError, Letter, is_error, matches, new_event
from maiar.charts.shelf import is_in_library
from maiar.charts.states import History, State, Transition, bits
from maiar.charts.tracing import Deed, trace_states
from maiar.model import Value
from maiar.script import Block, Context, Expression, ScriptError
from maiar.script.context import RunawayError
from maiar.script.operations import FAULTS, fault
from maiar.source import Where

if TYPE_CHECKING:
    from maiar.charts.runner import Runner

NOTHING: Mapping[Any, Any] = {}
_TIME_UP = new_event("timeout", "platform")


class Session:
    """`history` and `children` are replaced, never changed, so that sessions and their snapshots can share them.

    `timers` maps a timed state's id, or a delayed letter, to when it is due. A session that no other invoked is a
    root: the runner journals and wakes it with all that it has invoked.
    """

    __slots__ = (
        "active",
        "address",
        "caller",
        "chart",
        "children",
        "context",
        "epoch",
        "event",
        "failed",
        "history",
        "invoked",
        "order",
        "raised",
        "runner",
        "serial",
        "timers",
    )

    def __init__(self, chart: Chart, runner: Runner, context: Context, address: str, order: int) -> None:
        self.chart = chart
        self.runner = runner
        self.context = context
        context.machine = self
        self.address = address
        # Its root's place among the runner's.
        self.order = order
        self.caller: invoking.Caller | None = None
        self.active = 0
        self.history: History = NOTHING
        self.timers: dict[str | Letter, int] = {}
        self.children: Mapping[str, Session] = NOTHING
        # The active states whose <invoke> elements have run.
        self.invoked = 0
        self.serial = 0
        self.epoch = -1
        self.event: Event | None = None
        # These two are empty between macrosteps.
        self.raised: list[Event | editing.Change] = []
        self.failed: tuple[Expression, ...] = ()

    @property
    def is_running(self) -> bool:
        return bool(self.active) and not self.active & self.chart.ends

    def is_active(self, state_id: str) -> bool:
        return bool(self.active & self.chart.masks.get(state_id, 0))

    def cancel(self, sendid: str) -> None:
        for letter in [key for key in self.timers if isinstance(key, Letter) and key.id == sendid]:
            del self.timers[letter]

    def fresh_id(self, stem: str) -> str:
        self.serial += 1
        return f"{stem}.{self.serial}"

    # Macrosteps.

    def start(self, given: Mapping[str, Value] = NOTHING) -> None:
        """`given` overrides the first values of top-level data."""
        chart, top = self.chart, self.chart.root.definition.data
        self.active = chart.root.bit
        self.context.data.update({datum.key: None for datum in chart.data})
        self.context.data.update({datum.key: given[datum.key] for datum in top if datum.key in given})
        self.bind(datum for datum in top if datum.key not in given)
        if not chart.document.binds_late:
            self.bind(chart.data[len(top) :])
        for script in chart.document.scripts:
            self.run(script)
        self.enter(chart.root, ())
        trace_states(self, "starts in")
        self.come_to_rest()

    def process(self, event: Event) -> None:
        """Take an external event."""
        chart = self.chart
        if self.active & chart.ends:
            return
        self.event = event
        if self.children:
            invoking.pass_on(self, event)
        self.react(chart.dispatches.get(event["name"]) or chart.dispatch(event["name"]))
        if self.raised or self.active & chart.restless:
            self.come_to_rest()

    def time_out(self, state: State) -> None:
        self.event = _TIME_UP
        if not self.go_next(state) and state.nexts:
            self.start_timer(state, again=True)
        self.come_to_rest()

    def come_to_rest(self) -> None:
        """Take eventless transitions and raised events until there are none, and start what is to be invoked."""
        raised, done, chart = self.raised, 0, self.chart
        while True:
            if self.active & chart.restless:
                if self.active & chart.ends:
                    invoking.finish(self)
                    self.report_errors(raised[done:])
                    break
                if self.react(chart.eventless):
                    continue
            if done < len(raised):
                item = raised[done]
                done += 1
                if isinstance(item, dict):
                    self.event = item
                    if not self.react(chart.dispatches.get(item["name"]) or chart.dispatch(item["name"])):
                        self.runner.spend()
                        if item["type"] == "platform":
                            self.report_errors([item])
                else:
                    self._edit(item)
                    chart = self.chart
            elif chart.invoking and (fresh := self.active & chart.invoking & ~self.invoked):
                self.invoked |= fresh
                invoking.invoke(self, chart.members(fresh))
            else:
                break
        raised.clear()
        self.failed = ()

    def _edit(self, change: editing.Change) -> None:
        try:
            editing.apply(self, change)
        except ScriptError as error:
            self.fail(error, change.where)

    # Microsteps.

    def react(self, dispatch: Dispatch) -> bool | None:
        """Choose transitions and take them. True if there were any."""
        if dispatch.reacting:
            self._run_reactions(dispatch)
        live = self.active & dispatch.listening
        if live in dispatch.responders:
            return dispatch.responders[live](self, self.context)
        if not live:
            return False
        if dispatch.contested:
            chosen = dispatch.contest(self)
        else:
            chosen, choosers, context = (), dispatch.choosers, self.context
            while live:
                transition = choosers[live.bit_length()](self, context)
                if transition is None:
                    live ^= 1 << live.bit_length() - 1
                else:
                    live &= transition.unserved
                    chosen += (transition,)
        if not chosen:
            return False
        self._take(chosen)
        return True

    def _take(self, chosen: tuple[Transition, ...], cause: Event | None = None) -> None:
        """Take transitions, which come last first."""
        context, runner = self.context, self.runner
        runner.spent += 1
        if runner.spent > runner.unwatched or context.host.trace:
            runner.note(self, chosen, self.event if chosen[0].link.events else cause)
        if fused := self.chart.fused.get(chosen) or self.chart.fuse(chosen):
            fused(self, context)
            return
        phases = [transition.phases or generating.phases(self.chart, transition) for transition in chosen]
        for leave, _, _ in phases:
            leave(self, context)
        phases.reverse()
        for _, act, _ in phases:
            act(self, context)
        for _, _, enter in phases:
            enter(self, context)

    def go_next(self, state: State) -> Transition | None:
        """Leave a state by one of its `<next>` children, if any can be taken."""
        transition = timing.pick(self, state.nexts)
        if transition is not None:
            self._take((transition,), _TIME_UP)
        return transition

    def _run_reactions(self, dispatch: Dispatch) -> None:
        assert self.event is not None
        for state in self.chart.members(self.active & dispatch.reacting):
            for reaction in state.definition.reactions:
                if matches(reaction.events, self.event["name"]):
                    self.runner.note(self, Deed(reaction.block.node.where, f"stay in {state.id}"), self.event)
                    self.run(reaction.block)

    # What generated code calls.

    def enter(self, domain: State, targets: Iterable[State]) -> None:
        """Enter the targets, and whatever else the domain lacks."""
        chart, context = self.chart, self.context
        for step in chart.entry(domain, targets, self.history, self.active).steps:
            if isinstance(step, State):
                (step.enter or generating.entering(chart, step))(self, context)
            else:
                self.run(step)

    def leave(self, mask: int) -> None:
        """Leave those of these states that are active."""
        chart, context = self.chart, self.context
        mask &= self.active
        if mask & chart.remembering:
            for state in chart.members(mask & chart.remembering):
                self.remember(state)
        while mask:
            state = chart.states[mask.bit_length() - 1]
            (state.leave or generating.leaving(chart, state))(self, context)
            mask ^= state.bit

    def remember(self, state: State) -> None:
        self.history = {**self.history, state.id: self.active & state.descendants}

    def bind(self, data: Iterable[Datum]) -> None:
        for datum in data:
            try:
                self.context.data[datum.key] = datum.value(self.context)
            except FAULTS as error:
                self.fail(error, datum.where)

    def bind_late(self, state: State) -> None:
        mark = f"@bound {state.id}"
        if mark not in self.context.data:
            self.context.data[mark] = True
            self.bind(state.definition.data)

    def start_timer(self, state: State, *, again: bool = False) -> None:
        try:
            self.runner.set_timer(self, state.id, timing.stay(self, state, again=again))
        except FAULTS as error:
            self.fail(error, state.definition.where)

    def cancel_invoked(self, state: State) -> None:
        self.invoked &= ~state.bit
        invoking.cancel(self, state)

    def reach_final(self, state: State) -> None:
        done, *outer = state.ancestors()
        if not outer:
            return
        self.raised.append(new_event(f"done.state.{done.id}", "platform", self.done_data(state)))
        for ancestor in outer:
            if not (ancestor.is_parallel and self._is_complete(ancestor)):
                break
            self.raised.append(new_event(f"done.state.{ancestor.id}", "platform"))

    def _is_complete(self, state: State) -> bool:
        if state.is_parallel:
            return all(map(self._is_complete, state.children))
        return bool(self.active & self.chart.finals & bits(state.children))

    def done_data(self, final: State) -> Value:
        try:
            return final.definition.donedata(self.context) if final.definition.donedata else None
        except FAULTS as error:
            self.fail(error, final.definition.where)
            return None

    # Errors.

    def run(self, block: Block) -> None:
        try:
            block.run(self.context)
        except FAULTS as error:
            self.fail(error, block.node.where)

    def fail(self, error: Exception, where: Where, source: str = "") -> None:
        """Turn an error into an event."""
        failure = fault(error, where, source)
        if isinstance(failure, RunawayError):
            raise failure from None
        message, (file, line) = self._blame(failure.message, failure.where or where)
        event = new_event("error.execution", "platform", {"message": message, "file": file, "line": line})
        if isinstance(failure, EventError):
            event.update(name=failure.name, sendid=failure.sendid)
        self.raised.append(event)

    def _blame(self, message: str, where: Where) -> tuple[str, Where]:
        """A library chart fails through what it was given, so name the line that a designer can change."""
        if not is_in_library(where.file):
            return message, where
        used = self.chart.document.library_uses.items()
        uses = [(use.attrs["src"], use.where) for id, use in used if id == ROOT or self.is_active(id)]
        if self.caller and not uses:
            uses = [(self.caller.source, self.caller.invocation.where)]
        return (f"{uses[0][0]} cannot use its <param> values: {message}", uses[0][1]) if uses else (message, where)

    def guard_failed(self, error: Exception, guard: Expression) -> bool:
        # The error event makes the guard run again, which would raise another for ever.
        if guard not in self.failed or not is_error(self.event) or isinstance(error, RunawayError):
            self.fail(error, guard.where, guard.source)
        if guard not in self.failed:
            self.failed += (guard,)
        return False

    def report_errors(self, unheard: Iterable[Event | editing.Change]) -> None:
        for item in unheard:
            if isinstance(item, dict) and is_error(item):
                data = item["data"]
                self.context.host.report(ScriptError(data["message"], Where(data["file"], data["line"])))
