"""Plays a bundled game in a real window with the mouse alone: `python -m gui.by_mouse WORLD`, on a display of its own.

It reads the frame only to see where things are. Every move is an X event from xdotool.
"""

import subprocess
import sys
import time
from contextlib import suppress
from importlib import import_module
from itertools import product

import pyglet
from gui.driver import Driver

from maiar.gui.window import GameWindow, open_window
from maiar.present.contents import choice_label, ending_title
from maiar.present.mouse import DOUBLE_CLICK_SECONDS
from maiar.present.subject import Subject


class Hand:
    def __init__(self, world, skin=None, size=(640, 480)):
        native, program = open_window(world)
        native.set_size(*size)
        self.game = Driver.start(world, skin, title=True)
        self.interface, self.play = self.game.interface, self.game.play
        self.window, self.native = GameWindow(native, program, self.interface), native
        self.releases, self.drawn = 0, set()
        native.push_handlers(on_mouse_release=self.count_release, on_mouse_scroll=self.count_release)
        self.window.show()
        native.set_location(0, 0)

    def count_release(self, *event):
        self.releases += 1

    def until(self, probe, what):
        deadline = time.monotonic() + 30
        while True:
            self.native.dispatch_events()
            pyglet.app.platform_event_loop.dispatch_posted_events()
            if found := probe():
                return found
            assert time.monotonic() < deadline, f"no {what} among {self.game.names()} after: {self.game.story}"
            time.sleep(0.01)
            self.interface.update(0.01)

    def skip(self, seconds):
        """A movement is timed from the first frame that shows it."""
        assert self.interface.canvas
        self.interface.update(seconds)
        assert self.interface.canvas

    def move(self, point):
        x, y = map(int, point)
        if self.interface.mouse.at != (x, y):
            subprocess.run(["xdotool", "mousemove", str(x), str(y)], check=True, timeout=60)
            self.until(lambda: self.interface.mouse.at == (x, y), "motion")

    def click(self, point, button=1, times=1):
        """Buttons 4 and 5 are the wheel."""
        wanted = self.releases + times
        words = "mousemove", *map(int, point), "click", "--repeat", times, "--delay", 0, button
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=60)
        self.until(lambda: self.releases >= wanted, "release")

    def point_of(self, words):
        for name in self.game.names():
            if name.startswith(words):
                with suppress(AssertionError):  # it is covered
                    return self.game.point_of(name)
        return None

    def label(self, words):
        self.click(self.until(lambda: self.point_of(words), words))

    def scroll_to(self, words, over, notches=1):
        """Turn the wheel one way and then the other, until the words are there to be clicked."""
        for button in [5] * 80 + [4] * 80:
            if point := self.point_of(words):
                return point
            self.click(over, button, notches)
        raise AssertionError(f"no '{words}' among {self.game.names()} after: {self.game.story}")

    def choose(self, words):
        """A row of a menu, or else a choice."""
        story = self.game.box("transcript")
        if not self.play.overlays:
            words = next(choice_label(x) for x in self.play.view["question"]["choices"] if words in x["label"])
        self.click(self.scroll_to(words, (story.right - 60, story.bottom - 20)))

    def wait_for(self, who, *, present):
        for _ in range(60):
            if bool(self.play.thing(who)) == present:
                return
            self.label("Actions")
            self.label("Wait for")
            self.settle()
        raise AssertionError(f"waited too long for {who}")

    def find(self, word):
        """In the scene if it is to be seen there, and in the drawer if it is carried."""
        is_exit = any(way["direction"] == word for way in self.play.view["exits"])
        subject, painter = Subject("exit" if is_exit else "thing", word), self.interface.painter
        carried = any(thing["id"] == word for thing in self.play.view["inventory"])
        if carried:
            self.move(self.game.point_of("Carrying"))
        else:
            self.move(self.game.box("input").centre)
        # The drawer comes or goes.
        self.skip(DOUBLE_CLICK_SECONDS)

        def point():
            found = painter.hotspots(self.interface.canvas, "items" if carried else "room").get(subject)
            return found and found[1]

        if not carried and self.play.view["picture"].get("scroll"):
            for side in (min, max):
                self.until(lambda: self.interface.canvas and not self.interface.art.wait(), "art")
                if not point():
                    self.stroll(side)
        return self.until(point, word)

    def stroll(self, side):
        """Click on the floor at one side of a room that scrolls, until it has gone as far as it will."""
        room, was = self.game.box("room"), None
        while was != (was := self.interface.painter.room.box_of(self.play.view["player"]["id"])):
            canvas = self.interface.canvas
            points = product(range(4, int(room.right), 16), range(4, int(room.bottom), 16))
            self.click(side(at for at in points if next(canvas.targets_at(*at)).key == "floor"))
            self.skip(30)

    def make(self, move):
        commands = self.play.commands
        if move[0] in "+-":
            return self.wait_for(move[1:], present=move[0] == "+")
        if move[0] == "?":
            story = self.game.box("transcript")
            self.click(self.scroll_to(move[1:], (story.x + 20, story.bottom - 20)))
        elif " & " in move:
            self.label("Notebook")
            for title in move.split(" & "):
                self.click(self.scroll_to(f"{title}.", self.interface.canvas.box.centre, notches=5))
        elif not move[0].islower():
            self.choose(move)
        elif " / " in move:
            thing, row = move.split(" / ")
            self.click(self.find(thing), 3)
            self.label(row)
        else:
            for word in move.split(" > "):
                self.click(self.find(word))
        if self.play.overlays:  # it asks how
            return None
        assert self.play.commands == commands + 1, f"'{move}' did nothing: {self.game.names()}"
        assert self.play.session.latest.status == "done", f"'{move}': {self.play.session.latest.text}"
        return self.settle()

    def settle(self):
        """Hurry the scene, read to the end, and put away a close-up."""
        while self.play.stage.busy or "More" in self.game.names():
            self.click(self.game.box("input").centre) if self.play.stage.busy else self.label("More")
        if self.play.stage.close_up and not self.play.view["outcome"]:
            self.skip(DOUBLE_CLICK_SECONDS)
            self.click((4, 40))
        # With no graphics card, drawing is most of the cost, so each room is drawn once.
        if (room := self.play.view["room"]["id"]) not in self.drawn:
            self.drawn.add(room)
            self.window.refresh()

    def win(self, moves):
        try:
            self.label("New game")
            self.settle()
            for move in moves:
                self.make(move)
            self.until(lambda: ending_title(self.play) in self.game.texts, "ending")
            print(self.play.view["outcome"], self.play.view["score"])
        finally:
            self.interface.close()
            self.window.close()


if __name__ == "__main__":
    Hand(*sys.argv[1:]).win(import_module(f"gui.{sys.argv[1]}_moves").MOVES)
