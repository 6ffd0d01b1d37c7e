"""Primitives that work by running other actions."""

from functools import partial

from maiar.model import Entity, Request
from maiar.rules.expectations import expectations
from maiar.rules.referee import Referee
from maiar.rules.rulebook import Rulebook
from maiar.scene.at_hand import AtHand
from maiar.script import Context, Footprint
from maiar.script.compiler import Primitive
from maiar.script.operations import as_entity, here


def empty(context: Context) -> bool:
    """Take each thing out and put it down, so that each meets its own rules."""
    host, referee, holder = context.host, context.host.service(Referee), as_entity(context.noun)
    state, second, start = host.state, context.second, host.out.mark()
    action = "drop" if second is None else "put_on" if "supporter" in second.kinds else "put_in"
    things = [x for x in state.contents(holder) if "fixed" not in x.kinds and not referee.scene.is_hidden(x)]
    moved = []
    for thing in things:
        savepoint = state.journal.savepoint()
        taking, loan = referee.steps.borrow(Request("take", context.actor, thing), thing)
        if taking.status == "refused":
            continue
        putting = referee.nested(Request(action, context.actor, thing, second))
        host.out.drop_report(taking.report)
        if putting.status == "refused":
            state.journal.rollback(savepoint)
            continue
        host.out.drop_report(putting.report)
        referee.steps.repay(loan, context)
        moved.append(thing)
    if moved:
        said = host.out.cut(start)
        host.say("empty.done", context, things=moved)
        host.out.extend(said)
    return bool(moved)


def the_expected_action(context: Context, *, named: bool) -> Request | None:
    """For `use`: the action that the rules are waiting for with these very things, or if not `named` with any."""
    host, rulebook = context.host, context.host.service(Referee).rulebook
    things = [thing for thing in (context.noun, context.second) if thing is not None]
    found = [
        expectation
        for expectation in expectations(rulebook, host.state, here(context), AtHand(things))
        if expectation.named == named and _is_use_of(things, expectation.request, rulebook)
    ]
    live = [expectation for expectation in found if expectation.is_live(host)]
    likeliest = sorted(live or (found if named else []), key=lambda expectation: not expectation.rule.matters)
    if not likeliest or context.actor is not context.host.state.player:
        return None
    # With one thing and several of the world's own verbs, nothing is obvious.
    return likeliest[0].request if len(things) == 2 or len({x.request.action for x in likeliest}) == 1 else None


def _is_use_of(things: list[Entity], request: Request, rulebook: Rulebook) -> bool:
    source = rulebook.sources[request.action]
    if {request.noun, request.second} - {None} != set(things) or source.required & {"text", "number", "direction"}:
        return False
    return request.action != "use" and (request.second is not None or not source.library)


PRIMITIVES: dict[str, tuple[Primitive, Footprint]] = {
    "empty": (empty, Footprint(tries="take:contents drop:contents put_in:contents put_on:contents")),
    "expected": (partial(the_expected_action, named=True), Footprint(tries="expected")),
    "expected-of-anything": (partial(the_expected_action, named=False), Footprint(tries="expected")),
}
