"""maiar check: errors and warnings."""

import json
from dataclasses import asdict

import click

from maiar.cli.output import counted
from maiar.tools.check import WARNINGS, check_world


@click.command("check")
@click.argument("world")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--prose", is_flag=True, help="Also list nouns in room descriptions that no thing answers to.")
@click.option("--deep", is_flag=True, help="Also run the solver, to find dead ends.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=60,
    metavar="N",
    help="How long --deep may take. [default: 60]",
)
@click.option("--allow", multiple=True, type=click.Choice(list(WARNINGS)), metavar="CODE", help="Silence a warning.")
def command(world: str, as_json: bool, prose: bool, deep: bool, seconds: float, allow: tuple[str, ...]) -> None:
    """List a world's errors and warnings. Only errors make the exit status 1.

    To silence a warning in one element, write <!-- check: allow CODE --> before it.
    """
    checked = check_world(world, nouns=prose, solve_for=seconds * deep, allow=allow)
    errors = len(checked.errors)
    warnings = len(checked.problems) - errors
    if as_json:
        problems = [asdict(problem) for problem in checked.problems]
        click.echo(json.dumps({"errors": errors, "warnings": warnings, "problems": problems}))
    else:
        for problem in checked.problems:
            click.echo(f"{problem}\n")
        click.echo(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}")
    if errors:
        raise click.exceptions.Exit(1)
