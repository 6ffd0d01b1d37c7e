"""Graded hints, chosen by the state of the game."""

from dataclasses import dataclass

from maiar.model import PARAGRAPH, Table
from maiar.script import Block, Compiler, Context, Expression, Host, System, component, function
from maiar.script.operations import here
from maiar.source import Attribute, Element, Node

_HINT = Element(
    "hint",
    "Help for one puzzle. `hint` uses the first whose `if` holds: the room's, its regions', then the world's.",
    {"if": Attribute("While the puzzle is open.", "expression"), "id": Attribute("The name that saves know it by.")},
    (Element("item", "One step, from a nudge to the answer.", body="prose"),),
)


@dataclass(frozen=True)
class Hint:
    key: str
    condition: Expression | None
    steps: tuple[Block, ...]


class Hints(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.given = host.state.add(Table("hints", host.state.journal, host.state.marks.accepts, quiet=True))


@component(_HINT, "world region room")
def hint(node: Node, compiler: Compiler) -> Hint:
    steps = tuple(compiler.text(item) for item in node.children)
    if not steps:
        compiler.problems.error(node.where, "empty", "this <hint> has no steps", "add <item> elements")
    return Hint(compiler.key(node, numbered=True), compiler.optional(node, "if"), steps)


@function("has_hints", reads="")
def has_hints(context: Context) -> bool:
    """`has_hints()`: whether the world has any `<hint>`."""
    return "hint" in context.host.state.world.tags


def _give_hint(context: Context) -> None:
    host, room = context.host, here(context)
    for owner in (room, *room.regions, host.state.world.root):
        asking = context.owned_by(owner)
        for found in owner.parts.get("hint", ()):
            if found.condition is None or found.condition.run(asking):
                given = host.service(Hints).given
                step = min(given.get(found.key, 0), len(found.steps) - 1)
                given.set(found.key, step + 1)
                found.steps[step].run(asking)
                host.out.append(PARAGRAPH)
                host.say("hint.count", context, step=step + 1, steps=len(found.steps))
                return
    host.say("hint.none", context)


PRIMITIVES = {"hint": _give_hint}
