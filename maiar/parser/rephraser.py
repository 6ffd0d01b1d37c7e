"""A best-first search for a wording that the grammar can read, which loses as little of a clause as possible."""

import heapq
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile

from maiar.parser import asides, orders
from maiar.parser.chains import Chain
from maiar.parser.disambiguation import NOTHING, TOO_FEW
from maiar.parser.effort import ALLOWANCE, TangledError
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure, Sentence
from maiar.parser.wordings import GUESS, REPLY, UNREAD, RephraseStep, Wording, steps_from

_LONGEST_CLAUSE = 40
_LONGEST_IDIOM = 4
_LONGEST_SHORT_CLAUSE = 6
_MOST_LOSS = 80
_MOST_STEPS = 10**6
_MOST_LATE_REPLIES = 4
_MOST_LATE_ASIDES = 2
# The search leaves this much for reading its result, or for explaining a failure.
_RESERVE = ALLOWANCE // 5

# By loss, lateness and order: a step to take, or a wording whose steps of a later turn have yet to be looked for.
Queue = list[tuple[int, int, int, RephraseStep | tuple[Wording, Chain, str]]]


@dataclass(slots=True)
class Findings:
    """`sound` makes sense, or has a reply. Failing that, `plainest` is the one to mend or explain."""

    sound: Wording | None = None
    plainest: Wording | None = None
    tried: list[tuple[Wording, Chain]] = field(default_factory=list)


class Rephraser:
    """`chain` has the everyday grammar. `earlier` is the last command, whose verb an ellipsis borrows."""

    def __init__(self, chain: Chain, earlier: Sentence | None) -> None:
        self._chain, self._earlier, self._situation = chain, earlier, chain.situation
        self._end = chain.sentence_end()
        self._size = self._end - chain.start
        self._typed = Wording(chain.typed(chain.start, self._end))

    def search(self) -> Findings:
        return self._search(self._typed, replies=True) if self._size <= _LONGEST_CLAUSE else Findings()

    def sound(self) -> Wording | None:
        return self.search().sound

    def idiom(self) -> Wording | None:
        """What a rule marked `whole` makes of a clause that only looks unfinished."""
        has_adverb = not self._chain.lexicon["place-adverbs"].isdisjoint(self._chain.words)
        least = 1 if self._chain.words[self._chain.start] in self._chain.lexicon["question-words"] else 2
        if not least <= self._size <= (_LONGEST_CLAUSE if has_adverb else _LONGEST_IDIOM):
            return None
        bare = Wording(self._chain.typed(*self._chain.without_filler()) + self._after_clause())
        for step in (x for first in dict.fromkeys((self._typed, bare)) for x in self._whole_steps(first)):
            wording = step.take(self._frame)
            if wording and (wording.reply or isinstance(self._chain_of(wording).attempt(), Command)):
                return wording
        return None

    def about_things(self) -> Wording | None:
        """A wording that has a reply, or is a whole command with no free text."""
        wording = self.sound()
        if wording is None or wording.reply:
            return wording
        outcome = self._chain_of(wording).attempt()
        if not isinstance(outcome, Command):
            return None if getattr(outcome, "slot", "") else wording
        is_echo = self._situation.grammar.usages[outcome.requests[0].action].source.flag("echo")
        return None if outcome.is_bare or (outcome.has_text and not is_echo) else wording

    def addressed(self) -> Wording | None:
        """A wording in which someone is spoken to."""
        wording = self.sound()
        outcome = self._chain_of(wording).attempt() if wording and not wording.reply else None
        listener = outcome.requests[0].noun if isinstance(outcome, Command) else None
        return wording if listener and "person" in listener.kinds else None

    def ordered(self) -> Wording | None:
        """A wording that is an order to someone."""
        for step in self._steps(self._typed, self._chain_of(self._typed), "first"):
            wording = step.take(self._frame)
            if wording and not wording.reply and orders.address(self._chain_of(wording)):
                return wording
        return None

    def elided(self) -> Wording | None:
        """A bare noun as the object of the last command's verb, if that is plausible."""
        chain = self._chain
        if self._size > _LONGEST_CLAUSE or (frame := self._frame()) is None:
            return None
        wording = Wording(
            f"{frame[0]} {chain.typed(*chain.without_filler())} {frame[1]}".strip() + self._after_clause()
        )
        return wording if self._is_sound(self._chain_of(wording).attempt(), wording._replace(is_guess=True)) else None

    def topic(self) -> Wording | None:
        """Any words as the next topic, in "ask Bob about the war" and then "and the peace?"."""
        if self._size > _LONGEST_IDIOM:
            return None
        with suppress(TangledError):
            wording = self.elided()
            return wording and wording._replace(is_guess=True)
        return None

    def last_resort(self, findings: Findings) -> Wording | None:
        """What a rule marked `last` makes of the earliest wording that one fits."""
        effort = self._situation.effort
        effort.left = max(effort.left, _RESERVE // 2)
        with suppress(TangledError):
            for tried in takewhile(lambda _: effort.left > 0, findings.tried):
                for step in self._steps(*tried, "last"):
                    if wording := step.take(self._frame):
                        effort.left = max(effort.left, _RESERVE // 2)
                        return wording
        return None

    def offer(self, wording: Wording) -> str:
        """The command that a reply's own wording comes to, if any."""
        found = self._search(Wording(wording.text), replies=False).sound if wording.text else None
        return found.text if found and not self._is_bare(found) else ""

    def sentence(self, wording: Wording) -> Sentence:
        """The whole line, with the clause in these words."""
        chain, text = self._chain, asides.marked(wording.asides) + wording.text
        return chain.sentence.spliced(chain.tokens[chain.start].start, chain.tokens[self._end - 1].end, text)

    def rest(self) -> Sentence | None:
        """The line after the clause."""
        chain = self._chain
        resume = chain.skip_joiners(self._end)
        return chain.sentence._replace(at=chain.tokens[resume].start) if resume < len(chain.words) else None

    def _after_clause(self) -> str:
        """What the sentence has after its shortest clause."""
        chain = self._chain
        return chain.sentence.text[chain.tokens[chain.possible_ends()[0] - 1].end : chain.tokens[self._end - 1].end]

    def _whole_steps(self, wording: Wording) -> list[RephraseStep]:
        return self._steps(wording, self._chain_of(wording), "whole")

    def _search(self, first: Wording, *, replies: bool) -> Findings:
        findings, effort = Findings(), self._situation.effort
        if effort.left <= _RESERVE:
            return findings
        with suppress(TangledError):
            findings = self._best(first, findings, replies=replies)
        effort.left = max(effort.left, _RESERVE)  # its last step may have overrun
        return findings

    def _best(self, first: Wording, findings: Findings, *, replies: bool) -> Findings:
        fewest = self._size
        for wording, chain in self._wordings(first, findings, replies=replies):
            if findings.sound and wording.loss > findings.sound.loss:
                break
            if wording.reply is not None:
                return Findings(wording)
            if not self._is_worth_reading(wording, chain):
                continue
            outcome = chain.attempt()
            if isinstance(outcome, Clarification) and outcome.slot:
                findings.sound = findings.sound or (wording if self._will_do(outcome, wording, chain) else None)
            elif isinstance(outcome, Command) and outcome.has_text and chain.has_a_light_verb():
                findings.sound = findings.sound or wording._replace(loss=wording.loss + REPLY)
            elif self._is_sound(outcome, wording) or (outcome is None and orders.address(chain)):
                return Findings(wording)
            elif not (wording.is_guess or isinstance(outcome, Command)) and (size := chain.sentence_end()) < fewest:
                findings.plainest, fewest = wording, size
        return findings

    def _will_do(self, unfinished: Clarification, wording: Wording, chain: Chain) -> bool:
        """An unfinished command does, unless a whole one loses no more, or follows it: "guess what, go"."""
        stands_alone = chain.possible_ends()[0] == chain.sentence_end() or bool(unfinished.values["things"])
        return stands_alone and self._is_sound(unfinished, wording)

    def _is_worth_reading(self, wording: Wording, chain: Chain) -> bool:
        """Not what was typed, nor the lone article that is left of "a well" when "well" is set aside."""
        return wording is not self._typed and not (wording.asides and chain.words[-1] in chain.lexicon["articles"])

    def _wordings(self, first: Wording, findings: Findings, *, replies: bool) -> Iterator[tuple[Wording, Chain]]:
        """By what they lose. Among equals the latest one's steps come first, so a line of thought is followed out."""
        queue: Queue = []
        tried, effort = {first.text}, self._situation.effort
        wording: Wording | None = first
        while effort.left > _RESERVE:
            if wording is not None and (wording.reply or (chain := self._chain_of(wording)).start < len(chain.words)):
                yield wording, chain
                findings.tried.append((wording, chain))
                self._branch(queue, wording, chain, -len(tried), replies=replies)
            if not queue:
                return
            effort.left -= 12
            _, latest, _, entry = heapq.heappop(queue)
            if isinstance(entry, RephraseStep):
                wording = entry.take(self._frame)
            else:
                wording = None
                for number, step in enumerate(self._steps(*entry), _MOST_STEPS):
                    heapq.heappush(queue, (step.loss, latest, number, step))
            if wording is not None and not wording.reply:
                if wording.text in tried:
                    wording = None
                else:
                    tried.add(wording.text)
        yield from ((reply, chain) for reply in self._late_replies(queue))
        yield from self._late_asides(findings)

    def _branch(self, queue: Queue, wording: Wording, chain: Chain, latest: int, *, replies: bool) -> None:
        """Queue the steps that lead on from a wording."""
        for turn, loss in (("guess", wording.loss + GUESS), ("unread", wording.loss + UNREAD)):
            # These fit almost anything, so they are not looked for until nothing better is left.
            if loss <= _MOST_LOSS and not (turn == "guess" and wording.is_guess):
                heapq.heappush(queue, (loss, latest, -1, (wording, chain, turn)))
        for number, step in enumerate(self._steps(wording, chain, "first")):
            if step.loss <= _MOST_LOSS and (replies or "say" not in step.rule.attributes):
                place = (step.loss, latest, number)
                if self._size > _LONGEST_SHORT_CLAUSE and 0 <= step.loss < REPLY:
                    # A long clause has too many faithful wordings to try them all, so those that help come first.
                    place = (0 if step.helps() else REPLY - 1, latest, number + _MOST_STEPS * step.loss)
                heapq.heappush(queue, (*place, step))

    def _late_replies(self, queue: Queue) -> Iterator[Wording]:
        """When the effort is spent, a negation must still be answered as one."""
        steps = [entry[-1] for entry in sorted(queue) if isinstance(entry[-1], RephraseStep)]
        cautions = [step for step in steps if "say" in step.rule.attributes][:_MOST_LATE_REPLIES]
        return (reply for step in cautions if (reply := step.take(self._frame)) and reply.reply)

    def _late_asides(self, findings: Findings) -> Iterator[tuple[Wording, Chain]]:
        """When the effort is spent, the shortest wording may lack only the dropping of some words unread."""
        if findings.sound or not findings.tried:
            return
        shortest = min(findings.tried, key=lambda tried: (tried[0].is_guess, len(tried[1].words)))
        steps = sorted(self._steps(*shortest, "unread"), key=lambda step: step.loss)
        wordings = filter(None, (step.take(self._frame) for step in steps))
        yield from ((wording, self._chain_of(wording)) for wording in islice(wordings, _MOST_LATE_ASIDES))

    def _steps(self, wording: Wording, chain: Chain, turn: str) -> list[RephraseStep]:
        """One guess is enough: a second could take back what the first supplied."""
        barred = {"follows"} if not self._chain.start else set()
        barred |= {"guess"} if wording.is_guess else set()
        return list(steps_from(wording, chain, barred, turn))

    def _is_sound(self, outcome: Outcome | None, wording: Wording) -> bool:
        if isinstance(outcome, Clarification):
            return bool(outcome.things) or wording.is_faithful
        if not isinstance(outcome, Command):  # but "you have nothing to drop" is an answer, and better than a guess
            return isinstance(outcome, ParseFailure) and outcome.message in (NOTHING, TOO_FEW) and wording.is_faithful
        # What is left when words are dropped is rarely a bare noun on purpose, and must never restart the game.
        source = self._situation.grammar.usages[outcome.requests[0].action].source
        if (outcome.is_bare and wording.loss) or (source.flag("after-end") and not wording.is_faithful):
            return False
        return not wording.is_guess or (outcome.plausible and bool(outcome.requests[0].noun or not source.flag("meta")))

    def _is_bare(self, wording: Wording) -> bool:
        outcome = self._chain_of(wording).attempt()
        return isinstance(outcome, Command) and outcome.is_bare

    def _chain_of(self, wording: Wording) -> Chain:
        self._situation.effort.spend(80 + 2 * len(wording.text))
        return Chain(self._situation, self._chain.sentence._replace(text=wording.text, at=0))

    def _frame(self) -> tuple[str, str] | None:
        return None if self._earlier is None else Chain(self._situation, self._earlier).frame()
