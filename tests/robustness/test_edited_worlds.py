"""A save outlives its designer's patches."""

import pytest
from robustness.support import DEN, loaded

from maiar import Game, SaveError, load_world

SOURCE = DEN.read_text(encoding="utf-8")
SCORE = '<after action="take"><score points="5"/></after>'
PANTRY = SOURCE[SOURCE.index('<room id="pantry"') : SOURCE.index('<room id="garden"')]
NO_PANTRY = {PANTRY: "", '<exit dir="east" to="pantry"/>': ""}
KEY = '<thing id="key" name="small key"/>'
BAG = f'<thing id="bag" name="cloth bag" is="container">\n        {KEY}\n      </thing>'


@pytest.fixture
def patched(tmp_path):
    """Plays some commands, edits the world, and restores there. Gives the new game and what restoring said."""

    def edited(edits, added=""):
        text = SOURCE
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "world.xml").write_text(text.replace("</world>", added + "</world>"), encoding="utf-8")
        return load_world(tmp_path)

    def patch(commands, edits, added="", *, first=None):
        old = Game(edited(first) if first else loaded(DEN))
        old.command(commands)
        new = Game(edited(edits, added))
        return new, new.from_text(old.to_text()).text

    return patch


def test_additions_and_reordering_lose_nothing_but_the_undo_history(patched):
    edits = {
        PANTRY: "",
        '<room id="den"': '<room id="attic" name="Attic"/><var id="mood" value="3"/>' + PANTRY + '<room id="den"',
        SCORE: '<before action="take">Hm.</before><after action="drop"><score points="2"/></after>' + SCORE,
        "The lamp gutters.": "The flame sinks.",
    }
    game, said = patched("take lamp. switch on lamp. east", edits)
    assert "no longer" not in said
    assert game.evaluate("[here, lamp.location, lamp.fuel, score, turn, mood]") == ["pantry", "player", 3, 5, 3, 3]
    assert game.command("undo").status == "refused"
    assert "The flame sinks." in game.command("wait. wait").text
    assert game.command("drop lamp. take lamp").score == 7


@pytest.mark.parametrize(
    ("rule", "score"),
    [
        ('<after action="take">New words.<score points="5"/></after>', 5),
        ('<after action="take"><score points="10"/></after>', 5),
        ('<after action="take" if="turn > 0"><score points="5" if="true"/></after>', 5),
        ('<after action="take"><score points="5" id="lit"/></after>', 5),
        ('<before action="take"><score points="5" id="lit"/></before>', 5),
        ('<after action="drop"><score points="5" id="b"/></after>' + SCORE.replace("/>", ' id="a"/>'), 10),
        ('<after action="drop"><score points="3"/></after>', 8),
        (SCORE + '<after action="take"><score points="1"/></after>', 6),
    ],
)
def test_points_are_not_awarded_twice_and_new_ones_can_be_won(patched, rule, score):
    game, _ = patched("take lamp", {SCORE: rule})
    assert game.command("drop lamp. take lamp").score == score


def test_a_score_with_an_id_may_move_to_another_owner(patched):
    named = SCORE.replace("/>", ' id="lit"/>')
    game, _ = patched("take lamp", {SCORE: ""}, named, first={SCORE: named})
    assert game.command("drop lamp. take lamp").score == 5


def test_what_is_gone_is_reported_and_play_goes_on(patched):
    edits = {**NO_PANTRY, '<var id="rolled" value="0"/>': "", '<set var="rolled" to="random(1, 1000000)"/>': ""}
    game, said = patched("roll. take lamp. east. take turnip. drop lamp", {**edits, "{rolled}": ""})
    for name in ("pantry", "turnip", "rolled"):
        assert name in said
    assert game.evaluate("[here, lamp.location, score]") == ["den", "den", 5]
    assert game.view()["map"]["rooms"] == [{"id": "den", "name": "Den"}]
    assert game.command("take lamp").status == "done"


def test_what_was_in_a_bag_that_is_gone_is_left_where_the_bag_was(patched):
    game, _ = patched("open box. take bag. take lamp. put lamp in bag", {BAG: KEY})
    assert game.evaluate("lamp.location") == "player"


def test_a_thing_from_off_stage_is_not_stranded_when_its_room_goes(patched):
    gift = {"</intro>": '<move thing="gem" to="pantry"/></intro><thing id="gem" name="gem"/>'}
    game, _ = patched("look", {**NO_PANTRY, "</intro>": '</intro><thing id="gem" name="gem"/>'}, first=gift)
    assert game.evaluate("gem.location") == "den"


def test_an_edit_cannot_put_a_thing_inside_itself(patched):
    basket = '<thing id="basket" name="basket" is="container"/>'
    before = {'<thing id="red_ball" name="red ball"/>': basket}
    after = {'<thing id="red_ball" name="red ball"/>': "", KEY: KEY + basket}
    game, said = patched("open box. take bag. put bag in basket", after, first=before)
    assert "the place of 'bag'" in said
    assert game.evaluate("basket in den and bag in den")


def test_a_player_in_the_first_room_stays_there_when_the_start_moves(patched):
    game, _ = patched("take lamp", {'start="den"': 'start="pantry"'})
    assert game.evaluate("here") == "den"


def test_a_thing_that_has_become_a_room_is_dropped(patched):
    turnip = '<thing id="turnip" name="turnip" is="edible"/>'
    game, said = patched("east. take turnip", {turnip: ""}, '<room id="turnip" name="Turnip"/>')
    assert "turnip" in said
    assert game.command("drop it").inventory == ()


def test_a_timer_whose_block_is_gone_is_reported(patched):
    _, said = patched("switch on lamp", {'id="gutter"': 'id="other"'})
    assert "gutter" in said


def test_renamed_rooms_things_and_vars_keep_their_state_points_and_timers(patched):
    edits = {"lamp.": "lantern.", '"lamp"': '"lantern"', "fuel": "oil", '"pantry"': '"larder"', "rolled": "thrown"}
    renames = {
        "lamp": "torch",
        "torch": "lantern",
        "lantern.fuel": "lantern.oil",
        "pantry": "larder",
        "rolled": "thrown",
    }
    added = "".join(f'<renamed from="{old}" to="{new}"/>' for old, new in renames.items())
    game, said = patched("roll. take lamp. switch on lamp. east", edits, added)
    assert "no longer" not in said
    assert game.evaluate("[here, lantern.location, lantern.oil, thrown > 0]") == ["larder", "player", 3, True]
    reply = game.command("drop lamp. take lamp")
    assert (reply.score, "gutters" in reply.text) == (5, True)


def test_a_rename_reaches_the_conditions_that_name_a_rule(patched):
    rule = '<after action="take" once="true" if="not box.open">First time.</after>'
    edits = {SCORE: rule.replace("box", "chest"), '"box"': '"chest"'}
    game, _ = patched("take lamp", edits, '<renamed from="box" to="chest"/>', first={SCORE: rule})
    assert "First time." not in game.command("drop lamp. take lamp").text


def test_renaming_counted_things_renames_each(patched):
    coins = '<thing id="coin" name="coin" count="3"/>'
    edits = {SCORE: SCORE + coins.replace('id="coin"', 'id="penny"')}
    first = {SCORE: SCORE + coins, 'is="light switchable"': 'is="light switchable supporter"'}
    game, _ = patched("take coin", edits, '<renamed from="coin" to="penny"/>', first=first)
    assert game.command("look").inventory == ("penny_1",)


def test_two_ids_can_be_swapped_once(patched):
    edits = {'"red_ball"': '"spare"', '"blue_ball"': '"red_ball"', '"spare"': '"blue_ball"'}
    swap = '<renamed from="red_ball" to="blue_ball"/><renamed from="blue_ball" to="red_ball"/>'
    game, _ = patched("take red ball", edits, swap)
    assert "red ball" in game.command("inventory").text
    later, _ = patched("look", edits, swap + "<!-- another patch -->")
    later.from_text(game.to_text())
    assert "red ball" in later.command("inventory").text


def test_charts_survive_added_removed_and_renamed_states(patched):
    game, said = patched("east. touch cat", {'<state id="cross"/>': '<state id="new"/><state id="cross"/>'})
    assert (game.evaluate("cat.state"), "no longer" in said) == (["cross"], False)
    game, said = patched("east. touch cat", {'"cross"': '"angry"'})
    assert (game.evaluate("cat.state"), "cross" in said) == (["asleep"], True)
    assert "yawns" in game.advance(10).text
    game, said = patched("east. touch cat", {'"cross"': '"angry"'}, '<renamed from="cross" to="angry"/>')
    assert (game.evaluate("cat.state"), "no longer" in said) == (["angry"], False)
    game, said = patched("east. touch cat", {'id="cat"': 'id="tom"'}, '<renamed from="cat" to="tom"/>')
    assert (game.evaluate("tom.state"), "no longer" in said) == (["cross"], False)


def test_a_retitled_world_keeps_its_saves_by_keeping_its_id(patched):
    with pytest.raises(SaveError, match="another world, 'The Den'"):
        patched("take lamp", {'title="The Den"': 'title="Home"'})
    game, _ = patched("take lamp", {'title="The Den"': 'title="Home" id="the-den"'})
    assert game.evaluate("lamp in player")


def test_created_things_follow_a_renamed_kind_and_go_with_a_removed_one(patched):
    def making(kind):
        rule = f'<after action="wait"><create like="{kind}" to="player"/></after>'
        return {"</intro>": f'</intro><kind id="{kind}"/>{rule}'}

    game, said = patched("wait", making("grub"), '<renamed from="worm" to="grub"/>', first=making("worm"))
    assert (game.command("wait").inventory, "no longer" in said) == (("worm_1", "grub_1"), False)
    game, said = patched("wait", {}, first=making("worm"))
    assert (game.command("wait").inventory, "worm_1" in said) == ((), True)


def test_a_var_that_named_a_removed_thing_starts_afresh(patched):
    choosing = {"</intro>": '<set var="rolled" to="turnip"/></intro>'}
    game, said = patched("look", NO_PANTRY, first=choosing)
    assert (game.evaluate("rolled"), "turnip" in said) == (0, True)
