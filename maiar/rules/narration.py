"""Taking back an action's report while keeping what was said around it."""

from maiar.model import Cue, Piece, Span

# Empty spans, so they show nothing. Between them stands text that is no part of the enclosing action's report.
BEGIN_ASIDE = Span("", "begin")
END_ASIDE = Span("", "end")


def drop_report(out: list[Piece], start: int, end: int) -> None:
    """Blank a stretch in place, so that other positions stay valid."""
    depth = 0
    for index in range(start, end):
        piece = out[index]
        if piece is BEGIN_ASIDE:
            depth += 1
        elif piece is END_ASIDE:
            depth -= 1
        elif depth == 0 and not isinstance(piece, Cue):
            out[index] = ""
