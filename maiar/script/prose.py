"""Text with `{expressions}`, compiled to pieces of a reply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from maiar.language import noun_phrases
from maiar.language.contractions import contracted
from maiar.model import PARAGRAPH, SPACE, Definitions, Entity, Piece, Value
from maiar.script.context import Context, Run
from maiar.script.expressions import Expression
from maiar.script.syntax import split_insertion
from maiar.source import Problems, Where

_BLANK_LINE = re.compile(r"\n[ \t]*\n[ \t\n]*")
# Not \s: a no-break space is meant to stay.
_WHITE_SPACE = re.compile(r"[ \t\n]+")
_BRACE = re.compile(r"\{\{|\}\}|\{")
_CHARACTERS_PER_STEP = 5
_WRITTEN_PER_STEP = 50


class ProseScope(Protocol):
    """What prose needs of the `Compiler` around it."""

    @property
    def world(self) -> Definitions | None: ...
    @property
    def library(self) -> bool: ...
    @property
    def problems(self) -> Problems: ...
    def expression_at(self, source: str, where: Where) -> Expression: ...


def compile_prose(text: str, where: Where, scope: ProseScope) -> Run:
    parts = list(_parts(text, where, scope))
    cost = len(text) // _WRITTEN_PER_STEP
    if not any(map(callable, parts)):
        pieces: list[Piece] = parts  # type: ignore[assignment]

        def say_fixed(context: Context) -> None:
            context.host.out.extend(pieces)
            context.host.steps += cost

        return say_fixed

    world = scope.world
    contract = partial(contracted, world.language) if world and "contractions" in world.language.lists else None
    # A library message is about its action, so there a player who acts on themselves is "myself" and not "me".
    is_reflexive = scope.library and world is not None and world.voice.is_chosen

    def say(context: Context) -> None:
        if context.host.silent:
            return
        out = context.host.out
        context.host.steps += cost
        for part in parts:
            if not callable(part):
                out.append(part)
                continue
            value = part(context)
            if is_reflexive and value is context.actor is context.host.state.player:
                value = noun_phrases.oneself(context.host.state, value)
            seam = out.mark() if contract else None
            if type(value) is noun_phrases.Phrase:
                out.extend(value.pieces)
                context.host.steps += len(value) // _WRITTEN_PER_STEP
            else:
                insert(context, value)
            if contract and seam is not None:
                out.rewrite_seam(seam, contract)

    return say


def insert(context: Context, value: Value) -> None:
    """Say a value. It stays text, whatever characters it holds."""
    out = context.host.out
    if type(value) is Entity:
        name = noun_phrases.definite(context.host.state, value)
        context.host.steps += len(name) // _WRITTEN_PER_STEP
        out.append(noun_phrases.linked(name, value))
    elif isinstance(value, list):
        listing = noun_phrases.listing(context.host.state, value, noun_phrases.definite)
        context.host.spend(len(value) + len(listing) // _WRITTEN_PER_STEP)
        out.extend(listing.pieces)
    else:
        text = value if type(value) is str else noun_phrases.as_text(value)
        context.host.spend(len(text) // _CHARACTERS_PER_STEP)
        out.append(text)


def _parts(text: str, where: Where, scope: ProseScope) -> Iterator[Piece | Callable[[Context], Value]]:
    literal, at = "", 0
    while brace := _BRACE.search(text, at):
        literal += text[at : brace.start()]
        at = brace.end()
        if brace[0] != "{":
            literal += brace[0][0]
            continue
        place = where._replace(line=where.line + text.count("\n", 0, at))
        end = split_insertion(text, at)
        if end < 0:
            scope.problems.error(place, "expression", "a { is never closed", "add }, or write {{ for a brace")
            return
        yield from _literal(literal)
        yield scope.expression_at(text[at:end], place).run
        literal, at = "", end + 1
    yield from _literal(literal + text[at:])


def _literal(text: str) -> Iterator[Piece]:
    for index, paragraph in enumerate(_BLANK_LINE.split(text)):
        if index:
            yield PARAGRAPH
        collapsed = _WHITE_SPACE.sub(" ", paragraph)
        if collapsed.startswith(" "):
            yield SPACE
        if words := collapsed.strip(" "):
            yield words
            if collapsed.endswith(" "):
                yield SPACE
