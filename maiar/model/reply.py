"""What the game says back: styled text and cues, as data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, NamedTuple

from maiar.model.blocking import Blocking
from maiar.model.cues import Cue
from maiar.source import printable


class Gap(IntEnum):
    """White space between pieces of text. Where several meet, the widest wins."""

    SPACE = 1
    LINE = 2
    PARAGRAPH = 3


SPACE, LINE, PARAGRAPH = Gap.SPACE, Gap.LINE, Gap.PARAGRAPH
SPOKEN_BY, LINKED_WITH = "by:", "with:"
MORE = Cue.of({"kind": "more"})
_GAP_TEXT = ("", " ", "\n", "\n\n")
_CLOSING = frozenset(mark + after for mark in ".,;:!?" for after in ("", " "))


class Span(NamedTuple):
    """Text with a style and a link.

    `style` is space-separated words from: em, strong, title, heading, note, error, trace; taken, for a choice
    that has been heard; and speaker and speech, for the name and the words of a `<line>`, each with "by:ID".
    A command's link may have "with:ID", for a thing without which it is of no use.
    `link` is "", "thing:ID", "exit:DIRECTION" or "command:TEXT".
    """

    text: str
    style: str = ""
    link: str = ""

    @property
    def speaker(self) -> str | None:
        """The id of whoever says it, if it is part of a `<line>`."""
        return self._id_after(SPOKEN_BY)

    @property
    def needs(self) -> str | None:
        """The id of the thing that must be at hand for its link to be followed."""
        return self._id_after(LINKED_WITH)

    def _id_after(self, prefix: str) -> str | None:
        return next((word.removeprefix(prefix) for word in self.style.split() if word.startswith(prefix)), None)


Piece = str | Span | Gap | Cue


def is_apart_from_text(piece: Piece) -> bool:
    """Whether it is a cue that stands when the words around it are taken back, as speech and a pause do not."""
    return isinstance(piece, Cue) and piece.kind not in ("line", "more")


def _spaced(pieces: Iterable[Piece]) -> Iterator[tuple[int, str, Piece]]:
    """Each piece of text with the gap before it."""
    gap, started = 0, False
    for piece in pieces:
        if type(piece) is Gap:
            if piece > gap:
                gap = piece
            continue
        text = piece if type(piece) is str else piece.text if type(piece) is Span else ""
        if text:
            yield (0 if not started or (gap == 1 and text[:2] in _CLOSING) else gap), text, piece
            gap, started = 0, True


def plain_text(pieces: Iterable[Piece]) -> str:
    # The same rules as `_spaced`, written out because every reply passes through here.
    parts: list[str] = []
    gap = 0
    for piece in pieces:
        if type(piece) is Gap:
            if piece > gap:
                gap = piece
        elif text := piece if type(piece) is str else piece.text if type(piece) is Span else "":
            if gap and parts and not (gap == 1 and text[:2] in _CLOSING):
                parts.append(_GAP_TEXT[gap])
            parts.append(text)
            gap = 0
    return printable("".join(parts))


def paragraphs_of(pieces: Iterable[Piece]) -> tuple[tuple[Span, ...], ...]:
    paragraphs: list[list[Span]] = []
    for gap, text, piece in _spaced(pieces):
        if gap == PARAGRAPH or not paragraphs:
            paragraphs.append([])
        elif gap:
            _extend(paragraphs[-1], Span(_GAP_TEXT[gap]))
        text = printable(text)
        _extend(paragraphs[-1], piece._replace(text=text) if isinstance(piece, Span) else Span(text))
    return tuple(map(tuple, paragraphs))


def _extend(spans: list[Span], span: Span) -> None:
    if spans and spans[-1][1:] == span[1:]:
        span = span._replace(text=spans.pop().text + span.text)
    spans.append(span)


@dataclass(eq=False)
class Reply:
    """The answer to one input, and where it left the player. `room` and `inventory` hold ids."""

    input: str
    status: str
    signals: tuple[str, ...]
    room: str
    inventory: tuple[str, ...]
    score: int
    turn: int
    outcome: str | None
    pieces: Sequence[Piece] = field(repr=False)
    _text: str | None = field(default=None, repr=False, init=False)

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = plain_text(self.pieces)
        return self._text

    @property
    def paragraphs(self) -> tuple[tuple[Span, ...], ...]:
        """The text as styled spans. A span may hold a line break."""
        return paragraphs_of(self.pieces)

    @property
    def cues(self) -> tuple[Cue, ...]:
        return tuple(piece for piece in self.pieces if isinstance(piece, Cue) and type(piece) is not Blocking)

    @property
    def pages(self) -> tuple["Reply", ...]:
        """The reply divided at each `<more/>` that has text on both sides. Each page has its own text and cues."""
        pages: list[list[Piece]] = [[]]
        for piece in self.pieces:
            pages[-1].append(piece)
            if piece == MORE and plain_text(pages[-1]):
                pages.append([])
        if len(pages) > 1 and not plain_text(pages[-1]):
            pages[-2:] = [pages[-2] + pages[-1]]
        return tuple(replace(self, pieces=page) for page in pages)

    def to_json(self) -> dict[str, Any]:
        return {
            "input": self.input,
            "status": self.status,
            "text": self.text,
            "signals": list(self.signals),
            "room": self.room,
            "inventory": list(self.inventory),
            "score": self.score,
            "turn": self.turn,
            "outcome": self.outcome,
            "cues": [cue.to_json() for cue in self.cues],
        }
