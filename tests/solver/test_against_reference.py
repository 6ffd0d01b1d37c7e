"""A few of the random worlds. `trials.py` runs thousands."""

import pytest
from solver.trials import Trial, settings

from maiar.solver import REDUCTIONS

# Quick ones: some with dead ends, some that cannot be won, and some that are safe.
SEEDS = (26, 36, 37, 84, 22, 94, 18, 42, 52, 600)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_agrees_with_the_reference(seed, tmp_path):
    assert list(Trial(seed, tmp_path).faults()) == []


@pytest.mark.long
@pytest.mark.parametrize("reduction", sorted(REDUCTIONS))
@pytest.mark.parametrize("seed", [100])
def test_each_reduction_alone_agrees_with_the_reference(seed, reduction, tmp_path):
    assert list(Trial(seed, tmp_path).faults(starts=1, seconds=120, **settings()[reduction])) == []
