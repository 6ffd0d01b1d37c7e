"""What may be passed over around a command, and what may not. The sentences are model-labelled."""

from pathlib import Path

import pytest

from maiar import Game, load_world

HOUSE = load_world(Path(__file__).with_name("house.xml"))


@pytest.mark.parametrize(
    "line",
    [
        "cats eat the apple",
        "he might eat the apple",
        "oh after dinner eat the apple",
        "I forgot to eat the apple",
        "it might be poisoned, eat the apple later",
        "eat the apple nooo",
        "eat the apple never mind",
        "eat the apple depending on the smell",
        "take everything leaving out the apple",
        "drop the hat dangling from my hand into the well",
        "throw the hat aiming at martha",
        "put the hat down in a hole",
        "is possible eat apple?",
    ],
)
def test_words_that_limit_a_command_are_not_passed_over(line):
    game = Game(HOUSE)
    game.command("take hat")
    reply = game.command(line)
    assert (reply.turn, reply.inventory, game.evaluate("hat.worn")) == (1, ("hat",), False), reply.text


def test_a_description_that_is_passed_over_is_named():
    assert "(leaving aside “pinned to the wall”)" in Game(HOUSE).command("read the letter pinned to the wall").text


@pytest.mark.parametrize(("line", "missing"), [("take lost sheep", "lost sheep"), ("x broken vase", "broken vase")])
def test_a_telling_word_in_the_name_of_a_missing_thing_asks_for_nothing(line, missing):
    assert f"can't see any “{missing}”" in Game(HOUSE).command(line).text


@pytest.mark.parametrize("line", ["ughhh", "wtf is this", "i give up this is stupid", "that's not what i meant"])
def test_exasperation_is_answered(line):
    assert "Short commands work best" in Game(HOUSE).command(line).text


@pytest.mark.parametrize(
    ("name", "typed"), [("hair dryer", "hairdryer"), ("lemonade", "lemonaid"), ("train", "trane"), ("cookie", "cookey")]
)
def test_a_name_may_be_run_together_or_spelt_by_ear(game_of, name, typed):
    reply = game_of(f'<thing id="prize" name="{name}"/>').command(f"take {typed}")
    assert reply.inventory == ("prize",)
    assert f"“{typed}” as “{name}”" in reply.text


def test_a_room_next_door_may_be_called_by_the_end_of_its_name(game_of):
    game = game_of('<exit dir="up" to="top"/>', '<room id="top" name="Hayloft"/>')
    assert "Hayloft" in game.command("go loft").text


def test_a_wider_word_means_the_only_thing_that_the_verb_suits(game_of):
    game = game_of('<thing id="lamp" name="lamp" is="switchable" on="true"/><thing id="bulb" name="tulip bulb"/>')
    game.command("turn off the light")
    assert not game.evaluate("lamp.on")
