import pytest

from maiar.charts import Behaviour
from maiar.script import Registry

COUNTER = """
    <param name="cue"/><param name="limit" expr="2"/>
    <datamodel><data id="count" expr="0"/></datamodel>
    <state id="counting">
      <transition event="tick" if="_event.data == cue"><assign location="count" expr="count + 1"/></transition>
      <transition if="count >= limit and In('counting')" target="full"/>
    </state>
    <final id="full"><donedata><content expr="count"/></donedata></final>"""


def test_groups_overlap_and_yield_to_a_states_own_transition(chart_of):
    chart = chart_of("""
        <group id="outdoors" states="field road"><transition event="rain" target="barn"/></group>
        <group id="working" states="field barn"><transition event="bell" target="road"/></group>
        <state id="farm"><state id="field"/><state id="barn"/></state>
        <state id="road"><transition event="rain" if="_event.data" target="field"/></state>""")
    machine = chart.start()
    assert machine.evaluate("In('outdoors') and In('working')")
    for event, data, expected in [("rain", 0, "barn"), ("bell", 0, "road"), ("rain", 1, "field"), ("bell", 0, "road")]:
        machine.send(event, data)
        assert expected in machine.configuration
    assert not machine.evaluate("In('working')")


def test_a_groups_transition_runs_once_however_many_members_are_active(chart_of):
    machine = chart_of("""
        <group id="all" states="a b"><transition event="e"><say>Once.</say></transition></group>
        <parallel><state id="a"/><state id="b"/></parallel>""").start()
    machine.send("e")
    assert machine.take_text() == "Once."


def test_each_use_of_a_chart_has_its_own_states_and_data(chart_of):
    machine = chart_of(
        """
        <datamodel><data id="count" expr="100"/><data id="most" expr="9"/></datamodel>
        <parallel id="both">
          <state id="one" src="counter.scxml"><param name="cue" expr="1"/></state>
          <state id="two" src="counter.scxml">
            <param name="cue" expr="2"/><param name="limit" expr="most"/><param name="count" expr="count / 50"/>
          </state>
          <transition event="done.state.one done.state.two"><say>{_event.name} {_event.data}</say></transition>
          <transition event="lower"><assign location="most" expr="3"/></transition>
        </parallel>""",
        counter=COUNTER,
    ).start()
    for cue in (1, 2, 1):
        machine.send("tick", cue)
    assert machine.configuration == {"both", "one", "one/full", "two", "two/counting"}
    machine.send("lower")
    assert machine.take_text() == "done.state.one 2\n\ndone.state.two 3"
    assert machine.evaluate("count") == 100


def test_refinements_nest_and_keep_their_done_events_apart(chart_of):
    machine = chart_of(
        """<state id="outer" src="twice.scxml"><transition event="done.state.outer" target="end"/></state>
           <final id="end"/>""",
        counter=COUNTER,
        twice="""
            <state id="first" src="counter.scxml">
              <param name="cue" expr="None"/><param name="limit" expr="1"/>
              <transition event="done.state.first" target="second"/>
            </state>
            <state id="second"><transition event="tick" if="In('outer')" target="end"/></state><final id="end"/>""",
    ).start()
    assert machine.configuration == {"outer", "outer/first", "outer/first/counting"}
    machine.send("tick")
    assert machine.configuration == {"outer", "outer/second"}
    machine.send("tick")
    assert machine.finished


def test_send_and_invoke_ids_are_private_to_each_use(chart_of):
    machine = chart_of(
        """<parallel id="p">
             <state id="a" src="alarm.scxml"><param name="name" expr="'a'"/></state>
             <state id="b" src="alarm.scxml"><param name="name" expr="'b'"/></state>
             <transition event="ring"><say>{_event.name}</say></transition>
           </parallel>""",
        alarm="""<param name="name"/>
            <state id="set">
              <onentry><send id="bell" eventexpr="'ring.' + name" delay="1s"/></onentry>
              <invoke id="kid"><content><scxml>
                <state><transition event="stop" target="f"/></state><final id="f"/></scxml></content></invoke>
              <transition event="hush" if="_event.data == name">
                <cancel sendid="bell"/><send event="stop" target="#_kid"/></transition>
              <transition event="done.invoke.kid" target="quiet"/>
            </state><state id="quiet"/>""",
    ).start()
    machine.send("hush", "a")
    machine.advance(1)
    assert machine.take_text() == "ring.b"
    assert machine.configuration >= {"a/quiet", "b/set"}


def test_on_its_own_a_charts_parameters_are_data(chart_of):
    chart = chart_of(COUNTER)
    machine = chart.start(data={"cue": "x", "limit": 1})
    machine.send("tick", "x")
    assert machine.finished
    with pytest.raises(ValueError, match="limt"):
        chart.start(data={"limt": 1})


def test_a_rule_list_runs_its_first_match_and_lets_the_event_through(chart_of):
    machine = chart_of("""
        <state id="outer">
          <transition event="noise" if="_event.data > 8" target="fled"/>
          <state id="listening">
            <rules event="noise">
              <when if="_event.data > 5"><say>Loud.</say></when>
              <when if="_event.data > 2"><say>Soft.</say></when>
              <when><say>Nothing.</say></when>
            </rules>
          </state>
        </state><state id="fled"/>""").start()
    for volume in (1, 3, 9, 9):
        machine.send("noise", volume)
    assert machine.take_text().split() == ["Nothing.", "Soft.", "Loud."]
    assert machine.configuration == {"fled"}


def test_a_sequence_waits_at_each_pause(chart_of):
    chart = chart_of("""
        <state id="rite">
          <sequence>
            <say>One.</say><pause for="2s"/><say>Two.</say><pause id="knocking" event="knock" for="9s"/>
            <pause until="true"/><say>Three.</say>
          </sequence>
          <transition event="done.state.rite stop" target="over"/>
        </state><state id="over"/>""")
    machine = chart.start()
    machine.advance(2)
    assert (machine.take_text().split(), machine.configuration) == (["One.", "Two."], {"rite", "knocking"})
    machine.send("knock")
    assert (machine.take_text(), machine.configuration) == ("Three.", {"over"})
    machine = chart.start()
    machine.send("stop")
    machine.advance(20)
    assert machine.take_text() == "One."


class Tally(Behaviour):
    events = "coin"

    def enter(self, activity):
        activity.memory["sum"] = 0

    def hear(self, activity, event, data):
        activity.memory["sum"] += data
        if activity.memory["sum"] >= activity.memory["price"]:
            activity.finish(activity.memory["sum"])

    def exit(self, activity):
        activity.raise_event("thanks")


def test_a_python_behaviour(chart_of):
    chart = chart_of(
        """<state id="paying">
             <behaviour name="tally"><param name="price" expr="5"/></behaviour>
             <transition event="done.state.paying" target="paid"><say>{_event.data}</say></transition>
           </state>
           <state id="paid"><transition event="thanks"><say>Thanks.</say></transition></state>""",
        registry=Registry(behaviours={"tally": Tally()}),
    )
    machine, other = chart.start(), chart.start()
    for coin in (2, "button", 4):
        machine.send("coin", coin)
    other.send("coin", 4)
    assert machine.take_text().split() == ["6", "Thanks."]
    assert [error.line for error in machine.errors] == [2]
    assert other.configuration == {"paying"}


@pytest.mark.filterwarnings("error")
def test_indexing_a_parameter_wrongly_is_only_an_error_event(chart_of):
    part = '<param name="x"/><state><onentry><log expr="x[0]"/></onentry></state>'
    machine = chart_of('<state src="part.scxml"><param name="x" expr="7"/></state>', part=part).start()
    assert "do not fit together" in machine.errors[0].message


def test_a_file_cannot_name_a_state_of_its_caller(faults_of):
    part = '<state><transition target="out"/></state>'
    (fault,) = faults_of('<state id="a" src="part.scxml"/><state id="out"/>', part=part)
    assert "'out' is in another file" in fault.message


def test_an_invoked_file_needs_its_parameters(faults_of):
    (fault,) = faults_of('<state><invoke src="part.scxml"/></state>', part='<param name="n"/><state/>')
    assert fault.code == "missing-parameter"
