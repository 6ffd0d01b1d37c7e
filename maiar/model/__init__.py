"""Plain definitions, game state, requests and replies."""

from maiar.model.cues import Cue
from maiar.model.definitions import DIRECTIONS, FLAGS, OPPOSITE, PART, ActionSource, Definitions, Entity, Parts
from maiar.model.journal import ABSENT, Journal, Section, Table
from maiar.model.output import NO_PASSAGE, Mark, Output, Passage
from maiar.model.reply import LINE, PARAGRAPH, SPACE, Piece, Reply, Span, plain_text
from maiar.model.request import Request
from maiar.model.state import SECOND, TICK, TICKS_A_SECOND, State
from maiar.model.values import Value
from maiar.model.word_lists import Language

__all__ = [
    "ABSENT",
    "DIRECTIONS",
    "FLAGS",
    "LINE",
    "NO_PASSAGE",
    "OPPOSITE",
    "PARAGRAPH",
    "PART",
    "SECOND",
    "SPACE",
    "TICK",
    "TICKS_A_SECOND",
    "ActionSource",
    "Cue",
    "Definitions",
    "Entity",
    "Journal",
    "Language",
    "Mark",
    "Output",
    "Parts",
    "Passage",
    "Piece",
    "Reply",
    "Request",
    "Section",
    "Span",
    "State",
    "Table",
    "Value",
    "plain_text",
]
