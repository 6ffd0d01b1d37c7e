"""Panels that slide in from the top of the window."""

from collections.abc import Callable

from maiar.present.canvas import Canvas, Target
from maiar.present.controller import Controller
from maiar.present.drawer import TAB_HEIGHT, panels_in, tray_of
from maiar.present.geometry import Box
from maiar.present.layout import Cell
from maiar.present.painters import widgets
from maiar.present.pointer import Pointer
from maiar.present.tween import Tween

_SECONDS = 0.18


class DrawerPainter:
    """It is out while `pinned`, while the keys point into it, or while a mouse that came by its tab is on it."""

    def __init__(self, play: Controller, pointer: Pointer) -> None:
        self._play, self._pointer = play, pointer
        self.pinned = self._hovered = self._out = False
        self._slide = Tween(0, 0)

    def toggle(self) -> None:
        self.pinned = not self.pinned

    def paint(self, canvas: Canvas, cell: Cell, paint_panel: Callable[[str, Box], object]) -> None:
        scale, carried = canvas.scale, self._play.view["inventory"]
        label = self._play.words("drawer", count=len(carried))
        width = widgets.button_width(canvas, label) + 24 * scale
        tab = Box(canvas.box.centre[0] - width / 2, 0, width, TAB_HEIGHT * scale)
        whole = canvas.box.cut_top(tab.height + tray_of(cell, canvas.box.width, scale).height)[0]
        if not self._play.overlays:
            self._hovered = canvas.mouse is not None and (whole if self._hovered else tab).holds(*canvas.mouse)
        out = self.pinned or self._hovered or self._pointer.is_in_inventory
        if out != self._out:
            self._out, self._slide = out, Tween(canvas.now, _SECONDS * (not canvas.still))
        share = self._slide.eased(canvas)
        if shown := share if out else 1 - share:
            box = whole.moved(0, round(whole.height * (shown - 1)))
            canvas.fill(box, canvas.skin.colours.backdrop, 0.6)
            canvas.target(box, Target(self))
            for panel, space in panels_in(cell, box.cut_top(tab.height)[1], scale):
                paint_panel(panel.kind, widgets.frame(canvas, space, panel.frame))
        with canvas.clipped(tab):
            radius = canvas.skin.frames["button"].radius * scale
            canvas.plate(
                tab.inset(0, -radius).moved(0, -radius), canvas.skin.colours.panel, radius=radius, border=scale
            )
        colour = canvas.skin.colours.accent if self.pinned else canvas.skin.colours.text
        canvas.label(tab.inset(11 * scale, 0), label, colour=colour)
        widgets.arrow(canvas, (tab.right - 16 * scale, tab.centre[1]), 5 * scale, 180 * (not self.pinned), colour)
        canvas.target(tab, Target((self, "tab"), click=lambda x, y: self.toggle(), name=self._play.words("carrying")))
