"""The next command of a line, through the stages that can read it. Each is tried only if those before it fail."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from maiar.model import PARAGRAPH, Entity, Request, Value
from maiar.parser import doubts, orders, suggestions
from maiar.parser.chains import Chain
from maiar.parser.disambiguation import MISPLACED, ONE_SECOND
from maiar.parser.effort import TangledError
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure, Remark, Sentence
from maiar.parser.repair import is_sensible, repairs
from maiar.parser.rephraser import Findings, Rephraser
from maiar.parser.scope import Scope
from maiar.parser.synonyms import Synonym, synonyms_in
from maiar.parser.tokens import COMMA
from maiar.parser.wordings import Wording
from maiar.scene.descriptions import description_text
from maiar.script import Context, Host
from maiar.source import limits

LONGEST_REWRITE = 4 * limits.LINE_LENGTH
_MOST_ADDRESSES = 2
_LAST_EFFORT = 2000


class Liberty(IntEnum):
    """How much may still be done to the player's words."""

    NONE = 0
    MEND = 1
    REPHRASE = 2


class Interpreter:
    """`sentence` is the line as rewritten so far. `earlier` is what `again` would repeat, up to `repeated_until`."""

    def __init__(self, host: Host, scope_of: Callable[[Entity | None], Scope]) -> None:
        self._host, self._scope_of = host, scope_of
        self.sentence = Sentence("")
        self.earlier: Sentence | None = None
        self.repeated_until = 0

    def read(self, sentence: Sentence, liberty: Liberty = Liberty.REPHRASE, addresses: int = 0) -> Outcome:
        plain = Chain(self._scope_of(sentence.actor), sentence)
        self.sentence = sentence
        if plain.start >= len(plain.words):
            return ParseFailure("parser.empty")
        if plain.lexicon.starts("again", plain.words, plain.start) and (again := self._again(plain)):
            return again
        outcome = plain.attempt()
        self.sentence = plain.rewritten or sentence
        if not (isinstance(outcome, Command) and (outcome.has_text or not outcome.rest)) and (
            retracted := self._retracted(plain, liberty)
        ):
            return retracted
        if outcome and doubts.is_sure(outcome):
            is_final = sentence.actor is None and not (COMMA in plain.words and doubts.ends_with_a_listener(outcome))
            is_final = is_final and plain.lexicon["back-references"].isdisjoint(plain.words)
            return outcome if is_final else self._reconsidered(plain, outcome, liberty)
        found = self._order(plain, addresses) or self._settled(plain, outcome, liberty)
        return found or self._in_everyday_words(plain, outcome, liberty, addresses)

    def speech(self, action: str, text: str) -> Command:
        return Command([Request(action, self._host.state.player, text=text.strip())], source=text)

    def context(self) -> Context:
        context = Context(self._host, self._host.state.world.root)
        context.actor = self.sentence.actor or self._host.state.player
        return context

    def note(self, message: str, *each: dict[str, Value]) -> None:
        """Say how the line was taken."""
        out = self._host.out
        out.append(PARAGRAPH)
        start = out.mark()
        for values in each:
            self._host.say(message, self.context(), **values)
        out.restyle(start, "note")

    def note_repair(self, typed: list[str], meant: list[str]) -> None:
        self.note("parser.corrected", *({"word": x, "meant": y} for x, y in zip(typed, meant, strict=True)))

    def _again(self, chain: Chain) -> Outcome | None:
        words, boundary = chain.clause_words()
        if not chain.lexicon.is_entry("again", words):
            return None
        earlier, sentence = self.earlier, chain.sentence
        if earlier is None:
            return ParseFailure("parser.again")
        start, end = chain.tokens[chain.start].start, chain.tokens[boundary.end - 1].end
        sentence = sentence.spliced(start, end, earlier.text[earlier.at :])
        if len(sentence.text) > LONGEST_REWRITE:
            return ParseFailure("parser.too-long", {"most": limits.LINE_LENGTH})
        self.repeated_until = start + len(earlier.text) - earlier.at
        choices = tuple(dict.fromkeys((*earlier.choices, *sentence.choices)))
        self.earlier = None  # what is being repeated may itself say "again"
        try:
            return self.read(sentence._replace(actor=sentence.actor or earlier.actor, choices=choices))
        finally:
            self.earlier = earlier

    def _retracted(self, chain: Chain, liberty: Liberty) -> Outcome | None:
        """What stands instead, in "take the red cup, no wait, the blue one"."""
        if liberty is not Liberty.REPHRASE or (span := chain.retraction()) is None:
            return None
        if span[1] == len(chain.words):
            return ParseFailure("parser.cancelled", refused=True)
        rest = Chain(chain.situation.widened(), chain.sentence._replace(at=chain.tokens[span[1]].start))
        rephraser = Rephraser(rest, Sentence(chain.typed(chain.start, span[0])))
        outcome = rest.attempt()
        wording = rephraser.elided() if isinstance(outcome, Command) and outcome.is_bare else None
        return self._reworded(rephraser, wording) if wording else self.read(rest.sentence)

    def _order(self, chain: Chain, addresses: int) -> Outcome | None:
        if addresses >= _MOST_ADDRESSES:
            return None
        if chain.sentence.actor is not None:  # the player may turn to someone else
            situation, grammar = self._scope_of(None), chain.situation.grammar
            chain = Chain(situation if grammar is grammar.plain else situation.widened(), chain.sentence)
        if (address := orders.address(chain)) is None:
            return None
        actor, at = address
        if isinstance(actor, Clarification):
            actor = orders.able_twin(actor, chain.sentence._replace(at=at), self._scope_of)
        if not isinstance(actor, Entity):
            return actor
        sentence = self.sentence
        outcome = self.read(chain.sentence._replace(at=at, actor=actor), addresses=addresses + 1)
        if isinstance(outcome, ParseFailure) and outcome.message == "parser.pronoun" and "person" not in actor.kinds:
            self.sentence = sentence  # "the bucket, take it" is no order
            return None
        return outcome

    def _in_everyday_words(self, plain: Chain, outcome: Outcome | None, liberty: Liberty, addresses: int) -> Outcome:
        """Go on from a clause that the plain grammar could not settle."""
        sentence, failure = plain.sentence, outcome if isinstance(outcome, ParseFailure) else None
        if sentence.at == 0 and all(x.quoted for x in plain.tokens) and not (failure or plain.failure()).refused:
            return self.speech("say", sentence.text.strip().strip('"“”«»'))
        chain = Chain(plain.situation.widened(), sentence)
        outcome = chain.attempt()
        if isinstance(outcome, Command) and doubts.takes_a_name(plain, failure, outcome):
            return failure or plain.failure()
        self.sentence = chain.rewritten or chain.sentence
        if not (outcome and doubts.is_sure(outcome)):
            outcome = self._order(chain, addresses) or outcome
        failure = outcome if isinstance(outcome, ParseFailure) else None
        return self._settled(chain, outcome, liberty) or self._salvaged(chain, failure, liberty)

    def _settled(self, chain: Chain, outcome: Outcome | None, liberty: Liberty) -> Outcome | None:
        """None if a later stage may yet make sense of the clause."""
        if isinstance(outcome, ParseFailure):
            return outcome if outcome.refused and outcome.message not in (MISPLACED, ONE_SECOND) else None
        return self._reconsidered(chain, outcome, liberty) if outcome else None

    def _reconsidered(self, chain: Chain, outcome: Outcome, liberty: Liberty) -> Outcome:
        """A bare noun may be an ellipsis, "go on" is not unfinished, and "I think I'll go" is not a thought."""
        if isinstance(outcome, Command) and outcome.is_bare and chain.follows_on():
            reword: doubts.Rewording | None = Rephraser.elided
        else:
            reword = doubts.rewording_for(chain, outcome) if liberty is Liberty.REPHRASE else None
        if reword is None:
            return outcome
        wider = Chain(chain.situation.widened(), chain.sentence)
        rephraser = Rephraser(wider, self.earlier)
        try:
            if (
                isinstance(outcome, Command)
                and reword is Rephraser.about_things
                and (idiom := doubts.everyday_idiom(wider, outcome))
            ):
                return idiom
            wording = reword(rephraser)
        except TangledError:
            return outcome
        return self._reworded(rephraser, wording) if wording else outcome

    def _salvaged(self, chain: Chain, failure: ParseFailure | None, liberty: Liberty) -> Outcome:
        """Rephrase the clause; failing that, mend its plainest wording; failing that, say what is wrong."""
        if liberty is not Liberty.REPHRASE:
            failure = failure or chain.failure()
            return self._mended(chain.situation, failure) if liberty and failure.unknown else failure
        if synonyms := synonyms_in(chain):
            return self._renamed(chain, synonyms)
        rephraser = Rephraser(chain, self.earlier)
        found = rephraser.search()
        has_verb = chain.situation.grammar.plain.opens(chain.words, chain.after_filler(chain.start))
        if not (found.sound or has_verb) and chain.follows_on():
            found.sound = rephraser.topic()
        if failure and failure.refused and has_verb and not (found.sound and found.sound.is_faithful):
            return failure  # no guess is better than "Bob doesn't have the hat"
        return (
            self._reworded(rephraser, found.sound) if found.sound else self._unsound(chain, failure, rephraser, found)
        )

    def _unsound(self, chain: Chain, failure: ParseFailure | None, rephraser: Rephraser, found: Findings) -> Outcome:
        """No wording makes sense as it stands."""
        try:
            if found.plainest and not (failure and failure.refused):
                outcome = self.read(rephraser.sentence(found.plainest), Liberty.MEND)
            else:
                outcome = self._salvaged(chain, failure, Liberty.MEND)
        except TangledError:  # the search was long, but the line may be short, with a fault that can be named
            chain.situation.effort.left, self.sentence = _LAST_EFFORT, chain.sentence
            outcome = failure or chain.failure()
        is_lost = isinstance(outcome, ParseFailure) and not outcome.refused and "guesses" not in outcome.values
        last_resort = rephraser.last_resort(found) if is_lost else None
        return self._reworded(rephraser, last_resort) if last_resort else outcome

    def _renamed(self, chain: Chain, synonyms: list[Synonym]) -> Outcome:
        """Read the clause with the world's own names in it, or ask which was meant."""
        sentence = chain.sentence
        for span, typed, names in reversed(synonyms):
            sensible = [x for x in names if names[1:] and is_sensible(chain.situation, sentence.spliced(*span, x))]
            names[:] = sensible if len(sensible) == 1 else names
            if names[1:]:
                texts = [sentence.spliced(*span, name).text[sentence.at :] for name in names]
                commands = suggestions.as_links(chain.situation.state, texts)
                return ParseFailure("parser.guesses", {"word": typed, "guesses": [*names], "commands": commands})
            sentence = sentence.spliced(*span, names[0])
        self.note_repair([x.typed for x in synonyms], [x.names[0] for x in synonyms])
        return self.read(sentence)

    def _reworded(self, rephraser: Rephraser, wording: Wording) -> Outcome:
        if (rule := wording.reply) is None:
            if wording.is_guess:
                self.note("parser.rephrased", {"command": wording.text})
            return self.read(rephraser.sentence(wording), Liberty.NONE)
        if "idle" in rule.attributes and (rest := rephraser.rest()):
            return self.read(rest)
        if "idle" in rule.attributes and self.sentence.at and self.sentence.actor is None:
            return Remark()
        thing = wording.subject
        text = description_text(self.context(), thing) if thing and thing.sort == "fact" else ""
        values = {"command": rephraser.offer(wording), "thing": thing, "entry": text}
        return ParseFailure(rule.attributes["say"], values, refused=True)

    def _mended(self, situation: Scope, failure: ParseFailure) -> Outcome:
        try:
            found = repairs(situation, self.sentence, failure)
            if not found and failure.unknown[1:]:  # once the verb is mended, the rest may be free text
                found = repairs(situation, self.sentence, replace(failure, unknown=failure.unknown[:1]))
                found = [repair for repair in found if repair.sense > 1]
        except TangledError:
            return failure
        if len(found) == 1 and found[0].sense:
            self.note_repair(found[0].typed, found[0].meant)
            return self.read(found[0].sentence, Liberty.NONE)
        if found and len(failure.unknown) == 1:
            commands = suggestions.as_links(situation.state, [repair.command for repair in found])
            values = {"word": found[0].typed[0], "guesses": [x.meant[0] for x in found], "commands": commands}
            return replace(failure, message="parser.guesses", values=values, lead=None)
        return failure
