"""maiar replay: run a script and print what happens."""

import io
import json
import sys
from functools import partial

import click

from maiar import Game, load_world
from maiar.loading import World
from maiar.replay.runner import play
from maiar.replay.script import read_script
from maiar.replay.transcript import transcribe
from maiar.source import printable


@click.command("replay")
@click.argument("world")
@click.argument("script")
@click.option("--json", "as_json", is_flag=True, help="Print one reply object a line, for each input.")
@click.option("--seed", type=int, default=0, metavar="N", help="The seed, where the script gives none. [default: 0]")
@click.option("--trace", is_flag=True, help="Show each signal, and each rule tried with its line.")
def command(world: str, script: str, as_json: bool, seed: int, trace: bool) -> None:
    """Run a script with no window and print the transcript.

    SCRIPT is a recording, a test or a list of commands; - is standard input. Its checks are left to `maiar test`.
    """
    new_game = partial(_new_game, load_world(world), trace)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(write_through=False)  # a system call for each reply would slow a long script
    write = sys.stdout.write
    for case in read_script(script).cases:
        if case.name and not as_json:
            write(f"* {printable(case.name)}\n\n")
        for step, reply, _, replied in play(case, new_game, seed=seed):
            if not replied:
                continue
            if not as_json:
                write(transcribe(reply, typed=step.kind in ("command", "do")))
            elif step.kind != "opening":
                write(json.dumps(reply.to_json()) + "\n")


def _new_game(world: World, trace: bool, seed: int) -> Game:
    game = Game(world, seed)
    game.trace = trace
    return game
