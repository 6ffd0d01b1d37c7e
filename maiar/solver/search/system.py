"""The world as a transition system, which is learnt by playing it and refined as play shows what matters."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, NoReturn

from maiar.analysis.program import Everything, Program
from maiar.analysis.relaxation.circuit import RelaxedPlan
from maiar.analysis.slicing import Slice
from maiar.analysis.terms import OUTCOME, PLAYER
from maiar.model import Entity
from maiar.model.reads import Variable
from maiar.rules.rule import Rule
from maiar.solver.search.budget import Budget
from maiar.solver.search.cells import QUESTION, State
from maiar.solver.search.cubes import Cube, CubeMemo
from maiar.solver.search.executor import Executor, NewSectionError
from maiar.solver.search.move_set import MoveSet
from maiar.solver.search.moves import Move
from maiar.solver.search.sandbox import Sandbox
from maiar.solver.search.valuation import Valuation

REDUCTIONS = frozenset(("slicing", "commands", "memo", "counters", "relaxation", "reversibility"))
_MOST_ORDERED = 8
# The sections that the engine is known to go through whole. Any other is found out in play.
_WHOLE = ("spawned", "question", "arrivals", "addressed")
# Those of which a move may be told only the keys in use.
_SKIMMABLE = frozenset(("places", "seen", "felt", "visited", "heard"))


class RestartError(Exception):
    """The system has been rebuilt, and its old states mean nothing."""


class Successor(NamedTuple):
    """A move that was not refused, and where it led."""

    move: Move
    cube: Cube
    state: State


class TransitionSystem:
    """`version` is raised by anything that could make an earlier search of it wrong.

    `generation` is raised when it is rebuilt, after which its old states and moves mean nothing.
    """

    def __init__(self, program: Program, budget: Budget, reductions: frozenset[str]) -> None:
        self.program, self.budget, self.reductions = program, budget, reductions
        self.version = self.generation = self.played = 0
        self._read: set[Variable] = set()
        self._whole: set[str] = set(_WHOLE)
        facts = sum(x.sort == "fact" for x in program.world.definitions.entities.values())
        self.orders_facts = facts <= _MOST_ORDERED and bool(program.usage(Everything()).orderings_of_facts())
        if self.orders_facts:
            self._whole.add("knowledge")
        # How things stood when they were last taken in.
        self._slice_version = self._awake_count = self._slot_count = self._spawn_count = 0
        self.moves, self.is_loud = MoveSet(program, reductions), False
        self._rebuild()

    def refine(self, *, compounds: bool = False) -> bool:
        """Take in all that play has shown. Returns whether that was anything; raises RestartError."""
        program, moves, version = self.program, self.moves, self.version
        read, self.sandbox.newly_read = self.sandbox.newly_read, []
        self._read.update(read)
        self._extend_cast(read)
        if not self.is_loud and any(section == "dice" and program.is_rolled_by_text(key) for section, key in read):
            self.make_text()
        program_version, offered = program.version, (len(program.commands), moves.has_compounds)
        moves.has_compounds |= compounds
        program.refresh(self._stepped())
        if program.version != program_version or (self.slice.add(read) and self._awake_daemons() != self._daemons):
            self._restart()
        sections = {section for section, _ in read}
        self._forget_stale_cubes(sections)
        is_outdated = (
            self.slice.version != self._slice_version
            or offered != (len(program.commands), moves.has_compounds)
            or "seen" in sections
            or self.executor.most_replies > moves.reply_count
        )
        has_promoted = is_outdated and self._reselect()
        if sections & self._skimmed or len(self.sandbox.slots) != self._slot_count:
            self.version, self._slot_count = self.version + 1, len(self.sandbox.slots)
        return (has_promoted and self.refine()) or self.version != version

    def make_text(self) -> NoReturn:
        """Play the whole world from now on, text and all. Raises RestartError."""
        self.is_loud = True
        self._restart()

    def ban(self, move: Move) -> None:
        """No words were found for it."""
        assert move.command is not None
        self.moves.banned.add(move.command.ask)
        self._reselect()

    def cubes(self) -> Iterator[tuple[Move, Cube]]:
        return ((move, cube) for move in self.moves.every() for cube in self._memos.get(move, ()))

    @property
    def least_situations(self) -> int:
        """A guess, from how many things can be left in any room."""
        cast = self.program.cast
        loose = sum(x.variable[0] == "places" and not cast.is_anchored(x.key) for x in self.sandbox.slots)
        return int(len(cast.rooms) ** loose)

    def want(self, variables: Iterable[Variable]) -> None:
        """Follow these from now on, as if a move had read them."""
        for variable in variables:
            if variable[0] in self.sandbox.state.sections and variable not in self._read:
                self.sandbox.note(self.sandbox.cell(variable), is_read=True)

    # States.

    def outcome(self, state: State) -> str | None:
        outcome: str | None = self.sandbox.lookup(state, OUTCOME)
        return outcome

    def padded(self, state: State) -> State:
        return state + (0,) * (len(self.sandbox.slots) - len(state))

    # Moves.

    def cube(self, state: State, move: Move) -> Cube:
        memo = self._memos.get(move) or self._memos.setdefault(move, CubeMemo())
        if (cube := memo.find(state)) is None:
            self.budget.check()
            self.played += 1
            try:
                cube = self.executor.play(state, move, ends_turn=not self.moves.is_split)
            except NewSectionError:
                self._restart()
            if move.sort == "end" and self.moves.manners and self.executor.heeds(state, self.moves.manners):
                self.moves.is_manner_heeded_late = True
                self._restart()
            if "memo" not in self.reductions:
                cube.exact.update(zip(self.sandbox.slots, self.padded(state), strict=True))
            self._skimmed |= cube.skimmed
            memo.add(cube)
        return cube

    def step(self, state: State, move: Move) -> Successor | None:
        if len(state) < len(self.sandbox.slots):
            state = self.padded(state)
        cube = self.cube(state, move)
        if cube.status == "refused":
            return None
        if cube.writes:
            codes = list(self.padded(state))
            for cell, code in cube.writes.items():
                if cell.slot is not None:
                    codes[cell.slot] = code
            state = tuple(codes)
        return Successor(move, cube, state)

    def finish(self, step: Successor) -> State | None:
        """What follows an action. None if the end of its turn fails, which takes the command back."""
        state = step.state
        for move in self.moves.stages_after(step.cube):
            if self.outcome(state):
                break
            if (following := self.step(state, move)) is None:
                return None
            state = following.state
        return state

    def moves_at(self, state: State) -> list[Move]:
        """The player's own, less some that are sure to be refused there."""
        lookup = self.sandbox.lookup
        player, is_asked = lookup(state, PLAYER), lookup(state, QUESTION) is not None
        return self.moves.at(player, lookup(state, ("places", player)), is_asked)

    def successors(self, state: State, among: RelaxedPlan | None = None) -> Iterator[Successor]:
        """Each action, or single order, that is not refused; or else waiting, walking and what a plan calls for."""
        state, moves = self.padded(state), self.moves_at(state)
        if among is None:
            moves = [*moves, *(x for orders in self.moves.orders.values() for x in orders)]
        else:
            named = [x for command in among.commands for x in self.moves.of(command) if x.sort != "answer"]
            moves = [*(x for x in moves if x.is_basic), *named, *self._replies_among(moves, state, among.answers)]
        can_name = cache(lambda naming: self.cube(self.padded(state), naming).status != "refused")
        for move in moves:
            is_heard = move.orders is None or can_name(self.moves.address(move.orders))
            if is_heard and all(map(can_name, move.namings)) and (step := self.step(state, move)):
                yield step

    def _replies_among(self, moves: list[Move], state: State, wanted: Collection[Rule]) -> list[Move]:
        """Those that choose a wanted answer or, if none does, one for each answer."""
        replies = [move for move in moves if move.sort == "answer"]
        answers = self.executor.answers_at(state) if replies else []
        numbers = {at for at, x in enumerate(answers) if x in wanted}
        numbers = numbers or {at for at, x in enumerate(answers) if x is None or answers.index(x) == at}
        return [move for move in replies if move.number in numbers]

    # Refinement.

    def _stepped(self) -> list[Entity]:
        """The things that are worth getting at in passing, to save a turn or to find them again in the dark."""
        cast, lids_over = self.program.cast, self.program.actions.lids_over
        felt = [x for x in cast.principals if ("felt", x) in self._read and cast.can_be_felt(x)]
        if not (self.moves.has_compounds and self.moves.is_timed):
            return felt
        read = [x for x in cast.principals if ("places", x) in self._read or cast.is_made(x)]
        shut = [x for x in cast.principals if any(y in cast.start.holders(x) and y in read for y in lids_over(x))]
        return [*felt, *shut, *(x for x in read if not cast.is_anchored(x) or x.all("chart") or lids_over(x))]

    def _is_about_it(self, variable: Variable) -> bool:
        """Whether an extra's being read shows that it matters. Its unchanging traits are read in passing."""
        cast, (section, key) = self.program.cast, variable
        if section == "properties":
            return cast.varies(*key)
        return section != "charts" and not (section == "places" and cast.is_anchored(key))

    def _extend_cast(self, read: list[Variable]) -> None:
        """With the extras that have been read about, and the things that have been created."""
        sandbox, cast = self.sandbox, self.program.cast
        cast.promote(owner for x in read if (owner := sandbox.cell(x).owner) and self._is_about_it(x))
        spawned, made = sandbox.cell(("spawned", None)), list[Entity]()
        for value in spawned.values[self._spawn_count :]:
            spawned.store(value)
            made += sandbox.state.created()
            sandbox.soil(spawned)
        self._spawn_count = len(spawned.values)
        for thing in made:
            cast.add_created(thing)

    def _forget_stale_cubes(self, sections: set[str]) -> None:
        """Those that skipped an effect which is now awake, or were not told of a key that is now in use."""
        if len(self.slice.awake) != self._awake_count:
            self._awake_count = len(self.slice.awake)
            self._memos.clear()
            self.sandbox.adapt()
        if sections & _SKIMMABLE:
            for memo in self._memos.values():
                memo.drop(lambda cube: not sections.isdisjoint(cube.skimmed))

    def _awake_daemons(self) -> set[object]:
        """Those that have state of their own, which was not kept while they slept."""
        return {x for x in self.slice.awake if type(x) in (tuple, str)}

    def _restart(self) -> NoReturn:
        self._rebuild()
        raise RestartError from None

    def _rebuild(self) -> None:
        self.generation += 1
        program, before = self.program, None
        while before != (program.version, len(program.commands)):  # selecting moves may bring in more things
            self.slice = Slice(program, is_whole=self.is_loud or "slicing" not in self.reductions)
            self.slice.add(self._read)
            self.moves.select(self.slice)
            before = program.version, len(program.commands)
            program.refresh()
        self.sandbox = sandbox = Sandbox(self.slice, self._whole, counts="counters" in self.reductions)
        sandbox.runtime.silent = not self.is_loud
        self.executor, self.valuation = Executor(sandbox), Valuation(sandbox)
        self._memos: dict[Move, CubeMemo] = {}
        self._skimmed: set[str] = set()
        self._daemons, self._awake_count = self._awake_daemons(), len(self.slice.awake)
        self._slot_count = self._spawn_count = 0
        for variable in sorted((x for x in self.slice.variables if self._is_definite(x[1])), key=repr):
            if variable[0] in sandbox.state.sections:
                sandbox.note(sandbox.cell(variable), is_read=True)
        self._read.update(sandbox.newly_read)
        sandbox.newly_read = []
        self.version, self._slice_version = self.version + 1, self.slice.version
        self.moves.forget()
        self._list_moves()

    def _is_definite(self, key: Any) -> bool:
        """Whether a variable's key has no wildcard in it, and no thing that is made in play."""
        parts = key if type(key) is tuple else (key,)
        return not any(x is None or (isinstance(x, Entity) and self.program.cast.is_made(x)) for x in parts)

    def _reselect(self) -> bool:
        """Returns whether the moves now chosen have promoted an extra."""
        self.version, self._slice_version = self.version + 1, self.slice.version
        was_split = self.moves.is_split
        has_promoted = self.moves.select(self.slice)
        if was_split != self.moves.is_split:
            self._memos.clear()
        self._list_moves()
        return has_promoted

    def _list_moves(self) -> None:
        cast = self.program.cast
        noticed = [*cast.written, *cast.created] if "seen" in self._whole else self.sandbox.keys_in_use("seen")
        self.moves.build(self.executor.most_replies, noticed)
