"""The second pass: each entity gets its kinds, attributes and vars."""

from typing import Any

from maiar.language import word_forms
from maiar.language.tables import choose
from maiar.loading.declarations import Declaration
from maiar.loading.values import starting_value
from maiar.model import FLAGS, Definitions, Entity
from maiar.source import Node, Problems, limits

_NOT_INHERITED = ("id", "is", "core")


class AttributeResolver:
    def __init__(self, world: Definitions, kinds: dict[str, Declaration], problems: Problems) -> None:
        self._world = world
        self._kinds = kinds
        self._problems = problems
        self._articles = {
            entry.rpartition(">")[2].strip()
            for name in ("definite", "indefinite")
            for entry in world.language.lists.get(name, ())
        }
        self._parents: dict[str, list[str]] = {}
        self._lineages: dict[str, tuple[str, ...]] = {}
        self._kind_sets: dict[tuple[str, ...], frozenset[str]] = {}
        self._own: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        # Each entity's kinds, the most particular first.
        self.lineage: dict[Entity, tuple[str, ...]] = {}

    def resolve(self, declarations: list[Declaration]) -> None:
        for id, kind in self._kinds.items():
            self._parents[id] = [name for node in kind.nodes for name in self._kinds_named(node)]
            self._own[id] = self._attributes(kind), self._vars(kind)
        for id, kind in self._kinds.items():
            self._apply(kind, self._linearised([id]), *self._own[id])
        for declaration in declarations:
            if declaration.entities[0].sort == "world":
                self._world.root.props.update(self._vars(declaration))
                self._world.root.attributes.update(declaration.nodes[0].attrs)
            else:
                self._apply(
                    declaration, self._lineage(declaration), self._attributes(declaration), self._vars(declaration)
                )

    def _lineage(self, declaration: Declaration) -> tuple[str, ...]:
        node = declaration.nodes[0]
        if node.tag == "player" and self._world.changes_player:
            return self._linearised([*self._kinds_named(node), "person"])
        wide = node.tag == "thing" and (
            "rooms" in node.attrs
            or ((declaration.parent or self._world.root).sort == "region" and "in" not in node.attrs)
        )
        written = f"{node.attrs.get('is', '')}{' +' if wide else ''}"
        if written not in self._lineages:
            names = self._kinds_named(node)
            lineage = self._linearised([*names, "scenery"] if wide else names)
            if len(names) < len(node.listed("is")):
                return lineage  # so that each use of an unknown kind is reported
            self._lineages[written] = lineage
        return self._lineages[written]

    def _kinds_named(self, node: Node) -> list[str]:
        names = [name if name in self._kinds else name.lower() for name in node.listed("is")]
        for name in names:
            if name not in self._kinds:
                self._problems.unknown(node.where, "kind", name, self._kinds, f'define <kind id="{name}">')
        return [name for name in names if name in self._kinds]

    def _linearised(self, names: list[str]) -> tuple[str, ...]:
        """Kinds in the order written, each before all that it is built on."""
        finished: dict[str, None] = {}
        path: dict[str, None] = {}
        pending = [(name, False) for name in names]
        while pending:
            name, leaving = pending.pop()
            if leaving:
                del path[name]
                finished[name] = None
            elif name in path:
                message = f"the kind '{name}' is built on itself"
                self._problems.error(self._kinds[name].nodes[-1].where, "circular-kind", message, "change an is=")
            elif len(path) > limits.XML_DEPTH:
                message = f"kinds are built on one another more than {limits.XML_DEPTH} deep"
                self._problems.error(self._kinds[name].nodes[-1].where, "limit", message, "change an is=")
            elif name not in finished:
                path[name] = None
                pending += [(name, True), *((parent, False) for parent in self._parents[name])]
        return tuple(reversed(finished))

    def _attributes(self, declaration: Declaration) -> dict[str, Any]:
        attributes: dict[str, Any] = {}
        for node in declaration.nodes:
            attributes.update({name: value for name, value in node.attrs.items() if name not in _NOT_INHERITED})
            for name in ("key", "source"):
                if name in node.attrs:
                    attributes[name] = self._thing(node, node.attrs[name])
            if "known-by" in node.attrs:
                attributes["known-by"] = frozenset(
                    filter(None, (self._knower(node, x) for x in node.listed("known-by")))
                )
            if "capacity" in node.attrs:
                attributes["capacity"] = int(node.attrs["capacity"])
                if attributes["capacity"] < 0:
                    self._problems.error(node.where, "attribute", "a capacity cannot be negative", "write 0 or more")
            if node.attrs.get("name") == "":
                self._problems.error(node.where, "attribute", "the name is empty", "write what the player calls it")
            if any(len(node.attrs.get(name, "")) > limits.NAME_LENGTH for name in ("name", "aka", "article", "plural")):
                message = f"a name is longer than {limits.NAME_LENGTH:,} characters"
                self._problems.error(node.where, "limit", message, "put the rest in a <description>")
        return {name: value for name, value in attributes.items() if value is not None}

    def _knower(self, node: Node, id: str) -> Entity | None:
        return self._world.player if id in ("player", self._world.player.id) else self._thing(node, id)

    def _thing(self, node: Node, id: str) -> Entity | None:
        entities = self._world.entities
        found = entities.get(id) or entities.get(f"{id}_1")
        if found is None or found.sort != "thing":
            self._problems.unknown(node.where, "thing", id, (x.id for x in entities.values() if x.sort == "thing"))
            return None
        return found

    def _vars(self, declaration: Declaration) -> dict[str, Any]:
        values = {}
        for node in declaration.vars:
            id = node.attrs["id"]
            values[id] = starting_value(node.attrs["value"], node.where, self._world, self._problems)
            if declaration.entities[0].sort == "world":
                continue
            self._world.var_names.add(id)
            if id in ("name", "aka", "article"):
                self._problems.error(node.where, "reserved-id", f"'{id}' is an attribute", f'write {id}="…" instead')
                del values[id]
        return values

    def _player_names(self, own: dict[str, Any]) -> dict[str, Any]:
        language = self._world.language
        if "name" in own:
            is_bare = own["name"][:1].islower() and own["name"].partition(" ")[0] not in self._articles
            return {"article": own.get("article", None if is_bare else "")}
        person = frozenset([word_forms.PERSONS[self._world.voice.person - 1]])
        name = language.table("subject").get("you", "")
        if self._world.changes_player:
            name = choose(language, "former-self", person) or ""
        return {"name": name, "article": ""}

    def _apply(
        self, declaration: Declaration, lineage: tuple[str, ...], own: dict[str, Any], values: dict[str, Any]
    ) -> None:
        first, attributes = declaration.entities[0], own
        kinds = self._kind_sets.setdefault(lineage, frozenset(lineage))
        if lineage:
            layers = [*(self._own[kind] for kind in reversed(lineage)), (own, values)]
            attributes = {name: value for layer, _ in layers for name, value in layer.items()}
            values = {name: value for _, layer in layers for name, value in layer.items()}
            attributes["aka"] = ", ".join(dict.fromkeys(x["aka"] for x, _ in reversed(layers) if x.get("aka")))
        props = {
            "name": " ".join(attributes.get("name", first.id.replace("_", " ")).split()),
            "aka": attributes.get("aka", ""),
            "article": attributes.get("article"),
            **{flag: attributes.get(flag, "").lower() == "true" for flag in FLAGS},
        }
        if (
            props["article"] is None
            and props["name"].partition(" ")[0].lower() in self._articles
            and " " in props["name"]
        ):
            props["article"] = ""
        if first is self._world.player:
            props.update(self._player_names(own))
        if "container" in kinds and "openable" not in kinds:
            props["open"] = True
        if attributes.get("obeys", "").lower() == "true":
            props["@obeys"] = True
        if "hidden" in attributes:
            props["@hidden"] = attributes["hidden"]
        props.update(values)
        for entity in declaration.entities:
            entity.kinds, entity.attributes, entity.props = kinds, attributes, props
            self.lineage[entity] = lineage
