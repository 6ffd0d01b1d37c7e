"""Where in a line each sort of capture might begin and end: a quick first test, which rules out most spans."""

from collections.abc import Sequence
from functools import cached_property

from maiar.parser.chains import Chain
from maiar.parser.pronouns import PRONOUNS
from maiar.parser.scope import Scope

_LONGEST_THING = 10
_PHRASES = ("room", "way", "absent", "prose")
# The sorts of one word that are cheap enough to read at once.
_WORDS = ("epithet", "singular", "owner", "generic", "numeral", "repeat")
_RUNS = ("words", "fact", "remark", "adjunct", "chatter", "preamble", "duration", *_PHRASES)


class CaptureEdges(dict[str, list[Sequence[int]]]):
    """A pattern's `Edges`, each sort's found on first use."""

    def __init__(self, chain: Chain) -> None:
        self._chain, self._words = chain, chain.words
        self._situation: Scope = chain.situation
        self._lexicon = chain.lexicon
        # The sorts that have turned out to be nowhere in the line.
        self.lacking: set[str] = set()

    def text(self, name: str, start: int, end: int) -> str | None:
        raise NotImplementedError

    def __missing__(self, sort: str) -> list[Sequence[int]]:
        ends = self[sort] = self._thing_ends if sort in ("thing", "held") else self._ends(sort)
        if not any(ends):
            self.lacking.add(sort)
        return ends

    def _ends(self, sort: str) -> list[Sequence[int]]:
        words, size = self._words, len(self._words)
        anywhere: list[Sequence[int]] = [range(at + 1, size + 1) for at in range(size)]
        if (last := self._last_words(sort)) is not None:
            return self._ends_in(last, sort, anywhere) if last else [()] * size
        if sort == "description":
            return [x[1:] if self._is_a_participle(word) else () for word, x in zip(words, anywhere, strict=True)]
        if sort in ("command", "sequel", "infinitive", "clause"):
            return self._command_ends(sort, anywhere)
        if sort == "verb":
            return [(at + 1,) * self._situation.grammar.is_verb(words[at]) for at in range(size)]
        if sort in _WORDS:
            return [(at + 1,) * (at > 0 and bool(self.text(sort, at, at + 1))) for at in range(size)]
        if sort in ("direction", "count"):
            return [x[:2] for x in anywhere]
        return anywhere if sort in _RUNS else [x[:1] for x in anywhere]

    def _ends_in(self, last: set[str], sort: str, anywhere: list[Sequence[int]]) -> list[Sequence[int]]:
        is_kind, words = sort in self._situation.state.world.kinds, self._words
        most = None if is_kind or sort in _PHRASES else 1
        return [
            [end for end in x[:most] if words[end - 1] in last] for x in (self._thing_ends if is_kind else anywhere)
        ]

    def _last_words(self, sort: str) -> set[str] | None:
        """Those of the line's words in which a capture of a rare sort could end."""
        situation, lexicon, words = self._situation, self._lexicon, {*self._words}
        if sort in situation.state.world.kinds:
            named = [names.words for thing, names in situation.matcher("").named if sort in thing.kinds]
            return words - situation.matcher("").words.difference(*named) if named else set()
        if sort in ("room", "way", "absent"):
            return words & situation.matcher("seen" if sort == "absent" else "room").words
        if sort == "adverb":
            endings = tuple(lexicon["adverb-endings"])
            return {word for word in words if word.endswith(endings)}
        if sort not in _WORDS and (stems := tuple(lexicon.language.meanings(f"{sort}-stems"))):
            return {word for word in words if word.endswith(stems)} | (words & {*lexicon.language.meanings(sort)})
        return None

    def _is_a_participle(self, word: str) -> bool:
        return word in self._lexicon["participles"] or word.endswith(tuple(self._lexicon["participle-endings"]))

    def _command_ends(self, sort: str, anywhere: list[Sequence[int]]) -> list[Sequence[int]]:
        words, verbs = self._words, self._lexicon.verbs
        if sort == "command":
            return [x if self._situation.grammar.opens(words, at) else () for at, x in enumerate(anywhere)]
        if sort == "sequel":
            return [x if at in self._clause_ends else () for at, x in enumerate(self["command"])]
        if sort == "clause":
            return [[end for end in spans if end in self._clause_ends] for spans in self["command"]]
        return [x if not verbs or word in verbs.forms else () for word, x in zip(words, self["command"], strict=True)]

    @cached_property
    def obstacles(self) -> int:
        """A bit for each word that is no name, no link, and no verb at the start of a command."""
        lexicon, words, is_verb = self._lexicon, self._words, self._situation.grammar.is_verb
        usual = lexicon.phrase_words | lexicon["links"] | lexicon["particles"] | lexicon.joiners
        usual |= self._situation.matcher("").words
        strange = [at for at, word in enumerate(words) if word not in usual]
        return sum(
            [1 << at for at in strange if (at and words[at - 1] not in lexicon.joiners) or not is_verb(words[at])]
        )

    @cached_property
    def _closing(self) -> frozenset[str]:
        lists = (*PRONOUNS, "me", "you", "one", "everything", "other")
        return self._situation.matcher("").words.union(*map(self._lexicon.__getitem__, lists))

    @cached_property
    def _clause_ends(self) -> set[int]:
        """In "go down a hole", the determiner shows that "down" has an object."""
        lexicon, pairs = self._lexicon, zip(self._words, (*self._words[1:], ""), strict=True)
        loose, determiners = lexicon["particles"] | lexicon["directions"], lexicon["determiners"]
        nouns = self._closing | lexicon["ways"]
        return {at for at, (x, y) in enumerate(pairs, 1) if x in nouns or (x in loose and y not in determiners)}

    @cached_property
    def _thing_ends(self) -> list[Sequence[int]]:
        """A noun phrase opens with a determiner or a name, and closes with a name or a pronoun."""
        lexicon, words, last = self._lexicon, self._words, self._closing
        first = (
            last | lexicon["directions"] | (lexicon.structural - lexicon["within"] - lexicon["from"] - lexicon["and"])
        )
        closing = [at + 1 for at, word in enumerate(words) if word in last]
        return [
            [end for end in closing if at < end <= at + _LONGEST_THING] if word in first or word.isdecimal() else ()
            for at, word in enumerate(words)
        ]
