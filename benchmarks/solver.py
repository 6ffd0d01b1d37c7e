"""The solver on a large generated world, against replaying commands in it, and on the flagship."""

import random
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import Result, cpu_seconds, fastest
from benchmarks.release import HERE, RELEASE, released_tree, run_under
from maiar import Game, World, load_world
from maiar.model import DIRECTIONS, OPPOSITE
from maiar.solver import solve

ROOMS, LOCKS, CLUTTER, COMMANDS = 100, 15, 100, 20_000


def maze(clutter: int, rooms: int = ROOMS, locks: int = LOCKS, seed: int = 1) -> str:
    """Wings of rooms, each behind a locked door whose key lies in the wing before, with loops inside each wing."""
    dice, wing_of = random.Random(seed), [room * (locks + 1) // rooms for room in range(rooms)]
    insides, doors = [""] * rooms, ""
    free = [set(DIRECTIONS[:10]) for _ in range(rooms)]

    def join(near: int, far: int, door: str = "") -> None:
        way = dice.choice([way for way in DIRECTIONS if way in free[near] and OPPOSITE[way] in free[far]])
        free[near].remove(way)
        free[far].remove(OPPOSITE[way])
        insides[near] += f'<exit dir="{way}" to="r{far}" {door}/>'

    for room, wing in list(enumerate(wing_of))[1:]:
        earlier = [other for other in range(room) if wing_of[other] == wing_of[room - 1]]
        if wing == wing_of[room - 1]:
            for near in dice.sample(earlier, 2 if len(earlier) > 3 else 1):
                join(near, room)
        else:
            doors += f'<thing id="door{wing}" name="door{wing}" is="door" locked="true" key="key{wing}"/>'
            insides[dice.choice(earlier)] += f'<thing id="key{wing}" name="key{wing}"/>'
            join(dice.choice(earlier), room, f'door="door{wing}"')
    for number in range(clutter):
        insides[dice.randrange(rooms)] += f'<thing id="trinket{number}" name="trinket{number}"/>'
    insides[-1] += '<arrive><end outcome="won"/></arrive>'
    body = "\n".join(f'<room id="r{n}" name="Room {n}">{inside}</room>' for n, inside in enumerate(insides))
    return f'<world format="1" title="Maze" start="r0">{doors}\n{body}</world>'


def _load(clutter: int) -> World:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.xml")
        path.write_text(maze(clutter), "utf-8")
        return load_world(path)


def _prove(world: World) -> list[str]:
    verdict = solve(world, seconds=600)
    assert verdict.winnable and verdict.complete and not verdict.dead_ends, verdict
    return verdict.walkthrough


def _replay(world: World, walkthrough: list[str]) -> None:
    for done in range(0, COMMANDS, len(walkthrough)):
        game = Game(world)
        for command in walkthrough[: COMMANDS - done]:
            game.command(command)


def run() -> list[Result]:
    world, cluttered = _load(CLUTTER), _load(10 * CLUTTER)
    works = partial(_prove, world), partial(_prove, cluttered), partial(_replay, world, _prove(world))
    solving, with_clutter, replaying = fastest(*(partial(cpu_seconds, work) for work in works), rounds=2)
    now, then = fastest(*(partial(run_under, tree, "proof.py") for tree in (HERE, released_tree())), rounds=2)
    return [
        Result(
            f"solving {ROOMS} rooms and {LOCKS} locks, against replaying {COMMANDS:,} commands",
            solving / replaying,
            1,
            "at most",
            f"{solving:.2f} s against {replaying:.2f} s",
        ),
        Result(
            "solving with ten times the irrelevant things",
            with_clutter / solving,
            2,
            "at most",
            f"{with_clutter:.2f} s",
        ),
        Result(
            f"proving the flagship, against {RELEASE}", now / then, 0.25, "at most", f"{now:.1f} s against {then:.1f} s"
        ),
    ]
