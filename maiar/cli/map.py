"""maiar map: a picture of a world's rooms."""

from pathlib import Path

import click

from maiar import load_world
from maiar.source import printable
from maiar.tools.map_picture import map_svg


@click.command("map")
@click.argument("world")
@click.argument("out", metavar="OUT.svg", type=click.Path(dir_okay=False, path_type=Path))
def command(world: str, out: Path) -> None:
    """Draw a world's rooms and exits as an SVG picture."""
    if out.suffix.lower() != ".svg":
        raise click.BadParameter("the name must end in .svg", param_hint="OUT.svg")
    picture = map_svg(load_world(world))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(picture, encoding="utf-8")
    click.echo(printable(f"Wrote {out}"))
