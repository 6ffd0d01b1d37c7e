"""Reads blocks and rules into effects. An effect that it does not know by name writes all that it declares."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from maiar.analysis.cast import Cast, is_built_in
from maiar.analysis.partial_evaluator import CONTEXTUAL, SLOTS, Frame, PartialEvaluator
from maiar.analysis.terms import (
    FALSE,
    NONE,
    OUTCOME,
    PLAYER,
    TRUE,
    UNKNOWN,
    Term,
    all_of,
    build,
    constant,
    negation,
    read,
)
from maiar.analysis.trees import names_in, tree_of
from maiar.analysis.units import EVERYTHING, Site, Units
from maiar.model import Entity, Value
from maiar.rules.nesting import is_somebody
from maiar.rules.rule import Rule
from maiar.script import Block, Expression, Step
from maiar.script.routines import PROCEDURES, Routine

HAULING = "hauling"
_SLOT_NAMES = frozenset((*SLOTS[2:], "action", *CONTEXTUAL, "_event"))
Handler = Callable[[Step, Frame, Site], None]


class BlockReader:
    """Other readers add `handlers`, by tag."""

    def __init__(self, cast: Cast, evaluator: PartialEvaluator, units: Units) -> None:
        self.cast, self.evaluator, self.units = cast, evaluator, units
        self.world = cast.world
        self._is_asking: dict[int, bool] = {}
        self.handlers: dict[str, Handler] = {
            **dict.fromkeys(("set", "assign", "script"), self._assign),
            **dict.fromkeys(("move", "remove"), self._move),
            "if": self._branch,
            "foreach": self._loop,
            "vary": self._vary,
            "call": self._call,
            "later": self._later,
            "create": self._create,
            "learn": self._learn,
            "play-as": self._play_as,
            "end": self._end,
            "score": self._score,
        }

    def term(self, expression: Expression | None, frame: Frame, site: Site) -> Term:
        """Working an expression out is itself an effect if it rolls dice."""
        if expression is None:
            return TRUE
        term = self.evaluator.term(expression, frame)
        if not expression.library and self.cast.draws(expression):
            site.write(("dice", frame.owner.id), ("opaque", term))
        return term

    def attribute(self, step: Step, name: str, frame: Frame, default: Term = NONE) -> Term:
        written = step.node.attrs.get(name)
        found = next((x for x in step.expressions if x.source == written), None)
        return default if found is None else self.evaluator.term(found, frame)

    def entities(self, term: Term) -> list[Entity | None]:
        """The things that it may be. None stands for any."""
        values = self.evaluator.values(term)
        return [None] if values is None else [value for value in values if isinstance(value, Entity)]

    def applies(self, rule: Rule, frame: Frame, site: Site) -> Term:
        spent = read("marks", f"{rule.once}@{frame.owner.id}") if rule.once else FALSE
        return all_of([negation(spent), self.term(rule.condition, frame, site.within(rule))])

    def run(self, rule: Rule, frame: Frame, site: Site) -> None:
        """A rule that has been found to apply."""
        site = site.within(rule, rule.node)
        if rule.once:
            site.write(("marks", f"{rule.once}@{frame.owner.id}"), constant(1))
        self.block(rule.block, frame, site)

    def offer(self, rule: Rule, frame: Frame, site: Site) -> None:
        self.run(rule, frame, site.given(self.applies(rule, frame, site)))

    def block(self, block: Block | None, frame: Frame, site: Site) -> None:
        for step in block.steps if block and not site.is_dead else ():
            if self.cast.is_inert(step):
                continue
            inner = site.within(step.node)
            for expression in step.expressions:
                if self.cast.draws(expression):
                    self.term(expression, frame, inner)
            if step.tag != "if":
                inner = inner.given(self.attribute(step, "if", frame, TRUE))
            effect = self.world.registry.effects.get(step.tag)
            is_known = effect is not None and is_built_in(effect.compile)
            if not inner.is_dead:
                ((is_known and self.handlers.get(step.tag)) or self.declared)(step, frame, inner)

    def declared(self, step: Step, frame: Frame, site: Site) -> None:
        value = ("opaque", *(self.evaluator.term(x, frame) for x in step.expressions), frame.slots)
        self.write_sections(step.writes, value, site)
        for block in step.blocks:
            if step.writes == frozenset():
                self.block(block, frame, site)
            else:  # there is no telling when it runs them
                self.units.add((block, frame.owner), partial(self._at_any_time, block, frame.owner, site), "daemon")

    def write_sections(self, sections: Iterable[str] | None, value: Term, site: Site) -> None:
        for variable in [EVERYTHING] if sections is None else [(section, None) for section in sections]:
            site.write(variable, value)

    def move(self, thing: Entity | None, place: Term, site: Site) -> None:
        """With all that follows from it."""
        site.write(("places", thing), place)
        if thing is None or self.cast.varies(thing, "worn") or self.cast.start.get(thing, "worn"):
            site.write(("properties", (thing, "worn")), FALSE)
        if thing is None or "@hidden" in thing.props:
            site.write(("properties", (thing, "@hidden")), NONE)
        if thing is None or is_somebody(thing) or self.cast.takes_people(thing):
            site.write(("trail", thing if thing and is_somebody(thing) else None))
        for covered in self.cast.written if thing is None else thing.contents:
            if covered.props.get("@hidden") in ("under", "behind") and covered.home:
                self.move(covered, ("around", constant(covered.home)), site)
        if self.cast.ropes:
            self.units.call(site, HAULING, self._haul)

    @cached_property
    def hands_on_slots(self) -> bool:
        """Whether a procedure or a chart may look at the second noun of the action that set it off."""
        definitions = self.world.definitions
        owners = (definitions.root, *definitions.entities.values(), *definitions.kinds.values())
        charts = [attached.chart for owner in owners for attached in owner.parts.get("chart", ())]
        blocks = [
            *(x.code for x in self.world.compiler.shared[PROCEDURES].values()),
            *(x for chart in charts for x in chart.document.blocks),
        ]
        steps = [step for block in blocks for step in block.walk() if not self.cast.is_inert(step)]
        expressions = [x for step in steps for x in (*step.expressions, *step.targets)]
        return self.asks_of_action(
            [*expressions, *(x for chart in charts for x in chart.expressions())], frozenset(["second"])
        )

    def sets(self, name: str) -> bool:
        return name in self.cast.set_by_world

    def deferred(self, owner: Entity) -> Frame:
        """For code that runs later, with the names of an action that is long over."""
        return Frame(owner, dict.fromkeys(SLOTS, UNKNOWN))

    def carried_over(self, blocks: list[Block], frame: Frame, guards: Iterable[Expression] = ()) -> Term:
        """What such code depends on."""
        if (key := id(blocks)) not in self._is_asking:
            steps = [step for block in blocks for step in block.walk() if not self.cast.is_inert(step)]
            expressions = [*guards, *(x for step in steps for x in (*step.expressions, *step.targets))]
            self._is_asking[key] = any(step.tag == "call" for step in steps) or self.asks_of_action(expressions)
        return ("opaque", frame.slots if self._is_asking[key] else frame.names["actor"], *frame.locals.values())

    def asks_of_action(self, expressions: list[Expression], slots: frozenset[str] = _SLOT_NAMES) -> bool:
        """A world's or a plugin's function may look at any slot."""
        names = names_in(map(tree_of, expressions))
        calls = (self.world.registry.functions.get(name) for name in names)
        return not slots.isdisjoint(names) or any(
            x and (isinstance(x, Routine) or not is_built_in(x.call)) for x in calls
        )

    def _at_any_time(self, block: Block, owner: Entity, caller: Site, site: Site) -> None:
        self.block(block, self.deferred(owner), site.within(*caller.path))

    def _haul(self, site: Site) -> None:
        for rope in self.cast.ropes:
            tied = read("properties", (rope, "@tied_to"))
            site.given(tied).write(tied[1], NONE)
            for thing in (*self.cast.everything, *self.cast.phantoms):
                if "fixed" not in thing.kinds and not is_somebody(thing):
                    self.move(
                        thing,
                        ("prop", UNKNOWN, "room"),
                        site.given(tied if thing is rope else build("==", tied, constant(thing))),
                    )

    def _branch(self, step: Step, frame: Frame, site: Site) -> None:
        for condition, block in zip(step.expressions, step.blocks, strict=True):
            site, holds = site.within(block.node), self.evaluator.term(condition, frame)
            if self.cast.draws(condition):
                self.term(condition, frame, site)
            self.block(block, frame, site.given(holds))
            site = site.given(negation(holds))

    def _loop(self, step: Step, frame: Frame, site: Site) -> None:
        items, name = self.attribute(step, "array", frame), step.node.attrs["item"]
        is_known = items[0] == "list" and name not in self.cast.set_by_world
        for item in items[1:] if is_known else [UNKNOWN]:
            inner = site if is_known else site.given(("opaque", items))
            self.block(step.blocks[0], replace(frame, locals={**frame.locals, name: item}), inner)

    def _vary(self, step: Step, frame: Frame, site: Site) -> None:
        for block in step.blocks:
            self.block(block, frame, site.given(UNKNOWN))

    def _call(self, step: Step, frame: Frame, site: Site) -> None:
        called = self.world.compiler.shared[PROCEDURES][step.node.attrs["procedure"]]
        values = self.evaluator.term(step.expressions[-1], frame)[1:]
        if called.node in site.path:  # it calls itself
            self.units.call(site, (called, frame.owner), partial(self._procedure, called, frame.owner), frame.slots)
            return
        named = {x: UNKNOWN if self.sets(x) else y for x, y in zip(called.params, values, strict=False)}
        site = site.given(("opaque", *values)) if UNKNOWN in named.values() else site
        self.block(called.code, replace(frame, locals=named), site.within(called.node))

    def _procedure(self, called: Any, owner: Entity, site: Site) -> None:
        self.block(called.code, self.deferred(owner), site.within(called.node))

    def _later(self, step: Step, frame: Frame, site: Site) -> None:
        key = next(
            key for key, kept in self.world.definitions.keyed.items() if getattr(kept, "block", 0) in step.blocks
        )
        value = ("opaque", self.attribute(step, "turns", frame), self.carried_over(step.blocks, frame))
        read_block = partial(self.block, step.blocks[0], self.deferred(frame.owner))
        self.units.call(site, ("timer", key, frame.owner), read_block, value)

    def _assign(self, step: Step, frame: Frame, site: Site) -> None:
        values = step.expressions[len(step.expressions) - len(step.targets) :]
        for at, target in enumerate(step.targets):
            value = self.evaluator.term(values[at], frame) if len(values) == len(step.targets) else UNKNOWN
            self.store(target.tree, target, value, frame, site)

    def store(self, tree: ast.expr, target: Expression, value: Term, frame: Frame, site: Site) -> None:
        match tree:
            case ast.Name(name) if name in target.locals:
                site.write(("locals", next((x for x in site.path if type(x) is tuple), None)), value)
            case ast.Name(name) if name in self.world.definitions.root.props:
                site.write(("properties", (self.world.definitions.root, name)), value)
            case ast.Subscript(container, index):
                self.store(container, target, ("opaque", value, self._part(index, target, frame)), frame, site)
            case ast.Attribute(owner, name):
                whose = self._part(owner, target, frame)
                for thing in self.entities(whose):
                    self._set(thing, name, value, site.given(build("==", whose, constant(thing)) if thing else TRUE))
                if whose[0] != "const":  # it may be a table in a var
                    self.store(owner, target, ("opaque", value, whose), frame, site)

    def _set(self, thing: Entity | None, name: str, value: Term, site: Site) -> None:
        computed = self.world.registry.properties.get(name)
        if computed is None or thing is None or name in thing.props:
            site.write(("properties", (thing, name)), value)
        if computed is not None and computed.write is not None:
            is_stored = is_built_in(computed.write)
            site.write(("properties", (thing, f"@{name}")) if is_stored else EVERYTHING, build("or", value, NONE))

    def _part(self, tree: ast.expr, target: Expression, frame: Frame) -> Term:
        return self.evaluator.of_tree(tree, target, frame)

    def _move(self, step: Step, frame: Frame, site: Site) -> None:
        moved, place = self.attribute(step, "thing", frame), self.attribute(step, "to", frame)
        for thing in self.entities(moved):
            self.move(thing, place, site.given(build("==", moved, constant(thing)) if thing else ("opaque", moved)))
            if thing is None or (thing not in self.cast.players and self.cast.takes_people(thing)):
                for player in self.cast.players:  # who is put down, if it goes off stage
                    site.write(("places", player), ("prop", constant(player), "room"))

    def _create(self, step: Step, frame: Frame, site: Site) -> None:
        site.write(("spawned", None), self.attribute(step, "to", frame))

    def _learn(self, step: Step, frame: Frame, site: Site) -> None:
        who, fact = self.attribute(step, "who", frame, self.evaluator.player), self.attribute(step, "fact", frame)
        for knower in self.entities(who):
            for learnt in self.entities(fact):
                chosen = build("==", who, constant(knower)) if knower and learnt else ("opaque", who, fact)
                site.given(chosen).write(("knowledge", (knower, learnt)), TRUE)

    def _play_as(self, step: Step, frame: Frame, site: Site) -> None:
        chosen = self.attribute(step, "thing", frame)
        site.write(PLAYER, chosen)
        for person in self.entities(chosen):
            site.write(("properties", (person, "@hidden")), NONE)

    def _end(self, step: Step, frame: Frame, site: Site) -> None:
        site.write(OUTCOME, constant(step.node.attrs["outcome"]))

    def _score(self, step: Step, frame: Frame, site: Site) -> None:
        score: Value = read("progress", "score")
        site.write(score[1], ("+", score, self.attribute(step, "points", frame)))
