"""Where the next command on a line may begin and end, as far as its words alone can tell."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from maiar.parser.lexicon import Words
from maiar.parser.outcomes import Sentence
from maiar.parser.readings import cost_of, readings_of
from maiar.parser.scope import Scope
from maiar.parser.tokens import COMMA, MARKS, STOP, as_typed

ItemT = TypeVar("ItemT")
# What is said aloud anyway need not be split from what is being said.
_SPEECH = ("greet", "yes", "no", "sorry", "thank")

MOST_BOUNDARIES = 8
# Of a long clause, this many words at each end are enough to tell whether its middle is free text.
KEPT_WORDS = 14
LONG_CLAUSE = 3 * KEPT_WORDS


@dataclass(slots=True)
class Boundary:
    """A clause may end before the token `end`; the next would begin at `resume`."""

    end: int
    resume: int
    hard: bool
    # Whether a command could begin after it, once that is known.
    opens: bool | None = None


def abridged(items: tuple[ItemT, ...]) -> tuple[ItemT, ...]:
    return items[:KEPT_WORDS] + items[-KEPT_WORDS:] if items[LONG_CLAUSE:] else items


class Boundaries:
    """A line from its cursor on."""

    def __init__(self, situation: Scope, sentence: Sentence) -> None:
        self.situation = situation
        self.sentence = sentence
        self.lexicon = situation.lexicon
        self.tokens = tokens = self.lexicon.tokens(sentence.text)
        self.words = tuple([token.word for token in tokens])
        self.start = self.skip_joiners(bisect_left(tokens, sentence.at, key=lambda x: x.start) if sentence.at else 0)
        # A long line is gone through several times, but each place in it is judged, and paid for, once.
        self._separator_at: dict[int, Boundary] = {}
        self._filler_ends: dict[int, int] = {}
        self._commands: dict[Words, bool] = {}

    def clause_words(self) -> tuple[tuple[str, ...], Boundary]:
        start, end = self.without_filler()
        return self.words[start:end], self._boundary(self.start)

    def without_filler(self) -> tuple[int, int]:
        """Where the shortest clause begins and ends, polite words aside."""
        return self.after_filler(self.start), self._before_filler(self.start, self._boundary(self.start).end)

    def possible_ends(self) -> list[int]:
        return [boundary.end for boundary in self._boundaries(self.start)]

    def sentence_end(self) -> int:
        """The first place where a clause must end."""
        return next(boundary.end for boundary in self._separators(self.start) if boundary.hard)

    def typed(self, start: int, end: int) -> str:
        return as_typed(self.sentence.text, self.tokens, start, end)

    def has_a_light_verb(self) -> bool:
        """Whether its verb may not be the one that matters, as in "I think I'll go" or "make the bell ring"."""
        verb = self.after_filler(self.start)
        sizes = {at: self.lexicon.starts("filler-before", self.words, at) for at in range(self.start, verb + 1)}
        return (self.sentence.actor is None and self.lexicon.starts("light-verbs", self.words, verb) > 0) or any(
            size > 1 and at + size > verb for at, size in sizes.items()
        )

    def follows_on(self) -> bool:
        """Whether the clause has, or comes just after, a word such as "then" or "too"."""
        first, last = self.without_filler()
        before = self.start
        while before and self.words[before - 1] in self.lexicon.joiners - {STOP}:
            before -= 1
        around = (*self.words[before:first], *self.words[last : self.possible_ends()[0]])
        return not self.lexicon["likewise"].isdisjoint(around) or self.words[first] in self.lexicon["another"]

    def retraction(self) -> tuple[int, int] | None:
        """If the clause is taken back at once: where it ends, and where the line goes on."""
        lexicon, words = self.lexicon, self.words
        if lexicon.joiners.isdisjoint(words):
            return None
        for boundary in islice(self._separators(self.start), MOST_BOUNDARIES):
            size = words[boundary.end : boundary.resume][-1:] in ((COMMA,), (STOP,)) and lexicon.starts(
                "retractions", words, boundary.resume
            )
            after = boundary.resume + size
            is_whole = size and (after == len(words) or words[after] in MARKS)
            if is_whole or (size and lexicon.starts("corrections", words, boundary.resume)):
                return boundary.end, self.skip_joiners(after)
            if boundary.hard or self._may_open_clause(boundary):
                break
        return None

    def _boundary(self, start: int) -> Boundary:
        return self._boundaries(start, 1)[0]

    def _boundaries(self, start: int, most: int = MOST_BOUNDARIES) -> list[Boundary]:
        if self.lexicon.joiners.isdisjoint(self.words):
            return [Boundary(len(self.words), len(self.words), True)]
        found = []
        for boundary in self._separators(start):
            if boundary.opens is None:
                boundary.opens = boundary.hard or self._may_open_clause(boundary)
            if boundary.opens:
                found.append(boundary)
                if boundary.hard or len(found) == most:
                    break
        return found

    def _may_open_clause(self, boundary: Boundary) -> bool:
        words, at = self.words, self.after_filler(boundary.resume)
        if at >= len(words) or (words[boundary.end] == COMMA and self._is_a_correction(boundary.end, at)):
            return False
        if self.situation.grammar.opens(words, at) or words[at] in self.lexicon["again"]:
            return True
        between = words[boundary.end : boundary.resume]
        return STOP in between or (between != (COMMA,) and not self.lexicon["then"].isdisjoint(between))

    def _is_a_correction(self, comma: int, after: int) -> bool:
        """Spanish "no, coge el pan" does not go northwest first, though "no, n, e" does."""
        if comma != self.start + 1 or self.words[self.start] not in (directions := self.lexicon["directions"]):
            return False
        return self.words[self.start] == self.lexicon.language.first("no") and self.words[after] not in directions

    def _separators(self, start: int) -> Iterator[Boundary]:
        words, tokens, joiners, known = self.words, self.tokens, self.lexicon.joiners, self._separator_at
        at, size = self.after_filler(start) + 1, len(words)
        while at < size:
            is_joiner = words[at] in joiners and not (tokens[at].quoted and not tokens[self.start].quoted)
            if is_joiner and (at in known or words[at] in MARKS or not self.lexicon.starts("false-joiners", words, at)):
                yield (boundary := known[at] if at in known else self._separator(at))
                at = boundary.resume
            at += 1
        yield Boundary(size, size, True)

    def _separator(self, at: int) -> Boundary:
        words, lexicon, resume = self.words, self.lexicon, self.skip_joiners(at)
        self.situation.effort.spend(12)
        between, hard = words[at:resume], resume == len(words)
        if between != (COMMA,) and not hard:
            is_short = words[at - 1] in lexicon.abbreviations or words[at - 1] in lexicon["titles"]
            ends = STOP in between and not (between == (STOP,) and is_short)
            then = lexicon["then"].intersection(between)
            hard = ends or (bool(then) and not then & self.situation.matcher("").words)
        self._separator_at[at] = boundary = Boundary(at, resume, hard)
        return boundary

    def _end_of_text(self, start: int) -> Boundary:
        """Free text runs on until something that reads as a whole command.

        This is one pass over the line, so the allowance does not cut it short: a speech may be as long as a line.
        """
        with self.situation.effort.overdrawn():
            for boundary in self._separators(start):
                if boundary.resume == len(self.words):
                    break
                opening = self.after_filler(boundary.resume)
                if not self._may_be_command(opening):
                    continue
                end = self._boundary(boundary.resume).end
                if self.is_command(opening, end) and not self._joins_facts(start, boundary, end):
                    return boundary
        return boundary

    def _joins_facts(self, start: int, boundary: Boundary, end: int) -> bool:
        """In "connect taps and jump", a verb is the name of the second of two things that the player knows."""
        words, situation = self.words, self.situation
        if boundary.hard or "fact" not in situation.state.world.tags or end - start > LONG_CLAUSE:
            return False
        facts = situation.facts()
        return bool(facts.match(words[boundary.resume : end]) and facts.match(words[boundary.end - 1 : boundary.end]))

    def is_command(self, start: int, end: int | None = None) -> bool:
        words = abridged(self.words[start : self._boundary(start).end if end is None else end])
        if words not in self._commands:
            self._commands[words] = self.lexicon.is_entry("again", words) or self._is_whole(words)
        return self._commands[words]

    def _is_whole(self, words: Words) -> bool:
        grammar = self.situation.grammar
        self.situation.effort.spend(cost_of(grammar, words) if words else 0)
        readings = readings_of(grammar, words)
        if not words[1:] and any(x.line.action in _SPEECH for x in readings):  # Spanish "no" is also northwest
            readings = [x for x in readings if x.line.parts != ("direction",)]
        for reading in readings:
            self.situation.effort.spend(10)
            things = [word for slot, i, j in reading.spans if slot in ("noun", "second") for word in words[i:j]]
            known = all(word in self.lexicon.structural or self._is_name(word) for word in things)
            if known and not reading.missing and not reading.line.fallback and reading.line.action not in _SPEECH:
                return True
        return False

    def _may_be_command(self, start: int) -> bool:
        grammar = self.situation.grammar
        if grammar.opens(self.words, start) or self.words[start] in self.lexicon.index("again"):
            return True
        return False in [line.library for line in grammar.verbless]

    def _is_name(self, word: str) -> bool:
        return word in self.situation.matcher("").words or word in self.lexicon.vocabulary or word in MARKS

    def skip_joiners(self, at: int) -> int:
        words, joiners = self.words, self.lexicon.joiners
        while at < len(words) and words[at] in joiners:
            at += 1
        return at

    def after_filler(self, start: int) -> int:
        words, at, ends, passed = self.words, start, self._filler_ends, []
        while at not in ends and (size := self.lexicon.starts("polite-before", words, at)):
            self.situation.effort.spend(10)
            passed += [at]
            at += size + (words[at + size : at + size + 1] == (COMMA,))
        at = ends.get(at, at)
        for place in (start, *passed):
            ends[place] = at
        return at if at < len(words) and words[at] != STOP else start

    def _before_filler(self, start: int, end: int) -> int:
        self.situation.effort.spend(10)
        for size in (3, 2, 1):
            if end - size > start and self.lexicon.is_entry("polite-after", self.words[end - size : end]):
                return self._before_filler(start, end - size - (self.words[end - size - 1] == COMMA))
        return end
