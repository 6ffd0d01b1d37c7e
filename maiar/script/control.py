"""The effects that rules and charts share: branching, looping and assignment."""

import re

from maiar.script.compiler import Compiler
from maiar.script.context import Context, Run, ScriptError
from maiar.script.expressions import Expression
from maiar.script.operations import describe
from maiar.script.registry import effect
from maiar.script.targets import can_be_named
from maiar.source import Attribute, Element, Node

_CONDITION = {"if": Attribute("The condition; `cond` means the same.", "expression", required=True)}
_ELSEIF = Element("elseif", "Starts the branch taken when this holds and no earlier one did.", _CONDITION)
_ELSE = Element("else", "Starts the branch taken when no condition holds.")
_ASSIGNMENT = re.compile(r"(?P<target>[^=]*?[^=\s+*/%&|^<>!-])\s*=(?!=)\s*(?P<value>.+?);?")


@effect("if", _CONDITION, writes="", body="block", children=(_ELSEIF, _ELSE), textual=True)
def if_effect(node: Node, compiler: Compiler) -> Run:
    """Runs the first branch whose condition holds. `<elseif/>` and `<else/>` divide the branches."""
    parts = [node.holding([])]
    for item in node.content:
        if isinstance(item, Node) and item.tag in ("elseif", "else"):
            if parts[-1].tag == "else":
                compiler.problems.error(item.where, "misplaced", "nothing can follow <else/>", "put <else/> last")
            parts.append(item.holding([]))
        else:
            parts[-1].content.append(item)
    branches = [(compiler.expression(part, "if", "True").run, compiler.block(part).run, part) for part in parts]

    def run(context: Context) -> None:
        for holds, branch, part in branches:
            if part in context.host.dormant:  # and so are the rest
                return
            if holds(context):
                branch(context)
                return

    return run


@effect(
    "foreach",
    {
        "array": Attribute("The list to go through.", "expression", required=True),
        "item": Attribute("The name that holds each item.", required=True),
        "index": Attribute("The name that holds its place, from 0."),
    },
    writes="",
    body="block",
    textual=True,
)
def foreach(node: Node, compiler: Compiler) -> Run:
    """Runs its block once for each item of a list."""
    array = compiler.expression(node, "array").run
    names = [node.attrs[name] for name in ("item", "index") if name in node.attrs]
    illegal = next((name for name in names if not can_be_named(name)), None)
    if illegal is not None and compiler.world is not None:
        compiler.problems.error(node.where, "attribute", f"'{illegal}' cannot be a name", "choose another word")
    body = compiler.with_names(*names).block(node).run
    keys = [compiler.data_key(name) for name in names]

    def run(context: Context) -> None:
        items = array(context)
        if illegal is not None:
            raise ScriptError(f"'{illegal}' cannot be a name")
        if not isinstance(items, list):
            raise ScriptError(f"<foreach> needs a list, not {describe(items)}")
        for index, item in enumerate(items):
            context.host.spend()
            context.data.update(zip(keys, (item, index), strict=False))
            body(context)

    return run


def _assignment(target: str, value: Expression, compiler: Compiler, *, declare: bool = False) -> Run:
    store, evaluate = compiler.target(target, value.where, declare=declare), value.run
    return lambda context: store(context, evaluate(context))


@effect(
    "set",
    {
        "var": Attribute("A global, a property such as lamp.fuel, or box.locked.", "expression", required=True),
        "to": Attribute("The new value.", "expression", required=True),
    },
    writes="properties",
)
def set_effect(node: Node, compiler: Compiler) -> Run:
    """Changes a var or a property."""
    return _assignment(node.attrs["var"], compiler.expression(node, "to"), compiler)


@effect(
    "assign",
    {
        "location": Attribute("The data item, var or property.", "expression", required=True),
        "expr": Attribute("The new value; left out, the element's text is.", "expression"),
    },
    writes="properties",
    body="text",
)
def assign(node: Node, compiler: Compiler) -> Run:
    """SCXML's spelling of `<set>`."""
    return _assignment(node.attrs["location"], compiler.expression(node, "expr", node.text), compiler)


@effect("script", writes="properties", body="text")
def script(node: Node, compiler: Compiler) -> Run:
    """Lines of the form `name = expression`, run in order."""
    lines = []
    for offset, line in enumerate(node.text.split("\n")):
        where = node.where._replace(line=node.line + offset)
        if parts := _ASSIGNMENT.fullmatch(line.strip()):
            value = compiler.expression_at(parts["value"], where)
            lines.append(_assignment(parts["target"], value, compiler, declare=True))
        elif line.strip() and not line.lstrip().startswith("#"):
            fix = "write name = expression, one to a line"
            compiler.problems.error(where, "expression", f"'{line.strip()[:60]}' is not an assignment", fix)

    def run(context: Context) -> None:
        for assignment in lines:
            assignment(context)

    return run


@effect(
    "cancel",
    {
        "sendid": Attribute("The id of the `<later>` or `<send>`."),
        "sendidexpr": Attribute("An expression that gives the id.", "expression"),
    },
    writes="timers charts",
)
def cancel(node: Node, compiler: Compiler) -> Run:
    """Stops a pending `<later>` or a delayed `<send>`."""
    if ("sendid" in node.attrs) == ("sendidexpr" in node.attrs):
        compiler.problems.error(node.where, "missing-attribute", "<cancel> needs 'sendid'", 'add sendid="…"')
    name = compiler.expression(node, "sendidexpr", repr(node.attrs.get("sendid"))).run

    def run(context: Context) -> None:
        sendid = str(name(context))
        if context.machine is not None:
            context.machine.cancel(sendid)
        context.host.cancel(context, sendid)

    return run
