"""Released worlds play as they did, and what a release stored opens whole."""

import gzip
import json
import shutil
from functools import cache

import pytest
from release import probes

from maiar import Game, load_world

PLAYTHROUGHS = probes.each("playthroughs.json")
# The workshop is not bundled.
BUNDLED = ("cloak", "ebb", "outbreak", "quarry")


@cache
def loaded(world, **overrides):
    return load_world(world, overrides=overrides)


def those(wanted):
    chosen = [
        (case, id) for case, id in zip(PLAYTHROUGHS["argvalues"], PLAYTHROUGHS["ids"], strict=True) if wanted(case[2])
    ]
    return PLAYTHROUGHS | {"argvalues": [case for case, _ in chosen], "ids": [id for _, id in chosen]}


def released_game(release, pinned, seed=0):
    return Game(loaded(release / "packs" / f"{pinned['world']}.maiar", **pinned["overrides"]), seed)


def saves(release, pinned):
    stops = [stop for stop in pinned["stops"] if stop["save"]]
    return [(stop, gzip.decompress((release / "saves" / stop["save"]).read_bytes()).decode()) for stop in stops]


def play_on(game, pinned, done):
    for stop in pinned["stops"]:
        if stop["after"] >= done:
            for step in range(done, stop["after"]):
                request = pinned["requests"][step]
                assert probes.summary(probes.obey(game, request).to_json()) == pinned["replies"][step], (step, request)
            done = stop["after"]
            assert probes.facts(game, stop["facts"]) == stop["facts"]
            assert not stop["bodies"] or stop["bodies"].items() <= probes.bodies(game).items()


@pytest.mark.parametrize(**PLAYTHROUGHS)
def test_a_released_pack_plays_to_the_same_states(release, name, pinned):
    play_on(released_game(release, pinned, pinned["seed"]), pinned, 0)


@pytest.mark.parametrize(**those(lambda pinned: pinned["stops"][0]["save"]))
def test_a_released_save_opens_whole_and_plays_on(release, name, pinned):
    game = released_game(release, pinned)
    for stop, save in saves(release, pinned):
        game.from_text(save)
        assert game.seed == pinned["seed"]
        play_on(game, pinned, stop["after"])


@pytest.mark.parametrize(**those(lambda pinned: pinned["stops"][0]["save"] and pinned["world"] in BUNDLED))
def test_a_released_save_opens_in_todays_world(release, name, pinned):
    game = Game(loaded(pinned["world"]))
    for stop, save in saves(release, pinned):
        _, *place_and_progress = probes.summary(game.from_text(save).to_json()).split()
        assert place_and_progress == pinned["replies"][stop["after"] - 1].split()[1:]
        if pinned["stops"][-1]["facts"]["outcome"] == "won":
            for request in pinned["requests"][stop["after"] :]:
                probes.obey(game, request)
            assert game.evaluate("outcome") == "won"


@pytest.mark.parametrize("stop", range(3), ids=["half way through a connection", "as the boy", "at the accusation"])
def test_a_released_save_of_the_mystery_opens_whole_and_is_won(stop):
    """The release that first had the mystery made these, in the course of the requests."""
    pinned = json.loads(gzip.decompress((probes.HERE / "equation.json.gz").read_bytes()))
    game, stop = Game(loaded("equation")), pinned["stops"][stop]
    assert "no longer" not in game.from_text(stop["save"]).text
    assert (probes.facts(game, stop["facts"]), game.view()["question"]) == (stop["facts"], stop["question"])
    assert [probes.obey(game, request) for request in pinned["requests"][stop["after"] :]][-1].outcome == "won"


@pytest.mark.parametrize(**those(lambda pinned: pinned["stops"][-1]["facts"]["outcome"] == "won"))
def test_a_released_walkthrough_wins_in_todays_world(release, name, pinned):
    game = Game(loaded(pinned["world"]), pinned["seed"])
    assert [probes.obey(game, request) for request in pinned["requests"]][-1].outcome == "won"


@pytest.mark.parametrize(**those(lambda pinned: pinned["world"] == "workshop"))
def test_a_released_save_is_as_whole_after_an_edit(release, name, pinned, tmp_path):
    """Every change to the standard library is such an edit."""
    shutil.unpack_archive(release / "packs" / "workshop.maiar", tmp_path / "edited", "zip")
    with open(tmp_path / "edited" / "world.xml", "a") as file:
        file.write("<!-- edited -->")
    game = Game(load_world(tmp_path / "edited"))
    for stop, save in saves(release, pinned):
        game.from_text(save)
        play_on(game, pinned, stop["after"])


@pytest.mark.parametrize(**those(lambda pinned: pinned["world"] == "workshop"))
def test_a_released_save_keeps_its_undo_history_until_the_library_changes(release, name, pinned):
    stop, save = saves(release, pinned)[0]
    restored, played = released_game(release, pinned), released_game(release, pinned, pinned["seed"])
    restored.from_text(save)
    for request in pinned["requests"][: stop["after"]]:
        probes.obey(played, request)
    if restored.command("undo 3").status == "done":
        played.command("undo 3")
    else:
        assert restored.world.fingerprint != json.loads(save)["world"]["fingerprint"]
    assert probes.facts(restored, stop["facts"]) == probes.facts(played, stop["facts"])


@pytest.mark.parametrize(**probes.each("slots.json"))
def test_slots_and_autosaves_are_found_where_the_release_left_them(release, name, pinned, tmp_path):
    shutil.copytree(release / "data", tmp_path / "data")
    (reply,) = probes.remote(release / "packs" / "quarry.maiar", [{"command": name}])
    assert probes.summary(reply) == pinned


@pytest.mark.parametrize(**probes.each("recordings.json"))
def test_a_released_recording_replays(release, name, pinned):
    printed = probes.maiar("replay", release / "packs" / "quarry.maiar", release / "recordings" / name, "--json")
    assert [probes.summary(reply) for reply in probes.json_lines(printed)] == pinned
