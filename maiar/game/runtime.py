"""One game's state and systems: the `Host` that effects call up to."""

from collections.abc import Callable
from typing import Any, NoReturn

from maiar.game.history import History
from maiar.game.labels import Labels
from maiar.game.lifecycle import Lifecycle, build_machine, trace_signal
from maiar.loading import World
from maiar.model import PARAGRAPH, Entity, Output, Request, Span, State, Value
from maiar.model.logged_state import LoggedState
from maiar.model.reads import ReadLog
from maiar.parser import Parser
from maiar.rules import Attempt, Referee
from maiar.rules.controls import Controls
from maiar.rules.conversation import Conversation
from maiar.rules.hearsay import Hearsay
from maiar.rules.knowledge import Knowledge
from maiar.rules.mover import Mover
from maiar.rules.timers import Timers
from maiar.scene import Scene
from maiar.script import Context, Host, ScriptError, System
from maiar.script.context import ServiceT
from maiar.source import limits

_HOOKS = ("start", "restored", "spawned", "moved", "acted", "settle", "end_turn", "wake", "cancel", "extend_view")


class _Services(dict[type, Any]):
    def __missing__(self, kind: type) -> NoReturn:
        raise ScriptError(f"this needs {kind.__name__.lower()}, and the world has none")


class Runtime(Host):
    def __init__(self, world: World, seed: int, reads: ReadLog | None = None) -> None:
        """With `reads`, its state logs what is read and written."""
        self.world = world
        self.state = State(world.definitions, seed) if reads is None else LoggedState(world.definitions, seed, reads)
        self.dormant, self.silent = (), False
        self.out = Output()
        self.steps = 0
        self.peeking = False
        self.trace: Callable[[str], None] | None = None
        self.history = History(self.state.journal, enabled=not world.real_time)
        self.labels = Labels(world.grammar, self.state)
        self.machine = build_machine()
        self.lifecycles = [Lifecycle(self.machine, self, 0)]
        self._services = _Services()
        self.scene = self._add(Scene(self))
        self.mover = self._add(Mover(self))
        self.referee = self._add(Referee(self, world.rulebook, self._drive_nested))
        self._add(self.referee.steps)
        self.controls = self._add(Controls(self))
        for build, tags in world.registry.systems:
            if not tags or not tags.isdisjoint(world.definitions.tags):
                self._add(build(self))
        self.conversation = self.service(Conversation)
        self.hearsay: Hearsay | None = self._services.get(Hearsay)
        self.knowledge: Knowledge | None = self._services.get(Knowledge)
        self.timers: Timers | None = self._services.get(Timers)
        self.parser = self._add(Parser(self, world.grammar, self.conversation.accepts, self.referee.rehearse))
        systems: list[System] = list(self._services.values())
        # For each hook, only the systems that use it.
        self.hooked = {x: [s for s in systems if getattr(type(s), x) is not getattr(System, x)] for x in _HOOKS}
        self.mover.watchers = self.hooked["moved"]
        for watch in world.registry.lifecycle_watchers:
            watch(self.machine)

    def set_trace(self, trace: Callable[[str], None] | None) -> None:
        self.trace = trace
        others = [callback for callback in self.machine.before_state_change if callback is not trace_signal]
        self.machine.before_state_change = [trace_signal, *others] if trace else others

    def service(self, kind: type[ServiceT]) -> ServiceT:
        found: ServiceT = self._services[kind]
        return found

    def do(self, request: Request) -> str:
        return self.referee.do(request)

    def move(self, thing: Entity, holder: Entity | None) -> None:
        self.mover.move(thing, holder)

    def spawn(self, template: Entity, holder: Entity | None) -> Entity:
        if len(self.state.spawned.data) >= limits.THINGS:
            raise ScriptError(f"more than {limits.THINGS:,} things have been created")
        thing = self.state.spawn(template)
        self.mover.place(thing, holder)
        for system in self.hooked["spawned"]:
            system.spawned(thing)
        return thing

    def say(self, message: str, context: Context, **values: Value) -> None:
        if not self.silent:
            self.world.rulebook.say(message, context, values)

    def tell(self, message: str, **values: Value) -> None:
        """Say a message as a paragraph of its own, outside any action."""
        self.out.append(PARAGRAPH)
        self.say(message, Context(self, self.state.world.root), **values)
        self.out.append(PARAGRAPH)

    def cancel(self, context: Context, sendid: str) -> None:
        for system in self.hooked["cancel"]:
            system.cancel(context, sendid)

    def report(self, error: ScriptError) -> None:
        self.out.paragraph(Span(str(error), "error"))

    def settle(self) -> None:
        """Run arrivals and chart events until neither has set off the other."""
        systems = self.hooked["settle"]
        unsettled = len(systems) > 1
        while unsettled or self.mover.arrivals.data:
            for system in systems:
                system.settle()
            unsettled = False

    def acted(self, attempt: Attempt) -> None:
        for system in self.hooked["acted"]:
            system.acted(attempt.context, attempt.room)

    def guarded(self, work: Callable[[], str]) -> str:
        """Do some work and return its status. If a rule fails, take it all back and say where."""
        journal, said = self.state.journal, self.out.mark()
        savepoint = journal.savepoint()
        self.steps = 0
        try:
            return work()
        except BaseException as error:
            journal.rollback(savepoint)
            for lifecycle in self.lifecycles:
                lifecycle.reset()
            if not isinstance(error, ScriptError | RecursionError):
                raise
            self.out.cut_all_but_trace(said)
            self.report(
                error if isinstance(error, ScriptError) else ScriptError("rules set off one another too deeply")
            )
            return "refused"

    def holds(self, condition: Callable[[], object]) -> bool:
        """Whether a condition is true. One that fails is reported, and counts as false."""
        return self.guarded(lambda: "done" if condition() else "refused") == "done"

    def _add(self, system: ServiceT) -> ServiceT:
        self._services[type(system)] = system
        return system

    def _drive_nested(self, attempt: Attempt) -> None:
        if self.referee.depth == len(self.lifecycles):
            self.lifecycles.append(Lifecycle(self.machine, self, self.referee.depth))
        lifecycle = self.lifecycles[self.referee.depth]
        lifecycle.signals.clear()

        def do_effects() -> None:
            attempt.do_effects()
            self.acted(attempt)

        try:
            lifecycle.act(attempt, do_effects)
        except BaseException:  # a chart may catch the error and carry on
            lifecycle.reset()
            raise
