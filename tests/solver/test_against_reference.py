"""A few of the random worlds. `trials.py` runs thousands."""

import pytest
from solver.trials import Trial, settings

# Quick ones: three with dead ends, two that cannot be won, and three that are safe.
SEEDS = (26, 36, 84, 22, 94, 18, 42, 52)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_agrees_with_the_reference_under_each_reduction(seed, tmp_path):
    trial = Trial(seed, tmp_path)
    assert [(name, *fault) for name, options in settings().items() for fault in trial.faults(**options)] == []
