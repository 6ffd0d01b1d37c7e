"""What each element may hold. The loader, the schemas and the reference all read these."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from maiar.source.diagnostics import Problems, did_you_mean
from maiar.source.nodes import Node

AttributeType = Literal["text", "id", "ids", "boolean", "integer", "number", "expression", "path"]
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_NAMED_IN_A_FIX = 12


@dataclass(frozen=True)
class Attribute:
    doc: str
    type: AttributeType = "text"
    required: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Element:
    """`body` says what stands beside `children`: nothing, plain text, prose, or prose and effects.

    With "any", the element's own compiler checks what is inside.
    """

    tag: str
    doc: str
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    children: tuple["Element", ...] = ()
    body: Literal["empty", "text", "prose", "block", "any"] = "empty"


def validate(node: Node, element: Element, problems: Problems) -> bool:
    """Check a node and its declared children, reporting every fault.

    False means that an attribute is missing or malformed, so the node cannot be compiled.
    """
    usable = validate_attributes(node, element.attributes, problems)
    if element.body == "empty":
        reject_text(node, problems)
    if element.body != "any":
        declared = {child.tag: child for child in element.children}
        for child in node.children:
            if child.tag in declared:
                usable &= validate(child, declared[child.tag], problems)
            elif element.body in ("empty", "text"):
                reject_child(child, node.tag, list(declared), problems)
    return usable


def validate_attributes(node: Node, attributes: Mapping[str, Attribute], problems: Problems) -> bool:
    usable = True
    misspelt = set()
    for name, value in node.attrs.items():
        attribute = attributes.get(name)
        if attribute is None:
            nearest = did_you_mean(name, attributes)
            misspelt.add(nearest)
            message = f"<{node.tag}> has no attribute '{name}'" + (f"; did you mean '{nearest}'?" if nearest else "")
            fix = f"write '{nearest}'" if nearest else f"it takes: {', '.join(attributes) or 'no attributes'}"
            problems.error(node.where, "unknown-attribute", message, fix)
        elif expected := _expected(attribute, value):
            joined = re.sub(r"\W+", "_", value).strip("_")
            mended = f"'{joined}'" if attribute.type == "id" and joined.isidentifier() else ""
            problems.error(
                node.where, "attribute", f'{name}="{value}" is not {expected}', f"write {mended or expected}"
            )
            usable = False
        elif attribute.choices:
            node.attrs[name] = value.lower()
    for name, attribute in attributes.items():
        if attribute.required and name not in node.attrs:
            usable = False
            if name not in misspelt:
                fix = f'add {name}="…": {attribute.doc}'
                problems.error(node.where, "missing-attribute", f"<{node.tag}> needs '{name}'", fix)
    return usable


def reject_text(node: Node, problems: Problems, home: str = "<description>, <say> or a rule") -> None:
    line = node.line
    for item in node.content:
        if isinstance(item, Node):
            line = item.line
        elif not item.isspace():
            where = node.where._replace(line=line + item[: len(item) - len(item.lstrip())].count("\n"))
            message = f"text cannot stand directly inside <{node.tag}>: '{' '.join(item.split())[:40]}'"
            problems.error(where, "stray-text", message, f"put it in {home}, or remove it")


def reject_child(child: Node, parent: str, allowed: list[str], problems: Problems) -> None:
    nearest = did_you_mean(child.tag, allowed)
    message = f"<{child.tag}> cannot stand inside <{parent}>" + (f"; did you mean <{nearest}>?" if nearest else "")
    listed = ", ".join(allowed[:_NAMED_IN_A_FIX]) + (", …" if len(allowed) > _NAMED_IN_A_FIX else "")
    fix = f"write <{nearest}>" if nearest else f"<{parent}> holds: {listed or 'no elements'}"
    problems.error(child.where, "unknown-element", message, fix)


def _expected(attribute: Attribute, value: str) -> str:
    """What the value should have been, or nothing if it is fine."""
    if attribute.choices:
        return "" if value.lower() in attribute.choices else "one of " + ", ".join(attribute.choices)
    match attribute.type:
        case "id" if not value.isidentifier():
            return "an id (letters, digits and _, not starting with a digit)"
        case "boolean" if value.lower() not in ("true", "false"):
            return "true or false"
        case "integer" if not _INTEGER.fullmatch(value):
            return "a whole number"
        case "number" if not _is_number(value):
            return "a number"
    return ""


def _is_number(value: str) -> bool:
    try:
        return math.isfinite(float(value))
    except ValueError:
        return False
