"""Puts into words why a step was fatal."""

from collections.abc import Iterable

from maiar.language import agreement, noun_phrases
from maiar.model import FLAGS, Entity, State
from maiar.solver.report.causes import DELAY, Spoiler
from maiar.solver.search.cells import StateCell
from maiar.solver.search.system import TransitionSystem
from maiar.source import Where

_MOST_FACTS = 3


def explain(system: TransitionSystem, spoiler: Spoiler, command: str, state: State) -> tuple[str, Where]:
    """`state` is the real game just after the fatal command."""
    opening, here = f'After "{command}" the game cannot be won', state.holders(state.player)[-1]
    pairs = zip(system.sandbox.slots, system.padded(spoiler.source), system.padded(spoiler.target), strict=True)
    changed = {cell: cell.values[before] for cell, before, after in pairs if before != after}
    # What the action itself did is more to the point than all else that happened in its turn.
    own = system.cube(system.padded(spoiler.source), spoiler.way[-1][0][0]).writes.keys() & changed.keys()
    if spoiler.cause == DELAY:
        ticking = _sentences((x for x in changed.keys() - own if x.variable[0] == "properties"), state)
        return f"{opening}: {' and '.join(['too little time is left', *ticking])}.", here.node.where
    done = _sentences((x for x in own or changed if x.key is not state.player), state)
    left = next((place for cell, place in changed.items() if cell.variable == ("places", state.player)), None)
    if left is not None and (not done or state.location(state.player) is not here):
        done.insert(0, f"it leads from {_named(state, left)} to {_named(state, state.holders(state.player)[0])}")
    because = " while ".join(" and ".join(x) for x in (done, _sentences(spoiler.lacking, state, still=True)) if x)
    concerned = _first_thing([*changed, *spoiler.lacking], state) or left or here
    return f"{opening}: {because}." if because else f"{opening}.", concerned.node.where


def _first_thing(cells: list[StateCell], state: State) -> Entity | None:
    return next((x.owner for x in cells if x.owner and x.owner.sort == "thing" and x.owner is not state.player), None)


def _named(state: State, entity: Entity) -> str:
    return noun_phrases.definite(state, entity) if entity.sort == "thing" else str(state.get(entity, "name"))


def _sentences(cells: Iterable[StateCell], state: State, *, still: bool = False) -> list[str]:
    ordered = sorted(cells, key=lambda cell: (cell.variable[0] != "places", repr(cell)))
    return list(dict.fromkeys(filter(None, (_sentence(cell, state, still) for cell in ordered))))[:_MOST_FACTS]


def _sentence(cell: StateCell, state: State, still: bool) -> str:
    owner = cell.owner and (state.entity(cell.owner.id) or cell.owner)
    match cell.variable:
        case ("places", _) if owner:
            return f"{_named(state, owner)} {_be(state, owner)} {_whereabouts(state, state.location(owner))}"
        case ("properties", (_, name)) if owner and name != "@hidden":
            return _of_property(owner, name, state, still)
        case ("knowledge", (_, fact)):
            is_known = state.sections["knowledge"].snapshot().get(cell.key)
            return f"the fact {fact.id} is {'known' if is_known else 'not known'}"
        case ("marks", str(key)) if not still and "@" in key:
            id = key.rpartition("@")[2]
            return f"a rule of {'the world' if id in ('', 'world') else id} that works once is spent"
        case ("progress", "player") if not still:
            return f"play has passed to {state.get(state.player, 'name')}"
        case ("charts", _) if owner:
            return f"the chart of {owner.id} {'has not moved on' if still else 'has moved on'}"
        case ("timers", _):
            return "a countdown is running" if still else "a countdown has changed"
    return ""


def _of_property(owner: Entity, name: str, state: State, still: bool) -> str:
    value = state.get(owner, name)
    if name in FLAGS and owner.sort == "thing":
        return f"{_named(state, owner)} {_be(state, owner)} {'' if value else 'not '}{name}"
    if name == "@tied_to":
        tie = f"tied to {_named(state, value)}" if value else "untied"
        return f"{_named(state, owner)} {_be(state, owner)} {tie}"
    variable = name.lstrip("@") if owner.sort == "world" else f"{owner.id}.{name.lstrip('@')}"
    shown = repr(value) if isinstance(value, str) else noun_phrases.as_text(value) or None
    return f"{variable} is {'still ' if still else ''}{shown}"


def _be(state: State, thing: Entity) -> str:
    return "are" if agreement.is_plural(state, thing) else "is"


def _whereabouts(state: State, holder: Entity | None) -> str:
    if holder is None or holder is state.player:
        return "carried" if holder else "gone"
    link = "with" if "person" in holder.kinds else "on" if "supporter" in holder.kinds else "in"
    return f"{link} {_named(state, holder)}"
