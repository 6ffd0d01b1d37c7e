import pytest

from maiar import WorldError, load_chart


@pytest.fixture
def chart_of(tmp_path):
    """Loads a chart from the inside of its <scxml>, which starts on line 1. Other files are given as NAME=inside."""

    def load(body, attributes="", registry=None, **others):
        for name, inside in others.items():
            (tmp_path / f"{name}.scxml").write_text(f"<scxml>{inside}</scxml>", "utf-8")
        (tmp_path / "chart.scxml").write_text(f"<scxml {attributes}>{body}</scxml>", "utf-8")
        return load_chart(tmp_path / "chart.scxml", registry)

    return load


@pytest.fixture
def faults_of(chart_of):
    def faults(*arguments, **others):
        with pytest.raises(WorldError) as raised:
            chart_of(*arguments, **others)
        return raised.value.problems

    return faults


@pytest.fixture
def enemy(chart_of):
    return chart_of("""
        <state id="idle" min="2s" max="3s"><next target="walk" weight="0.5"/><next target="run" weight="0.5"/></state>
        <state id="walk" min="2s" max="2s"><next target="idle" weight="0.5"/><next target="run" weight="0.5"/></state>
        <state id="run" min="1s" max="3s"><next target="idle" weight="0.5"/><next target="walk" weight="0.5"/></state>
    """)


@pytest.fixture
def stays():
    """Runs a flat chart, and lists each completed stay as (state, seconds, the state after)."""

    def watch(chart, seconds, seed=0, prepare=None):
        moves = []

        def note(line):
            if line.endswith(" on timeout"):
                source, _, target, *_ = line.split(": ")[-1].split()
                moves.append((source, machine.time, target))

        machine = chart.start(seed, trace=note)
        if prepare:
            prepare(machine)
        machine.advance(seconds)
        starts = [0, *(time for _, time, _ in moves)]
        return [(source, time - start, target) for (source, time, target), start in zip(moves, starts, strict=False)]

    return watch
