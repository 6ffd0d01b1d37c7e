import pytest

ROOMS = """
    <region id="house" rooms="hall study kitchen"/>
    <room id="study" name="Study"><exit dir="west" to="hall"/><exit dir="east" to="kitchen" door="baize"/></room>
    <room id="kitchen" name="Kitchen"><exit dir="east" to="garden"/></room>
    <room id="garden" name="Garden"/>
    <thing id="baize" name="baize door" is="door"/>
"""


@pytest.fixture
def with_bob(game_of):
    def start(name, seed=0, clock="turns", rooms=ROOMS, **parameters):
        given = "".join(f'<param name="{name}" expr="{value}"/>' for name, value in parameters.items())
        bob = f'<thing id="bob" name="Bob" article="" is="person"><chart src="library:{name}">{given}</chart></thing>'
        return game_of(bob, rooms, f'clock="{clock}"', seed)

    return start


def whereabouts(game, turns):
    rooms = []
    for _ in range(turns):
        assert "error" not in game.advance(1).text
        rooms.append(game.evaluate("bob.room"))
    return rooms


def test_walk_opens_doors_on_the_way_and_ends(with_bob):
    game = with_bob("walk", goal="garden")
    assert "Bob goes east." in game.command("wait").text
    assert whereabouts(game, 3) == ["kitchen", "garden", "garden"]
    assert game.evaluate("baize.open")
    assert game.evaluate("bob.state") == ["arrived"]


def test_a_walker_meets_the_same_checks_as_the_player(with_bob):
    game = with_bob("walk", rooms=ROOMS.replace('is="door"', 'is="door" locked="true"'), goal="garden")
    assert whereabouts(game, 4) == ["study"] * 4
    assert game.evaluate("bob.state") == ["going"]


@pytest.mark.parametrize("clock", ["turns", "real"])
def test_patrol_goes_round_its_route(with_bob, clock):
    game = with_bob("patrol", clock=clock, route="[kitchen, hall]", rest=1)
    assert whereabouts(game, 12) == ["study", "kitchen", "kitchen", "study", "hall", "hall"] * 2


@pytest.mark.parametrize(
    ("area", "rooms"),
    [("None", "hall study kitchen garden"), ("house", "hall study kitchen"), ("[hall, study]", "hall study")],
)
def test_wander_keeps_to_its_area(with_bob, area, rooms):
    assert set(whereabouts(with_bob("wander", area=area, least=1, most=2), 80)) == set(rooms.split())


def test_follow_keeps_up(with_bob):
    game = with_bob("follow")
    for command in ("east", "east", "east", "west", "wait"):
        game.command(command)
        assert game.evaluate("bob.room == here")
    assert game.evaluate("bob.state") == ["beside"]


def test_guard_chases_gives_up_and_returns(with_bob):
    game = with_bob("guard", post="hall", chase=2, pace=3)
    assert "alert" in game.evaluate("bob.state")
    game.command("east")
    assert "chasing" in game.evaluate("bob.state")
    game.command("east. wait. wait")
    assert game.evaluate("bob.state") == ["watching"]

    game = with_bob("guard", post="hall", chase=5)
    game.command("east")
    assert game.evaluate("bob.room == study and 'alert' in bob.state")


def test_a_guard_who_does_not_chase_holds_the_post(with_bob):
    game = with_bob("guard", post="hall")
    game.command("east. wait")
    assert game.evaluate("bob.room == hall and bob.state == ['watching']")
    game.command("west")
    assert game.evaluate("bob.state") == ["alert"]


def test_a_timed_door_shuts_itself(game_of):
    door = """<thing id="hatch" name="hatch" is="door">
        <chart src="library:timed_door"><param name="locks" expr="true"/></chart></thing>"""
    game = game_of('<exit dir="up" to="loft" door="hatch"/>', door + '<room id="loft" name="Loft"/>')
    game.command("open hatch. close hatch. wait. wait. wait")
    assert not game.evaluate("hatch.locked")
    assert "swings" not in game.command("up. wait").text
    assert "The hatch swings shut." in game.command("wait").text
    assert game.evaluate("hatch.locked and not hatch.open")
