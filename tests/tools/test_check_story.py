"""What `check` and the solver make of times, routines, parts and other rooms."""

import re
from pathlib import Path

import pytest

from maiar.solver import solve
from maiar.tools.check import check_world

ATTIC = '<room id="attic" name="Attic"/>'
KEY = '<thing id="key" name="key"/>'
WIN = '<end outcome="won"/>'
RECIPES = re.findall(
    r"```xml\n(<world.*?)```", (Path(__file__).parents[2] / "docs/cookbook.md").read_text("utf-8"), re.S
)


def hall(inside):
    return f'<room id="hall" name="Hall">{inside}</room>'


def walker(*rooms):
    visits = "".join(f'<visit time="{hour}:00" room="{room}"/>' for hour, room in enumerate(rooms, 10))
    return f'<thing id="bob" name="bob" is="person" in="hall"><schedule>{visits}</schedule></thing>'


def on_wait(effects):
    return f'<after action="wait">{effects}</after>'


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        (hall('<exit dir="up" to="attic" oneway="true"/>') + ATTIC + walker("attic", "hall"), ["no-route"]),
        (hall('<exit dir="up" to="attic"/>') + ATTIC + walker("attic", "hall"), []),
        (ATTIC + walker("attic"), ["unreachable-room", "no-route"]),
        (walker("hall").replace("<schedule>", "<schedule/><schedule>"), ["shadowed-rule"]),
        ('<at time="08:00" day="1"/><at time="08:00"/>', ["never-due"]),
        ('<define id="f" expr="1"/><procedure id="p"/>', ["unused-routine", "unused-routine"]),
        (hall('<exit dir="up" toexpr="top()"/>') + ATTIC + '<define id="top" expr="attic"/>', []),
        (hall('<exit dir="up" toexpr="hall"/>') + ATTIC, ["unreachable-room"]),
        (hall('<sees room="attic"/>') + ATTIC, []),
        (
            KEY
            + '<procedure id="p" params="x"><move thing="x" to="here"/></procedure>'
            + on_wait('<call procedure="p" args="key"/>'),
            [],
        ),
        (KEY + '<procedure id="p">Hm.</procedure>' + on_wait('<call procedure="p"/>'), ["off-stage"]),
        ('<kind id="k"/><thing id="a" name="a" is="k"/>' + on_wait("""<move thing="every('k')[0]" to="here"/>"""), []),
        ('<thing id="a" name="a"><at time="10:00"><move thing="self" to="hall"/></at></thing>', []),
        (
            hall(
                '<thing id="box" name="box" is="openable" locked="true" key="key"><thing id="tray" name="tray" is="part"/></thing>'
            )
            + '<thing id="key" name="key" in="tray"/>',
            [],
        ),
    ],
)
def test_check_warns_of_what_cannot_work_and_of_nothing_else(world_of, tmp_path, body, codes):
    world_of(body, 'time="09:00"')
    assert [problem.code for problem in check_world(tmp_path).problems] == codes


def test_no_recipe_draws_a_warning(tmp_path):
    for recipe in RECIPES:
        (tmp_path / "world.xml").write_text(recipe, "utf-8")
        assert [str(problem) for problem in check_world(tmp_path).problems] == []


@pytest.mark.parametrize(
    ("body", "attributes"),
    [
        (f'<at time="09:03">{WIN}</at>', 'time="09:00"'),
        (f'<procedure id="p">{WIN}</procedure>' + on_wait('<call procedure="p"/>'), ""),
        (
            f'<define id="contents" expr="key.held"/><thing id="key" name="key" in="hall"/><each-turn if="contents()">{WIN}</each-turn>',
            "",
        ),
        (
            f"""<kind id="k"/><thing id="a" name="a" is="k" in="hall"/><each-turn if="all(x.held for x in every('k'))">{WIN}</each-turn>""",
            "",
        ),
        (hall('<exit dir="up" toexpr="attic"/>') + f'<room id="attic" name="Attic"><arrive>{WIN}</arrive></room>', ""),
        (
            hall('<exit dir="up" to="hall" if="not a.held"/><exit dir="up" to="attic"/><thing id="a" name="a"/>')
            + f'<room id="attic" name="Attic"><arrive>{WIN}</arrive></room>',
            "",
        ),
        (
            '<action id="take"><unlist check="take.fixed"/></action>'
            f'<thing id="a" name="anvil" is="fixed" in="hall"><after action="take">{WIN}</after></thing>',
            "",
        ),
        (
            hall('<sees room="attic"/>')
            + ATTIC
            + f'<thing id="a" name="star" in="attic"><after action="examine">{WIN}</after></thing>',
            "",
        ),
        (
            hall(
                f'<thing id="pie" name="pie" is="edible"><thing id="a" name="ring" hidden="in"/></thing><each-turn if="a.held">{WIN}</each-turn>'
            ),
            "",
        ),
    ],
)
def test_the_solver_follows_each_form(world_of, body, attributes):
    verdict = solve(world_of(body, attributes))
    assert (verdict.winnable, verdict.complete) == (True, True), verdict.notes
