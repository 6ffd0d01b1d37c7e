"""Where the drawer's parts lie, in a window or a page."""

from maiar.present.geometry import Box
from maiar.present.layout import Cell, place

TAB_HEIGHT = 28
_GAP = 6


def tray_of(drawer: Cell, width: float, scale: float) -> Box:
    """The part below the tab, measured from its own corner."""
    return Box(0, 0, width, (drawer.size + _GAP) * scale)


def panels_in(drawer: Cell, tray: Box, scale: float) -> list[tuple[Cell, Box]]:
    gap = _GAP * scale
    return list(place(drawer, tray.inset(gap, gap / 2), gap, scale))
