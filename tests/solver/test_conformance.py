"""The transition system does what the real game does, on real games, where no plain search can follow."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from maiar import Game, load_world
from maiar.analysis.program import Program
from maiar.replay.script import read_script
from maiar.solver import REDUCTIONS, solve
from maiar.solver.report.typist import Typist
from maiar.solver.search.budget import Budget
from maiar.solver.search.lines import follow
from maiar.solver.search.system import RestartError, TransitionSystem

WORLDS = Path(__file__).parent / "worlds"
EQUATION = Path(__file__).parents[2] / "worlds" / "equation"


def differences(folder, seed, moves):
    """Beside each step of the walkthrough, type a few random moves. The system must end where the game does."""
    world, dice = load_world(folder), random.Random(seed)
    system = TransitionSystem(Program(Game(world).runtime, is_hasty=True), Budget(600, 2000), REDUCTIONS)
    walkthrough = solve(world, along=read_script(folder / "tests" / "walkthrough.test"), watch=bool).walkthrough
    game = Game(world)
    for line in walkthrough:
        typist = Typist(game.carried_to(world)[0], system.program.inputs["text"])
        while len(typist.lines) < moves and not typist.game.runtime.state.outcome:
            with suppress(RestartError):
                yield from _after_a_random_line(system, typist, dice)
        game.command(line)


def _after_a_random_line(system, typist, dice):
    line, expected = _random_line(system, typist.game, dice)
    typist.type_out([line])
    found = system.sandbox.state_of(typist.game.runtime.state)
    for cell, ours, theirs in zip(system.sandbox.slots, system.padded(expected), found, strict=True):
        if ours != theirs and not system.outcome(expected):
            yield typist.lines, cell, cell.values[ours], cell.values[theirs]


def _random_line(system, game, dice):
    while True:
        state = system.sandbox.state_of(game.runtime.state)
        steps = {step.state: step for step in system.successors(state)}
        line = ((dice.choice(list(steps.values())).move,),)
        following = follow(system, state, line)
        if not system.refine() and following is not None:
            return line, following


@pytest.mark.long
@pytest.mark.parametrize("folder", [WORLDS / "hydro", EQUATION], ids=lambda folder: folder.name)
def test_random_moves_go_as_the_system_says(folder):
    assert list(differences(folder, seed=1, moves=1)) == []
