"""`--along`: the commands that spoil a game beside its walkthrough, in a world too large to prove."""

import json

import pytest
from workbench import maiar

from maiar import Game, WorldError, load_world
from maiar.replay.script import parse_script
from maiar.solver import solve

__all__ = ["maiar"]

# The witness roams by dice for ever, so no proof can finish.
INN = """<world format="1" title="The Inn" start="hall">
<var id="clues" value="0"/><var id="offended" value="false"/><var id="told" value="false"/>
<kind id="clue"><after action="examine" once="true">Noted. <set var="clues" to="clues + 1"/></after></kind>
<region id="house" rooms="hall study"/>
<room id="hall" name="Hall"><exit dir="east" to="study"/><exit dir="north" to="yard" door="gate"/>
  <thing id="key" name="key"/>{hall}
  <thing id="maid" name="maid" is="person">
    <chart src="library:wander"><param name="area" expr="house"/></chart>
    <topic words="night" if="not offended">"He went out." <set var="told" to="true"/></topic>{maid}
  </thing>
</room>
<room id="study" name="Study"><thing id="letter" name="letter"/><thing id="stain" name="stain" is="clue fixed"/>{study}</room>
<thing id="gate" name="gate" is="door" locked="true" key="key"/>
<room id="yard" name="Yard"><thing id="sergeant" name="sergeant" is="person">
  <topic words="arrest" if="told and clues >= 1 and letter in player"><end outcome="won"/></topic>
</thing></room>{more}
</world>"""
WALKTHROUGH = [
    *("ask maid about night", "take key", "east", "take letter", "examine stain", "west"),
    *("unlock gate with key", "north", "ask sergeant about arrest"),
]
TRAPS = {
    "burn letter": {"study": '<instead action="burn" if="noun == letter"><remove thing="letter"/></instead>'},
    "give letter to maid": {"maid": '<instead action="give" with="letter"><remove thing="letter"/></instead>'},
    "go down": {
        "hall": '<exit dir="down" to="cellar" oneway="true"/>',
        "more": '<room id="cellar" name="Cellar"><exit dir="up" to="hall" oneway="true" if="key in player"/></room>',
    },
    "ask maid about wages": {"maid": '<topic words="wages">"Well!" <set var="offended" to="true"/></topic>'},
    "rub stain": {"study": '<instead action="rub" if="noun == stain"><remove thing="stain"/></instead>'},
}

CELL = """<world format="1" title="The Cell" start="hall">
<room id="hall" name="Hall"><exit dir="north" to="outside" door="gate" if="turn >= 2"/>
  <thing id="key" name="key" is="edible"/><instead action="jump"><end outcome="lost"/></instead></room>
<thing id="gate" name="gate" is="door" locked="true" key="key"/>
<room id="outside" name="Outside"><arrive><end outcome="won"/></arrive></room></world>"""
WAY_OUT = ["take key", "unlock gate with key", "north"]
TYPED = "".join(f"> {line}\n" for line in WAY_OUT)


def inn(folder, **parts):
    (folder / "inn.xml").write_text(INN.format(**dict.fromkeys(("hall", "maid", "study", "more"), "") | parts))
    return load_world(folder / "inn.xml")


@pytest.fixture
def cell(tmp_path):
    (tmp_path / "cell.xml").write_text(CELL)
    return tmp_path / "cell.xml"


@pytest.fixture
def along(maiar, cell, tmp_path):
    def run(script, *options):
        (tmp_path / "way.test").write_text(script)
        return maiar("solve", cell, "--along", tmp_path / "way.test", *options)

    return run


@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_of_one_command_is_found(trap, tmp_path):
    world = inn(tmp_path, **TRAPS[trap])
    verdict = solve(world, along=WALKTHROUGH, watch=lambda progress: progress.dead_ends)
    assert (verdict.winnable, verdict.walkthrough, verdict.complete) == (True, WALKTHROUGH, False)
    ((*before, last),) = (end.commands for end in verdict.dead_ends)
    assert (before, last) == (WALKTHROUGH[: len(before)], trap)


def test_a_world_without_traps_is_not_accused(tmp_path):
    verdict = solve(inn(tmp_path), along=WALKTHROUGH, seconds=2)
    assert (verdict.winnable, verdict.dead_ends) == (True, [])


@pytest.mark.parametrize(
    "script",
    [
        TYPED,
        "\n".join(WAY_OUT),
        f"* lose\n> jump\n* stop short\n> take key\n* win\n{TYPED}",
        f"{TYPED}> look\n",
        f"> eat key\n> undo\n{TYPED}",
        f"> jump\n> undo\n{TYPED}",
        "@ do take noun=key\n@ do unlock noun=gate second=key\n> north\n",
    ],
    ids=["test", "plain", "third test", "more after the win", "undone", "loss undone", "clicks"],
)
def test_each_sort_of_script_gives_the_same_verdict(script, along):
    status, out, err = along(script, "--json")
    verdict = json.loads(out)
    assert (status, err, verdict["winnable"], verdict["walkthrough"]) == (0, "", True, WAY_OUT)
    assert [end["commands"][-1] for end in verdict["dead_ends"]] == ["eat key"]


def test_what_a_restore_takes_back_is_not_searched_beside(cell):
    verdict = solve(load_world(cell), along=["take key", "save", "eat key", "wait", "restore", *WAY_OUT[1:]])
    assert [x for x in verdict.walkthrough if x != "save"] == WAY_OUT
    assert [end.commands[-1] for end in verdict.dead_ends] == ["eat key"]


def test_the_text_has_the_usual_form(along):
    status, out, _ = along(TYPED)
    assert status == 0
    assert out.startswith("Winnable in 3 commands:\n  take key\n")
    assert 'Dead end 1. After "eat key" the game cannot be won' in out
    assert "Commands tried at every step of the walkthrough" in out
    assert "ran out" not in out


def test_waiting_becomes_commands(cell):
    verdict = solve(load_world(cell), along=parse_script(f"@ until turn >= 2\n{TYPED}"))
    assert verdict.walkthrough == ["wait", "wait", *WAY_OUT]


@pytest.mark.parametrize(("heading", "seed"), [("@ seed 7\n", 7), ("", 3)])
def test_a_script_has_its_own_seed_or_else_the_given_one(heading, seed, along):
    assert json.loads(along(heading + TYPED, "--json", "--seed", "3").out)["seed"] == seed


def test_a_script_may_go_on_from_a_save(along, cell, tmp_path):
    game = Game(load_world(cell))
    game.command("take key")
    game.save(tmp_path / "save")
    verdict = json.loads(along("\n".join(WAY_OUT[1:]), "--json", "--from", tmp_path / "save").out)
    assert (verdict["walkthrough"], verdict["dead_ends"][0]["commands"]) == (WAY_OUT[1:], ["eat key"])


def test_a_list_of_commands_can_be_saved_as_a_test(along, maiar, cell, tmp_path):
    assert along("\n".join(WAY_OUT), "--script", tmp_path / "win.test").status == 0
    assert maiar("test", cell, tmp_path / "win.test").status == 0


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("> take key\n> jump\n> look\n", "way.test:2: error: this walkthrough loses the game"),
        ("> take key\n> wait\n", "way.test:2: error: this walkthrough ends before the game is won"),
        ("> take spoon\n> wait\n", 'see why "take spoon" on line 1 does not work'),
        ("* a\n> jump\n* b\n> wait\n", "none of these 2 tests"),
        (f"@ until nonesuch\n{TYPED}", "way.test:1: error"),
        (f"> wait\n@ wait 2\n{TYPED}", "way.test:2: error: a walkthrough to search along must be typed"),
    ],
)
def test_a_script_that_does_not_win_is_an_error_at_its_line(script, message, along):
    status, out, err = along(script)
    assert (status, out) == (1, "")
    assert message in err


def test_a_missing_script_is_named(maiar, cell, tmp_path):
    status, out, err = maiar("solve", cell, "--along", tmp_path / "none.test")
    assert (status, out) == (1, "")
    assert "none.test: error" in err


def test_no_commands_are_no_walkthrough(cell):
    with pytest.raises(WorldError, match="ends before"):
        solve(load_world(cell), along=[])
