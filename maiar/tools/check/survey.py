"""What a world's text could do, read without running it. Where it cannot tell, it assumes that a thing can happen."""

import ast
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from maiar.analysis.accesses import Accesses
from maiar.analysis.changes import ANYTHING, Changes, origins
from maiar.analysis.trees import literal, parsed, path_of
from maiar.charts.compiler.chart import Chart
from maiar.charts.compiler.elements import SLOT
from maiar.loading import World
from maiar.model import Entity
from maiar.scene import Exit, exits_of
from maiar.script.routines import callers_of
from maiar.source import Node
from maiar.tools.check.sources import Sources

_STRUCTURE = ("world", "region", "room", "thing", "scenery", "player", "kind")
# Elements that bring in a name without assigning to it: the attribute that holds the name, and those of its value.
_BINDINGS = {
    "var": ("id", "value"),
    "data": ("id", "expr"),
    "param": ("name", "expr", "location"),
    "foreach": ("item", "array"),
    "create": ("as", "like"),
    "define": ("id", "expr"),
}
# Attributes that name what is declared or set, and so do not read it.
_WRITTEN = ("id", "var", "location", "name", "item")


class Site(NamedTuple):
    """An element and what holds it: one room or thing, identical things, a kind's members, or the world."""

    node: Node
    owners: tuple[Entity, ...]


class Store(NamedTuple):
    """An assignment or a starting value. `target` is the names that lead to its place."""

    site: Site
    target: list[str]
    value: ast.expr | None


class Survey:
    def __init__(self, world: World, sources: Sources, accesses: Accesses) -> None:
        self.world = world
        self.sources = sources
        self.entities = world.definitions.entities
        self.rooms = [entity for entity in self.entities.values() if entity.sort == "room"]
        # Identical things share an element, and the first stands for all.
        self.twins = world.definitions.twins
        self.things = [first for first, *_ in self.twins.values() if first.sort == "thing"]
        self.sites = list(self._sites())
        self._accesses = accesses
        self.expressions = accesses.expressions
        self.stores = [store for site in self.sites for store in _bindings(site)]
        self.stores += (Store(self.site(x.owner, x.effect.node), path_of(x.target), x.value) for x in accesses.writes)
        self.changes = Changes(world, accesses, [(x.target, x.value) for x in self.stores])

    def site(self, owner: Entity | None, node: Node) -> Site:
        if owner is None or owner.sort == "world":
            return Site(node, (self.world.definitions.root,))
        if owner.sort == "procedure":
            return Site(node, tuple(x for caller in callers_of(owner) for x in self.site(caller, node).owners))
        return Site(node, self._members(owner.id) if owner.sort == "kind" else tuple(self.twins[owner.node]))

    def _members(self, kind: str) -> tuple[Entity, ...]:
        return self.world.definitions.root, *(x for x in self.entities.values() if kind in x.kinds)

    def _sites(self) -> Iterator[Site]:
        root = self.world.definitions.root
        pending: list[Site] = [Site(self.world.document, (root,))]
        while pending:
            site = pending.pop()
            yield site
            for child in site.node.children:
                if child.tag == "kind":
                    pending.append(Site(child, self._members(child.attrs["id"])))
                elif child.tag in _STRUCTURE:
                    pending.append(Site(child, tuple(self.twins.get(child, site.owners))))
                else:
                    yield from (Site(node, site.owners) for node in self.sources.walk(child))

    @cached_property
    def charts(self) -> list[Chart]:
        definitions = self.world.definitions
        owners = (definitions.root, *definitions.kinds.values(), *self.entities.values())
        return list(dict.fromkeys(attached.chart for owner in owners for attached in owner.parts.get(SLOT, ())))

    def ways_from(self, room: Entity) -> Iterator[tuple[Exit, Entity | None]]:
        """Each exit that could be used, with each room that it could lead to. None is any room."""
        for way in exits_of(room):
            if way.condition is None or literal(way.condition.tree) is not False:
                yield from ((way, far) for far in ([way.to] if way.to else self._destinations(way, room)))

    def _destinations(self, way: Exit, room: Entity) -> list[Entity | None]:
        names = self.changes.expand(origins(way.destination.tree)) if way.destination else set()
        if ANYTHING in names or not names.isdisjoint(self.changes.locators):
            return [None]
        return [entity for entity in self.meant(names, Site(way.node, (room,))) if entity.sort == "room"]

    def names_read(self) -> set[str]:
        """What expressions read, and the words of attributes, by which an element may name a var to Python."""
        nodes = (site.node for site in self.sites if site.node.tag not in _STRUCTURE)
        words = (word for node in nodes for name in node.attrs if name not in _WRITTEN for word in node.listed(name))
        # A kind's `dark` is compiled only for a room that is of it.
        kinds = (site.node for site in self.sites if site.node.tag == "kind")
        return self._accesses.read.union(words, *(path_of(parsed(kind.attrs.get("dark", ""))) for kind in kinds))

    def meant(self, names: Iterable[str], site: Site) -> set[Entity]:
        """The rooms and things that an expression with these names could stand for, nouns apart."""
        expanded = self.changes.expand(names)
        named = (self.entities.get(name) or self.entities.get(f"{name}_1") for name in expanded)
        found = {entity for entity in named if entity is not None}
        return found | set(site.owners) if "self" in expanded else found

    def touched(self, sort: str) -> set[Entity]:
        """All that the changes of one sort name."""
        changes = (x for x in self.changes.all if x[2].sort == sort)
        return {x for owner, node, change in changes for x in self.meant(change.things, self.site(owner, node))}

    def room_of(self, thing: Entity) -> Entity | None:
        """The room where it starts, unless it is off stage or in several."""
        holder: Entity | None = thing
        while holder is not None and holder.sort != "room":
            holder = holder.home
        return holder


def _bindings(site: Site) -> Iterator[Store]:
    node = site.node
    if node.tag in _BINDINGS and (node.tag != "create" or "as" in node.attrs):
        name, *values = (node.attrs.get(attribute, "") for attribute in _BINDINGS[node.tag])
        yield Store(site, [name], parsed("".join(values) or node.text))
    elif node.tag == "content":
        yield Store(site, ["data"], parsed(node.attrs.get("expr", node.text)))
