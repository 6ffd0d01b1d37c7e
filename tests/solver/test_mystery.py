"""Games of the size and sort that people write."""

from pathlib import Path

import pytest
from workbench import maiar

from maiar import Game, load_world
from maiar.replay.script import read_script
from maiar.solver import solve

HYDRO, NIGHT_BOAT = (Path(__file__).parent / "worlds" / name for name in ("hydro", "night-boat"))
# Ample for a busy machine: each search is stopped once it has found what is asked of it.
SECONDS = 240
# The ways to type each of The Night Boat's traps.
TRAPS = [
    {"eat currant bun", "throw currant bun"},
    {"throw hip flask"},
    {"throw jewel case"},
    {"throw office key"},
    {"throw emeralds"},
    {"ask major about cheating", "ask major about cards"},
]

__all__ = ["maiar"]


@pytest.mark.parametrize(("folder", "commands"), [(HYDRO, 70), (NIGHT_BOAT, 69)], ids=["hydro", "night-boat"])
def test_a_mystery_is_won_by_its_own_walkthrough(folder, commands, maiar):
    assert maiar("test", folder).status == 0
    assert (folder / "tests" / "walkthrough.test").read_text("utf-8").count("> ") >= commands


@pytest.mark.parametrize(
    "folder",
    [HYDRO, *(pytest.param(x, marks=pytest.mark.long) for x in (NIGHT_BOAT, Path("equation")))],
    ids=lambda x: x.name,
)
def test_the_solver_wins_a_mystery(folder):
    world = load_world(folder)
    verdict = solve(world, seconds=SECONDS, watch=lambda progress: progress.is_won)
    game = Game(world)
    assert verdict.winnable, verdict.notes
    assert [game.command(line) for line in verdict.walkthrough][-1].outcome == "won"


@pytest.mark.long
def test_the_traps_beside_a_walkthrough_are_found():
    script = read_script(NIGHT_BOAT / "tests" / "walkthrough.test")
    verdict = solve(
        load_world(NIGHT_BOAT), seconds=SECONDS, along=script, watch=lambda progress: progress.dead_ends >= len(TRAPS)
    )
    fatal = {end.commands[-1] for end in verdict.dead_ends}
    assert [trap for trap in TRAPS if trap.isdisjoint(fatal)] == []
    assert fatal <= set().union(*TRAPS)
