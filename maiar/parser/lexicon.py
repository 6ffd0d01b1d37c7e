"""The library's word lists in the forms that the parser looks up, and the words that name each thing."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from maiar.language import word_forms
from maiar.language.typed_numbers import Numbers
from maiar.model import Definitions, Entity, State
from maiar.parser.tokens import MARKS, STOP, Token, tokenise
from maiar.parser.verb_forms import VerbForms, is_conjugated

Words = tuple[str, ...]
_CACHED = 4096
_RECENT_LINES = 32
_ABBREVIATION = re.compile(r"(\w+)\.")
_STOP = re.compile(r"[.;!?…]")
_LEADING_DOT = re.compile(r"(?<![\w.])[.…]+(\w+)")
_INNER_STOP = re.compile(r"\b(\w+)(?= *[.;!?…]+ *(\w+))")
_COMPOUND = re.compile(r"\w+(?:-\w+)+")
# "shelf 2" is one of the shelves.
_NUMBERED = re.compile(r"(?<=[^\W\d]) +[0-9]+$")
_BEFORE_APOSTROPHE = re.compile(r"(\w+)['’](\w+)")
# Lists whose words may stand in a noun phrase without naming anything.
_PHRASE_LISTS = (
    "the any another other own every everything except one and of it him her them that me you itself ordinals last "
    "numbers within from not them-feminine whom what"
)


class Names(NamedTuple):
    """`forms` starts with the thing's name. `plurals` are the words that only a plural has."""

    forms: tuple[Words, ...]
    words: frozenset[str]
    plurals: frozenset[str]
    heads: frozenset[str]
    has_comma: bool


class Lexicon:
    """`grammar` gives the text of every grammar line. Only a language that conjugates has `verbs`."""

    def __init__(self, world: Definitions, grammar: Iterable[str]) -> None:
        self.language = language = world.language
        self.head_first = language.first("name-head") == "first"
        # The ending that makes a name possessive.
        self.owner = language.first("owner")
        self.weak_pronouns = language.entries("attached-pronouns") | language.entries("article-pronouns")
        # What stands before an object of some sorts, as Spanish "a" does before a person. It may always be typed.
        self.object_markers = language.words(" ".join(language.table("object-marker").values()))
        self.numbers = Numbers(language)
        self.count = self.numbers.value
        self._world = world
        self.index = cache(self._build_index)
        self._sets: dict[str, frozenset[str]] = {}
        self._names = lru_cache(_CACHED)(self._build_names)
        self._spell = lru_cache(_CACHED)(self.language.words)
        # A line is looked at again for each of its commands, and players type the same few lines often.
        self.tokens = lru_cache(_RECENT_LINES)(self._tokens)
        # A full stop after one of these, as in "Mr. Finch", need not end a command.
        names = {entity.props.get(name, "") for entity in world.entities.values() for name in ("name", "aka")}
        marked = " , ".join(filter(_STOP.search, names))
        self.abbreviations = set(self.language.words(" ".join(_ABBREVIATION.findall(marked))))
        # Nor is there a stop in ".38", or in the middle of "Stop! sign".
        self._after_a_dot = set(self.language.words(" ".join(_LEADING_DOT.findall(marked))))
        self._around_a_stop = {self.language.words(" ".join(pair)) for pair in _INNER_STOP.findall(marked)}
        self.verbs = VerbForms(language, grammar, self.naming, self.object_markers) if is_conjugated(language) else None

    def __getitem__(self, name: str) -> frozenset[str]:
        """The one-word entries of a list."""
        if name not in self._sets:
            self._sets[name] = frozenset(word for word, found in self.index(name).items() if (word,) in found)
        return self._sets[name]

    def starts(self, name: str, words: Words, at: int = 0) -> int:
        """The length of the longest entry of a list that stands at `at`, or 0."""
        for phrase in self.index(name).get(words[at], ()) if at < len(words) else ():
            if words[at : at + len(phrase)] == phrase:
                return len(phrase)
        return 0

    def is_entry(self, name: str, words: Words) -> bool:
        return bool(words) and words in self.index(name).get(words[0], ())

    def ordinal(self, word: str) -> int | None:
        """The index that "second" or "last" gives."""
        place = self.language.meanings("ordinals").get(word)
        return int(place) - 1 if place and place.isdecimal() else -1 if word in self["last"] else None

    def names(self, state: State, thing: Entity) -> Names:
        props, changed = thing.props, state.properties.get
        name, aka = changed((thing, "name"), props["name"]), changed((thing, "aka"), props["aka"])
        return self._names(name, aka, thing.attributes.get("plural", "") if name == props["name"] else "")

    @cached_property
    def structural(self) -> frozenset[str]:
        lists = (self.index(name) for name in _PHRASE_LISTS.split())
        phrases = (phrase for index in lists for found in index.values() for phrase in found)
        return frozenset(self.object_markers).union(*phrases)

    @cached_property
    def phrase_words(self) -> frozenset[str]:
        """All that a noun phrase may have besides names."""
        lists = ("directions", "tens", "number-link", "attached-pronouns", "article-pronouns")
        return self.structural.union(
            *[words for name in lists for found in self.index(name).values() for words in found]
        )

    @cached_property
    def joiners(self) -> frozenset[str]:
        """What may stand between two commands."""
        return self["and"].union(self["then"], MARKS)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word of every thing's name, wherever it is."""
        things = (entity for entity in self._world.entities.values() if entity.sort in ("thing", "player"))
        texts = {thing.props[name] for thing in things for name in ("name", "aka")}
        return frozenset(self.language.words(" ".join(texts)))

    @cached_property
    def naming(self) -> frozenset[str]:
        """Those of the `vocabulary` that are more than glue."""
        return self.vocabulary - self.language.entries("small")

    @cached_property
    def of_or_from(self) -> frozenset[str]:
        """The words that mean both."""
        return self["of"] & self["from"]

    def head(self, name: Words) -> str:
        """The word that says what a thing is."""
        links = self["name-link"]
        end = next((at for at, word in enumerate(name) if at and word in links), len(name))
        if self.head_first:
            leading = self["the"] | self["any"] | self["before-noun"]
            return next((word for word in name[:end] if word not in leading), name[end - 1])
        return name[end - 1]

    def with_forms(self, phrases: Iterable[Words]) -> list[Words]:
        """A phrase that opens with an infinitive stands for each of its forms."""
        forms = self.verbs.forms if self.verbs else {}
        return [(form, *phrase[1:]) for phrase in phrases for form in forms.get(phrase[0], phrase[:1])]

    def _tokens(self, text: str) -> tuple[Token, ...]:
        """A line's words and marks, less the stops that belong to names."""
        tokens = tokenise(text, self._spell)
        if self.verbs:
            tokens = self.verbs.detached(tokens)
        if not (self._after_a_dot or self._around_a_stop):
            return tokens
        kept: list[Token] = []
        stops: list[Token] = []
        for token in tokens:
            if token.word == STOP:
                stops.append(token)
                continue
            if stops and kept and (kept[-1].word, token.word) in self._around_a_stop:
                stops = []
            if stops and token.word in self._after_a_dot and stops[-1].end == token.start:
                # In "look. .38" the first stop is a real one.
                stops = [stop for stop in stops if kept and stop.start == kept[-1].end]
            kept += [*stops, token]
            stops = []
        return (*kept, *stops)

    def _build_index(self, name: str) -> dict[str, list[Words]]:
        """A list's entries by their first word, longest first."""
        index: dict[str, list[Words]] = {}
        phrases: Iterable[Words] = filter(None, self.language.phrases(name))
        for phrase in sorted(self.with_forms(phrases) if self.verbs else phrases, key=len, reverse=True):
            index[phrase[0]] = [*index[phrase[0]], phrase] if phrase[0] in index else [phrase]
        return index

    def _build_names(self, name: str, aka: str, plural: str) -> Names:
        language = self.language
        texts = [text.strip() for text in (name, *aka.split(","))]
        forms = tuple(language.words(text) for text in texts)
        both = f"{name} {aka}"
        spellings = [found.replace("-", "") for found in _COMPOUND.findall(both)]
        spellings += [owner for owner, ending in _BEFORE_APOSTROPHE.findall(both) if ending in self["owner"]]
        words = {word for form in forms for word in form}.union(language.words(" ".join(spellings)))
        singulars = [_NUMBERED.sub("", text) if text[-1] <= "9" else text for text in texts if text]
        many = [language.words(text) for text in (plural, *(word_forms.plural(language, x) for x in singulars))]
        heads = {self.head(form) for form in (*forms, *many) if form}
        plurals = {word for form in many for word in form} - words
        return Names(forms, frozenset(words | plurals), frozenset(plurals), frozenset(heads), "," in name)
