"""A search keeps to its limits, and says what made it large."""

import gc
import threading
import time
from pathlib import Path

import pytest

from maiar import load_world
from maiar.solver import solve

WIN = '<instead action="sing" if="{}"><end outcome="won"/></instead>'


@pytest.fixture
def stuck():
    """A `watch` that holds the search up, as one very long step does, until the test is over."""
    release = threading.Event()
    yield lambda progress: not release.wait(60)
    release.set()


def test_a_step_that_outlasts_the_limit_is_not_waited_for_and_disturbs_no_later_search(stuck):
    world = load_world("cloak")
    late = solve(world, seconds=0.3, watch=stuck)
    assert (late.complete, late.notes[0][:12]) == (False, "Time ran out")
    assert gc.isenabled()
    later = solve(world)
    assert (later.complete, len(later.walkthrough), len(later.dead_ends)) == (True, 5, 1)


def test_a_search_can_be_stopped_in_the_middle_of_a_step(stuck):
    stop = threading.Event()
    verdict = solve(load_world("cloak"), stop=stop, watch=lambda progress: stop.set() or stuck(progress))
    assert verdict.notes[0].startswith("It was interrupted")
    assert not any("ran out" in note for note in verdict.notes)


def test_the_least_of_limits_claims_nothing():
    verdict = solve(load_world("cloak"), seconds=1e-9)
    assert (verdict.winnable, verdict.complete) == (None, False)
    assert verdict.notes == ["Time ran out before the rules had all been read."]


def test_memory_is_limited(stuck):
    ballast = []

    def swell(progress):
        ballast.append(b"x" * 120 * 2**20)
        return stuck(progress)

    verdict = solve(load_world("cloak"), megabytes=50, watch=swell)
    assert (verdict.complete, verdict.notes[0][:14]) == (False, "Memory ran out")


def test_time_is_said_to_have_run_out_only_if_it_has():
    """The proof of this world is given up with time in hand."""
    world, began = load_world(Path(__file__).parent / "worlds/known/counter-overflows-late.xml"), time.monotonic()
    verdict = solve(world, seconds=3)
    assert verdict.winnable
    assert time.monotonic() - began >= 3 or not any("ran out" in note for note in verdict.notes)


def blamed(world):
    verdict = solve(world, seconds=1.5)
    assert not verdict.complete
    return [note for note in verdict.notes if note.startswith("The search was multiplied")]


def test_an_endless_var_is_blamed_first_at_its_line(world_of):
    world = world_of(f"""<var id="lit" value="false"/>
        <var id="sum" value="3"/>
        <instead action="jump"><set var="lit" to="not lit"/></instead>
        <instead action="pray"><set var="sum" to="sum + 4"/></instead>{WIN.format("lit and sum * sum == 2")}""")
    first, *others = blamed(world)
    assert "the var sum (" in first
    assert "world.xml:3, " in first
    assert any("the two-way var lit (" in note and "world.xml:2, 2 values" in note for note in others)


def test_a_timer_is_blamed_at_its_own_line(world_of):
    world = world_of(f"""<var id="rings" value="0"/><instead action="pray"><later turns="1" id="hum">Hum.</later></instead>
        <instead action="jump"><later turns="30" id="bell"><set var="rings" to="rings + 1"/></later></instead>
        {WIN.format("rings * rings == 2")}""")
    assert any("bell (" in note and "world.xml:3, " in note for note in blamed(world))
