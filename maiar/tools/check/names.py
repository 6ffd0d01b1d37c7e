"""Things that no words can tell apart."""

from itertools import product

from maiar.model import PART, Entity
from maiar.model.state import in_document_order
from maiar.source import Problems
from maiar.tools.check.survey import Survey

_STATIONARY = frozenset(("fixed", "person"))
_EVERY, _PORTABLE = "every", "portable"


def check(survey: Survey, problems: Problems) -> None:
    words = survey.world.definitions.language.words
    namesakes: dict[tuple[str, ...], list[Entity]] = {}
    changing = _changing(survey)
    for thing in survey.things:
        is_told_by_whole = PART in thing.attributes and thing.home and _is_only_one(thing, thing.home)
        if thing not in changing and not is_told_by_whole and _on_stage(thing) and "liquid" not in thing.kinds:
            namesakes.setdefault(words(thing.props["name"]), []).append(thing)
    for things in (group for group in namesakes.values() if len(group) > 1):
        vocabulary = {thing: set(words(f"{thing.props['name']} {thing.props['aka']}")) for thing in things}
        for later, earlier in _clashes(survey, vocabulary).items():
            _report(later, earlier, problems)


def _is_only_one(part: Entity, whole: Entity) -> bool:
    return all(other is part or other.props["name"] != part.props["name"] for other in whole.contents)


def _clashes(survey: Survey, vocabulary: dict[Entity, set[str]]) -> dict[Entity, Entity]:
    """Pairs that can be together, of which one has every word of the other."""
    places = {thing: _places(survey, thing) for thing in vocabulary}
    # Filed by word and room, so that thousands of namesakes need not be compared in pairs.
    filed: dict[tuple[str, object], list[Entity]] = {}
    for thing, own in vocabulary.items():
        for key in product(own, (_EVERY, *places[thing]) if places[thing] else (_EVERY, _PORTABLE)):
            filed.setdefault(key, []).append(thing)
    clashes = {}
    for thing, own in vocabulary.items():
        rarest = min(sorted(own), key=lambda word: len(filed[word, _EVERY]), default="")
        shelves = (*places[thing], _PORTABLE) if places[thing] else (_EVERY,)
        nearby = (other for shelf in shelves for other in filed.get((rarest, shelf), ()))
        if other := next((other for other in nearby if other is not thing and own <= vocabulary[other]), None):
            earlier, later = sorted((thing, other), key=in_document_order)
            clashes[later] = earlier
    return clashes


def _changing(survey: Survey) -> set[Entity]:
    """Things that are renamed or removed. One of those may be standing in for its namesake."""
    found = survey.touched("remove")
    for store in survey.stores:
        if store.site.node.tag != "var" and store.target[-1:] in (["name"], ["aka"]):
            found |= survey.meant(store.target[:-1], store.site)
    return found


def _on_stage(thing: Entity) -> bool:
    while thing.home is not None:
        thing = thing.home
    return thing.sort != "thing"


def _places(survey: Survey, thing: Entity) -> list[Entity | None]:
    """The rooms that it stays in; none if it can be carried anywhere."""
    while thing.kinds & _STATIONARY and not thing.rooms and thing.home is not None and thing.home.sort != "room":
        thing = thing.home
    return [] if not thing.kinds & _STATIONARY else [*thing.rooms] or [survey.room_of(thing)]


def _report(thing: Entity, other: Entity, problems: Problems) -> None:
    message = f"'{thing.id}' and '{other.id}' ({other.node.where}) are both called '{thing.props['name']}'"
    fix = 'give each a word that the other lacks; for identical things, write one with count="2"'
    problems.warning(thing.node.where, "same-name", message + ", and can be together", fix)
