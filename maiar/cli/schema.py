"""maiar schema: the files that let an editor complete and validate XML."""

from pathlib import Path

import click

from maiar.cli.output import write
from maiar.tools.schema import schema_files


@click.command("schema")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the XML Schemas for editors into DIR/schemas.

    They cover the installed plugins. Run it again after an upgrade.
    """
    for name, content in schema_files().items():
        write(folder / name, content)
