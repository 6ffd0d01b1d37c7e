"""Sorts the steps that spoil a game by their cause."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from maiar.solver.search.along import is_undoable
from maiar.solver.search.cells import TIMERS, State, StateCell
from maiar.solver.search.cubes import Cube
from maiar.solver.search.diagrams import StateSet
from maiar.solver.search.lines import Line, lines_from
from maiar.solver.search.proof import Proof
from maiar.solver.search.state_space import SymbolicStep
from maiar.solver.search.system import Successor, TransitionSystem

DELAY: frozenset[Hashable] = frozenset(["time"])
_EXPLORED = ("felt", "seen", "visited", "trail")
_BOOKKEEPING = (
    *_EXPLORED,
    "question",
    "addressed",
    "visits",
    "progress",
    "dice",
    "time of day",
    "arrivals",
    "memories",
)
# For each cause, the states in which it is fatal, and its moves.
_FatalSets = dict[frozenset[Hashable], tuple[StateSet, set[object]]]


class Spoiler(NamedTuple):
    """The last line of `way` leads from `source` to `target`. It would not have been fatal but for `lacking`."""

    cause: frozenset[Hashable]
    way: list[Line]
    source: State
    target: State
    lacking: list[StateCell]


def cause_of(system: TransitionSystem, cube: Cube) -> frozenset[Hashable]:
    """What a move changes. A journey is told apart by its two ends, and identical things are not."""
    players, cause = system.program.cast.players, set[Hashable]()
    for cell, code in cube.writes.items():
        if cell.variable[0] == "places" and cell.key in players:
            cause.add((cell.values[cube.exact[cell]], cell.values[code]))
        elif cell.slot is not None and cell.variable[0] not in _BOOKKEEPING and cell.variable != TIMERS:
            cause.add((cell.key.node, cell.values[code] is None) if cell.variable[0] == "places" else cell.variable)
    return frozenset(cause)


def is_echo(cause: frozenset[Hashable], known: Iterable[frozenset[Hashable]]) -> bool:
    """Whether it is a known cause, or does all that one does and more."""
    return any(other == cause or (other and other < cause) for other in known)


def spoilers(proof: Proof) -> Iterator[Spoiler | None]:
    """One for each cause, by a shortest way. None for a cause to which no way was found."""
    space, system = proof.space, proof.space.system
    doomed = proof.alive & proof.exact.whole.preimage(proof.dead)
    if not doomed.satisfiable():
        if proof.dead.satisfiable() and not proof.is_unwinnable and space.is_loose:
            yield None
        return
    found = _fatal_sets(proof, doomed)
    known: list[frozenset[Hashable]] = []
    for cause in sorted(found, key=len):
        if not is_echo(cause, known) and (spoiler := _spoiler_for(cause, proof, found)):
            known.append(cause)
            yield spoiler
    if known:
        return
    explained = space.encoding.any_of(states for states, _ in found.values())
    if (way := proof.way_to(doomed & ~explained)) is None:
        yield None
    else:  # only a list of nouns or a chain of orders is fatal
        line, target = next(x for x in lines_from(system, way[1]) if proof.holds(proof.dead, x[1]))
        yield Spoiler(frozenset(), [*way[0], line], way[1], target, [])


def _spoiler_for(cause: frozenset[Hashable], proof: Proof, found: _FatalSets) -> Spoiler | None:
    echoes = [x for other, x in found.items() if is_echo(other, [cause])]
    if (way := proof.way_to(proof.space.encoding.any_of(states for states, _ in echoes))) is None:
        return None
    (before, source), moves = way, {move for _, x in echoes for move in x}
    lines = (x for x in lines_from(proof.space.system, source) if proof.holds(proof.dead, x[1]))
    line, target = min((x for x in lines if x[0][0][0] in moves), key=lambda x: not x[0][0][0].is_idle)
    return Spoiler(cause, [*before, line], source, target, _lacking(proof, source, target))


def _fatal_sets(proof: Proof, doomed: StateSet) -> _FatalSets:
    space, system, encoding = proof.space, proof.space.system, proof.space.encoding
    commands = [x for move, found in space.transitions.items() if move.command for x in found]
    groups: dict[tuple[frozenset[Hashable], bool], list[SymbolicStep]] = {}
    for x in commands:
        if (x.sources & doomed).satisfiable():
            groups.setdefault((cause_of(system, x.cube), is_undoable(Successor(x.move, x.cube, ()))), []).append(x)
    hurried = encoding.nothing
    if system.slice.has_daemons:  # two turns are enough to do a thing and undo it
        waiting = space.command(
            [x for x in commands if x.move.is_idle and not x.move.orders and not cause_of(system, x.cube)]
        )
        hurried = waiting.preimage(~proof.alive)
        hurried |= waiting.preimage(hurried)
    found: _FatalSets = {}
    for (cause, can_be_undone), transitions in groups.items():
        system.budget.check()
        fatal = doomed & space.command(transitions).preimage(proof.dead)
        late = fatal & hurried if can_be_undone else encoding.nothing
        for key, states in ((DELAY, late), (cause, fatal & ~late)):
            if states.satisfiable():
                others, moves = found.get(key, (encoding.nothing, set()))
                found[key] = others | states, moves | {x.move for x in transitions}
    return found


def _lacking(proof: Proof, source: State, target: State) -> list[StateCell]:
    """The variables that the step left alone, and of which any one could have saved the game."""
    encoding, system = proof.space.encoding, proof.space.system
    source, target = system.padded(source), system.padded(target)
    kept = [x for x in encoding.cells if x.slot is not None and source[x.slot] == target[x.slot]]
    kept = [x for x in kept if x.variable[0] not in _BOOKKEEPING and x.key not in system.program.cast.players]
    playing = proof.alive & proof.space.playing
    states = encoding.only(target)
    for cell in encoding.cells:
        states = encoding.whatever(states, cell) if cell.variable[0] in _EXPLORED else states
    return [cell for cell in kept if (encoding.whatever(states, cell) & playing).satisfiable()]
