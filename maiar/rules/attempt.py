"""One action's passage through Try-Action, Perform-Action and Do-Effects."""

from collections.abc import Callable, Iterator

from maiar.model import NO_PASSAGE, Mark, Request
from maiar.rules.actions import Check
from maiar.rules.implicit_steps import Finished, ImplicitSteps, Loan
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Owned, Rulebook
from maiar.scene import Scene
from maiar.script import Context, Host, ScriptError
from maiar.source import limits


class Attempt:
    """`status` ends as done, failed or refused. `report` is where the action's own words stand in the output."""

    # Whether it was refused only because there was no need.
    is_moot = False

    def __init__(
        self,
        request: Request,
        host: Host,
        scene: Scene,
        rulebook: Rulebook,
        steps: ImplicitSteps,
        nested: Callable[[Request], Finished],
    ) -> None:
        self._host, self._state, self._scene = host, host.state, scene
        self._rulebook, self._steps, self._nested = rulebook, steps, nested
        self.request = request
        self.behaviour = rulebook.behaviour(request.action)
        self.context = Context(host, self._state.world.root, request)
        self.room = scene.room_of(request.actor)
        self.status = "done"
        self.start = self.body = host.out.mark()
        self.report = NO_PASSAGE
        self.loans: tuple[Loan, ...] = ()
        self._savepoint = self._state.journal.savepoint()
        self._rules: list[Owned] = []
        self._instead: Owned | None = None
        self._handed_over = False

    @property
    def has_changed_anything(self) -> bool:
        return len(self._state.journal.log) > self._savepoint

    @property
    def is_promising(self) -> bool:
        """After Try-Action: whether it is neither refused nor bound to fail."""
        return self.status == "done" and not (self._instead and self._instead[0].node.flag("fails"))

    def try_action(self) -> bool:
        """Decide whether the action goes ahead. If not, it has said why and left no trace."""
        self._host.out.begin_report()
        self.body = self._host.out.mark()
        if self._passes() or self.status == "failed":  # an implicit step that failed had effects that stand
            return True
        self._give_up()
        return False

    def perform(self) -> None:
        if self._instead is not None:
            rule, self.context.owner = self._instead
            rule.run(self.context)
            self.status = "failed" if rule.node.flag("fails") else "done"
        elif self.status == "done" and not self._handed_over:
            if self._rules:
                self._run_rules("before")
            if self.behaviour.perform is not None and self._state.outcome in (None, self._outcome):
                self._narrate(self.behaviour.perform)

    def do_effects(self) -> None:
        if self._rules and self._instead is None and self.status == "done":
            for rule in self._matching("after"):
                if not rule.node.flag("report", default=True):
                    self._host.out.drop_report(self.report)
                rule.run(self.context)
        for loan in self.loans:
            self._steps.repay(loan, self.context)
        request = self.request
        if (request.noun or request.second) and request.actor is self._state.player and not self.behaviour.meta:
            for slot, thing in (("noun", request.noun), ("second", request.second)):
                if (
                    thing
                    and thing.sort == "thing"
                    and thing is not request.actor
                    and self.behaviour.needs[slot] != "known"
                ):
                    self._scene.handled(thing)

    @property
    def needs(self) -> dict[str, str]:
        return self.behaviour.needs

    def refuse(self, message: str) -> bool:
        self._host.out.retract(self.body)
        self._host.say(message, self.context)
        return False

    def meet(self, slot: str) -> bool:
        """Satisfy what the action needs of a noun."""
        thing = getattr(self.request, slot)
        return self._goes_on(self._steps.meet(self.behaviour.needs[slot], thing, self))

    def become(self, request: Request) -> bool:
        """Try another action in this one's place."""
        self.request, self._instead = request, None
        self.behaviour = self._rulebook.behaviour(request.action)
        self.context.bind(request)
        return self._passes()

    def veto(self, since: Mark) -> None:
        """A condition on the lifecycle has held the action back. Whatever it said is the refusal."""
        out = self._host.out
        reason = out.cut(since) if out.has_text(since) else None
        self._give_up()
        out.cut(self.start)
        out.begin_report()
        if reason is None:
            self._host.say("action.impossible", self.context)
        else:
            out.extend(reason)

    def _give_up(self) -> None:
        self._state.journal.rollback(self._savepoint)
        self.status = "refused"

    def _passes(self) -> bool:
        self._outcome = self._state.outcome
        if not (self._is_understood() and self._is_allowed()):
            return False
        request, behaviour, layout = self.request, self.behaviour, self._scene.layouts.get(self.room)
        if behaviour.early and not self._run_checks(behaviour.early):
            return False
        if layout is not None and (verdict := layout.approach(self)) is not None:
            return verdict
        if request.noun is not None and not self.meet("noun"):
            return False
        if request.second is not None and not self.meet("second"):
            return False
        if self._instead is not None or (self._rules and self._choose_instead()):
            return self._follow_instead()
        return self._run_checks(behaviour.checks)

    def _is_understood(self) -> bool:
        asked = self.request
        if has_meanings := bool(self.behaviour.means):
            if not self._is_complete():
                self._trace()
                return False
            self._reinterpret()
        request = self.request
        if self._host.trace:
            self._trace()
        if request.ordered and ("person" not in request.actor.kinds or self.behaviour.meta):
            return self.refuse("order.impossible")
        return (has_meanings and request is asked) or self._is_complete()

    def _trace(self) -> None:
        request = self.request
        slots = (request.actor, request.action, request.noun, request.second, request.direction)
        if self._host.trace:
            self._host.trace(" ".join(["trying", *(str(slot) for slot in slots if slot is not None)]))

    def _is_allowed(self) -> bool:
        """Whether no `<refuse>` rule stops it, and an actor who was given an order is willing."""
        request = self.request
        if request.ordered and self._scene.distance and self._scene.distance.is_out_of_earshot(request.actor):
            return self.refuse("order.unheard")
        self._rules = self._rulebook.rules(request, self.room, self.behaviour.meta, self._state.player)
        if self._rules:
            for rule in self._matching("refuse"):
                rule.run(self.context)
                return False
        if request.ordered and not self._state.get(request.actor, "@obeys") and not self._choose_instead():
            return self.refuse("order.declined")
        return True

    def _reinterpret(self) -> None:
        for _ in range(limits.ACTION_DEPTH):
            action = self.request.action
            for means in self.behaviour.means:
                if means.request and (means.condition is None or means.condition.run(self.context)):
                    ordered, self.request = self.request.ordered, means.request(self.context)
                    self.request.ordered = ordered and self.request.actor is not self._state.player
                    self.context.bind(self.request)
                    if self.request.action != action:
                        break
            if self.request.action == action:
                return
            self.behaviour = self._rulebook.behaviour(self.request.action)
        raise ScriptError("actions mean one another in a loop", self.behaviour.source.node.where)

    def _is_complete(self) -> bool:
        request = self.request
        if self.room is None:
            return self.refuse("action.impossible")
        for slot in self.behaviour.source.required:
            if getattr(request, slot) is None:
                return self.refuse("action.incomplete")
        if request.noun is None and request.second is None:
            return True
        for slot, thing in (("noun", request.noun), ("second", request.second)):
            if thing is not None and thing.sort not in ("thing", "player") and self.behaviour.needs[slot] != "known":
                return self.refuse("action.impossible")
        return True

    def _choose_instead(self) -> bool:
        for rule in self._matching("instead"):
            self._instead = rule, self.context.owner
            return True
        return False

    def _follow_instead(self) -> bool:
        assert self._instead is not None
        rule, self.context.owner = self._instead
        if rule.becomes is None:
            return True
        self._instead, self._rules = None, []
        rule.note_use(self.context)
        return self._hand_over(rule.becomes(self.context))

    def _run_checks(self, checks: list[Check]) -> bool:
        context, host = self.context, self._host
        context.owner = self._state.world.root
        for check in checks:
            if check.condition is not None and not check.condition.run(context):
                continue
            if host.trace:
                host.trace(f"{check.node.where} <{check.sort}> {check.node.attrs.get('id', '')}".rstrip())
            if check.test is not None:
                said = host.out.mark()
                verdict = check.test(context)
                if verdict is False:
                    host.out.retract(self.body, said)
                    self.is_moot = check.node.flag("moot")
                    return False
                if isinstance(verdict, Request):
                    return self._hand_over(verdict)
            elif check.sort == "becomes" and check.request is not None:
                return self._hand_over(check.request(context))
            elif not self._take_step(check):
                return False
        return True

    def _take_step(self, check: Check) -> bool:
        """Take it again while it is still called for and names something new, as in climbing out of three boxes."""
        assert check.request is not None
        condition, context, next_request = check.condition, self.context, check.request
        taken: list[Request] = []

        def pending() -> Request | None:
            return next_request(context) if condition and condition.run(context) else None

        request: Request | None = next_request(context)
        while request is not None:
            taken.append(request)
            if not self._goes_on(self._steps.take(request, lambda: pending() not in taken, self)):
                return False
            request = pending()
        return True

    def _goes_on(self, status: str) -> bool:
        if status == "failed":
            self.status, self._instead = status, None
        return status == "done"

    def _hand_over(self, request: Request) -> bool:
        # What the other action will meet must not run twice.
        shared = self._rulebook.rules(request, self.room, meta=False, player=self._state.player) if self._rules else []
        self._rules = [owned for owned in self._rules if owned not in shared]
        self._run_rules("before")
        other = self._nested(request)
        if other.status == "refused":
            self._host.out.retract(self.body, other.start)
            return False
        self.status, self.report, self._handed_over = other.status, other.report, True
        return True

    def _narrate(self, perform: Callable[[Context], None]) -> None:
        actor, player, out = self.request.actor, self._state.player, self._host.out
        watched = actor is player or self._host.silent or self._scene.can_see(player, actor)
        start = out.mark()
        self.context.owner = self._state.world.root
        perform(self.context)
        self.report = out.since(start)
        if not watched and not self._scene.can_see(player, actor):
            out.drop_report(self.report)

    def _matching(self, sort: str) -> Iterator[Rule]:
        """Each rule of a sort that applies when its turn comes, with the context's `self` set."""
        for rule, owner in self._rules:
            if rule.sort == sort:
                self.context.owner = owner
                if rule.applies(self.context):
                    yield rule

    def _run_rules(self, sort: str) -> None:
        for rule in self._matching(sort):
            rule.run(self.context)
