"""The sorts of words that a `<rephrase>` pattern can capture, and what each gives to the new wording.

    words       anything
    word        one word
    verb        one word that can begin a command
    command     words that begin with one
    infinitive  a command whose verb is one
    direction   a direction
    count       a number
    numeral     a number in words that, in digits, is in the name of something at hand
    duration    a length of time, with its unit
    thing       a noun phrase for something at hand; or, by the id of a kind, for something of that kind
    held        one for something that the actor carries
    absent      a thing that the player has seen, and that is not at hand
    room        a room that the player knows of
    way         such a room next door, which gives the direction to it
    fact        a fact that the player knows
    prose       words from the descriptions of what is in sight
    adverb      a word that names nothing and has one of the "adverb-endings"
    clause      a command whose last word could end one: a thing's, a direction or a particle
    remark      real words that name nothing in the world, with none of the "qualms" among them
    adjunct     a remark of several words that does not open with one of the "links", and has one of the
                "adjunct-words", if there are any, in its first two
    chatter     a remark that may also have "denials", but opens the line with no verb except one of the "chat-verbs"
    preamble    a remark that is no question, has none of the "provisos", and does not end in one of the "governors"
    description a participle, one of the "links" and other real words, with no "provisos": "pinned to the wall"
    sequel      a further command, of a plain verb and its object
    repeat      the word before it, typed again
    cry         one of the "cries" with letters drawn out, which gives it plain
    epithet     one of the "epithets" that is in no thing's name
    singular    a word whose plural names something at hand, which gives that
    generic     one of the "kind-nouns", which gives the name of the only thing of its kind at hand
    owner       a possessive, which gives the name
    ~until      that word with one slip in it

Any other sort, such as `past`, is a form of a verb, which gives the verb: by the table of that name, or else by the
table "past-stems", whose entry `ied > y` or `ed > |e` says what may replace an ending.
"""

from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from maiar.language import clock_times, word_forms
from maiar.language.slips import one_edit_from
from maiar.model import Entity
from maiar.parser.chains import Chain
from maiar.parser.loose_words import LooseWords
from maiar.parser.name_match import Matcher
from maiar.parser.phrases import PhraseReader
from maiar.scene import routes
from maiar.script import Context

_SHORTEST_STEM = 2
# The sorts whose edges say all.
_UNCHECKED = ("words", "word", "verb", "command", "infinitive", "clause")


class Captures(LooseWords):
    """Reads spans of one line. `named` keeps the thing, room or fact that each span turned out to be."""

    def __init__(self, chain: Chain) -> None:
        super().__init__(chain)
        self._given: dict[tuple[str, int, int], str | None] = {}
        self.named: dict[tuple[int, int], Entity] = {}

    def text(self, name: str, start: int, end: int) -> str | None:
        """What a capture gives, or None if these words are not of its sort."""
        if (name, start, end) not in self._given:
            self._situation.effort.spend(8)
            found = self._read(name.rstrip("0123456789"), start, end)
            self._given[name, start, end] = self._chain.typed(start, end) if found is True else found or None
        return self._given[name, start, end]

    def _read(self, sort: str, start: int, end: int) -> str | bool | None:
        words, language = self._words[start:end], self._lexicon.language
        if sort in _UNCHECKED:
            return True
        if sort in self.READERS:
            return self.READERS[sort](self, start, end)
        if sort[0] == "@":
            return language.meanings(sort[1:]).get(" ".join(words)) or True
        if sort in self._situation.state.world.kinds:
            return self._is_thing(start, end, sort)
        if sort[0] == "~":
            return min(one_edit_from(words[0], {sort[1:]}), default=None)
        return self._base_verb(sort, words[0])

    def _is_thing(self, start: int, end: int, kind: str = "") -> bool:
        last, lexicon = self._words[end - 1], self._lexicon
        phrase = self._reader.phrase(start, end)
        # "red" alone is a thing only where no noun could follow, or else "take red key" would be read as two.
        if phrase is None or not (
            kind == "person"
            or phrase.items[-1].head
            or self._words[start] in lexicon["article-pronouns"]
            or phrase.items[-1].other
            or last in lexicon["one"]
            or self._stands_alone(start, end)
        ):
            return False
        things = [x for item in phrase.items for x in item.things if not kind or kind in x.kinds]
        if things:
            self.named[start, end] = things[0]
        return bool(things) or (not kind and phrase.items[0].amount == "everything")

    def _stands_alone(self, start: int, end: int) -> bool:
        """As "alarm" does for an alarm clock, in "turn the alarm on and the lamp off"."""
        lexicon, words, names = self._lexicon, self._words, self._situation.matcher("").words
        if lexicon.head_first or (start and words[start - 1] in names and words[start] not in lexicon["small"]):
            return False
        return end == len(words) or (words[end] in lexicon["links"] and words[end] not in lexicon.joiners)

    def _is_held(self, start: int, end: int) -> bool:
        thing = self._is_thing(start, end) and self.named.get((start, end))
        return bool(thing and self._situation.state.encloses(self._situation.actor, thing))

    def _is_absent(self, start: int, end: int) -> bool:
        is_seen = not self._is_thing(start, end) and self._is_one_of(self._situation.matcher("seen"), start, end)
        return is_seen and self.named[start, end] not in self._situation.members

    def _is_room(self, start: int, end: int) -> bool:
        rooms = self._situation.matcher("room")
        # With no verb before it, "manager" is not the Manager's Office.
        return self._is_one_of(rooms, start, end) and (
            start > 0 or not self._heads_of(start, end).isdisjoint(self._words)
        )

    def _heads_of(self, start: int, end: int) -> frozenset[str]:
        return self._lexicon.names(self._situation.state, self.named[start, end]).heads

    def _way(self, start: int, end: int) -> str | None:
        situation = self._situation
        if not self._is_room(start, end) or (here := situation.scene.room_of(situation.actor)) is None:
            return None
        ways = routes.apparent_exits(Context(situation.host, here), here, situation.actor)
        typed = self._lexicon.language.typed_direction
        return next((typed(way.direction) for way in ways if way.to is self.named[start, end]), None)

    def _is_fact(self, start: int, end: int) -> bool:
        situation = self._situation
        # "Finch" is still Finch when he has left the room, and not short for "Finch's alibi".
        if self._is_one_of(situation.matcher("known"), start, end) and "person" in self.named.pop((start, end)).kinds:
            return False
        return self._is_one_of(situation.facts(), start, end)

    def _is_one_of(self, matcher: Matcher, start: int, end: int) -> bool:
        words = self._words[start:end]
        match = matcher.match(words) or (words[0] in self._lexicon["small"] and matcher.match(words[1:]))
        if match:
            self.named[start, end] = match.things[0]
        return bool(match)

    def _plural(self, start: int, end: int) -> str | None:
        word, names = self._words[start], self._situation.matcher("").words
        plural = word_forms.plural(self._lexicon.language, word)
        return plural if plural in names and word not in self._lexicon.vocabulary else None

    def _generic(self, start: int, end: int) -> str | None:
        situation, word = self._situation, self._words[start]
        kind = self._lexicon.language.meanings("kind-nouns").get(word)
        if kind is None or word in self._lexicon.vocabulary or word in situation.prose:
            return None
        names = {situation.state.get(thing, "name") for thing in situation.scope if kind in thing.kinds}
        return names.pop() if len(names) == 1 else None

    def _owner(self, start: int, end: int) -> str | None:
        word = self._words[start]
        name = word.removesuffix(self._lexicon.owner)
        return name if name != word and name in self._situation.matcher("").words else None

    def _base_verb(self, form: str, word: str) -> str | None:
        table, is_verb = self._lexicon.language.meanings, self._situation.grammar.is_verb
        stems, cuts = table(f"{form}-stems"), range(_SHORTEST_STEM, len(word))
        regular = [word[:at] + end for at in cuts if word[at:] in stems for end in stems[word[at:]].split("|")]
        regular = [stem for stem in regular if stem not in self._lexicon["directions"]]  # "need" is no past of "ne"
        return next(filter(is_verb, [table(form).get(word, ""), *regular]), None)

    def _is_direction(self, start: int, end: int) -> bool:
        return "".join(self._words[start:end]) in self._lexicon.language.directions

    def _count(self, start: int, end: int) -> str | None:
        count = self._lexicon.count(self._words[start:end])
        return None if count is None else str(count)

    def _numeral(self, start: int, end: int) -> str | None:
        count = self._count(start, end) if self._words[start] in self._lexicon["numbers"] else None
        return count if count in self._situation.matcher("").words else None

    def _is_duration(self, start: int, end: int) -> bool:
        if self._lexicon["time-units"].isdisjoint(self._words[start:end]):
            return False
        self._situation.effort.spend(30 + 10 * (end - start))
        chain = self._chain
        # From the end of the word before, or a minus sign would be lost.
        text = chain.sentence.text[chain.tokens[start - 1].end if start else 0 : chain.tokens[end - 1].end]
        return clock_times.duration(self._lexicon.language, text) is not None

    @cached_property
    def _reader(self) -> PhraseReader:
        return self._situation.shared_reader(self._words, "")

    READERS: ClassVar[dict[str, Callable[["Captures", int, int], str | bool | None]]] = {
        "direction": _is_direction,
        "count": _count,
        "numeral": _numeral,
        "duration": _is_duration,
        "thing": _is_thing,
        "held": _is_held,
        "absent": _is_absent,
        "room": _is_room,
        "way": _way,
        "fact": _is_fact,
        "prose": LooseWords._is_prose,
        "adverb": LooseWords._is_adverb,
        "remark": LooseWords._is_remark,
        "adjunct": LooseWords._is_adjunct,
        "epithet": LooseWords._is_epithet,
        "chatter": LooseWords._is_chatter,
        "preamble": LooseWords._is_preamble,
        "description": LooseWords._is_description,
        "sequel": LooseWords._is_sequel,
        "repeat": LooseWords._is_repeat,
        "cry": LooseWords._cry,
        "singular": _plural,
        "owner": _owner,
        "generic": _generic,
    }


SORTS = frozenset((*_UNCHECKED, *Captures.READERS))
