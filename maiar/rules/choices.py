"""`<choice>`: numbered choices, and the lists inside them. A list is known by its choice's key, and the top by ""."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from maiar.model import Definitions, Entity
from maiar.rules.rule import Rule, compile_rule
from maiar.rules.topics import WHEN, available
from maiar.script import Compiler, Context, component
from maiar.source import Attribute, Element, Node

CHOICE = Element(
    "choice",
    "A numbered choice: in a person, offered by `talk to`; in a `<question>`, one of its answers. After it runs, any "
    "choices inside it are the list.",
    {
        "label": Attribute("What the list shows.", required=True),
        "ends": Attribute("The conversation ends after it.", "boolean"),
        "back": Attribute("The list above this one follows it.", "boolean"),
        "goto": Attribute("The list inside the choice with this id follows it."),
        **WHEN,
    },
    body="block",
)
object.__setattr__(CHOICE, "children", (CHOICE,))  # a frozen element has no other way to hold itself


@dataclass(frozen=True, eq=False)
class Choice(Rule):
    """`above` is the key of the list that it stands in."""

    key: str = ""
    above: str = ""
    inner: tuple["Choice", ...] = ()


@component(CHOICE, "thing kind player")
def choice(node: Node, compiler: Compiler) -> Choice:
    assert compiler.world is not None and compiler.owner is not None
    return compile_choice(node, compiler, holders_of(compiler.owner, compiler.world))


def holders_of(owner: Entity, world: Definitions) -> list[Node]:
    """The elements in which its choices are written."""
    return list(dict.fromkeys(holder.node for holder in (owner, *(world.kinds[kind] for kind in sorted(owner.kinds)))))


def compile_choice(node: Node, compiler: Compiler, holders: list[Node], above: str = "", path: str = "") -> Choice:
    """A `goto` may lead to any choice within the `holders`. `path` names the choices around this one, for saves."""
    nested = [child for child in node.children if child.tag == "choice"]
    known_as = Node("choice", node.attrs | ({"in": path} if path else {}), [], node.file, node.line)
    rule = compile_rule(
        node.holding([x for x in node.content if x not in nested]) if nested else node, compiler, known_as
    )
    # Under a tag of its own, since two choices may be alike unless they are `once`.
    key = compiler.key(Node("chosen", known_as.attrs, [], node.file, node.line), numbered=True)
    if "goto" in node.attrs:
        check_goto(node, holders, compiler)
    if len(ways := [way for way in ("ends", "back") if node.flag(way)] + ["goto"] * ("goto" in node.attrs)) > 1:
        message = f"a <choice> cannot have both {ways[0]} and {ways[1]}"
        compiler.problems.error(node.where, "attribute", message, "keep one of them")
    path = node.attrs.get("id") or f"{path}>{node.attrs['label']}"
    inner = tuple(compile_choice(child, compiler, holders, key, path) for child in nested)
    return Choice(**vars(rule), key=key, above=above, inner=inner)


def check_goto(node: Node, holders: list[Node], compiler: Compiler) -> None:
    ids, pending = [], list(holders)
    for holder in pending:  # grows as it goes
        choices = [child for child in holder.children if child.tag == "choice"]
        ids += [child.attrs["id"] for child in choices if "id" in child.attrs]
        pending += choices
    if (id := node.attrs["goto"]) not in ids:
        compiler.problems.unknown(
            node.where, "choice", id, ids, f'give id="{id}" to a <choice> of the same person or question'
        )
    elif ids.count(id) > 1:
        compiler.problems.error(node.where, "duplicate-id", f"several choices have the id '{id}'", "rename all but one")


def every_choice(rules: Iterable[Rule]) -> Iterator[Choice]:
    for rule in rules:
        if isinstance(rule, Choice):
            yield rule
            yield from every_choice(rule.inner)


def _keyed(top: tuple[Rule, ...], key: str) -> Choice | None:
    return next((found for found in every_choice(top) if found.key == key), None) if key else None


def list_called(top: tuple[Rule, ...], id: str | None) -> str:
    return next((found.key for found in every_choice(top) if found.node.attrs.get("id") == id), "") if id else ""


def open_list(context: Context, top: tuple[Rule, ...], key: str) -> tuple[str, tuple[Rule, ...]]:
    """That list or, while it is empty, the one above. One that has been edited out gives way to the top."""
    while outer := _keyed(top, key):
        if available(context, outer.inner):
            return key, outer.inner
        key = outer.above
    return "", top


def list_after(top: tuple[Rule, ...], chosen: Rule) -> str | None:
    """The list that a choice leads to. None if it leads nowhere."""
    if not isinstance(chosen, Choice) or chosen.node.flag("ends"):
        return None
    if chosen.node.flag("back"):
        return outer.above if (outer := _keyed(top, chosen.above)) else ""
    if "goto" in chosen.node.attrs:
        return list_called(top, chosen.node.attrs["goto"])
    return chosen.key if chosen.inner else None


def is_signpost(chosen: Rule) -> bool:
    """Whether it holds nothing but other choices."""
    return all(x.tag == "choice" if isinstance(x, Node) else not str(x).strip() for x in chosen.node.content)
