"""The player's goals and notes, on a card."""

from collections.abc import Hashable, Sequence

from maiar.present.canvas import Canvas, Target
from maiar.present.controller import Controller
from maiar.present.geometry import Box
from maiar.present.line_breaks import Line, wrap
from maiar.present.notebook import NotebookEntry, NotebookScreen
from maiar.present.painters import widgets

_WIDTH, _INDENT, _GAP = 620, 30, 8


class NotebookPainter:
    def __init__(self, notebook: NotebookScreen, play: Controller) -> None:
        self._notebook, self._play = notebook, play
        self._scroller = widgets.Scroller()

    def paint(self, canvas: Canvas) -> None:
        scale, notebook, space = canvas.scale, self._notebook, canvas.box.inset(16 * canvas.scale)
        canvas.targets.clear()
        canvas.target(canvas.box, Target("outside", click=lambda x, y: notebook.close()))
        canvas.fill(canvas.box, "#000000", 0.55)
        width, padding = min(_WIDTH * scale, space.width), 2 * canvas.skin.frames["popup"].padding * scale
        entries, line = list(notebook.entries()), canvas.type.height("")
        texts = [wrap(x.spans, width - padding - (_INDENT + 24) * scale, canvas.type) for x in entries]
        heights = [len(lines) * line + _GAP * scale for lines in texts]
        head, foot = canvas.type.height("title") + _GAP * scale, (widgets.BUTTON_HEIGHT + _GAP) * scale
        prompt = widgets.wrapped(canvas, notebook.prompt, "em", width - padding) if notebook.prompt else []
        foot += len(prompt) * line + _GAP * scale * bool(prompt)
        card = space.centred(width, min(space.height, head + sum(heights) + foot + padding + 1))
        canvas.target(card, Target(self))
        title, rest = widgets.card(canvas, card).cut_top(head)
        canvas.label(title, self._play.words("notebook"), "title", canvas.skin.colours.accent, 0.5)
        page, end = rest.cut_top(rest.height - foot)
        asking, end = end.cut_top(foot - (widgets.BUTTON_HEIGHT + _GAP) * scale)
        widgets.lines(canvas, asking, prompt, "em", canvas.skin.colours.accent)
        widgets.button(
            canvas, end.centred(120 * scale, widgets.BUTTON_HEIGHT * scale), self._play.words("back"), notebook.close
        )
        self._scroller.offset += notebook.take_scrolling() * line
        with self._scroller.over(canvas, page, sum(heights)) as rest:
            for number, (entry, lines, height) in enumerate(zip(entries, texts, heights, strict=True)):
                box, rest = rest.cut_top(height)
                if box.overlap(page).area:
                    _offer(canvas, box, entry, (self, number))
                    _paint_entry(canvas, box.inset(6 * scale, _GAP * scale / 2), entry, lines)


def _offer(canvas: Canvas, box: Box, entry: NotebookEntry, key: Hashable) -> None:
    if choose := entry.choose:
        if entry.is_chosen or canvas.hot == key:
            widgets.highlight(canvas, box, outlined=entry.is_chosen)
        canvas.target(box, Target(key, click=lambda x, y: choose(), name=entry.text))


def _paint_entry(canvas: Canvas, box: Box, entry: NotebookEntry, lines: Sequence[Line]) -> None:
    colours, scale = canvas.skin.colours, canvas.scale
    if entry.mark == "heading":
        widgets.caption(canvas, box, entry.text)
        return
    margin, text = box.cut_left(_INDENT * scale)
    mark = margin.cut_top(canvas.type.height(""))[0].centred(14 * scale, 14 * scale)
    colour = colours.dim if entry.mark in ("done", "none") else colours.text
    for row, line in enumerate(lines):
        baseline = text.y + row * canvas.type.height("") + canvas.type.baseline("")
        for run in line.runs:
            words, style, _ = run.span
            canvas.text(words, text.x + run.x, baseline - canvas.type.baseline(style), style, colour)
    if entry.mark == "note":
        canvas.plate(mark.inset(4 * scale), colours.accent, radius=mark.width)
    elif entry.mark != "none":
        canvas.plate(mark, "", radius=2 * scale, border=scale, line=colours.dim)
    if entry.mark == "done":
        tick = [(mark.x + mark.width * x, mark.y + mark.height * y) for x, y in ((0.2, 0.5), (0.45, 0.8), (1.1, 0))]
        canvas.strokes([tick], 2.5 * scale, colours.accent)
