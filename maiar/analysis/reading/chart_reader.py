"""Reads statecharts. Entering a state, leaving it and taking a transition are each a unit."""

from collections.abc import Hashable, Iterator
from functools import lru_cache, partial, reduce
from operator import or_

from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.env import Env
from maiar.analysis.terms import MARKER, TRUE, UNKNOWN, Term, constant, inside, read
from maiar.analysis.units import EVERYTHING, Ask, Point
from maiar.charts.compiler.chart import Chart
from maiar.charts.compiler.events import WORLD, matches
from maiar.charts.compiler.states import StateNode, Transition
from maiar.model import Entity
from maiar.script import Step

# Events that come without anything in the world sending them.
_UNSENT = ("turn", "done", "error", "")
# The variable of one chart of one owner is ("chart", (owner, chart)). The same pair makes it dormant.
Running = tuple[Entity, Chart]


def state_key(running: Running, id: str) -> Hashable:
    """The key of the unit for entering a state, whose marker says that it is active."""
    return "state", *running, id


def _hears_actions(chart: Chart) -> bool:
    return any(_is_guarded_only(x) or _is_about(x, ("action", "")) for x in _hearing(chart, None))


def _is_guarded_only(transition: Transition) -> bool:
    return bool(transition.link.guard and not transition.link.events)


def _is_about(transition: Transition, families: tuple[str, ...]) -> bool:
    return any(event.partition(".")[0] in families for event in transition.link.events)


def heard_by(charts: list[Chart], action: str, *, keenly: bool) -> Iterator[Hashable]:
    """Something for each way in which these charts may answer an action; `keenly`, by its name."""
    for chart in charts:
        yield from (x for x in _hearing(chart, f"action.{action}") if x.link.events or not keenly)
        if chart.dispatch(f"action.{action}").reacting:
            yield action


@lru_cache(4096)
def _hearing(chart: Chart, event: str | None) -> list[Transition]:
    """None is any event. Every event has a chart look again at the guards of the transitions that need none."""
    transitions = (x for state in chart.states for x in state.transitions)
    return [x for x in transitions if event is None or matches(x.link.events, event) or _is_guarded_only(x)]


class ChartReader:
    def __init__(self, blocks: BlockReader, actions: ActionReader) -> None:
        self._blocks, self._units, self._cast = blocks, blocks.units, blocks.cast
        self._definitions, self._is_edited = blocks.world.definitions, blocks.code.edits_charts
        self.running: list[Running] = [(x, chart) for x in self._cast.owners for chart in self._cast.charts_of(x)]
        blocks.handlers.update({"send": self._send, "raise": self._send})
        actions.hearers.append(self._hear)
        actions.overhearers += dict.fromkeys(
            x for x, chart in self.running if x.sort not in ("thing", "player") and _hears_actions(chart)
        )
        for running in self.running:
            self._units.add(running, partial(self._by_itself, running), "daemon")

    def _by_itself(self, running: Running, point: Point) -> None:
        owner, chart = running
        point, definitions = point.within(running), [state.definition for state in chart.states]
        point.write(("chart", running))
        if any(x.timing or x.nexts or x.data for x in definitions):
            point.write(("dice", owner.id))
        if any(x.invocations for x in definitions):
            point.write(EVERYTHING)
        for block in (*chart.document.scripts, *(x.block for state in definitions for x in state.reactions)):
            self._blocks.block(block, Env.deferred(owner, in_chart=True), point)
        self._unprompted(running, point)

    def _unprompted(self, running: Running, point: Point) -> None:
        """The transitions that need nothing sent. A chart that is made or edited during play may be in any state."""
        owner, chart = running
        is_free = self._cast.is_made(owner) or self._is_edited
        for state in chart.states:
            self._units.add(state_key(running, state.id), partial(self._enter, running, state))
            if is_free:
                self._entering(running, state, point)
                self._leaving(running, state, point)
            for transition in (*state.transitions, *state.nexts):
                if is_free or not transition.link.events or _is_about(transition, _UNSENT):
                    self._fire(running, transition, point)

    def _fire(self, running: Running, transition: Transition, point: Point, value: Term = TRUE) -> None:
        self._units.call(point, (running, transition), partial(self._take, running, transition), value)

    def _take(self, running: Running, transition: Transition, point: Point) -> None:
        env, point = Env.deferred(running[0], in_chart=True), point.within(running)
        point = point.given(read(MARKER, state_key(running, transition.source.id)))
        point = point.given(self._blocks.term(transition.link.guard, env, point))
        point.write(("chart", running))
        self._blocks.block(transition.link.block, env, point)
        if (domain := transition.domain) is not None:
            for state in running[1].states:
                if state.bit & domain.descendants:
                    self._leaving(running, state, point)
                    is_region = state.parent is domain and domain.is_parallel
                    if is_region or any(state.bit & target.lineage for target in transition.targets):
                        self._entering(running, state, point)

    def _entering(self, running: Running, state: StateNode, point: Point) -> None:
        self._units.call(point, state_key(running, state.id), partial(self._enter, running, state))

    def _leaving(self, running: Running, state: StateNode, point: Point) -> None:
        active = point.given(read(MARKER, state_key(running, state.id)))
        for block in state.definition.onexit:
            self._blocks.block(block, Env.deferred(running[0], in_chart=True), active)

    def _enter(self, running: Running, state: StateNode, point: Point) -> None:
        definition, chart = state.definition, running[1]
        point = point.within(running)
        for block in (*definition.onentry, definition.initial.block if definition.initial else None):
            self._blocks.block(block, Env.deferred(running[0], in_chart=True), point)
        if state.is_history and state.parent is not None:
            inner = state.parent.descendants
        elif state.is_parallel or definition.initial is None:
            inner = sum(child.bit for child in state.children[: None if state.is_parallel else 1])
        else:
            inner = state.descendants & reduce(or_, (chart.by_id[id].lineage for id in definition.initial.targets), 0)
        for other in chart.states:
            if other.bit & inner:
                self._entering(running, other, point)

    def _deliver(self, owners: list[Entity | None], event: str | None, env: Env, point: Point) -> None:
        for running in self.running:
            if None in owners or running[0] in owners:
                for transition in _hearing(running[1], event):
                    self._fire(running, transition, point, self._carried(running[1], env))

    def _carried(self, chart: Chart, env: Env) -> Term:
        guards = [x.link.guard for state in chart.states for x in state.transitions if x.link.guard]
        return self._blocks.carried_over(chart.document.blocks, env, guards)

    def _send(self, step: Step, env: Env, point: Point) -> None:
        attrs = step.node.attrs
        name = self._blocks.attribute(step, "eventexpr", env, constant(attrs.get("event")))
        point = point.given(("opaque", *(self._blocks.evaluator.term(x, env) for x in step.expressions)))
        deliver = partial(self._deliver, list(self._targets(step, env)), name[1] if name[0] == "const" else None, env)
        deliver(point)
        for target in step.targets:
            self._blocks.store(target.tree, target, UNKNOWN, env, point)
        if self._is_edited:
            point.write(("chart", None))
        if "delay" in attrs or "delayexpr" in attrs:  # it may be on its way already
            self._units.add((step, env.owner), deliver, "daemon")

    def _targets(self, step: Step, env: Env) -> Iterator[Entity | None]:
        id = step.node.attrs.get("target", "#_internal").removeprefix("#_")
        if "targetexpr" in step.node.attrs:
            yield from self._blocks.fluents.entities(self._blocks.attribute(step, "targetexpr", env)) or [None]
        elif id in ("internal", WORLD):
            yield env.owner if id == "internal" else self._definitions.root
        else:
            yield from self._cast.players if id == "player" else [self._definitions.entities.get(id)]

    def _hear(self, ask: Ask, env: Env, point: Point) -> None:
        for owner, chart in self.running:
            if owner.sort in ("room", "region", "world") or owner in ask.things:
                here = inside(ask.actor, owner) if owner.sort in ("room", "region") else TRUE
                self._deliver([owner], f"action.{ask.action}", env, point.given(here))
                if chart.dispatch(f"action.{ask.action}").reacting or self._is_edited:
                    point.given(here).write(("chart", (owner, chart)), env.slots)
