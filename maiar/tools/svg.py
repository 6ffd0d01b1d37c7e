"""What the SVG pictures share: text and lines."""

import unicodedata
from collections.abc import Sequence
from html import escape
from math import dist

from maiar.source import printable

Point = tuple[float, float]
FONTS = "'Source Sans Pro', 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif"
_CORNER = 9


def width_in_ems(text: str) -> float:
    """A generous guess at a text's width, since the viewer chooses the font."""
    return sum(map(_letter_ems, text))


def _letter_ems(letter: str) -> float:
    if letter in "MWmw" or unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1
    return 0.34 if letter in " .,:;'!()-fijlrtI" else 0.72 if letter.isupper() else 0.6


def text_at(at: Point, text: str, size: int, style: str = "") -> str:
    """Text whose letters are centred on the height of `at`."""
    return f'<text x="{at[0]:.1f}" y="{at[1] + size * 0.35:.1f}" font-size="{size}" {style}>{escaped(text)}</text>'


def rounded_path(points: Sequence[Point]) -> str:
    """A polyline with its corners rounded."""
    steps = [f"M{xy(points[0])}"]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        into, out = (between(corner, end, min(0.5, _CORNER / dist(corner, end))) for end in (before, after))
        steps.append(f"L{xy(into)} Q{xy(corner)} {xy(out)}")
    return " ".join([*steps, f"L{xy(points[-1])}"])


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def xy(point: Point) -> str:
    return f"{point[0]:.1f},{point[1]:.1f}"


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def escaped(text: str) -> str:
    return escape(one_line(text), quote=False)
