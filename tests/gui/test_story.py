"""Notes, goals, the status line, speakers and pauses, in every skin."""

from colorsys import rgb_to_hsv
from pathlib import Path

import pytest
from gui.driver import SKINS, write_world

from maiar.present.colour import READABLE, channels, contrast, voice_colour
from maiar.present.display_list import TextItem

RELEASED = str(Path(__file__).parents[1] / "release/1.0.0/skin")
MANOR = """
<status label="Purse">{turn} coins</status>
<fact id="alibi">Bob was out.</fact>
<goal id="ask" done="knows(alibi)">Question Bob.</goal>
<room id="hall" name="Hall">
  <thing id="bell" name="bell"><instead action="ring">Clang.<more/>Later.<more/>Gone.<move thing="player" to="yard"/></instead></thing>
  <thing id="bob" name="Bob" article="" is="person">
    <choice label="Where were you?"><line who="bob">Out.</line><line who="ann">Liar.</line><learn fact="alibi"/></choice>
    <choice label="Nice hat.">"Thanks."</choice>
  </thing>
  <thing id="ann" name="Ann" article="" is="person"/>
</room>
<room id="yard" name="Yard"/>
"""


def look_of(game, text):
    return next(x for x in game.interface.canvas.items if isinstance(x, TextItem) and x.text.strip() == text)


@pytest.mark.parametrize("skin", [*SKINS, "cinema", RELEASED])
def test_every_skin_shows_status_speakers_taken_choices_and_the_notebook(start, tmp_path, skin):
    game = start(write_world(tmp_path, MANOR), skin, (1280, 800))
    assert {"Purse", "0 coins"} <= set(game.texts)
    game.enter("talk to bob")
    game.click("1. Where were you?")
    game.play.stage.finish()
    colours = game.interface.skin_choice.skin.colours
    assert len({look_of(game, "Out.").colour, look_of(game, "Liar.").colour, colours.text}) == 3
    assert look_of(game, "1. Where were you?").colour == colours.dim != look_of(game, "2. Nice hat.").colour
    assert "0 coins" not in game.texts
    game.click("Notebook •")
    assert "Bob was out." in game.texts and look_of(game, "Question Bob.").colour == colours.dim
    game.press("ctrl+n")
    assert "Notebook" in game.names()


@pytest.mark.parametrize("paper", ["#000000", "#ffffff", "#f4ead2", "#40318d", "#888888"])
def test_every_voice_can_be_read(paper):
    assert all(contrast(voice_colour(number, paper, "#5fc7a0"), paper) >= READABLE for number in range(20))


@pytest.mark.parametrize("link", ["#5fc7a0", "#0645ad", "#ffd700", "#ff0000"])
def test_no_voice_has_the_hue_of_the_links(link):
    hues = [rgb_to_hsv(*channels(ink))[0] for ink in (link, *(voice_colour(n, "#000000", link) for n in range(40)))]
    assert all(0.1 < (hue - hues[0]) % 1 < 0.9 for hue in hues[1:])


def test_a_link_rests_while_the_thing_that_it_is_used_with_is_away(start, tmp_path):
    hall = """<room id="hall" name="Hall"><thing id="bob" name="Bob" is="person"/>
    <instead action="jump"><link command="greet bob" with="bob">Hello</link> or <link>wait</link></instead>
    <instead action="sing"><move thing="bob" to="yard if bob in hall else hall"/>La.</instead></room>"""
    game = start(write_world(tmp_path, hall + '<room id="yard" name="Yard"/>'), size=(1280, 800))
    for line, live in (("jump", {"Hello", "wait"}), ("sing", {"wait"}), ("sing", {"Hello", "wait"})):
        game.enter(line)
        assert {"Hello", "wait"}.intersection(game.names("transcript")) == live


def test_notes_are_chosen_in_the_notebook_and_can_be_let_go(start, tmp_path):
    notes = "".join(f'<fact id="{id}" known-by="player">Of {id}.</fact>' for id in ("rain", "mud", "boots"))
    weigh = """<action id="weigh" needs="noun:known second:known"><perform>So {noun}, then {second}.</perform></action>
    <offer-notes action="weigh" count="2" label="Weigh" prompt="Choose two."/><room id="hall" name="Hall"/>"""
    game = start(write_world(tmp_path, notes + weigh))
    game.click("Menu", "Notebook", "Of rain.")
    assert "Weigh rain + …" in game.texts
    game.click("Of rain.")
    assert "Choose two." in game.texts
    game.click("Of boots.", "Of mud.")
    assert not game.play.overlays and "› weigh boots + mud So boots, then mud." in game.story


def test_more_waits_for_a_key_or_a_click_and_the_room_waits_with_it(start, tmp_path):
    game = start(write_world(tmp_path, MANOR))
    game.enter("ring bell")
    assert "Clang." in game.story and "Later." not in game.story
    game.press("space")
    assert "Later." in game.story and "Gone." not in game.story and "Yard" not in game.texts
    game.click_at(*game.box("room").centre)
    assert "Gone." in game.story and "Yard" in game.texts


def test_typing_through_a_pause_loses_no_letter_and_no_text(start, tmp_path):
    game = start(write_world(tmp_path, MANOR), size=(1280, 800))
    game.enter("ring bell", "wait")
    assert 0 < game.story.index("Later.") < game.story.index("Gone.") < game.story.index("› wait")


@pytest.mark.parametrize(("kinds", "listed"), [("", []), ('<kind id="part" is="fixed"/>', ["Tray"])])
def test_a_part_is_not_listed_in_sight_but_what_it_holds_is(start, tmp_path, kinds, listed):
    tray = '<thing id="tray" name="tray" is="part supporter"><thing id="pin" name="pin"/></thing>'
    hall = f'<room id="hall" name="Hall"><thing id="desk" name="desk" is="fixed supporter">{tray}</thing></room>'
    game = start(write_world(tmp_path, kinds + hall), "parchment", (1280, 800))
    assert game.names(within="nearby") == ["Desk", *listed, "Pin"]


def test_what_is_seen_in_another_room_is_in_sight_but_what_is_heard_is_not(start, tmp_path):
    rooms = """<room id="hall" name="Hall"><sees room="lawn" if="blind.open"/><hears room="cell"/>
    <thing id="blind" name="blind" is="scenery openable"/></room>
    <room id="lawn" name="Lawn"><thing id="roller" name="roller"/></room>
    <room id="cell" name="Cell"><thing id="monk" name="monk" is="person"/></room>"""
    game = start(write_world(tmp_path, rooms), "parchment", (1280, 800))
    assert game.names(within="nearby") == ["Blind"]
    game.enter("open blind")
    assert game.names(within="nearby") == ["Blind", "Roller"] and "afar" in game.texts
