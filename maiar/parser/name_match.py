"""How well some words name a thing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from maiar.model import PART, Entity, State
from maiar.parser.lexicon import Lexicon, Names, Words
from maiar.parser.tokens import COMMA, STOP

Describer = Callable[[Entity], frozenset[str]]


@dataclass(slots=True)
class Match:
    """The things that fit best. `exact` are those whose whole name was typed; `head` means not just adjectives."""

    things: tuple[Entity, ...]
    exact: tuple[Entity, ...]
    plural: bool
    head: bool


class Matcher:
    """Matches words against a set of things. With `describe`, a thing also answers to adjectives from its text."""

    def __init__(
        self, lexicon: Lexicon, state: State, things: Iterable[Entity], describe: Describer | None = None
    ) -> None:
        self._lexicon = lexicon
        self._describe = describe
        # All that `describe` could give.
        self.loose_words: frozenset[str] = frozenset()
        self._adjectives: dict[Entity, str] = {}
        self.named = [(thing, lexicon.names(state, thing)) for thing in things]
        self._matches: dict[Words, Match | None] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*[names.words for _, names in self.named])

    @cached_property
    def has_parts(self) -> bool:
        return True in [PART in thing.attributes for thing, _ in self.named]

    def add_adjective(self, thing: Entity, word: str) -> None:
        """Let a thing answer to one more word, so long as one of its own goes with it."""
        self._adjectives[thing] = word

    def match(self, words: Words) -> Match | None:
        if words not in self._matches:
            self._matches[words] = self._best_match(words) if words else None
        return self._matches[words]

    def _best_match(self, words: Words) -> Match | None:
        best: list[tuple[Entity, Names, Words]] = []
        best_fit: tuple[bool, ...] = ()
        single = len(words) == 1
        first, joined = words[0], words[0] + ("" if single else words[1])
        present, adjectives = {*words}, self._adjectives
        for thing, names in self.named:
            is_near = first in names.words or joined in names.words or first in (COMMA, STOP)
            if not (is_near or ((self._describe or thing in adjectives) and present & names.words)):
                continue
            typed = (words if first in names.words else None) if single else self._own_words(words, thing, names)
            if typed and (typed in names.forms or not self._lexicon["small"].issuperset(typed)):
                in_order = single or any(_in_order(typed, form, names) for form in names.forms)
                fit = in_order, not names.heads.isdisjoint(typed), names.plurals.isdisjoint(typed)
                if fit > best_fit:
                    best, best_fit = [], fit
                if fit == best_fit:
                    best.append((thing, names, typed))
        return self._match_of(best, plural=not best_fit[2], head=best_fit[1]) if best else None

    def _match_of(self, best: list[tuple[Entity, Names, Words]], *, plural: bool, head: bool) -> Match:
        exact = [
            thing
            for thing, names, typed in best
            if typed == (name := names.forms[0]) or (typed == name[1:] and name[0] in self._lexicon["the"])
        ]
        return Match(tuple([thing for thing, _, _ in best]), tuple(exact), plural, head)

    def _own_words(self, words: Words, thing: Entity, names: Names) -> Words | None:
        """The typed words as this thing spells them, or None if one is not its own."""
        own: list[str] = []
        borrowed: list[str] = []
        at, lexicon, adjective = 0, self._lexicon, self._adjectives.get(thing)
        while at < len(words):
            word = words[at]
            if word in names.words:
                own.append(word)
            elif (joined := "".join(words[at : at + 2])) in names.words:
                own.append(joined)
                at += 1
            elif word == adjective and (lexicon.head_first or not own):
                pass
            elif word == COMMA:
                if not names.has_comma:
                    return None
            elif word != STOP and not (own and self._is_glue(words, at, adjective)):
                if self._describe is None or (own and not lexicon.head_first) or word in lexicon.structural:
                    return None
                borrowed.append(word)
            at += 1
        named = tuple(own)
        if borrowed and not self._may_borrow(borrowed, named, thing, names):
            return None
        return named if named in names.forms or self._is_part_of_a_name(named, words[-1]) else None

    def _may_borrow(self, borrowed: list[str], own: Words, thing: Entity, names: Names) -> bool:
        """Words from a thing's text go only with a noun of its own."""
        return self._describe is not None and not names.heads.isdisjoint(own) and self._describe(thing) >= set(borrowed)

    def _is_part_of_a_name(self, own: Words, last: str) -> bool:
        """Only a whole name may repeat a word or, where the noun comes first, end in "of"."""
        return len(set(own)) == len(own) and not (self._lexicon.head_first and last in self._lexicon["of"])

    def _is_glue(self, words: Words, at: int, adjective: str | None) -> bool:
        """Whether a word inside a name may be passed over: an article, or an "of" before a word that is not its own."""
        lexicon, word = self._lexicon, words[at]
        if word in lexicon["the"]:
            return word not in lexicon.language.directions
        may_go_on = lexicon.head_first and at + 1 < len(words) and (self._describe or words[-1] == adjective)
        return bool(may_go_on) and word in lexicon["of"]


def _in_order(typed: Words, form: Words, names: Names) -> bool:
    """Whether the words that this form has were typed in its order. A plural stands for any word."""
    remaining = iter(form)
    return all(word in remaining for word in typed if word in form) and (
        typed[-1] in form or typed[-1] in names.plurals
    )
