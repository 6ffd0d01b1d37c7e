"""Says what has made a search large, and what would make it smaller."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from maiar.solver.search.cells import StateCell
from maiar.solver.search.system import TransitionSystem
from maiar.source import Node, Where

_MOST_NOTES = 5
_MOST_LISTED = 4
_CHARTS = ("scxml", "chart")
# Sections that the whole world shares, and the element to point at. With none, it is <world>.
_TAGS = {"spawned": "create", "question": "choice", "time of day": None}


class Advice(NamedTuple):
    """How one variable of a sort is named, how several are, what their values are called, and what to change."""

    one: str
    several: str
    unit: str
    change: str


_ADVICE = {
    "thing": Advice(
        "the whereabouts of {}",
        "the whereabouts of {}",
        "places",
        'if the player need not carry a thing, make it is="fixed"; else refuse to drop it, or <remove> it once used',
    ),
    "person": Advice(
        "the movements of {}",
        "the movements of {}",
        "places",
        "move people only when the story does, or keep them to fewer rooms",
    ),
    "var": Advice("the var {}", "the vars {}", "values", "use fewer values, and compare them only with fixed numbers"),
    "switch": Advice(
        "the two-way var {}", "the two-way vars {}", "values", "let each change only once, or only after another has"
    ),
    "charts": Advice(
        "the chart of {}",
        "the charts of {}",
        "states",
        "have a chart rest while the player is elsewhere, or change state only on events",
    ),
    "dice": Advice(
        "the dice of {}", "the dice of {}", "rolls", "keep chance to text, or roll once and keep it in a var"
    ),
    "timers": Advice("the timer {}", "the timers {}", "values", "use fewer turns, or let only one run at a time"),
    "time of day": Advice("the time of day {}", "", "values", "use a longer step, or end the game sooner"),
    "turn": Advice("turn {}", "", "values", "compare it only with fixed numbers, or count with a var that stops"),
    "spawned": Advice("the things that are created {}", "", "sets", "make only a few, or <move> one that exists"),
    "knowledge": Advice("knowing {}", "knowing {}", "values", "let some be learnt only after others"),
    "marks": Advice(
        "a rule of {} that works once", "rules of {} that work once", "values", "use once only where a puzzle needs it"
    ),
    "question": Advice("the open list of choices {}", "", "values", "nest the choices less deeply"),
}


class Culprit(NamedTuple):
    sort: str
    name: str
    where: Where


class Blame:
    """A search forgets the values that it has met whenever it starts again, so it must be shown to `observe` often."""

    def __init__(self) -> None:
        self._slots: list[StateCell] = []
        self._sizes: dict[Culprit, int] = {}

    def observe(self, system: TransitionSystem) -> None:
        if system.sandbox.slots is not self._slots:
            self._sizes, self._slots = self._counted(self._slots, system), system.sandbox.slots

    def notes(self, system: TransitionSystem, outgrown: set[StateCell]) -> list[str]:
        """One for each sort of variable, the largest first. The `outgrown` showed no end of values."""
        sizes = self._counted([*self._slots, *system.sandbox.slots, *outgrown], system)
        endless = {culprit for cell in outgrown for culprit in _culprits(cell, system)}
        groups: dict[tuple[bool, str], dict[Culprit, int]] = {}
        for culprit, size in sorted(sizes.items(), key=lambda x: (-x[1], x[0])):
            if size > 1:
                sort = "switch" if (culprit.sort, size) == ("var", 2) else culprit.sort
                groups.setdefault((culprit in endless, sort), {})[culprit] = size
        ranked = sorted(groups, key=lambda x: (not x[0], -_weight(x[1], list(groups[x].values()))))
        return [_note(_ADVICE[x[1]], groups[x], is_endless=x[0]) for x in ranked[:_MOST_NOTES]]

    def _counted(self, cells: list[StateCell], system: TransitionSystem) -> dict[Culprit, int]:
        sizes = dict(self._sizes)
        for cell in cells:
            for culprit in _culprits(cell, system):
                sizes[culprit] = max(sizes.get(culprit, 0), len(cell.values))
        return sizes


def _weight(sort: str, sizes: list[int]) -> int:
    """Timers share one variable, and a story's facts and two-way vars mostly change in a set order."""
    if sort == "timers":
        return max(sizes)
    return sum(sizes) if sort in ("switch", "marks", "knowledge") else math.prod(sizes)


def _note(advice: Advice, sizes: dict[Culprit, int], *, is_endless: bool) -> str:
    names = [f"{x.name} ({x.where}, {'over ' * is_endless}{y:,} {advice.unit})".lstrip() for x, y in sizes.items()]
    if len(names) > _MOST_LISTED + 1:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED:,} more"]
    *most, last = names
    subject = advice.several.format(f"{', '.join(most)} and {last}") if most else advice.one.format(last)
    return f"The search was multiplied by {subject}: {advice.change}."


def _culprits(cell: StateCell, system: TransitionSystem) -> Iterator[Culprit]:
    section, key = cell.variable
    document = system.program.world.document
    if section == "timers":
        yield from _timers(cell, system)
    elif section in _TAGS:
        yield Culprit(section, "", next((x for x in document.walk() if x.tag == _TAGS[section]), document).where)
    elif key == "turn":
        uses = system.slice.usage.reads.get("turn")
        yield Culprit("turn", "", uses[0][1].where if uses else document.where)
    elif key is not None:
        yield from _owned(cell, system)


def _owned(cell: StateCell, system: TransitionSystem) -> Iterator[Culprit]:
    section, key = cell.variable
    world = system.program.world
    owner = cell.owner or (world.definitions.entities.get(key.rpartition("@")[2]) if isinstance(key, str) else None)
    node, name = (owner.node, owner.id) if owner and owner.sort != "world" else (world.document, "the world")
    if section == "places" and key not in system.program.cast.players:
        yield Culprit("person" if "person" in key.kinds else "thing", name, node.where)
    elif section == "properties":
        var = key[1].lstrip("@")
        yield Culprit("var", var if node is world.document else f"{name}.{var}", _where(node, ("var",), var))
    elif section == "knowledge":
        yield Culprit(section, key[1].id, key[1].node.where)
    elif section in ("charts", "dice"):
        yield Culprit(section, name, _where(node, _CHARTS))
    elif section == "marks" and "@" in key:
        yield Culprit(section, name, node.where)


def _timers(cell: StateCell, system: TransitionSystem) -> Iterator[Culprit]:
    """Those that were seen to run."""
    keys = {timer[1] for pending in cell.values if isinstance(pending, tuple) for timer in pending}
    for later in (system.sandbox.state.world.keyed[key] for key in keys):
        yield Culprit("timers", later.id or "<later>", later.block.node.where)


def _where(node: Node, tags: tuple[str, ...], id: str | None = None) -> Where:
    return next((x for x in node.children if x.tag in tags and id in (None, x.attrs.get("id"))), node).where
