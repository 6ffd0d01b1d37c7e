"""Which keys the game takes, and which it leaves to the browser's own text boxes, buttons and focus."""

from maiar.present.controller import Controller
from maiar.present.key_names import ARROWS, PAGE_KEYS
from maiar.present.keyboard import Keyboard
from maiar.present.notebook import NotebookScreen
from maiar.present.overlays import MapScreen, Menu, Overlay, TitleScreen
from maiar.present.pointer import Pointer

_STANDING_IN = {ours.lower(): usual.lower() for usual, ours in PAGE_KEYS.items() if ours}
_ARROWS = frozenset(ARROWS)
_PAGES = frozenset(("pageup", "pagedown"))
_SHORTCUTS = frozenset(
    ("escape", "f1", "f2", "f6", "shift+f6", "f7", "f10", "ctrl+m", "ctrl+n", "ctrl+t", "ctrl+i", "ctrl+s", "ctrl+o")
)
_ON_THE_LINE = _PAGES | {"enter", "up", "down"}
_ON_AN_EMPTY_LINE = _ARROWS | {"space", "ctrl+z", "ctrl+home", "ctrl+end"} | {f"shift+{arrow}" for arrow in _ARROWS}
_WHILE_POINTING = _ARROWS | {"tab", "shift+tab", "enter", "shift+enter"}


class PageKeys:
    """A key is pressed `on` a "field", on some other "control", or on the "page"."""

    def __init__(self, play: Controller, pointer: Pointer, keyboard: Keyboard) -> None:
        self._play, self._pointer, self._keyboard = play, pointer, keyboard

    def down(self, key: str, on: str) -> bool:
        """True if the game has used it."""
        play, key = self._play, "" if key in _STANDING_IN.values() else _STANDING_IN.get(key, key)
        if used := _suits(play.overlays[-1], key, on) if play.overlays else self._suits_play(key, on):
            self._keyboard.down(key)
        return used

    def _suits_play(self, key: str, on: str) -> bool:
        play = self._play
        steered = "grid" in play.view and not play.editor.text
        if key in _SHORTCUTS or (steered and key in _ARROWS | {"f3", "f4"}):
            return True
        if self._pointer.focus and key in _WHILE_POINTING:
            return True
        if on == "control":
            return False
        if key == "tab":
            # With nothing to finish it moves on, so that the line is no trap. Shift+Tab always does.
            return bool(
                play.editor.options or (play.editor.text.strip() and play.editor.completions(play.view["words"]))
            )
        return key in _ON_THE_LINE or (not play.editor.text and key in _ON_AN_EMPTY_LINE)


def _suits(overlay: Overlay, key: str, on: str) -> bool:
    """Enter, Space and Tab belong to whichever button has the focus."""
    if key in ("escape", "f10"):
        return not (key == "escape" and isinstance(overlay, TitleScreen))
    if isinstance(overlay, Menu | TitleScreen):
        moves = {"enter", "up", "down"} if on != "control" else _ARROWS | _PAGES | {"home", "end"}
        return key in moves
    if isinstance(overlay, MapScreen):
        return key in _ARROWS | _PAGES | {"ctrl+m"}
    return isinstance(overlay, NotebookScreen) and key == "ctrl+n"
