"""Sorts the steps that spoil a game by their cause, and puts each cause into words."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from maiar.language import agreement, noun_phrases
from maiar.model import Entity, State
from maiar.solver.search.along import is_undoable
from maiar.solver.search.cells import Cell
from maiar.solver.search.diagrams import StateSet
from maiar.solver.search.lines import Line, lines_from
from maiar.solver.search.proof import Proof
from maiar.solver.search.sandbox import Cube
from maiar.solver.search.sandbox import State as Codes
from maiar.solver.search.state_space import Transition
from maiar.solver.search.system import Step, System
from maiar.source import Where

DELAY: frozenset[Hashable] = frozenset(["time"])
_BOOKKEEPING = (
    "felt",
    "seen",
    "visited",
    "trail",
    "question",
    "addressed",
    "visits",
    "progress",
    "dice",
    "time of day",
    "arrivals",
    "memories",
)
_STATES = ("open", "on", "worn", "locked")
_MOST_FACTS = 3


class Spoiler(NamedTuple):
    """The last line of `way` leads from `source` to `target`. It would not have been fatal but for `lacking`."""

    cause: frozenset[Hashable]
    way: list[Line]
    source: Codes
    target: Codes
    lacking: list[Cell]


def cause_of(system: System, cube: Cube) -> frozenset[Hashable]:
    """What a move changes. A journey is told apart by its two ends, and identical things are not."""
    players, cause = system.program.cast.players, set[Hashable]()
    for cell, code in cube.writes.items():
        if cell.variable[0] == "places" and cell.key in players:
            cause.add((cell.values[cube.exact[cell]], cell.values[code]))
        elif cell.slot is not None and cell.variable[0] not in _BOOKKEEPING and cell.variable != ("timers", "pending"):
            cause.add((cell.key.node, cell.values[code] is None) if cell.variable[0] == "places" else cell.variable)
    return frozenset(cause)


def is_echo(cause: frozenset[Hashable], known: Iterable[frozenset[Hashable]]) -> bool:
    return any(other == cause or (other and other < cause) for other in known)


def spoilers(proof: Proof) -> Iterator[Spoiler | None]:
    """One for each cause, by a shortest way. None for a cause to which no way was found."""
    space, system = proof.space, proof.space.system
    doomed = proof.alive & proof.exact.whole.preimage(proof.dead)
    if not doomed.satisfiable():
        yield from [None] if proof.dead.satisfiable() and not proof.is_unwinnable and space.is_loose else []
        return
    found = _fatal_sets(proof, doomed)
    explained = space.encoding.any_of(states for states, _ in found.values())
    known: list[frozenset[Hashable]] = []
    for cause in sorted(found, key=len):
        echoes = [x for other, x in found.items() if is_echo(other, [cause])]
        states, moves = space.encoding.any_of(x for x, _ in echoes), {move for _, x in echoes for move in x}
        if not is_echo(cause, known) and (way := proof.way_to(states)) is not None:
            known.append(cause)
            lines = (x for x in lines_from(system, way[1]) if proof.holds(proof.dead, x[1]))
            line, target = min((x for x in lines if x[0][0][0] in moves), key=lambda x: not x[0][0][0].is_idle)
            yield Spoiler(cause, [*way[0], line], way[1], target, _lacking(proof, way[1], target))
    if not known and (way := proof.way_to(doomed & ~explained)) is not None:
        line, target = next(x for x in lines_from(system, way[1]) if proof.holds(proof.dead, x[1]))
        yield Spoiler(frozenset(), [*way[0], line], way[1], target, [])
    elif not known:
        yield None


def _fatal_sets(proof: Proof, doomed: StateSet) -> dict[frozenset[Hashable], tuple[StateSet, set[object]]]:
    """For each cause, the states in which it is fatal, and its moves."""
    space, system, encoding = proof.space, proof.space.system, proof.space.encoding
    commands = [x for move, found in space.transitions.items() if move.command for x in found]
    groups: dict[tuple[frozenset[Hashable], bool], list[Transition]] = {}
    for x in commands:
        if (x.sources & doomed).satisfiable():
            groups.setdefault((cause_of(system, x.cube), is_undoable(Step(x.move, x.cube, ()))), []).append(x)
    hurried = encoding.nothing
    if system.slice.has_daemons:  # two turns are enough to do a thing and undo it
        waiting = space.command(
            [x for x in commands if x.move.is_idle and not x.move.orders and not cause_of(system, x.cube)]
        )
        hurried = waiting.preimage(~proof.alive)
        hurried |= waiting.preimage(hurried)
    found: dict[frozenset[Hashable], tuple[StateSet, set[object]]] = {}
    for (cause, can_be_undone), transitions in groups.items():
        system.budget.check()
        fatal = doomed & space.command(transitions).preimage(proof.dead)
        late = fatal & hurried if can_be_undone else encoding.nothing
        for key, states in ((DELAY, late), (cause, fatal & ~late)):
            if states.satisfiable():
                others, moves = found.get(key, (encoding.nothing, set()))
                found[key] = others | states, moves | {x.move for x in transitions}
    return found


def _lacking(proof: Proof, source: Codes, target: Codes) -> list[Cell]:
    """The variables that the step left alone, and of which any one could have saved the game."""
    encoding, system = proof.space.encoding, proof.space.system
    source, target = system.padded(source), system.padded(target)
    kept = [x for x in encoding.cells if x.slot is not None and source[x.slot] == target[x.slot]]
    kept = [x for x in kept if x.variable[0] not in _BOOKKEEPING and x.key not in system.program.cast.players]
    playing = proof.alive & proof.space.playing
    states = encoding.only(target)
    for cell in encoding.cells:
        states = encoding.whatever(states, cell) if cell.variable[0] in _BOOKKEEPING[:4] else states
    return [cell for cell in kept if (encoding.whatever(states, cell) & playing).satisfiable()]


def explain(system: System, spoiler: Spoiler, command: str, state: State) -> tuple[str, Where]:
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
    owners = (
        x.owner
        for x in (*changed, *spoiler.lacking)
        if x.owner and x.owner.sort == "thing" and x.owner is not state.player
    )
    return f"{opening}: {because}." if because else f"{opening}.", next(owners, left or here).node.where


def _named(state: State, entity: Entity) -> str:
    return noun_phrases.definite(state, entity) if entity.sort == "thing" else str(state.get(entity, "name"))


def _sentences(cells: Iterable[Cell], state: State, *, still: bool = False) -> list[str]:
    ordered = sorted(cells, key=lambda cell: (cell.variable[0] != "places", repr(cell)))
    return list(dict.fromkeys(filter(None, (_sentence(cell, state, still) for cell in ordered))))[:_MOST_FACTS]


def _sentence(cell: Cell, state: State, still: bool) -> str:
    owner = cell.owner and (state.entity(cell.owner.id) or cell.owner)
    match cell.variable:
        case ("places", _) if owner:
            return f"{_named(state, owner)} {_be(state, owner)} {_whereabouts(state, state.location(owner))}"
        case ("properties", (_, name)) if owner and name in _STATES and owner.sort == "thing":
            return f"{_named(state, owner)} {_be(state, owner)} {'' if state.get(owner, name) else 'not '}{name}"
        case ("properties", (_, "@tied_to")) if owner:
            end = state.get(owner, "@tied_to")
            return f"{_named(state, owner)} {_be(state, owner)} " + (
                f"tied to {_named(state, end)}" if end else "untied"
            )
        case ("properties", (_, name)) if owner and name != "@hidden":
            variable = name.lstrip("@") if owner.sort == "world" else f"{owner.id}.{name.lstrip('@')}"
            value = state.get(owner, name)
            shown = repr(value) if isinstance(value, str) else noun_phrases.as_text(value) or None
            return f"{variable} is {'still ' * still}{shown}"
        case ("knowledge", (_, fact)):
            is_known = state.sections["knowledge"].snapshot().get(cell.key)
            return f"the fact {fact.id} is {'known' if is_known else 'not known'}"
        case ("marks", str(key)) if not still and "@" in key:
            return f"a rule of {key.rpartition('@')[2] or 'the world'} that works once is spent".replace(
                " of world ", " of the world "
            )
        case ("progress", "player") if not still:
            return f"play has passed to {state.get(state.player, 'name')}"
        case ("charts", _) if owner:
            return f"the chart of {owner.id} {'has not moved on' if still else 'has moved on'}"
        case ("timers", _):
            return "a countdown is running" if still else "a countdown has changed"
    return ""


def _be(state: State, thing: Entity) -> str:
    return "are" if agreement.is_plural(state, thing) else "is"


def _whereabouts(state: State, holder: Entity | None) -> str:
    if holder is None or holder is state.player:
        return "carried" if holder else "gone"
    link = "with" if "person" in holder.kinds else "on" if "supporter" in holder.kinds else "in"
    return f"{link} {_named(state, holder)}"
