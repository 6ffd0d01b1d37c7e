"""The effects that edit a running chart, and the expressions that ask about one."""

from collections.abc import Callable

from maiar.charts.definitions import Fragment
from maiar.charts.editing import Change
from maiar.charts.elements import ONENTRY, ONEXIT, TIMED, tagged
from maiar.charts.events import written_range
from maiar.charts.section import SLOT
from maiar.charts.shelf import Shelf
from maiar.charts.system import Charts
from maiar.charts.timing import as_weight
from maiar.charts.variants import Edit
from maiar.model import Entity, Value
from maiar.script import Compiler, Context, Run, effect, function, readable
from maiar.script.operations import as_entity
from maiar.source import Attribute, Node

_OF = {"of": Attribute("Whose chart; this one, or in a rule that of `self`, by default.", "expression")}
_STATE = {"id": Attribute("The state.", required=True), **_OF}
_WAY = {
    "from": Attribute("The state that it leaves.", required=True),
    "to": Attribute("The state that it goes to.", required=True),
    **_OF,
}
_EVENT = {"event": Attribute("The events that it hears; left out, it is a weighted `<next>`.")}
_WEIGHT = "Its share of the chance."


def _editing(node: Node, compiler: Compiler, edit: Edit) -> Run:
    whose, weigh = compiler.optional(node, "of"), _weight(node, compiler)

    def run(context: Context) -> None:
        made = edit._replace(weight=weigh(context)) if weigh else edit
        owner = as_entity(whose.run(context)) if whose else None
        if owner is None and context.machine is not None:
            context.machine.raised.append(Change(made, node.where))
        else:
            context.host.service(Charts).edit(owner or context.owner, made, node.where)

    return run


def _weight(node: Node, compiler: Compiler) -> Callable[[Context], float] | None:
    weight = compiler.optional(node, "weight")
    if weight is None:
        return None
    if weight.source.startswith("-") and weight.source[1:].replace(".", "").isdigit():
        message = f'weight="{weight.source}" is negative'
        compiler.problems.error(node.where, "negative-weight", message, "write a number that is 0 or more")
    return lambda context: as_weight(weight.run(context))


def _keep(node: Node, compiler: Compiler, fragment: Fragment) -> str:
    key = compiler.key(node, numbered=True)
    Shelf.of(compiler).fragments[key] = fragment
    return key


@effect(
    "add-state",
    {**_STATE, "parent": Attribute("The state to put it in; the top by default."), **TIMED},
    writes="charts",
    children=(ONENTRY, ONEXIT),
)
def add_state(node: Node, compiler: Compiler) -> Run:
    """Adds a state to a running chart."""
    least, most = written_range(node, compiler.problems)
    inner = compiler.within(prose=False)
    onentry, onexit = (tuple(map(inner.block, tagged(node, tag))) for tag in ("onentry", "onexit"))
    Shelf.of(compiler).added_states.add(node.attrs["id"])
    key = _keep(node, compiler, Fragment(node.where, onentry, onexit))
    edit = Edit("add-state", node.attrs["id"], node.attrs.get("parent", ""), fragment=key)
    return _editing(node, compiler, edit._replace(least=least, most=least if most is None else most))


@effect("remove-state", _STATE, writes="charts")
def remove_state(node: Node, compiler: Compiler) -> Run:
    """Removes a state from a running chart, with every transition into it. If it is active, it is left first."""
    return _editing(node, compiler, Edit("remove-state", node.attrs["id"]))


@effect(
    "add-transition",
    {**_WAY, **_EVENT, "weight": Attribute(_WEIGHT, "expression"), "when": Attribute("Its condition.", "expression")},
    writes="charts",
    body="block",
)
def add_transition(node: Node, compiler: Compiler) -> Run:
    """Adds a transition to a running chart, in place of any like it. Its effects run when it is taken."""
    guard, block = compiler.optional(node, "when"), compiler.within(prose=False).block(node)
    key = _keep(node, compiler, Fragment(node.where, guard=guard, block=block if block.steps else None))
    attrs = node.attrs
    return _editing(
        node, compiler, Edit("add-transition", attrs["from"], attrs["to"], attrs.get("event", ""), fragment=key)
    )


@effect("set-weight", {**_WAY, "weight": Attribute(_WEIGHT, "expression", required=True)}, writes="charts")
def set_weight(node: Node, compiler: Compiler) -> Run:
    """Changes the weight of a `<next>` in a running chart."""
    return _editing(node, compiler, Edit("set-weight", node.attrs["from"], node.attrs["to"]))


@effect("remove-transition", {**_WAY, "event": Attribute("Only the transition on these events.")}, writes="charts")
def remove_transition(node: Node, compiler: Compiler) -> Run:
    """Removes the ways from one state to another in a running chart."""
    attrs = node.attrs
    return _editing(node, compiler, Edit("remove-transition", attrs["from"], attrs["to"], attrs.get("event", "")))


@effect("force-state", _STATE, writes="charts")
def force_state(node: Node, compiler: Compiler) -> Run:
    """Sends a running chart to a state, leaving and entering states as a transition would."""
    return _editing(node, compiler, Edit("force-state", node.attrs["id"]))


@effect("choose-next", {"from": Attribute("The timed state; by default the innermost."), **_OF}, writes="charts")
def choose_next(node: Node, compiler: Compiler) -> Run:
    """Ends a timed state's stay now, by one of its `<next>` children."""
    return _editing(node, compiler, Edit("choose-next", node.attrs.get("from", "")))


@readable("state", reads="charts")
def state(context: Context, entity: Entity) -> list[str]:
    """The ids of the active states of its charts."""
    return context.host.service(Charts).states(entity) if entity.all(SLOT) else []


@function("In", reads="charts")
def is_in(context: Context, id: Value) -> bool:
    """`In('state')`: whether that state, or one of that group, is active in this chart or in the charts of `self`."""
    return bool(context.owner.all(SLOT)) and context.host.service(Charts).is_in(context.owner, id)
