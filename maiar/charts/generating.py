"""Writes the Python that chooses and takes transitions. In it, `m` is the session and `c` its context.

A chart's text reaches the code only as `Expression.python`, or as a name bound to an object.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from types import CodeType
from typing import TYPE_CHECKING, Any

from maiar.charts.states import Code, State, Transition
from maiar.script import Block, Context, Expression, Step
from maiar.script.operations import RUNTIME

if TYPE_CHECKING:
    from maiar.charts.chart import Chart
    from maiar.charts.session import Session

Chooser = Callable[["Session", Context], Transition | None]
# Each inlined assignment nests one level deeper than the one before.
_MOST_INLINED = 8


def entering(chart: Chart, state: State) -> Code:
    state.enter = _Writer(chart).enter(state).function()
    return state.enter


def leaving(chart: Chart, state: State) -> Code:
    state.leave = _Writer(chart).leave(state).function()
    return state.leave


def chooser(chart: Chart, transitions: Sequence[Transition]) -> Chooser:
    """A function that gives the first of one state's transitions whose guard holds."""
    writer = _Writer(chart)
    for transition in transitions:
        prepare(chart, transition)
        writer.offer(transition)
    return writer.function()


def prepare(chart: Chart, transition: Transition) -> None:
    """Generate the three phases of a transition. They are apart because parallel transitions interleave them."""
    if transition.is_ready:
        return
    block, domain = transition.link.block, transition.domain
    leave, enter = _Writer(chart), _Writer(chart)
    if domain is not None:
        leave.leave_domain(transition.source, domain)
        enter.enter_domain(domain, transition.targets)
    transition.leave, transition.enter = leave.function(), enter.function()
    transition.act = _Writer(chart).run([block]).function() if block else None
    transition.is_ready = True


@lru_cache(maxsize=2048)
def _compiled(source: str) -> CodeType:
    return compile(source, "<chart>", "exec")


class _Writer:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._lines: list[str] = []
        self._names: dict[str, Any] = {"__builtins__": {}, **RUNTIME}
        # Changes to the active set wait until some code could see them.
        self._flips = 0

    def function(self) -> Code:
        self._flush()
        exec(_compiled("\n ".join(["def run(m, c):", *(self._lines or ["pass"])])), self._names)
        code: Code = self._names["run"]
        return code

    def offer(self, transition: Transition) -> None:
        guard, name = transition.link.guard, self._name(transition)
        if guard is None:
            self._lines.append(f"return {name}")
        else:
            self._lines += [
                "try:",
                f" if {self._inline(guard)}: return {name}",
                f"except FAULTS as error: m.guard_failed(error, {self._name(guard)})",
            ]

    def leave_domain(self, source: State, domain: State) -> None:
        path = list(takewhile(lambda state: state is not domain, (source, *source.ancestors())))
        if source.children or any(state.is_parallel for state in path):
            self._call("leave", domain.descendants)
            return
        for state in path:
            if state.remembers:
                self._call("remember", state)
        for state in path:
            self.leave(state)

    def enter_domain(self, domain: State, targets: Sequence[State]) -> None:
        entry = self._chart.entry(domain, targets, {})
        if entry.uses_history:
            self._call("enter", domain, targets)
            return
        for step in entry.steps:
            if isinstance(step, State):
                self.enter(step)
            else:
                self.run([step])

    def enter(self, state: State) -> _Writer:
        definition = state.definition
        self._flips ^= state.bit
        if definition.data and self._chart.document.binds_late:
            self._call("bind_late", state)
        self.run(definition.onentry)
        if definition.timing:
            self._call("start_timer", state)
        if definition.kind == "final":
            self._call("reach_final", state)
        return self

    def leave(self, state: State) -> _Writer:
        definition = state.definition
        self.run(definition.onexit)
        if definition.invocations:
            self._call("cancel_invoked", state)
        if definition.timing:
            self._lines.append(f"m.timers.pop({self._name(state.id)}, None)")
        self._flips ^= state.bit
        return self

    def run(self, blocks: Iterable[Block]) -> _Writer:
        document = self._chart.document
        for block in blocks:
            keys = [document.assignments.get(step) for step in block.steps]
            if 0 < len(keys) <= _MOST_INLINED and all(keys) and document.compiler.observe is None:
                self._assign(block.steps, keys)
            else:
                self._flush()
                failed = f"m.fail(error, {self._name(block.node.where)})"
                self._lines += [f"try: {self._name(block.run)}(c)", f"except FAULTS as error: {failed}"]
        return self

    def _assign(self, steps: Sequence[Step], keys: Sequence[str | None]) -> None:
        values = [step.expressions[0] for step in steps]
        if any(value.constants for value in values):
            self._flush()
        for depth, (key, value) in enumerate(zip(keys, values, strict=True)):
            indent, name = " " * depth, self._name(value)
            self._lines += [
                *([indent[1:] + "else:"] if depth else []),
                f"{indent}try: c.data[{key!r}] = {self._inline(value)}",
                f"{indent}except FAULTS as error: m.fail(error, {name}.where, {name}.source)",
            ]

    def _call(self, method: str, *arguments: object) -> None:
        self._flush()
        self._lines.append(f"m.{method}({', '.join(map(self._name, arguments))})")

    def _flush(self) -> None:
        if self._flips:
            self._lines.append(f"m.active ^= {self._flips:#x}")
            if self._chart.document.compiler.world is not None:  # light and scope may depend on `x.state`
                self._lines.append("c.host.state.journal.version += 1")
            self._flips = 0

    def _inline(self, expression: Expression) -> str:
        self._names.update(expression.constants)
        return expression.python

    def _name(self, value: object) -> str:
        name = f"v{len(self._names)}"
        self._names[name] = value
        return name
