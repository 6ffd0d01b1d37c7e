"""What a world defines. Nothing here changes once loading ends."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from maiar.model.word_lists import Language
from maiar.source import Node

_FACING = (
    ("north", "south"),
    ("northeast", "southwest"),
    ("east", "west"),
    ("southeast", "northwest"),
    ("up", "down"),
    ("in", "out"),
)
OPPOSITE = {near: far for pair in _FACING for near, far in (pair, pair[::-1])}
DIRECTIONS = (*(pair[side] for side in (0, 1) for pair in _FACING[:4]), *_FACING[4], *_FACING[5])

Sort = Literal["world", "region", "room", "thing", "player", "kind", "fact", "procedure"]
Parts = Mapping[str, tuple[Any, ...]]
NO_PARTS: Parts = {}
# The attribute that the library's kind `part` hands down. A world's own kind of that name replaces it, and has none.
PART = "integral"
# What is true or false of every thing, and is changed by the library's actions.
FLAGS = ("open", "locked", "on", "worn")


class Entity:
    """A room, thing, region, kind, the player or the world itself, as it is at the start.

    `props` holds what may change; the engine's own entries start with `@`, so a var never collides with one.
    `attributes` holds the XML attributes, the kinds' included, with ids resolved to entities.
    `parts` holds compiled child elements by slot, and `inherited` those of its kinds.
    """

    __slots__ = (
        "attributes",
        "contents",
        "home",
        "id",
        "inherited",
        "kinds",
        "node",
        "order",
        "parts",
        "props",
        "regions",
        "rooms",
        "shared",
        "sort",
    )

    def __init__(self, id: str, sort: Sort, order: int, node: Node) -> None:
        self.id = id
        self.sort = sort
        self.order = order
        self.node = node
        self.kinds: frozenset[str] = frozenset()
        self.props: dict[str, Any] = {}
        self.attributes: dict[str, Any] = {}
        self.parts = NO_PARTS
        self.inherited = NO_PARTS
        self.home: Entity | None = None
        self.contents: tuple[Entity, ...] = ()
        # A door or wide scenery has the world as its home, and is `shared` by each of its `rooms`.
        self.rooms: tuple[Entity, ...] = ()
        self.shared: tuple[Entity, ...] = ()
        self.regions: tuple[Entity, ...] = ()

    def __repr__(self) -> str:
        return self.id

    def all(self, slot: str) -> tuple[Any, ...]:
        """Its own parts in a slot, then its kinds'."""
        return self.parts.get(slot, ()) + self.inherited.get(slot, ())

    def copy(self, id: str, order: int) -> Entity:
        """An identical thing, off stage and empty."""
        twin = Entity(id, "thing", order, self.node)
        twin.kinds, twin.props, twin.attributes = self.kinds, self.props, self.attributes
        twin.parts, twin.inherited = self.parts, self.inherited
        return twin


class WithPlayer(dict[str, Entity]):
    """Entities by id, among which "player" finds one who has an id of their own."""

    def __init__(self, player: Entity) -> None:
        super().__init__()
        self._player = player

    def __missing__(self, id: str) -> Entity:
        if id != "player":
            raise KeyError(id)
        return self._player

    def __contains__(self, id: object) -> bool:
        return id == "player" or super().__contains__(id)

    def get(self, id: str, default: Any = None, /) -> Any:
        return self._player if id == "player" else super().get(id, default)


class Voice(NamedTuple):
    """How the story is told. It `is_chosen` if `<world>` names a person, a tense or a language."""

    person: int = 2
    tense: str = "present"
    is_chosen: bool = False


@dataclass(eq=False)
class Definitions:
    """Every entity of a world, and its settings. Globals are properties of `root`.

    `player` is who is played first, and `State.player` who is played now. Where that can change, the first has the
    sort "thing" and is a person like any other.
    """

    id: str
    title: str
    root: Entity
    player: Entity
    language: Language
    author: str = ""
    voice: Voice = field(default_factory=Voice)
    real_time: bool = False
    max_score: int | None = None
    # Rooms, regions, things and the player, in document order.
    entities: dict[str, Entity] = field(default_factory=dict)
    kinds: dict[str, Entity] = field(default_factory=dict)
    actions: set[str] = field(default_factory=set)
    # Every var that some room, thing or kind has.
    var_names: set[str] = field(default_factory=set)
    # The tag of every element that the world uses, and "time" if it has a time of day.
    tags: set[str] = field(default_factory=set)
    # What a save refers to by key (a timer's block, a question), compiled.
    keyed: dict[str, Any] = field(default_factory=dict)
    # Old ids, as saves may still have them, to new ones.
    renamed: dict[str, str] = field(default_factory=dict)

    @property
    def changes_player(self) -> bool:
        return "play-as" in self.tags

    @cached_property
    def twins(self) -> dict[Node, list[Entity]]:
        """Identical things share an element. Ask only once loading has ended."""
        twins: dict[Node, list[Entity]] = {}
        for entity in dict.fromkeys(self.entities.values()):
            twins.setdefault(entity.node, []).append(entity)
        return twins

    @cached_property
    def members(self) -> dict[str, list[Entity]]:
        """What is of each kind, in document order. Ask only once loading has ended."""
        members: dict[str, list[Entity]] = {}
        for entity in dict.fromkeys(self.entities.values()):
            for kind in entity.kinds:
                members.setdefault(kind, []).append(entity)
        return members


@dataclass(eq=False)
class ActionSource:
    """An action as written: the library's `<action>` and the world's, merged.

    Each child comes with whether it is the library's. Its grammar may fill `slots`, and always fills `required`.
    `everyday` holds the library's `<grammar>` of the second tier. An action that `is_everyday` has no other.
    """

    id: str
    node: Node
    library: bool
    attrs: dict[str, tuple[Node, bool]] = field(default_factory=dict)
    children: list[tuple[Node, bool]] = field(default_factory=list)
    required: frozenset[str] = frozenset()
    slots: frozenset[str] = frozenset()
    everyday: list[Node] = field(default_factory=list)
    is_everyday: bool = False

    def attribute(self, name: str) -> str:
        return self.attrs[name][0].attrs[name] if name in self.attrs else ""

    def flag(self, name: str) -> bool:
        return self.attribute(name).lower() == "true"
