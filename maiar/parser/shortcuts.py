"""The quick way through the parser, for a line that is one plain command with at most one thing.

Whenever there is any doubt it gives up, and the full pipeline reaches the same answer.
"""

from typing import NamedTuple

from maiar.model import Entity, Request, State
from maiar.parser.grammar import Grammar
from maiar.parser.lexicon import Words
from maiar.parser.outcomes import Command
from maiar.parser.readings import readings_of
from maiar.parser.tokens import MARKS
from maiar.scene import Scene


class Plan(NamedTuple):
    """What can be known from the words alone."""

    action: str
    direction: str | None
    noun: Words


def plan_for(grammar: Grammar, line: str) -> Plan | None:
    lexicon = grammar.lexicon
    tokens = lexicon.tokens(line)
    words = tuple([token.word for token in tokens])
    while words and words[-1] in MARKS:
        words = words[:-1]
    if not words or not lexicon.dividing.isdisjoint(words) or any(token.quoted for token in tokens):
        return None
    whole = [reading for reading in readings_of(grammar, words) if not reading.missing and not reading.line.fallback]
    if len(whole) != 1:
        return None
    line_read, spans = whole[0].line, whole[0].spans
    if line_read.condition is not None or line_read.supplied or line_read.derived or len(spans) > 1:
        return None
    match spans:
        case ():
            return Plan(line_read.action, None, ())
        case (("direction", start, end),):
            return Plan(line_read.action, lexicon.language.table("directions")["".join(words[start:end])], ())
        case (("noun", start, end),) if lexicon.structural.isdisjoint(words[start:end]):
            return Plan(line_read.action, None, words[start:end])
    return None


def follow(plan: Plan, grammar: Grammar, state: State, scene: Scene, line: str) -> Command | None:
    player = state.world.player
    noun: Entity | None = None
    if plan.noun:
        names_of, last = grammar.lexicon.names, plan.noun[-1]
        for thing in (*scene.perceived(player), *scene.remembered(player)):
            names = names_of(state, thing)
            if last in names.words:
                if noun is not None or not any(form[-len(plan.noun) :] == plan.noun for form in names.forms):
                    return None
                noun = thing
        if noun is None or grammar.lexicon["small"].issuperset(plan.noun):
            return None
    return Command([Request(plan.action, player, noun, None, plan.direction)], source=line)
