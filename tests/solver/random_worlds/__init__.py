"""Small seeded worlds that between them use the whole library and format.

A world is a `Plan` of a few rooms. `conditions` are what a player may bring about, by the `triggers`; they bar the ways
and the win, and `twists` make trouble. The same few things are used again and again, so that the parts get tangled.
"""

import random

from solver.random_worlds.conditions import CONDITIONS, condition
from solver.random_worlds.plan import Plan
from solver.random_worlds.triggers import TRIGGERS, trigger
from solver.random_worlds.twists import TWISTS
from solver.random_worlds.ways import WAYS, ending

PARTS = [*CONDITIONS, *TRIGGERS, *WAYS, *TWISTS]
# A guess at the work for the reference search. A plan that is over it is drawn again, before any search.
MOST_WORK, MOST_FOR_EVERY_TENTH = 300, 900


def random_world(seed):
    dice, most_work = random.Random(seed), MOST_FOR_EVERY_TENTH if seed % 10 == 9 else MOST_WORK
    # Each seed has one part that it must use, so that the costly ones are not crowded out.
    wanted = PARTS[seed % len(PARTS)]
    for attempt in range(100_000):
        plan = _draw(dice, wanted)
        if wanted in plan.used and plan.work() <= most_work * (1 + attempt / 100) and not _parts_clash(plan):
            return plan
    raise AssertionError(f"no world uses {wanted.__name__}")


def _parts_clash(plan):
    """Whether one part has made nonsense of what another did with the same thing."""
    text = plan.xml()
    return any(
        ("hidden" in x.attributes and x.at == "player") or ("count" in x.attributes and f"{x}.var" in text)
        for x in plan.things
    )


def _draw(dice, wanted):
    plan = Plan(dice, wanted, condition, trigger)
    for room in range(1, len(plan.rooms)):
        plan.pick(WAYS)(plan, room)
    ending(plan)
    for _ in range(max(dice.choice((0, 1, 1, 2)), wanted in TWISTS)):
        plan.pick(TWISTS)(plan)
    return plan
