"""Tiny worlds whose answers were worked out, each aimed at one way for a solver to go wrong. See `cases.tsv`."""

import csv
from pathlib import Path

import pytest

from maiar import Game, load_world
from maiar.solver import solve

FOLDER = Path(__file__).parent / "worlds" / "known"
CASES = list(csv.DictReader((FOLDER / "cases.tsv").read_text("utf-8").splitlines(), delimiter="\t"))
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["world"])


def played(world, lines):
    game = Game(world)
    for line in lines:
        assert game.command(line).status in ("done", "failed"), line
    return game


def test_every_world_has_a_case():
    assert sorted(case["world"] for case in CASES) == sorted(path.name for path in FOLDER.glob("*.xml"))


@each_case
def test_the_known_lines_do_as_they_say(case):
    world = load_world(FOLDER / case["world"])
    assert (bool(case["win"]), bool(case["dead"])) == (case["winnable"] == "yes", case["dead_ends"] == "yes")
    for column, outcome in (("win", "won"), ("dead", None)):
        if case[column]:
            assert played(world, case[column].split(" / ")).evaluate("outcome") == outcome


@each_case
def test_the_verdict_is_right(case):
    """Only of an endless world may the solver say that it cannot tell."""
    world, is_endless = load_world(FOLDER / case["world"]), case["endless"] == "yes"
    verdict = solve(world, seconds=2 if is_endless else 20)
    assert verdict.complete or is_endless, verdict.notes
    assert verdict.winnable == (case["winnable"] == "yes") or (verdict.winnable is None and not verdict.complete)
    if verdict.winnable:
        assert played(world, verdict.walkthrough).evaluate("outcome") == "won"
    if verdict.complete or verdict.dead_ends:
        assert bool(verdict.dead_ends) == (case["dead_ends"] == "yes"), case["why"]
    for end in verdict.dead_ends:
        assert played(world, end.commands).evaluate("outcome") is None
    if case["dead"]:
        assert not solve(world, seconds=2, save=played(world, case["dead"].split(" / ")).to_text()).winnable
