"""The notebook while it is open: what it lists, and the notes that are being chosen in it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from maiar.model import Span
from maiar.model.view import NoteOfferView, NoteView
from maiar.present.controller import Controller
from maiar.present.overlays import Overlay

_SCROLLS = {"up": -2, "down": 2, "pageup": -10, "pagedown": 10, "home": -(10**6), "end": 10**6}


class NotebookEntry(NamedTuple):
    """A note has `choose` while the world offers something to do with it."""

    mark: Literal["heading", "goal", "done", "note", "none"]
    text: str
    choose: Callable[[], object] | None = None
    is_chosen: bool = False
    title: str = ""

    @property
    def spans(self) -> list[Span]:
        return [span for span in (Span(self.title, "strong"), Span(self.text.removeprefix(self.title))) if span.text]


class NotebookScreen(Overlay):
    def __init__(self, play: Controller) -> None:
        super().__init__(play.overlays)
        self._play, self._scrolled = play, 0
        self._chosen: list[str] = []

    def entries(self) -> Iterator[NotebookEntry]:
        """What is still to do comes first, and notes are in the order learnt."""
        view = self._play.view
        goals = [
            NotebookEntry("done" if goal["done"] else "goal", goal["text"])
            for goal in sorted(view.get("goals", ()), key=lambda goal: goal["done"])
        ]
        notes = [self._entry(note) for note in view.get("notes", ())]
        for part, entries in (("goals", goals), ("notes", notes)):
            if part in view:
                yield NotebookEntry("heading", self._play.words(part))
                yield from entries or [NotebookEntry("none", self._play.words("nothing-yet"))]

    @property
    def prompt(self) -> str:
        """What choosing a note will do, if anything."""
        offer = self._play.view.get("note_offer")
        return "" if not offer else f"{self._sentence(offer)} + …" if self._chosen else offer["prompt"]

    def take_scrolling(self) -> int:
        """How many lines down the keys have asked to go since this was last called."""
        lines, self._scrolled = self._scrolled, 0
        return lines

    def key(self, key: str) -> None:
        self._scrolled += _SCROLLS.get(key, 0)
        if key in ("escape", "enter", "ctrl+n"):
            self.close()

    def _entry(self, note: NoteView) -> NotebookEntry:
        offer = self._play.view.get("note_offer")
        choose = partial(self._choose, offer, note["id"]) if offer else None
        return NotebookEntry("note", note["text"], choose, note["id"] in self._chosen, note.get("title", ""))

    def _choose(self, offer: NoteOfferView, note: str) -> None:
        """Choosing a note again lets go of it."""
        (self._chosen.remove if note in self._chosen else self._chosen.append)(note)
        if len(self._chosen) == offer["count"]:
            # The menu from which the notebook was opened goes too.
            self._play.overlays.clear()
            sentence = self._sentence(offer)
            self._play.act(offer["action"], *self._chosen, echo=sentence[:1].lower() + sentence[1:])

    def _sentence(self, offer: NoteOfferView) -> str:
        return f"{offer['label']} {' + '.join(offer['names'][note] for note in self._chosen)}"
