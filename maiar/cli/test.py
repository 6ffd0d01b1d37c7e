"""maiar test: run scripts and their checks."""

from functools import partial

import click

from maiar import Game, load_world
from maiar.replay.suite import TESTS_FOLDER, run_tests
from maiar.source import printable


@click.command("test")
@click.argument("world")
@click.argument("scripts", metavar="[SCRIPT]...", nargs=-1)
@click.option("--seed", type=int, default=0, metavar="N", help="The seed, where a script gives none. [default: 0]")
@click.option("--round-trip", is_flag=True, help="Save, and restore into a fresh game, between every two commands.")
def command(world: str, scripts: tuple[str, ...], seed: int, round_trip: bool) -> None:
    """Run scripts with checks; by default the world's tests/*.test."""
    loaded = load_world(world)
    passed = failed = 0
    for file, name, faults in run_tests(loaded, scripts, partial(Game, loaded), seed=seed, round_trip=round_trip):
        passed += not faults
        failed += bool(faults)
        click.echo(("FAIL " if faults else "ok   ") + printable(f"{file}: {name}" if name else file))
        for fault in faults:
            click.echo(f"{fault}\n")
    if not passed + failed:
        folder = loaded.files.label(TESTS_FOLDER)
        click.echo(printable(f"There are no .test files in {folder}. Record one with: maiar play --record"), err=True)
    click.echo(f"{passed} passed, {failed} failed")
    if failed or not passed:
        raise click.exceptions.Exit(1)
