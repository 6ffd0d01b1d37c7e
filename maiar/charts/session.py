"""One running chart: the Recommendation's algorithm over a chart's shared tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from maiar.charts import editing, generating, invoking, timing
from maiar.charts.chart import Chart, Dispatch
from maiar.charts.definitions import Datum
from maiar.charts.events import Event, EventError, Letter, is_error, matches, new_event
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
        raised, done = self.raised, 0
        while not self.active & self.chart.ends:
            chart = self.chart
            if self.active & chart.eventless.listening and self.react(chart.eventless):
                continue
            if done < len(raised):
                done += 1
                self._take_raised(raised[done - 1])
            elif fresh := self.active & chart.invoking & ~self.invoked:
                self.invoked |= fresh
                invoking.invoke(self, chart.members(fresh))
            else:
                break
        else:
            invoking.finish(self)
            for item in raised[done:]:
                if isinstance(item, dict):
                    self.report_if_error(item)
        raised.clear()
        self.failed = ()

    def _take_raised(self, item: Event | editing.Change) -> None:
        self.runner.spend()
        if isinstance(item, editing.Change):
            try:
                editing.apply(self, item)
            except ScriptError as error:
                self.fail(error, item.where)
            return
        self.event = item
        if not self.react(self.chart.dispatch(item["name"])):
            self.report_if_error(item)

    # Microsteps.

    def react(self, dispatch: Dispatch) -> bool:
        """Choose transitions and take them. False if there were none."""
        context = self.context
        if dispatch.reacting:
            self._run_reactions(dispatch)
        live = self.active & dispatch.listening
        if dispatch.contested and live & (live - 1):
            chosen = dispatch.contest(self)
        else:
            chosen, choosers = [], dispatch.choosers
            while live:
                bit, choose = choosers[live.bit_length()]
                transition = choose(self, context)
                if transition is None:
                    live ^= bit
                else:
                    live &= transition.unserved
                    chosen.append(transition)
        if chosen:
            self._take(chosen, dispatch is self.chart.eventless)
            return True
        return False

    def _take(self, chosen: list[Transition], eventless: bool) -> None:
        """Take transitions, which come last first."""
        context = self.context
        self.runner.note(self, chosen, None if eventless else self.event)
        for transition in chosen:
            transition.leave(self, context)
        chosen.reverse()
        for transition in chosen:
            if transition.act is not None:
                transition.act(self, context)
        for transition in chosen:
            transition.enter(self, context)

    def go_next(self, state: State) -> Transition | None:
        """Leave a state by one of its `<next>` children, if any can be taken."""
        transition = timing.pick(self, state.nexts)
        if transition is not None:
            generating.prepare(self.chart, transition)
            self._take([transition], eventless=False)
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
        file, line = failure.where or where
        event = new_event("error.execution", "platform", {"message": failure.message, "file": file, "line": line})
        if isinstance(failure, EventError):
            event.update(name=failure.name, sendid=failure.sendid)
        self.raised.append(event)

    def guard_failed(self, error: Exception, guard: Expression) -> None:
        # The error event makes the guard run again, which would raise another for ever.
        if guard not in self.failed or not is_error(self.event) or isinstance(error, RunawayError):
            self.fail(error, guard.where, guard.source)
        if guard not in self.failed:
            self.failed += (guard,)

    def report_if_error(self, event: Event) -> None:
        if is_error(event):
            data = event["data"]
            self.context.host.report(ScriptError(data["message"], Where(data["file"], data["line"])))
