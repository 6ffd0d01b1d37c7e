"""maiar screenshot"""

import io
import re
from pathlib import Path

import click

_SCREENS = ("game", "title", "menu", "settings", "save", "restore", "keys", "map")
_SIZE = re.compile(r"([0-9]{3,4})[x×]([0-9]{3,4})")


def _size(context: click.Context, option: click.Parameter, value: str) -> tuple[int, int]:
    match = _SIZE.fullmatch(value.lower())
    if not match or min(map(int, match.groups())) < 200:
        raise click.BadParameter("write WIDTHxHEIGHT, each from 200 to 9999, such as 1280x800")
    return int(match[1]), int(match[2])


@click.command("screenshot")
@click.argument("world")
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--skin", help="A bundled skin, or a folder that holds skin.xml.")
@click.option("--script", help="Play this script first; - is standard input.")
@click.option("--size", default="1280x800", show_default=True, callback=_size, help="The window's size in pixels.")
@click.option("--screen", type=click.Choice(_SCREENS), default="game", help="Show this screen.")
@click.option("--seed", type=int, default=0, help="Seeds the game's dice.")
def command(
    world: str, out: Path, skin: str | None, script: str | None, size: tuple[int, int], screen: str, seed: int
) -> None:
    """Draw the window's frame to a PNG file. No display is needed."""
    from maiar.gui.interface import Interface
    from maiar.loading import load_world
    from maiar.replay.script import run_lines
    from maiar.replay.session import Session
    from maiar.source.atomic import write_atomically

    if out.suffix.lower() != ".png":
        raise click.BadParameter("its name must end in .png", param_hint="OUT.png")
    with Session(load_world(world), seed) as session:
        replies = run_lines(session, script) if script else []
        interface = Interface(session, skin, title=screen == "title")
        try:
            interface.resize(*size)
            for reply in replies:
                interface.play.show(reply, echo="" if reply.input.startswith("@") else reply.input)
            if screen not in ("game", "title"):
                getattr(interface.screens, screen)()
            png = io.BytesIO()
            interface.settled_frame().save(png, "PNG")
        finally:
            interface.close()
    write_atomically(out, png.getvalue())
