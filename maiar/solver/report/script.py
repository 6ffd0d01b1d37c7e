"""A script as a walkthrough to search along."""

from contextlib import suppress
from functools import partial

from maiar.game import Game
from maiar.model import Reply, Request
from maiar.parser.unparse import spellings
from maiar.replay.steps import Case
from maiar.replay.until import wait_until
from maiar.source import Problem, WorldError

# They change nothing in the game, or only which one is being played.
_PASSED_OVER = ("opening", "include", "idle")


def lines_of(case: Case, game: Game) -> list[str]:
    """Those that win, played on a fresh game. Raises WorldError if they do not."""
    lines: list[str] = []

    def type_in(line: str) -> list[Reply]:
        lines.append(line)
        return [game.command(line)]

    for step in case.steps:
        if step.kind == "command":
            type_in(step.value)
        elif step.kind == "until":
            with suppress(ValueError):  # it then goes on not to win
                wait_until(step.value, lambda: game, partial(type_in, _words_to_wait(game)))
        elif step.kind not in _PASSED_OVER:
            message = "a walkthrough to search along can hold only typed commands and @ until"
            raise WorldError([Problem(case.file, step.line, "script", message, "type this step as a command")])
        if game.runtime.state.outcome == "won":
            return lines
    ending = "loses the game" if game.runtime.state.outcome else "ends before the game is won"
    line = case.steps[-1].line if case.steps else 1
    fix = "give one that wins, as maiar solve --script writes"
    raise WorldError([Problem(case.file, line, "script", f"this walkthrough {ending}", fix)])


def _words_to_wait(game: Game) -> str:
    state = game.runtime.state
    return next(iter(spellings(game.world.grammar, state, Request("wait", state.player))))
