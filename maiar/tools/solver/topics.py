"""The questions that reach a topic."""

from maiar.loading import World
from maiar.rules.topics import phrases_of
from maiar.tools.solver.cast import is_thing
from maiar.tools.solver.scripts import Script
from maiar.tools.solver.wishes import Wish

# Typed where any text will do, or where it must match nothing.
NONSENSE = "zorkmid"


def topic_wishes(world: World, topic: Script, scripts: list[Script]) -> tuple[list[Wish], list[Script]]:
    """How to raise a topic, and the other topics that might answer in its place."""
    assert topic.rule is not None
    words = world.definitions.language.words
    others = [x for x in scripts if x.sort == "topic" and x.owner is topic.owner and x is not topic]
    taken = {word for other in others if other.rule for phrase in phrases_of(other.rule) for word in words(phrase)}
    phrases = phrases_of(topic.rule) or [NONSENSE]
    own = [phrase for phrase in phrases if phrases_of(topic.rule) and not taken.issuperset(words(phrase))]
    actions = sorted(topic.rule.actions or (["ask"] if "person" in topic.owner.kinds else ["consult"]))
    nearby = (x for x in scripts if x.owner is topic.owner or not is_thing(x.owner))
    if not topic.rule.actions and any(x.blocks and x.concerns("ask") and _spares_tell(x) for x in nearby):
        actions.append("tell")
    typed = frozenset(["text"] if "text" in topic.names else [])
    wishes = [Wish(x, frozenset([topic.owner]), typed=typed, texts=tuple(own[:1] or phrases)) for x in actions]
    return wishes, [] if own else others


def _spares_tell(rule: Script) -> bool:
    return rule.partner is None and (not rule.concerns("tell") or "action" in rule.names)
