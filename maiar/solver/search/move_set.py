"""The moves that a search tries: those of the program's commands that no other makes needless."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import chain, combinations

from maiar.analysis.commands.dominance import Selection
from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.inputs import fresh, inputs_for
from maiar.analysis.program import Program
from maiar.analysis.slicing import Slice
from maiar.analysis.trees import strings_in
from maiar.analysis.units import Ask
from maiar.model import Entity
from maiar.solver.search.cubes import Cube
from maiar.solver.search.moves import END, Move, named_by

MOST_MANNERS = 3


class MoveSet:
    """It `is_timed` if the number of turns taken may matter. A compound does in one turn what others do in several.

    If it `is_split`, a command's action and the end of its turn are separate moves. They cannot be if a rule for the
    end of a turn asks in what manner the command was given.
    """

    def __init__(self, program: Program, reductions: frozenset[str]) -> None:
        self._program, self._keeps_all = program, "commands" not in reductions
        self.banned: set[Ask] = set()
        self.has_compounds = self.is_manner_heeded_late = False
        self.reply_count = 4

    def forget(self) -> None:
        """Moves are compared by identity, so each is made only once between calls of this."""
        self._move, self._phantoms = cache(Move), set(self._program.cast.phantoms)

    def select(self, sliced: Slice) -> bool:
        """Choose the commands, and promote the things that they act on. Returns whether any was an extra."""
        program, cast, usage = self._program, self._program.cast, sliced.usage
        self._slice = sliced
        self._is_crowded = any(_can_be_full(x, program) for x in cast.everything)
        self.is_timed = sliced.has_daemons or sliced.is_whole or bool(program.systems) or self._is_crowded
        self.manners = list(dict.fromkeys(strings_in(usage.parents[node] for node, _ in usage.reads.get("manner", ()))))
        self.is_split = self.is_timed and not self.is_manner_heeded_late and not program.runtime.scene.layouts
        phantoms = set(cast.phantoms)
        commands = [x for x in program.commands if not x.is_wild and self._is_allowed(x.ask, phantoms)]
        self._selection = selection = Selection(
            commands, sliced.matters, is_timed=self.is_timed and self.has_compounds, keeps_all=self._keeps_all
        )
        self._choose_fresh_values()
        promotions = cast.promotions
        cast.promote(x for command in selection.commands if selection.has_effect(command) for x in command.ask.things)
        return cast.promotions != promotions

    def build(self, most_replies: int, noticed: Iterable[Entity]) -> None:
        """Make the moves of the selected commands. `orders` are keyed by the move that addresses their actor."""
        selection, self.reply_count = self._selection, max(self.reply_count, most_replies)
        self.of = cache(lambda command: list(self._moves_for(command)))
        moves = [move for command in selection.commands for move in self.of(command)]
        self.actions = [move for move in moves if move.orders is None]
        self.orders: dict[Move, list[Move]] = {}
        for move in moves:
            if move.orders is not None:
                self.orders.setdefault(self.address(move.orders), []).append(move)
        self.lists = [x for group in selection.lists if self.is_split for x in self._by_manner(group)]
        self.has_unlisted = (
            self.has_compounds and bool(selection.lists) and not self.is_split and self._slice.has_daemons
        )
        self.notices = [self._move("notice", thing=x) for x in noticed if x.sort == "thing"]
        self._local: dict[Hashable, list[Move]] = {}

    @property
    def needs_compounds(self) -> bool:
        """Whether a command may do what no others can, even if they take no time."""
        return self._is_crowded or (self.is_timed and not self.is_split)

    def _by_manner(self, commands: list[GroundCommand]) -> Iterable[list[Move]]:
        """All the nouns of a list are dealt with in one manner."""
        groups: dict[tuple[str, ...], list[Move]] = {}
        for move in (x for command in commands for x in self.of(command)):
            groups.setdefault(move.manners, []).append(move)
        return groups.values()

    def every(self) -> Iterable[Move]:
        moves = [*self.actions, *self.orders, *chain(*self.orders.values(), *self.lists), END, *self.notices]
        return dict.fromkeys([*moves, *(naming for move in moves for naming in move.namings)])

    def at(self, player: Entity, place: Entity, is_asked: bool) -> list[Move]:
        if (key := (player, place, is_asked)) not in self._local:
            self._local[key] = [
                x
                for x in self.actions
                if x.command
                and x.command.ask.player is player
                and (is_asked or x.sort != "answer")
                and (place.sort != "room" or x.command.ask.room in (None, place))
            ]
        return self._local[key]

    def stages_after(self, action: Cube) -> list[Move]:
        """The moves that finish its turn."""
        return self.notices if action.is_over else [END, *self.notices]

    def address(self, person: Entity) -> Move:
        return self._move("naming", thing=person, recalls=True)

    def _is_allowed(self, ask: Ask, phantoms: set[Entity]) -> bool:
        return ask not in self.banned and phantoms.isdisjoint((ask.actor, *ask.things))

    def _choose_fresh_values(self) -> None:
        """Those that no rule mentions, where several are tried because rules store them."""
        inputs = self._program.inputs
        self.fresh = {x: fresh(x, inputs[x]) for x in ("text", "number") if inputs[x].fresh_count > 1}
        actions = inputs_for("action", self._slice.usage)
        if actions.stored_in and not actions.doubt and not self._keeps_all:
            actions.fresh_count = max(actions.fresh_count, 2)
            self.fresh["action"] = self._selection.keep_few_actions(actions)

    def _moves_for(self, command: GroundCommand) -> Iterator[Move]:
        if not self._is_allowed(command.ask, self._phantoms):
            return
        if command.ask.action == "answer" and not command.form.typed:
            yield from (self._move("answer", command=command, number=x) for x in range(self.reply_count))
            return
        selection, needs = self._selection, self._program.world.rulebook.behaviour(command.ask.action).needs
        recalls = (self.is_timed and self.has_compounds) or command.unit.is_vetted_early or "known" in needs.values()
        traits = {
            "recalls": recalls,
            "is_compound": selection.is_compound(command),
            "is_idle": not selection.has_effect(command),
            "namings": tuple(self._move("naming", thing=x, recalls=recalls) for x in named_by(command)),
        }
        ways = self.manners[:MOST_MANNERS]
        for manners in (x for count in range(len(ways) + 1) for x in combinations(ways, count)):
            yield self._move("command", command=command, manners=manners, **traits)


def _can_be_full(entity: Entity, program: Program) -> bool:
    return "capacity" in entity.attributes and (entity in program.cast.players or "person" in entity.kinds)
