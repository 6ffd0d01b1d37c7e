"""Who is to obey a command: "Bob, go", "tell Bob to go" or "Bob go"."""

from collections.abc import Callable
from dataclasses import replace

from maiar.model import Entity, Request
from maiar.parser.chains import Chain
from maiar.parser.disambiguation import Disambiguator
from maiar.parser.grammar_lines import GrammarLine
from maiar.parser.outcomes import Clarification, Command, ParseFailure, Sentence
from maiar.parser.scope import Scope
from maiar.parser.tokens import COMMA
from maiar.parser.twins import Twins

Addressee = Entity | Clarification | ParseFailure
_LONGEST_ADDRESS = 6
# For a language that has no grammar for it.
_TALK = GrammarLine("talk", ("noun",), True, False, None, {})


def address(chain: Chain) -> tuple[Addressee, int] | None:
    """Who an order is for, and where its text begins."""
    words, lexicon = chain.words, chain.lexicon
    start = chain.after_filler(chain.start)
    start += (before := lexicon.verbs.leading(words, start) if lexicon.verbs else 0)
    verb = lexicon.starts("order-verbs", words, start)
    if not verb and (before or words[start] in lexicon.object_markers):
        return None
    # The pronoun of "le digo que…" is all the address there is.
    if before and words[start + verb :][1:] and words[start + verb] in lexicon["order-link"]:
        actor = _is_order(chain, start + verb) and _addressed(chain, start - before, start, anything=False)
        return (actor, chain.tokens[start + verb + 1].start) if actor else None
    # That of "dile a Ana que…" only repeats it.
    doubled = words[start + verb : start + verb + 2]
    verb += bool(
        verb and doubled[1:] and doubled[0] in lexicon["spare-pronouns"] and doubled[1] in lexicon.object_markers
    )
    return _named(chain, start, start + verb)


def _named(chain: Chain, start: int, name: int) -> tuple[Addressee, int] | None:
    """The shortest name that an order follows. From `start` to `name` is the verb, if any, as in "tell Bob to go"."""
    words, lexicon, has_verb = chain.words, chain.lexicon, name > start
    for end in range(name + 1, min(name + _LONGEST_ADDRESS, len(words) - 1) + 1):
        if end == start + 1 and words[start] in lexicon.weak_pronouns:  # as in "la cocina"
            continue
        linked = words[end] in lexicon["order-link"] if has_verb else words[end] == COMMA
        opens = chain.after_filler(end + linked)
        if opens >= len(words) or not (linked or chain.situation.grammar.opens(words, opens)):
            continue
        if has_verb and not (_is_order(chain, end) if linked else _is_unlinked_order(chain, end, opens)):
            continue
        last = end - (has_verb and linked and end > name + 1 and words[end - 1] in lexicon["order-manners"])
        if actor := _addressed(chain, name, last, anything=linked and not chain.is_command(start, end)):
            return actor, chain.tokens[end + linked].start
    return None


def _is_order(chain: Chain, link: int) -> bool:
    """After a link that may also report, as Spanish "que" does, only a whole command is one."""
    if chain.words[link] not in chain.lexicon["report-link"]:
        return True
    wider = Chain(chain.situation.widened(), chain.sentence)
    return wider.is_command(wider.after_filler(link + 1))


def _is_unlinked_order(chain: Chain, end: int, opens: int) -> bool:
    """ "Tell Bob take it" is one, but "tell Bob I have it" is news."""
    return not chain.lexicon.starts("speaker", chain.words, end) and chain.is_command(opens)


def able_twin(question: Clarification, order: Sentence, scope_of: Callable[[Entity | None], Scope]) -> Addressee:
    """Of identical people, an order is for one who could carry it out."""
    situation = scope_of(None)

    def trouble(person: Entity) -> int | None:
        chain = Chain(scope_of(person), order._replace(actor=person))
        outcome = chain.attempt() if chain.start < len(chain.words) else None
        return situation.rehearse(outcome.requests[0]) if isinstance(outcome, Command) else None

    able = Twins(situation, trouble).workable(question.things)
    if len(situation.alike(able)) == 1:
        return able[0]
    return replace(question, things=tuple(x for x in question.things if x in able))


def _addressed(chain: Chain, start: int, end: int, *, anything: bool) -> Addressee | None:
    situation, words = chain.situation, chain.words[start:end]
    phrase = situation.reader(words, "").phrase(0, len(words))
    if phrase is None:
        return None
    for item in phrase.items:
        if item.pronoun in ("him", "her", "whom") and not item.things:  # the only one here, if there is just one
            continue
        people = tuple(thing for thing in item.things if "person" in thing.kinds)
        item.things = people or (item.things if anything and len(phrase.items) == 1 else ())
        if not item.things:
            return None
    line, request = (*situation.grammar.usages["talk"].lines, _TALK)[0], Request("talk", situation.actor)
    chosen = Disambiguator(situation, line, request, "noun", words, chain.sentence.choices).choose(phrase)
    if not isinstance(chosen, list):
        return chosen if isinstance(chosen, Clarification) else None
    return chosen[0] if len(chosen) == 1 else ParseFailure("parser.one-actor", refused=True)
