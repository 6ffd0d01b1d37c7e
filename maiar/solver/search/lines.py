"""The lines that can be typed in one state."""

from collections.abc import Iterable, Iterator

from maiar.solver.search.cells import State
from maiar.solver.search.moves import Move
from maiar.solver.search.system import Successor, TransitionSystem

# The moves of each turn: several for a list of nouns. Only a chain of orders has several turns.
Line = tuple[tuple[Move, ...], ...]
_MOST_REFUSED = 4


def lines_from(system: TransitionSystem, state: State) -> Iterator[tuple[Line, State]]:
    """Single commands come first."""
    for step in sorted(system.successors(state), key=lambda x: x.move.awkwardness):
        if (following := system.finish(step)) is not None:
            yield ((step.move,),), following
    own = [group for group in system.moves.lists if not group[0].orders]
    yield from (((moves,), following) for moves, following, _ in _turns(system, state, [], own))
    for address, orders in system.moves.orders.items():
        lists = [group for group in system.moves.lists if group[0].orders is address.thing]
        chains: list[tuple[Line, State]] = [((), state)] if system.step(state, address) else []
        met = {state}
        for chain, reached in chains:  # grows as it goes
            for moves, following, is_done in _turns(system, reached, orders, lists):
                yield (*chain, moves), following
                if is_done and following not in met and not system.outcome(following):
                    met.add(following)
                    chains.append(((*chain, moves), following))


def follow(system: TransitionSystem, state: State, line: Line) -> State | None:
    """None if any of it is refused."""
    if any(x.thing is line[0][0].orders and not system.step(state, x) for x in system.moves.orders):
        return None
    for moves in line:
        step: Successor | None = None
        for move in moves:
            if system.outcome(state) or (step := system.step(state, move)) is None:
                return None
            state = step.state
        if step is None or (following := system.finish(step)) is None:
            return None
        state = following
    return state


def played(system: TransitionSystem, state: State, moves: Iterable[Move]) -> Iterator[State]:
    """The state, and that after each move, until one is refused or the game ends."""
    yield state
    for move in moves:
        if system.outcome(state) or (following := follow(system, state, ((move,),))) is None:
            return
        yield (state := following)


def shortened(system: TransitionSystem, way: list[Line]) -> Iterator[list[Line]]:
    """Yields a winning way after each attempt to leave out one line, or two that undo each other."""
    for length in (1, 2, 1, 4):
        at, state = 0, State()
        while at < len(way):
            rest = _winning_part(system, state, way[at + length :])
            if rest is not None:
                way = way[:at] + rest
            elif (following := follow(system, state, way[at])) is not None:
                at, state = at + 1, following
            else:
                return
            yield way


def _winning_part(system: TransitionSystem, state: State, way: list[Line]) -> list[Line] | None:
    """The lines that are not refused, up to a win."""
    kept, refused = [], 0
    for line in way:
        if (following := follow(system, state, line)) is not None:
            kept.append(line)
            state = following
        elif (refused := refused + 1) > _MOST_REFUSED:
            return None
        if system.outcome(state):
            break
    return kept if system.outcome(state) == "won" else None


def _turns(
    system: TransitionSystem, state: State, singles: list[Move], lists: list[list[Move]]
) -> Iterator[tuple[tuple[Move, ...], State, bool]]:
    system.budget.check()
    for move in singles:
        if (step := system.step(state, move)) and (following := system.finish(step)) is not None:
            yield (move,), following, step.cube.status == "done"
    for group in lists:
        begun: list[tuple[tuple[Move, ...], State]] = [((), state)]
        met = {state}
        for moves, reached in begun:  # grows as it goes
            system.budget.check()
            for step in filter(None, (system.step(reached, move) for move in group)):
                if step.state not in met and not step.cube.is_over:
                    met.add(step.state)
                    if not system.outcome(step.state):
                        begun.append(((*moves, step.move), step.state))
                    if moves and (following := system.finish(step)) is not None:
                        yield (*moves, step.move), following, True
