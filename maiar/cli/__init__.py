"""The command line. Each command is a module with a click `command`, imported on use."""

import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from typing import Any, NoReturn

import click

from maiar.cli import shell
from maiar.source import WorldError, did_you_mean, printable

# Command name to module name, in the order that --help lists them.
_COMMANDS = {
    "play": "play",
    "new": "new",
    "edit": "edit",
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
    "publish": "publish",
    "schema": "schema",
}
# With no reader left, these have nothing more to do.
_ONLY_OUTPUT = ("play", "replay")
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
            advice = f"Did you mean '{nearest}'?" if nearest else f"To play a world: maiar play {shell.quoted(args[0])}"
            ctx.fail(printable(f"No such command '{args[0]}'. {advice}"))
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="maiar")
def program() -> None:
    """Play, write and test adventures. Alone, it offers the bundled games. With only options, it is play.

    WORLD is a file, a folder, a .maiar pack or the name of a bundled world.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the program. Exit status: 0 fine, 1 the world or a test is at fault, 2 wrong usage."""
    shell.prepare_streams()
    words = shell.expanded(sys.argv[1:]) if arguments is None else list(arguments)
    words = words or ["--choose"]
    if words[0].startswith("--") and words[0] not in ("--help", "--version", "--"):
        words = ["play", *words]
    out: Any = sys.stdout if words[0] in _ONLY_OUTPUT else shell.OutlastingStream(sys.stdout)
    err: Any = sys.stderr and shell.OutlastingStream(sys.stderr)
    status = 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = _run(words)
            sys.stdout.flush()
        except KeyboardInterrupt:
            status = _INTERRUPTED
        except OSError as error:
            status = status if shell.is_closed_pipe(error) else _report(error)
            shell.silence(sys.stdout)
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    try:
        # A command's time limit counts from here, before its module is imported.
        with program.make_context("maiar", arguments, obj=time.monotonic()) as context:
            program.invoke(context)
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
    except OSError as error:
        if shell.is_closed_pipe(error):
            raise
        return _report(error)
    return 0


def _report(error: OSError) -> int:
    click.echo(printable(f"{error.filename or 'maiar'}: error: {error.strerror or error}"), err=True)
    return 1
