"""Says what has made a search large, and what would make it smaller."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from maiar.solver.search.cells import Cell
from maiar.solver.search.system import System
from maiar.source import Node, Where

_MOST_NAMED = 5
_MOST_LISTED = 4
# For each sort of variable: how one is named, how several are, and what to change.
_ADVICE = {
    "thing": (
        "the place of {}",
        "the places of {}",
        'make it is="fixed", refuse to drop it, or <remove> it once it is used',
    ),
    "person": (
        "the place of {}",
        "the places of {}",
        "move them only when the story does, or let no puzzle ask where they are",
    ),
    "properties": ("the var {}", "the vars {}", "give it fewer values, or compare it only with fixed numbers"),
    "charts": (
        "the chart of {}",
        "the charts of {}",
        "have it rest while the player is elsewhere, or change state only on events",
    ),
    "dice": ("the dice of {}", "the dice of {}", "keep chance to text, or roll once and store the result"),
    "timers": ("the <later> timers", "", "shorten them, or let only one run at a time"),
    "time of day": ("the time of day", "", "use a longer step, or end the game sooner"),
    "turn": ("turn", "", "compare it only with fixed numbers, or count with a var that stops"),
    "spawned": ("the things that are created", "", "let only a few be made, or <move> one that exists"),
    "knowledge": ("knowing {}", "knowing {}", "let fewer be open at once, by making some depend on others"),
    "marks": ("a rule of {} that works once", "rules of {} that work once", "use once only where a puzzle needs it"),
    "question": ("the open list of choices", "", "nest the choices less deeply"),
}


class Factor(NamedTuple):
    sort: str
    name: str
    where: Where
    size: int


def blame(system: System, outgrown: set[Cell]) -> list[str]:
    """A note for each sort of variable, the largest first. The `outgrown` showed no end of values."""
    groups: dict[tuple[str, bool], list[Factor]] = {}
    for cell in system.sandbox.slots:
        for factor in _factors(cell, system):
            groups.setdefault((factor.sort, cell in outgrown), []).append(factor)
    ranked = sorted(groups.items(), key=lambda x: (not x[0][1], -sum(math.log(y.size) for y in x[1])))
    return [
        _note(sorted(factors, key=lambda x: -x.size), is_endless) for (_, is_endless), factors in ranked[:_MOST_NAMED]
    ]


def _note(factors: list[Factor], is_endless: bool) -> str:
    one, several, advice = _ADVICE[factors[0].sort]
    names = [f"{x.name} ({x.where}, {'over ' * is_endless}{x.size:,} values)" for x in factors[:_MOST_LISTED]]
    if not several:
        subject = f"{one} ({factors[0].where}, {'over ' * is_endless}{factors[0].size:,} values)"
    else:
        more = [f"{len(factors) - _MOST_LISTED} more"] * (len(factors) > _MOST_LISTED)
        subject = (several if len(factors) > 1 else one).format(", ".join([*names, *more]))
    return f"The search was multiplied by {subject}: {advice}."


def _factors(cell: Cell, system: System) -> Iterator[Factor]:
    section, key = cell.variable
    world, size = system.program.world, len(cell.values)
    owner = cell.owner or (world.definitions.entities.get(key.rpartition("@")[2]) if isinstance(key, str) else None)
    node, name = (owner.node, owner.id) if owner and owner.sort != "world" else (world.document, "the world")
    if section == "places" and key not in system.program.cast.players:
        yield Factor("person" if "person" in key.kinds else "thing", name, node.where, size)
    elif section == "properties":
        full = key[1].lstrip("@") if node is world.document else f"{name}.{key[1].lstrip('@')}"
        yield Factor(section, full, _child(node, ("var",), key[1]).where, size)
    elif section == "knowledge" and key is not None:
        yield Factor(section, key[1].id, key[1].node.where, size)
    elif (section in _ADVICE and (section != "marks" or "@" in key)) or key == "turn":
        tags = {"charts": ("scxml", "chart"), "timers": ("later",), "spawned": ("create",), "question": ("choice",)}
        uses = system.slice.usage.reads.get("turn") if key == "turn" else None
        where = uses[0][1].where if uses else _child(node, tags.get(section, ())).where
        yield Factor("turn" if key == "turn" else section, name, where, size)


def _child(node: Node, tags: tuple[str, ...], id: str | None = None) -> Node:
    found = (x for x in (*node.children, *node.walk()) if x.tag in tags and id in (None, x.attrs.get("id")))
    return next(found, node)
