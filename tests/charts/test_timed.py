from collections import Counter
from statistics import mean, pstdev

import pytest


def test_the_enemy_shows_its_durations_and_weights(enemy, stays):
    seen = stays(enemy, 30_000, seed=1)
    for state, least, most in (("idle", 2, 3), ("walk", 2, 2), ("run", 1, 3)):
        times = [time for source, time, _ in seen if source == state]
        assert min(times) == pytest.approx(least, abs=0.01)
        assert max(times) == pytest.approx(most, abs=0.01)
        assert mean(times) == pytest.approx((least + most) / 2, abs=0.03)
        assert pstdev(times) == pytest.approx((most - least) / 12**0.5, abs=0.02)
        after = Counter(target for source, _, target in seen if source == state)
        assert [count / len(times) for count in after.values()] == pytest.approx([0.5, 0.5], abs=0.03)


def test_a_seed_fixes_the_run_however_time_is_cut(enemy, stays):
    assert stays(enemy, 100, seed=3) == stays(enemy, 100, seed=3) != stays(enemy, 100, seed=4)
    whole, cut = enemy.start(5), enemy.start(5)
    for _ in range(20):
        whole.advance(3)
        for _ in range(90):
            cut.advance(1 / 30)
        assert whole.configuration == cut.configuration


def test_weights_are_shares_among_those_that_hold(chart_of, stays):
    chart = chart_of("""
        <state id="hub" min="1s">
          <next target="a" weight="6"/><next target="b" weightexpr="1 + 1"/>
          <next target="c" weight="50" if="false"/><next target="c" weight="0"/>
        </state>
        <state id="a"><next target="hub"/></state><state id="b"><next target="hub"/></state><state id="c"/>""")
    after = Counter(target for source, _, target in stays(chart, 4_000) if source == "hub")
    assert after.keys() == {"a", "b"}
    assert after["a"] / 4_000 == pytest.approx(0.75, abs=0.02)


def test_a_transition_fires_earlier_and_the_timer_starts_afresh(chart_of):
    machine = chart_of("""
        <state id="a" min="2s"><next target="late"/><transition event="again" target="a"/></state>
        <state id="late"/>""").start()
    machine.advance(1.5)
    machine.send("again")
    machine.advance(1.999)
    assert machine.configuration == {"a"}
    machine.advance(0.001)
    assert machine.configuration == {"late"}


def test_regions_and_parents_keep_their_own_time(chart_of):
    machine = chart_of("""
        <parallel id="p" min="5s">
          <state id="x"><state id="x1" min="1s"><next target="x2"/></state><state id="x2"/></state>
          <state id="y"><state id="y1" minexpr="1 + 2"><next target="y2"/></state><state id="y2"/></state>
          <next target="over"/>
        </parallel><state id="over"/>""").start()
    for expected in ({"x2", "y1"}, {"x2", "y2"}, {"over"}):
        machine.advance(2)
        assert machine.configuration - {"p", "x", "y"} == expected


def test_with_no_way_out_it_waits_again(chart_of):
    machine = chart_of("""
        <datamodel><data id="open" expr="false"/></datamodel>
        <state id="a" min="2s">
          <next target="b" if="open"/><transition event="go"><set var="open" to="true"/></transition>
        </state><state id="b"/>""").start()
    machine.advance(3)
    machine.send("go")
    machine.advance(0.5)
    assert machine.configuration == {"a"}
    machine.advance(0.5)
    assert machine.configuration == {"b"}


def test_computed_times_and_weights_are_checked(chart_of):
    machine = chart_of("""
        <parallel>
          <state id="a" minexpr="3" maxexpr="2"><next target="a"/></state>
          <state id="b"><state id="c" min="1s"><next target="c" weightexpr="0 - 1"/></state></state>
        </parallel>""").start()
    machine.advance(1)
    assert [(error.line, error.message.split()[1]) for error in machine.errors] == [(3, "(3s)"), (4, "weight")]


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), None])
def test_time_only_goes_forward(enemy, seconds):
    with pytest.raises(ValueError, match="length of time"):
        enemy.start().advance(seconds)


def test_our_additions_may_be_written_in_their_own_namespace(chart_of):
    body = '<state id="a" m:min="2s" e:min="9s"><m:next target="b"/><e:note/></state><state id="b"/>'
    machine = chart_of(body, 'xmlns="http://www.w3.org/2005/07/scxml" xmlns:m="urn:maiar" xmlns:e="urn:editor"').start()
    machine.advance(1)
    assert machine.configuration == {"a"}
    machine.advance(1)
    assert machine.configuration == {"b"}
