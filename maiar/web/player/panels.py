"""The game's part of the page: the panels of a layout, and the drawer that slides over them."""

from functools import partial

from maiar.present import action_menus
from maiar.present.contents import choice_label, ending_buttons, ending_title
from maiar.present.drawer import TAB_HEIGHT, panels_in, tray_of
from maiar.present.geometry import Box
from maiar.present.layout import Cell, arrange
from maiar.present.painters.panels.automap import MapPanel
from maiar.present.painters.panels.compass import CompassPanel
from maiar.present.strip import OPEN_MARGIN, Strip
from maiar.present.viewport import Viewport
from maiar.web.player import bars, things
from maiar.web.player.kit import Kit
from maiar.web.player.layouts import layout_of
from maiar.web.player.look import box_style
from maiar.web.player.nodes import DomNode, button, icon_button, node
from maiar.web.player.scene import ScenePicture

# The order of reading and of Tab, which is the same in every layout.
_ORDER = "status", "room", "transcript", "tools", "input"
_BARS = "status", "tools", "input"
_BAR_PADDING, _PANEL_PADDING = 4, 12


class Drawer:
    """On a phone it covers the story, so any command closes it. Elsewhere it also comes out while `hovered`."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._opened_at: int | None = None
        self.hovered = False

    @property
    def is_out(self) -> bool:
        return self._opened_at is not None and (not self._kit.handheld or self._opened_at == self._kit.play.commands)

    def toggle(self) -> None:
        self._opened_at, self.hovered = None if self.is_out else self._kit.play.commands, False


class PagePanels:
    """Has the parts that `Keyboard` works."""

    def __init__(self, kit: Kit, scene: ScenePicture) -> None:
        self._kit, self._scene, self._play = kit, scene, kit.play
        self.room, self.strip, self.drawer, self.entry = scene.room, Strip(kit.play), Drawer(kit), self
        self._map, self._compass = MapPanel(kit.play, kit.play.walk_to, Viewport()), CompassPanel(kit.play)
        self._boxes: dict[str, Box] = {}
        self._rising = False

    def offer_actions(self) -> None:
        action_menus.offer_actions(self._play, 0, 0)

    @property
    def strip_is_down(self) -> bool:
        """Unlike the window's, it stays up under the mouse, which may have come to select its text."""
        return self._rising and self.strip.gives_way(None, 0, 0)

    def strip_stands(self, height: float) -> None:
        """The page has measured it."""
        if "room" in self._boxes:
            top = self._boxes["transcript"].bottom - height
            self._scene.covered = max(0, self._boxes["room"].bottom - top) * self._kit.display.density

    def nodes(self) -> list[DomNode]:
        """Until the game has begun there are only the story and the line, where typing begins it."""
        kit, play = self._kit, self._play
        layout = layout_of(kit.skin, play.view, kit.box, kit.unit)
        cells = sorted(arrange([layout], kit.box, kit.unit), key=lambda x: (*_ORDER, x[0].kind).index(x[0].kind))
        self._boxes, self._rising = {cell.kind: box for cell, box in cells}, any(cell.grow for cell, _ in cells)
        if not self._rising:
            self.strip.opened, self._scene.covered = False, 0
        nodes = [self._panel(*each) for each in cells if play.started or each[0].kind in ("transcript", "input")]
        if play.started and kit.handheld and self.drawer.is_out:
            nodes.append(self._panel(Cell("inventory", frame=self._frame_of(cells)), self._boxes["transcript"]))
        elif play.started and layout.drawer:
            nodes.append(self._drawer(layout.drawer))
        return nodes

    def _frame_of(self, cells: list[tuple[Cell, Box]]) -> str:
        return next(cell.frame for cell, _ in cells if cell.kind == "transcript")

    def _panel(self, cell: Cell, box: Box) -> DomNode:
        kit, kind = self._kit, cell.kind
        most = _BAR_PADDING if kind in _BARS else _PANEL_PADDING
        style, classes = box_style(box) + kit.framed(cell.frame, most), ".bar" * (kind in _BARS)
        if cell.grow:
            style, classes = style + self._rising_style(cell, box), ".rising" + ".opened" * self.strip.opened
        inside = self._contents(kind, box.inset(kit.padding(cell.frame, most)))
        return node(f"div.panel.frame.{kind}{classes}", inside, key=kind, style=style)

    def _contents(self, kind: str, box: Box) -> list[DomNode | None]:
        kit, view = self._kit, self._play.view
        match kind:
            case "status":
                return bars.status_bar(kit, box.width)
            case "input":
                return bars.input_bar(kit, self._play.submit)
            case "tools":
                return bars.tool_bar(kit, self._drawer_button(), self._reveal)
            case "transcript":
                return self._story()
            case "room":
                canvas = kit.picture("room", box, self._scene, live=True, label=view["room"]["name"])
                return [canvas, None if kit.handheld else bars.holding(kit), self._status_line(over_room=True)]
            case "map":
                return [kit.usable_picture("map", box, self._map.paint, self._play.words("map"))]
            case "compass":
                return [kit.usable_picture("compass", box, self._compass.paint, self._play.words("exits"))]
        return [node("div.scrolling", things.lists(kit, kind))]

    def _story(self) -> list[DomNode | None]:
        play, strip = self._play, self.strip
        read_on = button(play.words("more"), play.read_on, ".more.keeps-focus", tabindex="-1", aria_hidden="true")
        go_on = button(play.words("go-on"), play.read_on, ".next") if play.pages else None
        log = node("div", role="log", aria_label=play.words("story"), tabindex="0" if play.started else None)
        covering = self._scene.covered > 1 and not strip.opened
        hint = play.words("page-close-story") if strip.opened else play.words("page-open-story")
        return [
            self._status_line(over_room=False),
            node("div.pages", [log, read_on, go_on]),
            self._ending() if play.has_ended and not play.session.asking else self._choices(),
            icon_button("down" if strip.opened else "up", hint, strip.toggle, ".handle") if self._rising else None,
            icon_button("down", play.words("lower-story"), self._lower, ".handle.lower") if covering else None,
        ]

    def _choices(self) -> DomNode | None:
        play, question = self._play, self._play.view["question"]
        if not question or not play.started:
            return None
        buttons = [
            button(choice_label(x), partial(play.command, x["command"], x["label"]), ".taken" * x.get("taken", False))
            for x in question["choices"]
        ]
        return node(
            "div.choices", buttons, key=f"choices {play.commands}", role="group", aria_label=play.words("choices")
        )

    def _ending(self) -> DomNode:
        buttons = [button(each.label, each.click) for each in ending_buttons(self._play, self._kit.screens)]
        return node("div.ending", [node("h2", ending_title(self._play)), node("div", buttons)], key="ending")

    def _status_line(self, *, over_room: bool) -> DomNode | None:
        entries = self._play.view["status"]
        if not entries or not self._play.started or over_room != (self._rising and "room" in self._boxes):
            return None
        parts = [node("li", [node("span", each["label"]), node("strong", each["text"])]) for each in entries]
        return node("ul.entries", parts)

    def _rising_style(self, cell: Cell, base: Box) -> str:
        unit = self._kit.unit
        highest = max(base.height, base.bottom - OPEN_MARGIN * unit)
        most = highest if self.strip.opened else base.height if self.strip_is_down else min(highest, cell.grow * unit)
        least = highest if self.strip.opened else base.height
        place = f"top:auto;bottom:{self._kit.box.height - base.bottom:.2f}px;height:auto;"
        return f"{place}min-height:{least:.2f}px;max-height:{max(least, most):.2f}px;"

    def _drawer_button(self) -> DomNode:
        label, out = self._play.words("drawer", count=len(self._play.view["inventory"])), self.drawer.is_out
        return button(label, self.drawer.toggle, ".tab", key="tab", aria_expanded="true" if out else "false")

    def _drawer(self, cell: Cell) -> DomNode:
        kit, unit, drawer, tray = self._kit, self._kit.unit, self.drawer, None
        if drawer.is_out or drawer.hovered or kit.pointer.is_in_inventory:
            whole = tray_of(cell, kit.box.width, unit)
            panels = [self._panel(*each) for each in panels_in(cell, whole, unit)]
            tray = node("div.tray", panels, style=f"height:{whole.height:.2f}px")
        hover = partial(setattr, drawer, "hovered")
        on = {} if kit.display.touch else {"pointerenter": partial(hover, True), "pointerleave": partial(hover, False)}
        style = f"--tab:{TAB_HEIGHT * unit:.2f}px"
        return node("div.drawer", [self._drawer_button(), tray], key="drawer", on=on, style=style)

    def _lower(self) -> None:
        self.strip.lowered = True
        self._play.transcript.scroll_to(1)

    def _reveal(self) -> None:
        self._kit.pointer.revealing = not self._kit.pointer.revealing
