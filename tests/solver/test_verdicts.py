"""Verdicts claim no more than was searched, and the search ignores what cannot matter."""

import pytest

from benchmarks.solver import maze
from maiar import Game, WorldError, load_world
from maiar.loading.plugins import standard_registry
from maiar.plugin import Footprint, function
from maiar.solver import deep_problems, solve

OUTSIDE = '<room id="outside" name="Outside"><arrive><end outcome="won"/></arrive></room>'
LOCKED_IN = f"""<room id="hall" name="Hall"><exit dir="north" to="outside" door="gate"/>{{}}</room>
    <thing id="gate" name="gate" is="door" locked="true" key="key"/>{OUTSIDE}"""
KEY = '<thing id="key" name="key" is="edible"/>'


def way_out(condition, inside=""):
    return f'<room id="hall" name="Hall"><exit dir="north" to="outside" if="{condition}"/>{inside}</room>{OUTSIDE}'


def solve_text(text, folder, **options):
    (folder / "world.xml").write_text(text)
    return solve(load_world(folder / "world.xml"), **options)


def test_quarry_has_a_short_walkthrough_and_no_dead_end():
    verdict = solve(load_world("quarry"))
    assert (verdict.complete, verdict.dead_ends, verdict.is_random) == (True, [], False)
    assert len(verdict.walkthrough) == 6


def test_cloak_is_spoilt_by_blundering_twice():
    verdict = solve(load_world("cloak"))
    assert (verdict.complete, len(verdict.walkthrough)) == (True, 5)
    (end,) = verdict.dead_ends
    assert len(end.commands) == 3
    assert "message.scuffs is 2" in end.reason


def test_an_unwinnable_world_names_what_is_never_reached(world_of):
    verdict = solve(world_of(LOCKED_IN.format("") + KEY))
    assert (verdict.winnable, verdict.complete, verdict.dead_ends) == (False, True, [])
    assert verdict.unreached_rooms == ["outside"]
    assert [rule.partition(" ")[2] for rule in verdict.unreached_rules] == ["<arrive> in outside"]


def test_a_world_with_no_winning_end_is_not_searched(world_of):
    verdict = solve(world_of('<each-turn if="turn * turn == 2"><end outcome="lost"/></each-turn>'))
    assert (verdict.winnable, verdict.complete, verdict.situations) == (False, True, 0)


def test_what_a_save_has_moved_matters(world_of):
    clutter = '<thing id="sock" name="sock"/><thing id="box" name="box" is="container openable fixed"/>'
    world = world_of(LOCKED_IN.format(KEY + clutter) + '<player capacity="1"/>')
    game = Game(world)
    game.command("put key in box. close box. take sock")
    verdict = solve(world, save=game.to_text())
    assert [game.command(line) for line in verdict.walkthrough][-1].outcome == "won"


def test_an_endless_search_stops_and_claims_nothing(world_of):
    verdict = solve(world_of(way_out("turn * turn == 2")), seconds=0.3)
    assert (verdict.winnable, verdict.complete) == (None, False)
    assert "Time ran out" in verdict.notes[0]


def test_a_stopped_search_keeps_its_win(world_of):
    verdict = solve(world_of(way_out("turn * turn == 4")), watch=lambda progress: progress.is_won)
    assert (verdict.winnable, verdict.complete) == (True, False)
    assert verdict.walkthrough == ["wait", "wait", "go north"]


def test_sums_with_a_typed_number_leave_the_verdict_open(world_of):
    dial = """<thing id="dial" name="dial" is="fixed">
        <instead action="turn" if="number and number * 3 == 3000003"><end outcome="won"/></instead></thing>"""
    verdict = solve(world_of(way_out("false", dial)))
    assert (verdict.winnable, verdict.complete) == (None, False)
    assert "Only some numbers" in verdict.notes[0]


def test_a_single_sum_with_a_typed_number_is_settled(world_of):
    dial = """<thing id="dial" name="dial" is="fixed">
        <instead action="turn" if="number and number * 3 == 30003"><end outcome="won"/></instead></thing>"""
    verdict = solve(world_of(way_out("false", dial)))
    assert (verdict.walkthrough, verdict.complete) == (["turn dial to 10001"], True)


def test_dice_tie_the_verdict_to_its_seed(world_of):
    die = """<thing id="die" name="die" is="fixed">
        <instead action="shake" once="true"><set var="self.on" to="chance(0.5)"/></instead></thing>"""
    world, found = world_of(way_out("die.on", die)), set()
    for seed in range(6):
        game, verdict = Game(world, seed), solve(world, seed=seed)
        assert verdict.winnable == (game.command("shake die. north").outcome == "won")
        assert f"seed {seed}" in verdict.notes[-1]
        found.add(verdict.winnable)
    assert found == {True, False}


GUARD = """<thing id="guard" name="guard" is="person"><scxml>
    <state id="awake" min="1s" max="4s"><next target="asleep"/></state>
    <state id="asleep" min="2s" max="3s"><next target="awake"/></state></scxml></thing>"""
GUARDED = LOCKED_IN.replace('door="gate"', """door="gate" if="'asleep' in guard.state" """)


def test_a_dead_end_is_proved_though_dice_roll_for_ever(world_of):
    verdict = solve(world_of(GUARDED.format(KEY + GUARD)), watch=lambda progress: progress.dead_ends)
    assert (verdict.winnable, verdict.complete) == (True, False)
    assert [end.commands for end in verdict.dead_ends] == [("eat key",)]


def test_a_missing_key_is_proved_though_dice_roll_for_ever(world_of):
    verdict = solve(world_of(GUARDED.format(GUARD) + KEY))
    assert (verdict.winnable, verdict.complete) == (False, True)


def test_a_plugin_function_makes_everything_matter(tmp_path):
    @function("is_tidy", reads="places")
    def is_tidy(context):
        return context.host.state.location(context.host.state.entity("sock")).id == "drawer"

    registry, path = standard_registry(), tmp_path / "world.xml"
    registry.add(is_tidy)
    things = '<thing id="sock" name="sock"/><thing id="drawer" name="drawer" is="container fixed"/>'
    path.write_text(f'<world format="1" title="T" start="hall">{way_out("is_tidy()", things)}</world>')
    verdict = solve(load_world(path, registry=registry))
    assert (verdict.walkthrough, verdict.complete) == (["put sock in drawer", "go north"], True)


def test_a_plugin_action_is_tried_on_everything(tmp_path):
    class Zap:
        id, grammar, needs = "zap", ["zap {noun}"], ""

        def check(self, context):
            return None

        def perform(self, context):
            context.host.state.set(context.noun, "locked", False)

    registry, path = standard_registry(), tmp_path / "world.xml"
    registry.add(Zap())
    path.write_text(f'<world format="1" title="T" start="hall">{LOCKED_IN.format("")}{KEY}</world>')
    verdict = solve(load_world(path, registry=registry), watch=lambda progress: progress.is_won)
    assert (verdict.walkthrough, verdict.complete) == (["zap gate", "go north"], False)


def test_a_plugin_primitive_may_set_a_var(tmp_path):
    registry, path = standard_registry(), tmp_path / "world.xml"
    registry.add_primitives(
        {"charge": lambda c: c.host.state.set(c.noun, "live", True)}, Footprint(writes="properties")
    )
    zap = '<action id="zap"><grammar>zap {noun}</grammar><perform><primitive name="charge"/></perform></action>'
    coil = '<thing id="coil" name="coil" is="fixed"><var id="live" value="false"/></thing>'
    path.write_text(f'<world format="1" title="T" start="hall">{zap}{way_out("coil.live", coil)}</world>')
    verdict = solve(load_world(path, registry=registry), watch=lambda progress: progress.is_won)
    assert verdict.walkthrough == ["zap coil", "go north"]


def test_a_manner_is_still_heeded_at_the_end_of_its_turn(world_of):
    rule = """<each-turn if="manner('quietly')"><end outcome="won"/></each-turn>"""
    verdict = solve(world_of(way_out("false") + rule))
    assert verdict.winnable and verdict.walkthrough[-1].endswith("quietly")


def test_a_real_time_world_is_refused(world_of):
    world = world_of("", 'clock="real"')
    with pytest.raises(WorldError, match="real-time"):
        solve(world)
    assert [(x.code, x.severity) for x in deep_problems(world)] == [("unproved", "warning")]


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        (way_out("true"), []),
        (way_out("false"), ["unwinnable"]),
        (LOCKED_IN.format(KEY), ["dead-end"]),
        (way_out("turn * turn == 2"), ["unproved"]),
    ],
)
def test_findings_become_problems(body, codes, world_of):
    assert [problem.code for problem in deep_problems(world_of(body), seconds=0.5)] == codes


def test_clutter_and_idle_charts_add_no_situations(tmp_path):
    mazes = maze(0, rooms=20, locks=4), maze(300, rooms=20, locks=4).replace("<arrive>", GUARD + "<arrive>")
    bare, busy = (solve_text(text, tmp_path) for text in mazes)
    assert bare.complete and busy.complete
    assert (busy.situations, len(busy.walkthrough)) == (bare.situations, len(bare.walkthrough))


@pytest.mark.long
def test_a_dead_end_planted_in_a_large_world_is_found(tmp_path):
    verdict = solve_text(maze(100).replace('name="key7"', 'name="key7" is="edible"'), tmp_path)
    assert verdict.complete
    assert [end.commands[-1] for end in verdict.dead_ends] == ["eat key7"]
