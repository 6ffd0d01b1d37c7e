"""The effects that only make text."""

from maiar.model import LINE, PARAGRAPH, SPACE
from maiar.model.reply import LINKED_WITH, MORE
from maiar.script.compiler import Compiler
from maiar.script.context import Context, Run
from maiar.script.operations import as_entity
from maiar.script.registry import effect
from maiar.source import Attribute, Element, Node

_PIECES_PER_STEP = 4
_ITEM = Element("item", "One of the texts that a `<vary>` chooses between.", body="block")


@effect("say", writes="", body="block", textual=True)
def say(node: Node, compiler: Compiler) -> Run:
    """Prose, where bare text is not allowed (inside a chart)."""
    body = compiler.within(prose=True).block(node).run
    gap = SPACE if compiler.prose else PARAGRAPH

    def run(context: Context) -> None:
        context.host.out.append(gap)
        body(context)
        context.host.out.append(gap)

    return run


def _styled(node: Node, compiler: Compiler, style: str = "") -> Run:
    body = compiler.block(node).run

    def run(context: Context) -> None:
        out = context.host.out
        start = out.mark()
        body(context)
        context.host.spend((out.mark() - start) // _PIECES_PER_STEP)
        out.restyle(start, style)

    return run


@effect("em", writes="", body="block", textual=True)
def em(node: Node, compiler: Compiler) -> Run:
    """Emphasised text."""
    return _styled(node, compiler, "em")


@effect("strong", writes="", body="block", textual=True)
def strong(node: Node, compiler: Compiler) -> Run:
    """Bold text."""
    return _styled(node, compiler, "strong")


@effect("note", writes="", body="block", textual=True)
def note(node: Node, compiler: Compiler) -> Run:
    """An aside to the player, outside the story's voice."""
    return _styled(node, compiler, "note")


@effect(
    "link",
    {
        "command": Attribute("What a click types; by default, the link's own text."),
        "commandexpr": Attribute("Works out the command each time, if there is no `command`.", "expression"),
        "with": Attribute("A thing or person. The link can be clicked only while they are at hand.", "expression"),
    },
    writes="",
    body="block",
    textual=True,
)
def link(node: Node, compiler: Compiler) -> Run:
    """Text that the player can click."""
    say, written = _styled(node, compiler), node.attrs.get("command")
    computed = compiler.optional(node, "commandexpr") if written is None else None
    needed = compiler.optional(node, "with")

    def run(context: Context) -> None:
        out = context.host.out
        start = out.mark()
        say(context)
        command = computed.run(context) if computed else out.words_since(start) if written is None else written
        out.restyle(start, LINKED_WITH + as_entity(needed.run(context)).id if needed else "", f"command:{command}")

    return run


@effect("br", writes="", textual=True)
def line_break(node: Node, compiler: Compiler) -> Run:
    """Starts a new line."""
    return lambda context: context.host.out.append(LINE)


@effect("more", writes="", textual=True)
def more(node: Node, compiler: Compiler) -> Run:
    """Ends the paragraph. An interactive front end waits for a key before it shows the rest."""
    return lambda context: context.host.out.extend((PARAGRAPH, MORE))


@effect(
    "vary",
    {
        "order": Attribute("How to choose; random by default.", choices=("random", "cycle", "stop")),
        "id": Attribute("The name that saves know it by.", "id"),
    },
    writes="marks dice",
    children=(_ITEM,),
    textual=True,
)
def vary(node: Node, compiler: Compiler) -> Run:
    """Shows one `<item>` each time: at random, in a cycle, or in order and then the last for good."""
    items = [compiler.block(child).run for child in node.children if child.tag == "item"]
    if not items:
        compiler.problems.error(node.where, "empty", "<vary> has nothing to show", "add <item> elements")
    order, key = node.attrs.get("order", "random"), compiler.key(node, numbered=True)

    def run(context: Context) -> None:
        host = context.host
        # A stream of its own, so that flavour text never changes a puzzle's dice.
        name = f"{key}@{context.owner.id}"
        if order == "random":
            index = int(host.state.draw(name, advance=not host.peeking) * len(items))
        else:
            index = min(host.state.marks.get(name, 0), len(items) - 1)
            if not host.peeking:
                host.state.marks.set(name, (index + 1) % len(items) if order == "cycle" else index + 1)
        items[index](context)

    return run
