"""Every state that can be reached, found symbolically. Wherever no cube yet says what a move does, it is played."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from maiar.solver.search.cells import State, StateCell
from maiar.solver.search.cubes import Cube
from maiar.solver.search.diagrams import OutgrownError, StateEncoding, StateSet
from maiar.solver.search.moves import END, Move
from maiar.solver.search.prober import BEYOND, Domains, Prober
from maiar.solver.search.relations import AnyOf, Moves, Relation, Repeated, Sequence, WhilePlaying, layers
from maiar.solver.search.system import TransitionSystem

Wanted = Callable[[Cube], bool]
# Statuses for the two readings of a move that leaves the window: it is followed no further, or stops at the edge.
_CUT, _CLAMPED = "cut", "clamped"


class SymbolicStep(NamedTuple):
    move: Move
    cube: Cube
    sources: StateSet
    pairs: StateSet


class Lines(NamedTuple):
    """`single` is one command, and `whole` also takes in lists of nouns and chains of orders."""

    single: Relation
    whole: Relation


class _RefinedError(Exception):
    """The system has changed under the diagrams."""


class StateSpace:
    """`reached` may hold states that cannot be reached only if it `is_loose`. Run `explore` to its end first."""

    def __init__(self, system: TransitionSystem, bound: int, megabytes: int, *, compounds: bool) -> None:
        self.system, self._megabytes, self._compounds = system, megabytes, compounds
        self.domains = Domains(system, bound)
        self.situations = 0

    def explore(self) -> Iterator[None]:
        """Yields now and then. Raises RestartError."""
        system, self._seeds = self.system, list[State]()
        version = -1
        while True:
            system.refine(compounds=self._compounds or system.moves.needs_compounds)
            if version != system.version:
                version, self._prober = system.version, Prober(system, self.domains)
                yield from self._prober.probe([*self._seeds, ()])
                continue
            try:
                self._begin()
                yield from self._spread()
                return
            except (_RefinedError, OutgrownError):
                continue

    @property
    def is_timeless(self) -> bool:
        """Whether a turn may hold any number of actions, in place of just the compounds and lists that can be typed."""
        return self.system.moves.is_split and not self.system.moves.has_compounds

    @property
    def is_loose(self) -> bool:
        return self.is_timeless or self.domains.window is not None

    def ending(self, *outcomes: str | None) -> StateSet:
        cell = self.domains.outcome
        return self.encoding.passing(cell, lambda code: cell.values[code] in outcomes)

    def lines(self, *, exact: bool) -> Lines:
        """Unless `exact`, a counter that leaves the window stops at its edge."""
        system, unwanted = self.system, _CLAMPED if exact else _CUT

        def turn(moves: list[Move], *, lists: bool = False, obeyed: bool = False) -> Relation:
            groups = [x for x in system.moves.lists if lists and x[0].orders is moves[0].orders]
            left_out = (unwanted, "failed") if obeyed else (unwanted,)
            line = self._turn(moves, lambda cube: cube.status not in left_out, groups, unwanted)
            return Sequence(self._in_no_time(moves, unwanted), line) if lists and is_timeless else line

        is_timeless = self.is_timeless and not exact
        has_more = bool(system.moves.lists) or is_timeless
        single, whole = [turn(system.moves.actions)], [turn(system.moves.actions, lists=True)] if has_more else []
        for address, orders in system.moves.orders.items():
            addressed = self._moves([address], lambda cube: True)
            single.append(Sequence(addressed, turn(orders)))
            earlier = Repeated(turn(orders, lists=True, obeyed=True), system.budget.check)
            whole.append(Sequence(addressed, earlier, turn(orders, lists=True)))
        return Lines(AnyOf(self.encoding, single), AnyOf(self.encoding, whole if has_more else [single[0], *whole]))

    def command(self, transitions: list[SymbolicStep]) -> Relation:
        """One of these, and the rest of its turn."""
        options = []
        for orders in dict.fromkeys(x.move.orders for x in transitions):
            over = Moves(self.encoding, [], lambda cube: cube.is_over, self.playing)
            unfinished = Moves(self.encoding, [], lambda cube: not cube.is_over, self.playing)
            for x in transitions:
                if x.move.orders is orders and x.cube.status != _CLAMPED:
                    (over if x.cube.is_over else unfinished).add(x.cube, x.pairs)
            addresses = [self._moves([x], lambda cube: True) for x in self.system.moves.orders if x.thing is orders]
            options.append(Sequence(*addresses, self._finished(over, unfinished, _CLAMPED)))
        return AnyOf(self.encoding, options)

    def blurred(self, states: StateSet) -> StateSet:
        """With one far value of the counter, all."""
        for far in self._far:
            assert self.domains.window is not None
            states |= self.encoding.whatever(states & far, self.domains.window.cell) & far
        return states

    def closure(self, states: StateSet, lines: Lines, step: Callable[[Relation, StateSet], StateSet]) -> StateSet:
        """Single commands are followed to their end before whole lines are tried, since those cost more."""
        frontier, states = states, self.encoding.nothing
        while frontier.satisfiable():
            found = self.encoding.nothing
            for layer in layers(frontier, partial(step, lines.single), states):
                self.system.budget.check()
                found |= layer
            states |= found
            frontier = step(lines.whole, found) & ~states
        return states

    def _spread(self) -> Iterator[None]:
        lines, frontier = self.over, self.start
        while frontier.satisfiable():
            found = self.encoding.nothing
            for layer in layers(frontier, lambda x: self.blurred(lines.single.image(x)) & ~self.reached):
                self.system.budget.check()
                found |= layer
                yield
            self.reached |= found
            self.situations = self.encoding.count(self.reached & self.playing)
            frontier = self.blurred(lines.whole.image(found, self._learn)) & ~self.reached
            yield from self._prober.probe(self._seeds)
            self._take_in()

    def _begin(self) -> None:
        system, slots = self.system, self.system.sandbox.slots
        self._version = system.version
        first: dict[object, int] = {}
        for at, cell in enumerate(slots):
            self.domains.of(cell)
            first.setdefault(cell.owner or cell, -1 if cell.owner in (None, *system.program.cast.players) else at)
        order = sorted(slots, key=lambda cell: first[cell.owner or cell])
        sizes = [self.domains.room_for(cell) for cell in order]
        self.encoding = encoding = StateEncoding(order, self.domains.codes, sizes, self._megabytes)
        self.start, self.playing = encoding.only(()), self.ending(None)
        self._window = window = self.domains.window
        self._far = [self.counting(end.is_far) for end in window.ends] if window else []
        self._covered: dict[Move, StateSet] = {}
        self._accepted: dict[Move, StateSet] = {}
        self._groups: dict[Move, list[Moves]] = {}
        self._shared: dict[object, Moves] = {}
        self._added: set[int] = set()
        self.transitions: dict[Move, list[SymbolicStep]] = {}
        self.outgrown: set[StateCell] = set()
        self._take_in()
        self.over, self.reached = self.lines(exact=False), encoding.nothing

    def counting(self, test: Callable[[int], bool]) -> StateSet:
        """By the value of the counter that has the window."""
        assert self.domains.window is not None
        cell = self.domains.window.cell
        return self.encoding.passing(cell, lambda code: test(cell.values[code]))

    def _take_in(self) -> None:
        if self.system.refine() or self.system.version != self._version or self._window is not self.domains.window:
            raise _RefinedError
        for move, cube in self.system.cubes():
            is_wanted = id(cube) not in self._added
            if is_wanted and all(x.slot is None or code in self.domains.codes[x] for x, code in cube.exact.items()):
                self.system.budget.check()
                self._add(move, cube)

    def _learn(self, moves: list[Move], states: StateSet) -> None:
        @cache
        def naming_all(namings: tuple[Move, ...]) -> StateSet:
            if not namings:
                return states
            self._learn_one(namings[-1], others := naming_all(namings[:-1]))
            return others & self._accepted.get(namings[-1], self.encoding.nothing)

        for move in moves:
            self._learn_one(move, naming_all(move.namings))

    def _learn_one(self, move: Move, states: StateSet) -> None:
        system, encoding = self.system, self.encoding
        unknown = states & ~self._covered.get(move, encoding.nothing)
        while unknown.satisfiable():
            system.budget.check()
            state, played = encoding.pick(unknown), system.played
            cube = system.cube(state, move)
            if played != system.played and cube.writes and move.command:
                self._seeds.append(state)
            if len(system.sandbox.slots) != len(encoding.cells):
                raise _RefinedError
            unknown &= ~self._add(move, cube)

    def _add(self, move: Move, cube: Cube) -> StateSet:
        """Returns its sources."""
        self._added.add(id(cube))
        sources = self.encoding.sources(cube)
        self._covered[move] = self._covered.get(move, self.encoding.nothing) | sources
        if move.sort == "naming" and cube.status != "refused":
            self._accepted[move] = self._accepted.get(move, self.encoding.nothing) | sources
        for reading in self._readings(cube) if cube.status != "refused" else ():
            transition = SymbolicStep(move, reading, sources, sources & self.encoding.targets(reading))
            self.transitions.setdefault(move, []).append(transition)
            for group in self._groups.get(move, ()):
                group.add(reading, transition.pairs)
        return sources

    def _readings(self, cube: Cube) -> list[Cube]:
        """The cube as the diagrams take it. One that writes a value for which there is no room ends the game."""
        outgrown, outcome, window = self.domains.outgrown_by(cube), self.domains.outcome, self._window
        if not outgrown:
            return [cube]
        if outcome in cube.writes:
            return [cube._replace(writes={outcome: cube.writes[outcome]})]
        beyond = cube._replace(writes={outcome: outcome.code_of(BEYOND)})
        value = window.cell.values[cube.writes[window.cell]] if window and outgrown == [window.cell] else None
        if window is None or type(value) is not int:
            self.outgrown.update(outgrown)
            return [beyond]
        clamped = cube.writes | {window.cell: window.cell.code_of(window.clamped(value))}
        return [beyond._replace(status=_CUT), cube._replace(writes=clamped, status=_CLAMPED)]

    def _moves(self, moves: list[Move], wanted: Wanted, *, is_watched: bool = True) -> Moves:
        group = Moves(self.encoding, moves if is_watched else [], wanted, self.playing)
        for move in moves:
            self._groups.setdefault(move, []).append(group)
            for transition in self.transitions.get(move, ()):
                group.add(transition.cube, transition.pairs)
        return group

    def _in_no_time(self, moves: list[Move], unwanted: str) -> Relation:
        """Whatever an implicit step or a list of nouns might do first: anything to a thing, and one change of room."""
        named = [x for x in moves if x.command and x.command.ask.noun and not x.is_idle]
        places = {self.system.sandbox.cell(("places", x)) for x in self.system.program.cast.players}

        def is_journey(cube: Cube) -> bool:
            return any(
                all(getattr(x.values[y], "sort", "") == "room" for y in (cube.exact[x], cube.writes[x]))
                for x in places & cube.writes.keys()
            )

        staying = Repeated(
            self._moves(named, lambda x: x.status != unwanted and not x.is_over and not is_journey(x)),
            self.system.budget.check,
        )
        going = self._moves(named, lambda x: x.status != unwanted and not x.is_over and is_journey(x), is_watched=False)
        return Sequence(staying, AnyOf(self.encoding, [Sequence(), Sequence(going, staying)]))

    def _turn(self, moves: list[Move], wanted: Wanted, lists: list[list[Move]], unwanted: str) -> Relation:
        def is_unfinished(cube: Cube) -> bool:
            return wanted(cube) and not cube.is_over

        over = self._moves(moves, lambda cube: cube.is_over and wanted(cube))
        actions: list[Relation] = [self._moves(moves, is_unfinished, is_watched=False)]
        for group in (self._moves(x, lambda cube: cube.status != unwanted and not cube.is_over) for x in lists):
            actions.append(Sequence(group, Repeated(group, self.system.budget.check)))
        return self._finished(over, AnyOf(self.encoding, actions), unwanted)

    def _finished(self, over: Relation, unfinished: Relation, unwanted: str) -> Relation:
        def stage(move: Move) -> Relation:
            if (move, unwanted) not in self._shared:
                self._shared[move, unwanted] = self._moves([move], lambda cube: cube.status != unwanted)
            return WhilePlaying(self._shared[move, unwanted], self.playing)

        turn = AnyOf(self.encoding, [over, Sequence(unfinished, stage(END))]) if self.system.moves.is_split else over
        return Sequence(turn, *map(stage, self.system.moves.notices))
