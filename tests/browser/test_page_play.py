"""Playing in the page: by typing, by touch, by mouse and by keys alone."""

import io
import re

import pytest
from browser.player import ON_ITS_SIDE, PHONE, STILL, walkthrough
from gui import equation_moves
from gui.ebb_moves import MOVES
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from maiar import load_world
from maiar.gui.desktop import DesktopInterface
from maiar.model import DIRECTIONS
from maiar.present.settings import Settings
from maiar.session.session import Session


def read_to_the_end(me):
    while me.find(".next").count():
        me.hit(me.find(".more:visible, .next:visible"))


def test_the_flagship_is_won_by_typing(person):
    me = person("ebb").type(*walkthrough())
    for _ in range(40):
        if not me.role("heading", "Victory").count():
            me.keyboard.press("Enter")
    expect(me.role("heading", "Victory")).to_be_visible()
    me.reads("100 out of 100")


def open_drawer(me):
    if not me.find(".panel.inventory").count():
        me.press("Carrying")


def tap_thing(me, id, *, menu=False):
    open_drawer(me)
    me.hit(me.find(f"[data-thing={id}] + button" if menu else f"[data-thing={id}]"))


def wait_for(me, who, *, present):
    for _ in range(60):
        open_drawer(me)
        if bool(me.find(f"[data-thing={who}]").count()) == present:
            return
        me.press("Actions", "Wait")
        read_to_the_end(me)
    raise AssertionError(f"waited an hour for {who}")


def choose(me, label):
    within = me.role("dialog") if me.role("dialog").count() else me.role("group", "Choices")
    me.hit(within.get_by_role("button", name=label).first)
    read_to_the_end(me)


def tap_through(me, moves):
    for move in moves:
        thing, _, row = move.partition(" / ")
        if move[0] in "+-":
            wait_for(me, move[1:], present=move[0] == "+")
        elif move[0] == "?":
            me.hit(me.role("link", move[1:]).last)
        elif " & " in move:
            me.press("Notebook", *(re.compile(f"^{title}[.]") for title in move.split(" & ")))
        elif not move[0].islower():
            choose(me, move)
        elif move in DIRECTIONS:
            expect(way := me.find(f"[data-exit={move}]")).to_be_in_viewport(ratio=0.9)
            told = me.story.locator("p").count()
            me.hit(way)
            if me.story.locator("p").count() == told:  # the same way twice only hurries a scene that is being acted
                me.hit(way)
        elif row:
            tap_thing(me, thing, menu=True)
            me.press(row)
        else:
            for id in move.split(" > "):
                tap_thing(me, id)
        read_to_the_end(me)
        assert not me.find("input:focus").count(), "that would bring up the keyboard"


@pytest.mark.parametrize("phone", [PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_the_flagship_is_won_by_touch_alone(person, phone):
    me = person("ebb", **phone, **STILL).press("New game")
    tap_through(me, MOVES)
    expect(me.role("heading", "Victory")).to_be_visible(timeout=60_000)


def test_the_mystery_is_won_by_touch_alone(person):
    me = person("equation", **PHONE, **STILL).press("New game")
    me.reads("personal equation")
    read_to_the_end(me)
    tap_through(me, equation_moves.MOVES)
    expect(me.role("heading", "Proved")).to_be_visible(timeout=60_000)


def spot(me, across, down):
    box = me.find("[data-picture=room]").bounding_box()
    return {"x": box["width"] * across, "y": box["height"] * down}


# Where the quarry's bell and its shed's door are, in shares of the picture.
BELL, SHED = (0.635, 0.52), (0.855, 0.62)


def test_a_finger_works_the_picture_and_a_long_press_opens_a_menu(person):
    me = person("quarry", **PHONE).press("New game")
    me.wait_for_art()
    room, at = me.find("[data-picture=room]"), spot(me, *BELL)
    screen, corner = me.tab.page.context.new_cdp_session(me.tab.page), room.bounding_box()
    touch = {"x": corner["x"] + at["x"], "y": corner["y"] + at["y"]}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [touch]})
    expect(me.role("dialog", "Brass bell")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    me.press("Examine").reads("› examine")
    room.tap(position=spot(me, *SHED))
    me.reads("› go east")


def test_a_mouse_works_the_picture_the_links_the_map_and_drags_what_is_carried(person):
    me = person("quarry", **STILL).press("New game")
    me.wait_for_art()
    me.find("[data-picture=room]").click(position=spot(me, *BELL), button="right")
    expect(me.role("dialog", "Brass bell")).to_be_visible()
    me.tab.page.mouse.click(5, 5)
    me.role("link", "east").click()
    expect(me.role("link", "iron gate")).to_have_count(0)
    me.type("take gloves")
    me.role("button", "Walk to Quarry Yard").press("Enter")
    me.is_in("Quarry Yard")
    expect(me.role("link", "iron gate").first).to_be_attached()
    me.find(".carried .thing").first.drag_to(me.find("[data-picture=room]"), target_position=spot(me, *BELL))
    expect(me.find("[role=log] .close").last).to_contain_text(re.compile("gloves .* bell"))


@pytest.mark.parametrize(("size", "left"), [(PHONE, 340), (ON_ITS_SIDE, 140)], ids=["upright", "on its side"])
def test_a_keyboard_on_the_screen_hides_neither_the_line_nor_the_reply(person, size, left):
    me = person("ebb", **size).press("New game")
    me.line.tap()
    me.tab.page.set_viewport_size({"width": size["viewport"]["width"], "height": left})
    me.keyboard.type("take bucket\n")
    expect(me.line).to_be_focused()
    expect(me.line).to_be_in_viewport(ratio=1)
    expect(me.story.get_by_text("You seize the bucket")).to_be_in_viewport(ratio=0.9)


def test_a_phone_offers_words_and_earlier_commands(person):
    me = person("ebb", **PHONE).press("New game")
    me.line.tap()
    me.keyboard.type("take b")
    me.press("bucket", "Send").reads("You seize the bucket")
    expect(me.press("Earlier command").line).to_have_value("take bucket")
    expect(me.line).to_be_focused()


def test_everything_works_by_keys_alone(person):
    me = person("ebb", **STILL)
    keys = me.keyboard
    keys.type("take buc")
    keys.press("Tab")
    expect(me.line).to_have_value("take bucket ")
    keys.press("Enter")
    keys.press("ArrowUp")
    expect(me.line).to_have_value("take bucket")
    keys.press("Escape")
    keys.press("F6")
    expect(me.role("status")).not_to_be_empty()
    keys.press("Shift+Enter")
    expect(me.role("dialog")).to_be_visible()
    keys.type("look\n")
    me.reads("› look")
    for key in ("Escape", "ArrowDown", "Enter", "Control+a"):
        keys.press(key)
    keys.type("by keys\n")
    me.reads("Saved as “by keys”")
    expect(me.line).to_be_focused()
    reached = set()
    for _ in range(40):
        keys.press("Tab")
        reached.add(me.tab.frame.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    assert reached >= {"Story", "Command", "Actions", "Undo", "Map", "Menu", "Carrying 3"}


def test_a_long_reply_starts_in_sight_and_is_read_on(person):
    me = person("ebb", **PHONE).press("New game")
    expect(me.story.get_by_text("The Long Ebb")).to_be_in_viewport()
    while me.find(".more:visible").count():
        me.find(".more").tap()
    expect(me.role("link", "examine the card")).to_be_in_viewport()


def test_the_browsers_zoom_enlarges_the_text(person):
    me = person("cloak", viewport={"width": 1600, "height": 1000}).press("New game")
    size = "log => parseFloat(getComputedStyle(log).fontSize) * devicePixelRatio"
    before = me.story.evaluate(size)
    zoomed = {"width": 800, "height": 500, "deviceScaleFactor": 2, "mobile": False}
    screen = {"screenWidth": 1600, "screenHeight": 1000}
    me.tab.page.context.new_cdp_session(me.tab.page).send("Emulation.setDeviceMetricsOverride", zoomed | screen)
    me.tab.page.wait_for_timeout(300)
    assert me.story.evaluate(size) == pytest.approx(2 * before, rel=0.05)


def test_a_real_time_grid_is_steered_and_pauses_when_hidden(person):
    me = person("outbreak").press("New game")
    clock = me.find(".figures")
    me.keyboard.down("ArrowLeft")
    expect(clock).to_contain_text("0:01", timeout=30_000)
    me.hide()
    stopped = clock.inner_text()
    me.tab.page.wait_for_timeout(1200)
    me.hide(False)
    expect(me.role("button", "Play")).to_be_visible()
    assert clock.inner_text() == stopped
    expect(me.press("Play").find(".figures")).not_to_have_text(stopped, timeout=30_000)


def test_sounds_and_music_play_once_the_game_has_begun(person):
    count = """window.started = []; const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { started.push(this); start.call(this) }"""
    me = person("ebb", script=count)
    assert not me.tab.frame.evaluate("started.length")
    me.press("New game")
    heard = "started.some((each) => each.loop && each.buffer.duration > 1 && each.context.state == 'running')"
    me.tab.frame.wait_for_function(heard)


@pytest.mark.parametrize(("world", "skin"), [("ebb", ""), ("quarry", "retro"), ("cloak", ""), ("outbreak", "")])
def test_the_page_draws_the_room_as_the_window_does(person, world, skin):
    me = person(world, viewport={"width": 1280, "height": 800}, **STILL).press("New game")
    for _ in range(4 * bool(skin)):
        me.keyboard.press("F10")
    if world == "ebb":
        me.press("Show the room")
    me.tab.page.mouse.move(0, 799)
    me.tab.page.wait_for_timeout(300)
    me.wait_for_art()
    ours = Image.open(io.BytesIO(me.find("[data-picture=room]").screenshot())).convert("RGB")
    window = DesktopInterface(Session(load_world(world), 1), skin or None, Settings(reduced_motion=True))
    try:
        window.settled_frame()
        window.painter.strip.lower()
        theirs = window.settled_frame().crop(window.painter.scene.edges)
    finally:
        window.close()
    assert ours.size == pytest.approx(theirs.size, abs=2)
    small = (image.resize((120, 60), Image.Resampling.BOX) for image in (ours, theirs))
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 4
