"""Primitives that work by running other actions."""

from maiar.model import Request
from maiar.rules.attempt import Referee
from maiar.rules.expectations import expected
from maiar.rules.narration import drop_report
from maiar.script import Context
from maiar.script.operations import as_entity


def empty(context: Context) -> bool:
    """Take each thing out and put it down, so that each meets its own rules."""
    host, referee, holder = context.host, context.host.service(Referee), as_entity(context.noun)
    state, second, start = host.state, context.second, len(host.out)
    action = "drop" if second is None else "put_on" if "supporter" in second.kinds else "put_in"
    things = [x for x in state.contents(holder) if "fixed" not in x.kinds and not referee.scene.is_hidden(x)]
    moved = []
    for thing in things:
        savepoint, reports = state.journal.savepoint(), []
        for request in (Request("take", context.actor, thing), Request(action, context.actor, thing, second)):
            step = referee.nested(request)
            if step.status == "refused":
                state.journal.rollback(savepoint)
                break
            reports.append(step.report)
        else:
            moved.append(thing)
        for report in reports:
            drop_report(host.out, *report)
    if moved:
        said = host.out[start:]
        del host.out[start:]
        host.say("empty.done", context, things=moved)
        host.out += said
    return bool(moved)


def the_expected_action(context: Context) -> Request | None:
    """For `use`: the one action that the rules of these very things are waiting for."""
    host, referee = context.host, context.host.service(Referee)
    things = [thing for thing in (context.noun, context.second) if thing is not None]
    found: dict[str, Request] = {}
    for owner in things:
        for rule in owner.all("rule"):
            for request in expected(referee.rulebook, host.state, rule, owner, things):
                fits = {request.noun, request.second} - {None} == set(things) and request.action != "use"
                complete = not referee.rulebook.sources[request.action].required & {"text", "number", "direction"}
                if fits and complete and _is_telling(referee, request):
                    found.setdefault(request.action, request)
    return next(iter(found.values())) if len(found) == 1 and context.actor.sort == "player" else None


def _is_telling(referee: Referee, request: Request) -> bool:
    """With one thing, only an action of the world's own is obviously its use."""
    return request.second is not None or not referee.rulebook.sources[request.action].library


PRIMITIVES = {"empty": empty, "expected": the_expected_action}
