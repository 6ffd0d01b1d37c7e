"""`python -m maiar.tools.schema docs` rewrites the reference page and the schemas in that folder."""

from pathlib import Path

import click

from maiar.tools.schema.reference import documentation


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("folder", default="docs", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Rewrite the reference page and the schemas in FOLDER, which is docs by default."""
    for name, content in documentation().items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            raise click.FileError(str(path), error.strerror) from error
        click.echo(f"Wrote {path}")


if __name__ == "__main__":
    main()
