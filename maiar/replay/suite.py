"""Finding a world's tests and running them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maiar.loading import World
from maiar.replay.checks import Failure
from maiar.replay.runner import NewGame, run_case
from maiar.replay.script import parse_script, read_script
from maiar.replay.steps import Script
from maiar.source import FileError, Problem, WorldError, decode_text

TESTS_FOLDER = "tests"


class Verdict(NamedTuple):
    """How one test went. A script that cannot be read counts as one test, with its problems as the faults."""

    file: str
    name: str
    faults: tuple[Failure | Problem, ...]


def own_scripts(world: World) -> list[str]:
    """The names, among the world's files, of its `tests/*.test`."""
    return [name for name in world.files.names(TESTS_FOLDER) if name.count("/") == 1 and name.lower().endswith(".test")]


def read_own_script(world: World, name: str) -> Script:
    label = world.files.label(name)
    try:
        return parse_script(decode_text(world.files.read(name)), label)
    except FileError as error:
        raise WorldError([Problem(label, 1, "file", str(error), error.fix)]) from None


def run_tests(
    world: World, paths: Iterable[str], new_game: NewGame, *, seed: int = 0, round_trip: bool = False
) -> Iterator[Verdict]:
    """Run the scripts at `paths` or, if there are none, the world's own."""
    paths = list(paths)
    for name in paths or own_scripts(world):
        try:
            script = read_script(name) if paths else read_own_script(world, name)
            _reject_unchecked(script)
        except WorldError as error:
            yield Verdict(error.problems[0].file, "", error.problems)
            continue
        for case in script.cases:
            try:
                faults: tuple[Failure | Problem, ...] = tuple(
                    run_case(case, new_game, seed=seed, round_trip=round_trip)
                )
            except WorldError as error:
                faults = error.problems
            yield Verdict(case.file, case.name, faults)


def _reject_unchecked(script: Script) -> None:
    """In a file with no `>` line a check would be typed as a command, and the test would pass unseen."""
    steps = (step for case in script.cases for step in case.steps if script.plain and step.kind == "command")
    if step := next((step for step in steps if step.value.startswith(("? ", "!", "/"))), None):
        message = "this looks like a check, but in a file with no '>' line every line is a command"
        fix = "put > before each command; if there are none, add the line '> look'"
        raise WorldError([Problem(script.file, step.line, "script", message, fix, source=step.value)])
