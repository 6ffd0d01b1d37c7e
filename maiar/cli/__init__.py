"""The command line. Each command is a module with a click `command`, imported on use."""

import os
import shlex
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from maiar.source import WorldError, did_you_mean, printable

# Command name to module name, in the order that --help lists them.
_COMMANDS = {
    "play": "play",
    "new": "new",
    "check": "check",
    "replay": "replay",
    "test": "test",
    "solve": "solve",
    "simulate": "simulate",
    "screenshot": "screenshot",
    "map": "map",
    "chart": "chart",
    "import": "import_map",
    "pack": "pack",
    "schema": "schema",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"maiar.cli.{_COMMANDS[cmd_name]}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS:
            nearest = did_you_mean(args[0], _COMMANDS)
            advice = f"Did you mean '{nearest}'?" if nearest else f"To play a world: maiar play {shlex.quote(args[0])}"
            ctx.fail(printable(f"No such command '{args[0]}'. {advice}"))
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="maiar")
def _maiar() -> None:
    """Play, write and test adventures. With no command, plays the flagship world, and takes the options of play.

    WORLD is a file, a folder, a .maiar pack or the name of a bundled world.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the program. Exit status: 0 fine, 1 the world or a test is at fault, 2 wrong usage."""
    if sys.stdout is None:  # it was closed, or there is no console
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # ASCII here means that no locale is set, not that accents are unwelcome.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="replace")
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        status = 0 if isinstance(error, BrokenPipeError) else _report(error)
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version", "--")):
        arguments = ["play", *arguments]
    try:
        with _maiar.make_context("maiar", arguments) as context:
            _maiar.invoke(context)
    except click.exceptions.Exit as finished:
        return finished.exit_code
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (KeyboardInterrupt, click.Abort):
        return _INTERRUPTED
    except WorldError as error:
        click.echo(str(error), err=True)
        return 1
    except BrokenPipeError:
        raise
    except OSError as error:
        return _report(error)
    return 0


def _report(error: OSError) -> int:
    click.echo(printable(f"{error.filename or 'maiar'}: error: {error.strerror or error}"), err=True)
    return 1
