"""maiar map: a picture of a world's rooms."""

from pathlib import Path

import click

from maiar import load_world
from maiar.cli.output import FILE, ending_in, write
from maiar.tools.map_picture import map_svg


@click.command("map")
@click.argument("world")
@click.argument("out", metavar="OUT.svg", type=FILE, callback=ending_in(".svg"))
def command(world: str, out: Path) -> None:
    """Draw a world's rooms and exits as an SVG picture."""
    write(out, map_svg(load_world(world)).encode())
