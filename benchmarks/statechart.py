"""Events a second on a chart of four parallel regions, against sismic, and the memory of one running machine."""

import tracemalloc
from importlib.util import find_spec
from pathlib import Path

from lxml import etree

from benchmarks.measure import Result, cpu_seconds, fastest
from maiar import load_chart

REGIONS = Path(__file__).parent / "workloads" / "regions.scxml"
PEER_EVENTS = 400
# Ours is given more, so that both are timed over a similar stretch.
MULTIPLE = 100
MACHINES = 2_000


def run() -> list[Result]:
    return [_speed(), _memory()]


def _speed() -> Result:
    name = "statechart events, times sismic"
    if find_spec("sismic") is None:
        return Result(name, None, 50, detail="needs sismic")
    chart, peer_chart = load_chart(REGIONS), _in_sismic()
    counts = {}

    def ours(events: int = PEER_EVENTS * MULTIPLE) -> float:
        machine = chart.start()

        def work() -> None:
            for _ in range(events):
                machine.send("tick")

        seconds = cpu_seconds(work)
        counts[events] = machine.evaluate("n")
        return seconds / events

    def peer() -> float:
        from sismic.interpreter import Interpreter

        interpreter = Interpreter(peer_chart)
        interpreter.execute()

        def work() -> None:
            for _ in range(PEER_EVENTS):
                interpreter.queue("tick")
                interpreter.execute_once()

        seconds = cpu_seconds(work)
        counts["peer"] = interpreter.context["n"]
        return seconds / PEER_EVENTS

    ours(PEER_EVENTS)
    own_time, peer_time = fastest(ours, peer, rounds=9)
    if counts[PEER_EVENTS] != counts["peer"]:
        raise AssertionError(f"the two did different work: {counts}")
    return Result(name, peer_time / own_time, 50, detail=f"{1 / own_time:,.0f} against {1 / peer_time:,.0f} a second")


def _in_sismic():
    """The same file, as sismic's model."""
    from sismic.model import BasicState, CompoundState, OrthogonalState, Statechart, Transition

    def code(state, tag):
        return "\n".join(f"{x.get('location')} = {x.get('expr')}" for x in state.iterfind(f"{{*}}{tag}/{{*}}assign"))

    root = etree.parse(REGIONS).getroot()
    chart = Statechart("regions", preamble="\n".join(f"{x.get('id')} = {x.get('expr')}" for x in root.iter("{*}data")))
    for state in root.iter("{*}state", "{*}parallel"):
        name, first = state.get("id"), state.find("{*}state")
        effects = {"on_entry": code(state, "onentry") or None, "on_exit": code(state, "onexit") or None}
        if state.tag.endswith("parallel"):
            made = OrthogonalState(name, **effects)
        else:
            made = BasicState(name, **effects) if first is None else CompoundState(name, first.get("id"), **effects)
        chart.add_state(made, state.getparent().get("id"))
    for way in root.iter("{*}transition"):
        chart.add_transition(
            Transition(way.getparent().get("id"), way.get("target"), way.get("event"), way.get("cond"))
        )
    return chart


def _memory() -> Result:
    chart = load_chart(REGIONS)

    def exercised(seed: int) -> object:
        machine = chart.start(seed)
        for _ in range(5):
            machine.send("tick")
        return machine

    exercised(0)  # the generated code is shared, so is not counted
    tracemalloc.start()
    machines = [exercised(seed) for seed in range(MACHINES)]
    size = tracemalloc.get_traced_memory()[0] / len(machines)
    tracemalloc.stop()
    return Result("bytes for each running chart", size, 2_048, "at most")
