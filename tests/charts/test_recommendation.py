"""Rules of the Recommendation, and of a machine's interface, that hold with no public test files to hand."""

import pytest

from maiar.charts import ChartError

LISTENING = '<transition event="*"><say>{_event.name}</say></transition>'


def child(body):
    return f"<content><scxml>{body}</scxml></content>"


def said(chart, seconds=10):
    machine = chart.start()
    machine.advance(seconds)
    return machine.take_text().split()


@pytest.mark.parametrize(
    ("effect", "error"),
    [
        *((f'<assign location="{name}" expr="1"/>', "execution") for name in ("_event", "_sessionid", "_ioprocessors")),
        ('<assign location="undeclared" expr="1"/>', "execution"),
        ('<foreach array="7" item="x"/>', "execution"),
        ('<foreach array="[1]" item="\'x\'"/>', "execution"),
        ('<log expr="return"/>', "execution"),
        ('<send event="e" delayexpr="\'soon\'"/>', "execution"),
        ('<send eventexpr="3"/>', "execution"),
        ('<send event="e"><param name="p" expr="return"/></send>', "execution"),
        ('<send event="e" target="#_parent"/>', "communication"),
        ('<send event="e" target="#_nobody"/>', "communication"),
        ('<force-state id="s" of="1"/>', "execution"),
    ],
)
def test_an_error_ends_only_its_block(chart_of, effect, error):
    blocks = f'<onentry>{effect}<raise event="skipped"/></onentry><onentry><raise event="next"/></onentry>'
    assert said(chart_of(f'<state id="s">{blocks}{LISTENING}</state>')) == [f"error.{error}", "next"]


def test_assignments_stop_at_the_first_error(chart_of):
    machine = chart_of("""<datamodel><data id="a" expr="return"/><data id="b" expr="0"/></datamodel><state><onentry>
        <assign location="b" expr="1"/><assign location="b" expr="a + 1"/><assign location="b" expr="3"/>
        </onentry></state>""").start()
    assert (machine.evaluate("[a, b]"), len(machine.errors)) == ([None, 1], 2)


def test_a_failed_send_gives_its_id_to_the_error(chart_of):
    chart = chart_of("""<datamodel><data id="id"/></datamodel><state>
        <onentry><send event="e" target="baz" idlocation="id"/></onentry>
        <onentry><send event="e" target="#_scxml_gone" id="late" delay="1s"/></onentry>
        <transition event="error"><say>{_event.sendid == id}:{_event.sendid == 'late'}</say></transition></state>""")
    assert said(chart) == ["true:false", "false:true"]


def test_a_faulty_guard_is_false_and_raises_an_error(chart_of):
    chart = chart_of(f"""<state><transition cond="return" target="no"/><transition target="yes"/></state>
        <state id="no"/><state id="yes"><onentry><raise event="then"/></onentry>{LISTENING}</state>""")
    assert said(chart) == ["error.execution", "then"]


def test_cancel_by_expression(chart_of):
    chart = chart_of(f"""<datamodel><data id="id"/></datamodel><state><onentry>
        <send event="second" delay="2s"/><send event="never" delay="1s" idlocation="id"/>
        <send event="first" delay=".5s"/><cancel sendidexpr="id"/></onentry>{LISTENING}</state>""")
    assert said(chart) == ["first", "second"]


@pytest.mark.parametrize("data", ['<content expr="return"/>', '<param name="p" expr="return"/>'])
def test_faulty_done_data_is_left_out(chart_of, data):
    chart = chart_of(f"""<state id="s"><final><donedata>{data}</donedata></final>
        <transition event="*"><say>{{_event.name}}:{{_event.data == None}}</say></transition></state>""")
    assert said(chart) == ["error.execution:false", "done.state.s:true"]


def test_done_events_climb_through_parallel_states(chart_of):
    chart = chart_of(f"""<parallel id="p">{LISTENING}<state id="a"><final/></state>
        <parallel id="q"><state id="b"><final/></state></parallel></parallel>""")
    assert said(chart) == [f"done.state.{id}" for id in "abqp"]


def test_a_cancelled_child_is_not_heard_again(chart_of):
    inner = """<state><onentry><send event="hello" target="#_parent"/><send event="late" target="#_parent" delay="1s"/>
        </onentry><onexit><say>left</say><send event="bye" target="#_parent"/></onexit></state>"""
    chart = chart_of(f"""<state>{LISTENING}
        <state><invoke>{child(inner)}</invoke><transition event="hello" target="b"/></state><state id="b"/></state>""")
    assert said(chart) == ["left"]


def test_only_the_senders_finalize_runs(chart_of):
    speaker = child('<final><donedata><param name="n" expr="5"/></donedata></final>')
    chart = chart_of(f"""<datamodel><data id="n" expr="1"/></datamodel><state>
        <invoke id="kid" namelist="n">{speaker}<finalize/></invoke>
        <invoke>{child("<state/>")}<finalize><say>wrong</say></finalize></invoke>
        <transition event="done.invoke.kid"><say>{{_event.invokeid}} {{n}}</say></transition></state>""")
    assert said(chart) == ["kid", "5"]


@pytest.mark.parametrize(
    "invoke",
    [
        '<invoke src="missing.scxml"/>',
        '<invoke type="http" src="part.scxml"/>',
        "<invoke srcexpr=\"'../outside.scxml'\"/>",
        "<invoke srcexpr=\"'bad.scxml'\"/>",
        "<invoke srcexpr=\"''\"/>",
        "<invoke><content expr=\"'part.scxml'\"/></invoke>",
        "<invoke><content expr=\"'&lt;scxml'\"/></invoke>",
    ],
)
def test_an_invocation_that_cannot_start(chart_of, invoke):
    assert said(chart_of(f"<state>{invoke}{LISTENING}</state>", part="<final/>", bad="<oops/>")) == ["error.execution"]


def test_late_data_is_bound_once(chart_of):
    body = """<state id="a"><transition event="go" target="b"/></state>
        <state id="b"><datamodel><data id="n" expr="0"/></datamodel>
          <onentry><assign location="n" expr="n + 1"/></onentry><transition event="go" target="b"/></state>"""
    machine = chart_of(body, 'binding="late"').start()
    assert machine.evaluate("n") is None
    machine.send("go")
    machine.send("go")
    assert machine.evaluate("n") == 2


@pytest.mark.parametrize(
    ("text", "value"),
    [("[1, 'a']", [1, "a"]), ('{"k": true}', {"k": True}), (" two\n words ", "two words"), ("", None), ("{1}", "{1}")],
)
def test_data_written_as_text(chart_of, text, value):
    assert chart_of(f'<datamodel><data id="x">{text}</data></datamodel><state/>').start().evaluate("x") == value


def test_a_script_may_be_in_a_file(chart_of, faults_of, tmp_path):
    (tmp_path / "setup.txt").write_text("x = 2\ny = x + 1")
    assert chart_of('<script src="file:setup.txt"/><state/>').start().evaluate("y") == 3
    assert faults_of('<script src="missing.txt"/><state/>')[0].code == "file"


def test_a_finished_machine_stays_finished(chart_of):
    machine = chart_of("""<state><onentry><send event="e" delay="1s"/></onentry><transition target="end"/></state>
        <final id="end"><onexit><say>Bye.</say></onexit></final>""").start()
    machine.send("e")
    machine.advance(2)
    assert (machine.configuration, machine.finished, machine.take_text()) == ({"end"}, True, "Bye.")
    with pytest.raises(ChartError, match="finished"):
        machine.force_state("end")


def test_values_cross_the_interface_as_copies(chart_of):
    machine = chart_of("""<datamodel><data id="x"/></datamodel>
        <state><transition event="e"><assign location="x" expr="_event.data"/></transition></state>""").start()
    items = [1]
    machine.send("e", items)
    items.append(2)
    machine.evaluate("x").append(3)
    assert machine.evaluate("x") == [1]
    assert machine.evaluate("random(1, 9999)") == machine.evaluate("random(1, 9999)")
    with pytest.raises(TypeError, match="cannot hold"):
        machine.send("e", object())
    with pytest.raises(ChartError, match="nothing is called 'y'"):
        machine.evaluate("y")
