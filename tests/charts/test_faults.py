import pytest

from maiar import WorldError, load_chart
from maiar.charts import ChartError


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<state id="a">\n<transition target="nowhere"/></state>', "unknown-state"),
        ('<state id="a" min="1s">\n<next target="nowhere"/></state>', "unknown-state"),
        ('\n<state id="a" initial="nowhere"><state id="b"/></state>', "unknown-state"),
        ('<state id="a"/>\n<group id="g" states="a b"/>', "unknown-state"),
        ('<state id="a" min="1s">\n<next target="a" weight="-1"/></state>', "negative-weight"),
        ('<state id="a"><onentry>\n<set-weight from="a" to="a" weight="-1"/></onentry></state>', "negative-weight"),
        ('<state id="a" min="1s">\n<next target="a" weight="nan"/></state>', "attribute"),
        ('\n<state id="a" min="3s" max="2s"/>', "min-above-max"),
        ('<state id="a"><onentry>\n<add-state id="b" min="3s" max="2s"/></onentry></state>', "min-above-max"),
        ('\n<state id="a" min="soon" max="2s"/>', "attribute"),
        ('\n<state id="a" min="1s" max="-2s"/>', "attribute"),
        ('\n<state id="a" min="1s" minexpr="1"/>', "attribute"),
        ('<state id="a"/>\n<state id="a"/>', "duplicate-id"),
        ('<state id="a"/>\n<group id="a" states="a"/>', "duplicate-id"),
        ('<state id="a"/><state id="b">\n<transition target="a b"/></state>', "conflicting-targets"),
        ('<state id="a"/>\n<state id="b" initial="a"><state id="c"/></state>', "initial-outside"),
        (
            '<state id="a">\n<history id="h"><transition event="e" target="b"/></history><state id="b"/></state>',
            "misplaced",
        ),
        ('<state><history id="h">\n<transition target="h"/></history><state id="b"/></state>', "misplaced"),
        ('<state id="a">\n<transition/></state>', "missing-attribute"),
        ('<state id="a">\n<invoke/></state>', "missing-attribute"),
        ('<state id="a"><onentry>\n<send/></onentry></state>', "missing-attribute"),
        ('<state id="a"><sequence>\n<pause/></sequence></state>', "missing-attribute"),
        ('<state id="a">\n<trasition target="a"/></state>', "unknown-element"),
        ('<final id="a">\n<transition target="a"/></final>', "unknown-element"),
        ('<state id="a">\n<transition taget="a" event="e"/></state>', "unknown-attribute"),
        ('<state id="a"><onentry>\nHello</onentry></state>', "stray-text"),
        ('<state id="a">\n<behaviour name="nope"/></state>', "unknown-behaviour"),
        ('<datamodel>\n<data id="_event"/></datamodel><state/>', "reserved"),
        ('\n<state id="a" src="missing.scxml"/>', "file"),
        ('\n<state id="a" src="../outside.scxml"/>', "file"),
        ('\n<state id="a" src="library:petrol"/>', "file"),
        ('\n<state id="a" src="chart.scxml"/>', "circular-include"),
        ('\n<state id="a" src="part.scxml"/>', "missing-parameter"),
        ('<state src="part.scxml"><param name="x" expr="1"/>\n<param name="y" expr="1"/></state>', "unknown-parameter"),
        ('<state src="part.scxml"><param name="x" expr="1"/>\n<state id="b"/></state>', "misplaced"),
    ],
)
def test_a_fault_is_a_load_error_at_its_line(faults_of, body, code):
    problems = faults_of(body, part='<param name="x"/><state id="s"/>')
    assert [(problem.code, problem.line) for problem in problems] == [(code, 2)]
    assert problems[0].fix


def test_every_fault_is_listed(faults_of):
    problems = faults_of('<state id="idle" min="2s" max="1s">\n<next target="idel" weight="-1"/></state>')
    assert {problem.code for problem in problems} == {"min-above-max", "unknown-state", "negative-weight"}
    assert "did you mean 'idle'" in "".join(map(str, problems))


def test_a_circular_include_names_its_files(faults_of):
    (problem,) = faults_of('<state src="a.scxml"/>', a='<state src="b.scxml"/>', b='\n\n<state src="a.scxml"/>')
    assert (problem.file[-7:], problem.line) == ("b.scxml", 3)
    assert problem.message.count("a.scxml") == 2


def test_includes_that_double_are_stopped(faults_of, monkeypatch):
    monkeypatch.setattr("maiar.source.limits.CHART_STATES", 500)
    files = {f"f{n}": f'<state src="f{n + 1}.scxml"/>' * 2 for n in range(30)}
    assert [problem.code for problem in faults_of('<state src="f0.scxml"/>', f30="<state/>", **files)] == ["limit"]


def test_files_that_are_not_charts(tmp_path):
    (tmp_path / "world.xml").write_text("<world/>")
    (tmp_path / "empty.scxml").write_text("<scxml/>")
    for name, message in (("world.xml", "not a chart"), ("empty.scxml", "no states"), ("none.scxml", "no file")):
        with pytest.raises(WorldError, match=message):
            load_chart(tmp_path / name)


def test_another_data_model_loads_only_within_ours(chart_of, faults_of):
    body = '<state id="a"><transition cond="{}" target="b"/></state><state id="b"/>'
    assert chart_of(body.format("1 == 1"), 'datamodel="ecmascript"').start().configuration == {"b"}
    assert faults_of(body.format("typeof x === 'undefined'"), 'datamodel="ecmascript"')[0].code == "expression"


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("maiar.source.limits.STEPS", 2_000)


@pytest.mark.parametrize(
    ("loop", "named"),
    [
        (
            '<state id="a"><transition target="b"/></state><state id="b"><transition target="a"/></state>',
            "a -> b, b -> a",
        ),
        ('<state id="a"><next target="b"/></state><state id="b" min="0s"><next target="a"/></state>', "b -> a"),
        (
            '<state id="a"><onentry><raise event="x"/></onentry><transition event="x" target="a"/></state>',
            "a -> a on x",
        ),
        ('<state id="a"><onentry><send event="x"/></onentry><transition event="x" target="a"/></state>', "a -> a on x"),
        (
            """<state id="a"><onentry><send event="x"/></onentry>
               <transition event="x"><send event="x" delay="0s"/><send event="x"/></transition></state>""",
            "stay in a on x",
        ),
        (
            '<state id="a"><onentry><raise event="x"/></onentry>'
            '<rules event="x"><when><raise event="x"/></when></rules></state>',
            "stay in a on x",
        ),
        ('<state id="a"><onentry><force-state id="a"/></onentry></state>', "force-state a"),
        (
            """<state id="a"><invoke><content><scxml><final/></scxml></content></invoke>
               <transition event="done.invoke" target="a"/></state>""",
            "a -> a on done.invoke",
        ),
        ('<state id="a"><invoke src="itself.scxml"/></state>', "'again' at"),
    ],
)
def test_an_endless_run_is_stopped_and_named(chart_of, small_budget, loop, named):
    rest = '<state id="rest"><transition event="go" target="a"/></state>'
    chart = chart_of(rest + loop, itself='<state><invoke id="again" src="itself.scxml"/></state>')
    machine = chart.start()
    with pytest.raises(ChartError) as raised:
        machine.send("go")
    assert named in str(raised.value)
    machine.force_state("rest")
    machine.advance(1)
    assert machine.configuration == {"rest"}


def test_a_long_run_that_ends_is_allowed(chart_of):
    machine = chart_of("""
        <datamodel><data id="n" expr="0"/></datamodel>
        <state><transition cond="20000 > n"><assign location="n" expr="n + 1"/></transition></state>""").start()
    assert machine.evaluate("n") == 20_000


def test_an_unhandled_error_is_reported_once_with_its_line(chart_of, caplog):
    machine = chart_of('<state id="a">\n<transition cond="1 / 0" target="a"/></state>').start()
    assert [(error.line, error.message) for error in machine.errors] == [(2, "division by zero in '1 / 0'")]
    assert "chart.scxml:2: error" in caplog.text


def test_delayed_sends_that_multiply_are_stopped(chart_of):
    twice = '<send event="x" delay="1ms"/>' * 2
    machine = chart_of(
        f'<state id="a"><onentry>{twice}</onentry><transition event="x">{twice}</transition></state>'
    ).start()
    with pytest.raises(ChartError, match=r"delayed events are waiting.*stay in a on x"):
        machine.advance(60)
