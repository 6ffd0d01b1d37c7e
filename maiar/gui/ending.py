"""The card that closes a game. It lies over the room, so that the last words can still be read."""

from collections.abc import Callable

from maiar.gui import widgets
from maiar.gui.canvas import Canvas, Target
from maiar.gui.panels.status import progress
from maiar.gui.play import Play
from maiar.present.geometry import Box


def paint_ending(canvas: Canvas, box: Box, play: Play, buttons: dict[str, Callable[[], object]]) -> None:
    scale, colours, height = canvas.scale, canvas.skin.colours, canvas.type.height
    real_time, gap = play.session.world.real_time, 8 * scale
    buttons = {label: click for label, click in buttons.items() if label != "Undo" or not real_time}
    widths = [widgets.button_width(canvas, label) + gap for label in buttons]
    padding = 2 * (canvas.skin.frames["popup"].padding + 6) * scale
    tall = height("title") + height("label") + widgets.BUTTON_HEIGHT * scale + 2 * gap + padding
    canvas.fill(box, "#000000", 0.2 if play.view["outcome"] == "won" else 0.6)
    canvas.target(box, Target("ending"))
    place = box.centred(max(sum(widths) + padding, 300 * scale), tall)
    place = place.moved(0, max(0, box.bottom - place.bottom - 14 * scale)).kept_in(canvas.box)
    title, rest = widgets.card(canvas, place).inset(6 * scale).cut_top(height("title"))
    canvas.label(title, "Victory" if play.view["outcome"] == "won" else "The End", "title", colours.accent, 0.5)
    figures, rest = rest.cut_top(height("label") + gap)
    canvas.label(figures, "  ·  ".join(progress(play.view, real_time=real_time)), "label", colours.dim, 0.5)
    rest = rest.cut_top(gap)[1]
    rest = rest.centred(sum(widths), rest.height)
    for (label, click), width in zip(buttons.items(), widths, strict=True):
        place, rest = rest.cut_left(width)
        widgets.button(canvas, place.inset(gap / 2, 0), label, click)
