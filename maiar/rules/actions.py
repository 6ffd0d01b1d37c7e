"""What an action needs, checks and does, compiled from its XML or taken from a plugin."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from maiar.model import ActionSource, Request
from maiar.rules import offers
from maiar.rules.effects import REQUEST_ATTRIBUTES, compile_request, compile_slots, primitive_named
from maiar.script import Action, Block, Compiler, Context, Expression, Run
from maiar.script.operations import FAULTS, fault
from maiar.source import Attribute, Element, Node

ResultT = TypeVar("ResultT")
NEEDS = ("seen", "heard", "reach", "held", "known")
_IF = {"if": Attribute("Only when this is true.", "expression")}
_STEP = {**REQUEST_ATTRIBUTES, **_IF}

ATTRIBUTES = {
    "needs": Attribute(
        'As in "noun:held second:reach": seen, heard, reach (the default), held, or known for no check.'
    ),
    "meta": Attribute("It is outside the story, and takes no turn.", "boolean"),
    "after-end": Attribute("It still works once the game has ended.", "boolean"),
    "suggest": Attribute("It may be suggested after a misunderstood line, for what its `<offer>` suits.", "boolean"),
    "repeat": Attribute("The player does it again, turn by turn, while this is true.", "expression"),
}
CHILDREN = (
    Element(
        "means",
        "Turns the request into another, or fills a slot, before any rule sees it.",
        {**_STEP, "action": Attribute("The action meant; this one by default.", "id")},
    ),
    Element(
        "refuse",
        "One of the action's own checks. In the library, `id` names its message.",
        {
            **_IF,
            "id": Attribute("A name for it."),
            "early": Attribute("It is tried before the needs are met.", "boolean"),
            "moot": Attribute("There is just no need for the action, so the rest of the line goes on.", "boolean"),
        },
        body="prose",
    ),
    Element("first", "An implicit step among the checks, such as opening a door.", _STEP),
    Element("becomes", "Ends the checks by handing over to another action, whose rules then apply too.", _STEP),
    Element("primitive", "A registered Python check.", {"name": Attribute("Its name.", required=True), **_IF}),
    Element(
        "unlist",
        "Removes one of the library's checks from this action.",
        {"check": Attribute("The check's id, such as take.fixed.", required=True)},
    ),
    Element("perform", "The action's behaviour and report.", body="block"),
    offers.IN_ACTION,
)


@dataclass(frozen=True, eq=False)
class Check:
    """One step of Try-Action. It has a `request` to run, or a `test` that returns False having refused."""

    sort: str
    node: Node
    condition: Expression | None
    request: Callable[[Context], Request] | None = None
    test: Callable[[Context], bool | Request | None] | None = None
    block: Block | None = None
    # For tools: the slots that its request fills, and whether the library wrote it.
    slots: Mapping[str, Expression] = field(default_factory=dict)
    library: bool = False


@dataclass(eq=False)
class CompiledAction:
    source: ActionSource
    needs: dict[str, str]
    meta: bool
    repeat: Expression | None = None
    means: list[Check] = field(default_factory=list)
    early: list[Check] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    perform: Run | None = None
    block: Block | None = None


def compile_action(source: ActionSource, compilers: dict[bool, Compiler], plugin: Action | None) -> CompiledAction:
    """`compilers` holds the library's compiler under True and the world's under False."""
    behaviour = CompiledAction(source, needs_of(source, compilers[False]), source.flag("meta"))
    if "repeat" in source.attrs:
        node, library = source.attrs["repeat"]
        behaviour.repeat = compilers[library].expression(node, "repeat")
    for node, library in source.children:
        compiler = compilers[library]
        if node.tag == "perform":
            behaviour.block = compiler.block(node)
            behaviour.perform = behaviour.block.run
        elif node.tag == "means":
            behaviour.means.append(_requesting(node, compiler, inherit=source.id))
        elif node.tag in ("refuse", "first", "becomes", "primitive"):
            (behaviour.early if node.flag("early") else behaviour.checks).append(_check(node, compiler))
    if plugin is not None:
        behaviour.checks.append(Check("primitive", source.node, None, test=_blamed(partial(_ask, plugin), source)))
        behaviour.perform = behaviour.perform or _blamed(plugin.perform, source)
    return behaviour


def needs_of(source: ActionSource, compiler: Compiler) -> dict[str, str]:
    needs = {"noun": "reach", "second": "reach"}
    for entry in source.attribute("needs").replace(": ", ":").replace(",", " ").split():
        slot, _, need = entry.lower().partition(":")
        if slot in needs and (not need or need in NEEDS):
            needs[slot] = need or "reach"
        else:
            fix = "write noun or second, a colon, and one of " + ", ".join(NEEDS)
            compiler.problems.error(source.attrs["needs"][0].where, "attribute", f"'{entry}' is not a need", fix)
    return needs


def _requesting(node: Node, compiler: Compiler, inherit: str = "") -> Check:
    slots = compile_slots(node, compiler)
    request = compile_request(node, compiler, inherit=inherit, compiled=slots)
    return Check(node.tag, node, compiler.optional(node, "if"), request, slots=slots, library=compiler.library)


def _check(node: Node, compiler: Compiler) -> Check:
    if node.tag in ("first", "becomes"):
        return _requesting(node, compiler)
    condition = compiler.optional(node, "if")
    if node.tag == "primitive":
        return Check(node.tag, node, condition, test=primitive_named(node, compiler))
    block = None if compiler.library else compiler.text(node)

    def refuse(context: Context) -> bool:
        if block is None:
            context.host.say(node.attrs["id"], context)
        else:
            block.run(context)
        return False

    return Check(node.tag, node, condition, test=refuse, block=block)


def _blamed(step: Callable[[Context], ResultT], source: ActionSource) -> Callable[[Context], ResultT]:
    """A plugin's fault is reported like a rule's."""

    def run(context: Context) -> ResultT:
        try:
            return step(context)
        except FAULTS as error:
            raise fault(error, source.node.where) from None

    return run


def _ask(plugin: Action, context: Context) -> bool:
    refusal = plugin.check(context)
    if refusal is not None:
        context.host.out.append(refusal)
    return refusal is None
