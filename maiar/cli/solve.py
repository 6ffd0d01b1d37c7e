"""maiar solve: find a walkthrough, and the ways to get stuck."""

import atexit
import gc
import json
import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from maiar import SaveError, load_world
from maiar.cli.output import counted
from maiar.game import read_save
from maiar.replay.script import read_script
from maiar.solver import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Progress, Verdict, solve
from maiar.source import printable
from maiar.tools.destination import write_new

_REDRAW_SECONDS = 0.2
# However long the world took to load, the search has this much of the limit.
_LEAST_SECONDS = 0.5
_CLEAR_LINE = "\r\033[K"


class _Watcher:
    """Shows progress on a terminal. The first Ctrl+C ends the search, keeping what it has found."""

    def __init__(self) -> None:
        self.interrupted = threading.Event()
        self._is_shown = sys.stderr.isatty()
        self._drawn_at = time.monotonic()

    def __call__(self, progress: Progress) -> bool:
        if self._is_shown and time.monotonic() - self._drawn_at > _REDRAW_SECONDS:
            self._drawn_at = time.monotonic()
            aim = "looking for dead ends" if progress.is_won else "looking for a win"
            line = f"{progress.situations:,} situations, {progress.moves:,} moves tried; {aim}"
            click.echo(_CLEAR_LINE + line, err=True, nl=False)
        return self.interrupted.is_set()

    def _interrupt(self, *_: object) -> None:
        if self.interrupted.is_set():
            raise KeyboardInterrupt
        self.interrupted.set()

    @contextmanager
    def watching(self) -> Iterator["_Watcher"]:
        usual = signal.signal(signal.SIGINT, self._interrupt)
        try:
            yield self
        finally:
            signal.signal(signal.SIGINT, usual)
            if self._is_shown:
                click.echo(_CLEAR_LINE, err=True, nl=False)


@click.command("solve")
@click.argument("world")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as one JSON object.")
@click.option(
    "--seconds",
    type=float,
    default=DEFAULT_SECONDS,
    metavar="N",
    help=f"The time limit. [default: {DEFAULT_SECONDS:g}]",
)
@click.option("--seed", type=int, metavar="N", help="The seed for the world's dice. [default: 0]")
@click.option("--from", "save", metavar="SAVE", help="Start at a saved game.")
@click.option("--script", type=click.Path(path_type=Path), metavar="FILE", help="Save the walkthrough as a new test.")
@click.option("--along", metavar="SCRIPT", help="Look for dead ends beside this script's first test that wins.")
@click.option(
    "--megabytes",
    type=click.IntRange(min=50),
    default=DEFAULT_MEGABYTES,
    metavar="N",
    help=f"The memory limit. [default: {DEFAULT_MEGABYTES}]",
)
@click.pass_obj
def command(
    began: float,
    world: str,
    as_json: bool,
    seconds: float,
    seed: int | None,
    save: str | None,
    script: Path | None,
    along: str | None,
    megabytes: int,
) -> None:
    """Prove that a world can be won, and find its dead ends. Exits with 0 only if it can be won."""
    if not (seconds > 0 and math.isfinite(seconds)):
        raise click.BadParameter("it must be a number above 0", param_hint="--seconds")
    if save is not None and (seed is not None or script is not None):
        raise click.UsageError(
            "--from cannot go with --seed or --script: a save has its seed, and a test starts afresh"
        )
    if script is not None and script.exists():
        raise click.BadParameter(
            printable(f"{script} already exists; remove it, or name another"), param_hint="--script"
        )
    loaded = load_world(world)
    walkthrough = None if along is None else read_script(along)
    if walkthrough is not None and not walkthrough.cases:
        raise click.BadParameter(printable(f"{along} holds no commands"), param_hint="--along")
    atexit.register(gc.freeze)  # or Python would spend seconds on the search's garbage as it exits
    try:
        with _Watcher().watching() as watcher:
            verdict = solve(
                loaded,
                save=None if save is None else read_save(save),
                seconds=max(seconds - (time.monotonic() - began), min(seconds, _LEAST_SECONDS)),
                seed=seed or 0,
                watch=watcher,
                stop=watcher.interrupted,
                megabytes=megabytes,
                along=walkthrough,
            )
    except SaveError as error:
        click.echo(printable(f"{save}: error: {error}"), err=True)
        raise click.exceptions.Exit(1) from None
    click.echo(json.dumps(verdict.to_json()) if as_json else printable("\n".join(_lines(verdict))))
    if not verdict.winnable:
        raise click.exceptions.Exit(1)
    if script is not None:
        write_new(script.parent, {script.name: verdict.to_script().encode()})


def _lines(verdict: Verdict) -> Iterator[str]:
    if verdict.winnable:
        yield f"Winnable in {counted(len(verdict.walkthrough), 'command')}:"
        yield from (f"  {line}" for line in verdict.walkthrough)
    else:
        yield "Not winnable." if verdict.winnable is False else "No win was found, but there may be one."
    for title, names in (("Rooms", verdict.unreached_rooms), ("Rules", verdict.unreached_rules)):
        if names:
            yield from ("", f"{title} never reached:", *(f"  {name}" for name in names))
    for number, end in enumerate(verdict.dead_ends, 1):
        yield from ("", f"Dead end {number}. {end.reason}", *(f"  {line}" for line in end.commands))
    yield ""
    if verdict.complete:
        found = f"{counted(len(verdict.dead_ends), 'dead end')}. " if verdict.dead_ends else "No dead ends. "
        size = f": {counted(verdict.situations, 'situation')}" if verdict.situations else ""
        yield f"{found if verdict.winnable else ''}The search was complete{size}."
    else:
        yield "The search was not complete" + (", so there may be more dead ends." if verdict.winnable else ".")
    yield from verdict.notes
