"""Proves that a world can be won, and finds where a player gets stuck, by searching the real game."""

from maiar.tools.solver.problems import deep_problems
from maiar.tools.solver.solving import DEFAULT_SECONDS, Progress, solve
from maiar.tools.solver.verdict import DeadEnd, Verdict

__all__ = ["DEFAULT_SECONDS", "DeadEnd", "Progress", "Verdict", "deep_problems", "solve"]
