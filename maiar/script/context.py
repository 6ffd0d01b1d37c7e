"""What running code can see: its context, and the host through which it calls upward."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any, Protocol, TypeVar

from maiar.model import Entity, Output, Request, State, Value, plain_text
from maiar.model.view import View
from maiar.source import Where, limits

ServiceT = TypeVar("ServiceT")


class ScriptError(Exception):
    """A rule or chart did something impossible. The nearest enclosing element fills in `where`."""

    def __init__(self, message: str, where: Where | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: error: {self.message}" if self.where else self.message


class RunawayError(ScriptError):
    """A budget ran out. A chart must not catch this as `error.execution`."""


class Host(Protocol):
    """The game, as effects and functions see it. A chart on its own has a host with no world."""

    state: State
    out: Output
    steps: int
    # True inside `peek`.
    peeking: bool
    trace: Callable[[str], None] | None
    # How deep it is in the world's own functions and procedures.
    calls: int = 0
    # For a tool that plays only a slice of the world: the elements that do not run, and whether no text is made.
    dormant: Container[object] = ()
    silent: bool = False

    def spend(self, steps: int = 1) -> None:
        """Count work against the input's budget."""
        self.steps += steps
        if self.steps > limits.STEPS:
            raise RunawayError(f"this takes more than {limits.STEPS:,} steps, so it may never end")

    def draw(self, context: Context) -> float:
        """A number in [0, 1) from the stream of the context's owner."""
        return self.state.draw(context.owner.id, advance=not self.peeking)

    def peek(self, *, aloud: bool = False) -> Peek:
        """`with host.peek():` looks without changing anything: dice and `<vary>` stay where they are.

        What is said or stored meanwhile is taken back and nothing is traced, unless it is done `aloud`.
        """
        return Peek(self, aloud)

    def wording(self, message: str, context: Context, **values: Value) -> str:
        """A message as plain text, instead of saying it."""
        start = self.out.mark()
        self.say(message, context, **values)
        return plain_text(self.out.cut(start))

    def service(self, kind: type[ServiceT]) -> ServiceT:
        """This game's one object of a class, such as the scene or a system."""

    def do(self, request: Request) -> str:
        """Run an action with all its rules, inside the current turn. Returns its status."""

    def move(self, thing: Entity, holder: Entity | None) -> None:
        """Move a thing or the player, or take a thing off stage."""

    def spawn(self, template: Entity, holder: Entity | None) -> Entity:
        """Make a new thing like a kind or thing."""

    def say(self, message: str, context: Context, **values: Value) -> None:
        """Say a library message, or the world's replacement for it."""

    def cancel(self, context: Context, sendid: str) -> None:
        """Stop every `<later>` and delayed `<send>` with this id that the context may name."""

    def report(self, error: ScriptError) -> None:
        """Show an error without stopping the command."""


class Peek:
    """See `Host.peek`. It is a class because a generator would cost every command several times as much."""

    __slots__ = ("_aloud", "_host", "_said", "_savepoint", "_trace", "_was_peeking")

    def __init__(self, host: Host, aloud: bool) -> None:
        self._host, self._aloud = host, aloud

    def __enter__(self) -> None:
        host = self._host
        self._was_peeking, host.peeking = host.peeking, True
        if not self._aloud:
            self._savepoint, self._said = host.state.journal.savepoint(), host.out.mark()
            self._trace, host.trace = host.trace, None

    def __exit__(self, *error: object) -> None:
        host = self._host
        host.peeking = self._was_peeking
        if not self._aloud:
            host.trace = self._trace
            host.state.journal.rollback(self._savepoint)
            host.out.cut(self._said)


class Context:
    """The names bound while a block runs. `owner` is `self`; `data` holds chart data and loop variables."""

    __slots__ = (
        "action",
        "actor",
        "data",
        "direction",
        "host",
        "machine",
        "noun",
        "number",
        "ordered",
        "owner",
        "second",
        "text",
    )

    def __init__(self, host: Host, owner: Entity, request: Request | None = None) -> None:
        self.host = host
        self.owner = owner
        self.data: dict[str, Value] = {}
        # The running chart, if any. It offers `is_active(state_id)` and `cancel(sendid)`.
        self.machine: Any = None
        self.bind(request)

    def bind(self, request: Request | Context | None) -> None:
        """Take the action's names from a request or another context."""
        if request is None:
            self.actor: Entity = self.host.state.player
            self.action: str | None = None
            self.noun: Entity | None = None
            self.second: Entity | None = None
            self.direction: str | None = None
            self.text: str | None = None
            self.number: int | float | None = None
            self.ordered = False
        else:
            self.actor, self.action = request.actor, request.action
            self.noun, self.second = request.noun, request.second
            self.direction, self.text, self.number = request.direction, request.text, request.number
            self.ordered = request.ordered

    def owned_by(self, owner: Entity, **data: Value) -> Context:
        """A context for the same action, with another `self` and fresh data."""
        inner = Context(self.host, owner, self)  # type: ignore[arg-type]
        inner.data = data
        return inner


Run = Callable[[Context], None]


class System:
    """A part of the engine that lives as long as a game, such as its timers or charts.

    It is built with the host, adds its sections to `host.state`, and overrides the hooks that it needs.
    All that it must remember lives in those sections. `writes` names all that its hooks change; None is everything.
    """

    writes: str | None = None

    def __init__(self, host: Host) -> None:
        self.host = host

    def start(self) -> None:
        """A new game: the intro has run, and the first room has been described."""

    def restored(self) -> None:
        """A save has been adopted, perhaps from before the world was edited."""

    def spawned(self, thing: Entity) -> None:
        """A new thing has been made and placed."""

    def moved(self, thing: Entity, origin: Entity | None) -> None:
        """A thing or the player has been moved from `origin`."""

    def acted(self, context: Context, room: Entity | None) -> None:
        """An action, begun in `room`, has been performed and its `<after>` rules have run."""

    def settle(self) -> None:
        """Deal with whatever effects have queued."""

    def end_turn(self) -> None:
        """The `<each-turn>` rules have run, and the clock is about to advance."""

    def next_wake(self) -> int | None:
        """The earliest world time at which `wake` has work."""
        return None

    def wake(self) -> None:
        """Do all that is due at or before `host.state.time`."""

    def cancel(self, context: Context, sendid: str) -> None:
        """Stop what is pending under this id."""

    def extend_view(self, view: View) -> None:
        """Add plain data for front ends to `game.view()`."""
