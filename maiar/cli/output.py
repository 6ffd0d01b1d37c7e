"""What the commands share in writing files and reporting them."""

from collections.abc import Callable
from pathlib import Path

import click

from maiar.source import printable
from maiar.source.atomic import write_atomically

FILE = click.Path(dir_okay=False, path_type=Path)


def ending_in(*suffixes: str) -> Callable[[click.Context, click.Parameter, Path | None], Path | None]:
    """A check on an output's name, so that a slip cannot put a picture in place of a world."""

    def check(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
        if path is not None and path.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the name must end in {' or '.join(suffixes)}")
        return path

    return check


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
    click.echo(printable(f"Wrote {path}"))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
