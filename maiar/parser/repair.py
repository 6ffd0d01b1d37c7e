"""Mending a typo when just one correction makes sense. A real word is no typo."""

import re
from collections.abc import Iterable
from itertools import product
from math import prod
from typing import NamedTuple

from maiar.language.slips import LONGEST_WORD, one_edit_from, sound_of
from maiar.parser import orders
from maiar.parser.chains import Chain
from maiar.parser.outcomes import Clarification, Command, ParseFailure, Sentence
from maiar.parser.scope import Scope
from maiar.parser.tokens import STOP

_MOST_TYPOS = 2
_SHORTEST_RARE = 5
_SHORTEST_STUMP = 3
_SHORTEST_SOUND = 3
_MOST_LETTERS = 2
# Each guess is parsed, so there are only so many, and fewer in a long sentence.
_MOST_GUESSES = 16
_MOST_WORDS_PARSED = 80
_SURE = 3


class Repair(NamedTuple):
    """`command` is the mended sentence alone. A `sense` of 0 is too costly a mistake to make for the player."""

    sentence: Sentence
    typed: list[str]
    meant: list[str]
    command: str
    sense: int


def repairs(situation: Scope, sentence: Sentence, failure: ParseFailure) -> list[Repair]:
    """The most sensible of the different commands that one edit to each unknown word would give."""
    words = _unknown_words(situation, sentence, failure)
    if not words:
        return []
    if any(situation.lexicon.language.has_word(word) for word in words):
        found = _repairs_among(situation, sentence, failure, [_as_phrasal_verb(situation, word) for word in words])
        return [repair for repair in found if repair.sense == _SURE and len(repair.command.split()) > 2]
    return _repairs_of_slips(situation, sentence, failure, words)


def _repairs_of_slips(situation: Scope, sentence: Sentence, failure: ParseFailure, words: list[str]) -> list[Repair]:
    """A slip is likelier to be of a common verb than of one of the hundreds of everyday ones."""
    usual, verbs = _usual_words(situation), situation.grammar.by_verb
    found = _repairs_among(situation, sentence, failure, [_neighbours(situation, word, usual) for word in words])
    if found and found[0].sense == _SURE:
        # "tak" is as near to "tap" as to "take", but sounds like only one.
        alike = _sounding_like(situation, words[0], [x.meant[0] for x in found if x.meant[0] in verbs and found[1:]])
        return [x for x in found if x.meant[0] in alike] or found
    near = one_edit_from(words[0], _with_forms(situation, verbs) - usual) if len(words[0]) >= _SHORTEST_RARE else ()
    rare = sorted({x for x in near if x[0] == words[0][0]} | _sounding_like(situation, words[0], usual))
    others = _repairs_among(
        situation, sentence, failure, [rare, *(_neighbours(situation, word, usual) for word in words[1:])]
    )
    return others if others and (not found or others[0].sense > found[0].sense) else found


def near_miss(situation: Scope, sentence: Sentence, failure: ParseFailure) -> str | None:
    """The one command that a real word may have been a slip for, as "tale lamp" for "take lamp". It is never run."""
    words = _unknown_words(situation, sentence, failure)
    if len(words) != 1 or not situation.lexicon.language.has_word(words[0]):
        return None
    known = situation.matcher("").words | _with_forms(situation, situation.grammar.usual_verbs)
    found = _repairs_among(situation, sentence, failure, [sorted(one_edit_from(words[0], known))])
    return found[0].command if len(found) == 1 and found[0].sense == _SURE else None


def _unknown_words(situation: Scope, sentence: Sentence, failure: ParseFailure) -> list[str]:
    """Nothing, unless each of them could be a slip."""
    lexicon = situation.lexicon
    if len(failure.unknown) > _MOST_TYPOS:
        return []
    words = ["".join(lexicon.language.words(sentence.text[start:end])) for start, end in failure.unknown]
    # "there's" is English, though the dictionary has no contractions.
    parts = [re.split("['’]", sentence.text[start:end].lower()) for start, end in failure.unknown]
    if any(rest and stem not in lexicon.vocabulary and lexicon.language.has_word(stem) for stem, *rest in parts):
        return []
    # The name of something elsewhere is no typo, and a single letter could be anything.
    if any(len(word) < 2 or word in lexicon.vocabulary or word in lexicon["cancel"] for word in words):
        return []
    return words


def _usual_words(situation: Scope) -> set[str]:
    lexicon = situation.lexicon
    known = situation.matcher("").words | situation.matcher("room").words | situation.grammar.plain.words
    known |= _with_forms(situation, situation.grammar.plain.by_verb) if lexicon.verbs else set()
    known |= lexicon.structural | lexicon["then"] | lexicon["directions"] | lexicon["polite-before"]
    return {*known, *lexicon["again"]} - lexicon["me"] - lexicon["you"] - lexicon["last"]


def _with_forms(situation: Scope, verbs: Iterable[str]) -> set[str]:
    conjugated = situation.lexicon.verbs
    return {form for verb in verbs for form in conjugated.forms.get(verb, (verb,))} if conjugated else set(verbs)


def _neighbours(situation: Scope, word: str, known: set[str]) -> list[str]:
    """Those one edit away, or spelt as they sound by the table "misspellings"; and the word as two."""
    respelt = {word.replace(*pair) for pair in situation.lexicon.language.meanings("misspellings").items()}
    near = one_edit_from(word, known) | (respelt - {word}) & known
    if not near and len(set(word)) > 1:  # a word that was drawn out, as "loooook" is
        near = {re.sub(r"(.)\1{2,}", letters, word) for letters in (r"\1", r"\1\1")} - {word} & known
    if not near and len(word) >= _SHORTEST_STUMP:  # a verb that was cut short
        near = {verb for verb in situation.grammar.usual_verbs if verb[: len(word)] == word}
    return sorted(near) + [" ".join(pair) for pair in _halves(word) if known.issuperset(pair)]


def _sounding_like(situation: Scope, word: str, known: Iterable[str]) -> set[str]:
    """As "trane" does "train", and "chk" does "check". Their first vowels must agree, if the word has one."""
    sounds = situation.lexicon.language.meanings("sounds")
    if not sounds or len(word) > LONGEST_WORD:
        return set()
    vowels = {letter for letter, sound in sounds.items() if not sound}
    first = next((at for at, letter in enumerate(word) if letter in vowels), 0)
    close = [x for x in known if x[: first + 1] == word[: first + 1] and abs(len(x) - len(word)) <= _MOST_LETTERS]
    situation.effort.spend(20 * len(close))
    heard = sound_of(word, sounds)
    is_telling = len(heard) + (word[first] in vowels) >= _SHORTEST_SOUND
    return {x for x in close if is_telling and sound_of(x, sounds) == heard}


def _as_phrasal_verb(situation: Scope, word: str) -> list[str]:
    """ "pickup" is a word, but "pickup lamp" is still "pick up lamp"."""
    verbs, particles = situation.grammar.plain.by_verb, situation.lexicon["particles"]
    return [f"{verb} {particle}" for verb, particle in _halves(word) if verb in verbs and particle in particles]


def _halves(word: str) -> list[tuple[str, str]]:
    return [(word[:at], word[at:]) for at in range(2, min(len(word), LONGEST_WORD) - 1)]


def _repairs_among(
    situation: Scope, sentence: Sentence, failure: ParseFailure, guesses: list[list[str]]
) -> list[Repair]:
    if not all(guesses):
        return []
    spans, chain = failure.unknown, Chain(situation, sentence)
    end = next((at for at, token in enumerate(chain.tokens) if token.start > spans[-1][0] and token.word == STOP), None)
    size = len(chain.tokens[chain.start : end])
    if prod(map(len, guesses)) > min(_MOST_GUESSES, _MOST_WORDS_PARSED // max(size, 1)):
        return []
    after = 0 if end is None else len(sentence.text) - chain.tokens[end].start
    typed = [sentence.text[start:stop] for start, stop in spans]
    found: dict[object, Repair] = {}
    for meant in product(*guesses):
        mended = sentence
        for span, word in reversed(list(zip(spans, meant, strict=True))):
            mended = mended.spliced(*span, word)
        command = mended.text[mended.at : len(mended.text) - after].strip()
        if judged := _judge(situation, mended._replace(text=command, at=0)):
            found.setdefault(judged[1], Repair(mended, typed, list(meant), command, judged[0]))
    best = max((repair.sense for repair in found.values()), default=0)
    return [repair for repair in found.values() if repair.sense == best]


def is_sensible(situation: Scope, sentence: Sentence) -> bool:
    """Whether the line's next command is one that a player would mean."""
    return (_judge(situation, sentence) or (0,))[0] == _SURE


def _judge(situation: Scope, sentence: Sentence) -> tuple[int, object] | None:
    """How sensible a mended line is, and what it would do."""
    chain = Chain(situation, sentence)
    if chain.start >= len(chain.words):  # "und" mended to "and" leaves no command
        return None
    if situation.lexicon.is_entry("again", chain.clause_words()[0]):
        return _SURE, "again"
    if len(chain.words) == 1 and not situation.grammar.is_verb(chain.words[0]):
        match = situation.matcher("").match(chain.words)
        if match is None or not match.head:
            return None
    outcome = chain.attempt()
    if isinstance(outcome, Command):
        source = situation.grammar.usages[outcome.requests[0].action].source
        if source.flag("after-end"):  # quitting or restarting by accident costs too much
            return 0, source.id
        return 1 if outcome.guess else 2 + outcome.plausible, repr(outcome.requests)
    if isinstance(outcome, Clarification) and outcome.things:
        return _SURE, outcome.things
    if order := not isinstance(outcome, Clarification) and orders.address(chain):
        return _SURE, repr(order[0])
    return (1, repr(outcome.values)) if isinstance(outcome, Clarification) and outcome.values["things"] else None
