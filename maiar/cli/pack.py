"""maiar pack: one file to give to a player."""

import shlex
from pathlib import Path

import click

from maiar.source import printable
from maiar.tools.pack import pack

_NAMED = 10


@click.command("pack")
@click.argument("world")
@click.argument("out", metavar="OUT.maiar", type=click.Path(dir_okay=False, path_type=Path))
def command(world: str, out: Path) -> None:
    """Check a world, and pack it into one file with its art, skin and tests.

    Every command accepts the pack in place of the world. A player needs Maiar installed.
    """
    if out.suffix.lower() != ".maiar":
        raise click.BadParameter("the name must end in .maiar", param_hint="OUT.maiar")
    names, left_out, warnings = pack(world, out)
    for warning in warnings:
        click.echo(f"{warning}\n")
    if left_out:
        more = f" and {len(left_out) - _NAMED} more" * (len(left_out) > _NAMED)
        click.echo(printable(f"Left out, as the world does not use them: {', '.join(left_out[:_NAMED])}{more}"))
    size = f"{len(names)} file{'s' * (len(names) != 1)}, {out.stat().st_size // 1000 + 1:,} kB"
    click.echo(printable(f"Wrote {out} ({size}). To play it: maiar play {shlex.quote(str(out))}"))
