"""The obvious steps that an action takes first, such as opening a box to reach inside it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from maiar.model import PART, Entity, Mark, Passage, Request, Value
from maiar.rules.nesting import ground_under
from maiar.rules.physics import full, holds_at_least
from maiar.rules.rulebook import Rulebook
from maiar.scene import Scene
from maiar.script import Context, Host, System, function


class Finished(Protocol):
    """An action that has run. `start` is where its output began, and `report` is its own words."""

    status: str
    start: Mark
    report: Passage


class Loan(NamedTuple):
    """A thing that was brought to hand in passing, and how it was before."""

    thing: Entity
    holder: Entity | None
    worn: bool


class Helped(Protocol):
    """The action that steps are taken for. A refusal takes back what it has said since `body`."""

    context: Context
    body: Mark
    loans: tuple[Loan, ...]


class ImplicitSteps(System):
    """A step gives "done" if the action may go on, "failed" if it fell short but left a mark, or "refused".

    Full hands never stop a step that fetches what the actor already carries. They are judged when the action is over.
    """

    def __init__(self, host: Host, rulebook: Rulebook, run: Callable[[Request], Finished]) -> None:
        super().__init__(host)
        self.in_passing: Entity | None = None
        self._state = host.state
        self._scene = host.service(Scene)
        self._rulebook = rulebook
        self._run = run

    def meet(self, need: str, thing: Entity, action: Helped) -> str:
        """Satisfy what an action needs of a noun."""
        actor, state, scene = action.context.actor, self._state, self._scene
        if need == "known" or state.location(thing) is actor:
            return "done"
        at_hand = "door" in thing.kinds and scene.room_of(actor) in thing.rooms and thing not in state.places.data
        if not at_hand and not scene.can_perceive(actor, thing) and not scene.is_remembered(actor, thing):
            return self._meet_from_afar(need, thing, action)
        while need not in ("seen", "heard") or not (at_hand or scene.can_perceive(actor, thing)):
            barrier = scene.barrier(actor, thing)
            if barrier is None:
                break
            status = self.take(Request("open", actor, barrier), lambda: not scene.is_shut(barrier), action)  # noqa: B023
            if status != "done":
                return status
        return self._hold(thing, action) if need == "held" else "done"

    def take(self, request: Request, achieved: Callable[[], bool], action: Helped) -> str:
        """Take one step, which must leave `achieved` true."""
        state, scene, out = self._state, self._scene, self.host.out
        room, outcome, by_player = scene.room_of(request.actor), state.outcome, request.actor is state.player
        preface = out.mark()
        if by_player:
            own = f"first.{request.action}"
            self._note(own if own in self._rulebook.catalogue else "first.other", action.context.owner, request)
        savepoint = state.journal.savepoint()
        if request.action in ("take", "take_off") and request.noun and state.encloses(request.actor, request.noun):
            step, loan = self.borrow(request, request.noun)
            action.loans += (loan,)
        else:
            step = self._run(request)
        if step.status == "done" and achieved() and state.outcome == outcome:
            if by_player:
                self._keep_only_preface(preface, step)
            if scene.room_of(request.actor) is room:
                return "done"
        if len(state.journal.log) > savepoint or step.status == "failed":
            return "failed"
        out.retract(action.body, step.start)
        return "refused"

    def borrow(self, request: Request, thing: Entity) -> tuple[Finished, Loan]:
        """Run an action that brings a thing to hand, however full the hands are."""
        loan = Loan(thing, self._state.location(thing), bool(self._state.get(thing, "worn")))
        outer, self.in_passing = self.in_passing, thing
        try:
            return self._run(request), loan
        finally:
            self.in_passing = outer

    def repay(self, loan: Loan, context: Context) -> None:
        """If a borrowed thing is still in hand and there is no room for it, put it back, or else down."""
        state, scene, actor = self._state, self._scene, context.actor
        thing, holder, worn = loan
        if state.location(thing) is not actor or state.get(thing, "worn") or "capacity" not in actor.attributes:
            return
        if not holds_at_least(state, actor, actor.attributes["capacity"] + 1):
            return
        if worn:
            state.set(thing, "worn", True)
        else:
            is_open = holder and holder is not actor and not scene.is_shut(holder) and scene.can_reach(actor, holder)
            if holder is None or not is_open or full.read(context, holder) or state.encloses(thing, holder):
                holder = None
            self.host.move(thing, holder or ground_under(scene, actor, actor))
        if actor is context.host.state.player:
            self._note("then.back" if holder else "then.down", state.world.root, Request("drop", actor, thing))

    def _meet_from_afar(self, need: str, thing: Entity, action: Helped) -> str:
        actor, distance = action.context.actor, self._scene.distance
        is_seen = distance is not None and distance.can_see(actor, thing)
        is_heard = distance is not None and distance.can_hear(actor, thing)
        if (need == "seen" and is_seen) or (need == "heard" and is_heard):
            return "done"
        self.host.out.retract(action.body)
        if is_seen or is_heard:
            self.host.say("needs.far" if is_seen else "needs.only-heard", action.context, thing=thing)
        else:
            self.host.say("needs.unseen", action.context)
        return "refused"

    def _hold(self, thing: Entity, action: Helped) -> str:
        actor, locate = action.context.actor, self._state.location
        vessel = locate(thing)
        if vessel and (PART in thing.attributes or ("liquid" in thing.kinds and "container" in vessel.kinds)):
            return self.meet("held", vessel, action)
        return self.take(Request("take", actor, thing), lambda: locate(thing) is actor, action)

    def _note(self, message: str, owner: Entity, request: Request) -> None:
        start = self.host.out.mark()
        self.host.say(message, Context(self.host, owner, request))
        self.host.out.restyle(start, "note")

    def _keep_only_preface(self, preface: Mark, step: Finished) -> None:
        out = self.host.out
        out.drop_report(step.report)
        if step.report.start > step.start:  # the step's own first steps came before it
            out.postpone(Passage(preface, step.start), step.report.start)
        out.close_up_notes(preface)


@function("in_passing", reads="places")
def in_passing(context: Context, thing: Value) -> bool:
    """`in_passing(noun)`: whether it is being taken only as a step of another action, for which full hands will do."""
    return context.host.service(ImplicitSteps).in_passing is thing
