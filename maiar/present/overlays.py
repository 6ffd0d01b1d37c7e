"""What lies over the game and takes every key and click: menus, the title and the map."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from maiar.present.key_names import ARROWS
from maiar.present.line_editor import LineEditor
from maiar.present.viewport import Viewport
from maiar.session.saved_games import SavedGame

_PANS = {key: (80 * x, 80 * y) for key, (x, y) in ARROWS.items()}
_ZOOMS = {"pageup": -1, "pagedown": 1}


@dataclass(frozen=True)
class Row:
    """Choosing a row closes its menu unless it `stays`. `adjust` steps its `value` back or on.

    A row that stands for a save holds it in `saved`.
    """

    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    stays: bool = False
    saved: SavedGame | None = None


class Overlay:
    """With `typing_closes`, a letter closes it and goes on to the input line."""

    typing_closes = True
    editor: LineEditor | None = None

    def __init__(self, overlays: list[Overlay]) -> None:
        self._overlays = overlays

    def close(self) -> None:
        if self in self._overlays:
            self._overlays.remove(self)

    def key(self, key: str) -> None:
        if key == "escape":
            self.close()


class Menu(Overlay):
    """`rows` is asked afresh for each frame. With `at`, it is a small menu beside that point."""

    def __init__(
        self,
        overlays: list[Overlay],
        title: str,
        rows: Callable[[], list[Row]],
        *,
        at: tuple[float, float] | None = None,
        note: str = "",
        editor: LineEditor | None = None,
    ) -> None:
        super().__init__(overlays)
        self.title, self.rows, self.at, self.note, self.editor = title, rows, at, note, editor
        self.typing_closes = at is not None
        self.chosen = next((index for index, row in enumerate(rows()) if row.choose or row.adjust), 0)
        # Set by a key, for whoever scrolls the rows to clear.
        self.must_reveal = False

    def key(self, key: str) -> None:
        rows = self.rows()
        self.chosen, self.must_reveal = min(self.chosen, len(rows) - 1), True
        row = rows[self.chosen]
        if key == "escape":
            self.close()
        elif key == "enter" or (key == "space" and not self.editor):
            self.choose(row)
        elif key in ("up", "shift+tab", "down", "tab"):
            self.chosen = (self.chosen + (1 if key in ("down", "tab") else -1)) % len(rows)
        elif self.editor:
            self.editor.press(key)
        elif key in ("left", "right") and row.adjust:
            row.adjust(1 if key == "right" else -1)
        elif key in ("home", "pageup", "end", "pagedown"):
            self.chosen = 0 if key in ("home", "pageup") else len(rows) - 1

    def choose(self, row: Row) -> None:
        if row.adjust:
            row.adjust(1)
        elif row.choose:
            if not row.stays:
                self.close()
            row.choose()


class TitleScreen(Overlay):
    """Typing takes the first choice, so that a player can simply start to play."""

    def __init__(self, overlays: list[Overlay], rows: list[Row]) -> None:
        super().__init__(overlays)
        self.menu = Menu(overlays, "", lambda: rows)

    def close(self) -> None:
        self.menu.choose(self.menu.rows()[0])

    def key(self, key: str) -> None:
        self.menu.key(key)


class MapScreen(Overlay):
    def __init__(self, overlays: list[Overlay]) -> None:
        super().__init__(overlays)
        self.viewport = Viewport()

    def key(self, key: str) -> None:
        if key in _PANS:
            self.viewport.pan(*_PANS[key])
        elif key in _ZOOMS:
            self.viewport.step_zoom(_ZOOMS[key])
        elif key in ("escape", "enter", "ctrl+m"):
            self.close()
