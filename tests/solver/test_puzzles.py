"""Classic puzzles are solved, and classic traps are found."""

import pytest

from maiar import Game
from maiar.solver import solve

WIN = '<end outcome="won"/>'
OUTSIDE = f'<room id="outside" name="Outside"><arrive>{WIN}</arrive></room>'
GATE = '<thing id="gate" name="gate" is="door" locked="true" key="key"/>'
KEY = '<thing id="key" name="key"/>'
OPENED = '<set var="opened" to="true"/>'


def hall(inside, rest=""):
    return f'<room id="hall" name="Hall">{inside}</room>{rest}'


def barred(inside, rest=""):
    """A hall whose way out needs `opened`."""
    way = '<exit dir="north" to="outside" if="opened"/>'
    return hall(way + inside, f'{OUTSIDE}<var id="opened" value="false"/>{rest}')


def fixture(name, rules, kinds="fixed"):
    return f'<thing id="{name}" name="{name}" is="{kinds}">{rules}</thing>'


CAVE = f"""<room id="cave" name="Cave" dark="true">
    {fixture("idol", f'<instead action="touch">{WIN}</instead>')}</room>"""
FUEL = """<var id="fuel" value="4"/>
    <each-turn if="self.on"><set var="self.fuel" to="self.fuel - 1"/><set var="self.on" to="self.fuel > 0"/></each-turn>
    <refuse action="switch_on" if="self.fuel &lt;= 0">It is spent.</refuse>"""
ROUNDS = """<scxml><state id="watching" min="3s"><next target="dozing"/></state>
    <state id="dozing" min="1s"><next target="watching"/></state></scxml>"""

# Each world, and a command that its walkthrough must hold.
PUZZLES = {
    "password": (barred(f"<instead action='say' if=\"says('open sesame')\">{OPENED}</instead>"), "say open sesame"),
    "password in a var": (
        barred(f'<instead action="say" if="says(word)">{OPENED}</instead>', "<var id='word' value=\"'plover'\"/>"),
        "say plover",
    ),
    "dial": (
        barred(
            fixture("safe", f'<instead action="spin" if="number == 4711">{OPENED}</instead>'),
            '<action id="spin"><grammar noun="safe">dial {number}</grammar></action>',
        ),
        "dial 4711",
    ),
    "dial and handle": (
        barred(
            fixture("dial", '<var id="at" value="0"/><instead action="turn"><set var="self.at" to="number"/></instead>')
            + fixture("handle", f'<instead action="pull" if="dial.at == 37">{OPENED}</instead>')
        ),
        "turn dial to 37",
    ),
    "number in a range": (
        barred(fixture("dial", f'<instead action="turn" if="number and 80 &lt; number &lt; 90">{OPENED}</instead>')),
        "turn dial to 81",
    ),
    "own verb": (
        barred(
            fixture("vine", "") + '<thing id="knife" name="knife"/><thing id="spoon" name="spoon"/>',
            f"""<action id="hack" needs="second:held"><grammar>hack {{noun}} with {{second}}</grammar>
            <refuse if="noun != vine or second != knife">No.</refuse><perform>{OPENED}</perform></action>""",
        ),
        "hack vine with knife",
    ),
    "trade": (
        barred(
            '<thing id="coin" name="coin" count="3"/>'
            + fixture(
                "troll",
                f"""<var id="paid" value="0"/><instead action="give" as="second" if="noun.name == 'coin'">
                <remove thing="noun"/><set var="self.paid" to="self.paid + 1"/>
                <if cond="self.paid == 3">{OPENED}</if></instead>""",
                "person",
            )
        ),
        "give coin to troll",
    ),
    "topic": (barred(fixture("sage", f'<topic words="way out">{OPENED}</topic>', "person")), "ask sage about way out"),
    "choice": (
        barred(fixture("sage", f'<choice label="Hello."/><choice label="Let me out.">{OPENED}</choice>', "person")),
        "Let me out.",
    ),
    "riddle": (
        barred(
            fixture(
                "sphinx",
                f'<instead action="talk"><question>What?<answer words="a man">{OPENED}</answer></question></instead>',
                "person",
            )
        ),
        "a man",
    ),
    "order": (
        barred(
            fixture("boulder", f'<instead action="push" actor="giant">{OPENED}</instead>')
            + fixture("giant", "", "person")
        ),
        "giant, push boulder",
    ),
    "errand": (
        hall(
            '<exit dir="north" to="outside" door="gate"/><thing id="boy" name="boy" is="person" obeys="true"/>'
            '<thing id="key" name="key"><refuse action="take">Too high for you.</refuse></thing>',
            GATE + OUTSIDE,
        ),
        "boy, give key to me",
    ),
    "timer": (
        barred(fixture("bell", f'<instead action="ring" once="true"><later turns="4">{OPENED}</later></instead>')),
        "wait",
    ),
    "clock": (hall('<exit dir="north" to="outside" if="turn % 5 == 3"/>', OUTSIDE), "wait"),
    "guard": (
        hall(
            f"<exit dir='north' to='outside' if=\"'dozing' in guard.state\"/>{fixture('guard', ROUNDS, 'person')}",
            OUTSIDE,
        ),
        "wait",
    ),
    "patrol": (
        hall(
            '<exit dir="north" to="outside" if="guard.room == yard"/><exit dir="east" to="yard"/>'
            + fixture(
                "guard", '<chart src="library:patrol"><param name="route" expr="[hall, yard]"/></chart>', "person"
            ),
            f'<room id="yard" name="Yard"/>{OUTSIDE}',
        ),
        "wait",
    ),
    "delayed event": (
        barred(
            fixture(
                "bell",
                f"""<scxml><state id="still"><transition event="action.touch" target="rung">
                <send event="echo" delay="3s"/></transition></state>
                <state id="rung"><transition event="echo">{OPENED}</transition></state></scxml>""",
            )
        ),
        "touch bell",
    ),
    "water": (
        barred(
            '<thing id="tap" name="tap" is="fixed" source="water"/><thing id="jug" name="jug" is="container"/>'
            + fixture("fire", f'<after action="pour" as="second">{OPENED}</after>'),
            '<thing id="water" name="water" is="liquid"/>',
        ),
        "fill jug with tap",
    ),
    "boat": (
        hall(
            '<exit dir="north" to="outside" if="player in boat"/><thing id="boat" name="boat" is="vehicle fixed"/>',
            OUTSIDE,
        ),
        "enter boat",
    ),
    "rope": (
        hall(
            '<exit dir="down" to="outside" if="rope.tied_to == post"/><thing id="rope" name="rope" is="tieable"/>'
            + fixture("post", ""),
            OUTSIDE,
        ),
        "tie rope to post",
    ),
    "smuggling": (
        hall(
            '<exit dir="north" to="outside" if="gem in player and not gem.visible"/><thing id="gem" name="gem"/>'
            '<thing id="box" name="box" is="container openable"/>',
            OUTSIDE,
        ),
        "close box",
    ),
    "treasures": (
        hall(
            '<thing id="gem" name="gem"/><thing id="cup" name="cup"/><thing id="case" name="case" is="container fixed"/>'
            f'<each-turn if="len(contents(case)) == 2">{WIN}</each-turn>'
        ),
        "put cup in case",
    ),
    "score": (
        hall(
            fixture("bell", '<instead action="ring"><score points="5"/></instead>')
            + '<exit dir="north" to="outside" if="score >= 5"/>',
            OUTSIDE,
        ),
        "ring bell",
    ),
    "a rule for any action": (
        barred(fixture("button", f"<instead if=\"action == 'kiss'\">{OPENED}</instead>")),
        "kiss button",
    ),
    "a rule for a way with no exit": (hall(f"<instead action='go' if=\"direction == 'up'\">{WIN}</instead>"), "go up"),
    "a made thing": (
        hall(
            '<exit dir="north" to="outside" door="gate"/>'
            + fixture("press", '<instead action="push" once="true"><create like="key" to="here"/></instead>'),
            GATE + KEY + OUTSIDE,
        ),
        "push press",
    ),
    "two at once": (
        barred(
            '<thing id="egg" name="egg"/><thing id="cup" name="cup"/>'
            f'<each-turn if="egg.held and cup.held">{OPENED}</each-turn><each-turn if="egg.held != cup.held"><end outcome="lost"/></each-turn>'
            '<each-turn if="turn == 1 and not opened"><end outcome="lost"/></each-turn>'
        ),
        "take egg and cup",
    ),
    "like names": (
        hall(
            '<exit dir="north" to="outside" door="gate"/><thing id="dud" name="key"/>'
            f'<thing id="shelf" name="shelf" is="supporter fixed">{KEY}</thing>',
            GATE + OUTSIDE,
        ),
        "take key in shelf",
    ),
}

# Each world, the commands of its one dead end, and words from the reason.
TRAPS = {
    "eaten key": (
        hall('<exit dir="north" to="outside" door="gate"/><thing id="key" name="key" is="edible"/>', GATE + OUTSIDE),
        ["eat key"],
        "the key is gone while the gate is locked",
    ),
    "lamp above a drop": (
        hall('<exit dir="down" to="cave" oneway="true"/><thing id="lamp" name="lamp" is="light"/>', CAVE),
        ["go down"],
        "the lamp is in Hall",
    ),
    "key above a drop": (
        hall(
            '<exit dir="down" to="pit" oneway="true"/><exit dir="east" to="shed"/>',
            f'<room id="shed" name="Shed">{KEY}</room>{GATE}{OUTSIDE}'
            '<room id="pit" name="Pit"><exit dir="north" to="outside" door="gate"/></room>',
        ),
        ["go down"],
        "the key is in Shed",
    ),
    "bad trade": (
        hall(
            f'<exit dir="north" to="outside" door="gate"/>{KEY}'
            + fixture("magpie", '<instead action="give" as="second"><remove thing="noun"/></instead>', "person"),
            GATE + OUTSIDE,
        ),
        ["give key to magpie"],
        "the key is gone",
    ),
    "key in the parcel": (
        hall(
            f'<exit dir="north" to="outside" door="gate"/>{KEY}'
            + fixture("parcel", '<instead action="throw"><remove thing="self"/></instead>', "container"),
            GATE + OUTSIDE,
        ),
        ["put key in parcel", "throw parcel"],
        "the key is in the parcel",
    ),
    "locked again": (
        hall(
            '<exit dir="north" to="outside" door="gate"/><thing id="key" name="key" is="edible"/>',
            GATE.replace('locked="true"', "") + OUTSIDE,
        ),
        ["lock gate with key", "eat key"],
        "the gate is locked",
    ),
    "insult": (
        barred(
            fixture(
                "sage",
                f"""<var id="hurt" value="false"/><choice label="Fool." ends="true"><set var="self.hurt" to="true"/></choice>
                <choice label="Please." if="not self.hurt">{OPENED}</choice>""",
                "person",
            )
        ),
        ["talk to sage", "Fool."],
        "sage.hurt is true",
    ),
    "missed ferry": (
        hall(
            '<exit dir="north" to="outside" if="turn &lt; 2"/>',
            OUTSIDE,
        ),
        ["wait", "wait"],
        "time",
    ),
    "spilt potion": (
        barred(
            '<thing id="vial" name="vial" is="container"><thing id="potion" name="potion" is="liquid">'
            f'<after action="drink">{OPENED}</after></thing></thing>'
        ),
        ["pour potion"],
        "the potion is gone",
    ),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_solved_by_typed_commands(name, world_of):
    body, telling = PUZZLES[name]
    world = world_of(body)
    verdict, game = solve(world), Game(world)
    assert (verdict.winnable, verdict.complete) == (True, True), verdict.notes
    assert telling in verdict.walkthrough
    assert [game.command(line) for line in verdict.walkthrough][-1].outcome == "won"


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_is_reported_once_by_its_shortest_way(name, world_of):
    body, commands, words = TRAPS[name]
    verdict = solve(world_of(body))
    assert (verdict.winnable, verdict.complete) == (True, True), verdict.notes
    assert [list(end.commands) for end in verdict.dead_ends] == [commands], verdict.dead_ends
    assert f'"{commands[-1]}"' in verdict.dead_ends[0].reason
    assert words in verdict.dead_ends[0].reason


def test_fuel_can_be_burnt_by_delay_or_by_lighting_up_too_soon(world_of):
    verdict = solve(world_of(hall(f'<exit dir="down" to="cave"/>{fixture("lamp", FUEL, "light switchable")}', CAVE)))
    delay, haste = verdict.dead_ends
    assert verdict.complete and delay.commands == ("switch on lamp", "go down") and "lamp.fuel is 2" in delay.reason
    assert haste.commands[-1] == "switch on lamp"
