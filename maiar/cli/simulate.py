"""maiar simulate: run a world's clock with no player."""

import ast
import json
import math
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from maiar import Game, load_world
from maiar.cli.output import FILE, ending_in
from maiar.model import TICKS_A_SECOND, Value
from maiar.script import ScriptError
from maiar.script.expressions import CONSTANT_NAMES
from maiar.script.operations import bounded
from maiar.source import limits, printable
from maiar.source.atomic import write_atomically
from maiar.tools.simulation import Simulation, simulate
from maiar.tools.simulation_plot import FORMATS, plot

_TABLE_ROWS = 20
_WORLD_FILES = (".xml", ".scxml", ".maiar", ".test")


@click.command("simulate", short_help="Run a world's clock with no player.")
@click.argument("world")
@click.option("--seconds", type=float, required=True, metavar="N", help="How much world time to run.")
@click.option("--seed", type=int, default=0, metavar="N", help="The seed. [default: 0]")
@click.option("--set", "settings", multiple=True, metavar="VAR=VALUE", help="Start a world var at another value.")
@click.option("--json", "as_json", is_flag=True, help="Print the samples and the cost of a tick as JSON.")
@click.option("--csv", "table", type=FILE, metavar="FILE", help="Write the samples as CSV.")
@click.option(
    "--plot",
    "picture",
    type=FILE,
    callback=ending_in(*FORMATS),
    metavar="FILE",
    help="Draw the curves as .svg or .png.",
)
def command(
    world: str,
    seconds: float,
    seed: int,
    settings: tuple[str, ...],
    as_json: bool,
    table: Path | None,
    picture: Path | None,
) -> None:
    """Run a world's clock with no player input, sampling its tallies every second."""
    if not 0 <= seconds <= limits.ADVANCE_SECONDS:
        raise click.BadParameter(f"give a number from 0 to {limits.ADVANCE_SECONDS:,}", param_hint="--seconds")
    if table and table.suffix.lower() in _WORLD_FILES:
        raise click.BadParameter("that names a part of a world; end the name in .csv", param_hint="--csv")
    loaded = load_world(world, overrides=_overrides(world, settings))
    # A folder that cannot be made should be found out before a long run, not after it.
    for path in filter(None, (table, picture)):
        path.parent.mkdir(parents=True, exist_ok=True)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.file.isatty()) as progress:
        task = progress.add_task("Simulating", total=round(seconds * TICKS_A_SECOND))
        run = simulate(Game(loaded, seed), seconds, lambda: progress.advance(task))
    if as_json:
        click.echo(json.dumps({"samples": run.samples, "tick_ms": run.timing, "outcome": run.outcome}))
    else:
        click.echo(_summary(run))
    if table:
        write_atomically(table, run.as_csv().encode())
    if picture:
        write_atomically(picture, plot(run, f"{loaded.title}, seed {seed}", picture.suffix.lower()))
    for error in run.errors:
        click.echo(printable(error), err=True)
    if run.errors:
        raise click.exceptions.Exit(1)


def _overrides(world: str, settings: tuple[str, ...]) -> dict[str, Value]:
    starts = load_world(world).definitions.root.props if settings else {}
    overrides = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals or name not in starts or not name.isidentifier():
            known = ", ".join(filter(str.isidentifier, starts)) or "none"
            raise click.BadParameter(f"write VAR=VALUE, not '{setting}'; the vars are: {known}", param_hint="--set")
        overrides[name] = value = _value(text)
        if type(starts[name]) in (int, float) and not (type(value) in (int, float) and math.isfinite(value)):
            raise click.BadParameter(f"{name} is a number, and '{text}' is not", param_hint="--set")
    return overrides


def _value(text: str) -> Value:
    """A number, true, false, None or quoted text; anything else is text as it stands."""
    try:
        value = CONSTANT_NAMES[text.lower()] if text.lower() in CONSTANT_NAMES else bounded(ast.literal_eval(text))
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError, ScriptError):
        return text
    return value if value is None or isinstance(value, int | float | str) else text


def _summary(run: Simulation) -> str:
    stride = math.ceil((len(run.samples) - 1) / _TABLE_ROWS) or 1
    shown = [*run.samples[:-1:stride], run.samples[-1]]
    cells = [list(shown[0]), *(["" if x is None else f"{x:.10g}" for x in sample.values()] for sample in shown)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in cells]
    if run.outcome:
        lines.append(f"The game was {run.outcome} after {run.samples[-1]['time']} seconds, which stopped the clock.")
    timing = run.timing
    return "\n".join(
        [*lines, f"A tick took {timing['mean']:.2f} ms on average; 99% took under {timing['p99']:.2f} ms."]
    )
