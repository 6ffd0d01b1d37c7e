"""What the page's Python decides, with no browser."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from web.tab import DESKTOP, PHONE, Store, Tab, text_of

from maiar import load_world
from maiar.cli import program
from maiar.present.display_json import as_json
from maiar.present.geometry import Box
from maiar.present.layout import arrange
from maiar.present.skins import bundled_skins, load_skin
from maiar.source import Problems
from maiar.web import player
from maiar.web.player import art, layouts
from maiar.web.player.browser import Display

world = cache(load_world)
skin = cache(lambda name: load_skin(name, Problems()))
MOVES = st.one_of(
    st.sampled_from(["east", "west", "take all", "undo", "restart", "yes", "save", "restore", "quit", "map"]),
    st.tuples(st.just("key"), st.sampled_from(["escape", "f1", "f2", "f6", "f9", "f10", "enter", "down", "ctrl+i"])),
    st.tuples(st.just("button"), st.integers(0, 40)),
    st.tuples(st.just("tap"), st.floats(0, 1), st.floats(0, 1)),
    st.tuples(st.just("size"), st.integers(0, 1500), st.integers(0, 900)),
)


@settings(max_examples=12, phases=[Phase.generate])
@given(st.lists(MOVES, min_size=12, max_size=25), st.sampled_from([DESKTOP, PHONE]))
def test_whatever_is_done_the_changes_add_up_to_the_page(moves, window):
    tab = Tab(world("quarry"), window)
    for move in moves:
        match move:
            case str():
                tab.type(move)
            case "key", key:
                tab.send("key_down", key=key, on="page")
            case "button", number:
                tab.send("handle", path=[*tab.buttons.values()][number % len(tab.buttons)], event="click")
            case "tap", x, y:
                for gesture in ("down", "up"):
                    tab.send("point", picture="room", gesture=gesture, x=800 * x, y=400 * y, finger=True)
            case "size", width, height:
                tab.send("resize", **window | {"width": width, "height": height})
        tab.wait(0.1)
        page = tab.player.page
        assert text_of(tab.tree) == text_of(page.tree.changes())
        assert tab.story == page.play.transcript.text.split("\n\n")[:-1]
        assert tab.pictures.keys() == page.gallery.pictures.keys()
        for name, picture in page.gallery.pictures.items():
            fresh = json.loads(json.dumps(as_json(picture.canvas.items, str)))
            assert [(x["kind"], x.get("box")) for x in tab.pictures[name]] == [(x["kind"], x.get("box")) for x in fresh]


@given(
    st.integers(280, 700), st.integers(110, 950), st.booleans(), st.sampled_from(bundled_skins()), st.integers(0, 12)
)
def test_a_small_screen_always_has_room_for_the_story_and_the_line(short, long, turned, name, exits):
    box = Box(0, 0, max(long, 280), short) if turned else Box(0, 0, short, long)
    unit = layouts.scale_of(Display(box.width, box.height, touch=True), skin(name), 1)
    layout = layouts.layout_of(skin(name), {"picture": {"width": 2, "height": 1}, "exits": [{}] * exits}, box, unit)
    boxes = {cell.kind: place for cell, place in arrange([layout], box, unit)}
    assert boxes["input"].height >= 34 and boxes["input"].bottom <= box.height and boxes["transcript"].height >= 50


def test_a_page_at_rest_sleeps_and_sends_nothing():
    tab = Tab(world("cloak"), reduced_motion=True).type("west")
    for _ in range(3):
        tab.wait(1)
    assert tab.update == {"tree": None, "pictures": {}, "wait": None, "orders": [], "used": False}


def test_keys_that_the_browser_needs_are_left_to_it():
    tab = Tab(world("cloak")).press("New game")
    for key, on in (("tab", "field"), ("enter", "control"), ("space", "control"), ("f5", "field"), ("ctrl+c", "page")):
        assert not tab.send("key_down", key=key, on=on)
    tab.send("typed", field="line", text="drop clo", start=8, end=8)
    assert not any(tab.send("key_down", key=key, on="field") for key in ("left", "space", "ctrl+z", "shift+tab"))
    assert tab.send("key_down", key="tab", on="field") and tab.ordered("fill")[-1] == ["line", "drop cloak ", 11, 11]


def test_links_lapse_with_what_they_name():
    tab = Tab(world("quarry")).press("New game")
    (before,) = tab.ordered("links")[-1]
    east = next(link for link in before if link.startswith("exit:east"))
    for _ in range(2):
        tab.send("follow", link=east, menu=False)
    assert tab.play.view["turn"] == 1 and not {east, "thing:bell"} & set(tab.ordered("links")[-1][0])


def test_the_seed_fixes_the_dice_and_a_bad_one_is_told():
    assert Tab(world("cloak"), seed="42").play.session.seed == 42
    assert Tab(world("cloak"), seed=None).play.session.seed != Tab(world("cloak"), seed=None).play.session.seed
    assert "not a whole number" in text_of(Tab(world("cloak"), seed="many").tree)


def test_reduced_motion_follows_the_browser_until_the_player_chooses():
    store = Store()
    Tab(world("cloak"), lasting=store).press("Settings", "Sound")
    tab = Tab(world("cloak"), lasting=store, reduced_motion=True)
    assert tab.play.settings.reduced_motion and not tab.play.settings.sound
    tab.press("Settings", "Motion")
    assert not Tab(world("cloak"), lasting=store, reduced_motion=True).play.settings.reduced_motion


def test_a_tab_keeps_its_place_though_another_has_continued_its_game():
    store = Store()
    first = Tab(world("cloak"), lasting=store).type("west")
    second = Tab(world("cloak"), lasting=store).press("Continue").type("east", "south")
    for tab in (first, second):
        tab.send("show", hidden=True)
    for tab in (first, second):
        assert Tab(world("cloak"), lasting=store, tab=tab.tab).play.view["room"] == tab.play.view["room"]


def test_damaged_storage_is_told_and_a_new_game_can_be_played():
    store = Store()
    Tab(world("cloak"), lasting=store).type("west", "save one").press("Menu", "Settings", "Sound")
    store.update(dict.fromkeys(store, "?{"))
    tab = Tab(world("cloak"), lasting=store).press("Restore")
    assert "damaged" in text_of(tab.tree)
    assert tab.press("Back", "Continue").type("west").play.view["room"]["name"] == "Cloakroom"


def test_quitting_goes_back_to_the_title_and_keeps_the_game():
    tab = Tab(world("cloak")).type("west", "quit")
    assert not tab.story and tab.press("Continue").play.view["room"]["name"] == "Cloakroom"


def test_art_that_fails_is_told_once_and_tried_again_when_the_line_is_back():
    tab = Tab(world("cloak")).press("New game")
    for _ in range(4):
        tab.wait(cause="offline")
    complaints = [line for line in tab.story if "offline" in line]
    assert complaints and len(set(complaints)) == len(complaints) and not tab.wanted
    tab.send("online")
    assert tab.wanted


def test_art_that_is_out_of_sight_is_let_go(monkeypatch):
    monkeypatch.setattr(art, "_KEPT_PIXELS", 600_000)
    tab = Tab(world("cloak"), reduced_motion=True).press("New game")
    for line in ("west", "east", "west", "east"):
        tab.type(line)
        tab.wait(1)
        tab.wait(1)
    shown = {item.get("raster") for items in tab.pictures.values() for item in items}
    assert not tab.wanted and shown.isdisjoint(tab.ordered("forget")[-1][0])


def test_a_downloaded_save_is_imported_on_the_desktop(tmp_path):
    tab = Tab(world("cloak")).type("west").press("Menu", "Download", "This game")
    ((name, text),) = tab.ordered("download")
    (tmp_path / name).write_text(text)

    def imported(world):
        arguments = [world, "--text", "--import-save", str(tmp_path / name)]
        return CliRunner().invoke(program, ["play", *arguments], input="continue\n")

    assert "Cloakroom" in imported("cloak").output
    assert (refused := imported("quarry")).exit_code == 1 and "another world" in refused.output


@pytest.mark.parametrize(
    "file", sorted((Path(player.__file__).parents[1] / "page").rglob("*.js")), ids=lambda x: x.name
)
def test_scripts_write_no_markup_and_no_words(file):
    code = re.sub(r"/\*.*?\*/|//.*", "", re.sub(r"(?s)/\*.*?\*/", "", file.read_text("utf-8")))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", code)
    assert not re.search(r"""["`][A-Z][a-z]+ [a-z]+""", code)
