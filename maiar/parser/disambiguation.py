"""From the things that fit a phrase to the things that were meant, or a question."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from maiar.model import Entity, Request
from maiar.model.state import in_document_order
from maiar.parser.grammar_lines import GrammarLine
from maiar.parser.lexicon import Words
from maiar.parser.noun_items import NounItem
from maiar.parser.outcomes import Choices, Clarification, ParseFailure
from maiar.parser.phrases import NounPhrase
from maiar.parser.pronouns import PLURAL, pronoun_for
from maiar.parser.scope import Scope
from maiar.parser.twins import Twins, representatives
from maiar.script import Context, Expression, ScriptError

Chosen = list[Entity] | Clarification | ParseFailure
UNFIT, MISPLACED, ONE_SECOND = "parser.unfit", "parser.not-there", "parser.one-second"
NOTHING, TOO_FEW = "parser.nothing", "parser.too-few"
_MOST_PARTNERS = 4


@dataclass(slots=True)
class Disambiguator:
    """Chooses for one slot of one reading. `request` holds what is known of the other slots."""

    situation: Scope
    line: GrammarLine
    request: Request
    slot: str
    words: Words
    choices: Choices
    # False for slots that may name what is far away.
    nearby: bool = True
    # While the second noun is being chosen: what the first may yet turn out to be.
    partners: Sequence[Entity] = ()

    def choose(self, phrase: NounPhrase) -> Chosen:
        chosen: dict[Entity, None] = {}
        for item in phrase.items:
            found = self._choose_item(item, chosen)
            if not isinstance(found, list):
                return found
            chosen.update(dict.fromkeys(found))
        things = list(chosen)
        for item in phrase.excluded:
            if item.pronoun and not item.things:
                return self._nothing_for(item)
            limit = item.count or (1 if item.amount == "any" else None)
            fitting = set(item.things)
            named = [thing for thing in things if thing in fitting or (limit and item.implied)]
            spared = set(named[-limit:] if limit else named)
            things = [thing for thing in things if thing not in spared]
        return things or self._nothing_for(phrase.items[0])

    def plausibility(self, thing: Entity) -> float:
        likely = self.situation.grammar.likely(self.line.action).get(self.slot)
        if likely is not None:
            value = self._judge(likely, thing)
            return value if isinstance(value, int | float) else bool(value)
        return 1 + (self._needs_holding() and self.situation.state.location(thing) is self.request.actor)

    def _choose_item(self, item: NounItem, taken: dict[Entity, None]) -> Chosen:
        if item.amount == "itself":
            return [self.request.noun or self.request.actor]
        if item.amount == "everything" and item.count is None:
            return self._everything(item)
        things = self._referents(item) if item.pronoun else list(item.things)
        if not things:
            return self._nothing_for(item)
        if self.line.condition is not None and self._fills_last_slot():
            things = self._suiting(self.line.condition, things)
            if not things:
                return ParseFailure(UNFIT)
        if len(things) == 1 and item.count in (None, 1) and item.ordinal is None:
            return things
        if answer := self._answer_for(item):
            return answer
        things = self._preferred(item, things, taken)
        if item.ordinal is not None:
            return [things[item.ordinal]] if item.ordinal < len(things) else self._too_few(things)
        return self._likeliest(item, things)

    def _suiting(self, condition: Expression, things: list[Entity]) -> list[Entity]:
        fitting = [thing for thing in things if self._judge(condition, thing)]
        # The thing that is plainly meant must not give way to one that merely suits this line.
        if fitting and not any(map(self.plausibility, fitting)) and any(map(self.plausibility, things)):
            return []
        return fitting

    def _likeliest(self, item: NounItem, things: list[Entity]) -> Chosen:
        scores = {thing: self.plausibility(thing) for thing in things}
        things.sort(key=lambda thing: -scores[thing])
        best = [thing for thing in things if scores[thing] == scores[things[0]]]
        if item.count is not None and item.count != 1:
            return self._counted(item, [thing for thing in things if scores[thing]] or things, item.count)
        if item.amount == "every" and item.count is None:
            return [thing for thing in item.things if thing in scores] if item.pronoun and item.things else best
        return self._single(item, best, [thing for thing in things if 0 < scores[thing] < scores[best[0]]])

    def _single(self, item: NounItem, best: list[Entity], reserves: list[Entity]) -> Chosen:
        """One of the likeliest things, or a question. `reserves` are less likely, but may work if those would not."""
        exact = set(item.exact)
        best = [thing for thing in best if thing in exact] or best
        is_open = not item.pronoun or (item.pronoun == "whom" and best[0] not in item.things)
        if is_open:
            best = self._workable(best, reserves)
        return best[:1] if item.amount == "any" or not is_open or item.count == 1 else self._one_of(item, best)

    def _workable(self, things: list[Entity], reserves: Sequence[Entity] = ()) -> list[Entity]:
        if not self.nearby or len(things) + len(reserves) < 2 or not (self.partners or self._fills_last_slot()):
            return things
        partners = representatives(self.situation, self.partners)[:_MOST_PARTNERS]
        requests = [replace(self.request, noun=noun) for noun in partners] or [self.request]

        def trouble(thing: Entity) -> int | None:
            filled = [replace(x, noun=thing) if self.slot == "noun" else replace(x, second=thing) for x in requests]
            return min((found for found in map(self.situation.rehearse, filled) if found is not None), default=None)

        return Twins(self.situation, trouble).workable(things, reserves)

    def _referents(self, item: NounItem) -> list[Entity]:
        situation = self.situation
        present = [thing for thing in item.things if not self.nearby or thing in situation.members]
        if item.holder and self.words[item.start] in situation.lexicon.weak_pronouns:  # Spanish "el del retrato"
            return present
        if present or item.pronoun in ("it", "that", "what") or (item.things and item.pronoun in PLURAL):
            return present
        return self._unmentioned(item.pronoun)

    def _unmentioned(self, pronoun: str) -> list[Entity]:
        """Who a pronoun may mean when nothing that it stood for is here."""
        situation = self.situation
        if pronoun == "whom":
            people = [x for x in situation.scope if "person" in x.kinds and x is not situation.actor]
            return people or [x for x in situation.pronouns.get("that", ()) if x in situation.members]
        # Only someone, or something that the world gives a pronoun, is known by it unmentioned.
        known = [x for x in situation.scope if "person" in x.kinds or "pronoun" in x.attributes]
        fitting = [thing for thing in known if pronoun_for(situation.state, thing) == pronoun]
        return fitting if len(fitting) == 1 else []

    def _preferred(self, item: NounItem, things: list[Entity], taken: dict[Entity, None]) -> list[Entity]:
        state, request = self.situation.state, self.request
        unwanted: list[Collection[Entity | None]] = [
            taken.keys(),
            (request.second if self.slot == "noun" else request.noun,),
        ]
        if item.other:
            unwanted.append(set(self.situation.pronouns.get("that", ())))
            unwanted += [self.situation.doors_behind(), [state.location(x) for x in self.partners]]
        if item.own:
            unwanted.append({thing for thing in things if not state.encloses(state.player, thing)})
        if self.situation.afar and item.ordinal is None:
            # What is here comes first, unless only the far thing was named in full.
            afar, exact = set(self.situation.afar), set(item.exact)
            unwanted.append(afar - exact if exact <= afar else afar)
        for group in unwanted:
            things = [thing for thing in things if thing not in group] or things
        return things

    def _counted(self, item: NounItem, things: list[Entity], count: int) -> Chosen:
        working = set(self._workable(things))
        things = sorted(things, key=lambda thing: thing not in working)
        if count > len(things):
            return self._too_few(things)
        if count == len(things) or item.pronoun or len(self._distinct(things)) == 1:
            return things[:count]
        return self._one_of(item, things)

    def _one_of(self, item: NounItem, things: list[Entity]) -> Chosen:
        distinct = self._distinct(things)
        if len(distinct) == 1:
            return distinct
        offered = tuple(sorted(things, key=in_document_order))
        return self._answer_for(item) or Clarification("parser.which", {}, self._key(item), offered)

    def _key(self, item: NounItem) -> str:
        return f"{' '.join(self.words)}/{item.start}"

    def _answer_for(self, item: NounItem) -> list[Entity]:
        """What the player has already said that this phrase means."""
        for asked, answer in reversed(self.choices):
            if asked == self._key(item) and (item.pronoun or set(answer) <= set(item.things)):
                return list(answer)
        return []

    def _distinct(self, things: list[Entity]) -> list[Entity]:
        return [group[0] for group in self.situation.alike(things)]

    def _everything(self, item: NounItem) -> Chosen:
        situation, state = self.situation, self.situation.state
        things = [x for x in situation.scope if "scenery" not in x.kinds and x is not self.request.second]
        if item.holder is not None:
            holders = self._holders(item.holder, things)
            if not isinstance(holders, list):
                return holders
            places = set(holders)
            things = [x for x in things if state.location(x) in places and _is_portable(x) and self.plausibility(x)]
        elif included := situation.grammar.likely(self.line.action).get("all"):
            things = [thing for thing in things if self._judge(included, thing)]
        else:
            things = [thing for thing in things if self._is_part_of_all(thing) and self.plausibility(thing)]
        return self._meeting_condition(things)

    def _meeting_condition(self, things: list[Entity]) -> Chosen:
        if self.line.condition is not None and self._fills_last_slot():
            return [thing for thing in things if self._judge(self.line.condition, thing)] or ParseFailure(UNFIT)
        return things

    def _holders(self, named: NounItem, things: list[Entity]) -> Chosen:
        """What "all from the box" is taken from."""
        occupied = set(map(self.situation.state.location, things))
        holders = [x for x in named.things if x in occupied]
        return self._one_of(named, holders) if len(holders) > 1 and named.amount == "one" else holders

    def _is_part_of_all(self, thing: Entity) -> bool:
        state, actor = self.situation.state, self.request.actor
        if state.location(thing) is actor:
            return not state.get(thing, "worn")
        if self._needs_holding() or not _is_portable(thing) or state.encloses(thing, actor):
            return False
        holder = state.location(thing)
        while holder is not None and "supporter" in holder.kinds:
            holder = state.location(holder)
        return holder is not None and holder is not actor and state.encloses(holder, actor)

    def _nothing_for(self, item: NounItem) -> ParseFailure:
        situation = self.situation
        if item.pronoun and not item.things:
            word = self.words[item.start]
            is_weak = word in situation.lexicon.weak_pronouns
            return ParseFailure(
                "parser.pronoun", {"word": word if is_weak else situation.lexicon.language.first(item.pronoun)}
            )
        if item.pronoun and item.holder is None:
            return ParseFailure("parser.absent", {"things": list(item.things)}, refused=True)
        if item.holder is not None:
            values = {"things": self._distinct(list(item.misplaced))[:1], "holder": item.holder.things[0]}
            return ParseFailure(MISPLACED, values, refused=True)
        if item.amount != "everything" and not item.things:
            return ParseFailure("parser.vague", {"word": " ".join(self.words[item.start : item.end])})
        return ParseFailure(NOTHING, {"verb": situation.verb_of(self.line), "held": self._wants_held()}, True)

    def _too_few(self, things: list[Entity]) -> ParseFailure:
        return ParseFailure(TOO_FEW, {"things": things, "verb": self.situation.verb_of(self.line)}, refused=True)

    def _wants_held(self) -> bool:
        return self._needs_holding() or not self.situation.state.contents(self.request.actor)

    def _needs_holding(self) -> bool:
        return f"{self.slot}:held" in self.situation.grammar.usages[self.line.action].source.attribute("needs")

    def _fills_last_slot(self) -> bool:
        """A line's condition can be judged once this slot is filled."""
        other = "second" if self.slot == "noun" else "noun"
        return other not in self.line.parts or getattr(self.request, other) is not None

    def _judge(self, expression: Expression, thing: Entity) -> object:
        host = self.situation.host
        context = Context(host, host.state.world.root, self.request)
        setattr(context, self.slot, thing)
        try:
            return expression.run(context)
        except ScriptError:  # it may read a var that this thing lacks, or a slot that is not yet known
            return False


def _is_portable(thing: Entity) -> bool:
    return thing.kinds.isdisjoint(("fixed", "person", "liquid"))
