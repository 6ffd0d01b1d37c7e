"""maiar chart: a picture of a statechart."""

from pathlib import Path

import click

from maiar.cli.output import FILE, ending_in, write
from maiar.source import printable
from maiar.tools.chart_picture import PictureError, chart_svg


@click.command("chart")
@click.argument("source")
@click.argument("out", metavar="OUT.svg", type=FILE, callback=ending_in(".svg"))
@click.option("--depth", type=click.IntRange(min=1), metavar="N", help="Zoom out: show only N levels of states.")
@click.option("--focus", metavar="STATE", help="Zoom in: show only this state, or in a world this owner's charts.")
def command(source: str, out: Path, depth: int | None, focus: str | None) -> None:
    """Draw a statechart as an SVG picture.

    SOURCE is an SCXML file, library:NAME, a world (for all its charts), or the word lifecycle.
    """
    try:
        picture = chart_svg(source, depth, focus)
    except PictureError as error:
        raise click.UsageError(printable(str(error))) from None
    write(out, picture.encode())
