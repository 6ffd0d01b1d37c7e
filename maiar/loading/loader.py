"""`load_world`: read, declare, resolve attributes, place and compile, reporting every problem together."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any

from maiar.loading import format
from maiar.loading.actions import merge_actions
from maiar.loading.attributes import AttributeResolver
from maiar.loading.declarations import Declaration, Declarer
from maiar.loading.documents import Splicer
from maiar.loading.ifid import check_ifid
from maiar.loading.language_faults import report_faults
from maiar.loading.library import language_of, library_of
from maiar.loading.plugins import standard_registry
from maiar.loading.start_places import place
from maiar.loading.world import World
from maiar.model import Definitions, Entity, Language, Parts, Value
from maiar.model.definitions import Voice
from maiar.model.word_lists import fold
from maiar.parser import Grammar
from maiar.rules import Rulebook, effects, messages
from maiar.rules.time_of_day import calendar_of
from maiar.scene import link_exits
from maiar.script import Block, Compiler, Listing, Registry, Run, routines
from maiar.source import FileError, Files, Node, Problem, Problems, Where, WorldError, open_world, validate
from maiar.source.collector import collector_paused


def load_world(
    world: str | os.PathLike[str],
    *,
    registry: Registry | None = None,
    overrides: Mapping[str, Value] | None = None,
    observe: Callable[[Block], Run] | None = None,
    through: Callable[[Files], Files] = lambda files: files,
    listing: Listing | None = None,
) -> World:
    """Load a world from a path or a bundled name. Raises WorldError, listing every problem.

    `overrides` gives globals other starting values. For tools, `observe` wraps each block that the world holds,
    `through` wraps its files, and `listing` collects its compiled code.
    """
    try:
        files, name = open_world(world)
    except FileError as error:
        raise WorldError([Problem(str(world), 1, "file", str(error), error.fix)]) from None
    with collector_paused():
        return _load(
            through(files), name, registry or standard_registry(), overrides or {}, observe, listing or Listing()
        )


def _load(
    files: Files,
    name: str,
    registry: Registry,
    overrides: Mapping[str, Value],
    observe: Callable[[Block], Run] | None,
    listing: Listing,
) -> World:
    problems = Problems()
    splicer = Splicer(files, problems)
    document = splicer.read(name)
    if document is None or not _is_world(document, problems):
        raise WorldError(problems.errors)
    library = library_of(document, files, problems)
    definitions = _definitions(document, language_of(document, library, problems))
    definitions.tags = splicer.tags
    declarer = Declarer(definitions, registry, problems)
    declarer.check_attributes(document, format.WORLD)
    _apply_settings(document, definitions, problems)
    declarer.declare(document, library.root)
    resolver = AttributeResolver(definitions, declarer.kinds, problems)
    resolver.resolve(declarer.declarations)
    _override(definitions, overrides, document.where, problems)
    sources = merge_actions(library.root, document, definitions.tags, registry, problems)
    definitions.actions = set(sources)

    compiler = Compiler(registry, problems, files, definitions, definitions.root, observe=observe, listing=listing)
    compiler.shared[messages.CATALOGUE] = library.messages
    compiler.shared[effects.ACTIONS] = sources
    place(definitions, declarer.declarations, compiler)
    start = compiler.entity(document, document.attrs["start"], "room") if "start" in document.attrs else None
    if start is not None:
        definitions.player.home, start.contents = start, (definitions.player, *start.contents)
    declarations = [*declarer.kinds.values(), *declarer.declarations]
    for_library = compiler.within(library=True, keys={})
    registry = routines.declare([node for x in declarations for node in x.components], registry, compiler)
    compiler = compiler.within(registry=registry)
    _compile_parts(declarations, resolver.lineage, registry, compiler)
    link_exits(definitions, problems)
    compilers = {False: compiler, True: for_library}
    grammar, rulebook = (
        Grammar(definitions, sources, compilers, library.root),
        Rulebook(definitions, sources, compilers, registry.actions),
    )
    if library.folder.home != "bundled":
        report_faults(library, grammar, rulebook, problems)

    problems.raise_errors()
    assert start is not None
    fingerprint = problems.fingerprint(library.fingerprint + repr(sorted(overrides.items())))
    skin, warnings = document.attrs.get("skin"), tuple(problems.all)
    return World(
        definitions, files, document, start, skin, fingerprint, warnings, registry, compiler, rulebook, grammar, library
    )


def _is_world(document: Node, problems: Problems) -> bool:
    if document.tag != "world":
        fix = 'start the file with <world format="1" title="…" start="…">'
        problems.error(document.where, "not-a-world", f"this file holds a <{document.tag}>, not a <world>", fix)
    elif document.attrs.get("format", format.FORMAT) != format.FORMAT:
        message = f"this world is in format '{document.attrs['format']}', and this Maiar reads format {format.FORMAT}"
        problems.error(document.where, "format", message, f'upgrade Maiar, or write format="{format.FORMAT}"')
    else:
        return True
    return False


def _definitions(document: Node, language: Language) -> Definitions:
    title = " ".join(document.attrs.get("title", "").split())
    id = document.attrs.get("id") or "-".join(re.findall(r"[^\W_]+", fold(title))) or "untitled"
    root = Entity("@world", "world", 0, document)
    player = Entity("player", "player", 1, Node("player", {}, [], document.file, document.line))
    return Definitions(id, title, root, player, language, document.attrs.get("author", ""))


def _apply_settings(document: Node, definitions: Definitions, problems: Problems) -> None:
    check_ifid(document, problems)
    person, tense, language = (document.attrs.get(name, "") for name in ("person", "tense", "language"))
    definitions.voice = Voice({"1": 1, "3": 3}.get(person, 2), tense or "present", any((person, tense, language)))
    definitions.real_time = document.attrs.get("clock") == "real"
    definitions.max_score = int(document.attrs["max-score"]) if "max-score" in document.attrs else None
    definitions.tags.discard("time")  # a chart's data may be any markup
    if calendar_of(definitions, problems):
        definitions.tags.add("time")
    for node in document.children:
        if node.tag == "renamed" and validate(node, format.RENAMED, problems):
            definitions.renamed[node.attrs["from"]] = node.attrs["to"]


def _override(definitions: Definitions, overrides: Mapping[str, Value], where: Where, problems: Problems) -> None:
    for name, value in overrides.items():
        if name in definitions.root.props:
            definitions.root.props[name] = value
        else:
            problems.unknown(where, "var", name, definitions.root.props, "name one of the world's own vars")


def _compile_parts(
    declarations: list[Declaration], lineages: dict[Entity, tuple[str, ...]], registry: Registry, compiler: Compiler
) -> None:
    """Kinds come first in `declarations`, so their parts are ready when a thing inherits them."""
    assert compiler.world is not None
    kinds, merged = compiler.world.kinds, dict[tuple[str, ...], Parts]()
    for declaration in declarations:
        first = declaration.entities[0]
        if declaration.components or "dark" in first.attributes:
            parts = _parts(declaration, registry, compiler.within(owner=first))
            for entity in declaration.entities:
                entity.parts = parts
    for entity, lineage in lineages.items():
        lineage = lineage[1:] if entity.sort == "kind" else lineage
        if lineage not in merged:
            slots = {slot: None for kind in lineage for slot in kinds[kind].parts if slot != "dark"}
            merged[lineage] = {slot: sum((kinds[kind].parts.get(slot, ()) for kind in lineage), ()) for slot in slots}
        entity.inherited = merged[lineage]


def _parts(declaration: Declaration, registry: Registry, compiler: Compiler) -> Parts:
    parts: dict[str, list[Any]] = {}
    owner = declaration.entities[0]
    if owner.sort == "room" and "dark" in owner.attributes:
        parts["dark"] = [compiler.expression_at(owner.attributes["dark"], owner.node.where)]
    for node in declaration.components:
        if node.tag == "intro":
            validate(node, format.INTRO, compiler.problems)
            parts.setdefault("intro", []).append(compiler.block(node))
            continue
        component = registry.components[node.tag]
        if (
            validate(node, component.element, compiler.problems)
            and (part := component.compile(node, compiler)) is not None
        ):
            parts.setdefault(component.slot, []).append(part)
    return {slot: tuple(found) for slot, found in parts.items()}
