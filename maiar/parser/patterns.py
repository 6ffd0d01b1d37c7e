"""The patterns of `<rephrase>`, and every way in which some words fit one.

A pattern is pieces with spaces between them:

    a|b-c       "a", or "b c"; a comma counts as a word
    @manners    any entry of that word list, also as an alternative
    [a|@b]      the same, or nothing
    (a|@b)      one or more of the same, with or without commas
    {@list}     the same as @list, and captured; a table gives the entry's value
    {thing}     words of a sort that `captures` knows, captured; a digit tells two of a sort apart

Where verbs are conjugated, an infinitive that opens an alternative stands for all its forms.
"""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from maiar.parser.lexicon import Lexicon, Words
from maiar.parser.tokens import COMMA

# Each capture's name, and where its words begin and end.
Spans = tuple[tuple[str, int, int], ...]
# For each sort of capture and each place, where a capture that began there might end.
Edges = Mapping[str, Sequence[Sequence[int]]]
_MOST_FITS = 24


class Piece(NamedTuple):
    """`phrases` holds what may stand here by first word, longest first. With None, it is words of some `sort`."""

    name: str
    sort: str
    phrases: dict[str, list[Words]] | None
    optional: bool
    repeats: bool


class Pieces(dict[str, Piece]):
    """Each piece by its text, compiled on first use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __missing__(self, text: str) -> Piece:
        inner = text[1:-1] if text[0] in "{[(" else text
        is_open = text[0] == "{" and inner[0] != "@"
        name, phrases = inner if text[0] == "{" else "", None if is_open else self._phrases(inner)
        self[text] = piece = Piece(name, name.rstrip("0123456789"), phrases, text[0] == "[", text[0] == "(")
        return piece

    def _phrases(self, alternatives: str) -> dict[str, list[Words]]:
        found: dict[str, list[Words]] = {}
        is_folded = not self._lexicon.verbs and alternatives.isascii() and alternatives.islower()
        for text in alternatives.split("|"):
            words = (text,) if "-" not in text else tuple(text.split("-"))
            if text[0] == "@":
                index = self._lexicon.index(text[1:])
            elif text != COMMA and not is_folded:
                index = {x[0]: [x] for x in self._lexicon.with_forms([self._lexicon.language.words(text)])}
            elif words[0] not in found:
                found[words[0]] = [words]
                continue
            else:
                index = {words[0]: [words]}
            shared = found.keys() & index
            found |= index | ({x: sorted(found[x] + index[x], key=len, reverse=True) for x in shared} if shared else {})
        return found


class Pattern:
    def __init__(self, text: str, pieces: Pieces) -> None:
        self._texts, self._pieces = text.split(), pieces
        self.names = [text[1:-1] for text in self._texts if text[0] == "{"]
        first = pieces[self._texts[0]]
        # The words that it can begin with, or None for any.
        self.openings = None if first.optional else first.phrases

    @cached_property
    def pieces(self) -> list[Piece]:
        return [self._pieces[text] for text in self._texts]

    @cached_property
    def needs(self) -> list[set[str]]:
        """A clause can fit only if it has a word from each of these."""
        return [{*piece.phrases} for piece in self.pieces if piece.phrases and not piece.optional]

    @cached_property
    def sorts(self) -> set[str]:
        return {piece.sort for piece in self.pieces if piece.phrases is None}

    def fits(self, words: Words, edges: Edges) -> list[Spans]:
        """Each way, with a list's longest entries and the shortest captures first."""
        size = len(words)
        ways: list[tuple[int, Spans]] = [(0, ())]
        for (name, sort, phrases, optional, repeats), follows, is_last in self._in_turn:
            onward: list[tuple[int, Spans]] = []
            for at, spans in ways:
                if phrases is None:
                    for end in edges[sort][at] if at < size else ():
                        if (end < size and words[end] in follows) if follows else (end == size or not is_last):
                            onward += [(end, (*spans, (name, at, end)))]
                elif repeats:
                    onward += [(end, spans) for end in _ends_of_a_run(words, at, phrases)]
                elif at < size and words[at] in phrases:
                    for entry in phrases[words[at]]:
                        if words[at : (end := at + len(entry))] == entry:
                            onward += [(end, (*spans, (name, at, end)) if name else spans)]
                onward += [(at, spans)] * optional
            if not (ways := onward[: _MOST_FITS * 4]):
                break
        return [spans for at, spans in ways if at == size][:_MOST_FITS]

    @cached_property
    def _in_turn(self) -> list[tuple[Piece, Container[str] | None, bool]]:
        """Each piece, the words of which one must follow it, if that is known, and whether it is the last."""
        pairs = zip_longest(self.pieces, self.pieces[1:])
        return [(piece, after.phrases if after and not after.optional else None, not after) for piece, after in pairs]


def _ends_of_a_run(words: Words, start: int, phrases: dict[str, list[Words]]) -> list[int]:
    """Furthest first."""
    ends = {start}
    for at in range(start, len(words)):
        if at in ends and words[at] in phrases:
            ends |= {end for entry in phrases[words[at]] if words[at : (end := at + len(entry))] == entry}
        elif at in ends and at > start and words[at] == COMMA:
            ends |= {at + 1}
    return sorted(ends - {start}, reverse=True)
