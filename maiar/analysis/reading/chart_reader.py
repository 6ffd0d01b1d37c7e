"""Reads statecharts. Entering a state, leaving it and taking a transition are each a unit."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.partial_evaluator import Env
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
    links = (x.link for state in chart.states for x in state.transitions)
    return any(
        any(x.partition(".")[0] in ("action", "") for x in link.events) or (link.guard and not link.events)
        for link in links
    )


def heard_by(charts: list[Chart], action: str, *, keenly: bool) -> Iterator[Hashable]:
    """Something for each way in which these charts may answer an action; `keenly`, by its name."""
    for chart in charts:
        yield from (x for x in _hearing(chart, f"action.{action}") if x.link.events or not keenly)
        if chart.dispatch(f"action.{action}").reacting:
            yield action


@lru_cache(4096)
def _hearing(chart: Chart, event: str | None) -> list[Transition]:
    """Any event has a chart look again at the guards of the transitions that need none."""
    transitions = (x for state in chart.states for x in state.transitions)
    return [
        x for x in transitions if event is None or matches(x.link.events, event) or (x.link.guard and not x.link.events)
    ]


class ChartReader:
    def __init__(self, blocks: BlockReader, actions: ActionReader) -> None:
        self._blocks, self._units, cast = blocks, blocks.units, blocks.cast
        self._definitions = definitions = blocks.world.definitions
        owners = dict.fromkeys((definitions.root, *definitions.entities.values(), *cast.created, *cast.phantoms))
        self.running: list[Running] = [(owner, chart) for owner in owners for chart in cast.charts_of(owner)]
        blocks.handlers.update({"send": self._send, "raise": self._send})
        actions.hearers.append(self._hear)
        actions.overhearers += dict.fromkeys(
            x for x, chart in self.running if x.sort not in ("thing", "player") and _hears_actions(chart)
        )
        for running in self.running:
            self._units.add(running, partial(self._by_itself, running), "daemon")

    def _env(self, owner: Entity) -> Env:
        return replace(self._blocks.deferred(owner), in_chart=True)

    def _by_itself(self, running: Running, point: Point) -> None:
        owner, chart = running
        point, definitions = point.within(running), [state.definition for state in chart.states]
        point.write(("chart", running))
        if any(x.timing or x.nexts or x.data for x in definitions):
            point.write(("dice", owner.id))
        if any(x.invocations for x in definitions):
            point.write(EVERYTHING)
        for block in (*chart.document.scripts, *(x.block for state in definitions for x in state.reactions)):
            self._blocks.block(block, self._env(owner), point)
        # One that is made or edited during play may be in any state.
        is_free = self._blocks.cast.is_made(owner) or self._blocks.cast.edits_charts
        for state in chart.states:
            self._units.add(state_key(running, state.id), partial(self._enter, running, state))
            if is_free:
                self._entering(running, state, point)
                self._leaving(running, state, point)
            for transition in (*state.transitions, *state.nexts):
                events = transition.link.events
                if not events or is_free or any(event.partition(".")[0] in _UNSENT for event in events):
                    self._fire(running, transition, point)

    def _fire(self, running: Running, transition: Transition, point: Point, value: Term = TRUE) -> None:
        self._units.call(point, (running, transition), partial(self._take, running, transition), value)

    def _take(self, running: Running, transition: Transition, point: Point) -> None:
        env, point = self._env(running[0]), point.within(running)
        point = point.given(read(MARKER, state_key(running, transition.source.id)))
        point = point.given(self._blocks.term(transition.link.guard, env, point))
        point.write(("chart", running))
        self._blocks.block(transition.link.block, env, point)
        if (domain := transition.domain) is not None:
            for state in running[1].states:
                if state.bit & domain.descendants:
                    self._leaving(running, state, point)
                    if any(state.bit & target.lineage for target in transition.targets) or (
                        state.parent is domain and domain.is_parallel
                    ):
                        self._entering(running, state, point)

    def _entering(self, running: Running, state: StateNode, point: Point) -> None:
        self._units.call(point, state_key(running, state.id), partial(self._enter, running, state))

    def _leaving(self, running: Running, state: StateNode, point: Point) -> None:
        active = point.given(read(MARKER, state_key(running, state.id)))
        for block in state.definition.onexit:
            self._blocks.block(block, self._env(running[0]), active)

    def _enter(self, running: Running, state: StateNode, point: Point) -> None:
        definition, chart = state.definition, running[1]
        point = point.within(running)
        for block in (*definition.onentry, definition.initial.block if definition.initial else None):
            self._blocks.block(block, self._env(running[0]), point)
        if state.is_history and state.parent is not None:
            inner = state.parent.descendants
        elif state.is_parallel or definition.initial is None:
            inner = sum(child.bit for child in state.children[: None if state.is_parallel else 1])
        else:
            inner = state.descendants & _lineages(chart, definition.initial.targets)
        for other in chart.states:
            if other.bit & inner:
                self._entering(running, other, point)

    def _deliver(self, owners: list[Entity | None], event: str | None, point: Point, env: Env) -> None:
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
        deliver = partial(
            self._deliver, list(self._targets(step, env)), name[1] if name[0] == "const" else None, env=env
        )
        deliver(point=point)
        for target in step.targets:
            self._blocks.store(target.tree, target, UNKNOWN, env, point)
        if self._blocks.cast.edits_charts:
            point.write(("chart", None))
        if "delay" in attrs or "delayexpr" in attrs:  # it may be on its way already
            self._units.add((step, env.owner), lambda unguarded: deliver(point=unguarded), "daemon")

    def _targets(self, step: Step, env: Env) -> Iterator[Entity | None]:
        id = step.node.attrs.get("target", "#_internal").removeprefix("#_")
        if "targetexpr" in step.node.attrs:
            yield from self._blocks.entities(self._blocks.attribute(step, "targetexpr", env)) or [None]
        elif id in ("internal", WORLD):
            yield env.owner if id == "internal" else self._definitions.root
        else:
            yield from self._blocks.cast.players if id == "player" else [self._definitions.entities.get(id)]

    def _hear(self, ask: Ask, env: Env, point: Point) -> None:
        for owner, chart in self.running:
            if owner.sort in ("room", "region", "world") or owner in ask.things:
                here = inside(ask.actor, owner) if owner.sort in ("room", "region") else TRUE
                self._deliver([owner], f"action.{ask.action}", point.given(here), env)
                if chart.dispatch(f"action.{ask.action}").reacting or self._blocks.cast.edits_charts:
                    point.given(here).write(("chart", (owner, chart)), env.slots)


def _lineages(chart: Chart, ids: tuple[str, ...]) -> int:
    found = 0
    for id in ids:
        found |= chart.by_id[id].lineage
    return found
