"""What players type in hall.xml, house.xml, barge.xml and flat.xml, and the right result, model-labelled."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from maiar import Game, load_world

HERE = Path(__file__).parent
FLAGS = ("open", "locked", "on", "worn")


def rows(name):
    with (HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


@cache
def world(name):
    return load_world(HERE / f"{name}.xml")


def played(name, *lines):
    """A new game after some input, in which " / " separates lines, and its last reply."""
    game, reply = Game(world(name)), None
    for line in filter(None, " / ".join(lines).split(" / ")):
        reply = game.command(line)
    return game, reply


def facts(game):
    state = game.runtime.state
    things = [x for x in state.world.entities.values() if x.sort in ("thing", "player")]
    found = {(x.id, "location"): getattr(state.location(x), "id", None) for x in things}
    return found | {(x.id, flag): state.get(x, flag) for x in things for flag in FLAGS if flag in x.props}


def changes(before, after):
    return sorted(
        re.sub(r"_\d+$", "", id) + (f">{value}" if fact == "location" else "-+"[value] + fact)
        for (id, fact), value in after.items()
        if value != before[id, fact]
    )


CASES = [
    pytest.param(name, row, id=row["typed"])
    for name, file in (("hall", "cases.tsv"), ("hall", "more_cases.tsv"), ("house", "plain.tsv"))
    for row in rows(file)
]


@pytest.mark.parametrize(("name", "row"), CASES)
def test_a_typed_line_reaches_the_right_state(name, row):
    game, _ = played(name, row["setup"])
    before = facts(game)
    for line in row["typed"].split(" / "):
        reply = game.command(line)
    assert changes(before, facts(game)) == sorted(row["changes"].split()), reply.text
    assert (reply.status == row["status"].lstrip("!")) != row["status"].startswith("!"), (reply.status, reply.text)
    assert row["says"].lower() in reply.text.lower()


SENTENCES = [
    pytest.param(name, row, id=row["typed"])
    for name, file in (("barge", "rephrased.tsv"), ("flat", "instructions.tsv"), ("house", "everyday.tsv"))
    for row in rows(file)
]


@pytest.mark.parametrize(("name", "row"), SENTENCES)
def test_a_sentence_does_what_its_plain_command_does_or_else_nothing(name, row):
    game, reply = played(name, row["setup"], row["typed"])
    plain, expected = played(name, row["setup"], row["means"])
    assert facts(game) == facts(plain), reply.text
    assert reply.status != "unparsed", reply.text
    if row["means"]:
        assert (reply.turn, reply.text.splitlines()[-1]) == (expected.turn, expected.text.splitlines()[-1])


@pytest.mark.parametrize("verb", (HERE / "verbs.txt").read_text().split())
def test_each_common_verb_has_a_reply(verb):
    game = Game(world("hall"))
    game.command("wait")
    reply = game.command(verb)
    assert reply.status != "unparsed", reply.text
    assert reply.text
    assert "error" not in reply.text
