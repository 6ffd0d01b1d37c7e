"""Noun phrases: lists, ALL and EXCEPT, and "the key on the table"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from maiar.model import PART, Entity
from maiar.parser.noun_items import ItemReader, NounItem
from maiar.parser.tokens import COMMA, MARKS

_LONGEST_ITEM = 24
_LONGEST_PLAIN_PHRASE = 3
_SEPARATORS_IN_A_NAME = 4


@dataclass(slots=True)
class NounPhrase:
    items: list[NounItem]
    excluded: Sequence[NounItem] = ()


class PhraseReader(ItemReader):
    def phrase(self, start: int, end: int) -> NounPhrase | None:
        while start < end and self._words[end - 1] in MARKS:
            end -= 1
        while start < end and self._words[start] in MARKS:
            start += 1
        if end - start > _LONGEST_PLAIN_PHRASE and True in self._is_foreign[start:end]:
            return None
        if items := self._list(start, end):
            return NounPhrase(items)
        excepting = self._lexicon.index("except")
        for at in range(start + 1, end):
            if self._words[at] in excepting and (size := self._lexicon.starts("except", self._words, at)):
                self._effort.spend(30)
                items = self._list(start, at - (self._words[at - 1] == COMMA))
                excluded = self._list(at + size, end)
                if items and excluded:
                    return NounPhrase(self._sharing_a_holder(items, excluded[-1]), excluded)
        return None

    def item(self, start: int, end: int) -> NounItem | None:
        if not 0 < end - start <= _LONGEST_ITEM:
            return None
        if (start, end) not in self._items:
            self._items[start, end] = self._named(start, end) or self._placed(start, end)
        return self._items[start, end]

    @cached_property
    def _is_foreign(self) -> list[bool]:
        """For each word, whether no phrase could have it. That spares trying every way to split a long one."""
        lexicon, words, names = self._lexicon, self._words, self._matcher.words
        self._effort.spend(20 + 2 * len(words))
        own = {*self._lexicon.names(self._state, self._state.player).words, *self._matcher.loose_words, *MARKS}
        return [
            not (word in names or word in lexicon.phrase_words or word in own or word.isdecimal())
            and not (before + word in names or word + after in names or word.endswith(lexicon.owner or " "))
            for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False)
        ]

    def _list(self, start: int, end: int) -> list[NounItem]:
        if whole := self.item(start, end):
            return [whole]
        joiners, words = self._lexicon["and"] | {COMMA}, self._words
        stops = [at for at in range(start + 1, end) if words[at] in joiners and words[at - 1] not in joiners]
        items: list[NounItem] = []
        while start < end:
            ahead = [stop for stop in (*stops, end) if stop > start][:_SEPARATORS_IN_A_NAME]
            item = next(filter(None, (self.item(start, stop) for stop in reversed(ahead))), None)
            if item is None:
                return []
            items.append(item)
            start = item.end
            while start < end and words[start] in joiners:
                start += 1
        return [self._sharing_a_head(item, items[0 if self._lexicon.head_first else -1]) for item in items]

    def _sharing_a_head(self, item: NounItem, full: NounItem) -> NounItem:
        """In "red and blue balls", red is a ball."""
        if item.head or item is full:
            return item
        words = self._words[full.start : full.end]
        sharing = self._matcher.match((self._lexicon.head(words),) if self._lexicon.head_first else words[-1:])
        if sharing is None:
            return item
        things = tuple(filter(set(sharing.things).__contains__, item.things))
        return replace(item, things=things, amount=full.amount if sharing.plural else item.amount) if things else item

    def _sharing_a_holder(self, items: list[NounItem], excluded: NounItem) -> list[NounItem]:
        """In "all but the key from the table", all is from the table."""
        said_from = any(self._lexicon.starts("from", self._words, at) for at in range(excluded.start, excluded.end))
        if excluded.holder and said_from:
            return [item if item.holder else self._within(item, excluded.holder) for item in items]
        return items

    def _placed(self, start: int, end: int) -> NounItem | None:
        lexicon, words = self._lexicon, self._words
        links = lexicon.index("within").keys() | lexicon.index("from") | lexicon["of"]
        self._effort.spend(20)
        for at in [at for at in range(start + 1, end - 1) if words[at] in links]:
            self._effort.spend(15)
            size = max(lexicon.starts("within", words, at), lexicon.starts("from", words, at))
            item = self._named(start, at) if size or words[at] in lexicon["of"] else None
            other = item and self.item(at + (size or 1), end)
            if item and other:
                placed = replace(self._within(item, other), end=end) if size and other.things else None
                if placed and (placed.things or words[at] not in lexicon["of"]):
                    return placed
                return replace(item, things=things, end=end) if (things := self._of(item, other)) else placed
        if not lexicon.owner:
            return None
        return self._possessed(start, end) or self._part_after_whole(start, end)

    def _of(self, item: NounItem, other: NounItem) -> tuple[Entity, ...]:
        """ "the cup of tea", "the drawer of the desk" or "the key of brass"."""
        around = {holder for inner in other.things for holder in self._state.holders(inner)}
        vessels = tuple(x for x in item.things if x in around)
        return vessels or self._parts(item, other.things) or tuple(x for x in item.things if x in other.things)

    def _parts(self, item: NounItem, wholes: Sequence[Entity]) -> tuple[Entity, ...]:
        """Those of an item's things that are parts of these, or parts of their parts."""

        def is_part(thing: Entity) -> bool:
            whole = self._state.location(thing) if PART in thing.attributes else None
            return whole is not None and (whole in wholes or is_part(whole))

        return tuple(filter(is_part, item.things))

    def _part_after_whole(self, start: int, end: int) -> NounItem | None:
        """ "the desk's drawer", "desk drawer" and "desk's drawer's knob"."""
        if not self._matcher.has_parts:
            return None
        for at in range(start + 1, end):
            self._effort.spend(20)
            last = self._words[at - 1].removesuffix(self._lexicon.owner)
            first = start + (self._words[start] in self._lexicon["the"])
            match = self._matcher.match((*self._words[first : at - 1], last)) if last and first < at else None
            whole = match or self._named(start, at)
            if whole and (item := self.item(at, end)) and (things := self._parts(item, whole.things)):
                return replace(item, things=things, start=start)
        return None

    def _possessed(self, start: int, end: int) -> NounItem | None:
        """ "Bob's lamp": folding has already dropped the apostrophe."""
        start += self._words[start] in self._lexicon["the"]
        ending = self._lexicon.owner
        for at in [at for at in range(start + 1, end) if self._words[at - 1][-len(ending) :] == ending]:
            self._effort.spend(20)
            owner = self._words[start:at]
            match = self._matcher.match(owner) or self._matcher.match((*owner[:-1], owner[-1][: -len(ending)]))
            people = tuple(thing for thing in match.things if "person" in thing.kinds) if match else ()
            if people and (item := self._named(at, end)):
                return replace(self._within(item, NounItem(start, at, people)), start=start)
        return None

    def _within(self, item: NounItem, holder: NounItem) -> NounItem:
        outers, holders = set(holder.things), self._state.holders
        things = tuple(thing for thing in item.things if not outers.isdisjoint((*holders(thing), *thing.rooms)))
        if not things and holder.things and all(map(_is_backdrop, holder.things)):
            things = tuple(x for x in item.things if x not in outers and self._stands_in_room(x))
        return replace(item, things=things, holder=holder, misplaced=() if things else item.things)

    def _stands_in_room(self, thing: Entity) -> bool:
        place = self._state.location(thing)
        return place is not None and place.sort in ("room", "world")


def _is_backdrop(thing: Entity) -> bool:
    """Only the prose can say that a poster is on the wall, so the player is believed."""
    kinds = thing.kinds
    is_holder = "container" in kinds or "person" in kinds or ("supporter" in kinds and "scenery" not in kinds)
    return "fixed" in kinds and not is_holder
