"""A turn: its actions, all that happens at its end, and the notices that follow."""

from collections.abc import Callable
from functools import partial

from maiar.game import list_reply
from maiar.game.clock import advance_to
from maiar.game.long_wait import wait_out
from maiar.game.runtime import Runtime
from maiar.model import PARAGRAPH, SECOND, Entity, Mark, Request, Span
from maiar.parser import Command
from maiar.rules import Attempt
from maiar.rules.descriptions import describe_room
from maiar.scene import routes
from maiar.script import Context
from maiar.script.operations import here
from maiar.source import limits
from maiar.source.collector import collector_paused

# In turns. A walk after someone who keeps ahead would otherwise never end.
_LONGEST_WALK = 200


class Refusal:
    """A command that was understood, but that Try-Action turns down at once."""

    request = None

    def __init__(self, explain: Callable[[], None]) -> None:
        self._explain = explain

    def try_action(self) -> bool:
        self._explain()
        return False

    def perform(self) -> None:
        """Never reached."""

    def veto(self, since: Mark) -> None:
        self._explain()


class Turns:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._state = runtime.state
        self._lifecycle = runtime.lifecycles[0]
        self._took_turn = self._is_end_due = False

    def start(self) -> str:
        """Open a new game. Each stage stands alone, so that one faulty rule does not take the others back."""
        runtime, world = self._runtime, self._runtime.world
        runtime.out.extend((PARAGRAPH, Span(world.title, "title")))
        stages = (self._credit, self._introduce, self._enter_first_room, self._start_systems)
        # A talk that the intro opens is listed below the first room.
        opening = runtime.out.mark() if "converse" in self._state.world.tags else None
        statuses = [runtime.guarded(partial(self._with_notices, x, lists_choices=opening is None)) for x in stages]
        if opening is not None:
            statuses.append(runtime.guarded(partial(self._list_choices, opening)))
        runtime.history.commit()
        return "refused" if "refused" in statuses else "done"

    def obey(self, command: Command, *, typed: bool) -> str:
        """Run a command, again and again if its action repeats. Returns the last status."""
        runtime, signals = self._runtime, len(self._lifecycle.signals)
        request = command.requests[0]
        behaviour = runtime.world.rulebook.behaviour(request.action)
        if self._state.outcome is not None and not behaviour.source.flag("after-end"):
            return self.refuse(partial(runtime.tell, "game.over"))
        if behaviour.repeat is None:
            if "time" not in self._state.world.tags:
                return self._play(command, typed, signals)
            said = runtime.out.mark()
            status = self._play(command, typed, signals)
            return (
                wait_out(runtime, said, lambda wait: self._play(wait, False, signals)) if status == "done" else status
            )
        goes_on = partial(behaviour.repeat.run, Context(runtime, self._state.world.root, request))
        with routes.keeping_to_route(runtime.scene, request.actor):
            return self._repeat(partial(self._play, command, typed, signals), goes_on, request)

    def play_part(self, request: Request | None, *, ends_turn: bool) -> tuple[str, bool]:
        """For tools: an action, or the end of a turn, or both. Nothing is noticed, and undo is not kept.

        Returns the status, and whether the end of a turn is still due.
        """
        runtime, self._is_end_due = self._runtime, False

        def work() -> str:
            status = "done"
            if request is not None:
                attempt = runtime.referee.attempt(request)
                self._lifecycle.act(attempt, partial(self._do_effects, attempt, False, ends_turn))
                status = attempt.status
            elif ends_turn:
                self._end_turn()
            if not self._is_end_due:
                runtime.conversation.finish()
            return status

        try:
            return runtime.guarded(partial(self._in_turn, work)), self._is_end_due
        finally:
            runtime.conversation.forget_prompts()

    def _in_turn(self, work: Callable[[], str]) -> str:
        if (timers := self._runtime.timers) is None:
            return work()
        timers.in_turn = True
        try:
            return work()
        finally:
            timers.in_turn = False

    def _play(self, command: Command, typed: bool, signals: int) -> str:
        runtime, self._took_turn = self._runtime, False
        turn = partial(self._in_turn, partial(self._take_turn, command, typed, signals))
        status = runtime.guarded(partial(self._with_notices, turn))
        runtime.history.commit(took_turn=self._took_turn and status != "refused")
        if runtime.scene.layouts and status == "done" and self._took_turn and not runtime.world.real_time:
            return self._finish_walk()
        return status

    def _repeat(self, play: Callable[[], str], goes_on: Callable[[], object], request: Request) -> str:
        """Play while the condition holds, until something goes wrong or the player is asked something."""
        runtime, room_of = self._runtime, self._runtime.scene.room_of
        passed: set[Entity | None] = set()
        turns, player = 0, self._state.player
        while True:
            said, asked, origin = runtime.out.mark(), runtime.conversation.current, room_of(request.actor)
            status, turns = play(), turns + 1
            is_asked = runtime.conversation.current not in (None, asked)
            is_over = status != "done" or self._state.outcome or self._state.player is not player
            if is_over or is_asked or not runtime.holds(goes_on):
                return status
            if (room := room_of(request.actor)) in passed:
                # A walker who comes to a room twice is being turned back.
                if request.action == "go_to":
                    return status
                if turns >= limits.REPEATS:
                    runtime.tell("action.endless", turns=turns)
                    return status
            passed.add(room)
            if request.actor is self._state.player and room is not origin:
                runtime.mover.pass_through(said)

    def refuse(self, explain: Callable[[], None]) -> str:
        def work() -> str:
            self._lifecycle.act(Refusal(explain), lambda: None)
            return "refused"

        return self._runtime.guarded(work)

    def intervene(self, change: Callable[[], None]) -> str:
        """A designer's change. It takes no turn, but has its consequences, and is one step to undo."""
        runtime = self._runtime

        def work() -> None:
            change()
            runtime.settle()

        runtime.history.begin_line()
        status = runtime.guarded(partial(self._with_notices, work))
        runtime.history.commit(took_turn=status == "done")
        return status

    def wait(self, duration: int) -> str:
        """Advance the clock a second at a time, so that the journal stays short."""
        runtime, state, status = self._runtime, self._state, "done"
        until = state.time + duration
        while status == "done" and state.outcome is None:
            stop = min(until, state.time + SECOND) if runtime.hooked["wake"] else until
            with collector_paused():  # the journal's copies of a crowd would set it off, and all die at the commit
                status = runtime.guarded(partial(self._with_notices, partial(advance_to, runtime, stop)))
                runtime.history.commit()
            if stop == until:
                break
        return status

    def _finish_walk(self) -> str:
        """Let turns pass while the player is still crossing a room."""
        runtime, scene, status = self._runtime, self._runtime.scene, "done"
        for _ in range(_LONGEST_WALK):
            layout = scene.layouts.get(scene.room_of(self._state.player))
            interrupted = status != "done" or self._state.outcome or runtime.conversation.is_open
            if interrupted or layout is None or not layout.is_underway(self._state.player):
                break
            status = runtime.guarded(partial(self._with_notices, self._end_turn))
            runtime.history.commit()
        return status

    def _credit(self) -> None:
        if author := self._runtime.world.author:
            self._runtime.tell("game.author", author=author)

    def _introduce(self) -> None:
        runtime, root = self._runtime, self._state.world.root
        for block in root.parts.get("intro", ()):
            runtime.out.append(PARAGRAPH)
            block.run(Context(runtime, root))

    def _enter_first_room(self) -> None:
        if not self._runtime.mover.arrivals.data:  # else the intro has moved the player
            self._runtime.mover.enter(here(Context(self._runtime, self._state.world.root)), None)

    def _start_systems(self) -> None:
        for system in self._runtime.hooked["start"]:
            system.start()
        self._runtime.settle()

    def _list_choices(self, since: Mark) -> str:
        self._runtime.conversation.present(None, [], since)
        return "done"

    def _take_turn(self, command: Command, typed: bool, signals: int) -> str:
        runtime, out, requests = self._runtime, self._runtime.out, command.requests
        said, player = out.mark(), self._state.player
        statuses: list[str] = []
        entries: list[list_reply.ItemReply] = []
        for request in requests:
            del self._lifecycle.signals[signals:]
            attempt = runtime.referee.attempt(request)
            self._lifecycle.act(attempt, partial(self._do_effects, attempt, typed, not command.listed))
            statuses.append(attempt.status)
            if command.listed:
                entries.append(list_reply.take_entry(runtime, request, said))
                if self._state.outcome or self._state.player is not player:
                    break
        status = "done" if "done" in statuses else "failed" if "failed" in statuses else "refused"
        if command.listed:
            list_reply.say(runtime, entries)
            if status != "refused" and not attempt.behaviour.meta:
                self._end_turn()
        return status

    def _do_effects(self, attempt: Attempt, typed: bool, ends_turn: bool) -> None:
        runtime = self._runtime
        attempt.do_effects()
        runtime.settle()
        if attempt.behaviour.meta:
            return
        runtime.acted(attempt)
        runtime.settle()
        if typed and not runtime.out.has_text(attempt.start) and not runtime.conversation.has_changed_list:
            own = f"{attempt.request.action}.typed"  # what an action says only when nothing on screen would show it
            usual = "action.done" if attempt.has_changed_anything else "action.nothing"
            silence = own if own in runtime.world.rulebook.catalogue else usual
            runtime.say("order.unseen" if attempt.request.ordered else silence, attempt.context)
        if runtime.conversation.has_only_browsed:
            runtime.conversation.has_only_browsed = False
        elif ends_turn:
            self._end_turn()
        else:
            self._is_end_due = True

    def _end_turn(self) -> None:
        runtime, state = self._runtime, self._state
        self._took_turn = True
        if "each-turn" in state.world.tags:
            self._run_each_turn()
        if runtime.timers and state.outcome is None:
            runtime.timers.run_due()
            runtime.settle()
        if state.outcome is None and runtime.hooked["end_turn"]:
            for system in runtime.hooked["end_turn"]:
                system.end_turn()
            runtime.settle()
        if not state.world.real_time:
            advance_to(runtime, state.time + SECOND)
        state.progress.set("turn", state.turn + 1)

    def _run_each_turn(self) -> None:
        runtime, state = self._runtime, self._state
        room = here(Context(runtime, state.world.root))
        rulebook = runtime.world.rulebook
        spawned = state.created() if rulebook.has_restless_copies else ()
        for owner in (*rulebook.restless, *spawned, room, *room.regions, state.world.root):
            for rule in owner.all("each-turn"):
                context = Context(runtime, owner)
                if state.outcome is None and rule.applies(context):
                    rule.run(context)
        runtime.settle()

    def _with_notices(self, work: Callable[[], str | None], *, lists_choices: bool = True) -> str:
        """Do some work, then tell the player if the light, the score or the outcome has changed."""
        runtime, state, scene = self._runtime, self._state, self._runtime.scene
        if runtime.silent:
            status = work() or "done"
            runtime.conversation.finish()
            scene.notice()
            return status
        score, outcome = state.score, state.outcome
        scene.shown_lit = scene.is_lit(self._state.player)
        conversation, said = runtime.conversation, runtime.out.mark()
        asked = conversation.current
        choices = conversation.labels() if asked else []
        learnt = len(runtime.knowledge.learnt.data) if runtime.knowledge else 0
        status = work() or "done"
        if status == "refused":
            return status
        if state.outcome is None and scene.is_lit(self._state.player) != scene.shown_lit:
            runtime.tell("light.lost" if scene.shown_lit else "light.gained")
            if not scene.shown_lit:
                describe_room(Context(runtime, state.world.root))
        scene.notice()
        if state.score != score:
            start = runtime.out.mark()
            runtime.tell("score.changed", points=state.score - score)
            runtime.out.restyle(start, "note")
        if runtime.knowledge and state.outcome is None and (facts := runtime.knowledge.new_notes(learnt)):
            runtime.tell("notes.added", facts=facts)
        if lists_choices:
            conversation.present(asked, choices, said)
        if runtime.hearsay:
            runtime.hearsay.listen(said)
        if state.outcome != outcome:
            runtime.tell(f"game.{state.outcome}")
            runtime.tell("game.ended", most=state.world.max_score)
        return status
