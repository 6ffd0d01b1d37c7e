"""Why a clause was not understood, told truthfully and without giving anything away."""

from collections.abc import Collection
from itertools import groupby

from maiar.language import word_forms
from maiar.model import Entity, Value
from maiar.parser.clause import Clause
from maiar.parser.outcomes import Lead, ParseFailure
from maiar.parser.tokens import MARKS

_LONGEST_NAME = 4
_LONGEST_RETRY = 12
_MOST_NAMES = 3


def diagnose(clause: Clause) -> ParseFailure:
    words, tokens = clause.words, clause.tokens
    reading, slot, start, end = clause.unmatched or (None, "", 0, len(words))
    verbless = not clause.situation.grammar.opens(words) and (reading is None or not reading.literals)
    if reading is None or (not reading.literals and not verbless):
        slot, start, end = "", 1, len(words)
    strange = _strangers(clause, slot, range(0 if verbless else start, end), range(start, end))
    if slot and not strange and not verbless and (later := _later_phrase(clause, end)):
        start, end = later.start, later.stop
        strange = _strangers(clause, slot, later, later)
    if slot in ("noun", "second") and (absent := _absent(clause, start, end)):
        return absent
    if slot and strange and _is_scenery(clause, strange, end, verbless=verbless):
        span = tokens[strange[0]].start, tokens[strange[-1]].end
        return ParseFailure("parser.scenery", {"word": clause.typed(strange[0], strange[-1] + 1)}, True, span)
    if strange:
        return _unknown_word(clause, slot, strange, range(start, end), verbless=verbless)
    if verbless:
        values = {"word": clause.typed(0, len(words)), "things": _plainly_named(clause, range(len(words)))}
        return ParseFailure("parser.no-verb", values, span=tokens[0].span, lead=_lead(clause))
    return _misfit(clause, slot, start, end)


def _later_phrase(clause: Clause, after: int) -> range | None:
    """In "feed the gull the chips", the first try gave a slot just "the". The trouble is further on."""
    rest = range(after, len(clause.words))
    if not (strange := _strangers(clause, "", rest, rest)):
        return None
    start = end = strange[0]
    while end in strange:
        end += 1
    return range(start - (clause.words[start - 1] in clause.situation.lexicon["small"]), end)


def _lead(clause: Clause, without: Collection[int] = ()) -> Lead:
    """`without` gives the places of the words that were not understood."""
    reading, places = clause.unmatched and clause.unmatched[0], range(len(clause.words))
    tokens = clause.tokens
    is_retried = without and len(places) <= _LONGEST_RETRY
    kept = (at for at in places if at not in without and clause.words[at] not in clause.situation.lexicon["any"])
    return Lead(
        reading.line.action if reading and reading.literals else "",
        tuple(dict.fromkeys(thing for things in _namings(clause, places) for thing in things)),
        " ".join(clause.sentence.text[i:j] for i, j in dict.fromkeys(tokens[at].span for at in kept))
        if is_retried
        else "",
    )


def _namings(clause: Clause, places: range) -> list[list[Entity]]:
    """For each run of these words that names something at hand, the different things that it could mean."""
    situation, matcher = clause.situation, clause.situation.matcher("")
    own = matcher.words - situation.lexicon["small"] - situation.lexicon["name-link"]
    words = clause.words[places.start : places.stop]
    runs = [tuple(run) for is_own, run in groupby(words, own.__contains__) if is_own][:_MOST_NAMES]
    matches = [match for match in map(matcher.match, runs) if match and match.head]
    return [[group[0] for group in situation.alike(match.things[:_MOST_NAMES])] for match in matches]


def _plainly_named(clause: Clause, places: range) -> list[Entity]:
    return list(dict.fromkeys(things[0] for things in _namings(clause, places) if len(things) == 1))


def _strangers(clause: Clause, slot: str, places: range, phrase: range) -> list[int]:
    """The places of words that name nothing."""
    situation, words = clause.situation, clause.words
    grammar, lexicon = situation.grammar, situation.lexicon
    named = situation.matcher(slot if slot in ("room", "known") else "").words | situation.matcher("").words
    strange = [
        at
        for at in places
        if words[at] not in named and words[at] not in lexicon.structural and words[at] not in MARKS
        if lexicon.count(words[at : at + 1]) is None
    ]
    # In "hit door using zork", the stranger is the last word; in "take open", the only one.
    known = grammar.plain.words | lexicon["directions"]
    verb = lexicon.verbs.leading(words) if lexicon.verbs else 0
    foreign = [at for at in strange if words[at] not in known and (at > verb or not grammar.is_verb(words[at]))]
    is_alone = sum(word not in lexicon["small"] for word in words[phrase.start : phrase.stop]) == 1 or len(phrase) == 1
    return foreign or (strange if is_alone else [])


def _is_scenery(clause: Clause, strange: list[int], end: int, *, verbless: bool) -> bool:
    """The strange words stand as a noun would, and the room's text has them all."""
    situation, words = clause.situation, clause.words
    if verbless and (end > 3 or not all(x in situation.prose or x in situation.lexicon["the"] for x in words)):
        return False
    is_a_noun = not (situation.lexicon["name-link"] | situation.lexicon["particles"]) >= {words[at] for at in strange}
    is_prose = is_a_noun and all(_is_prose(clause, words[at]) for at in strange)
    return is_prose and not _is_someones_name(clause, words[strange[-1]])


def _is_someones_name(clause: Clause, word: str) -> bool:
    """The room's text may speak of a person who has yet to be met."""
    state, lexicon = clause.situation.state, clause.situation.lexicon
    names = (str(state.get(x, "name")) for x in state.world.entities.values() if "person" in x.kinds)
    return any(name[:1].isupper() and word in lexicon.language.words(name)[-1:] for name in names)


def _unknown_word(clause: Clause, slot: str, strange: list[int], phrase: range, *, verbless: bool) -> ParseFailure:
    tokens = clause.tokens
    unknown = [at for at in strange if not _is_prose(clause, clause.words[at])]
    at = strange[0] if verbless or not unknown else unknown[0]
    if absent := _absent(clause, at, at + 1):
        return absent
    message = "parser.verb" if at == 0 else "parser.place" if slot in ("room", "known") else "parser.word"
    spans = tuple(tokens[at].span for at in unknown)
    things = _plainly_named(clause, range(len(tokens)) if verbless else phrase)
    values: dict[str, Value] = {"word": clause.typed(at, at + 1), "things": things, "start": "", "name": ""}
    if phrase.start and not verbless:
        values["start"] = clause.typed(0, phrase.start)
        # "take the big dragon" lacks a thing; "take the shiny lamp" and "sleep soundly" only have a word too many.
        if slot and len(phrase) <= _LONGEST_NAME and not things:
            values["name"] = _name(clause, phrase)
    lead = _lead(clause, () if values["name"] else strange)
    return ParseFailure(message, values, span=tokens[at].span, unknown=spans, lead=lead)


def _name(clause: Clause, phrase: range) -> str:
    """A phrase as it was typed, less its article."""
    small = clause.situation.lexicon["small"]
    return clause.typed(next((at for at in phrase if clause.words[at] not in small), phrase.start), phrase.stop)


def _absent(clause: Clause, start: int, end: int) -> ParseFailure | None:
    """The phrase names something that the player has seen, but which is not at hand."""
    situation = clause.situation
    phrase = clause.reader("seen").phrase(start, end)
    parts = [part for item in (phrase.items if phrase else ()) for part in (item.holder, item) if part and part.head]
    for part in parts:
        word = clause.words[part.end - 1]
        things = [thing for thing in part.things if "scenery" not in thing.kinds]
        # This room may have scenery of its own by that name.
        things = things or ([] if _is_prose(clause, word) else list(part.things))
        if things and not any(thing in situation.members for thing in part.things):
            span = clause.tokens[part.start].start, clause.tokens[part.end - 1].end
            name = situation.lexicon.names(situation.state, things[0]).forms[0]
            if len(situation.alike(things)) > 1 or word not in name:
                return ParseFailure("parser.no-match", {"word": _name(clause, range(part.start, part.end))}, True, span)
            return ParseFailure("parser.absent", {"things": things[:1]}, True, span)
    return None


def _is_prose(clause: Clause, word: str) -> bool:
    prose, language = clause.situation.prose, clause.situation.lexicon.language
    return word in prose or word_forms.plural(language, word) in prose


def _misfit(clause: Clause, slot: str, start: int, end: int) -> ParseFailure:
    """Every word is known, but they do not go together."""
    if start >= end:
        return ParseFailure("parser.unfit", span=clause.tokens[0].span, lead=_lead(clause))
    grammar, tokens = clause.situation.grammar, clause.tokens
    named = clause.situation.matcher("").words
    if (
        slot
        and not named.isdisjoint(clause.words[start:end])
        and all(word in named or word in grammar.lexicon["the"] for word in clause.words[start:end])
    ):
        start += clause.words[start] in grammar.lexicon["the"] and end - start > 1
        span = tokens[start].start, tokens[end - 1].end
        return ParseFailure("parser.no-match", {"word": clause.typed(start, end)}, span=span, lead=_lead(clause))
    reader = clause.reader("")
    understood = next((stop for stop in range(end - 1, start, -1) if slot and reader.item(start, stop)), start)
    understood = 0 if grammar.lexicon["small"].issuperset(clause.words[:understood]) else understood
    values = {"start": clause.typed(0, understood) if understood else "", "word": clause.typed(understood, end)}
    lead = _lead(clause, range(understood, end))
    return ParseFailure("parser.partly", values, span=tokens[understood].span, lead=lead)
