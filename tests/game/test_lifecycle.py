from itertools import product

import pytest
import transitions

from maiar import Game, load_world
from maiar.game.lifecycle import Lifecycle

# The table in Appiah's paper.
PAPER = """
    .    PU   TR   VE   EA   PV
    GUI  CP   PTA  -    -    -
    CP   -    GUI  -    -    -
    PTA  -    PPA  GUI  PDE  -
    PPA  -    -    -    PTA  -
    PDE  -    -    PTA  -    -
"""
HEADING, *ROWS = (line.split() for line in PAPER.strip().splitlines())
CELLS = [(row[0], HEADING[column], row[column]) for row, column in product(ROWS, range(1, 6))]


@pytest.mark.parametrize(("state", "signal", "target"), CELLS)
def test_each_cell_of_the_table(state, signal, target):
    lifecycle = Lifecycle()
    assert isinstance(lifecycle.machine, transitions.Machine)
    lifecycle.machine.set_state(state)
    if target == "-":
        with pytest.raises(transitions.MachineError):
            lifecycle.trigger(signal)
    else:
        lifecycle.trigger(signal)
    assert lifecycle.state == (state if target == "-" else target)


@pytest.fixture
def game():
    return Game(load_world("quarry"))


@pytest.mark.parametrize(
    ("line", "signals"),
    [
        ("east", "PU TR TR TR EA EA VE VE"),
        ("pick up rock", "PU TR TR VE"),
        ("examine rows", "PU TR TR VE"),
        ("frobnicate", "PU TR"),
        ("take", "PU TR"),
        ("east. wear gloves", "PU TR TR TR EA EA VE VE"),
        ("east. frobnicate", "PU TR"),
        ("examine rock and bell", "PU TR TR TR EA EA VE VE"),
        ("score", "PU TR TR TR EA EA VE VE"),
        ("restart", "PU TR TR TR EA EA VE VE"),
    ],
)
def test_the_signals_of_a_typed_line(game, line, signals):
    assert game.command(line).signals == tuple(signals.split())


def test_a_click_skips_the_parser(game):
    assert game.act("go", direction="east").signals == ("TR", "TR", "EA", "EA", "VE", "VE")
    assert game.act("take", noun="bench").signals == ("TR", "VE")


def test_trace_shows_each_signal_and_each_rule_with_its_line(game):
    game.trace = True
    text = game.command("take rock").text
    assert "PU: GUI → CP" in text
    assert "VE: PTA → GUI" in text
    line = int(text.partition(" <refuse> in rock: applies")[0].rpartition(":")[2])
    assert "bare hands" in game.world.files.read("world.xml").decode().splitlines()[line - 1]
    game.trace = False
    assert "GUI" not in game.command("take rock").text
