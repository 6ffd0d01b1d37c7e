"""A designer's rules: refuse, instead, before, after, arrive and each-turn."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from maiar.model import PARAGRAPH, Entity, Request
from maiar.rules.effects import REQUEST_ATTRIBUTES, compile_request, report_unknown_action
from maiar.script import Block, Compiler, Component, Context, Expression, component
from maiar.source import Attribute, Element, Node

_ANYWHERE = "world region room thing kind player"
_IF = {"if": Attribute("Only when this is true.", "expression")}
ONCE = {
    "once": Attribute("Only the first time.", "boolean"),
    "id": Attribute("The name that saves know it by."),
}
_MATCHING = {
    "action": Attribute("The actions it applies to; left out, any that takes a turn.", "ids"),
    "actor": Attribute("Who it applies to: an id, or any. The player by default.", "id"),
    "as": Attribute("The part its thing plays in the action; noun by default.", choices=("noun", "second", "actor")),
    "with": Attribute("Only when the action also involves this thing, either way round.", "id"),
    **_IF,
}


@dataclass(frozen=True, eq=False)
class Rule:
    """`actions` is None for any action that takes a turn, and `actor` None for anybody."""

    sort: str
    node: Node
    block: Block
    condition: Expression | None
    once: str | None
    actions: frozenset[str] | None = None
    actor: Entity | None = None
    role: str = "noun"
    partner: Entity | None = None
    # An <instead> that only hands over to another action. Its block is the same request as a <do>, for tools to read.
    becomes: Callable[[Context], Request] | None = None
    # It applies to whoever is played now, and `actor` is only who that is at first.
    by_player: bool = False
    # The things and facts that a topic or an answer is about.
    about: tuple[Entity, ...] = ()

    @cached_property
    def written_actions(self) -> list[str]:
        """Its actions in the designer's order."""
        return self.node.listed("action")

    @cached_property
    def matters(self) -> bool:
        """False for a failed attempt that only says something."""
        return not self.node.flag("fails") or any(step.writes != frozenset() for step in self.block.walk())

    @cached_property
    def wanted_nouns(self) -> list[str]:
        """The names that its condition compares with a noun."""
        names: list[str] = []
        for node in ast.walk(self.condition.tree) if self.condition else ():
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.Is | ast.In):
                sides = [node.left, *node.comparators]
                if any(isinstance(side, ast.Name) and side.id in ("noun", "second") for side in sides):
                    names += [x.id for side in sides for x in ast.walk(side) if isinstance(x, ast.Name)]
        return names

    def pairs(self, request: Request, role: str) -> bool:
        """Whether the noun that its owner is not, or in a room either noun, is the partner or identical to it."""
        nouns = {"noun": [request.second], "second": [request.noun]}.get(role, [request.noun, request.second])
        return any(x is not None and self.partner is not None and x.node is self.partner.node for x in nouns)

    def applies(self, context: Context) -> bool:
        """Whether it holds now, for `context.owner`."""
        host = context.host
        if self in host.dormant and not host.peeking:
            return False
        spent = self.once is not None and host.state.marks.get(f"{self.once}@{context.owner.id}")
        holds = not spent and (self.condition is None or bool(self.condition.run(context)))
        if host.trace:
            verdict = "applies" if holds else "already used" if spent else "its condition is false"
            host.trace(f"{self.node.where} <{self.sort}> in {context.owner.id}: {verdict}")
        return holds

    def note_use(self, context: Context) -> None:
        if self.once is not None:
            context.host.state.marks.set(f"{self.once}@{context.owner.id}", 1)

    def run(self, context: Context) -> None:
        host = context.host
        self.note_use(context)
        host.out.append(PARAGRAPH)
        self.block.run(context)
        host.out.append(PARAGRAPH)


def compile_rule(node: Node, compiler: Compiler, known_as: Node | None = None) -> Rule:
    """Compile any element that has a condition, a block and perhaps `once`, which saves know as `known_as`."""
    world = compiler.world
    assert world is not None
    actions = frozenset(node.listed("action")) if "action" in node.attrs else None
    for action in sorted((actions or set()) - world.actions):
        report_unknown_action(node, action, compiler)
    role = node.attrs.get("as", "noun")
    named = node.attrs.get("actor", "any" if role == "actor" else "player")
    actor = None if named == "any" else compiler.entity(node, named, "thing or player")
    becomes = None
    if node.tag == "instead" and any(child.tag == "becomes" for child in node.children):
        block, becomes = _compile_hand_over(node, compiler)
    else:
        block = compiler.text(node) if node.tag == "refuse" else compiler.block(node)
    once = compiler.key(known_as or node) if node.flag("once") else None
    partner = compiler.entity(node, node.attrs["with"], "thing") if "with" in node.attrs else None
    condition = compiler.optional(node, "if")
    by_player, about = named == "player", _subjects(node, compiler) if "about" in node.attrs else ()
    return Rule(node.tag, node, block, condition, once, actions, actor, role, partner, becomes, by_player, about)


def _subjects(node: Node, compiler: Compiler) -> tuple[Entity, ...]:
    """The id of a thing with a `count` stands for the first of them."""
    assert compiler.world is not None
    entities = compiler.world.entities
    if not node.listed("about"):
        compiler.problems.error(node.where, "attribute", "'about' names nothing", "write the id of a thing or a fact")
    ids = (f"{id}_1" if id not in entities and f"{id}_1" in entities else id for id in node.listed("about"))
    return tuple(filter(None, (compiler.entity(node, id, "thing or fact or room or player") for id in ids)))


def _compile_hand_over(node: Node, compiler: Compiler) -> tuple[Block, Callable[[Context], Request] | None]:
    target = next(child for child in node.children if child.tag == "becomes")
    if len(node.children) > 1 or node.text.strip():
        fix = "use <do> to mix an action with text or effects"
        compiler.problems.error(target.where, "misplaced", "<becomes> must be all that its <instead> holds", fix)
    as_do = Node("do", target.attrs, [], target.file, target.line)
    block = compiler.within(observe=None).block(node.holding([as_do]))
    if not block.steps:
        return block, None
    request, reached = compile_request(target, compiler), compiler.block(node.holding([])).run

    def becomes(context: Context) -> Request:
        reached(context)  # for coverage
        return request(context)

    return block, becomes


def _action_rule(element: Element) -> Component:
    return component(element, _ANYWHERE, "rule")(compile_rule)


refuse = _action_rule(
    Element(
        "refuse",
        "Stops the action with its text. Nothing changes and no turn passes.",
        {**_MATCHING, "id": Attribute("A name for it.")},
        body="prose",
    )
)
instead = _action_rule(
    Element(
        "instead",
        "Replaces the action's checks, behaviour and report.",
        {
            **_MATCHING,
            **ONCE,
            "fails": Attribute("The attempt fails: its effects stand, but a chain stops.", "boolean"),
        },
        (
            Element(
                "becomes", "Alone in the rule: the command is this action, and is refused if it is.", REQUEST_ATTRIBUTES
            ),
        ),
        body="block",
    )
)
before = _action_rule(Element("before", "Runs just before the action is performed.", _MATCHING | ONCE, body="block"))
after = _action_rule(
    Element(
        "after",
        "Runs once the action has been performed.",
        {**_MATCHING, **ONCE, "report": Attribute("False drops the action's own report.", "boolean")},
        body="block",
    )
)
arrive = component(
    Element("arrive", "Runs when the player has just entered the room, or starts there.", _IF | ONCE, body="block"),
    "room region kind",
)(compile_rule)
each_turn = component(
    Element(
        "each-turn",
        "Runs at the end of each turn: in a room while the player is there, in a thing wherever it is.",
        _IF | ONCE,
        body="block",
    ),
    _ANYWHERE,
)(compile_rule)
