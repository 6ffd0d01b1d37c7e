"""`Game`: every input is a typed line, a ready action or a clock advance, and each gets a reply."""

import copy
import os
import shlex
from collections.abc import Callable
from functools import partial
from typing import Any

from maiar.game import saves
from maiar.game.current_game import CurrentGame
from maiar.game.evaluation import evaluate
from maiar.game.runtime import Runtime
from maiar.game.slots import MemorySlots, Slots
from maiar.game.typed_line import TypedLine
from maiar.loading import World
from maiar.model import PART, SECOND, Entity, Reply, Request
from maiar.model.view import MenuEntry, View
from maiar.parser import Command
from maiar.rules.note_offers import notes_for
from maiar.scene.exits import direction_named
from maiar.source import limits


class Game:
    """One playthrough of a world. The same world, seed and inputs always give the same game.

    `slots` is where a typed `save` goes; by default, memory.
    """

    def __init__(self, world: World, seed: int = 0, *, slots: Slots | None = None) -> None:
        self.world = world
        self._current = CurrentGame(world, int(seed), MemorySlots() if slots is None else slots)
        self._line = TypedLine(self._current)
        # A front end can only ask for staging once the opening has been played.
        self.staged = True
        self.opening = self._reply("", self._current.turns.start())
        self.staged = False

    @property
    def seed(self) -> int:
        return self._current.runtime.state.seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self._current.runtime.state.seed = int(seed)

    @property
    def slots(self) -> Slots:
        return self._current.slots

    @slots.setter
    def slots(self, slots: Slots) -> None:
        self._current.slots = slots

    @property
    def trace(self) -> bool:
        """While true, replies also show each signal and each rule tried, with its line."""
        return self._current.tracing

    @trace.setter
    def trace(self, tracing: bool) -> None:
        self._current.tracing = tracing

    @property
    def staged(self) -> bool:
        """While true, the pieces of a reply also hold its blocking, from which the stage acts it out."""
        return self._current.staged

    @staged.setter
    def staged(self, staged: bool) -> None:
        self._current.staged = staged

    @property
    def runtime(self) -> Runtime:
        """The engine's own view of this game, for its tools. It is not public, and a restore replaces it."""
        return self._current.runtime

    def command(self, line: str) -> Reply:
        """Obey one typed line, which may hold several commands."""
        self._line = TypedLine(self._current)
        return self._reply(line, self._line.run(line))

    def holding_restart(self, play: Callable[[], Reply]) -> tuple[Reply, Callable[[], Reply] | None]:
        """Play one input, but stop short of a restart. If it came to one, also returns what carries on from there."""
        current, self._line = self._current, TypedLine(self._current)
        current.holds_restart, current.restart_held = True, False
        try:
            reply = play()
        finally:
            current.holds_restart = False
        line = self._line

        def carry_on() -> Reply:
            current.start_again()
            return self._reply(reply.input, line.go_on("done"))

        return reply, carry_on if current.restart_held else None

    def act(
        self,
        action: str,
        noun: str | None = None,
        second: str | None = None,
        *,
        direction: str | None = None,
        text: str | None = None,
        number: float | None = None,
        actor: str | None = None,
    ) -> Reply:
        """Run a ready action, as a click makes. Things are given by id; with an `actor`, it is an order."""
        slots = {"noun": noun, "second": second, "direction": direction, "text": text, "number": number, "actor": actor}
        given = [f"{slot}={shlex.quote(str(value))}" for slot, value in slots.items() if value is not None]
        line = " ".join(["@ do", shlex.quote(action), *given])
        current, runtime = self._current, self._current.runtime
        if action not in self.world.definitions.actions:
            return self._reply(line, runtime.guarded(partial(self._unknown_action, action)))
        notes = notes_for(runtime, action) if actor is None else {}
        things = {id: notes.get(id) or self._known(id) for id in (noun, second, actor) if id is not None}
        way = direction and direction_named(self.world.definitions, direction)
        if None in things.values():
            return self._reply(line, current.turns.refuse(partial(runtime.tell, "needs.unseen")))
        if way == "" or (direction and not way) or not _are_modest(text, number):
            return self._reply(line, current.turns.refuse(partial(runtime.tell, "action.impossible")))
        doer = things.get(actor or "") or runtime.state.player
        first, other = things.get(noun or ""), things.get(second or "")
        request = Request(action, doer, first, other, way, text, number, ordered=doer is not runtime.state.player)
        runtime.history.begin_line()
        runtime.parser.forget_question()
        if notes.keys().isdisjoint(things):  # "it" is never a note
            runtime.parser.mention(request)
        return self._reply(line, current.obey(Command([request]), typed=False))

    def advance(self, seconds: float) -> Reply:
        """Let up to a day of world time pass. No turn is taken."""
        if not 0 <= seconds <= limits.ADVANCE_SECONDS:
            raise ValueError(f"the clock advances by 0 to {limits.ADVANCE_SECONDS:,} seconds at a time, not {seconds}")
        return self._reply(f"@ wait {seconds}", self._current.turns.wait(round(seconds * SECOND)))

    def evaluate(self, expression: str, **names: Any) -> Any:
        """The value of an expression as plain data, with ids for things. It changes nothing.

        A bad expression raises WorldError.
        """
        return evaluate(self._current.runtime, expression, names)

    def view(self, *, arrays: bool = False, things_of: View | None = None) -> View:
        """Plain data: what a front end should draw. With `arrays`, a grid's bodies come as numpy arrays instead.

        Things and their menus are most of the cost in a crowd. `things_of` is an earlier view to take them from.
        """
        from maiar.game.view import view

        return view(self._current.runtime, arrays=arrays, things_of=things_of)

    def uses(self, thing: str, other: str) -> list[MenuEntry]:
        """The sensible ways to use one thing on another, by their ids. It changes nothing."""
        from maiar.game.view import uses

        return uses(self._current.runtime, thing, other)

    def to_text(self) -> str:
        """The game as a save's JSON."""
        return saves.dump(self._current.runtime)

    def from_text(self, text: str) -> Reply:
        """Restore from `to_text`. The reply names whatever the world no longer has. Raises SaveError."""
        self._current.resume(*saves.load(self.world, text))
        return self._reply("", "done")

    def carried_to(self, world: World) -> tuple["Game", Reply]:
        """This game as it stands, in an edited world, and what to tell the player. Raises SaveError."""
        game = copy.copy(self)
        game.world, game._current = world, CurrentGame(world, self.seed, self.slots)
        game.trace, game.staged = self.trace, self.staged
        return game, game.from_text(self.to_text())

    def save(self, path: str | os.PathLike[str]) -> None:
        saves.write_save(path, self.to_text())

    def restore(self, path: str | os.PathLike[str]) -> Reply:
        """Raises SaveError and leaves the game as it was."""
        return self.from_text(saves.read_save(path))

    def _unknown_action(self, action: str) -> str:
        self._current.runtime.tell("action.unknown", word=action)
        return "unparsed"

    def _known(self, id: str) -> Entity | None:
        """A click cannot name what the player has never seen, nor tell it from what does not exist."""
        runtime = self._current.runtime
        entity, scene = runtime.state.called(id), runtime.scene
        if entity is None or entity.sort in ("world", "region", "fact"):
            return None
        if entity.sort != "thing" or entity in scene.seen.data:
            return entity
        senses = (scene.can_perceive, *((scene.distance.can_hear,) if scene.distance else ()))
        return entity if runtime.holds(lambda: any(sense(runtime.state.player, entity) for sense in senses)) else None

    def _reply(self, line: str, status: str) -> Reply:
        runtime = self._current.runtime
        state, signals = runtime.state, runtime.lifecycles[0].signals
        player = state.player
        room = runtime.scene.room_of(player)
        pieces = runtime.out.take()
        inventory = tuple([thing.id for thing in state.contents(player) if PART not in thing.attributes])
        turn, score, outcome = state.turn, state.score, state.outcome
        reply = Reply(line, status, tuple(signals), room.id if room else "", inventory, score, turn, outcome, pieces)
        signals.clear()
        if self._current.prompt_book:
            self._current.prompt_book.turn_page()
        return reply


def _are_modest(text: str | None, number: float | None) -> bool:
    if len(text or "") > limits.LINE_LENGTH:
        return False
    return number is None or (isinstance(number, int | float) and abs(number) <= limits.NUMBER)
