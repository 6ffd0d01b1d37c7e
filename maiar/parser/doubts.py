"""Reasons to doubt what the grammar made of a clause, and what to look for instead."""

from collections.abc import Callable
from typing import TypeGuard

from maiar.model import Request
from maiar.parser.chains import Chain
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure
from maiar.parser.rephraser import Rephraser
from maiar.parser.tokens import COMMA
from maiar.parser.wordings import Wording
from maiar.script import Context

Rewording = Callable[[Rephraser], Wording | None]


def is_sure(outcome: Outcome) -> TypeGuard[Command]:
    return isinstance(outcome, Command) and not outcome.guess and not outcome.has_text


def everyday_idiom(wider: Chain, plain: Command) -> Command | None:
    """ "Make off with the bell" is everyday grammar, unless the world has its own plans for making things."""
    situation, outcome = wider.situation, wider.attempt()
    if not (outcome and is_sure(outcome)):
        return None
    is_planned = situation.grammar.rephrasings.is_planned(plain.requests[0].action)
    return None if is_planned.run(Context(situation.host, situation.state.world.root, plain.requests[0])) else outcome


def rewording_for(chain: Chain, outcome: Outcome) -> Rewording | None:
    """What to look for, if there is a reason to doubt what the grammar made of a clause."""
    if isinstance(outcome, Command):
        if COMMA in chain.words and ends_with_a_listener(outcome):
            return Rephraser.ordered
        if not outcome.has_text and _is_put_to_someone(chain):
            return Rephraser.sound
        if outcome.has_text and chain.has_a_light_verb():
            return Rephraser.about_things
        if not (outcome.has_text or chain.lexicon["back-references"].isdisjoint(chain.words)):
            return Rephraser.idiom
        if _may_hide_a_listener(chain, outcome.requests[0]):
            return Rephraser.addressed
    elif isinstance(outcome, Clarification) and outcome.slot:
        if COMMA in chain.words and chain.lexicon.starts("filler-before", chain.words, chain.start):
            return Rephraser.about_things
        if _may_be_whole(chain, outcome):
            return Rephraser.idiom
        if chain.situation.grammar is not chain.situation.grammar.plain:
            return Rephraser.about_things
    return None


def _may_be_whole(chain: Chain, question: Clarification) -> bool:
    """As "go on" is, and Spanish "mete la llave dentro"."""
    start, end = chain.without_filler()
    ends = (chain.words[start], chain.words[end - 1]) if start < end else ()
    return not question.values["things"] or not chain.lexicon["place-adverbs"].isdisjoint(ends)


def _is_put_to_someone(chain: Chain) -> bool:
    """ "Bob, what is in the box?" and "Bob, can I have it?" are questions, not orders."""
    return chain.sentence.actor is not None and chain.lexicon.starts("enquiries", chain.words, chain.start) > 0


def ends_with_a_listener(command: Command) -> bool:
    """ "Give me the pipe, Tom" does not ask for Tom."""
    last = command.requests[-1]
    if last.second is not last.actor or last.noun is None or "person" not in last.noun.kinds:
        return False
    return "person" not in (command.requests[0].noun or last.noun).kinds


def _may_hide_a_listener(chain: Chain, request: Request) -> bool:
    """As "say hello to the old lady" does, if she has another name."""
    if request.action != "say" or request.noun or any(token.quoted for token in chain.tokens):
        return False
    links = {*chain.lexicon.object_markers} or chain.lexicon["order-link"]
    return not links.isdisjoint(chain.words[chain.start : chain.start + 4])


def takes_a_name(plain: Chain, failure: ParseFailure | None, wider: Command) -> bool:
    """A thing that is elsewhere is no everyday word, in "take hammer and nail" or in "open the map"."""
    request, rest = wider.requests[0], wider.rest
    if not rest and (request.noun or request.direction or len(plain.words) == plain.start + 1):
        return False
    failure = failure or plain.failure()
    if not rest:
        return failure.message == "parser.absent" and failure.span != plain.tokens[plain.start].span
    if not (failure.span and failure.span[0] == rest.at):
        return False
    words = plain.lexicon.language.words(rest.text[rest.at :])
    return len(words) == 1 and (failure.refused or words[0] in plain.lexicon.vocabulary)
