"""`<topic>`: what a person says when asked or told about something."""

from functools import lru_cache

from maiar.language import word_forms
from maiar.language.slips import one_edit_from
from maiar.model import Entity, Language, Value
from maiar.rules.hearsay import Hearsay
from maiar.rules.rule import ONCE, Rule, compile_rule
from maiar.rules.subjects import ABOUT, WORDS, Subjects, content_words, is_catch_all
from maiar.scene import Scene
from maiar.script import Context, Footprint, component, function
from maiar.script.compiler import Primitive
from maiar.script.operations import as_entity
from maiar.source import Attribute, Element

_plural = lru_cache(4096)(word_forms.plural)
WHEN = {"if": Attribute("Only when this is true.", "expression"), **ONCE}
_SHORTEST_SLIP = 4
_MOST_SLIPS = 6
_TOPIC = Element(
    "topic",
    "A person's answer to `ask X about …` and `tell X about …`, and to being shown a thing that it is `about`.",
    {
        "words": WORDS,
        "about": ABOUT,
        "action": Attribute("Limits it to some of ask, tell and show.", "ids"),
        "secret": Attribute("It is never suggested; the player must think of it.", "boolean"),
        **WHEN,
    },
    body="block",
)
topic = component(_TOPIC, "thing kind player")(compile_rule)


def available(context: Context, rules: tuple[Rule, ...]) -> list[Rule]:
    """Those that apply now, for the context's owner. Asking leaves no mark."""
    with context.host.peek(aloud=True):
        return [rule for rule in rules if rule.applies(context)]


def suggested_topics(context: Context, person: Entity) -> list[tuple[str, str]]:
    """The action and first phrase of each topic that is open now, and that would give nothing away."""
    if not (topics := person.all("topic")):
        return []
    hearsay, subjects = context.host.service(Hearsay), Subjects(context.host)
    known = tuple(rule for rule in topics if (rule.about or hearsay.may_suggest(rule)) and not rule.node.flag("secret"))
    suggestions = (
        (action, phrase)
        for rule in available(Context(context.host, person), known)
        for action in sorted((rule.actions or {"ask"}) - {"show"})[:1]
        for phrase in subjects.phrases(rule)[:1]
    )
    return list(dict.fromkeys(suggestions))


def _best_topic(context: Context, person: Entity) -> Rule | None:
    """The topic that best fits `text` as typed, or another name for what it means, or else with a slip mended."""
    best = _fittest(context, person, (context.text or "", *_other_names(context, person)))
    mended = _mended(context, person) if best is None or is_catch_all(best) else ""
    return _fittest(context, person, (mended,)) if mended else best


def _mended(context: Context, person: Entity) -> str:
    """`text` with a slip in a topic's word put right, or nothing. A secret must be spelt as it is."""
    language, subjects = context.host.state.world.language, Subjects(context.host)
    phrases = [x for rule in person.all("topic") if not rule.node.flag("secret") for x in subjects.phrases(rule)]
    known, typed = set(language.words(" ".join(phrases))), language.words(context.text or "")
    for word in [x for x in typed if len(x) >= _SHORTEST_SLIP and x not in known][:_MOST_SLIPS]:
        if (
            len(near := one_edit_from(word, known)) == 1
            and not language.has_word(word)
            and not _is_a_name(context, word)
        ):
            return " ".join(min(near) if x == word else x for x in typed)
    return ""


def _is_a_name(context: Context, word: str) -> bool:
    world = context.host.state.world
    names = " ".join(str(x.props.get(name, "")) for x in world.entities.values() for name in ("name", "aka"))
    return word in world.language.words(names)


def _fittest(context: Context, person: Entity, wordings: tuple[str, ...]) -> Rule | None:
    language = context.host.state.world.language
    texts = dict.fromkeys(wordings)
    readings = [set(content_words(language, text)) for text in texts]
    best, best_fit, subjects = None, (False, 0, 0), Subjects(context.host)
    for rule in person.all("topic"):
        phrases = [set(content_words(language, phrase)) for phrase in subjects.phrases(rule)]
        fits = [
            (typed is readings[0], *overlap)
            for typed in readings
            for phrase in phrases
            if (overlap := _fit(_singular(language, typed, phrase), phrase))
        ]
        fit = max(fits, default=(False, 0, int(not phrases and not rule.about)))
        wanted = rule.actions is None or context.action in rule.actions
        if fit > best_fit and wanted and rule.applies(context.owned_by(person)):
            best, best_fit = rule, fit
    return best


def _other_names(context: Context, person: Entity) -> list[str]:
    """The names of what a pronoun means, or of a thing seen that is called this; for the person, "himself" too."""
    state, language = context.host.state, context.host.state.world.language
    typed = content_words(language, context.text or "")
    # The parser's own section: this package lies beside the parser, not above it.
    pronouns, said = state.sections["pronouns"].snapshot(), " ".join(typed)
    meant = [x for name in sorted(pronouns) if said in language.entries(name) for x in pronouns[name]][:1]
    meant += [person] if said in language.entries("you") | language.entries("itself") else []
    names: list[str] = []
    seen = context.host.service(Scene).seen.data
    # Going through all that was seen would count as reading it, which only a thing of that name deserves.
    things = seen if state.journal.reads is None else (*state.world.entities.values(), *state.created())
    for thing in (*meant, *(x for x in things if x.sort == "thing")):
        own = [state.get(thing, "name"), *state.get(thing, "aka").split(",")]
        if thing in meant or (any(content_words(language, name) == typed for name in own) and thing in seen):
            names += [*own, *language.lists["itself"], *language.lists["you"]] if thing is person else own
    return names


def _singular(language: Language, typed: set[str], phrase: set[str]) -> set[str]:
    """The typed words, with a phrase's own words for their plurals and singulars."""
    forms = {_plural(language, word): word for word in phrase} | {word: word for word in phrase}
    return {forms.get(word) or forms.get(_plural(language, word), word) for word in typed}


def _fit(typed: set[str], phrase: set[str]) -> tuple[int, int] | None:
    """Its very phrase, a phrase within it, or part of a phrase."""
    if not (typed and phrase and (phrase <= typed or typed < phrase)):
        return None
    return (3 if typed == phrase else 2 if phrase < typed else 1), len(typed & phrase)


@function("has_topic", reads=None, only_with="topic")
def has_topic(context: Context, person: Value) -> bool:
    """`has_topic(bob)`: whether they have a topic of their own for being told `text`."""
    telling = context.owned_by(context.owner)
    telling.action = "tell"
    with context.host.peek(aloud=True):
        rule = None if person is None else _best_topic(telling, as_entity(person))
    return rule is not None and not is_catch_all(rule)


def _topic_about(context: Context, person: Entity, thing: Entity) -> Rule | None:
    topics: tuple[Rule, ...] = person.all("topic")
    for rule in topics:
        is_about = any(subject.node is thing.node for subject in rule.about)
        if is_about and (rule.actions is None or "show" in rule.actions) and rule.applies(context.owned_by(person)):
            return rule
    return None


@function("has_topic_about", reads=None, only_with="topic")
def has_topic_about(context: Context, person: Value, thing: Value) -> bool:
    """`has_topic_about(bob, letter)`: whether they have a topic for being shown that thing."""
    with context.host.peek(aloud=True):
        return _topic_about(context, as_entity(person), as_entity(thing)) is not None


def _answer_showing(context: Context) -> None:
    person = as_entity(context.second)
    if rule := _topic_about(context, person, as_entity(context.noun)):
        rule.run(context.owned_by(person))


def _answer_topic(context: Context) -> None:
    person = as_entity(context.noun)
    if rule := _best_topic(context, person):
        rule.run(context.owned_by(person))
    else:
        context.host.say(f"{context.action}.unknown", context)


def list_topics(context: Context, *, or_say_so: bool = True) -> None:
    if context.host.silent:
        return
    topics = [phrase for action, phrase in suggested_topics(context, as_entity(context.noun)) if action == "ask"]
    if topics or or_say_so:
        context.host.say("talk.topics" if topics else "talk.nothing", context, topics=topics)


PRIMITIVES: dict[str, tuple[Primitive, Footprint]] = {
    "topic": (_answer_topic, Footprint(runs="topic")),
    "topic-shown": (_answer_showing, Footprint(runs="shown")),
    "topics": (list_topics, Footprint()),
}
