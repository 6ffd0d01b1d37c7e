"""Turns an expression into a term, given what is known where it stands."""

import ast
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

from maiar.analysis import terms
from maiar.analysis.cast import Cast
from maiar.analysis.code import is_built_in
from maiar.analysis.reading.env import CONTEXTUAL, SLOTS, Env
from maiar.analysis.reading.fluents import Fluents
from maiar.analysis.terms import FALSE, NONE, UNKNOWN, Term, build, constant, entity_of, is_known, read
from maiar.analysis.trees import names_in, tree_of
from maiar.model import PART, Entity, Value
from maiar.rules.subjects import Subjects
from maiar.rules.time_of_day import SECTION as TIME_OF_DAY
from maiar.scene import exits_of
from maiar.script import Context, Expression, Function, Host
from maiar.script.expressions import CONSTANT_NAMES
from maiar.script.operations import FAULTS
from maiar.script.routines import Routine

_EQUALITIES: dict[type, str] = {ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!="}
_RELATIONS: dict[type, str] = {ast.In: "in", ast.NotIn: "in", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_ARITHMETIC: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_DEEPEST_CALL = 6
_LONGEST_UNROLLED = 200


class PartialEvaluator:
    """Whatever it does not understand becomes an opaque term, which may have any value."""

    def __init__(self, cast: Cast, host: Host) -> None:
        self._cast, self._host = cast, host
        self._definitions = cast.world.definitions
        self._registry = cast.world.registry
        self._known: dict[Expression, tuple[Callable[[Env], Hashable] | None, dict[Hashable, Term]]] = {}
        self._has_foreign_properties = not all(is_built_in(x.read) for x in self._registry.properties.values())
        self._doors = {way.door for room in cast.rooms for way in exits_of(room)}
        self.fluents = Fluents(cast)

    def idle_env(self, owner: Entity) -> Env:
        """Outside any action."""
        return Env(owner, {**dict.fromkeys(SLOTS, NONE), "actor": self.fluents.player})

    def term(self, expression: Expression, env: Env) -> Term:
        """It is remembered, as each expression is asked over and over of the same few things."""
        if (known := self._known.get(expression)) is None:
            known = self._known[expression] = self._dependence(expression), {}
        depends_on, terms_by_env = known
        if env.locals or depends_on is None:
            return self.of_tree(tree_of(expression), expression, env)
        key = depends_on(env)
        if (term := terms_by_env.get(key)) is None:
            term = terms_by_env[key] = self.of_tree(tree_of(expression), expression, env)
        return term

    def _dependence(self, expression: Expression) -> Callable[[Env], Hashable] | None:
        """A key for all of an environment that can make a difference to it, or None if anything can."""
        names = names_in([tree_of(expression)])
        if self._cast.code.calls_own_function(names) or self._has_foreign_properties:
            return None
        if not names.isdisjoint(CONTEXTUAL):
            return lambda env: (env.owner, env.player, env.room, env.slots, env.request is None)
        pick = itemgetter("actor", *names.intersection(SLOTS))
        if names.isdisjoint(("self", "In", "player", "door_to")):
            return lambda env: pick(env.names)
        return lambda env: (env.owner, env.player, env.room, pick(env.names))

    def of_tree(self, tree: ast.AST, source: Expression, env: Env) -> Term:
        def inner(part: ast.AST) -> Term:
            return self.of_tree(part, source, env)

        match tree:
            case ast.Constant(value):
                return constant(value)
            case ast.Name(name):
                return self._name(name, source, env)
            case ast.Attribute(owner, name):
                return self._property(inner(owner), name, source.library, env)
            case ast.Call(ast.Name(name), arguments):
                return self._call(self._registry.functions[name], list(map(inner, arguments)), source, env)
            case ast.BoolOp(operator, values):
                return build("and" if isinstance(operator, ast.And) else "or", *map(inner, values))
            case ast.UnaryOp(ast.Not(), operand):
                return terms.negation(inner(operand))
            case ast.UnaryOp(ast.USub(), operand):
                return build("-", constant(0), inner(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                return build(_ARITHMETIC[type(operator)], inner(left), inner(right))
            case ast.Compare(left, operators, others):
                pairs = pairwise(map(inner, (left, *others)))
                return terms.all_of(self._compare(x, *pair) for x, pair in zip(operators, pairs, strict=True))
            case ast.IfExp(test, body, otherwise):
                return build("if", inner(test), inner(body), inner(otherwise))
            case ast.List(items) | ast.Tuple(items):
                return ("list", *map(inner, items))
            case ast.Subscript(items, index):
                return build("item", inner(items), inner(index))
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(tree, source, env)
        return ("opaque", *(inner(part) for part in ast.iter_child_nodes(tree) if isinstance(part, ast.expr)))

    def _property(self, owner: Term, name: str, library: bool, env: Env) -> Term:
        thing, computed = entity_of(owner), self._registry.properties.get(name)
        if thing is None:
            return ("prop", owner, name)
        if computed is None or (name in thing.props and not library):
            return self.fluents.stored(thing, name)
        if computed.reads == frozenset():
            return self._run(computed.read, [thing], env) or ("prop", owner, name)
        if not is_built_in(computed.read):
            return ("opaque", owner, env.slots)
        return self.fluents.stored(thing, f"@{name}") if computed.write else self.fluents.computed(thing, name)

    def _name(self, name: str, source: Expression, env: Env) -> Term:
        definitions = self._definitions
        if name in env.locals or name in source.locals:
            return env.locals.get(name, UNKNOWN)
        if name == "player":
            return constant(env.player) if source.library and env.player else self.fluents.player
        if not source.library and name in definitions.entities:
            return constant(definitions.entities[name])
        if not source.library and name in definitions.root.props:
            return self.fluents.stored(definitions.root, name)
        if name.lower() in CONSTANT_NAMES:
            return constant(CONSTANT_NAMES[name.lower()])
        if name in ("turn", "score"):
            return read("progress", name)
        if (known := self._registry.names.get(name)) and known.reads == frozenset([TIME_OF_DAY]):
            return ("clock", name)
        others = {"self": constant(env.owner), "here": ("prop", self.fluents.player, "room")}
        return env.names.get(name) or others.get(name, UNKNOWN)

    def _compare(self, operator: ast.cmpop, left: Term, right: Term) -> Term:
        if symbol := _EQUALITIES.get(type(operator)):
            return self.fluents.equality(symbol, left, right)
        term = build(_RELATIONS[type(operator)], left, right)
        if term[0] == "in" and self._cast.is_never_in(entity_of(left), entity_of(right)):
            term = FALSE
        return terms.negation(term) if isinstance(operator, ast.NotIn) else term

    def _call(self, function: Function, arguments: list[Term], source: Expression, env: Env) -> Term:
        if isinstance(function, Routine) and source.library and function.hides:
            function = function.hides
        if isinstance(function, Routine):
            if not isinstance(function.code, Expression) or env.depth >= _DEEPEST_CALL:
                return ("opaque", *arguments, env.slots)
            named = dict(zip(function.params, arguments, strict=True))
            return self.term(function.code, replace(env, locals=named, depth=env.depth + 1))
        if not is_built_in(function.call):
            return ("opaque", *arguments, env.slots)
        return self._library_call(function, arguments, source, env)

    def _library_call(self, function: Function, arguments: list[Term], source: Expression, env: Env) -> Term:
        if (tag := getattr(function, "only_with", None)) and tag not in self._definitions.tags:
            return FALSE
        is_settled = env.request is not None or function.name not in CONTEXTUAL
        is_pure = function.reads == frozenset() and is_settled and all(map(is_known, arguments))
        if is_pure and (result := self._run(function.call, list(map(terms.value_of, arguments)), env)):
            return result
        name = function.name
        term = self._about_knowledge(name, arguments, env) or self._about_a_thing(name, arguments)
        term = term or self._about_the_world(name, arguments, env) or ("call", name, *arguments)
        if term[0] != "call":
            return term
        if self.fluents.values(term) == [None]:
            return NONE
        return (*term, env.slots) if name in CONTEXTUAL and not source.library else term

    # The library's functions whose meaning the analysis knows. Each of these gives None for a call that it does not.

    def _about_knowledge(self, name: str, arguments: list[Term], env: Env) -> Term | None:
        match name, arguments:
            case "knows", [("const", fact), *who]:
                return self.fluents.knows(who[0] if who and who[0] != NONE else self.fluents.player, fact)
            case "refers_to", [("const", Entity() as subject)] if env.request and not self._is_renamed(subject):
                is_named = Subjects(self._host).is_named_in(env.request.text or "", subject)
                return self.fluents.familiar(subject) if is_named else FALSE
            case "known_facts", []:
                facts = [x for x in self._definitions.entities.values() if x.sort == "fact"]
                return (
                    "some",
                    *(("list", self.fluents.knows(self.fluents.player, fact), constant(fact)) for fact in facts),
                )
        return None

    def _about_a_thing(self, name: str, arguments: list[Term]) -> Term | None:
        match name, arguments:
            case "key_for", [("const", Entity() as lock)] if "key" not in lock.attributes:
                return NONE
            case "hides", [("const", Entity() as cover)] if not any("@hidden" in x.props for x in cover.contents):
                return FALSE
            case "whole_of", [("const", Entity() as thing)] if PART not in thing.attributes:
                return NONE
            case "liquid_of", [("const", Entity() as thing)] if "liquid" in thing.kinds or "source" in thing.attributes:
                return constant(thing.attributes.get("source", thing))
            case "liquid_of", [("const", thing)] if thing is None or not self._cast.may_be_in(thing):
                return None if thing and self._cast.is_made(thing) else NONE
        return None

    def _about_the_world(self, name: str, arguments: list[Term], env: Env) -> Term | None:
        match name, arguments:
            case "every", [("const", kind)] if not any(kind in x.kinds for x in self._cast.phantoms):
                return constant(self._definitions.members.get(kind, []))
            case "is_a", [_, ("const", kind)] if kind not in self._definitions.members and not self._cast.phantoms:
                return FALSE
            case "perch" | "vehicle_of", [who] if self.fluents.is_afoot(who):
                return NONE
            case "In", [state]:
                return ("in", state, ("prop", constant(env.owner), "state"))
            case "len" | "any" | "all", [("some" | "list", *_) as items]:
                return _tally(name, terms.entries(items))
            case "way_through", [("const", Entity() as door)] if door not in self._doors:
                return NONE
            case "key_for", [lock]:  # it is the actor's
                return ("call", name, lock, env.names["actor"])
            case "door_to", [("const", direction)] if env.room and "forks" not in env.room.parts:
                return self._door_to(env.room, direction)
        return None

    def _door_to(self, room: Entity, direction: Value) -> Term | None:
        door = next((way.door for way in exits_of(room) if way.direction == direction and way.door), None)
        return constant(door) if door is None or self._cast.is_anchored(door) else None

    def _is_renamed(self, subject: Entity) -> bool:
        return subject in self._cast.players or any(self._cast.varies(subject, x) for x in ("name", "aka", "article"))

    def _comprehension(self, tree: ast.ListComp | ast.GeneratorExp, source: Expression, env: Env) -> Term:
        """Over a known list it is ("some", ("list", test, item), …)."""
        first, *others = tree.generators
        items = self.of_tree(first.iter, source, env)
        names = [loop.target.id for loop in tree.generators if isinstance(loop.target, ast.Name)]
        parts = [tree.elt, *(x for loop in tree.generators for x in loop.ifs), *(loop.iter for loop in others)]

        def with_item(item: Term) -> list[Term]:
            inner = replace(env, locals={**env.locals, **dict.fromkeys(names, item)})
            return [self.of_tree(part, source, inner) for part in parts]

        if others or items[0] not in ("list", "some") or len(items) > _LONGEST_UNROLLED:
            return ("opaque", items, *with_item(UNKNOWN))
        found = []
        for is_there, value in terms.entries(items):
            item, *tests = with_item(value)
            if (test := terms.all_of([is_there, *tests])) is not FALSE:
                found.append(("list", test, item))
        return ("some", *found) if found else ("list",)

    def _run(self, code: Callable[..., Value], values: list[Value], env: Env) -> Term | None:
        self._host.steps = 0
        try:
            return constant(code(Context(self._host, env.owner, env.request), *values))
        except FAULTS:
            return None


def _tally(name: str, items: list[Term]) -> Term:
    """Each item is a test for being in the list, and a value."""
    if name == "len":
        return build("count", *(test for test, _ in items))
    if name == "any":
        return terms.any_of(map(terms.all_of, items))
    return terms.all_of(terms.any_of([terms.negation(test), value]) for test, value in items)
