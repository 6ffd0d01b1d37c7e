"""The transcript as a strip: it rises over the room to show the latest reply, and opens to show them all."""

from collections.abc import Callable, Sequence

from maiar.present.canvas import Canvas, Target
from maiar.present.controller import Controller
from maiar.present.geometry import Box
from maiar.present.layout import Cell
from maiar.present.painters import widgets
from maiar.present.painters.panels.story import StoryPanel
from maiar.present.strip import OPEN_MARGIN, Strip

_HANDLE = 26
# To keep clear of figures, it narrows to no less than this.
_NARROWEST = 440
# Over figures it stops below this share of each, to leave their faces, though it always has this share of its height.
_HEAD_AND_SHOULDERS, _LEAST_SHARE = 0.35, 0.5


class StripPainter(Strip):
    """`top` is how high it reached when it was last painted."""

    def __init__(self, play: Controller, story: StoryPanel) -> None:
        super().__init__(play)
        self._story, self.top = story, 0.0
        # Paragraph numbers: where the news starts, how far it has been in sight, and the count at the last frame.
        self._start = self._read = self._count = 0
        self._overflows = False
        self._column: tuple[object, Box, float] | None = None

    @property
    def has_news(self) -> bool:
        """Whether it would rise, if nothing held it down."""
        return self._overflows and not self.lowered

    @property
    def is_read(self) -> bool:
        return self._read >= self._play.transcript.count

    def paint(self, canvas: Canvas, cell: Cell, base: Box, figures: Callable[[], Sequence[Box]]) -> Box:
        """`base` is the inside of its panel, and the first of the `figures` matters most. Returns the story's box."""
        scale, transcript = canvas.scale, self._play.transcript
        padding = canvas.skin.frames[cell.frame].padding * scale
        self._follow()
        text, side = base.cut_left(base.width - _HANDLE * scale)
        if self.opened:
            height = base.bottom - OPEN_MARGIN * scale
        else:
            text, height = self._risen(canvas, text, cell.grow * scale, padding, figures)
        rise = max(0, min(height - base.height, base.y - OPEN_MARGIN * scale))
        box = Box(text.x, text.y - rise, text.width, text.height + rise)
        self.top = box.y - padding
        right = base.right if text.right >= side.x - 1 else text.right
        veil = Box(text.x - padding, self.top, right - text.x + 2 * padding, rise)
        canvas.fill(veil, canvas.skin.colours.panel, 0.96 if self.opened else 0.82)
        if self.opened:
            canvas.target(veil, Target(self))
        # Until it is opened, clicks on the risen part reach the room.
        self._story.paint(canvas, box, selectable=box if self.opened else text)
        if transcript.has_more:
            self._read = max(self._read, transcript.visible()[-1].paragraph)
        else:
            self._read = transcript.count
        self._paint_handle(canvas, side.cut_top(_HANDLE * scale)[0])
        return box

    def _risen(
        self, canvas: Canvas, whole: Box, most: float, padding: float, figures: Callable[[], Sequence[Box]]
    ) -> tuple[Box, float]:
        """The part of the base that the text takes, and its height. It is chosen once for each reply or close-up."""

        def height_in(column: Box, limit: float) -> float:
            return self._story.height_for(canvas, column.width, self._start, limit)

        is_close_up = bool(self._play.stage.close_up)
        key = self._count, whole, canvas.type, is_close_up
        if self.is_held_down:
            self._column = None
        elif self._column is None or self._column[0] != key:
            height = height_in(whole, most)
            boxes = (
                [box.inset(-2 * padding, 0) for box in figures()] if height > whole.height and not is_close_up else []
            )
            hidden = [box for box in boxes if box.bottom > whole.bottom - height]
            choices = (_widest_gap(whole, boxes), _widest_gap(whole, boxes[:1])) if hidden else ()
            column = next((gap for gap in choices if gap.width >= _NARROWEST * canvas.scale), whole)
            self._column = key, column, _height_under_faces(column, boxes, most)
        column = self._column[1] if self._column else whole
        height = height_in(*self._column[1:]) if self._column else 0
        self._overflows = height > whole.height
        gives_way = self.gives_way(canvas.mouse, whole.bottom - height, whole.y - padding)
        return column, 0 if gives_way else height

    def _follow(self) -> None:
        """A new reply starts the strip afresh, after whatever of the last one was never in sight."""
        transcript = self._play.transcript
        if self._count == transcript.count:
            return
        asked = transcript.asked_at >= self._count
        if asked or self.lowered:
            self._start = self._read if self._read < self._count else max(self._count, transcript.asked_at)
        if asked and not self.opened:
            transcript.show_from(self._start)
        self._count = transcript.count
        self.rise()

    def _paint_handle(self, canvas: Canvas, box: Box) -> None:
        key = self, "handle"
        if canvas.hot == key:
            widgets.highlight(canvas, box)
        widgets.arrow(canvas, box.centre, 7 * canvas.scale, 180 * self.opened, canvas.skin.colours.accent)
        hint = self._play.words("close-story") if self.opened else self._play.words("open-story")
        canvas.target(box, Target(key, hint, lambda x, y: self.toggle()))


def _height_under_faces(column: Box, figures: Sequence[Box], most: float) -> float:
    behind = [box for box in figures if box.x < column.right - 1 and box.right > column.x + 1]
    heights = (column.bottom - box.y - box.height * _HEAD_AND_SHOULDERS for box in behind)
    return max(most * _LEAST_SHARE, min([most, *heights]))


def _widest_gap(box: Box, figures: Sequence[Box]) -> Box:
    """The widest part of a box that lies under none of the figures."""
    gaps, left = [], box.x
    for figure in sorted(figures):
        gaps.append((left, min(figure.x, box.right)))
        left = max(left, figure.right)
    left, right = max((*gaps, (left, box.right)), key=lambda gap: gap[1] - gap[0])
    return Box(left, box.y, right - left, box.height).snapped()
