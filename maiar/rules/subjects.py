"""What can be spoken of: written phrases, and the things and facts that the player has come across."""

from functools import lru_cache

from maiar.language import noun_phrases
from maiar.model import Entity, Language, Value
from maiar.rules.knowledge import Knowledge
from maiar.rules.rule import Rule
from maiar.scene import Scene
from maiar.script import Context, Host, function
from maiar.script.operations import as_entity
from maiar.source import Attribute

WORDS = Attribute("Phrases, separated by commas. With no `words` or `about`, it takes whatever nothing else does.")
ABOUT = Attribute("Things, rooms or facts. It answers to their words once the player has seen or learnt one.", "ids")


def phrases_of(rule: Rule) -> list[str]:
    """As written in its `words`."""
    return _split(rule.node.attrs.get("words", ""))


def is_catch_all(rule: Rule) -> bool:
    return not rule.about and not phrases_of(rule)


def _split(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


@lru_cache(4096)
def content_words(language: Language, text: str) -> tuple[str, ...]:
    words = language.words(text)
    return tuple(word for word in words if word not in language.entries("small")) or words


class Subjects:
    """Valid until the world changes."""

    def __init__(self, host: Host) -> None:
        self._host, self._state = host, host.state
        self.language = host.state.world.language

    def is_familiar(self, subject: Entity) -> bool:
        if subject.sort == "fact":
            return self._host.service(Knowledge).knows(self._state.player, subject)
        scene, player = self._host.service(Scene), self._state.player
        twins = self._state.twins_of(subject)
        if any(x is player or x in (scene.visited if x.sort == "room" else scene.seen).data for x in twins):
            return True
        return any(x.sort == "thing" and scene.can_perceive(player, x) for x in twins)

    def phrases(self, rule: Rule) -> list[str]:
        """What a topic or answer responds to now. The first is the one to suggest."""
        if not rule.about:
            return phrases_of(rule)
        names = [name for subject in rule.about if self.is_familiar(subject) for name in self._names(subject)]
        return [*phrases_of(rule), *names] if names else []

    def is_meant(self, text: str, subject: Entity) -> bool:
        return self.is_named_in(text, subject) and self.is_familiar(subject)

    def is_named_in(self, text: str, subject: Entity) -> bool:
        """By a whole name among the text's words or, for a thing, by a name's head word."""
        names = [content_words(self.language, name) for name in self._names(subject)]
        head = slice(1) if self.language.first("name-head") == "first" else slice(-1, None)
        names += [name[head] for name in names if subject.sort != "fact"]
        typed = set(self.language.words(text))
        return any(name and typed.issuperset(name) for name in names)

    def _names(self, subject: Entity) -> list[str]:
        state = self._state
        own = self.language.lists["me"] if subject is state.player else ()
        return [*own, noun_phrases.definite(state, subject, by_name=True), *_split(state.get(subject, "aka"))]


@function("refers_to")
def refers_to(context: Context, subject: Value) -> bool:
    """`refers_to(debt)`: whether `text` names that fact or thing, and the player has learnt or seen it."""
    return Subjects(context.host).is_meant(context.text or "", as_entity(subject))
