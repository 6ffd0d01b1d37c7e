"""A world's own functions and procedures: `<define>`, `<procedure>` and `<call>`."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from maiar.model import PARAGRAPH, Entity, Value
from maiar.script import syntax
from maiar.script.blocks import Block
from maiar.script.compiler import Compiler
from maiar.script.context import Context, Run, RunawayError
from maiar.script.expressions import Expression
from maiar.script.registry import Registry, component, effect
from maiar.script.symbols import Access, Function
from maiar.script.targets import can_be_named
from maiar.source import Attribute, Element, Node, limits

_ANYWHERE = "world region room thing kind player"
_SIGNATURE = {
    "id": Attribute("Its name, which holds throughout the world.", "id", required=True),
    "params": Attribute("The names of the values that it is given, separated by commas or spaces.", "ids"),
}
_DEFINE = Element(
    "define",
    "A function for expressions. `self`, `noun` and the like are its caller's.",
    {**_SIGNATURE, "expr": Attribute("Its value.", "expression", required=True)},
)
_PROCEDURE = Element(
    "procedure", "A named block, for `<call>`. `self`, `noun` and the like are its caller's.", _SIGNATURE, body="block"
)
# The procedures by id, under this key of `Compiler.shared`.
PROCEDURES = "procedures"


@dataclass(eq=False)
class Routine:
    """It is declared before anything is compiled, and gets its `body` later, so it may call itself."""

    node: Node
    body: Callable[[Context], Value] = lambda context: None
    steps: int = 1
    reads: Access = None
    # What it was compiled to, for tools.
    code: Expression | Block | None = None
    # The function of the same name, which the library goes on using.
    hides: Function | None = None

    def __post_init__(self) -> None:
        self.name, self.params = self.node.attrs["id"], self.node.listed("params")
        self.arity = len(self.params), len(self.params)
        self.doc = f"write {self.name}({', '.join(self.params)})"
        # Saves know a procedure's scores and timers by this owner. Its `contents` are the owners that call it.
        self.owner = Entity(f"@{self.name}", "procedure", 0, self.node)

    def call(self, context: Context, *values: Value) -> Value:
        host = context.host
        if host.calls >= limits.CALL_DEPTH:
            raise RunawayError(f"calls nest more than {limits.CALL_DEPTH} deep, at '{self.name}'", self.node.where)
        host.spend(self.steps)
        inner = context.owned_by(context.owner)
        inner.data, inner.machine = dict(zip(self.params, values, strict=True)), context.machine
        host.calls += 1
        try:
            return self.body(inner)
        finally:
            host.calls -= 1


@dataclass(eq=False)
class Procedure(Routine):
    """`writes` and `effect`, the first of its elements that does more than make text, take in all that it calls."""

    writes: Access = frozenset()
    effect: Node | None = None
    callers: list["Procedure"] = field(default_factory=list)


def declare(nodes: list[Node], registry: Registry, compiler: Compiler) -> Registry:
    """Note every routine among these components. Returns the world's registry, where its functions hide others."""
    functions: dict[str, Routine] = {}
    procedures: dict[str, Procedure] = {}
    for node in nodes:
        if node.tag == "define" and "id" in node.attrs:
            functions.setdefault(node.attrs["id"], Routine(node)).hides = registry.functions.get(node.attrs["id"])
        elif node.tag == "procedure" and "id" in node.attrs:
            procedures.setdefault(node.attrs["id"], Procedure(node))
    compiler.shared[PROCEDURES] = procedures
    _gather_effects(procedures, compiler)
    return replace(registry, functions={**registry.functions, **functions}) if functions else registry


def callers_of(owner: Entity) -> list[Entity]:
    """The owners whose rules may run a procedure, at any remove. Any other owner stands for itself."""
    found, pending = {owner: None}, [owner]
    for called in pending:  # grows as it goes
        callers = [x for x in called.contents if x not in found] if called.sort == "procedure" else []
        found.update(dict.fromkeys(callers))
        pending += callers
    return [caller for caller in found if caller.sort != "procedure"]


def _gather_effects(procedures: dict[str, Procedure], compiler: Compiler) -> None:
    for procedure in procedures.values():
        for node in procedure.node.walk():
            if node.tag == "call" and (called := procedures.get(node.attrs.get("procedure", ""))):
                called.callers.append(procedure)
            elif found := compiler.registry.effects.get(node.tag):
                _take_in(procedure, found.writes, None if found.textual else node)
    pending = list(procedures.values())
    for called in pending:  # grows as it goes
        pending += [caller for caller in called.callers if _take_in(caller, called.writes, called.effect)]


def _take_in(procedure: Procedure, writes: Access, effect: Node | None) -> bool:
    """Returns whether that was news."""
    before = procedure.writes, procedure.effect
    procedure.writes = None if writes is None or procedure.writes is None else procedure.writes | writes
    procedure.effect = procedure.effect or effect
    return before != (procedure.writes, procedure.effect)


def _inside(routine: Routine, node: Node, compiler: Compiler) -> Compiler:
    problems = compiler.problems
    if routine.node is not node:
        message = f"'{routine.name}' is defined twice: here and at {routine.node.where}"
        problems.error(node.where, "duplicate-id", message, "rename or remove one of them")
    if node.tag == "define" and not can_be_named(routine.name):
        problems.error(node.where, "reserved-id", f"'{routine.name}' is a reserved word", "choose another id")
    params = node.listed("params")
    for at, name in enumerate(params):
        if not can_be_named(name):
            problems.error(node.where, "attribute", f"'{name}' cannot be a name", "choose another word")
        elif name in params[:at]:
            problems.error(node.where, "attribute", f"two params are called '{name}'", "rename or remove one of them")
    return compiler.within(owner=routine.owner, locals=frozenset(params), things=frozenset(params))


@component(_DEFINE, _ANYWHERE)
def define(node: Node, compiler: Compiler) -> None:
    routine = compiler.registry.functions[node.attrs["id"]]
    assert isinstance(routine, Routine)
    expression = _inside(routine, node, compiler).expression(node, "expr")
    routine.code = expression
    routine.body, routine.steps = expression.run, syntax.steps_for(expression.tree)
    if mark_used := compiler.marker(node):

        def marked(context: Context) -> Value:
            mark_used(context)
            return expression.run(context)

        routine.body = marked


@component(_PROCEDURE, _ANYWHERE)
def procedure(node: Node, compiler: Compiler) -> None:
    routine: Procedure = compiler.shared[PROCEDURES][node.attrs["id"]]
    routine.code = block = _inside(routine, node, compiler).block(node)
    routine.body = block.run


@effect(
    "call",
    {
        "procedure": Attribute("The procedure's id.", "id", required=True),
        "args": Attribute("A value for each of its `params`: expressions, separated by commas.", "expression"),
    },
    textual=True,
)
def call(node: Node, compiler: Compiler) -> Run:
    """Runs a `<procedure>`. One that holds only text may be called where only text may stand."""
    procedures: dict[str, Procedure] = compiler.shared[PROCEDURES]
    name = node.attrs["procedure"]
    arguments = compiler.expression_at(f"[{node.attrs.get('args', '')}]", node.where)
    called = procedures.get(name)
    if called is None:
        compiler.problems.unknown(node.where, "procedure", name, procedures, f'define <procedure id="{name}">')
        return lambda context: None
    _check_call(node, called, arguments.source, compiler)
    compiler.narrow_writes(called.writes)
    if compiler.owner is not None and compiler.owner not in called.owner.contents[-1:]:
        called.owner.contents += (compiler.owner,)
    values = arguments.run

    def run(context: Context) -> None:
        called.call(context, *values(context))

    def run_in_chart(context: Context) -> None:
        context.host.out.append(PARAGRAPH)
        run(context)
        context.host.out.append(PARAGRAPH)

    return run if compiler.prose else run_in_chart


def _check_call(node: Node, called: Procedure, arguments: str, compiler: Compiler) -> None:
    if compiler.text_only and called.effect is not None:
        cause = f"'{called.name}' has the effect <{called.effect.tag}> at {called.effect.where}"
        message = f"{cause}, and <{compiler.text_only}> may only hold text"
        compiler.problems.error(node.where, "effect-in-text", message, "call it from a rule, such as <after>")
    try:
        tree = syntax.parse(arguments)
    except syntax.ExpressionError:  # already reported
        return
    given = len(tree.elts) if isinstance(tree, ast.List) else None
    if given != (wanted := len(called.params)):
        message = f"'{called.name}' takes {wanted} value{'s' * (wanted != 1)}" + f", not {given}" * (given is not None)
        fix = f'write args="{", ".join(called.params)}"' if wanted else "remove args"
        compiler.problems.error(node.where, "arguments", message, fix)
