"""Paints a whole frame: the skin's backdrop, its panels, and whatever lies over them."""

from functools import partial

from maiar.present.canvas import Canvas, Memo, Painted
from maiar.present.controller import LOOK_SECONDS, Controller
from maiar.present.drawer import TAB_HEIGHT
from maiar.present.geometry import Box
from maiar.present.layout import Cell, arrange, layout_for
from maiar.present.notebook import NotebookScreen
from maiar.present.overlays import MapScreen, Menu, Overlay, TitleScreen
from maiar.present.painters import widgets
from maiar.present.painters.drawer import DrawerPainter
from maiar.present.painters.ending import paint_ending
from maiar.present.painters.map_screen import MapPainter
from maiar.present.painters.menu import MenuPainter
from maiar.present.painters.notebook import NotebookPainter
from maiar.present.painters.panel import RoomStage
from maiar.present.painters.panels.automap import MapPanel
from maiar.present.painters.panels.compass import CompassPanel
from maiar.present.painters.panels.entry import EntryPanel
from maiar.present.painters.panels.inventory import InventoryPanel
from maiar.present.painters.panels.items import ItemsPanel
from maiar.present.painters.panels.status import StatusPanel
from maiar.present.painters.panels.story import StoryPanel
from maiar.present.painters.pointer import Hotspots, hotspots
from maiar.present.painters.rooms.panel import RoomPanel
from maiar.present.painters.scene import hold_scene, paint_pause, paint_talk
from maiar.present.painters.status_line import paint_status_line
from maiar.present.painters.strip import StripPainter
from maiar.present.painters.title_screen import TitlePainter, paint_cover
from maiar.present.pointer import Pointer
from maiar.present.screens import Screens
from maiar.present.viewport import Viewport

OverlayPainter = MenuPainter | TitlePainter | MapPainter | NotebookPainter
# The parts of the game's view that each of these panels depends on.
_SHOWN = {
    "status": ("room", "score", "max_score", "turn", "time", "tallies", "notes", "goals"),
    "transcript": ("things", "inventory", "question", "status"),
    "input": (),
    "inventory": ("things", "afar", "inventory", "sprites"),
    "carried": ("inventory", "sprites"),
    "items": ("inventory", "sprites"),
    "nearby": ("things", "afar", "sprites", "room"),
    "map": ("map", "room"),
    "compass": ("exits",),
}


class FramePainter:
    """`boxes` holds the space inside each panel, as last painted."""

    def __init__(self, play: Controller, screens: Screens, pointer: Pointer) -> None:
        self.room, self.entry = RoomPanel(play), EntryPanel(play)
        self.boxes: dict[str, Box] = {}
        self._play, self._screens = play, screens
        story = StoryPanel(play)
        self.strip, self.drawer = StripPainter(play, story), DrawerPainter(play, pointer)
        self._cells: list[tuple[Cell, Box]] = []
        self._panels: dict[str, RoomStage] = {
            "status": StatusPanel(play, screens),
            "room": self.room,
            "transcript": story,
            "input": self.entry,
            "inventory": InventoryPanel(play, carried=True, nearby=True),
            "carried": InventoryPanel(play, carried=True),
            "items": ItemsPanel(play),
            "nearby": InventoryPanel(play, nearby=True),
            "map": MapPanel(play, play.walk_to, Viewport()),
            "compass": CompassPanel(play),
        }
        self._memo = Memo()
        self._targets: dict[str, slice] = {}
        self._viewed: object = None
        self._resting: object = None
        self._at_rest: dict[str, tuple[Box, Painted]] = {}
        self._overlays: dict[Overlay, OverlayPainter] = {}

    @property
    def scene(self) -> Box:
        """Where the room was last painted."""
        return self.boxes.get("room", Box(0, 0, 0, 0))

    def hotspots(self, canvas: Canvas, panel: str = "room") -> Hotspots:
        """What can be pointed at in one panel of the frame last painted."""
        return hotspots(canvas, canvas.targets[self._targets.get(panel, slice(0))])

    def paint(self, canvas: Canvas) -> None:
        play = self._play
        if play.started:
            self._paint_game(canvas)
        self._overlays = {each: self._overlays.get(each) or self._painter_of(each) for each in play.overlays}
        painters = list(self._overlays.values())
        if len(painters) > 1 and isinstance(painters[0], TitlePainter):
            paint_cover(canvas, play)
        if painters:
            painters[-1].paint(canvas)

    def _paint_game(self, canvas: Canvas) -> None:
        play = self._play
        self._memo.paint(canvas, "furniture", (), partial(self._paint_furniture, canvas))
        self.boxes, self._targets = {}, {}
        self._paint_panels(canvas)
        hold_scene(canvas, self.scene, play)
        clear = self.scene
        if strip := next(((cell, box) for cell, box in self._cells if cell.grow), None):
            self.boxes["transcript"] = self.strip.paint(canvas, *strip, self.room.figure_boxes)
            clear = clear.cut_top(self.strip.top - clear.y)[0]
            space = (clear if clear.area else canvas.box).inset(8 * canvas.scale)
            under_drawer = space.cut_top(TAB_HEIGHT * canvas.scale)[1]
            paint_status_line(canvas, under_drawer, play.view["status"], plated=True)
        else:
            self.strip.opened = False
        self.paint_talk(canvas, clear)
        self.entry.paint_completions(canvas)
        if play.view["outcome"] and "room" in self.boxes and not (play.stage.busy or play.pages):
            paint_ending(canvas, clear, play, self._screens)
        elif play.pause.on and not play.overlays:
            paint_pause(canvas, clear if clear.area else self.boxes["transcript"], play)
        if drawer := layout_for(canvas.skin.layouts, canvas.box, canvas.scale).drawer:
            self.drawer.paint(canvas, drawer, partial(self._paint_panel, canvas))

    def paint_talk(self, canvas: Canvas, scene: Box) -> None:
        paint_talk(canvas, scene, self.room, canvas.targets[self._targets.get("room", slice(None))])

    def _painter_of(self, overlay: Overlay) -> OverlayPainter:
        if isinstance(overlay, TitleScreen):
            return TitlePainter(overlay, self._play)
        if isinstance(overlay, MapScreen):
            return MapPainter(overlay, self._play)
        if isinstance(overlay, NotebookScreen):
            return NotebookPainter(overlay, self._play)
        assert isinstance(overlay, Menu)
        return MenuPainter(overlay, self._play.files)

    def forget(self) -> None:
        """The player has done something, so no panel can be trusted to look as it did."""
        self._memo = Memo()

    def _paint_panels(self, canvas: Canvas) -> None:
        """While the game stands still and only the room moves, the rest is given again with no questions asked."""
        play = self._play
        resting = self._memo, self._cells, play.transcript.count, canvas.hot, canvas.type, canvas.art.version
        if self._viewed is not play.view or self._resting != resting:
            self._viewed, self._resting, self._at_rest = play.view, resting, {}
        for cell, box in self._cells:
            if kept := self._at_rest.get(kind := cell.kind):
                self.boxes[kind], first = kept[0], len(canvas.targets)
                canvas.repeat(kept[1])
                self._targets[kind] = slice(first, len(canvas.targets))
            elif not cell.grow and kind not in _SHOWN:
                self._paint_panel(canvas, kind, box)
            elif not cell.grow and (painted := canvas.keep(partial(self._paint_panel, canvas, kind, box))):
                self._at_rest[kind] = self.boxes[kind], painted

    def _paint_panel(self, canvas: Canvas, kind: str, box: Box) -> None:
        """Until the player acts, a panel is painted again only if what it shows has changed."""
        play, view = self._play, self._play.view
        if kind == "transcript":
            box = paint_status_line(canvas, box, view["status"])
        self.boxes[kind] = box
        paint, first = partial(self._panels[kind].paint, canvas, box), len(canvas.targets)
        if kind in _SHOWN:
            shown = play.looked_at // LOOK_SECONDS if play.clock_runs else [*map(view.get, _SHOWN[kind])]
            self._memo.paint(canvas, kind, (play.transcript.count, box, shown), paint)
        else:
            paint()
        self._targets[kind] = slice(first, len(canvas.targets))

    def _paint_furniture(self, canvas: Canvas) -> None:
        skin = canvas.skin
        canvas.fill(canvas.box, skin.colours.backdrop)
        if skin.backdrop.art:
            canvas.image(skin.backdrop.art, canvas.box.fitted(*skin.backdrop.art_size, cover=True))
        cells = arrange(skin.layouts, canvas.box, canvas.scale)
        self._cells = [(cell, widgets.frame(canvas, box, cell.frame)) for cell, box in cells]
