"""The next command on a line: the longest clause that makes sense."""

from maiar.parser import asides
from maiar.parser.boundaries import KEPT_WORDS, LONG_CLAUSE, MOST_BOUNDARIES, Boundaries, Boundary, abridged
from maiar.parser.clause import Clause
from maiar.parser.diagnosis import diagnose
from maiar.parser.disambiguation import UNFIT
from maiar.parser.grammar_lines import SLOTS
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure, Sentence
from maiar.parser.readings import readings_of
from maiar.parser.tokens import MARKS, STOP, is_attached

_MARKS = frozenset(MARKS)
_TOPICAL = ("ask", "tell", "consult")


class Chain(Boundaries):
    """`rewritten` is the line that the outcome refers to, if it had to be changed."""

    rewritten: Sentence | None = None
    _lost: Clause

    def next_command(self) -> Outcome:
        return self.attempt() or self.failure()

    def failure(self) -> ParseFailure:
        """Why `attempt` found nothing."""
        self.situation.effort.left -= 500
        return diagnose(self._lost)

    def attempt(self) -> Outcome | None:
        """What the longest clause that makes sense comes to, if any does."""
        second_best: tuple[Outcome, Clause, Boundary] | None = None
        boundaries = self._boundaries(self.start)
        for boundary in reversed(boundaries):
            outcome, clause = self._understand(self.start, boundary)
            if outcome is None or (boundary is not boundaries[0] and _is_doubtful(outcome, clause)):
                if outcome and not second_best:
                    second_best = outcome, clause, boundary
                continue
            if second_best and isinstance(outcome, Clarification) and self._is_inside_a_name(boundary):
                break
            if clause.best and clause.best.reading.spans and clause.best.reading.spans[-1][0] == "text":
                boundary = self._end_of_text(self._index_of(clause, clause.best.reading.spans[-1][1]))
                longer, extended = self._understand(self.start, boundary)
                outcome, clause = (longer, extended) if longer else (outcome, clause)
            return self._finished(outcome, clause, boundary)
        if second_best is not None:
            return self._finished(*second_best)
        return self._last_resort(clause, boundaries[0])

    def frame(self) -> tuple[str, str] | None:
        """The words before and after the topic, or else the noun, of the line's last command."""
        start = self.start
        while (boundary := self._boundary(start)).resume < len(self.words):
            if self.lexicon.is_entry("again", self.words[boundary.resume : self._boundary(boundary.resume).end]):
                break
            start = boundary.resume
        start, end = self.after_filler(start), self._before_filler(start, boundary.end)
        for reading in readings_of(self.situation.grammar, self.words[start:end]):
            if reading.line.action in _TOPICAL and not (reading.missing or reading.line.fallback):
                slot, first, last = reading.spans[-1]
                if slot == "text" and start + last == end:
                    return self.typed(start, start + first), ""
            for slot, first, last in reading.spans if reading.literals and not reading.missing else ():
                if SLOTS[slot] == "noun" and first:
                    return self.typed(start, start + first), self.typed(start + last, end) if start + last < end else ""
        return None

    def _understand(self, start: int, boundary: Boundary) -> tuple[Outcome | None, Clause]:
        """Polite words are dropped only if the clause makes no sense with them."""
        if boundary.end - start > LONG_CLAUSE:  # too costly to read both ways
            start = start if self.situation.grammar.opens(self.words, start) else self.after_filler(start)
        outcome, clause = self._read(start, boundary.end)
        if not isinstance(outcome, Command):
            first, last = self.after_filler(start), self._before_filler(start, boundary.end)
            for span in dict.fromkeys(((first, boundary.end), (first, last))):
                if (
                    span[0] < span[1]
                    and span != (start, boundary.end)
                    and not isinstance(outcome, Command | Clarification)
                ):
                    outcome, clause = self._read(*span)
        return outcome, clause

    def _read(self, start: int, end: int) -> tuple[Outcome | None, Clause]:
        """A long clause is first read without its middle. If that falls in free text, none of it is lost."""
        ends_line = end == len(self.tokens) or _MARKS.issuperset(self.words[end:])
        limit = len(self.sentence.text) if ends_line else self.tokens[end].start
        tokens, words = self.tokens[start:end], self.words[start:end]
        if (fewer := abridged(words)) != words:
            clause = Clause(self.situation, self.sentence, abridged(tokens), fewer, limit)
            clause.readings = [x for x in clause.readings if any(map(_holds_the_gap, x.spans))]
            outcome = clause.understand()
            if clause.best and not (isinstance(outcome, ParseFailure) and outcome.message == UNFIT):
                return outcome, clause
        clause = Clause(self.situation, self.sentence, tokens, words, limit)
        return clause.understand(), clause

    def _is_inside_a_name(self, boundary: Boundary) -> bool:
        """As the stop of "Mrs. Orr" is."""
        return not boundary.hard and self.words[boundary.end] == STOP

    def _finished(self, outcome: Outcome, clause: Clause, boundary: Boundary) -> Outcome | None:
        if isinstance(outcome, Command):
            text, more = self.sentence.text, boundary.resume < len(self.tokens)
            begin = self.tokens[self.start].start
            if text[begin - 1 : begin] == asides.CLOSE:
                begin = max(text.rfind(asides.OPEN, 0, begin), 0)
            outcome.source = text[begin : clause.limit]
            outcome.rest = self.sentence._replace(at=self.tokens[boundary.resume].start) if more else None
        elif isinstance(outcome, Clarification) and outcome.slot == "noun" and boundary.resume < len(self.tokens):
            return self._share_noun(outcome, boundary) or outcome
        elif isinstance(outcome, ParseFailure) and outcome.message == UNFIT and clause.unmatched:
            self._lost = clause
            return None if clause.unmatched[0].literals else outcome
        return outcome

    def _last_resort(self, clause: Clause, boundary: Boundary) -> Outcome | None:
        if clause.unmatched and (outcome := clause.understand("described")):
            return self._finished(outcome, clause, boundary)
        # Free text may hold full stops before the words that end its grammar line.
        whole = self._end_of_text(self.start + 1)
        if whole.end > boundary.end:
            outcome, longer = self._understand(self.start, whole)
            if isinstance(outcome, Command) and outcome.has_text:
                return self._finished(outcome, longer, whole)
        self._lost = clause
        return None

    def _share_noun(self, question: Clarification, boundary: Boundary) -> Outcome | None:
        """Rewrite "take and wear cloak" as "take cloak and wear that"."""
        for _ in range(MOST_BOUNDARIES):
            if STOP in self.words[boundary.end : boundary.resume] or boundary.resume >= len(self.tokens):
                return None
            start, boundary = boundary.resume, self._boundary(boundary.resume)
            _, clause = self._understand(start, boundary)
            reading = clause.best.reading if clause.best else clause.unmatched and clause.unmatched[0]
            for slot, first, last in reading.spans if reading and reading.literals else ():
                if slot == "noun" and not is_attached(clause.tokens, first):
                    begin, end = clause.tokens[first].start, clause.tokens[last - 1].end
                    shared = self.sentence.spliced(begin, end, self.lexicon.language.first("that"))
                    words = " ".join(filter(None, ["", question.links[0], clause.typed(first, last)]))
                    rest = self.sentence.text[end : clause.limit]
                    return self._first_that_works(shared, question.offset, [f" {words}{rest} ", f" {words} "])
        return None

    def _first_that_works(self, sentence: Sentence, offset: int, insertions: list[str]) -> Outcome:
        for insertion in insertions:
            chain = Chain(self.situation, sentence.spliced(offset, offset, insertion))
            outcome = chain.next_command()
            if isinstance(outcome, Command):
                break
        self.rewritten = chain.rewritten or chain.sentence
        return outcome

    def _index_of(self, clause: Clause, at: int) -> int:
        return self.tokens.index(clause.tokens[at])


def _holds_the_gap(span: tuple[str, int, int]) -> bool:
    return span[0] == "text" and span[1] < KEPT_WORDS < span[2]


def _is_doubtful(outcome: Outcome, clause: Clause) -> bool:
    """Whether a clause that runs over an "and" before a verb should rather be split there."""
    if isinstance(outcome, ParseFailure) or clause.best is None or clause.best.reading.line.fallback:
        return True
    for phrase in clause.best.phrases.values():
        for earlier, item in zip(phrase.items, phrase.items[1:], strict=False):
            opens_with_verb = clause.situation.grammar.opens(clause.words, item.start)
            if opens_with_verb and (not item.head or item.things == earlier.things or item.holder):
                return True
    return False
