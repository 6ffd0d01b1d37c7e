"""A whole world as units and commands, with all the expressions that its play depends on."""

import ast
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any

from maiar.analysis.cast import Cast
from maiar.analysis.code import Code, is_built_in
from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.commands.lister import CommandLister
from maiar.analysis.inputs import inputs_for
from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.chart_reader import ChartReader
from maiar.analysis.reading.daemons import Daemons, foreign_systems
from maiar.analysis.reading.partial_evaluator import PartialEvaluator
from maiar.analysis.reading.talk_reader import TalkReader
from maiar.analysis.terms import Term, entity_of
from maiar.analysis.trees import literal
from maiar.analysis.units import Ask, Units
from maiar.analysis.usage import Uses
from maiar.charts.compiler.chart import Chart
from maiar.charts.compiler.states import StateNode
from maiar.game.runtime import Runtime
from maiar.model import FLAGS, Entity
from maiar.rules.actions import CompiledAction
from maiar.rules.choices import every_choice
from maiar.scene.distance import HEARING, SIGHT
from maiar.script import Expression, Function, Property
from maiar.script.symbols import Name

# The rules that may be left out of a slice: no other rule is kept from running by one of these.
OPTIONAL_RULES = ("before", "after", "arrive", "each-turn", "at")
_SET_BY_LIBRARY = (*FLAGS, "tied_to", "hidden")


class Everything:
    """As the parts that are awake: all of them."""

    def __contains__(self, part: object) -> bool:
        return True


class Program:
    """`runtime` is a game at the point where the analysis starts, and must stay there. `check` may raise, to stop it.

    With `is_exhaustive`, there are no extras and every command is listed. See `CommandLister` for `is_hasty`.
    """

    def __init__(
        self,
        runtime: Runtime,
        check: Callable[[], None] = lambda: None,
        *,
        is_exhaustive: bool = False,
        is_hasty: bool = False,
    ) -> None:
        self.runtime, self.world, self.check = runtime, runtime.world, check
        self.code = Code(self.world)
        self.accesses, self.owners = self.code.accesses, self.code.owners
        self.systems = foreign_systems(runtime)
        self.cast = Cast(self.world, runtime.state, self.code)
        self.cast.has_foreign_writers = self.is_opaque = bool(self.systems) or self._has_foreign_effects()
        self._changing = None if self.is_opaque else self.code.names_set.union(_SET_BY_LIBRARY)
        usage = self.usage(Everything())
        self.inputs = {slot: inputs_for(slot, usage) for slot in ("text", "number", "action")}
        self._is_exhaustive, self._stepped = is_exhaustive, set[Entity]()
        if not (is_exhaustive or self.is_opaque or self.code.edits_charts):
            observed = self.observed_charts(usage)
            self.cast.idle_charts = {x for x in self.code.charts if x not in observed and self._only_talks(x)}
        self.version, self._listed, self.is_hasty = 0, (-1, 0, 0, False), is_hasty
        self._read()
        if not is_exhaustive:
            self.cast.choose_extras(with_rules=self._is_waiting_plain)
        self.refresh()

    def refresh(self, stepped: Iterable[Entity] = ()) -> None:
        """Read the world again until that changes nothing about its cast. See `CommandLister` for `stepped`.

        `version` is raised if the units are new ones, and not only more.
        """
        self._stepped.update(stepped)
        while (wanted := (self.cast.version, self.cast.promotions, len(self._stepped), self.is_hasty)) != self._listed:
            if self._cast_version != self.cast.version:
                self._read()
            if self._cast_version == self.cast.version:
                self._listed, self._lister.is_hasty = wanted, self.is_hasty
                for command in self._lister.commands(self._stepped):
                    self.commands.append(command)
                    self.check()
                self._finish()

    @property
    def deferred(self) -> set[str]:
        return self._lister.deferred

    def usage(self, awake: Container[object]) -> Uses:
        """Of the expressions that run when only these parts do. Text is not among them."""
        active = self.code.active_steps(block for _, block in self.code.listing.blocks)
        steps = [x for x in active if x.tag != "prose" and x.node in awake]
        tests = [x for x in self._tests(awake) if x is not None]
        functions = self.world.registry.functions
        others = list(self._values(awake))
        called, pending = set[str](), [*tests, *others, *(x for step in steps for x in step.expressions)]
        for expression in pending:  # grows as it goes
            for name in expression.names - called:
                if isinstance(code := getattr(functions.get(name), "code", None), Expression):
                    called.add(name)
                    pending.append(code)
                    others.append(code)
        return Uses(steps, tests, self.runtime.state, self._changing, others)

    def foreign_symbols(self, usage: Uses) -> list[Function | Property | Name]:
        """The plugins' functions, properties and names that are used."""
        registry = self.world.registry
        symbols: list[Any] = [*registry.functions.values(), *registry.properties.values(), *registry.names.values()]
        return [x for x in symbols if x.name in usage.reads and not is_built_in(getattr(x, "call", None) or x.read)]

    def is_rolled_by_text(self, stream: str) -> bool:
        """Whether making text may draw from this stream of dice."""
        for owner, block in self.code.listing.blocks:
            rolls = any(self.code.draws(x) for step in block.walk() if step.tag == "prose" for x in step.expressions)
            is_theirs = stream not in self.world.definitions.entities or (owner and owner.id == stream)
            if rolls and (is_theirs or _is_shared(owner)):
                return "@" not in stream[1:]
        return False

    def observed_charts(self, usage: Uses) -> set[Chart]:
        """Those whose states may be asked for."""
        asked = [_state_asked(node, usage) for name in ("state", "In") for node, _ in usage.reads.get(name, ())]
        if any(x.reads is None or "charts" in x.reads for x in self.foreign_symbols(usage)):
            asked.append(None)
        return {chart for chart in self.code.charts if any(id is None or id in chart.masks for id in asked)}

    def _only_talks(self, chart: Chart) -> bool:
        """Whether it changes nothing outside itself, not even by using up dice that something else would draw."""
        if any(map(self.code.draws, chart.expressions())):
            return False
        if any(map(_may_roll, chart.states)) and self._shares_dice(chart):
            return False
        steps = self.code.active_steps(chart.document.blocks)
        return all(x.tag == "raise" or x in chart.document.assignments for x in steps)

    def _shares_dice(self, chart: Chart) -> bool:
        owners = [x for x in self.owners if any(attached.chart is chart for attached in x.all("chart"))]
        if any(len(x.all("chart")) > 1 for x in owners):
            return True
        blocks = (block for owner, block in self.code.listing.blocks if owner in owners or _is_shared(owner))
        parts = (x for owner in owners for slot in (*owner.parts.values(), *owner.inherited.values()) for x in slot)
        expressions = [x for block in blocks for step in block.walk() for x in step.expressions]
        expressions += filter(None, (getattr(x, "condition", None) for x in parts))
        return any(map(self.code.draws, expressions))

    def _read(self) -> None:
        self.units, self.commands = Units(), list[GroundCommand]()
        self.version, self._cast_version = self.version + 1, self.cast.version
        self.evaluator = PartialEvaluator(self.cast, self.runtime)
        blocks = BlockReader(self.cast, self.evaluator, self.units)
        self.actions = ActionReader(blocks)
        TalkReader(blocks, self.actions)
        self.charts = ChartReader(blocks, self.actions).running
        Daemons(blocks, self.actions, self.systems)
        waits = [self.actions.dispatcher.unit(Ask("wait", player, player)) for player in self.cast.players]
        self._finish()
        is_ruled = any(x.effects or x.requirements or x.is_refused for x in waits)
        self._is_waiting_plain = not (is_ruled or self.actions.overhearers)
        self._lister = CommandLister(
            self.actions, self.inputs, with_idle=not self._is_waiting_plain, is_exhaustive=self._is_exhaustive
        )

    def _finish(self) -> None:
        """Read what has been asked for, and tell the cast of every change."""
        self.units.read_all(self.check)
        for (section, key), value in {effect[:2] for unit in self.units.all.values() for effect in unit.effects}:
            if section in ("places", None):
                self.cast.note_move(key, self._new_holders(value))
            elif section == "properties" and key is not None:
                self.cast.note_write(key[0], key[1], self.evaluator.fluents.values(value))

    def _new_holders(self, place: Term) -> list[Entity]:
        if place[0] == "around" and (thing := entity_of(place[1])):
            holders = self.cast.holders_for(thing)
            return [x for x in (thing, *holders) if x.sort != "world" and self.cast.can_hold(x)]
        if place[0] == "around" or (place[0] == "prop" and place[2] == "location"):
            return list(filter(self.cast.can_hold, self.cast.everything))
        values = self.evaluator.fluents.values(place)
        return self.cast.everything if values is None else [value for value in values if isinstance(value, Entity)]

    def _has_foreign_effects(self) -> bool:
        """Whether something that the analysis cannot read may set any var, or run any block."""
        registry = self.world.registry
        steps = [x.step for _, x in self.accesses.effects if x.step and x.step.tag in registry.effects]
        foreign = [x.writes for x in steps if not is_built_in(registry.effects[x.tag].compile)]
        foreign += [None for x in steps if x.tag == "primitive" and x.node.attrs["name"] not in registry.footprints]
        declared = (x for name, x in registry.footprints.items() if not is_built_in(registry.primitives[name]))
        foreign += [frozenset(footprint.writes.split()) for footprint in declared]
        foreign += [getattr(action, "writes", None) for action in registry.actions.values()]
        is_invoking = any(state.definition.invocations for chart in self.code.charts for state in chart.states)
        return is_invoking or any(writes is None or "properties" in writes for writes in foreign)

    def _tests(self, awake: Container[object]) -> Iterator[Expression | None]:
        """The expressions that stand in no block."""
        for owner in self.owners:
            parts = owner.parts
            rules = [x for slot in ("rule", "arrive", "each-turn", "topic") for x in parts.get(slot, ())]
            rules += [*every_choice(parts.get("choice", ())), *(at.rule for at in parts.get("at", ()))]
            yield from (rule.condition for rule in rules if rule in awake or rule.sort not in OPTIONAL_RULES)
            yield from (x.condition for slot in ("exit", "schedule", SIGHT, HEARING) for x in parts.get(slot, ()))
            yield from parts.get("dark", ())
        for action in self._own_actions():
            found = [action.repeat, *(check.condition for check in (*action.means, *action.early, *action.checks))]
            found += (line.condition for line in self.world.grammar.usages[action.source.id].lines)
            yield from (x for x in found if x and not x.library)

    def _values(self, awake: Container[object]) -> Iterator[Expression]:
        """The rest of those that stand in no block."""
        yield from (x.destination for x in self.code.parts("exit") if x.destination)
        for action in self._own_actions():
            for check in (*action.means, *action.checks):
                yield from (x for slot, x in check.slots.items() if not x.library and x.source != slot)
        yield from (x for chart in self.code.charts if chart in awake for x in chart.expressions())

    def _own_actions(self) -> Iterator[CompiledAction]:
        for id, source in self.world.rulebook.sources.items():
            if not all(library for _, library in (*source.children, *source.attrs.values())):
                yield self.world.rulebook.behaviour(id)


def _is_shared(owner: Entity | None) -> bool:
    """Whether its code may run as anyone's."""
    return owner is None or owner.sort in ("kind", "procedure")


def _may_roll(state: StateNode) -> bool:
    nexts, timing = state.definition.nexts, state.definition.timing
    return len(nexts) > 1 or bool(nexts and timing and timing.least != timing.most)


def _state_asked(node: ast.expr, usage: Uses) -> str | None:
    """None if it may be any."""
    match usage.parents.get(node):
        case ast.Compare(state, [ast.In() | ast.NotIn()]) | ast.Call(_, [state]):
            id = literal(state)
            return id if isinstance(id, str) else None
    return None
