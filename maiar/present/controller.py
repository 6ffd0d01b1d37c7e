"""The game as a front end holds it: what has been said, what is being typed, and what a click or a key does."""

from __future__ import annotations

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any
from zlib import crc32

from maiar.language.interface import Words
from maiar.language.noun_phrases import capitalised
from maiar.model import Cue, Reply, Span
from maiar.model.cues import StandardCue
from maiar.model.view import ExitView, ThingView, View
from maiar.present.line_editor import LineEditor
from maiar.present.links import command_of, linked, subject_of
from maiar.present.overlays import Menu, Overlay
from maiar.present.pages import Pages
from maiar.present.settings import Settings
from maiar.present.soundscape import Soundscape, Speaker
from maiar.present.stage.playback import Stage
from maiar.present.tick_clock import TICK, TickClock
from maiar.present.transcript import Paragraph, Transcript
from maiar.session.pause import Pause
from maiar.session.story import echoed, prose_of
from maiar.source import FolderFiles, printable

if TYPE_CHECKING:
    from maiar.game import Game
    from maiar.session.session import Session

_PENDING_CUES = 200
_ART_WARNINGS = ("missing-art", "bad-polygon", "bad-perspective", "bad-pose")
# In a crowd, what is in sight changes on every tick, far faster than it can be read.
LOOK_SECONDS = 0.25
_SLOW_CLOCK_SECONDS = 0.1


class Controller:
    """`cues` waits for the room panel. `overlays` are the open menus and screens, the topmost last.

    `looked_at` is the world's time when the view's things were listed. `commands` counts what the player has asked for.
    """

    def __init__(
        self, session: Session, settings: Settings, speaker: Speaker | None = None, transcript: Transcript | None = None
    ) -> None:
        self.session, self.settings = session, settings
        session.asks_first = True
        session.stage()
        self.files = session.world.files
        self.view: View = self.game.view(arrays=True)
        self.looked_at = self.view["time"]
        self.transcript = transcript or Transcript()
        self.editor = LineEditor()
        self.clock = TickClock()
        self.pause = Pause(session)
        self.overlays: list[Overlay] = []
        self.cues: deque[StandardCue] = deque(maxlen=_PENDING_CUES)
        self.on_cue: dict[str, Callable[[], object]] = {}
        self.started = False
        self.commands = 0
        self.pages = Pages()
        # Exits named before this paragraph belong to another room.
        self.room_paragraph = 0
        self._soundscape = Soundscape(speaker)
        self.stage = Stage(self.view, self._cued)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def words(self) -> Words:
        return self.session.words

    def thing(self, id: str | None) -> ThingView | None:
        """A thing in sight or carried."""
        return next(
            (
                thing
                for thing in chain(self.view["things"], self.view["inventory"], self.view.get("afar", ()))
                if thing["id"] == id
            ),
            None,
        )

    def can_follow(self, span: Span, paragraph: int) -> bool:
        """Whether a link in a paragraph still leads anywhere."""
        if not (subject := subject_of(span.link)):
            return bool(command_of(span.link)) and (span.needs is None or self.thing(span.needs) is not None)
        return self.thing(subject.id) is not None if subject.sort == "thing" else paragraph >= self.room_paragraph

    @property
    def clock_runs(self) -> bool:
        stopped = self.pause.holds_clock or self.pages or self.overlays or self.view["outcome"]
        return self.session.world.real_time and not stopped

    @property
    def has_ended(self) -> bool:
        """Whether the game is over, and its end has been acted out and read."""
        return bool(self.view["outcome"]) and not (self.stage.busy or self.pages)

    @property
    def until_tick(self) -> float | None:
        """How soon a running clock should be advanced. Only a grid shows every tick."""
        return None if not self.clock_runs else TICK if self.view.get("grid") else _SLOW_CLOCK_SECONDS

    def begin(self, autosave: str = "", *, resume: bool = False) -> None:
        """Show the opening; or `resume` an autosave, by default the latest."""
        self.started = True
        reply = self.session.resume(autosave) if resume else self.session.opening
        if resume and reply.status != "done":
            self.show(self.session.opening)
        self._answered(reply)

    def restore(self, text: str) -> None:
        """Take up a save that is in no slot. Raises SaveError."""
        reply = self.session.from_text(text)
        self.started = True
        self._answered(reply)

    def restart(self) -> None:
        """For a player who has already agreed."""
        self.session.asks_first = False
        self.act("restart", echo=self.words("echo.restart"))
        self.session.asks_first = True

    def submit(self) -> None:
        """Do what has been typed; with nothing typed, read on."""
        if line := self.editor.submit():
            self.command(line)
        else:
            self.read_on()

    def command(self, line: str, echo: str = "") -> Reply:
        reply = self.session.command(line, echo)
        self._answered(reply, echo or line)
        return reply

    def act(
        self, action: str, noun: str | None = None, second: str | None = None, *, echo: str = "", **slots: Any
    ) -> Reply:
        reply = self.session.act(action, noun, second, echo, **slots)
        self._answered(reply, echo, steered=not echo)
        return reply

    def _answered(self, reply: Reply, echo: str = "", *, steered: bool = False) -> None:
        self.commands += not steered
        if self.session.recalled:
            self.transcript.replace(self.session.recalled)
            self.room_paragraph = self.transcript.count
        self.pause.follow(reply, steered=steered)
        self.show(reply, echo=echo, asked=not steered)
        if self.session.recalled:
            self.transcript.scroll_to(1)

    def go(self, direction: str) -> Reply:
        echo = self.words("echo.go", direction=self.words.direction(direction, "towards"))
        return self.act("go", direction=direction, echo=echo)

    def walk_to(self, room: str) -> None:
        """Follow the known exits to a room, and stop if anything is amiss on the way."""
        name = next((each["name"] for each in self.view["map"]["rooms"] if each["id"] == room), room)
        self.act("go_to", room, echo=self.words("echo.go_to", room=name))

    def advance(self, seconds: float, each_tick: Callable[[], object] | None) -> None:
        """Run a real-time world's clock. A machine that cannot keep up lets the world run slow."""
        due, deadline, replies = self.clock.ticks(seconds), time.perf_counter() + TICK, []
        for step in [1] * due if each_tick else [due] * bool(due):
            if each_tick:
                each_tick()
            reply = self.session.advance(step * TICK)
            replies.append(reply)
            if reply.outcome or time.perf_counter() > deadline:
                break
        if replies:
            self.ticked(*replies)

    def ticked(self, *replies: Reply) -> None:
        """Show what the clock has done. While a crowd only moves, its things are not listed at every tick."""
        uneventful = not any(reply.pieces or reply.outcome for reply in replies)
        if uneventful and self.view.get("grid") and self.view["time"] < self.looked_at + LOOK_SECONDS:
            moved = self.game.view(arrays=True, things_of=self.view)
            if moved["room"] == self.view["room"]:
                self.view = moved
                return
        self.show(*replies, asked=False)

    def reloaded(self, reply: Reply) -> None:
        # Drawn images are known by their folder, so keeping it keeps them on show.
        if not isinstance(self.files, FolderFiles):
            self.files = self.session.world.files
        self.show(reply, asked=False, reloaded=True)
        self.report_missing_art()

    def report_missing_art(self) -> None:
        for problem in self.session.world.problems:
            if problem.code in _ART_WARNINGS:
                self.complain(str(problem))

    def show(self, *replies: Reply, echo: str = "", asked: bool = True, reloaded: bool = False) -> None:
        """Show replies as far as their first `<more/>`."""
        self.turn_all_pages()
        self.pages.add(replies)
        self.turn_page(echo, asked=asked, reloaded=reloaded)

    def turn_all_pages(self) -> None:
        while self.pages:
            self.turn_page(asked=False)

    def turn_page(self, echo: str = "", *, asked: bool = True, reloaded: bool = False) -> None:
        replies, room = self.pages.take(), self.view["room"]["id"]
        if not self.pages.changes_room:
            self.view = self.game.view(arrays=True)
        self.looked_at = self.view["time"]
        self._drop_lapsed_menus()
        if self.view["room"]["id"] != room:
            self.room_paragraph = self.transcript.count
        said = [paragraph for each in replies if each.text for paragraph in self._paragraphs(each)]
        if echo or said:
            self.transcript.add([echoed(echo), *said] if echo else said, asked=asked)
        self.stage.still = self.settings.reduced_motion
        self.stage.play(replies, self.view, asked=asked, reloaded=reloaded, more=bool(self.pages))
        for cue in (cue for each in replies for cue in each.cues):
            if cue.kind in self.on_cue:
                self.on_cue[cue.kind]()

    def _cued(self, cues: Sequence[StandardCue]) -> None:
        self.cues += cues
        self.listen(map(Cue.of, cues))

    def _drop_lapsed_menus(self) -> None:
        """Offer only what can still be chosen. A menu at the pointer was made for the game as it was."""
        self.overlays[:] = [each for each in self.overlays if not (isinstance(each, Menu) and each.at)]
        if self.session.asking:
            pairs = (
                (self.words("yes"), self.words("typed.yes")),
                (self.words("no"), self.words("typed.no")),
            )
            self.view["question"] = {"choices": [{"label": label, "command": word} for label, word in pairs]}
        elif self.view["outcome"] or self.pages:
            self.view["question"] = None

    def read_on(self) -> None:
        """Show what lies below, or else what waits behind a `<more/>`."""
        if self.pages and not self.transcript.has_more:
            self.turn_page()
        else:
            self.transcript.page(1)

    def voice(self, who: str) -> int:
        """A number by which to tell a speaker from the others. It is the same in every game of a world."""
        return self._people.index(who) if who in self._people else crc32(who.encode())

    @cached_property
    def _people(self) -> list[str]:
        entities = self.session.world.definitions.entities.values()
        return [each.id for each in entities if each.sort == "player" or "person" in each.kinds]

    def _paragraphs(self, reply: Reply) -> list[Paragraph]:
        """The reply with its links, and without the list of choices, which buttons show."""
        return linked(prose_of(reply), self.view, self.words.language)

    def listen(self, cues: Iterable[Cue] = ()) -> None:
        self._soundscape.follow(self.stage.view, cues, gain=self.settings.gain * self.started)

    def complain(self, problem: str) -> None:
        print(printable(problem), file=sys.stderr)
        self.transcript.add([(Span(printable(problem), "error trace"),)], asked=False)

    def direction_label(self, direction: str) -> str:
        return capitalised(self.words.direction(direction))

    def exit_name(self, way: ExitView) -> str:
        direction = self.direction_label(way["direction"])
        return self.words("way-to", direction=direction, room=way["name"]) if way["name"] else direction
