"""Things that no words can tell apart."""

from maiar.model import Entity
from maiar.source import Problems
from maiar.tools.check.survey import Survey, names_in

_STATIONARY = frozenset(("fixed", "person"))


def check(survey: Survey, problems: Problems) -> None:
    words = survey.world.definitions.language.words
    namesakes: dict[tuple[str, ...], list[Entity]] = {}
    changing = _changing(survey)
    for thing in survey.things:
        if thing not in changing and _on_stage(thing) and "liquid" not in thing.kinds:
            namesakes.setdefault(words(thing.props["name"]), []).append(thing)
    for things in (group for group in namesakes.values() if len(group) > 1):
        vocabulary = {thing: set(words(f"{thing.props['name']} {thing.props['aka']}")) for thing in things}
        # A portable thing may turn up in any room; it is filed under None.
        present: dict[Entity | None, list[Entity]] = {}
        for thing in things:
            places = _places(survey, thing)
            nearby = things[: things.index(thing)] if None in places else _at(present, [None, *places])
            for other in nearby:
                if vocabulary[thing] <= vocabulary[other] or vocabulary[other] <= vocabulary[thing]:
                    _report(thing, other, problems)
                    break
            for place in places:
                present.setdefault(place, []).append(thing)


def _changing(survey: Survey) -> set[Entity]:
    """Things that are renamed or removed. One of those may be standing in for its namesake."""
    found: set[Entity] = set()
    for store in survey.stores:
        if store.site.node.tag != "var" and store.target[-1:] in (["name"], ["aka"]):
            found |= survey.meant(store.target[:-1], store.site)
    for site in survey.sites:
        if site.node.tag == "remove":
            found |= survey.meant(names_in(site.node.attrs["thing"]), site)
    return found


def _on_stage(thing: Entity) -> bool:
    while thing.home is not None:
        thing = thing.home
    return thing.sort != "thing"


def _places(survey: Survey, thing: Entity) -> list[Entity | None]:
    while thing.kinds & _STATIONARY and not thing.rooms and thing.home is not None and thing.home.sort != "room":
        thing = thing.home
    return [None] if not thing.kinds & _STATIONARY else [*thing.rooms] or [survey.room_of(thing)]


def _at(present: dict[Entity | None, list[Entity]], places: list[Entity | None]) -> list[Entity]:
    return [thing for place in places for thing in present.get(place, ())]


def _report(thing: Entity, other: Entity, problems: Problems) -> None:
    message = f"'{thing.id}' and '{other.id}' ({other.node.where}) are both called '{thing.props['name']}'"
    fix = 'give each a word that the other lacks; for identical things, write one with count="2"'
    problems.warning(thing.node.where, "same-name", message + ", and can be together", fix)
