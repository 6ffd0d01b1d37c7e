from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maiar.charts import ChartError

NESTED = """
    <state id="out"><transition event="in" target="p"/><transition event="back" target="h"/></state>
    <parallel id="p">
      <history id="h" type="deep"><transition target="a2"/></history>
      <transition event="out" target="out"/>
      <state id="a">
        <state id="a1" min="1s"><next target="a2"/><onexit><say>left a1</say></onexit></state>
        <state id="a2" min="1s"><next target="a1"/><onentry><say>in a2</say></onentry></state>
      </state>
      <state id="b"><state id="b1" min="2s"><next target="b2"/></state><state id="b2"/></state>
    </parallel>"""


def test_a_provoked_enemy_never_idles_again(enemy, stays):
    seen = stays(enemy, 500, prepare=lambda machine: machine.remove_state("idle"))
    assert {target for _, _, target in seen} == {"walk", "run"}
    assert "idle" in {target for _, _, target in stays(enemy, 500)}


def test_a_new_state_joins_in(enemy, stays):
    def prepare(machine):
        machine.add_state("sleep", 4, "5s")
        machine.add_transition("idle", "sleep", 100)
        machine.add_transition("idle", "sleep", 3)
        machine.add_transition("sleep", "idle")
        machine.set_weight("idle", "walk", 1)
        machine.remove_transition("idle", "run")

    seen = stays(enemy, 20_000, prepare=prepare)
    after = Counter(target for source, _, target in seen if source == "idle")
    assert after.keys() == {"sleep", "walk"}
    assert after["sleep"] / after.total() == pytest.approx(0.75, abs=0.03)
    assert all(3.999 < time < 5.001 for source, time, _ in seen if source == "sleep")


def test_an_edit_leaves_running_timers_alone(chart_of):
    machine = chart_of(NESTED).start()
    machine.send("in")
    machine.advance(1.5)
    machine.add_state("a0", parent="a")
    machine.remove_state("out")
    machine.advance(0.5)
    assert machine.configuration == {"p", "a", "a1", "b", "b2"}


def test_transitions_on_events(enemy):
    machine = enemy.start()
    machine.add_transition("idle", "run", event="shot", when="_event.data > 2")
    machine.send("shot", 1)
    assert machine.configuration == {"idle"}
    machine.send("shot", 3)
    assert machine.configuration == {"run"}
    machine.force_state("idle")
    machine.remove_transition("idle", "run", event="shot")
    machine.send("shot", 3)
    assert machine.configuration == {"idle"}


def test_forcing_and_choosing_disturb_only_their_region(chart_of):
    machine = chart_of(NESTED).start()
    machine.force_state("b2")
    assert machine.configuration == {"p", "a", "a1", "b", "b2"}
    machine.force_state("b1")
    assert machine.take_text() == ""
    machine.choose_next("a1")
    assert machine.take_text() == "left a1\n\nin a2"
    machine.choose_next()
    assert machine.configuration == {"p", "a", "a1", "b", "b2"}


def test_regions_come_and_go(chart_of):
    machine = chart_of(NESTED).start()
    machine.send("in")
    machine.add_state("c", parent="p")
    machine.remove_state("a")
    assert machine.configuration == {"p", "b", "b1", "c"}
    assert machine.take_text() == "left a1"


def test_history_forgets_a_removed_state(chart_of):
    machine = chart_of(NESTED).start()
    machine.force_state("b2")
    machine.send("out")
    machine.remove_state("a1")
    machine.send("back")
    assert machine.configuration == {"p", "a", "a2", "b", "b2"}


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda m: m.remove_state("idel"), "did you mean 'idle'"),
        (lambda m: m.remove_state(""), "no state"),
        (lambda m: m.add_state("walk"), "already has"),
        (lambda m: m.add_state("two words"), "one word"),
        (lambda m: m.add_state("x", 3, 2), "above max"),
        (lambda m: m.add_state("x", parent="nowhere"), "no state 'nowhere'"),
        (lambda m: m.add_transition("idle", "nowhere"), "no state 'nowhere'"),
        (lambda m: m.add_transition("idle", "run", -1), "0 or more"),
        (lambda m: m.add_transition("idle", "run", when="1 +"), "cannot read"),
        (lambda m: m.set_weight("idle", "idle", 1), "has no <next>"),
        (lambda m: m.set_weight("idle", "run", float("nan")), "0 or more"),
        (lambda m: m.remove_transition("idle", "idle"), "no such transition"),
        (lambda m: m.force_state("nowhere"), "no state"),
        (lambda m: m.choose_next("run"), "not an active state"),
    ],
)
def test_a_refused_edit_changes_nothing(enemy, stays, edit, reason):
    def prepare(machine):
        with pytest.raises(ChartError, match=reason):
            edit(machine)

    assert stays(enemy, 50, prepare=prepare) == stays(enemy, 50)


def test_the_last_state_stays(enemy):
    machine = enemy.start()
    for id in ("idle", "idle", "walk"):
        machine.remove_state(id)
    with pytest.raises(ChartError, match="only state"):
        machine.remove_state("run")
    with pytest.raises(ChartError, match="has been removed"):
        machine.force_state("idle")
    assert machine.configuration == {"run"}


def test_effects_edit_between_steps(chart_of):
    machine = chart_of("""
        <state id="idle">
          <transition event="provoke" target="angry">
            <remove-state id="idle"/>
            <add-state id="rage" min="1s"><onentry><say>Roar.</say></onentry></add-state>
            <add-transition from="angry" to="rage" event="boil"><say>Hot.</say></add-transition>
            <add-transition from="rage" to="angry" weight="2"/>
            <raise event="boil"/>
          </transition>
        </state>
        <state id="angry">
          <transition event="calm" target="idle"/>
          <transition event="odd"><force-state id="idle"/></transition>
          <transition event="error.execution"><say>{_event.data.message}</say></transition>
        </state>""").start()
    machine.send("provoke")
    assert (machine.configuration, machine.take_text()) == ({"rage"}, "Hot.\n\nRoar.")
    machine.advance(1)
    machine.send("calm")
    machine.send("odd")
    assert machine.configuration == {"angry"}
    assert "'idle' has been removed" in machine.take_text()


IDS = st.sampled_from(["out", "p", "h", "a", "a1", "a2", "b", "b1", "b2", "x", "y"])
CALLS = st.one_of(
    st.tuples(st.sampled_from(["remove_state", "force_state", "choose_next"]), IDS),
    st.tuples(st.sampled_from(["add_state", "add_transition", "remove_transition"]), IDS, IDS),
    st.tuples(st.just("send"), st.sampled_from(["in", "out", "back"])),
    st.tuples(st.just("advance"), st.just(1)),
)


@given(st.lists(CALLS, min_size=10, max_size=25))
def test_any_edits_leave_a_legal_configuration(chart_of, calls):
    machine = chart_of(NESTED).start()
    for name, *arguments in calls:
        with suppress(ChartError):
            if name == "add_state":
                machine.add_state(arguments[0], 1, parent=arguments[1])
            elif name == "add_transition" and arguments[0] not in ("a1", "a2", "b1", "x", "y"):
                machine.add_transition(*arguments, event="in")
            else:
                getattr(machine, name)(*arguments)
        active = machine.configuration | {""}
        for state in machine._session.chart.states:
            inside = sum(child.id in active for child in state.children)
            wanted = len(state.children) if state.is_parallel else min(1, len(state.children))
            assert inside == (wanted if state.id in active else 0)
