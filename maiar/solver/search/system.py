"""The world as a transition system, which is learnt by playing it and refined as play shows what matters."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from maiar.analysis.commands.dominance import Selection
from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.inputs import fresh, inputs_for
from maiar.analysis.program import Everything, Program
from maiar.analysis.reading.chart_reader import state_key
from maiar.analysis.reading.talk_reader import open_lists
from maiar.analysis.relaxation.circuit import RelaxedPlan
from maiar.analysis.slicing import Slice
from maiar.analysis.terms import MARKER, OUTCOME
from maiar.analysis.trees import strings_in
from maiar.analysis.units import Ask
from maiar.model import Entity, Value
from maiar.model.reads import Variable
from maiar.rules.rule import Rule
from maiar.solver.search.budget import Budget
from maiar.solver.search.memo import Memo
from maiar.solver.search.moves import Move, named_by
from maiar.solver.search.sandbox import Cube, NewSectionError, Sandbox, State

REDUCTIONS = frozenset(("slicing", "commands", "memo", "counters", "relaxation", "reversibility"))
END = Move("end")
MOST_MANNERS = 3
_MOST_ORDERED = 8
# The sections that the engine is known to go through whole. Any other is found out in play.
_WHOLE = ("spawned", "question", "arrivals", "addressed")


class RestartError(Exception):
    """The system has been rebuilt, and its old states mean nothing."""


class Step(NamedTuple):
    """A move that was not refused, and where it led."""

    move: Move
    cube: Cube
    state: State


class System:
    """`version` is raised by anything that could make an earlier search of it wrong.

    If it `is_split`, a command's action and the end of its turn are separate moves.
    """

    def __init__(self, program: Program, budget: Budget, reductions: frozenset[str]) -> None:
        self.program, self.budget, self.reductions = program, budget, reductions
        self.version = self.generation = self.played = 0
        self._read: set[Variable] = set()
        self._whole: set[str] = set(_WHOLE)
        facts = sum(x.sort == "fact" for x in program.world.definitions.entities.values())
        self.orders_facts = facts <= _MOST_ORDERED and bool(program.usage(Everything()).orderings_of_facts())
        self._whole.update(["knowledge"] * self.orders_facts)
        self._reply_count = 4
        self._awake_count = self._slot_count = self._spawn_count = 0
        self._moves: dict[Hashable, Move] = {}
        self.banned: set[Ask] = set()
        self.is_loud = self.is_split = self.has_compounds = False
        self._rebuild()

    def refine(self, *, compounds: bool = False) -> bool:
        """Take in all that play has shown. Returns whether that was anything; raises RestartError."""
        sandbox, cast, version = self.sandbox, self.program.cast, self.version
        read, sandbox.newly_read, self._is_stale = sandbox.newly_read, [], False
        self._read.update(read)
        cast.promote(
            owner for variable in read if (owner := sandbox.cell(variable).owner) and self._is_about_it(variable)
        )
        for thing in self._made():
            cast.add_created(thing)
        if not self.is_loud and any(section == "dice" and self.program.is_rolled_by_text(key) for section, key in read):
            self.make_text()
        before, listed = self.program.version, len(self.program.commands)
        if compounds and not self.has_compounds:
            self.has_compounds, listed = True, -1
        self.program.refresh(self._stepped())
        if self.program.version != before or (self.slice.add(read) and self._awake_daemons() != self._daemons):
            self._rebuild()
            raise RestartError
        if len(self.slice.awake) != self._awake_count:
            self._awake_count = len(self.slice.awake)
            self._memos.clear()
            self.sandbox.adapt()
        skimmed = {section for section, _ in read}
        for memo in self._memos.values() if skimmed & {"places", "seen", "felt", "visited", "heard"} else ():
            memo.drop(lambda cube: not skimmed.isdisjoint(cube.skimmed))
        if (
            self.slice.version != self._slice_version
            or len(self.program.commands) != listed
            or "seen" in skimmed
            or sandbox.most_replies > self._reply_count
        ):
            self._select()
        self.version += (bool(read) and bool(skimmed & self._skimmed)) or len(sandbox.slots) != self._slot_count
        self._slot_count = len(sandbox.slots)
        return (self._is_stale and self.refine()) or self.version != version

    def make_text(self) -> None:
        """Play the whole world from now on, text and all. Raises RestartError."""
        self.is_loud = True
        self._rebuild()
        raise RestartError

    def ban(self, move: Move) -> None:
        """No words were found for it."""
        assert move.command is not None
        self.banned.add(move.command.ask)
        self._select()

    def cubes(self) -> Iterator[tuple[Move, Cube]]:
        moves = [
            *self.actions,
            *self.orders,
            *(x for group in (*self.orders.values(), *self.lists) for x in group),
            END,
            *self.notices,
        ]
        moves += [naming for move in moves for naming in move.namings]
        return ((move, cube) for move in dict.fromkeys(moves) for cube in self._memos.get(move, ()))

    @property
    def needs_compounds(self) -> bool:
        """Whether a command may do what no others can, even if they take no time."""
        return self._is_crowded or (self.is_timed and not self.is_split)

    @property
    def least_situations(self) -> int:
        """A guess, from how many things can be left in any room."""
        cast = self.program.cast
        loose = sum(x.variable[0] == "places" and not cast.is_anchored(x.key) for x in self.sandbox.slots)
        return int(len(cast.rooms) ** loose)

    def want(self, variables: Iterable[Variable]) -> None:
        for variable in variables:
            if variable[0] in self.sandbox.state.sections and variable not in self._read:
                self.sandbox.note(self.sandbox.cell(variable), is_read=True)

    # States.

    def outcome(self, state: State) -> str | None:
        outcome: str | None = self.sandbox.lookup(state, OUTCOME)
        return outcome

    def padded(self, state: State) -> State:
        return state + (0,) * (len(self.sandbox.slots) - len(state))

    def describer(self, state: State) -> Callable[[Variable], Value]:
        """A state's values as the relaxation asks for them."""
        lookup, sections = self.sandbox.lookup, self.sandbox.state.sections
        markers = cache(lambda: set(self._markers(state)))
        return lambda x: (
            x[1] in markers() or x[1] in self._asleep
            if x[0] == MARKER
            else lookup(state, x)
            if x[0] in sections
            else None
        )

    def _markers(self, state: State) -> Iterator[Hashable]:
        lookup, sections = self.sandbox.lookup, self.sandbox.state.sections
        asked = [lookup(state, ("question", "open")), *(lookup(state, ("question", "waiting")) or ())]
        yield from open_lists(list(filter(None, asked)))
        for timer in lookup(state, ("timers", "pending")) or () if "timers" in sections else ():
            yield "timer", timer.key, self._proxy(timer.owner)
        for cell in self.sandbox.charts:
            running = lookup(state, cell.variable)
            for attached in cell.key.all("chart"):
                ids = running.get(attached.name, {}).get("active", ())
                yield from (state_key((cell.key, attached.chart), id) for id in ids)

    def _proxy(self, thing: Entity) -> Entity:
        cast = self.program.cast
        return (
            next((x for x in (*cast.created, *cast.phantoms) if x.node is thing.node), thing)
            if cast.is_made(thing)
            else thing
        )

    # Moves.

    def cube(self, state: State, move: Move) -> Cube:
        memo = self._memos.get(move) or self._memos.setdefault(move, Memo())
        if (cube := memo.find(state)) is None:
            self.budget.check()
            self.played += 1
            try:
                cube = self.sandbox.play(state, move, ends_turn=not self.is_split)
            except NewSectionError:
                self._rebuild()
                raise RestartError from None
            if "memo" not in self.reductions:
                cube.exact.update(zip(self.sandbox.slots, self.padded(state), strict=True))
            self._skimmed |= cube.skimmed
            memo.add(cube)
        return cube

    def step(self, state: State, move: Move) -> Step | None:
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
        return Step(move, cube, state)

    def finish(self, step: Step) -> State | None:
        """What follows an action. None if the end of its turn fails, which takes the command back."""
        state = step.state
        for move in self.notices if step.cube.is_over else (END, *self.notices):
            if self.outcome(state):
                break
            if (following := self.step(state, move)) is None:
                return None
            state = following.state
        return state

    def moves_at(self, state: State) -> list[Move]:
        """The player's own, less some that are sure to be refused there."""
        player = self.sandbox.lookup(state, ("progress", "player"))
        place = self.sandbox.lookup(state, ("places", player))
        is_asked = self.sandbox.lookup(state, ("question", "open")) is not None
        key = player, place, is_asked
        if key not in self._local:
            self._local[key] = [
                x
                for x in self.actions
                if x.command
                and x.command.ask.player is player
                and (is_asked or x.sort != "answer")
                and (place.sort != "room" or x.command.ask.room in (None, place))
            ]
        return self._local[key]

    def successors(self, state: State, among: RelaxedPlan | None = None) -> Iterator[Step]:
        """Each action, or single order, that is not refused; or else waiting, walking and what a plan calls for."""
        state, moves = self.padded(state), self.moves_at(state)
        if among is None:
            moves = [*moves, *(x for orders in self.orders.values() for x in orders)]
        else:
            named = [x for command in among.commands for x in self._moves_of(command) if x.sort != "answer"]
            moves = [*(x for x in moves if x.is_basic), *named, *self._replies_among(moves, state, among.answers)]
        can_name = cache(lambda naming: self.cube(self.padded(state), naming).status != "refused")
        for move in moves:
            is_heard = move.orders is None or can_name(self._address(move.orders))
            if is_heard and all(map(can_name, move.namings)) and (step := self.step(state, move)):
                yield step

    def _replies_among(self, moves: list[Move], state: State, wanted: Collection[Rule]) -> list[Move]:
        """Those that choose a wanted answer or, if none does, one for each answer."""
        replies = [move for move in moves if move.sort == "answer"]
        answers = self.sandbox.answers_at(state) if replies else []
        numbers = {at for at, x in enumerate(answers) if x in wanted}
        numbers = numbers or {at for at, x in enumerate(answers) if x is None or answers.index(x) == at}
        return [move for move in replies if move.number in numbers]

    def _stepped(self) -> list[Entity]:
        """The things that are worth getting at in passing, to save a turn or to find them again in the dark."""
        cast, lids_over = self.program.cast, self.program.actions.lids_over
        felt = [x for x in cast.principals if ("felt", x) in self._read and cast.can_be_felt(x)]
        if not (self.has_compounds and self.is_timed):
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

    def _made(self) -> list[Entity]:
        cell = self.sandbox.cell(("spawned", None))
        known, self._spawn_count = self._spawn_count, len(cell.values)
        found = []
        for value in cell.values[known:]:
            cell.store(value)
            found += self.sandbox.state.created()
            self.sandbox.soil(cell)
        return found

    def _awake_daemons(self) -> set[object]:
        """Those that have state of their own, which was not kept while they slept."""
        return {x for x in self.slice.awake if type(x) in (tuple, str)}

    def _rebuild(self) -> None:
        self.generation += 1
        cast = self.program.cast
        while True:
            self.slice = Slice(self.program, is_whole=self.is_loud or "slicing" not in self.reductions)
            self.slice.add(self._read)
            self._selection = self._selected()
            cast.promote(
                x
                for command in self._selection.commands
                if self._selection.has_effect(command)
                for x in command.ask.things
            )
            before = self.program.version, len(self.program.commands)
            self.program.refresh()
            if before == (self.program.version, len(self.program.commands)):
                break
        self.sandbox = Sandbox(self.slice, self._whole, counts="counters" in self.reductions)
        self.sandbox.runtime.silent = not self.is_loud
        self._memos: dict[Move, Memo] = {}
        self._moves.clear()
        self._phantoms = set(cast.phantoms)
        self._skimmed: set[str] = set()
        self._daemons, self._slot_count, self._spawn_count = self._awake_daemons(), 0, 0
        self._awake_count = len(self.slice.awake)
        # Nothing is known of a chart that is dormant.
        self._asleep = {state_key(x, state.id) for x in self.program.charts if x in self.slice for state in x[1].states}
        known = [
            x
            for x in self.slice.variables
            if not any(map(cast.is_made, _entities_in(x[1]))) and None not in _parts(x[1])
        ]
        for variable in sorted(known, key=repr):
            if variable[0] in self.sandbox.state.sections:
                self.sandbox.note(self.sandbox.cell(variable), is_read=True)
        self._read.update(self.sandbox.newly_read)
        self.sandbox.newly_read = []
        self._select(self._selection)

    def _selected(self) -> Selection:
        cast, usage = self.program.cast, self.slice.usage
        self.is_timed = self.slice.has_daemons or self.slice.is_whole or bool(self.program.systems)
        is_crowded = any(
            "capacity" in x.attributes for x in cast.everything if x in cast.players or "person" in x.kinds
        )
        self.is_timed |= is_crowded
        self._is_crowded = is_crowded
        self.manners = list(dict.fromkeys(strings_in(usage.parents[node] for node, _ in usage.reads.get("manner", ()))))
        self.is_split = self.is_timed and not self.manners and not self.program.runtime.scene.layouts
        commands = [
            x
            for x in self.program.commands
            if x.ask not in self.banned
            and not x.is_wild
            and not any(y in cast.phantoms for y in (x.ask.actor, *x.ask.things))
        ]
        selection = Selection(
            commands,
            self.slice.matters,
            is_timed=self.is_timed and self.has_compounds,
            keeps_all="commands" not in self.reductions,
        )
        self.fresh = {
            x: fresh(x, self.program.inputs[x]) for x in ("text", "number") if self.program.inputs[x].fresh_count > 1
        }
        actions = inputs_for("action", usage)
        if actions.stored_in and not actions.doubt and "commands" in self.reductions:
            actions.fresh_count = max(actions.fresh_count, 2)
            self.fresh["action"] = selection.keep_few_actions(actions)
        return selection

    def _select(self, selection: Selection | None = None) -> None:
        self.version += 1
        self._slice_version = self.slice.version
        was_split = self.is_split
        self._selection = selection = selection or self._selected()
        cast = self.program.cast
        promotions = cast.promotions
        cast.promote(x for command in selection.commands if selection.has_effect(command) for x in command.ask.things)
        self._is_stale = cast.promotions != promotions
        if was_split != self.is_split:
            self._memos.clear()
        self._reply_count = max(self._reply_count, self.sandbox.most_replies)
        moves = [move for command in selection.commands for move in self._moves_for(command)]
        self.actions = [move for move in moves if move.orders is None]
        self.orders: dict[Move, list[Move]] = {}
        for move in moves:
            if move.orders is not None:
                self.orders.setdefault(self._address(move.orders), []).append(move)
        self.lists = [
            [x for command in group for x in self._moves_for(command)] for group in selection.lists if self.is_split
        ]
        self.has_unlisted = (
            self.has_compounds and bool(selection.lists) and not self.is_split and self.slice.has_daemons
        )
        things = [*cast.written, *cast.created] if "seen" in self._whole else self.sandbox.keys_in_use("seen")
        self.notices = [self._move("notice", thing=x) for x in things if x.sort == "thing"]
        self._moves_of = cache(lambda command: list(self._moves_for(command)))
        self._local: dict[Hashable, list[Move]] = {}

    def _moves_for(self, command: GroundCommand) -> Iterator[Move]:
        ask = command.ask
        if ask in self.banned or not self._phantoms.isdisjoint((ask.actor, *ask.things)):
            return
        selection, needs = self._selection, self.program.world.rulebook.behaviour(command.ask.action).needs
        recalls = (self.is_timed and self.has_compounds) or command.unit.is_vetted_early or "known" in needs.values()
        traits = {
            "recalls": recalls,
            "is_compound": selection.is_compound(command),
            "is_idle": not selection.has_effect(command),
            "namings": tuple(self._move("naming", thing=x, recalls=recalls) for x in named_by(command)),
        }
        if command.ask.action == "answer" and not command.form.typed:
            yield from (self._move("answer", command=command, number=x) for x in range(self._reply_count))
            return
        ways = self.manners[:MOST_MANNERS]
        for manners in (x for count in range(len(ways) + 1) for x in combinations(ways, count)):
            yield self._move("command", command=command, manners=manners, **traits)

    def _address(self, person: Entity) -> Move:
        return self._move("naming", thing=person, recalls=True)

    def _move(self, sort: str, **details: Any) -> Move:
        key = sort, *details.values()
        return self._moves.get(key) or self._moves.setdefault(key, Move(sort, **details))  # type: ignore[arg-type]


def _parts(key: Any) -> tuple[Any, ...]:
    return key if type(key) is tuple else (key,)


def _entities_in(key: Any) -> list[Entity]:
    return [part for part in _parts(key) if isinstance(part, Entity)]
