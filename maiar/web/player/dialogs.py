"""What lies over the game, as dialogs: the title, menus, the notebook and the map."""

from functools import partial

from maiar.present.canvas import Canvas
from maiar.present.geometry import Box
from maiar.present.notebook import NotebookEntry, NotebookScreen
from maiar.present.overlays import MapScreen, Menu, Overlay, Row, TitleScreen
from maiar.present.painters.panels.automap import MapPanel
from maiar.present.painters.still import paint_still
from maiar.present.painters.title_screen import paint_cover
from maiar.session.saved_games import SavedGame
from maiar.web.player.kit import Kit
from maiar.web.player.nodes import DomNode, button, icon_button, node

NAME_FIELD = "save-name"
_STILL = Box(0, 0, 128, 68)
_POSTER_ASPECT = 1.7
_MAP_MARGIN, _MAP_HEAD, _MAP_FOOT = 24, 46, 26


class Dialogs:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._play = kit, kit.play
        self._map: tuple[MapScreen, MapPanel] | None = None
        self._top: Overlay | None = None
        self._count = 0

    def nodes(self) -> list[DomNode]:
        overlays = self._play.overlays
        if not overlays:
            return []
        # Each is a new element, so that it is announced and placed afresh.
        self._count, self._top = self._count + (overlays[-1] is not self._top), overlays[-1]
        title = [self._title(overlays[0])] if isinstance(overlays[0], TitleScreen) else []
        return title if isinstance(self._top, TitleScreen) else [*title, self._dialog(self._top)]

    def _title(self, screen: TitleScreen) -> DomNode:
        kit, world, on_top = self._kit, self._play.session.world, screen is self._top
        byline = node("p", self._play.words("by", author=world.author)) if world.author else None
        card = node("div.frame.card", [self._rows(screen.menu)], style=kit.framed("popup")) if on_top else None
        cover = kit.picture("cover", kit.box, self._paint_cover)
        # An upright screen shows only a sliver of the cover, so there it is also shown small.
        small = Box(0, 0, kit.box.width, min(kit.box.width / _POSTER_ASPECT, kit.box.height * 0.38))
        poster = kit.picture("poster", small, self._paint_cover) if kit.box.height > 1.2 * kit.box.width else None
        name = node("header", [node("h1", world.title), byline]) if on_top else None
        return node("div.title-screen", [cover, name, poster, card], key="title")

    def _paint_cover(self, canvas: Canvas, box: Box) -> None:
        paint_cover(canvas, self._play)

    def _dialog(self, overlay: Overlay) -> DomNode:
        if isinstance(overlay, Menu):
            title, classes, parts = overlay.title, self._menu_classes(overlay), self._menu(overlay)
        elif isinstance(overlay, MapScreen):
            title, classes, parts = self._play.words("map"), ".atlas", self._atlas(overlay)
        else:
            assert isinstance(overlay, NotebookScreen)
            title, classes, parts = self._play.words("notebook"), ".wide", self._notebook(overlay)
        card = node(
            f"section.frame.card{classes}",
            parts,
            role="dialog",
            aria_modal="true",
            aria_label=title,
            tabindex="-1",
            style=self._kit.framed("popup"),
        )
        outside = node("div.outside", on={"click": overlay.close, "contextmenu": overlay.close})
        return node("div.veil", [outside, card], key=f"dialog {self._count}")

    def _menu_classes(self, menu: Menu) -> str:
        return ".popup" if menu.at else ".wide" if any(row.saved for row in menu.rows()) else ""

    def _menu(self, menu: Menu) -> list[DomNode | None]:
        field = node(
            "input",
            id=NAME_FIELD,
            type="text",
            aria_label=self._play.words("save-name"),
            autocomplete="off",
            autocapitalize="off",
            maxlength="60",
            data_focus=menu.chosen == 0,
            on={"focusin": partial(setattr, menu, "chosen", 0)},
        )
        close = icon_button("close", self._play.words("close"), menu.close) if self._kit.handheld else None
        return [
            node("header", [node("h2", menu.title), close]),
            node("p.note", menu.note) if menu.note else None,
            field if menu.editor else None,
            self._rows(menu),
        ]

    def _rows(self, menu: Menu) -> DomNode:
        rows = menu.rows()
        centred = not menu.at and not any(row.value for row in rows)
        listed = [node("li", self._row(menu, row, index)) for index, row in enumerate(rows)]
        return node("ul.rows.centred" if centred else "ul.rows", listed)

    def _row(self, menu: Menu, row: Row, index: int) -> list[DomNode | None]:
        label, value = node("span.name", row.label), node("span.value", row.value) if row.value else None
        chosen = index == menu.chosen and not (menu.editor and index == 0)
        on = {"focusin": partial(setattr, menu, "chosen", index), "click": partial(menu.choose, row)}
        if not (row.choose or row.adjust):
            return [node("div.row", [label, value], tabindex="-1", data_focus=chosen)]
        content = self._save(row.label, row.saved) if row.saved else [label, value]
        main = node("button.row", content, on=on, data_focus=chosen)
        if not row.adjust:
            return [main]
        steps = (("left", "less-of", -1), ("right", "more-of", 1))
        return [
            main,
            *(
                icon_button(way, self._play.words(x, setting=row.label), partial(row.adjust, n), tabindex="-1")
                for way, x, n in steps
            ),
        ]

    def _save(self, name: str, game: SavedGame) -> list[DomNode | None]:
        kit, view, (room, *progress) = self._kit, game.view, game.whereabouts
        box = _STILL.scaled(kit.unit * (0.75 if kit.handheld else 1))
        still = view and kit.picture(
            f"save {game.name}", box, lambda canvas, box: paint_still(canvas, box, view, self._play.files)
        )
        lines = [
            node("strong", name),
            node("span" if view else "span.error", room),
            node("small", "  ·  ".join(filter(None, (*progress, game.when)))),
        ]
        return [still or None, node("span.saved", lines)]

    def _notebook(self, notebook: NotebookScreen) -> list[DomNode | None]:
        page = node(
            "div.scrolling",
            map(self._entry, notebook.entries()),
            tabindex="0",
            role="group",
            aria_label=self._play.words("notebook"),
            data_focus=True,
        )
        return [
            node("header", [node("h2", self._play.words("notebook"))]),
            page,
            node("p.asking", notebook.prompt, role="status") if notebook.prompt else None,
            button(self._play.words("back"), notebook.close),
        ]

    def _entry(self, entry: NotebookEntry) -> DomNode:
        if entry.mark == "heading":
            return node("h3.caption", entry.text)
        text = [node("strong" if span.style else "span", span.text) for span in entry.spans]
        if entry.choose:
            pressed = "true" if entry.is_chosen else "false"
            return node("button.entry.is-note", text, on={"click": entry.choose}, aria_pressed=pressed)
        done = node("span.spoken", self._play.words("done")) if entry.mark == "done" else None
        return node(f"p.entry.is-{entry.mark}", [done, *text])

    def _atlas(self, screen: MapScreen) -> list[DomNode | None]:
        kit, unit = self._kit, self._kit.unit
        if not self._map or self._map[0] is not screen:
            self._map = screen, MapPanel(self._play, partial(self._walk, screen), screen.viewport)
        inside = kit.box.inset((4 if kit.handheld else _MAP_MARGIN) * unit + kit.padding("popup"))
        box = inside._replace(height=max(1, inside.height - (_MAP_HEAD + _MAP_FOOT) * unit))
        head = [
            node("h2", self._play.words("map")),
            icon_button("minus", self._play.words("zoom-out"), partial(screen.viewport.step_zoom, 2)),
            icon_button("plus", self._play.words("zoom-in"), partial(screen.viewport.step_zoom, -2)),
            button(self._play.words("close"), screen.close, data_focus=True),
        ]
        advice = node(
            "p.advice", self._play.words("map-by-touch") if kit.display.touch else self._play.words("map-advice")
        )
        return [
            node("header", head),
            kit.usable_picture("atlas", box, self._map[1].paint, self._play.words("map")),
            advice,
        ]

    def _walk(self, screen: MapScreen, room: str) -> None:
        screen.close()
        self._play.walk_to(room)
