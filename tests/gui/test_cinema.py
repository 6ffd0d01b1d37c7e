"""The strip and the drawer."""

import pytest
from gui.driver import svg, write_world

from maiar.present.skins import load_skin
from maiar.source import Problems


def essay(name, paragraphs):
    text = "\n\n".join(f"{name} part {number}." for number in range(paragraphs))
    return f'<thing id="{name}" name="{name}" is="fixed"><description>{text}</description></thing>'


LIBRARY = f"""<player><thing id="pen" name="pen"/></player>
<room id="hall" name="Hall">{essay("note", 1)}{essay("letter", 7)}{essay("novel", 30)}
<thing id="desk" name="desk" is="supporter fixed"/></room>"""


@pytest.fixture
def cinema(start, tmp_path):
    game = start(write_world(tmp_path, LIBRARY), "cinema", (1280, 800))
    game.interface.play.settings.reduced_motion = True
    return game


def test_the_strip_rises_for_a_long_reply_and_sinks_for_a_short_one(cinema):
    room = cinema.box("room")
    cinema.enter("x letter")
    assert "letter part 0" in cinema.story and "letter part 6" in cinema.story
    assert cinema.box("transcript").y < room.bottom and cinema.box("room") == room
    cinema.click("Note", within="room")
    assert "note part 0" in cinema.story and cinema.box("transcript").y >= room.bottom


def test_text_that_was_never_in_sight_is_not_passed_over(cinema):
    cinema.enter("x novel")
    seen = cinema.story
    assert "More" in cinema.names()
    cinema.enter("x note")
    for _ in range(6):
        seen += cinema.story
        cinema.press("enter")
    assert all(f"novel part {number}." in seen for number in range(30)) and "note part 0" in seen


def test_the_strip_opens_into_the_transcript(cinema):
    cinema.enter("x letter")
    assert cinema.story
    cinema.enter("x note")
    assert "letter part 0" not in cinema.story
    cinema.click("The whole story (Ctrl+T)")
    assert "letter part 0" in cinema.story
    cinema.press("escape")
    assert "letter part 0" not in cinema.story and not cinema.play.overlays


def test_the_drawer_comes_to_the_pointer_and_a_thing_is_dragged_out_of_it(cinema):
    desk = cinema.point_of("Desk")
    assert "Pen" not in cinema.names()
    cinema.interface.mouse_move(*cinema.point_of("Carrying"))
    cinema.interface.mouse_down(*cinema.point_of("Pen"))
    cinema.interface.mouse_move(*desk)
    assert "Pen" not in cinema.names() and cinema.texts[-1] == "Use pen on desk"
    cinema.interface.mouse_up(*desk)
    assert cinema.holds("pen in desk")


@pytest.mark.parametrize("key", ["ctrl+i", "shift+f6"])
def test_the_drawer_opens_from_the_keyboard(cinema, key):
    cinema.press(key)
    assert "Pen" in cinema.names()


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ("", None),
        ('<drawer size="90"><panel show="room"/></drawer>', "cannot be in a drawer"),
        ('<drawer size="90"/><drawer size="90"/>', "second drawer"),
        ('<panel show="map" grow="90"/>', "cannot grow"),
    ],
)
def test_a_skin_may_extend_cinema_and_is_told_of_a_bad_layout(tmp_path, parts, said):
    layout = f'<layout><panel show="transcript"/><panel show="input"/>{parts}</layout>'
    (tmp_path / "skin.xml").write_text(f'<skin format="1" extends="cinema">{layout}</skin>')
    problems = Problems()
    load_skin(str(tmp_path), problems)
    assert [said in str(problem) for problem in problems.all] == [True] * bool(said)


def test_the_strip_gives_way_to_a_pointer_from_the_room_and_comes_back(cinema):
    cinema.enter("x letter")
    risen, room = cinema.box("transcript"), cinema.box("room")
    for y, low in ((100, False), (room.bottom - 10, True), (100, False), (790, False), (room.bottom - 10, False)):
        cinema.interface.mouse_move(20, y)
        assert (cinema.box("transcript") != risen) == low


def test_in_a_crowded_room_the_strip_stops_below_the_faces(start, tmp_path):
    costume, lines = '<costume src="figure.svg" frames="1"/>', "\n\n".join(["A line."] * 12)
    people = "".join(
        f'<thing id="p{x}" name="man" is="person">{costume}<sprite src="figure.svg" x="{x}" y="270"/></thing>'
        for x in (80, 240, 520, 700)
    )
    world = f"""<player>{costume}</player><room id="hall" name="Hall"><picture src="hall.svg" start="400,430">
    <walkway points="0,300 800,300 800,500 0,500"/></picture>{people}<instead action="jump">{lines}</instead></room>"""
    art = {"figure_svg": svg("red", 60, 160), "hall_svg": svg("green", 800, 500)}
    game = start(write_world(tmp_path, world, **art), "cinema", (1000, 700))
    game.after(0)
    game.enter("jump")
    game.play.stage.finish()
    game.after(0)
    top, figures = game.interface.painter.strip.top, game.interface.painter.room.figure_boxes()
    assert len(figures) == 5 and all(box.y + box.height / 4 < top < box.bottom for box in figures)
    assert "More" in game.names()


def test_the_strip_narrows_for_a_figure_but_not_for_one_under_a_close_up(start, tmp_path):
    lines = "\n\n".join(["A line."] * 7)
    world = f"""<player><costume src="figure.svg" frames="1"/></player>
    <room id="hall" name="Hall"><picture src="hall.svg" start="100,430">
    <walkway points="0,300 800,300 800,500 0,500"/></picture>
    <thing id="map" name="map" is="fixed"><description>{lines}</description>
    <after action="examine"><close-up src="figure.svg"/></after></thing></room>"""
    art = {"figure_svg": svg("red", 40, 100), "hall_svg": svg("green", 800, 500)}
    game = start(write_world(tmp_path, world, **art), "cinema", (1280, 800))
    game.enter("x map")
    game.play.stage.finish()
    game.after(0)
    whole = game.box("transcript").width
    game.play.stage.dismiss_close_up()
    game.interface.touch()
    game.after(0)
    assert game.box("transcript").width < whole - 100
