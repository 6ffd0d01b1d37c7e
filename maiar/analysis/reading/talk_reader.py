"""Reads topics, choices and questions. Each list of answers is a unit, whose marker says that it is open."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache, partial

from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.env import Env
from maiar.analysis.terms import NONE, TRUE, UNKNOWN, Term, any_of, constant
from maiar.analysis.units import Point
from maiar.language import noun_phrases
from maiar.model import Entity, State
from maiar.rules.choices import Choice, every_choice, list_after, list_called
from maiar.rules.open_questions import OpenQuestion, Question
from maiar.rules.rule import Rule
from maiar.rules.subjects import content_words, is_catch_all, phrases_of
from maiar.script import Step

_QUESTION = ("question", None)
# A text that no rule or topic is expected to know.
NONSENSE = "zorblat"


def open_lists(questions: list[OpenQuestion]) -> Iterator[Hashable]:
    """The keys of the units that may be answered now."""
    for asked in questions:
        yield "list", asked.owner, asked.key, asked.shown
        if asked.key and asked.partner is not None:
            yield "list", asked.partner, "", asked.resumes


def topic_phrases(state: State, person: Entity) -> dict[Rule, list[str]]:
    """Enough to reach each topic: one phrase that is its alone, or else all that it has."""

    def all_phrases(rule: Rule) -> list[str]:
        names = [noun_phrases.definite(state, x, by_name=True) for x in rule.about]
        names += (name.strip() for x in rule.about for name in state.get(x, "aka").split(",") if name.strip())
        return [*phrases_of(rule), *names]

    def words(phrase: str) -> frozenset[str]:
        return frozenset(content_words(state.world.language, phrase))

    found = {topic: all_phrases(topic) for topic in person.all("topic")}
    sharers = Counter(x for phrases in found.values() for x in set(map(words, phrases)))
    for topic, phrases in found.items():
        own = [phrase for phrase in phrases if sharers[words(phrase)] == 1]
        found[topic] = [NONSENSE] if is_catch_all(topic) else own[:1] if own and len(topic.about) < 2 else phrases
    return found


class TalkReader:
    def __init__(self, blocks: BlockReader, actions: ActionReader) -> None:
        self._blocks, self._evaluator, self._units = blocks, blocks.evaluator, blocks.units
        self._keyed = blocks.world.definitions.keyed
        self._phrases = cache(partial(topic_phrases, blocks.cast.start))
        blocks.handlers.update(question=self._question, converse=self._converse)
        actions.primitives.runners.update(topic=self._topic, shown=self._shown, choice=self._talk)
        actions.primitives.runners["answer"] = lambda env, point: point.write(_QUESTION, env.names["text"])

    def _open_list(self, owner: Entity, key: str, shown: str, point: Point) -> None:
        self._units.call(point, ("list", owner, key, shown), partial(self._list, owner, key, shown))

    def _people(self, term: Term, slot: str) -> list[Entity]:
        meant, cast = self._blocks.fluents.entities(term), self._blocks.cast
        return [x for x in cast.with_phantoms if x.all(slot) and (None in meant or x in meant)]

    def _topic(self, env: Env, point: Point) -> None:
        text, action = env.names["text"], env.names["action"]
        for person in self._people(env.names["noun"], "topic"):
            told = action if any(topic.actions for topic in person.all("topic")) else NONE
            for topic in person.all("topic"):
                # Other words may reach it too, but never where its own would not.
                is_meant = text[0] != "const" or text[1] in self._phrases(person)[topic]
                if is_meant and (topic.actions is None or action[0] != "const" or action[1] in topic.actions):
                    known = any_of(map(self._blocks.fluents.familiar, topic.about)) if topic.about else TRUE
                    self._blocks.offer(topic, env.owned_by(person), point.given(known).given(("opaque", text, told)))

    def _shown(self, env: Env, point: Point) -> None:
        things = self._blocks.fluents.entities(env.names["noun"])
        for person in self._people(env.names["second"], "topic"):
            for topic in person.all("topic"):
                is_about = any(x is None or x.node is subject.node for x in things for subject in topic.about)
                if is_about and (topic.actions is None or "show" in topic.actions):
                    self._blocks.offer(topic, env.owned_by(person), point)

    def _talk(self, env: Env, point: Point) -> None:
        for person in self._people(env.names["noun"], "choice"):
            point.write(_QUESTION, constant(person))
            self._open_list(person, "", "", point)

    def _converse(self, step: Step, env: Env, point: Point) -> None:
        partner = self._blocks.attribute(step, "with", env)
        point.write(_QUESTION, partner)
        for person in self._people(partner, "choice"):
            self._open_list(person, "", list_called(person.all("choice"), step.node.attrs.get("goto")), point)

    def _question(self, step: Step, env: Env, point: Point) -> None:
        key = next(key for key, x in self._keyed.items() if isinstance(x, Question) and x.prompt in step.blocks)
        point.write(_QUESTION, ("opaque", constant(env.owner), *env.locals.values()))
        self._blocks.block(self._keyed[key].prompt, env, point)
        self._open_list(env.owner, key, "", point)

    def _list(self, owner: Entity, key: str, shown: str, point: Point) -> None:
        top: tuple[Rule, ...] = self._keyed[key].answers if key else owner.all("choice")
        outer = next((choice for choice in every_choice(top) if choice.key == shown), None)
        names = {**self._evaluator.idle_env(owner).names, "action": constant("answer"), "text": UNKNOWN}
        env = Env(owner, names | {"noun": NONE, "number": UNKNOWN})
        if outer is not None:
            self._open_list(owner, key, outer.above, point)
        for rule in outer.inner if outer else top:
            # What is offered is judged outside any action.
            chosen = point.given(self._blocks.applies(rule, self._evaluator.idle_env(owner), point))
            self._blocks.run(rule, env, chosen)
            if isinstance(rule, Choice) and (following := list_after(top, rule)) is not None:
                self._open_list(owner, key, following, chosen.within(rule))
