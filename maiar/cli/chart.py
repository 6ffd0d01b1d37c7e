"""maiar chart: a picture of a statechart."""

from pathlib import Path

import click

from maiar.source import printable
from maiar.tools.chart_picture import PictureError, chart_svg


@click.command("chart")
@click.argument("source")
@click.argument("out", metavar="OUT.svg", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--depth", type=click.IntRange(min=1), metavar="N", help="Zoom out: show only N levels of states.")
@click.option("--focus", metavar="STATE", help="Zoom in: show only this state, or in a world this owner's charts.")
def command(source: str, out: Path, depth: int | None, focus: str | None) -> None:
    """Draw a statechart as an SVG picture.

    SOURCE is an SCXML file, library:NAME, a world (for all its charts), or the word lifecycle.
    """
    if out.suffix.lower() != ".svg":
        raise click.BadParameter("the name must end in .svg", param_hint="OUT.svg")
    try:
        picture = chart_svg(source, depth, focus)
    except PictureError as error:
        raise click.UsageError(printable(str(error))) from None
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(picture, encoding="utf-8")
    click.echo(printable(f"Wrote {out}"))
