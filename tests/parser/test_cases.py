"""What players type in hall.xml, and the right result. The rows are model-labelled."""

import csv
from pathlib import Path

import pytest

from maiar import Game, load_world

HERE = Path(__file__).parent
THINGS = [
    "player",
    "door",
    "red",
    "blue",
    "table",
    "key",
    "box",
    "gem",
    "lamp",
    "cloak",
    "coin_1",
    "coin_2",
    "coin_3",
    "bob",
    "bottle",
]
FLAGS = ("open", "locked", "on", "worn")


def rows(name):
    with (HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


@pytest.fixture(scope="module")
def hall():
    return load_world(HERE / "hall.xml")


def facts(game):
    found = {(id, "location"): game.evaluate(f"{id}.location") for id in THINGS}
    return found | {(id, flag): game.evaluate(f"{id}.{flag}") for id in THINGS for flag in FLAGS}


def changes(before, after):
    return sorted(
        id.partition("_")[0] + (f">{value}" if fact == "location" else "-+"[value] + fact)
        for (id, fact), value in after.items()
        if value != before[id, fact]
    )


@pytest.mark.parametrize("row", rows("cases.tsv") + rows("more_cases.tsv"), ids=lambda row: row["typed"])
def test_a_typed_line_reaches_the_right_state(hall, row):
    game = Game(hall)
    for line in filter(None, row["setup"].split(" / ")):
        game.command(line)
    before = facts(game)
    for line in row["typed"].split(" / "):
        reply = game.command(line)
    assert changes(before, facts(game)) == sorted(row["changes"].split()), reply.text
    assert (reply.status == row["status"].lstrip("!")) != row["status"].startswith("!"), (reply.status, reply.text)
    assert row["says"].lower() in reply.text.lower()


@pytest.mark.parametrize("verb", (HERE / "verbs.txt").read_text().split())
def test_each_common_verb_has_a_reply(hall, verb):
    game = Game(hall)
    game.command("wait")
    reply = game.command(verb)
    assert reply.status != "unparsed", reply.text
    assert reply.text
    assert "error" not in reply.text
