"""Facts that nobody can learn, and things that are taken for facts."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from maiar.analysis.changes import ANYTHING
from maiar.analysis.trees import parsed, path_of
from maiar.model import Entity
from maiar.rules import knowledge
from maiar.source import Node, Problems, Where
from maiar.tools.check.survey import Survey

# Facts of which the player must know at least one.
_Need = frozenset[Entity]


class _Lesson(NamedTuple):
    """A way to come to know a fact."""

    fact: Entity
    is_for_player: bool
    needs: tuple[_Need, ...]


def check(survey: Survey, problems: Problems) -> None:
    if survey.world.registry.functions["knows"] is not knowledge.knows:  # the world has one of its own
        return
    facts = {id: entity for id, entity in survey.entities.items() if entity.sort == "fact"}
    wanted = {facts[id] for site in survey.sites for id in site.node.listed("about") if id in facts}
    for where, arguments in _questions(survey):
        _check_argument(survey, where, arguments[0], problems)
        wanted.update(facts[id] for id in path_of(arguments[0]) if id in facts and len(arguments) == 1)
    learnt = survey.changes.expand(name for *_, x in survey.changes.all if x.sort == "learn" for name in x.things)
    if facts and ANYTHING not in learnt:
        _check_taught(facts, list(_lessons(survey, facts)), wanted, problems)


def _check_taught(facts: dict[str, Entity], lessons: list[_Lesson], wanted: set[Entity], problems: Problems) -> None:
    """`wanted` are the facts that the player has a use for."""
    learnt, taught = _learnable(lessons), {lesson.fact for lesson in lessons}
    for_player = {lesson.fact for lesson in lessons if lesson.is_for_player}
    for id, fact in facts.items():
        fix = f'add <learn fact="{id}"/> to a rule, topic or choice'
        if fact not in taught:
            problems.warning(fact.node.where, "untaught-fact", f"nothing teaches the fact '{id}'", fix)
        elif fact in for_player and fact not in learnt:
            message = f"'{id}' is taught only where the player needs a fact that they cannot have learnt"
            problems.warning(fact.node.where, "untaught-fact", message, f"{fix} that can be reached first")
        elif fact in wanted and fact not in learnt:
            problems.warning(fact.node.where, "untaught-fact", f"nothing teaches the player the fact '{id}'", fix)


def _questions(survey: Survey) -> Iterator[tuple[Where, list[ast.expr]]]:
    for expression in survey.expressions:
        for tree in ast.walk(expression.tree) if "knows" in expression.source else ():
            match tree:
                case ast.Call(func=ast.Name(id="knows"), args=arguments):
                    yield expression.where, arguments


def _check_argument(survey: Survey, where: Where, argument: ast.expr, problems: Problems) -> None:
    match argument:
        case ast.Constant(value=str(id)):
            fix = f"write knows({id}), with no quotes"
            problems.warning(where, "not-a-fact", f"knows() takes a fact, and '{id}' is text", fix)
        case ast.Name(id=id) if (named := survey.entities.get(id)) and named.sort != "fact":
            fix = f"name a <fact> first, and who knows it second; for a thing, write {id}.seen"
            problems.warning(where, "not-a-fact", f"'{id}' is a {named.sort}, not a fact", fix)


def _lessons(survey: Survey, facts: dict[str, Entity]) -> Iterator[_Lesson]:
    others = _never_played(survey)
    for fact in facts.values():
        yield from (_Lesson(fact, who.id not in others, ()) for who in fact.attributes.get("known-by", ()))
    needs = dict(_needs_of_lessons(survey.world.document, facts, ()))
    for node in (site.node for site in survey.sites if site.node.tag == "learn"):
        named = [facts[node.attrs["fact"]]] if node.attrs["fact"] in facts else _passed_around(survey, facts)
        yield from (_Lesson(fact, node.attrs.get("who") not in others, needs.get(node, ())) for fact in named)


def _never_played(survey: Survey) -> set[str]:
    """Ids. A `<play-as>` that computes its person could mean anyone."""
    played = {site.node.attrs["thing"] for site in survey.sites if site.node.tag == "play-as"}
    others = {id for id, entity in survey.entities.items() if entity is not survey.world.definitions.player}
    return others - played if played <= survey.entities.keys() else set()


def _needs_of_lessons(
    node: Node, facts: dict[str, Entity], needs: tuple[_Need, ...]
) -> Iterator[tuple[Node, tuple[_Need, ...]]]:
    if (about := node.listed("about")) and all(id in facts for id in about):
        needs += (frozenset(facts[id] for id in about),)
    # An <if> has other branches, and a `goto` may lead past a <choice> that has an id.
    if "knows" in node.attrs.get("if", "") and node.tag != "if" and not (node.tag == "choice" and "id" in node.attrs):
        test = parsed(node.attrs["if"])
        for term in test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test]:
            match term:
                case ast.Call(func=ast.Name(id="knows"), args=[ast.Name(id=id)]) if id in facts:
                    needs += (frozenset([facts[id]]),)
    if node.tag == "learn":
        yield node, needs
    for child in node.children:
        yield from _needs_of_lessons(child, facts, needs)


def _passed_around(survey: Survey, facts: dict[str, Entity]) -> list[Entity]:
    """The facts that a computed `<learn>` could mean: those that are named other than to ask who knows them."""
    trees = [*(expression.tree for expression in survey.expressions), *(x.value for x in survey.stores if x.value)]
    asked = {arguments[0] for _, arguments in _questions(survey)}
    names = (x.id for tree in trees for x in ast.walk(tree) if isinstance(x, ast.Name) and x not in asked)
    return [facts[id] for id in dict.fromkeys(names) if id in facts]


def _learnable(lessons: list[_Lesson]) -> set[Entity]:
    learnt: set[Entity] = set()
    while more := {x.fact for x in lessons if x.is_for_player and not any(map(learnt.isdisjoint, x.needs))} - learnt:
        learnt |= more
    return learnt
