"""A clause's wording, and the step by which one `<rephrase>` rule turns it into another."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from maiar.model import Entity, Value
from maiar.parser.captures import Captures
from maiar.parser.chains import Chain
from maiar.parser.patterns import Spans
from maiar.parser.rephrasings import Rephrasing
from maiar.parser.tokens import STOP
from maiar.script import Context

# What stood before and after the noun of the last command, if it had one.
Frame = Callable[[], tuple[str, str] | None]
_FIELD = re.compile(r"\{([^{}]+)\}")
_MOST_TIMES = 50
# What it costs, for each word, to find where captures may stand.
_SORTING = 20
_COPIED = frozenset(sort + digit for sort in ("words", "word", "command", "clause", "thing") for digit in ("", "2"))
# What each kind of step loses. So a negation is answered before anything is guessed at, or dropped unread.
_KNOWN_ASIDE, REPLY, GUESS, UNREAD = 1, 10, 20, 30


class Wording(NamedTuple):
    """`reply` is the rule whose message answers it, about `subject`."""

    text: str
    loss: int = 0
    asides: tuple[str, ...] = ()
    is_guess: bool = False
    reply: Rephrasing | None = None
    subject: Entity | None = None

    @property
    def is_faithful(self) -> bool:
        """Nothing has been guessed at, or dropped unread."""
        return self.loss < GUESS and not self.is_guess


@dataclass(slots=True)
class RephraseStep:
    """A rule whose pattern fits a wording's first `end` words. Its captures are not checked until it is taken."""

    rule: Rephrasing
    spans: Spans
    end: int
    loss: int
    origin: Wording
    chain: Chain
    captures: Captures

    def take(self, frame: Frame) -> Wording | None:
        """None if the rule turns out not to apply."""
        if (fields := self._fields(frame)) is None:
            return None
        if "idle" in self.rule.attributes and not self.origin.is_faithful:  # the command may be in what was dropped
            return None
        rule, chain, origin = self.rule, self.chain, self.origin
        text = _FIELD.sub(lambda found: fields[found[1]], rule.template).strip()
        text = _rejoined(text, chain) if chain.lexicon.verbs else text
        if "idle" in rule.attributes and (resume := chain.skip_joiners(self.end)) < len(chain.words):
            return origin._replace(text=origin.text[chain.tokens[resume].start :])
        if "say" in rule.attributes:
            return Wording(text, self.loss, reply=rule, subject=self._things()[0])
        if "times" in rule.attributes:
            text += f"{STOP} {chain.lexicon.language.first('again')}" * (int(fields[rule.attributes["times"]]) - 1)
        text += origin.text[chain.tokens[self.end - 1].end :]
        asides = (self._dropped(), *origin.asides) if "aside" in rule.attributes else origin.asides
        return Wording(text, self.loss, asides, origin.is_guess or "guess" in rule.attributes)

    def helps(self) -> bool:
        """Whether it does something about a word that stands in the way, if there is one."""
        obstacles = self.captures.obstacles
        for name, start, end in self.spans:
            if name in _COPIED and "{" + name + "}" in self.rule.template:
                obstacles &= ~((1 << end) - (1 << start))
        within = (1 << self.end) - 1
        return bool(obstacles & within) or not self.captures.obstacles & within

    def _fields(self, frame: Frame) -> dict[str, str] | None:
        """All that the rule's `as` may name."""
        fields, attributes = {}, self.rule.attributes
        for name, start, end in self.spans:
            if (text := self.captures.text(name, start, end)) is None:
                return None
            fields[name] = text
        if "if" in attributes and not self._evaluate("if"):
            return None
        if "times" in attributes and not 0 < int(fields[attributes["times"]]) <= _MOST_TIMES:
            return None
        if "value" in attributes:
            value = self._evaluate("value")
            if len(ways := value if isinstance(value, list) else [value] * bool(value)) != 1:
                return None
            fields["value"] = self.chain.lexicon.language.typed_direction(ways[0])
        if "{before}" in self.rule.template:
            if (around := frame()) is None:
                return None
            fields["before"], fields["after"] = around
        return fields

    def _things(self) -> tuple[Entity | None, Entity | None]:
        """The first two that were captured."""
        named = filter(None, (self.captures.named.get(span[1:]) for span in self.spans))
        return next(named, None), next(named, None)

    def _dropped(self) -> str:
        chain, template = self.chain, self.rule.template
        kept = {at for name, start, end in self.spans if f"{{{name}}}" in template for at in range(start, end)}
        places = [at for at in range(self.end) if at not in kept and chain.words[at] not in chain.lexicon.joiners]
        # A rule may also restate the verb, which is no aside.
        start = max((at + 1 for at in kept if at < places[-1]), default=0)
        return chain.typed(next(at for at in places if at >= start), places[-1] + 1)

    def _evaluate(self, attribute: str) -> Value:
        situation = self.chain.situation
        situation.effort.spend(300)
        context = Context(situation.host, situation.state.world.root)
        context.actor = situation.actor
        context.noun, context.second = self._things()
        return situation.grammar.rephrasings.expression(self.rule.node, attribute).run(context)


def _rejoined(text: str, chain: Chain) -> str:
    """A typed word that two captures took apart, as "ábrela" or "del", is whole again if they still stand together."""
    for (start, end), tokens in groupby(chain.tokens, lambda token: token.span):
        if len(words := [token.word for token in tokens]) > 1:
            text = f" {text} ".replace(f" {' '.join(words)} ", f" {chain.sentence.text[start:end]} ").strip()
    return text


def steps_from(wording: Wording, chain: Chain, barred: set[str], turn: str) -> Iterator[RephraseStep]:
    """Each way that a rule fits the wording's whole sentence, and then its shortest clause.

    The rules are those of one `turn` of the search that have none of the `barred` attributes.
    """
    situation, captures, ends = chain.situation, Captures(chain), chain.possible_ends()
    situation.effort.left -= _SORTING * (len(chain.words) + 10)
    for end in dict.fromkeys((ends[-1], ends[0])):
        words = chain.words[:end]
        for rule in situation.grammar.rephrasings.promising(words, turn):
            if captures.lacking & rule.pattern.sorts or barred & rule.attributes.keys():
                continue
            fits = rule.pattern.fits(words, captures)
            situation.effort.left -= 6 + 6 * len(fits)
            for spans in fits:
                yield RephraseStep(rule, spans, end, wording.loss + _loss(rule, spans), wording, chain, captures)


def _loss(rule: Rephrasing, spans: Spans) -> int:
    if "sure" in rule.attributes:
        return -1
    if "say" in rule.attributes:
        return _KNOWN_ASIDE if "idle" in rule.attributes else REPLY + GUESS * ("guess" in rule.attributes)
    if "aside" in rule.attributes:
        unread = [end - start for name, start, end in spans if rule.drops_unread(name)]
        return UNREAD + unread[0] if unread else _KNOWN_ASIDE + GUESS * ("guess" in rule.attributes)
    return GUESS * ("guess" in rule.attributes)
