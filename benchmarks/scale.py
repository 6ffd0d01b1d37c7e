"""What a command and a load cost as the world grows."""

import gc
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import Result, cpu_seconds, fastest
from maiar import Game, load_world

COMMANDS = [
    "take lamp",
    "inventory",
    "north",
    "look",
    "drop lamp",
    "take all",
    "drop all but lamp",
    "south",
    "drop lamp",
]
THINGS = ("lamp", "ball", "key", "cloak", "book")


def run() -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        small, medium, large = (_written(Path(folder), rooms) for rooms in (100, 1_000, 10_000))
        loads = fastest(partial(_load, medium), partial(_load, large), rounds=3)
        games = [Game(load_world(path)) for path in (small, large)]
        plays = fastest(*(partial(cpu_seconds, partial(_play, game)) for game in games))
    return [
        Result("a command in 10,000 rooms, times one in 100", plays[1] / plays[0], 1.5, "at most"),
        Result("loading 10,000 rooms, times 1,000", loads[1] / loads[0], 15, "at most", f"{loads[1]:.1f} s"),
    ]


def _written(folder: Path, rooms: int) -> Path:
    """A corridor of rooms with five things each, and a rule on every first thing."""
    lines = ['<world format="1" title="Scale" start="room_0">']
    for room in range(rooms):
        lines.append(f'<room id="room_{room}" name="Room {room}"><description>Room number {room}.</description>')
        if room + 1 < rooms:
            lines.append(f'<exit dir="north" to="room_{room + 1}"/>')
        for name in THINGS:
            rule = f'<refuse action="eat" if="key_{room}.held">No.</refuse>' if name == "ball" else ""
            label = name if room == 0 or name != "lamp" else "stone"
            lines.append(f'<thing id="{name}_{room}" name="{label}">{rule}</thing>')
        lines.append("</room>")
    path = folder / f"{rooms}.xml"
    path.write_text("\n".join([*lines, "</world>"]))
    return path


def _load(path: Path) -> float:
    gc.collect()
    return cpu_seconds(partial(load_world, path))


def _play(game: Game) -> None:
    for command in COMMANDS * 200:
        assert game.command(command).status == "done", command
