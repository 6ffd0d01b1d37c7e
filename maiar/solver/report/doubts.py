"""The reasons why a search may have missed moves, and so can prove nothing but a win."""

import ast
from collections.abc import Iterator

from maiar.analysis.terms import WHOLE_ACTION, parts_of
from maiar.analysis.trees import literal
from maiar.analysis.units import Unit
from maiar.model import Value
from maiar.solver.search.move_set import MOST_MANNERS
from maiar.solver.search.system import TransitionSystem

_REMEMBERING = ("mentioned", "addressee")


def doubts_of_relaxation(system: TransitionSystem) -> Iterator[str]:
    """It allows for any text, number, manner and roll of the dice, so few things can make it wrong."""
    for action in sorted(system.program.deferred):
        yield f"The action {action} does something with any two things, and only some pairs were tried."
    if system.program.world.registry.lifecycle_watchers:
        yield "A plugin watches the lifecycle, and may tell apart commands that were taken to be alike."


def doubts(system: TransitionSystem) -> Iterator[str]:
    yield from doubts_of_relaxation(system)
    for action in sorted({ask.action for ask in system.moves.banned}):
        yield f"A use of the action {action} was left out, as no words were found for it."
    yield from lasting_doubts(system)


def lasting_doubts(system: TransitionSystem) -> Iterator[str]:
    """Those that no amount of time would remove."""
    program, usage = system.program, system.slice.usage
    for slot in ("text", "number"):
        if where := program.inputs[slot].doubt:
            yield f"Only some {slot}s were tried, as the rules do more than compare them: {where}"
    yield from _of_plugins(system)
    if program.runtime.scene.layouts:
        yield "Walking about in grid rooms was not searched."
    for name in _REMEMBERING:
        for _, use in usage.reads.get(name, ())[:1]:
            yield f"What the player typed before was not varied, and {name}() depends on it: {use.where}"
    for node, use in usage.reads.get("manner", ()):
        call = usage.parents[node]
        is_literal = isinstance(call, ast.Call) and isinstance(literal(call.args[0]), str)
        if len(system.moves.manners) > MOST_MANNERS or not is_literal:
            yield f"Only some manners were tried: {use.where}"
            break
    for where in () if system.orders_facts else usage.orderings_of_facts():
        yield f"The order in which facts are learnt was not varied: {where}"
    if system.moves.has_unlisted:
        yield "Commands that name several things at once were not tried."
    if system.is_loud:
        yield "Some text rolls the dice that a puzzle depends on, so any command might change the outcome."
    yield from _of_values(system)


def _of_plugins(system: TransitionSystem) -> Iterator[str]:
    program = system.program
    is_foreign = program.is_opaque or program.world.registry.actions or program.foreign_symbols(system.slice.usage)
    typed = (
        x for x in system.moves.actions if x.command and x.command.form.typed & {"text", "number"} and not x.is_idle
    )
    if is_foreign and any(_is_handed_whole(move.command.unit) for move in typed if move.command):
        yield "Only some texts and numbers were tried with what plugins add."


def _is_handed_whole(unit: Unit) -> bool:
    """Whether something that is not understood is given the action."""
    terms = (*unit.requirements, *(x for effect in unit.effects for x in (effect.value, *effect.guards)))
    return any(part[0] == WHOLE_ACTION for term in terms for part in parts_of(term))


def _of_values(system: TransitionSystem) -> Iterator[str]:
    cells = [cell for cell in system.sandbox.slots if cell.variable[0] == "properties"]
    for slot, fresh in system.moves.fresh.items():
        held = sum(max(len(set(fresh).intersection(_items(x))) for x in cell.values) for cell in cells)
        if fresh and held >= len(fresh):
            yield f"The rules store more different {slot}s than were tried."
    subjects = {x for owner in system.program.owners for topic in owner.parts.get("topic", ()) for x in topic.about}
    for cell in cells:
        if cell.key[1] in ("name", "aka") and cell.owner in subjects:
            yield f"Topics about {cell.key[0].id} were not tried under its later names."


def _items(value: Value) -> list[Value]:
    if isinstance(value, list):
        return [x for item in value for x in _items(item)]
    return [] if isinstance(value, dict) else [value]
