"""What effects and actions may move, open and teach, by name and whatever their conditions.

It is coarser than a `Program`, but needs no game, and costs no more than reading the code once.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from maiar.analysis.accesses import Accesses
from maiar.analysis.code import is_built_in
from maiar.analysis.effects import GuardedEffect, effects_of
from maiar.analysis.trees import literal, parsed, tree_of
from maiar.loading import World
from maiar.model import Entity
from maiar.rules.actions import CompiledAction, needs_of
from maiar.script import Footprint
from maiar.script.routines import PROCEDURES, Routine

# Among names, it stands for any room, thing or fact.
ANYTHING = "*"
_SLOTS = ("actor", "noun", "second")
# Setting one of these properties to anything else may get past a lock.
_SHUT = {"locked": True, "open": False}
_SECTIONS_OF_PLACES = frozenset(("places", "trail", "seen", "visited"))


class WorldChange(NamedTuple):
    """`things` and `to` are the names that their values may come from. A "lend" puts things to use from afar."""

    sort: Literal["move", "remove", "play", "open", "learn", "lend"]
    things: Sequence[str]
    to: Sequence[str] = ()


class Means(NamedTuple):
    """What the library's actions, as this world has changed them, let the player do about locks."""

    needs_no_key: bool
    # Whether a key need not be picked up, or can be though it is fixed.
    uses_fixed_keys: bool
    # Whether a key need not be in reach.
    uses_far_keys: bool


_DECLARED = {
    "places": WorldChange("move", [ANYTHING], [ANYTHING]),
    "spawned": WorldChange("move", [ANYTHING], [ANYTHING]),
    "properties": WorldChange("open", [ANYTHING]),
    "knowledge": WorldChange("learn", [ANYTHING]),
}


def origins(tree: ast.AST | None) -> list[str]:
    """The names and properties that its value may come from, less those that only choose between values.

    A property or function is also given with a dot before it, which tells it from a var or thing of the same name.
    """
    match tree:
        case None | ast.Compare() | ast.UnaryOp():
            return []
        case ast.Name(name):
            return [name]
        case ast.Attribute(owner, name):
            return [*origins(owner), name, f".{name}"]
        case ast.Call(ast.Name(name), arguments):
            return [name, f".{name}", *(x for argument in arguments for x in origins(argument))]
        case ast.IfExp(_, body, otherwise):
            return origins(body) + origins(otherwise)
        case ast.BoolOp(ast.And(), [*_, inner]) | ast.Subscript(inner) | ast.comprehension(_, inner):
            return origins(inner)
    return [name for child in ast.iter_child_nodes(tree) for name in origins(child)]


class Changes:
    """`all` has each change with its owner and element. `stores` are the names that lead to a place, and its value."""

    def __init__(self, world: World, accesses: Accesses, stores: Iterable[tuple[list[str], ast.expr | None]]) -> None:
        self._world, self._registry, self._accesses, self._stores = world, world.registry, accesses, stores
        tables = world.registry.functions, world.registry.properties, world.registry.names
        self._symbols: list[Any] = [x for table in tables for x in table.values() if not isinstance(x, Routine)]
        # The names that may be put in each slot of an action, other than by typing them.
        self._passed: dict[str, set[str]] = {}
        self.all = [(owner, x.node, change) for owner, x in accesses.effects for change in self._of_effect(owner, x)]
        for write in accesses.writes:
            self.all += ((write.owner, write.effect.node, x) for x in _of_assignment(write.target, write.value))
        self.all += ((None, world.document, x) for x in (*self._of_own_checks(), *self._of_plugins()))

    def expand(self, names: Iterable[str]) -> set[str]:
        """These names, and those of whatever is ever stored in them."""
        found = set(names)
        pending = list(found)
        while pending:
            news = self._flows.get(pending.pop(), set()) - found
            found |= news
            pending += news
        return found

    @cached_property
    def _flows(self) -> dict[str, set[str]]:
        definitions, flows = self._world.definitions, defaultdict(set, self._passed)
        for target, value in self._stores:
            for name in (x for x in target if x not in definitions.entities):
                flows[name].update(origins(value))
        for node in (x.node for _, x in self._accesses.effects if x.tag == "call"):
            for name in self._world.compiler.shared[PROCEDURES][node.attrs["procedure"]].params:
                flows[name].update(origins(parsed(node.attrs.get("args", ""))))
        for name in self._set_by_plugins(flows.keys() - self._passed.keys()):
            flows[name].add(ANYTHING)
        flows["key"].update(x.attributes["key"].id for x in definitions.entities.values() if "key" in x.attributes)
        # Which kind each `every` lists is not followed.
        flows["every"].update(x.id for kind in self._accesses.read for x in definitions.members.get(kind, ()))
        return flows

    def _set_by_plugins(self, stored: Iterable[str]) -> list[str]:
        """The names whose value may be anything, for all that is known."""
        unknown = [x.name for x in self._symbols if not is_built_in(getattr(x, "call", None) or x.read)]
        if any(change is _DECLARED["properties"] for _, _, change in self.all):
            unknown += stored
        return [x for x in unknown if x not in self._world.definitions.entities]

    @cached_property
    def locators(self) -> set[str]:
        """The functions and properties whose value comes from where things are or have been."""
        found = (f".{x.name}" for x in self._symbols if x.reads is None or not _SECTIONS_OF_PLACES.isdisjoint(x.reads))
        return {"here", *found}

    @cached_property
    def means(self) -> Means:
        """It compiles some of the library, so ask only at need."""
        shut = {"noun.locked": True, "noun.open": False}
        opening = list(self._doing("set", "open", shut))
        taking = list(self._doing("move", "move", {}))
        needs = {x.needs["second"] for x in opening}
        return Means(
            any(not _is_refused(x, {**shut, "fits(second, noun)": False}) for x in opening),
            bool(needs - {"held"}) or any(not _is_refused(x, {"is_a(noun, 'fixed')": True}) for x in taking),
            not needs.union(x.needs["noun"] for x in taking) <= {"held", "reach"},
        )

    def _doing(self, tag: str, sort: str, given: Mapping[str, bool]) -> Iterator[CompiledAction]:
        """The actions that the library performs by opening the noun, or by moving it to the actor."""
        rulebook = self._world.rulebook
        for id, source in rulebook.sources.items():
            performs = [(x, library) for x, library in source.children if x.tag == "perform"][-1:]
            if any(library and inner.tag == tag for x, library in performs for inner in x.walk()):
                action = rulebook.behaviour(id)
                effects = effects_of(action.block)
                changes = [x for effect in effects if effect.tag == "move" for x in self._of_effect(None, effect)]
                changes += (x for effect in effects for pair in effect.assignments for x in _of_assignment(*pair))
                is_wanted = any(x.sort == sort and "noun" in x.things and set(x.to) <= {"actor"} for x in changes)
                if is_wanted and not _is_refused(action, given):
                    yield action

    def _of_effect(self, owner: Entity | None, effect: GuardedEffect) -> Iterable[WorldChange]:
        def names(attribute: str) -> list[str]:
            written = effect.node.attrs.get(attribute)
            return origins(effect.slots.get(attribute) or parsed(written)) if written else []

        known = self._registry.effects.get(effect.tag)
        if known and effect.step and not is_built_in(known.compile):
            return _declared(effect.step.writes)
        match effect.tag:
            case "move" | "remove" as sort:
                return [WorldChange(sort, names("thing"), names("to"))]
            case "play-as":
                return [WorldChange("play", names("thing"))]
            case "learn":
                return [WorldChange("learn", names("fact"))]
            case "primitive":
                return self._of_primitive(effect.node.attrs["name"])
            case "do":
                # In a chart, or in a rule about what someone else does, the actor need not be the player.
                is_elsewhere = owner is None or "person" in owner.kinds or bool(owner.all("chart"))
                slots = {slot: names(slot) for slot in _SLOTS}
                return self._of_request(effect.node.attrs["action"], slots, is_elsewhere=is_elsewhere)
        return ()

    def _of_request(
        self, action: str, slots: dict[str, list[str]], *, is_elsewhere: bool = False
    ) -> Iterator[WorldChange]:
        """A thing that must be at hand for the action is no more than the player could have typed."""
        source = self._world.rulebook.sources[action]
        needs = needs_of(source, self._world.compiler)
        is_elsewhere |= not {*slots["actor"]} <= {"player", "actor"}
        is_handed_on = any(x.tag == "means" and not library for x, library in source.children)
        for slot, names in slots.items():
            if set(names) - {slot, "player"} and (is_elsewhere or is_handed_on or needs.get(slot) == "known"):
                self._passed.setdefault(slot, set()).update(names)
                yield WorldChange("lend", names)
                if "needs" in source.attrs and not source.attrs["needs"][1]:  # the library's moves now reach further
                    effects = effects_of(self._world.rulebook.behaviour(action).block)
                    yield from (x for move in effects if move.tag == "move" for x in self._of_effect(None, move))

    def _of_own_checks(self) -> Iterator[WorldChange]:
        rulebook = self._world.rulebook
        for id, source in rulebook.sources.items():
            if not all(library for _, library in source.children):
                action = rulebook.behaviour(id)
                if self._travels(action) and not any(check.sort == "first" for check in action.checks):
                    yield WorldChange("open", [ANYTHING])  # no step opens the door, so none can fail to
                for check in (*action.means, *action.early, *action.checks):
                    if check.request and not check.library:
                        slots = {x: origins(tree_of(check.slots[x])) if x in check.slots else [] for x in _SLOTS}
                        yield from self._of_request(check.node.attrs.get("action", id), slots)

    def _travels(self, action: CompiledAction) -> bool:
        names = (x.node.attrs["name"] for x in effects_of(action.block) if x.tag == "primitive")
        return any(self._registry.footprints.get(name, Footprint()).runs == "journey" for name in names)

    def _of_primitive(self, name: str) -> list[WorldChange]:
        """The engine's own touch only what is at hand."""
        step, footprint = self._registry.primitives[name], self._registry.footprints.get(name)
        if is_built_in(getattr(step, "func", step)):
            return []
        return _declared(footprint and [*footprint.writes.split(), *(["places"] if footprint.moves else [])])

    def _of_plugins(self) -> Iterator[WorldChange]:
        """Their actions and systems, and their primitives in any action."""
        if potent := {name for name in self._registry.primitives if self._of_primitive(name)}:
            nodes = (x for source in self._world.rulebook.sources.values() for x, _ in source.children)
            used = {x.attrs["name"] for node in nodes for x in node.walk() if x.tag == "primitive"}
            yield from (change for name in used & potent for change in self._of_primitive(name))
        declared = [getattr(action, "writes", None) for action in self._registry.actions.values()]
        declared += (
            getattr(build, "writes", None) or ""
            for build, tags in self._registry.systems
            if not is_built_in(build) and (not tags or tags & self._world.definitions.tags)
        )
        for writes in declared:
            yield from _declared(None if writes is None else writes.split())


def _declared(sections: Iterable[str] | None) -> list[WorldChange]:
    return [_DECLARED[x] for x in (_DECLARED if sections is None else sections) if x in _DECLARED]


def _of_assignment(target: ast.expr, value: ast.expr | None) -> Iterator[WorldChange]:
    match target:
        case ast.Attribute(owner, name) if name in _SHUT and (value is None or literal(value) is not _SHUT[name]):
            yield WorldChange("open", origins(owner))


def _is_refused(action: CompiledAction, given: Mapping[str, bool]) -> bool:
    """Whether it must be, when these expressions have these truths."""
    refusals = (x for x in (*action.early, *action.checks) if x.sort == "refuse")
    return any(x.condition is None or _is_bound_to_be(True, x.condition.tree, given) for x in refusals)


def _is_bound_to_be(truth: bool, tree: ast.expr, given: Mapping[str, bool]) -> bool:
    match tree:
        case ast.UnaryOp(ast.Not(), operand):
            return _is_bound_to_be(not truth, operand, given)
        case ast.BoolOp(operator, values):
            join = all if isinstance(operator, ast.And) == truth else any
            return join(_is_bound_to_be(truth, x, given) for x in values)
    return given.get(ast.unparse(tree)) is truth
