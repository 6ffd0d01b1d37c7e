"""Colours as worlds and skins write them."""

import re

from maiar.source.diagnostics import Problems
from maiar.source.nodes import Node

_HEX = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6})")
_NAMED = {
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#808080",
    "gray": "#808080",
    "red": "#d92b2b",
    "orange": "#f08c1e",
    "yellow": "#f5d93b",
    "green": "#2fa84f",
    "blue": "#2b5fd9",
    "purple": "#8a3fc7",
}


def read_colour(node: Node, attribute: str, problems: Problems, default: str = "") -> str:
    """An attribute's colour as `#rrggbb`."""
    if attribute not in node.attrs:
        return default
    written = node.attrs[attribute]
    colour = _NAMED.get(written.lower(), written.lower())
    if not _HEX.fullmatch(colour):
        fix = f"write #rgb, #rrggbb or one of {', '.join(_NAMED)}"
        problems.error(node.where, "attribute", f'{attribute}="{written}" is not a colour', fix)
        return default
    return colour if len(colour) == 7 else "#" + "".join(digit * 2 for digit in colour[1:])
