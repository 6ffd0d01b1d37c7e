"""A script as a walkthrough to search along."""

from maiar.game import Game
from maiar.replay.steps import Case
from maiar.source import Problem, WorldError

# They change nothing in the game, or only which one is being played.
_PASSED_OVER = ("opening", "include", "idle")


def lines_of(case: Case, game: Game) -> list[str]:
    """Those that win, played on a fresh game. Raises WorldError if they do not."""
    lines = []
    for step in case.steps:
        if step.kind == "command":
            lines.append(step.value)
            if game.command(step.value).outcome == "won":
                return lines
        elif step.kind not in _PASSED_OVER:
            message = "a walkthrough to search along can hold only typed commands"
            raise WorldError([Problem(case.file, step.line, "script", message, "type this step as a command")])
    ending = "loses the game" if game.runtime.state.outcome else "ends before the game is won"
    line = case.steps[-1].line if case.steps else 1
    fix = "give one that wins, as maiar solve --script writes"
    raise WorldError([Problem(case.file, line, "script", f"this walkthrough {ending}", fix)])
