"""Other words for things, words left aside and times, in flat.xml. The sentences are model-labelled."""

from pathlib import Path

import pytest

from maiar import Game, load_world
from maiar.language.clock_times import times_meant, written

PATH = Path(__file__).with_name("flat.xml")
FLAT, WORLD = PATH.read_text("utf-8"), load_world(PATH)


def reply_to(line):
    return Game(WORLD).command(line)


def game_with(tmp_path, old, new):
    assert old in FLAT
    (path := tmp_path / "world.xml").write_text(FLAT.replace(old, new), "utf-8")
    return Game(load_world(path))


def test_a_synonym_is_said_aloud():
    reply = reply_to("put the flashlight in the garbage can")
    assert "“flashlight” as “torch”" in reply.text
    assert "“garbage can” as “bin”" in reply.text
    assert "You put the torch in the bin." in reply.text


@pytest.mark.parametrize(
    ("old", "new"),
    [('name="cushion"', 'name="cup"'), ("a tiled floor", "a tiled floor and a cup on a hook")],
    ids=["a thing elsewhere", "a description"],
)
def test_a_synonym_never_stands_against_the_worlds_own_word(tmp_path, old, new):
    reply = game_with(tmp_path, old, new).command("take cup")
    assert (reply.inventory, "mug”)" in reply.text) == ((), False)


def test_a_synonym_reveals_nothing_unseen():
    assert "sofa" not in reply_to("sit on the couch").text


def test_a_wider_word_that_fits_two_things_offers_both(tmp_path):
    reply = game_with(tmp_path, 'name="tomato"', 'name="pear"').command("take fruit")
    assert reply.inventory == ()
    assert "“take apple” or “take pear”" in reply.text


@pytest.mark.parametrize(("name", "typed"), [("ferns", "plants"), ("ferns", "plant"), ("fern", "plant")])
def test_a_wider_word_may_be_of_either_number(tmp_path, name, typed):
    assert game_with(tmp_path, 'name="cloth"', f'name="{name}"').command(f"take the {typed}").inventory == ("cloth",)


def test_a_world_may_add_synonyms(tmp_path):
    game = game_with(
        tmp_path, '<room id="attic"', '<words id="synonyms" add="true">cloth|schmatte</words><room id="attic"'
    )
    assert game.command("take schmatte").inventory == ("cloth",)


def test_a_verb_is_no_synonym():
    assert "as “telephone”" not in reply_to("e. maybe phone the police").text


def test_numbered_things_have_a_plural(tmp_path):
    game = game_with(
        tmp_path, '<thing id="cloth" name="cloth"/>', '<thing id="a" name="cd 1"/><thing id="b" name="cd 2"/>'
    )
    assert game.command("take two cds").inventory == ("a", "b")


@pytest.mark.parametrize(
    ("typed", "aside"),
    [
        ("examine the mug very closely", None),
        ("listen carefully", None),
        ("take the mug with me", None),
        ("take the mug carefully", "carefully"),
        ("examine the mug angrily", "angrily"),
        ("drink the coffee with the knife", "with the knife"),
    ],
)
def test_words_are_said_to_be_left_aside_only_if_something_is_lost(typed, aside):
    reply = reply_to(typed)
    assert reply.status == "done"
    assert f"(leaving aside “{aside}”)" in reply.text if aside else "leaving aside" not in reply.text


@pytest.mark.parametrize("typed", ["wait for half an hour", "wait 5 mins", "hang around for ten minutes"])
def test_a_long_wait_with_no_clock_is_said_to_be_one_turn(typed):
    reply = reply_to(typed)
    assert (reply.turn, "keeps no clock" in reply.text) == (1, True)
    assert "clock" not in reply_to("wait a minute").text


def test_an_unseen_thing_is_not_taken_from_a_container_that_stays_shut(tmp_path):
    game = game_with(tmp_path, 'name="fridge" is', 'name="fridge" locked="true" is')
    reply = game.command("take the egg from the fridge")
    assert reply.inventory == ()
    assert "locked" in reply.text


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("half past nine", "09:30 21:30"),
        ("a quarter to ten in the evening", "21:45"),
        ("twenty-five to one", "00:35 12:35"),
        ("ten minutes past 6pm", "18:10"),
        ("five to midnight", "23:55"),
        ("nine forty five pm", "21:45"),
        ("eleven thirty", "11:30 23:30"),
        ("ten at night", "22:00"),
        ("ninety past nine", ""),
        ("half past", ""),
        ("nine bananas", ""),
    ],
)
def test_a_time_may_be_given_in_words(text, times):
    assert sorted(map(written, times_meant(WORLD.definitions.language, text))) == times.split()


@pytest.mark.parametrize(
    ("name", "typed", "taken"),
    [
        ("lantern", "lant", True),
        ("logbook", "book", True),
        ("medical kit", "med kit", True),
        ("pencil", "pen", False),
        ("monkey", "key", False),
    ],
)
def test_a_name_may_be_cut_short_unless_that_makes_another_word(game_of, name, typed, taken):
    game = game_of(f'<thing id="a" name="{name}"/>')
    reply = game.command(f"take {typed}")
    assert (game.evaluate("a.held"), "(reading" in reply.text) == (taken, taken)


@pytest.mark.parametrize("line", ["take a look", "have a look", "take a seat", "have a seat"])
def test_a_thing_outranks_the_idiom_that_has_its_name(game_of, line):
    name = line.split()[-1]
    game = game_of(f'<thing id="a" name="{name}"/><thing id="b" name="chair" is="supporter enterable fixed"/>')
    game.command(line)
    assert game.evaluate("a.held and player.location == hall")


def test_an_idiom_yields_to_a_world_that_makes_things(game_of):
    game = game_of('<thing id="bell" name="bell"/><instead action="make">Nothing is made.</instead>')
    assert game.command("make off with the bell").text == "Nothing is made."


def test_saving_someone_is_no_saved_game_but_a_bare_name_is(game_of):
    game = game_of('<thing id="cat" name="cat" is="person"/>')
    assert "rescue the cat" in game.command("save the cat").text
    assert "Saved" in game.command("save cat").text


def test_a_secret_topic_must_be_spelt_right(game_of):
    topics = '<topic words="weather">Fine.</topic><topic words="swordfish" secret="true">Come in.</topic>'
    game = game_of(f'<thing id="bob" name="Bob" is="person">{topics}</thing>')
    assert game.command("ask bob about leather").text != "Fine."  # a real word
    assert game.command("ask bob about weahter").text == "Fine."
    assert game.command("ask bob about swordfsh").text != "Come in."


def test_where_a_thing_came_from_outlasts_a_save_and_follows_undo(game_of):
    shelves = '<thing id="a" name="shelf" is="supporter fixed"/><thing id="b" name="desk" is="supporter fixed"/>'
    game, later = (game_of(f'{shelves}<thing id="cup" name="cup"/>') for _ in range(2))
    for line in ("put cup on shelf", "take cup", "put cup on desk. take cup", "undo"):
        game.command(line)
    later.from_text(game.to_text())
    later.command("put the cup back")
    assert later.evaluate("cup.location == a")


WALK = """<exit dir="east" to="yard"/><thing id="bob" name="Bob" article="" is="person">
    <schedule><visit time="9:01" room="lane"/><visit time="9:20" room="hall"/></schedule></thing>"""
ROOMS = '<room id="yard" name="Yard"><exit dir="east" to="lane"/></room><room id="lane" name="Lane"/>'


def left_behind(game_of):
    game = game_of(WALK, ROOMS, 'time="9:00"')
    game.command("z. z. z. z")
    assert game.evaluate("bob in lane")
    return game


def test_someone_two_rooms_on_is_followed_the_way_they_left(game_of):
    game = left_behind(game_of)
    game.command("follow bob")
    assert game.evaluate("here == yard")


def test_a_wait_for_someone_lasts_until_they_come(game_of):
    game = left_behind(game_of)
    game.command("wait for bob")
    assert game.evaluate("bob in hall and turn < 30")
