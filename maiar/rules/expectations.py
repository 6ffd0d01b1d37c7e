"""The commands that a designer's rules are waiting for. Click menus and `use` draw on them."""

import ast
from collections.abc import Iterator, Sequence

from maiar.model import Entity, Request, State
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Rulebook

# Offered by where a thing is, whatever its rules.
_ROUTINE = ("take", "drop", "examine")


def expected(rulebook: Rulebook, state: State, rule: Rule, owner: Entity, things: Sequence[Entity]) -> list[Request]:
    """The player's requests that a rule may answer, among the things at hand."""
    if rule.sort == "refuse" or rule.actor not in (None, state.world.player) or rule.role == "actor":
        return []
    written = rule.node.attrs.get("action", "").replace(",", " ").split()
    if rule.partner is not None:
        return list(_paired(state, rule.partner, written[0] if written else "use", owner, things))
    # A rule's later actions are other ways to say its first.
    found = (list(_requests(rulebook, state, rule, action, owner, things)) for action in written)
    return next(filter(None, found), [])


def _paired(state: State, partner: Entity, action: str, owner: Entity, things: Sequence[Entity]) -> Iterator[Request]:
    player = state.world.player
    for other in things if owner.sort == "thing" else ():
        if other.node is partner.node and other is not owner:
            applied = state.encloses(player, owner) or not other.kinds.isdisjoint(("fixed", "person"))
            yield Request(action, player, owner, other) if applied else Request(action, player, other, owner)


def _requests(
    rulebook: Rulebook, state: State, rule: Rule, action: str, owner: Entity, things: Sequence[Entity]
) -> Iterator[Request]:
    player, source = state.world.player, rulebook.sources[action]
    compared = _compared(rule, state.world.entities, owner)
    named = [thing for thing in things if any(thing.node is other.node for other in compared)]
    others = named if compared else [thing for thing in state.contents(player) if thing is not owner]
    if owner.sort != "thing":
        if not source.required & {"noun", "second", "direction"} and not compared:
            yield Request(action, player)
        elif "second" not in source.required:
            yield from (Request(action, player, thing) for thing in named)
        else:
            yield from (Request(action, player, one, other) for one in named for other in named if one is not other)
    elif rule.role == "second":
        yield from (Request(action, player, thing, owner) for thing in others)
    elif "second" in source.required or ("second" in source.slots and "second" in _names(rule)):
        yield from (Request(action, player, owner, thing) for thing in others)
    elif "noun" in source.slots and action not in _ROUTINE:
        yield Request(action, player, owner)


def _names(rule: Rule) -> list[str]:
    return [node.id for node in ast.walk(rule.condition.tree) if isinstance(node, ast.Name)] if rule.condition else []


def _compared(rule: Rule, entities: dict[str, Entity], owner: Entity) -> list[Entity]:
    """The things that a rule's condition compares a noun with."""
    names: list[str] = []
    for node in ast.walk(rule.condition.tree) if rule.condition else ():
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            if any(isinstance(side, ast.Name) and side.id in ("noun", "second") for side in sides):
                names += [x.id for side in sides for x in ast.walk(side) if isinstance(x, ast.Name)]
    found = (entities[name] for name in names if name in entities)
    return [entity for entity in found if entity.sort == "thing" and entity is not owner]
