"""One clause: each reading is tried against the things at hand, and the best one wins."""

import re
from dataclasses import dataclass, replace

from maiar.model import Entity, Request
from maiar.parser.disambiguation import ONE_SECOND, UNFIT, Disambiguator
from maiar.parser.grammar_lines import SLOTS
from maiar.parser.lexicon import Words
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure, Sentence
from maiar.parser.phrases import NounPhrase, PhraseReader
from maiar.parser.readings import Reading, cost_of, readings_of
from maiar.parser.scope import Scope
from maiar.parser.tokens import Token, as_typed, is_attached, unquoted
from maiar.script import Context, ScriptError

_DECIMAL = re.compile(r"-?\d{1,15}\.\d{1,15}")
_LONGEST_NUMBER = 18
_SOUND = 5


@dataclass(slots=True)
class Candidate:
    reading: Reading
    outcome: Outcome
    phrases: dict[str, NounPhrase]
    # It is unfinished, and nothing that follows could meet its line's condition.
    is_hopeless: bool = False


class Clause:
    """`limit` is where the clause's text ends, which matters to free text."""

    def __init__(
        self, situation: Scope, sentence: Sentence, tokens: tuple[Token, ...], words: Words, limit: int
    ) -> None:
        self.situation = situation
        self.sentence = sentence
        self.tokens = tokens
        self.words = words
        self.limit = limit
        situation.effort.spend(cost_of(situation.grammar, words))
        quoted = [at for at, token in enumerate(tokens) if token.quoted]
        self.readings = readings_of(situation.grammar, words, frozenset(quoted if 0 not in quoted else ()))
        # The reading that was chosen, and the first whose phrase named nothing, with that phrase's place.
        self.best: Candidate | None = None
        self.unmatched: tuple[Reading, str, int, int] | None = None

    def understand(self, reach: str = "") -> Outcome | None:
        """None if no reading's phrases all name something."""
        found: list[Candidate] = []
        judged = 0
        for reading in self.readings:
            # Unfinished readings and last resorts come last.
            if found and (reading.missing or reading.line.fallback):
                if _SOUND in map(_standing, found[judged:]):
                    break
                judged = len(found)
            if candidate := self._try(reading, reach):
                found.append(candidate)
        if not found:
            return None
        self.best = best = found[0] if len(found) == 1 else self._best(found)
        if isinstance(best.outcome, Clarification) and best.outcome.slot:
            # "put lamp" may go on with in or on, but "put" must not become "put on".
            alike = [x.reading for x in found if x.reading.missing == best.reading.missing and x.reading.spans]
            links = [" ".join(reading.link) for reading in alike]
            best.outcome.links = tuple(dict.fromkeys([" ".join(best.reading.link), *links]))
        return best.outcome

    def reader(self, reach: str) -> PhraseReader:
        return self.situation.shared_reader(self.words, reach)

    def typed(self, start: int, end: int) -> str:
        return as_typed(self.sentence.text, self.tokens, start, end)

    def _best(self, found: list[Candidate]) -> Candidate:
        # A word inside a thing's whole name belongs to that name rather than to a grammar line.
        claimed = {
            at
            for candidate in found
            for phrase in candidate.phrases.values()
            for item in phrase.items
            if item.exact and item.holder is None and item.end - item.start > 1
            for at in range(item.start, item.end)
        }
        return max(found, key=lambda candidate: _merit(candidate, claimed))

    def _try(self, reading: Reading, reach: str) -> Candidate | None:
        situation, line = self.situation, reading.line
        situation.effort.spend(40)
        request = Request(line.action, situation.actor, ordered=situation.actor is not situation.state.player)
        phrases: dict[str, NounPhrase] = {}
        for slot, start, end in reading.spans:
            if slot == "text":
                if is_attached(self.tokens, start) and self.words[start] in situation.lexicon["attached-pronouns"]:
                    return None
                request.text = self._text(start, end)
            elif slot == "direction":
                request.direction = situation.lexicon.language.directions["".join(self.words[start:end])]
            elif slot == "number":
                request.number = self._number(start, end)
                if request.number is None:
                    return None
            elif phrase := situation.shared_reader(self.words, reach if slot == SLOTS[slot] else slot).phrase(
                start, end
            ):
                phrases[SLOTS[slot]] = phrase
            else:
                self.unmatched = self.unmatched or (reading, slot, start, end)
                return None
        if line.supplied and (failure := self._supply(reading, request)):
            return Candidate(reading, failure, phrases)
        outcome = self._complete(reading, request, phrases) if phrases else self._without_things(reading, request)
        is_settled = reading.missing and line.condition and SLOTS[reading.missing] not in line.condition.source
        return Candidate(reading, outcome, phrases, bool(is_settled) and not self._holds(reading, request))

    def _supply(self, reading: Reading, request: Request) -> ParseFailure | None:
        """Fill the slots that the grammar line itself gives. A thing among them must be at hand."""
        situation = self.situation
        for slot, value in reading.line.supplied.items():
            is_thing = isinstance(value, Entity) and value.sort == "thing" and value is not situation.state.player
            if is_thing and value not in situation.scope:
                missed = value in situation.scene.seen.data and self._holds(reading, request)
                return (
                    ParseFailure("parser.absent", {"things": [value]}, refused=True) if missed else ParseFailure(UNFIT)
                )
            setattr(request, slot, value)
        return None

    def _without_things(self, reading: Reading, request: Request) -> Outcome:
        if reading.missing:
            return self._asking(reading, [])
        if reading.line.condition is not None and not self._holds(reading, request):
            return ParseFailure(UNFIT)
        return self._command(reading, [request], False, True)

    def _complete(self, reading: Reading, request: Request, phrases: dict[str, NounPhrase]) -> Outcome:
        line = reading.line
        nearby = "known" not in line.parts
        choosers = {
            slot: Disambiguator(self.situation, line, request, slot, self.words, self.sentence.choices, nearby)
            for slot in phrases
        }
        if "second" in phrases and (problem := self._choose_second(choosers, phrases, request)):
            return problem
        nouns = choosers["noun"].choose(phrases["noun"]) if "noun" in phrases else []
        if not isinstance(nouns, list):
            return nouns
        request.noun = nouns[0] if nouns else request.noun
        if reading.missing:
            return self._asking(reading, nouns or list(filter(None, [request.second])))
        requests = [replace(request, noun=noun) for noun in nouns[1:]] if nouns[1:] else []
        if "second" in phrases and phrases["second"].items[0].amount == "itself":
            request.second = request.noun
        plausible = all(chooser.plausibility(getattr(request, slot)) for slot, chooser in choosers.items())
        listed = bool(requests) or ("noun" in phrases and phrases["noun"].items[0].amount == "everything")
        command = self._command(reading, [request, *requests], listed, plausible)
        command.plural = listed or ("noun" in phrases and phrases["noun"].items[0].is_plural)
        return command

    def _choose_second(
        self, choosers: dict[str, Disambiguator], phrases: dict[str, NounPhrase], request: Request
    ) -> Clarification | ParseFailure | None:
        """Each noun may narrow the other. A question about the first comes first."""
        nouns = choosers["noun"].choose(phrases["noun"]) if "noun" in phrases else []
        if isinstance(nouns, list) and len(nouns) == 1:
            request.noun = nouns[0]
        if isinstance(nouns, list) and nouns:
            # Any of the first noun's twins may be the one that goes with the second.
            named = phrases["noun"].items[0].things
            choosers["second"].partners = named if len(nouns) == 1 and len(named) > 1 else nouns
        seconds = choosers["second"].choose(phrases["second"])
        if not isinstance(seconds, list):
            return nouns if isinstance(nouns, Clarification) and isinstance(seconds, Clarification) else seconds
        if len(self.situation.alike(seconds)) > 1:
            return ParseFailure(ONE_SECOND, {"things": seconds}, refused=True)
        request.second = seconds[0] if phrases["second"].items[0].amount != "itself" else None
        return None

    def _command(self, reading: Reading, requests: list[Request], listed: bool, plausible: bool) -> Command:
        line = reading.line
        is_bare = line.fallback and line.parts == ("noun",)
        return Command(requests, listed, plausible, line.fallback, requests[0].text is not None, is_bare)

    def _asking(self, reading: Reading, nouns: list[Entity]) -> Clarification:
        """Ask for a missing slot, echoing the command with its things named in full."""
        slots = {start: (slot, end) for slot, start, end in reading.spans}
        before, after = list[str](), list[str]()
        said, literals = before, reading.literals
        if reading.verb:
            verb, size = self._infinitive(reading)
            before.append(verb)
            literals = literals[size:]
        for at in range(len(self.words)):
            if at in slots and nouns and SLOTS[slots[at][0]] in ("noun", "second"):
                said = after
            elif at in slots:
                said.append(self.typed(at, slots[at][1]))
            elif at in literals:
                word = (reading.line.written or {}).get(self.words[at : at + 1], self.words[at])
                said.append(word if len(word) > 1 or at else self.situation.verb_of(reading.line))
        said += reading.link
        while len(said) > (said is before) and said[-1] in self.situation.lexicon["the"]:
            said.pop()
        values = {"verb": " ".join(before), "things": nouns, "link": " ".join(after)}
        message = f"parser.missing.{SLOTS[reading.missing] if reading.missing != 'room' else 'room'}"
        if self.words[0] in self.situation.lexicon["question-words"]:
            message = "parser.missing.question"
        return Clarification(message, values, slot=reading.missing, offset=self.tokens[-1].end)

    def _infinitive(self, reading: Reading) -> tuple[str, int]:
        """A conjugated verb as a question gives it back, and how many of the line's words that covers."""
        line, written = reading.line, reading.line.written or {}
        if len(reading.verb) <= 2 and reading.verb != line.parts[0][0]:
            return self.situation.verb_of(line), 1
        if reading.literals[1:] and (pronominal := written.get((reading.verb, line.parts[1][0]))):
            return pronominal, 2
        return written.get((reading.verb,), reading.verb), 1

    def _holds(self, reading: Reading, request: Request) -> bool:
        host, condition = self.situation.host, reading.line.condition
        try:
            return condition is None or bool(condition.run(Context(host, host.state.world.root, request)))
        except ScriptError:
            return False

    def _text(self, start: int, end: int) -> str:
        tokens = self.tokens
        begin = tokens[start - 1].end if start else max(self.sentence.at, 0)
        return unquoted(self.sentence.text[begin : tokens[end].start if end < len(tokens) else self.limit])

    def _number(self, start: int, end: int) -> int | float | None:
        if not self.words[start].isdecimal():
            return self.situation.lexicon.count(self.words[start:end])
        text, begin = self.sentence.text, self.tokens[start].start
        sign = "-" if text[begin - 1 : begin] in ("-", "−") and not text[begin - 2 : begin - 1].isalnum() else ""
        if _DECIMAL.fullmatch(typed := sign + self.typed(start, end)):
            return float(typed)
        digits = "".join(filter(str.isdecimal, self.words[start:end]))
        return int(sign + digits) if len(digits) <= _LONGEST_NUMBER else None


def _standing(candidate: Candidate) -> int:
    """A whole command, then a last resort, then an unfinished command, then long shots."""
    outcome, line = candidate.outcome, candidate.reading.line
    if isinstance(outcome, ParseFailure) and outcome.message == UNFIT:
        return 0
    if candidate.reading.missing:
        is_unlikely = candidate.is_hopeless or isinstance(outcome, ParseFailure)
        return 1 if is_unlikely or (candidate.reading.spans and candidate.reading.link) else 3
    if line.fallback or (line.supplied and isinstance(outcome, ParseFailure)):
        return 4 if all(item.head for phrase in candidate.phrases.values() for item in phrase.items) else 2
    # "put lamp on" asks on what, as a lamp cannot be worn.
    return 2 if line.derived and isinstance(outcome, Command) and not outcome.plausible else _SOUND


def _merit(candidate: Candidate, claimed: set[int]) -> tuple[int, ...]:
    reading, outcome, line = candidate.reading, candidate.outcome, candidate.reading.line
    items = [item for phrase in candidate.phrases.values() for item in phrase.items]
    return (
        _standing(candidate) > 0,
        not any(item.misplaced for item in items),
        _standing(candidate),
        not candidate.is_hopeless,
        len(reading.literals) - 2 * len(claimed.intersection(reading.literals)),
        -reading.spare,
        not isinstance(outcome, ParseFailure),
        -len(reading.link),
        not line.library,
        all(item.head for item in items),
        not isinstance(outcome, Command) or outcome.plausible,
        not line.derived,
        -line.order,
    )
