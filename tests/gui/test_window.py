"""Playing in the real window."""

import os
import subprocess
import sys

import pytest
from gui.driver import Driver
from gui.real_window import SIZE, Player, needs_display

from maiar import Game, load_world
from maiar.session.slots import FolderSlots, world_folder

pytestmark = needs_display


@pytest.fixture
def player(display, tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    started = Player(display, "Quarry", "play", "quarry")
    with started.process:
        yield started
        started.process.kill()


@pytest.fixture
def twin():
    driver = Driver.start("quarry", size=SIZE, title=True)
    yield driver
    driver.interface.close()


def saved(name):
    game = Game(load_world("quarry"))
    game.from_text(FolderSlots(world_folder(game.world.id)).read(name))
    return game


def test_quarry_is_won_by_typing(player, twin):
    player.sees(twin)
    for line in ("east", "wear gloves", "west", "pick up rock", "take key", "unlock gate with key", "north"):
        player.enter(line)
        twin.enter(line)
        player.sees(twin, "transcript")
    assert twin.holds("outcome == 'won' and score == 10")
    player.sees(twin)
    player.quit()
    assert saved("autosave").evaluate("gate_key in player and not gate.locked")


def test_quarry_is_won_by_clicking(player, twin):
    player.sees(twin)
    clicks = ["New game", "East", "Leather gloves", "right Leather gloves", "Wear", "West, to Quarry Yard"]
    clicks += ["Grey rock", "Rusty key", "Rusty key", "Iron gate", "North"]
    for words in clicks:
        name = words.removeprefix("right ")
        x, y = twin.point_of(name, "room" if twin.play.started and name in twin.names("room") else None)
        player.xdotool("mousemove", x, y, "click", 1 if name == words else 3, "mousemove", 1, 1)
        if name == words:
            twin.click_at(x, y)
        else:
            twin.interface.mouse_move(x, y)
            twin.interface.mouse_back()
        twin.interface.mouse_move(1, 1)
        player.sees(twin)
    assert twin.holds("outcome == 'won' and score == 10")
    player.quit()


@pytest.mark.long
@pytest.mark.parametrize(("game", "score"), [("ebb cinema", 100), ("equation", 0)])
def test_a_staged_game_is_won_with_the_mouse_alone(display, game, score):
    environment = {**os.environ, "DISPLAY": display}
    command, tests = [sys.executable, "-m", "gui.by_mouse", *game.split()], os.path.dirname(os.path.dirname(__file__))
    played = subprocess.run(command, env=environment, cwd=tests, capture_output=True, text=True, timeout=600)
    assert played.stdout == f"won {score}\n", played.stderr


def test_editing_keys_resizing_a_sound_with_no_device_and_quitting_part_way(player, twin):
    player.sees(twin)
    player.xdotool("type", "xeas zzz")
    player.xdotool("key", "ctrl+c", "ctrl+BackSpace", "BackSpace", "Home", "Delete", "End", "t", "Return")
    player.xdotool("type", "wear glo")
    player.xdotool("key", "Tab", "shift+Home", "ctrl+x", "ctrl+v", "Return", "Up", "Up")
    twin.enter("east", "wear gloves")
    twin.interface.text("east")
    player.sees(twin)
    player.xdotool("key", "ctrl+plus", "ctrl+plus", "ctrl+minus")
    twin.press("ctrl+plus")
    player.xdotool("windowsize", player.window, 800, 600)
    twin.interface.resize(800, 600)
    player.sees(twin)
    player.xdotool("key", "Escape")
    twin.press("escape")
    for line in ("west", "ring bell"):
        player.enter(line)
        twin.enter(line)
    player.sees(twin, "transcript")
    player.quit()
    assert saved("autosave").evaluate("gloves.worn and rings == 1")
