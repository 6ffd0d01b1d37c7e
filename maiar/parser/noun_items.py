"""One entry of a noun phrase: determiners and a name, or a pronoun."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from maiar.model import Entity, State
from maiar.parser.effort import Effort
from maiar.parser.lexicon import Lexicon, Words
from maiar.parser.name_match import Match, Matcher
from maiar.parser.pronouns import PLURAL, PRONOUNS

Amount = Literal["one", "any", "every", "everything", "itself"]


@dataclass(slots=True)
class NounItem:
    """One entry of a list: the things that fit its words, and how many of them are wanted."""

    start: int
    end: int
    things: tuple[Entity, ...] = ()
    amount: Amount = "one"
    count: int | None = None
    ordinal: int | None = None
    exact: tuple[Entity, ...] = ()
    head: bool = True
    other: bool = False
    own: bool = False
    # No name was given, as in "both".
    implied: bool = False
    pronoun: str = ""
    # Where it was said to be. If it is not there, `things` is empty.
    holder: NounItem | None = None
    misplaced: tuple[Entity, ...] = ()

    @property
    def is_plural(self) -> bool:
        return self.amount == "every" and self.pronoun not in ("that", "what")


class ItemReader:
    """Reads spans of one clause. `implied` is what "the other one" or "both" picks from."""

    def __init__(
        self,
        lexicon: Lexicon,
        state: State,
        words: Words,
        matcher: Matcher,
        actor: Entity,
        pronouns: Mapping[str, tuple[Entity, ...]],
        implied: tuple[Entity, ...] | None = None,
        *,
        effort: Effort,
    ) -> None:
        self._effort = effort
        self._lexicon = lexicon
        self._state = state
        self._words = words
        self._matcher = matcher
        self._actor = actor
        self._pronouns = pronouns
        self._implied = implied
        self._items: dict[tuple[int, int], NounItem | None] = {}

    def _named(self, start: int, end: int) -> NounItem | None:
        words = self._words
        item = NounItem(start, end)
        for at in range(start, end):
            self._effort.spend(40)
            rest = words[at:end]
            match = self._matcher.match(rest)
            if match is not None and not match.exact and self._is_only_a_determiner(rest, head=match.head):
                match = None
            if (match is None or not match.exact) and self._is_reference(at, item, is_a_name=match is not None):
                return item
            if match is not None and at > start + 1 and self._is_a_place(item, at, match):
                return None
            if match is None or not match.head:
                match = self._second_thoughts(rest, match)
            if match is not None:
                item.things, item.exact, item.head = match.things, match.exact, match.head
                if match.plural or item.amount == "everything":
                    item.amount = "every"
                return item
            if not self._is_determiner(at, end, item):
                return None
        return self._unnamed(item)

    def _unnamed(self, item: NounItem) -> NounItem | None:
        """Determiners alone, as in "both" or "the other"."""
        if item.amount != "everything" or item.count is not None:
            item.things, item.implied, item.head = self._implied_things(), True, False
        return item if item.amount != "one" or item.other or item.count or item.ordinal is not None else None

    def _second_thoughts(self, words: Words, match: Match | None) -> Match | None:
        """What else words may name that fit nothing, or fit only as adjectives."""
        match = match or self._match_before_one(words)
        own = None if match and match.head else self._match_player(words)
        return own if own and own.head else match

    def _match_before_one(self, words: Words) -> Match | None:
        """ "red one", or "red ones"."""
        if len(words) < 2 or words[-1] not in self._lexicon["one"]:
            return None
        match = self._matcher.match(words[:-1])
        return match and replace(match, plural=words[-1] != self._lexicon.language.first("one"))

    def _match_player(self, words: Words) -> Match | None:
        """The player's own name or `aka` counts where nothing else goes by that name."""
        player = self._state.player
        is_named = self._state.get(player, "aka") or "name" in player.attributes
        return Matcher(self._lexicon, self._state, [player]).match(words) if is_named else None

    def _is_only_a_determiner(self, words: Words, *, head: bool) -> bool:
        """ "all" and "the sea" do not name the Book of All Things or the Museum of the Sea by their first words."""
        lexicon = self._lexicon
        if len(words) == 1:
            return not head and words[0] in lexicon["everything"]
        is_marker = words[0] in lexicon.object_markers or (head and words[0] in lexicon.of_or_from)
        return is_marker or any(words[0] in lexicon[name] for name in ("the", "any", "everything", "and"))

    def _is_a_place(self, item: NounItem, at: int, match: Match) -> bool:
        """Where "of" is also "from". Spanish "la de bronce" is the bronze one, but "la de la caja" is not the box."""
        lexicon, before = self._lexicon, self._words[item.start : at]
        if lexicon.of_or_from.isdisjoint(before):
            return False
        if item.amount == "everything":
            return match.head and not match.plural
        is_elided = before[0] in lexicon.weak_pronouns and before[1] in lexicon["of"]
        return is_elided and (bool(match.exact) or (match.head and len(before) > 2))

    def _is_reference(self, at: int, item: NounItem, *, is_a_name: bool) -> bool:
        lexicon, words = self._lexicon, self._words[at : item.end]
        if words[0] not in lexicon.structural:
            return False
        is_weak = words[0] in lexicon.weak_pronouns
        if is_weak and (is_a_name or self._is_an_article(at)):
            return False
        # Spanish "todo lo de la caja" and "todo de eso" are everything from somewhere.
        if item.amount == "everything" and (is_weak or not lexicon.of_or_from.isdisjoint(self._words[item.start : at])):
            return False
        if pronoun := self._pronoun(words, self._words[item.end : item.end + 1]):
            item.pronoun, item.things = pronoun, self._pronouns.get(pronoun, ())
            if (is_weak or pronoun in PLURAL) and self._implied is not None:
                item.things = self._implied
            if item.amount == "everything" or (pronoun in (*PLURAL, "that", "what") and item.amount == "one"):
                item.amount = "every"
        elif words[1:] and lexicon.is_entry("every", words):
            item.things, item.amount, item.implied, item.head = self._implied_things(), "every", True, False
        elif lexicon.is_entry("me", words):
            item.things = (self._state.player,)
        elif lexicon.is_entry("you", words):
            item.things = (self._actor,)
        elif lexicon.is_entry("itself", words):
            item.amount = "itself"
        else:
            return False
        return True

    def _is_an_article(self, at: int) -> bool:
        """As Spanish "la" is before a name, though it is a pronoun anywhere else."""
        lexicon, (word, *following) = self._lexicon, self._words[at : at + 2]
        return word in lexicon["article-pronouns"] and not lexicon.naming.isdisjoint(following)

    def _pronoun(self, words: Words, following: Words) -> str:
        lexicon = self._lexicon
        pronoun = next((name for name in PRONOUNS if lexicon.is_entry(name, words)), "")
        # Spanish "se" is "to him" before another pronoun, and otherwise "oneself".
        if pronoun == "whom" and lexicon.is_entry("you", words) and lexicon["attached-pronouns"].isdisjoint(following):
            return ""
        return pronoun

    def _is_determiner(self, at: int, end: int, item: NounItem) -> bool:
        lexicon, word = self._lexicon, self._words[at]
        if word in lexicon["one"] and (item.other or item.ordinal is not None or item.amount != "one"):
            item.count = 1 if item.amount == "any" and word == lexicon.language.first("one") else item.count
            item.amount = item.amount if word == lexicon.language.first("one") else "every"
        elif word in lexicon["everything"]:
            item.amount = "everything"
        elif word in lexicon["every"]:
            item.amount = "every"
        elif word in lexicon["any"] or word in lexicon["another"]:
            item.amount, item.other = "any", item.other or word in lexicon["another"]
        elif word in lexicon["other"]:
            item.other = True
        elif word in lexicon["own"] and at + 1 < end:
            item.own = True
        elif not self._is_number(at, item):
            return word in lexicon["the"] or word in (lexicon.object_markers if at == item.start else lexicon["of"])
        return True

    def _is_number(self, at: int, item: NounItem) -> bool:
        """A count, an ordinal, or the link inside a count of several words."""
        lexicon, word = self._lexicon, self._words[at]
        if (count := lexicon.count([word])) is not None:
            longer = (lexicon.count(self._words[since : at + 1]) for since in range(item.start, at))
            item.count = next((whole for whole in longer if whole is not None), count)
            return True
        if (ordinal := lexicon.ordinal(word)) is not None:
            item.ordinal = ordinal
            return True
        is_link = item.count is not None and word in lexicon["number-link"]
        return is_link and bool(lexicon.count(self._words[at - 1 : at + 2]))

    def _implied_things(self) -> tuple[Entity, ...]:
        if self._implied is not None:
            return self._implied
        last = self._pronouns.get("that", ())
        heads = {word for thing in last for word in self._lexicon.names(self._state, thing).heads}
        return tuple(thing for thing, names in self._matcher.named if not heads.isdisjoint(names.heads))
