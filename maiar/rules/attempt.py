"""One action's passage through Try-Action, Perform-Action and Do-Effects."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from maiar.model import LINE, PARAGRAPH, Entity, Request
from maiar.rules.actions import Check
from maiar.rules.narration import BEGIN_ASIDE, END_ASIDE, drop_report
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Owned, Rulebook
from maiar.scene import Scene
from maiar.script import Context, Host, ScriptError, System
from maiar.script.context import RunawayError
from maiar.script.prose import restyle
from maiar.source import limits

_STEPS_PER_ACTION = 10


class Referee(System):
    """Runs actions for one game. `drive` takes an attempt through a lifecycle machine of its own."""

    def __init__(self, host: Host, rulebook: Rulebook, drive: Callable[[Attempt], None]) -> None:
        super().__init__(host)
        self.rulebook = rulebook
        self.scene = host.service(Scene)
        self.depth = 0
        self._drive = drive

    def nested(self, request: Request) -> Attempt:
        """Run an action inside the current one."""
        if self.depth >= limits.ACTION_DEPTH:
            raise RunawayError(f"actions start one another more than {limits.ACTION_DEPTH} deep, ending in a loop")
        self.host.spend(_STEPS_PER_ACTION)
        self.depth += 1
        try:
            attempt = Attempt(self, request)
            self._drive(attempt)
        finally:
            self.depth -= 1
        return attempt

    def do(self, request: Request) -> str:
        """Run a `<do>`. A character who is refused just does nothing."""
        out = self.host.out
        out.append(BEGIN_ASIDE)
        attempt = self.nested(request)
        if attempt.status == "refused" and request.actor.sort != "player":
            del out[attempt.start :]
        out.append(END_ASIDE)
        return attempt.status


class Attempt:
    """`status` ends as done, failed or refused. `report` is where the action's own words stand in the output."""

    def __init__(self, referee: Referee, request: Request) -> None:
        self._referee = referee
        self._host = host = referee.host
        self._state = host.state
        self._scene = referee.scene
        self.request = request
        self.behaviour = referee.rulebook.behaviour(request.action)
        self.context = Context(host, self._state.world.root, request)
        self.room = self._scene.room_of(request.actor)
        self.status = "done"
        self.start = len(host.out)
        self.report = (0, 0)
        self._savepoint = self._state.journal.savepoint()
        self._rules: list[Owned] = []
        self._instead: Owned | None = None
        self._handed_over = False

    @property
    def has_changed_anything(self) -> bool:
        return len(self._state.journal.log) > self._savepoint

    def try_action(self) -> bool:
        """Decide whether the action goes ahead. If not, it has said why and left no trace."""
        out = self._host.out
        out.append(LINE if out and out[-1] is LINE else PARAGRAPH)
        if self._passes():
            return True
        if self.status == "failed":  # an implicit step had effects that stand
            return True
        self._state.journal.rollback(self._savepoint)
        self.status = "refused"
        return False

    def perform(self) -> None:
        if self._instead is not None:
            rule, self.context.owner = self._instead
            rule.run(self.context)
            self.status = "failed" if rule.node.flag("fails") else "done"
        elif self.status == "done" and not self._handed_over:
            self._run_rules("before")
            if self.behaviour.perform is not None and self._state.outcome in (None, self._outcome):
                self._narrate(self.behaviour.perform)

    def do_effects(self) -> None:
        if self._rules and self._instead is None and self.status == "done":
            for rule in self._matching("after"):
                if not rule.node.flag("report", default=True):
                    drop_report(self._host.out, *self.report)
                rule.run(self.context)
        if self.request.actor.sort == "player" and not self.behaviour.meta:
            for slot in ("noun", "second"):
                thing = getattr(self.request, slot)
                if thing is not None and thing.sort == "thing" and self.behaviour.needs[slot] != "known":
                    self._scene.handled(thing)

    def _passes(self) -> bool:
        self._outcome = self._state.outcome
        if self.behaviour.means:
            if not self._is_complete():
                return False
            self._reinterpret()
        request, behaviour = self.request, self.behaviour
        if self._host.trace:
            slots = (request.actor, request.action, request.noun, request.second, request.direction)
            self._host.trace(" ".join(["trying", *(str(slot) for slot in slots if slot is not None)]))
        if not self._is_well_formed():
            return False
        self._rules = self._referee.rulebook.rules(request, self.room, behaviour.meta)
        if self._rules:
            for rule in self._matching("refuse"):
                rule.run(self.context)
                return False
        if request.ordered and not self._state.get(request.actor, "@obeys") and not self._choose_instead():
            return self._refuse("order.declined")
        if self.room in self._scene.layouts and (verdict := self._walk_first()) is not None:
            return verdict
        if behaviour.early and not self._run_checks(behaviour.early):
            return False
        if request.noun is not None and not self._meet("noun", request.noun):
            return False
        if request.second is not None and not self._meet("second", request.second):
            return False
        if self._instead is not None or (self._rules and self._choose_instead()):
            return self._follow_instead()
        return self._run_checks(behaviour.checks)

    def _reinterpret(self) -> None:
        for _ in range(limits.ACTION_DEPTH):
            action = self.request.action
            for means in self.behaviour.means:
                if means.request and (means.condition is None or means.condition.run(self.context)):
                    ordered, self.request = self.request.ordered, means.request(self.context)
                    self.request.ordered = ordered and self.request.actor.sort != "player"
                    self.context.bind(self.request)
                    if self.request.action != action:
                        break
            if self.request.action == action:
                return
            self.behaviour = self._referee.rulebook.behaviour(self.request.action)
        raise ScriptError("actions mean one another in a loop", self.behaviour.source.node.where)

    def _is_well_formed(self) -> bool:
        request = self.request
        if request.ordered and ("person" not in request.actor.kinds or self.behaviour.meta):
            return self._refuse("order.impossible")
        return self._is_complete()

    def _is_complete(self) -> bool:
        request = self.request
        if self.room is None:
            return self._refuse("action.impossible")
        for slot in self.behaviour.source.required:
            if getattr(request, slot) is None:
                return self._refuse("action.incomplete")
        for slot, thing in (("noun", request.noun), ("second", request.second)):
            if thing is not None and thing.sort not in ("thing", "player") and self.behaviour.needs[slot] != "known":
                return self._refuse("action.impossible")
        return True

    def _choose_instead(self) -> bool:
        for rule in self._matching("instead"):
            self._instead = rule, self.context.owner
            return True
        return False

    def _walk_first(self) -> bool | None:
        """Become a walk to what is too far off to touch, and put the action off until then. None if all is near."""
        request, scene, state, needs = self.request, self._scene, self._state, self.behaviour.needs
        actor = request.actor
        slots = {thing: needs[slot] for slot in ("second", "noun") if (thing := getattr(request, slot)) is not None}
        loose = [x for x in reversed(slots) if slots[x] in ("reach", "held") and not state.encloses(actor, x)]
        if all(scene.is_near(actor, x) for x in loose) or not all(map(self._can_find, loose)):
            return None
        goal = next((thing for thing in loose if slots[thing] == "held"), loose[0])
        if scene.is_near(actor, goal):
            if slots[goal] != "held":
                return self._refuse("grid_walk.apart")
            return self._meet("noun" if goal is request.noun else "second", goal) and self._walk_first()
        scene.layouts[self.room].postpone(request)
        self.request, self._instead = Request("grid_walk", actor, goal), None
        self.behaviour = self._referee.rulebook.behaviour("grid_walk")
        self.context.bind(self.request)
        return self._passes()

    def _can_find(self, thing: Entity) -> bool:
        """Whether the actor knows where in the room a thing is: it is in sight, or stays put and was seen."""
        actor, scene, state = self.request.actor, self._scene, self._state
        known = "person" not in thing.kinds and (actor.sort != "player" or thing in scene.seen.data)
        return scene.can_perceive(actor, thing) or (
            known and self.room is not None and state.encloses(self.room, thing)
        )

    def _follow_instead(self) -> bool:
        assert self._instead is not None
        rule, self.context.owner = self._instead
        if rule.becomes is None:
            return True
        self._instead, self._rules = None, []
        rule.note_use(self.context)
        return self._hand_over(rule.becomes(self.context))

    def _meet(self, slot: str, thing: Entity) -> bool:
        """Satisfy what the action needs of a noun, taking the obvious steps."""
        need, actor, scene = self.behaviour.needs[slot], self.request.actor, self._scene
        if need == "known" or self._state.location(thing) is actor:
            return True
        at_hand = "door" in thing.kinds and self.room in thing.rooms and thing not in self._state.places.data
        if not at_hand and not scene.can_perceive(actor, thing) and thing not in scene.remembered(actor):
            return self._refuse("needs.unseen")
        while need != "seen" or not (at_hand or scene.can_perceive(actor, thing)):
            barrier = scene.barrier(actor, thing)
            if barrier is None:
                break
            if not self._first(Request("open", actor, barrier), lambda: not scene.is_shut(barrier)):  # noqa: B023
                return False
        if need == "held":
            vessel = self._state.location(thing)
            if "liquid" in thing.kinds and vessel is not None and "container" in vessel.kinds:
                return self._meet(slot, vessel)
            return self._first(Request("take", actor, thing), lambda: self._state.location(thing) is actor)
        return True

    def _run_checks(self, checks: list[Check]) -> bool:
        context, host = self.context, self._host
        context.owner = self._state.world.root
        for check in checks:
            if check.condition is not None and not check.condition.run(context):
                continue
            if host.trace:
                host.trace(f"{check.node.where} <{check.sort}> {check.node.attrs.get('id', '')}".rstrip())
            if check.test is not None:
                said = len(host.out)
                verdict = check.test(context)
                if verdict is False:
                    del host.out[self.start + 1 : said]
                    return False
                if isinstance(verdict, Request):
                    return self._hand_over(verdict)
            elif check.sort == "becomes" and check.request is not None:
                return self._hand_over(check.request(context))
            elif not self._take_step(check):
                return False
        return True

    def _take_step(self, check: Check) -> bool:
        assert check.request is not None
        condition = check.condition
        return self._first(check.request(self.context), lambda: not (condition and condition.run(self.context)))

    def _first(self, request: Request, achieved: Callable[[], bool]) -> bool:
        """Take an implicit step. If it falls short, the action is refused, or has failed if the step left a mark."""
        host, journal = self._host, self._state.journal
        out, by_player = host.out, request.actor.sort == "player"
        preface = len(out)
        if by_player:
            known = f"first.{request.action}" in self._referee.rulebook.catalogue
            host.say(f"first.{request.action}" if known else "first.other", Context(host, self.context.owner, request))
            restyle(out, preface, "note")
        savepoint = journal.savepoint()
        step = self._referee.nested(request)
        if step.status == "done" and achieved() and self._state.outcome == self._outcome:
            if by_player:
                drop_report(out, *step.report)
                # The step's own first steps came before it.
                if step.report[0] > step.start:
                    words, at = out[preface : step.start], step.report[0]
                    out[preface:at] = [*out[step.start : at], *words]
                self._close_up(preface)
            if self._scene.room_of(request.actor) is self.room:
                return True
        if len(journal.log) > savepoint or step.status == "failed":
            self.status, self._instead = "failed", None
        else:
            del out[self.start + 1 : step.start]
        return False

    def _close_up(self, start: int) -> None:
        """Keep "(first …)" on the line above what follows."""
        out = self._host.out
        if all(not piece or isinstance(piece, int) or getattr(piece, "style", "") == "note" for piece in out[start:]):
            out[start:] = [piece for piece in out[start:] if piece is not PARAGRAPH]
            out.append(LINE)

    def _hand_over(self, request: Request) -> bool:
        # What the other action will meet must not run twice.
        shared = self._referee.rulebook.rules(request, self.room, meta=False) if self._rules else []
        self._rules = [owned for owned in self._rules if owned not in shared]
        self._run_rules("before")
        other = self._referee.nested(request)
        if other.status == "refused":
            del self._host.out[self.start + 1 : other.start]
            return False
        self.status, self.report, self._handed_over = other.status, other.report, True
        return True

    def _narrate(self, perform: Callable[[Context], None]) -> None:
        actor, player, out = self.request.actor, self._state.world.player, self._host.out
        watched = actor is player or self._scene.can_see(player, actor)
        start = len(out)
        self.context.owner = self._state.world.root
        perform(self.context)
        self.report = start, len(out)
        if not watched and not self._scene.can_see(player, actor):
            drop_report(out, *self.report)

    def _matching(self, sort: str) -> Iterator[Rule]:
        """Each rule of a sort that applies when its turn comes, with the context's `self` set."""
        for rule, owner in self._rules:
            if rule.sort == sort:
                self.context.owner = owner
                if rule.applies(self.context):
                    yield rule

    def _run_rules(self, sort: str) -> None:
        if self._rules:
            for rule in self._matching(sort):
                rule.run(self.context)

    def _refuse(self, message: str) -> bool:
        del self._host.out[self.start + 1 :]
        self._host.say(message, self.context)
        return False
