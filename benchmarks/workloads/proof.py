"""Prints the CPU seconds that this tree's solver takes to prove its own flagship free of dead ends."""

import time

from maiar import load_world
from maiar.tools.solver import solve

world = load_world("ebb")
began = time.process_time()
verdict = solve(world, seconds=600)
assert verdict.winnable and verdict.complete and not verdict.dead_ends, verdict
print(time.process_time() - began)
