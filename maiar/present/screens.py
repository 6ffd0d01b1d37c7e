"""The menus that are about the game, and not in it: settings, saves, help and the rest."""

import re
from collections.abc import Callable
from functools import partial

from maiar.language.interface import Words
from maiar.present.controller import Controller
from maiar.present.key_names import key_list
from maiar.present.line_editor import LineEditor
from maiar.present.notebook import NotebookScreen
from maiar.present.overlays import MapScreen, Menu, Row, TitleScreen
from maiar.present.skin_choice import SkinChoice
from maiar.session.autosave_slots import AUTOSAVES, typed_names
from maiar.session.saved_games import SavedGame


class Screens:
    def __init__(self, play: Controller, skin_choice: SkinChoice, quit: Callable[[], object]) -> None:
        self._play, self._skin_choice, self.quit = play, skin_choice, quit
        self._noted: object = None

    @property
    def _words(self) -> Words:
        return self._play.words

    @property
    def _back(self) -> Row:
        return Row(self._words("back"), _nothing)

    def title(self) -> None:
        self._play.overlays.append(TitleScreen(self._play.overlays, self._title_rows()))

    def menu(self) -> None:
        self._open(self._play.view["title"], self._menu_rows)

    def _title_rows(self) -> list[Row]:
        session = self._play.session
        rows = [Row(self._words("continue"), partial(self._begin, resume=True))] if session.can_continue else []
        rows += [Row(self._words("other-games"), self.autosaves, stays=True)] if session.games_waiting > 1 else []
        rows.append(Row(self._words("new-game"), self._begin))
        rows += [Row(self._words("restore"), self.restore, stays=True)] if session.slots.names() else []
        return [*rows, Row(self._words("settings"), self.settings, stays=True), Row(self._words("quit"), self.quit)]

    def _menu_rows(self) -> list[Row]:
        screens = {self._words("notebook"): self.notebook} if self.has_notebook else {}
        screens |= {
            self._words("save"): self.save,
            self._words("restore"): self.restore,
            self._words("settings"): self.settings,
            self._words("keys"): self.keys,
            self._words("restart"): self.restart,
        }
        rows = [Row(label, screen, stays=True) for label, screen in screens.items()]
        return [Row(self._words("resume"), _nothing), *rows, Row(self._words("quit"), self.quit)]

    def map(self) -> None:
        self._play.overlays.append(MapScreen(self._play.overlays))

    @property
    def has_notebook(self) -> bool:
        return "notes" in self._play.view or "goals" in self._play.view

    @property
    def notebook_has_news(self) -> bool:
        return any(self._notes) and self._notes != self._noted

    def notebook(self) -> None:
        if self.has_notebook:
            self._noted = self._notes
            self._play.overlays.append(NotebookScreen(self._play))

    @property
    def _notes(self) -> tuple[object, object]:
        return self._play.view.get("notes"), self._play.view.get("goals")

    def keys(self) -> None:
        rows = [Row(what, value=keys) for what, keys in self._key_list()]
        self._open(self._words("keys"), lambda: [*rows, self._back], note=self._words("how-to-play"))

    def _key_list(self) -> list[tuple[str, str]]:
        real_time, cinema = self._play.session.world.real_time, any(x.drawer for x in self._skin_choice.skin.layouts)
        return key_list(self._words, real_time=real_time, notebook=self.has_notebook, cinema=cinema)

    def settings(self) -> None:
        self._open(self._words("settings"), self._settings_rows)

    def _settings_rows(self) -> list[Row]:
        settings, skin = self._play.settings, self._skin_choice.skin.name
        skin = self._words.group("skin").get(skin.lower().replace(" ", "-"), skin)

        def switch(label: str, name: str, on: str = "on", off: str = "off") -> Row:
            value = self._words(on if getattr(settings, name) else off)
            return Row(label, value=value, adjust=lambda steps: self._toggle(name))

        return [
            Row(self._words("skin"), value=skin, adjust=self.step_skin),
            Row(self._words("text-size"), value=f"{settings.zoom:.0%}", adjust=self.step_zoom),
            switch(self._words("full-screen"), "full_screen"),
            switch(self._words("motion"), "reduced_motion", "reduced", "full"),
            switch(self._words("sound"), "sound"),
            Row(self._words("volume"), value=f"{settings.volume}%", adjust=self._step_volume),
            self._back,
        ]

    @property
    def _save_name(self) -> str:
        view = self._play.view
        return re.sub(r"\W+", "-", f"{view['room']['name'][:24]} {view['turn']}".lower()).strip("-")

    def save(self) -> None:
        play = self._play
        saves, names = play.session.saves(), play.session.slots.names()
        editor = LineEditor(self._save_name)
        editor.press("ctrl+a")

        def save_as(name: str) -> None:
            if name in names:
                self._confirm(
                    self._words("ask-replace", name=name), self._words("replace"), partial(self._act, "save", name)
                )
            else:
                self._act("save", name)

        rows = [
            Row(self._words("save"), lambda: save_as(" ".join(re.findall(r"[\w-]+", editor.text.lower()))), stays=True)
        ]
        rows += [self._row(game, save_as) for game in saves if game.name not in AUTOSAVES]
        self._open(self._words("save"), lambda: [*rows, self._back], note=self._words("name-the-save"), editor=editor)

    def restore(self) -> None:
        rows = self._restore_rows()
        self._open(
            self._words("restore"),
            lambda: [*rows, self._back],
            note="" if any(row.saved for row in rows) else self._words("no-saves"),
        )

    def _restore_rows(self) -> list[Row]:
        """The player's own saves come before the autosaves."""
        saves = sorted(self._play.session.saves(), key=lambda game: game.name in AUTOSAVES)
        return [self._row(game, partial(self._act, "restore")) for game in saves]

    def autosaves(self) -> None:
        rows = [self._row(game, lambda name: self._begin(name, resume=True)) for game in self._play.session.autosaves()]
        self._open(self._words("continue"), lambda: [*rows, self._back])

    def restart(self) -> None:
        self._confirm(self._words("ask-restart"), self._words("restart"), self.restart_now)

    def restart_now(self) -> None:
        self._play.overlays.clear()
        self._play.restart()

    def undo(self) -> None:
        self._act("undo")

    def step_skin(self, steps: int) -> None:
        self._skin_choice.step(steps)
        self._keep()

    def step_zoom(self, steps: int) -> None:
        """No steps means the usual size."""
        if steps:
            self._play.settings.step_zoom(steps)
        else:
            self._play.settings.zoom = 1.0
        self._keep()

    def toggle_full_screen(self) -> None:
        """Whatever shows the game follows the setting."""
        self._toggle("full_screen")

    def _step_volume(self, steps: int) -> None:
        self._play.settings.step_volume(steps)
        self._keep()

    def _toggle(self, name: str) -> None:
        setattr(self._play.settings, name, not getattr(self._play.settings, name))
        self._keep()

    def _keep(self) -> None:
        self._play.listen()
        try:
            self._play.settings.save()
        except OSError as error:
            self._play.complain(self._words("settings-not-kept", reason=error))

    def _begin(self, autosave: str = "", *, resume: bool = False) -> None:
        self._play.overlays.clear()
        self._play.begin(autosave, resume=resume)

    def _act(self, action: str, text: str = "") -> None:
        self._play.overlays.clear()
        if not self._play.started:  # so that there is a game to fall back on
            self._play.begin()
        text = typed_names(self._words).get(text, text)
        self._play.act(action, text=text or None, echo=f"{self._words.group('echo')[action]} {text}".strip())

    def _row(self, game: SavedGame, choose: Callable[[str], object]) -> Row:
        label = self._words("autosave") if game.name in AUTOSAVES else game.name
        return Row(label, partial(choose, game.name), stays=True, saved=game)

    def _confirm(self, question: str, verb: str, then: Callable[[], object]) -> None:
        self._open(verb, lambda: [Row(self._words("cancel"), _nothing), Row(verb, then)], note=question)

    def _open(
        self, title: str, rows: Callable[[], list[Row]], note: str = "", editor: LineEditor | None = None
    ) -> None:
        self._play.overlays.append(Menu(self._play.overlays, title, rows, note=note, editor=editor))


def _nothing() -> None:
    """Choosing a row closes its menu, and for some rows that is all."""
