"""A script as a walkthrough to search along."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from maiar.game import Game
from maiar.model import Reply, Request
from maiar.parser.unparse import spellings
from maiar.replay.steps import Case, ScriptStep
from maiar.replay.until import wait_until
from maiar.source import Problem, WorldError

# They change nothing in the game, or only which one is being played.
_PASSED_OVER = ("opening", "include", "idle", "saves")
_MOST_SPELLINGS = 8
_FIX = "give one that wins, as maiar solve --script writes"


def first_to_win(cases: Sequence[Case], new_game: Callable[[Case], Game]) -> Case:
    """Raises WorldError if none does."""
    for case in cases:
        with suppress(WorldError):
            lines_of(case, new_game(case))
            return case
    raise _refusal(cases[0], 1, f"none of these {len(cases):,} tests is a walkthrough that wins", _FIX)


def lines_of(case: Case, game: Game) -> list[str]:
    """Those that win, played on a fresh game. Raises WorldError if they do not.

    What is taken back is left out, so that the game can still be won after each of them.
    """
    fresh, walk = _copy(game), _Walk(game)
    stumble, lost_at = "", 0
    for step in case.steps:
        reply = _take(step, walk, case)
        if reply and reply.status in ("unparsed", "refused") and not (stumble or lost_at):
            stumble = f'see why "{reply.input}" on line {step.line} does not work, with maiar replay'
        outcome = game.runtime.state.outcome
        lost_at = (lost_at or step.line) if outcome else 0
        if outcome == "won":
            if walk.has_gone_back and [fresh.command(x).outcome for x in walk.lines][-1:] != ["won"]:
                message = "this walkthrough does not win without its undo, restore or restart"
                raise _refusal(case, step.line, message, "give one that goes straight from the start")
            return walk.lines
    ending = "loses the game" if lost_at else "ends before the game is won"
    last = case.steps[-1].line if case.steps else 1
    raise _refusal(case, lost_at or last, f"this walkthrough {ending}", stumble or _FIX)


class _Walk:
    """The lines typed into a game, less those that were taken back."""

    def __init__(self, game: Game) -> None:
        self.game, self.has_gone_back = game, False
        self._typed: list[tuple[str, int]] = []

    @property
    def lines(self) -> list[str]:
        return [line for line, _ in self._typed]

    def type_in(self, line: str) -> Reply:
        runtime = self.game.runtime
        steps = runtime.history.steps
        latest = steps[-1] if steps else None
        reply = self.game.command(line)
        if self.game.runtime is runtime and (latest is None or any(x is latest for x in reversed(steps))):
            self._typed.append((line, reply.turn))
        else:
            self._typed, self.has_gone_back = [x for x in self._typed if x[1] <= reply.turn], True
        return reply


def _take(step: ScriptStep, walk: _Walk, case: Case) -> Reply | None:
    game = walk.game
    if step.kind == "command":
        return walk.type_in(step.value)
    if step.kind == "do" and (words := _words_for_click(game, step.value)):
        return walk.type_in(words)
    if step.kind == "until":
        try:
            wait_until(step.value, lambda: game, lambda: [walk.type_in(next(_wordings(game, {"action": "wait"})))])
        except ValueError as error:
            if not game.runtime.state.outcome:
                raise _refusal(case, step.line, str(error), _FIX) from None
    elif step.kind not in _PASSED_OVER:
        message = "a walkthrough to search along must be typed, and no command does what this step does"
        raise _refusal(case, step.line, message, "remove it, or put typed commands in its place")
    return None


def _words_for_click(game: Game, click: dict[str, Any]) -> str | None:
    """Those that get the same reply."""
    wanted = _copy(game).act(**click)
    for words in islice(_wordings(game, click), _MOST_SPELLINGS):
        reply = _copy(game).command(words)
        if (reply.text, reply.turn, reply.inventory) == (wanted.text, wanted.turn, wanted.inventory):
            return words
    return None


def _wordings(game: Game, click: dict[str, Any]) -> Iterator[str]:
    state, grammar, action = game.runtime.state, game.world.grammar, click["action"]
    actor, noun, second = (state.called(click[x]) if click.get(x) else None for x in ("actor", "noun", "second"))
    direction, text, number = map(click.get, ("direction", "text", "number"))
    request = Request(action, actor or state.player, noun, second, direction, text, number)
    if action == "answer":
        yield from (str(x) for x in (text, number) if x is not None)
    for words in spellings(grammar, state, request) if action in grammar.usages else ():
        yield f"{state.get(actor, 'name')}, {words}" if actor else words


def _copy(game: Game) -> Game:
    return game.carried_to(game.world)[0]


def _refusal(case: Case, line: int, message: str, fix: str) -> WorldError:
    return WorldError([Problem(case.file, line, "script", message, fix)])
