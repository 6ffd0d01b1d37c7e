"""Proves that a world can be won, and finds where a player gets stuck, by searching the real game."""

from maiar.solver.driver import DEFAULT_MEGABYTES, DEFAULT_SECONDS, solve
from maiar.solver.inquiry import Progress
from maiar.solver.problems import deep_problems
from maiar.solver.report.verdict import DeadEnd, Verdict
from maiar.solver.search.system import REDUCTIONS

__all__ = [
    "DEFAULT_MEGABYTES",
    "DEFAULT_SECONDS",
    "REDUCTIONS",
    "DeadEnd",
    "Progress",
    "Verdict",
    "deep_problems",
    "solve",
]
