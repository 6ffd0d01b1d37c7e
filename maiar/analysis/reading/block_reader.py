"""Reads blocks and rules into effects. An effect that it does not know by name writes all that it declares."""

import ast
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial

from maiar.analysis import terms
from maiar.analysis.cast import Cast
from maiar.analysis.code import is_built_in
from maiar.analysis.reading.env import CONTEXTUAL, SLOTS, Env
from maiar.analysis.reading.partial_evaluator import PartialEvaluator
from maiar.analysis.terms import FALSE, NONE, TRUE, UNKNOWN, Term, build, constant, equals, negation, read
from maiar.analysis.units import EVERYTHING, Point, Units
from maiar.model import Entity
from maiar.rules.nesting import is_somebody
from maiar.rules.rule import Rule
from maiar.script import Block, Expression, Step
from maiar.script.routines import PROCEDURES

_SLOT_NAMES = frozenset((*SLOTS[2:], "action", *CONTEXTUAL, "_event"))
Handler = Callable[[Step, Env, Point], object]


class BlockReader:
    """Other readers add `handlers`, by tag."""

    def __init__(self, cast: Cast, evaluator: PartialEvaluator, units: Units) -> None:
        self.cast, self.evaluator, self.units = cast, evaluator, units
        self.world, self.code, self.fluents = cast.world, cast.code, evaluator.fluents
        self._is_asking: dict[int, bool] = {}
        self.handlers: dict[str, Handler] = {
            **dict.fromkeys(("set", "assign", "script"), self._assign),
            **dict.fromkeys(("move", "remove"), self._move),
            "if": self._branch,
            "foreach": self._loop,
            "vary": self._vary,
            "call": self._call,
            "later": self._later,
            "create": lambda step, env, point: point.write(("spawned", None), self.attribute(step, "to", env)),
            "learn": self._learn,
            "play-as": self._play_as,
            "end": lambda step, _, point: point.write(terms.OUTCOME, constant(step.node.attrs["outcome"])),
            "score": self._score,
        }

    def term(self, expression: Expression | None, env: Env, point: Point) -> Term:
        """Working an expression out is itself an effect if it rolls dice."""
        if expression is None:
            return TRUE
        term = self.evaluator.term(expression, env)
        if not expression.library and self.code.draws(expression):
            point.write(("dice", env.owner.id), ("opaque", term))
        return term

    def attribute(self, step: Step, name: str, env: Env, default: Term = NONE) -> Term:
        written = step.node.attrs.get(name)
        found = next((x for x in step.expressions if x.source == written), None)
        return default if found is None else self.evaluator.term(found, env)

    def applies(self, rule: Rule, env: Env, point: Point) -> Term:
        spent = read("marks", _mark(rule, env)) if rule.once else FALSE
        return terms.all_of([negation(spent), self.term(rule.condition, env, point.within(rule))])

    def run(self, rule: Rule, env: Env, point: Point) -> None:
        """A rule that has been found to apply."""
        point = point.within(rule, rule.node)
        if rule.once:
            point.write(("marks", _mark(rule, env)), constant(1))
        self.block(rule.block, env, point)

    def offer(self, rule: Rule, env: Env, point: Point) -> None:
        self.run(rule, env, point.given(self.applies(rule, env, point)))

    def block(self, block: Block | None, env: Env, point: Point) -> None:
        if block and not point.is_dead:
            for step in block.steps:
                if not self.code.is_inert(step):
                    self._step(step, env, point.within(step.node))

    def _step(self, step: Step, env: Env, point: Point) -> None:
        for expression in filter(self.code.draws, step.expressions):
            self.term(expression, env, point)
        if step.tag != "if":
            point = point.given(self.attribute(step, "if", env, TRUE))
        if not point.is_dead:
            # A plugin may have put an effect of its own under one of the library's tags.
            effect = self.world.registry.effects.get(step.tag)
            handler = self.handlers.get(step.tag) if effect and is_built_in(effect.compile) else None
            (handler or self._declared)(step, env, point)

    def _declared(self, step: Step, env: Env, point: Point) -> None:
        value = ("opaque", *(self.evaluator.term(x, env) for x in step.expressions), env.slots)
        self.write_sections(step.writes, value, point)
        for block in step.blocks:
            if step.writes == frozenset():
                self.block(block, env, point)
            else:  # there is no telling when it runs them
                self.units.add((block, env.owner), partial(self._at_any_time, block, env.owner, point.path), "daemon")

    def write_sections(self, sections: Iterable[str] | None, value: Term, point: Point) -> None:
        for variable in [EVERYTHING] if sections is None else [(section, None) for section in sections]:
            point.write(variable, value)

    def move(self, thing: Entity | None, place: Term, point: Point) -> None:
        """With all that follows from it."""
        point.write(("places", thing), place)
        if thing is None or self.cast.varies(thing, "worn") or self.cast.start.get(thing, "worn"):
            point.write(("properties", (thing, "worn")), FALSE)
        if thing is None or "@hidden" in thing.props:
            point.write(("properties", (thing, "@hidden")), NONE)
        if thing is None or is_somebody(thing) or self.cast.takes_people(thing):
            point.write(("trail", thing if thing and is_somebody(thing) else None))
        for covered in self.cast.written if thing is None else thing.contents:
            if covered.props.get("@hidden") in ("under", "behind") and covered.home:
                self.move(covered, ("around", constant(covered.home)), point)
        if self.cast.ropes:
            self.units.call(point, "hauling", self._haul)

    def carried_over(self, blocks: list[Block], env: Env, guards: Iterable[Expression] = ()) -> Term:
        """What code that runs later depends on, of the action that sets it off."""
        if (key := id(blocks)) not in self._is_asking:
            steps = self.code.active_steps(blocks)
            self._is_asking[key] = any(x.tag == "call" for x in steps) or self.code.may_read(_SLOT_NAMES, steps, guards)
        return ("opaque", env.slots if self._is_asking[key] else env.names["actor"], *env.locals.values())

    def _at_any_time(self, block: Block, owner: Entity, path: tuple[Hashable, ...], point: Point) -> None:
        self.block(block, Env.deferred(owner), point.within(*path))

    def _haul(self, point: Point) -> None:
        """Any move may untie a rope, or drag it and its load into any room."""
        for rope in self.cast.ropes:
            tied = read("properties", (rope, "@tied_to"))
            point.given(tied).write(tied[1], NONE)
            for thing in self.cast.with_phantoms:
                if "fixed" not in thing.kinds and not is_somebody(thing):
                    is_pulled = tied if thing is rope else equals(tied, thing)
                    self.move(thing, ("prop", UNKNOWN, "room"), point.given(is_pulled))

    def _branch(self, step: Step, env: Env, point: Point) -> None:
        for condition, block in zip(step.expressions, step.blocks, strict=True):
            point, holds = point.within(block.node), self.evaluator.term(condition, env)
            if self.code.draws(condition):
                self.term(condition, env, point)
            self.block(block, env, point.given(holds))
            point = point.given(negation(holds))

    def _loop(self, step: Step, env: Env, point: Point) -> None:
        items, name = self.attribute(step, "array", env), step.node.attrs["item"]
        is_known = items[0] == "list" and name not in self.code.names_set
        for item in items[1:] if is_known else [UNKNOWN]:
            inner = point if is_known else point.given(("opaque", items))
            self.block(step.blocks[0], replace(env, locals={**env.locals, name: item}), inner)

    def _vary(self, step: Step, env: Env, point: Point) -> None:
        for block in step.blocks:
            self.block(block, env, point.given(UNKNOWN))

    def _call(self, step: Step, env: Env, point: Point) -> None:
        called = self.world.compiler.shared[PROCEDURES][step.node.attrs["procedure"]]
        values = self.evaluator.term(step.expressions[-1], env)[1:]
        if called.node in point.path:  # it calls itself
            read_code = partial(self._at_any_time, called.code, env.owner, (called.node,))
            self.units.call(point, (called, env.owner), read_code, env.slots)
            return
        named = {x: UNKNOWN if x in self.code.names_set else y for x, y in zip(called.params, values, strict=False)}
        point = point.given(("opaque", *values)) if UNKNOWN in named.values() else point
        self.block(called.code, replace(env, locals=named), point.within(called.node))

    def _later(self, step: Step, env: Env, point: Point) -> None:
        keyed = self.world.definitions.keyed
        key = next(key for key, kept in keyed.items() if getattr(kept, "block", None) in step.blocks)
        value = ("opaque", self.attribute(step, "turns", env), self.carried_over(step.blocks, env))
        read_block = partial(self.block, step.blocks[0], Env.deferred(env.owner))
        self.units.call(point, ("timer", key, env.owner), read_block, value)

    def _assign(self, step: Step, env: Env, point: Point) -> None:
        values = step.expressions[len(step.expressions) - len(step.targets) :]
        for at, target in enumerate(step.targets):
            value = self.evaluator.term(values[at], env) if len(values) == len(step.targets) else UNKNOWN
            self.store(target.tree, target, value, env, point)

    def store(self, tree: ast.expr, target: Expression, value: Term, env: Env, point: Point) -> None:
        match tree:
            case ast.Name(name) if name in target.locals:
                point.write(("locals", next((x for x in point.path if type(x) is tuple), None)), value)
            case ast.Name(name) if name in self.world.definitions.root.props:
                point.write(("properties", (self.world.definitions.root, name)), value)
            case ast.Subscript(container, index):
                self.store(container, target, ("opaque", value, self.evaluator.of_tree(index, target, env)), env, point)
            case ast.Attribute(owner, name):
                whose = self.evaluator.of_tree(owner, target, env)
                for thing in self.fluents.entities(whose):
                    self._set(thing, name, value, point.given(equals(whose, thing) if thing else TRUE))
                if whose[0] != "const":  # it may be a table in a var
                    self.store(owner, target, ("opaque", value, whose), env, point)

    def _set(self, thing: Entity | None, name: str, value: Term, point: Point) -> None:
        computed = self.world.registry.properties.get(name)
        if computed is None or thing is None or name in thing.props:
            point.write(("properties", (thing, name)), value)
        if computed is not None and computed.write is not None:
            is_stored = is_built_in(computed.write)
            point.write(("properties", (thing, f"@{name}")) if is_stored else EVERYTHING, build("or", value, NONE))

    def _move(self, step: Step, env: Env, point: Point) -> None:
        moved, place = self.attribute(step, "thing", env), self.attribute(step, "to", env)
        for thing in self.fluents.entities(moved):
            self.move(thing, place, point.given(equals(moved, thing) if thing else ("opaque", moved)))
            if thing is None or (thing not in self.cast.players and self.cast.takes_people(thing)):
                for player in self.cast.players:  # who is put down, if it goes off stage
                    point.write(("places", player), ("prop", constant(player), "room"))

    def _learn(self, step: Step, env: Env, point: Point) -> None:
        who, fact = self.attribute(step, "who", env, self.fluents.player), self.attribute(step, "fact", env)
        for knower in self.fluents.entities(who):
            for learnt in self.fluents.entities(fact):
                chosen = equals(who, knower) if knower and learnt else ("opaque", who, fact)
                point.given(chosen).write(("knowledge", (knower, learnt)), TRUE)

    def _play_as(self, step: Step, env: Env, point: Point) -> None:
        chosen = self.attribute(step, "thing", env)
        point.write(terms.PLAYER, chosen)
        for person in self.fluents.entities(chosen):
            point.write(("properties", (person, "@hidden")), NONE)

    def _score(self, step: Step, env: Env, point: Point) -> None:
        score = read("progress", "score")
        point.write(score[1], ("+", score, self.attribute(step, "points", env)))


def _mark(rule: Rule, env: Env) -> str:
    return f"{rule.once}@{env.owner.id}"
