"""The library's everyday grammar: it means what it says, and yields to whatever a world has of its own."""

import pytest

from maiar import Game, load_world
from maiar.loading.library import library
from maiar.model import Request
from maiar.parser import unparse
from maiar.tools.solver import solve

SHED = """
    <exit dir="north" to="yard"/>
    <thing id="crate" name="crate" is="container openable"/>
    <thing id="tub" name="tub" is="container"/>
    <thing id="bench" name="bench" is="supporter enterable fixed"/>
    <thing id="mat" name="mat" is="fixed"><thing id="note" name="note" hidden="under"/></thing>
    <thing id="locker" name="locker" is="container openable fixed"/>
    <thing id="fan" name="fan" is="switchable fixed"/>
    <thing id="pear" name="pear" is="edible"/>
    <thing id="scarf" name="scarf" is="wearable"/>
    <thing id="spade" name="spade"/>
    <thing id="ivy" name="Ivy" article="" pronoun="she" is="person" obeys="true"/>
"""
YARD = '<room id="yard" name="Yard"><thing id="nail" name="nail"/></room>'


@pytest.fixture(scope="module")
def shed(tmp_path_factory):
    path = tmp_path_factory.mktemp("shed") / "world.xml"
    path.write_text(f'<world format="1" title="T" start="hall"><room id="hall" name="Shed">{SHED}</room>{YARD}</world>')
    return load_world(path)


@pytest.mark.parametrize(
    ("typed", "holds"),
    [
        ("get my hands on the spade", "spade.held"),
        ("snatch the spade up. dispose of it", "spade.location == hall and turn == 2"),
        ("cram the scarf into the tub", "scarf in tub"),
        ("carry the spade over to the bench", "spade in bench"),
        ("bring the spade to Ivy", "spade in ivy"),
        ("return the spade to the bench", "spade in bench"),
        ("return the spade to Ivy", "spade in ivy"),
        ("let Ivy have the pear", "pear in ivy"),
        ("take a bite out of the pear", "pear.location == None"),
        ("throw the scarf on", "scarf.worn"),
        ("wear scarf. peel it off", "scarf.held and not scarf.worn"),
        ("yank the crate open. snap it closed", "not crate.open and turn == 2"),
        ("pull out the locker", "locker.open"),
        ("put the fan on", "fan.on"),
        ("fire up the fan. silence the fan", "not fan.on and turn == 2"),
        ("roll the mat back", "note.visible"),
        ("take a seat", "player in bench"),
        ("slump onto the bench. get to my feet", "player.location == hall and turn == 2"),
        ("make my way north", "here == yard"),
        ("sneak off to the north. retrace my steps", "here == hall and turn == 2"),
        ("ivy, nab the spade", "spade in ivy"),
        ("ivy nab the spade", "spade in ivy"),
        ("take the spade and yawn", "spade.held and turn == 2"),
        ("yawn twice", "turn == 2"),
    ],
)
def test_an_everyday_phrase_is_the_action_that_it_means(shed, typed, holds):
    game = Game(shed)
    reply = game.command(typed)
    assert (reply.status, game.evaluate(holds)) == ("done", True), reply.text


@pytest.mark.parametrize(
    "typed",
    [
        "slide the bench down",
        "kick the crate open",
        "wear scarf / kick off the spade",
        "finish the spade",
        "silence Ivy",
        "fetch me the spade",
        "I want Ivy",
        "I need the bench",
        "take spade / use the spade to hollow the tub",
        "use the pear to warm up",
        "take spade / open the locker / x bench. drop",
        "reset",
        "take spade / restart the bench",
        "give up",
        "n / s / take spade and nail",
    ],
)
def test_a_phrase_that_could_mean_something_else_moves_nothing(shed, typed):
    game = Game(shed)
    *setup, last = typed.split(" / ")
    for line in setup:
        game.command(line)
    before = game.view()["room"], game.view()["inventory"], game.evaluate("player.location")
    reply = game.command(last)
    assert (game.view()["room"], game.view()["inventory"], game.evaluate("player.location")) == before, reply.text


def test_an_everyday_verb_asks_for_its_noun_and_is_no_answer_to_another(shed):
    game = Game(shed)
    assert game.command("nab").status == "question"
    assert game.command("spade").text == "Taken."
    assert game.command("take").status == "question"
    assert game.command("sigh").text == "You sigh."


def everyday_lines(world):
    lines = {line for lines in world.grammar.everyday.by_verb.values() for line in lines}
    return sorted(lines - {line for lines in world.grammar.by_verb.values() for line in lines}, key=repr)


def test_every_everyday_line_compiles_and_fills_what_its_action_needs(shed):
    lines = everyday_lines(shed)
    assert len({verb for line in lines for verb in line.parts[0]}) > 1000
    assert [line for line in lines if not line.fills >= shed.rulebook.sources[line.action].required] == []
    assert shed.compiler.problems.errors == []


def test_an_everyday_action_knows_its_slots_without_compiling(shed):
    for usage in (usage for usage in shed.grammar.usages.values() if usage.source.is_everyday):
        fills = [line.fills for line in usage.lines]
        assert (usage.source.required, usage.source.slots) == (frozenset.intersection(*fills), frozenset.union(*fills))


def test_everyday_grammar_is_for_actions_that_exist(shed):
    for node in library().root.children:
        if node.flag("everyday") and all(child.tag == "grammar" for child in node.children):
            source = shed.rulebook.sources.get(node.attrs["id"])
            assert source is None or source.children, node


def test_every_everyday_action_answers_in_a_sentence(shed):
    things = shed.definitions.entities
    for usage in (usage for usage in shed.grammar.usages.values() if usage.source.is_everyday):
        for line in {line.fills: line for line in usage.lines}.values():
            game = Game(shed)
            slots = {"noun": things["ivy"], "second": things["spade"], "direction": "north", "text": "it", "number": 1}
            request = Request(line.action, things["player"], **{x: slots[x] for x in line.fills} | dict(line.supplied))
            text = game.command(next(unparse.spellings(shed.grammar, game.runtime.state, request))).text
            assert text.rstrip("”)]")[-1] in ".?!" and not {"None", "error", " ."} & {*text.split()}, (line, text)


def test_a_things_name_and_an_open_question_come_before_an_everyday_verb(game_of):
    game = game_of('<thing id="bark" name="bark"><description>Birch.</description></thing>')
    assert game.command("bark").text == "Birch."
    game = game_of("", "<intro><question>Well?<answer>You said {text}.</answer></question></intro>")
    assert "You said yawn." in game.command("yawn").text


def test_a_thing_that_was_left_behind_is_not_an_everyday_word(game_of):
    game = game_of('<exit dir="north" to="yard"/><thing id="atlas" name="map"/>', YARD)
    assert game.command("north. open the map").text.endswith("You can't see the map here.")


def test_a_verb_that_a_world_brings_in_is_the_worlds_alone(game_of):
    own = '<action id="leaven"><grammar>bake {noun} in {second}</grammar><grammar>nab {noun} for {second}</grammar><perform>Own.</perform></action>'
    game = game_of('<thing id="bun" name="bun"/>', own)
    assert game.command("bake bun").status == "question"
    assert game.command("nab bun").status == "question"
    assert game.command("fry bun").text == "You have no call to fry the bun."


def test_a_worlds_action_takes_an_everyday_id_whole(game_of):
    game = game_of("", '<action id="emote"><perform>Only by a rule.</perform></action>')
    assert game.act("emote").text == "Only by a rule."
    assert game.command("yawn").status == "unparsed"


def test_replacing_an_action_drops_its_everyday_synonyms(game_of):
    own = '<action id="cut"><grammar>cut {noun}</grammar><perform>You cut the cards.</perform></action>'
    assert game_of('<thing id="deck" name="deck"/>', own).command("hack deck").status == "unparsed"


def test_a_world_rewords_an_everyday_reply_or_gives_it_a_rule(game_of):
    map = """<thing id="map" name="chart"><instead action="meddle" if="says('fold')">A boat!</instead></thing>"""
    game = game_of(map, '<message id="emote.done">No time to {text}.</message>')
    assert [game.command(x).text for x in ("yawn", "fold chart")] == ["No time to yawn.", "A boat!"]
    assert game.command("bury chart").status == "refused"


@pytest.mark.parametrize(
    ("thing", "action", "typed"),
    [
        ('is="container openable"', "break", "crack open the urn"),
        ('is="container"', "dig", "dig through the urn"),
        ('is="switchable"', "wear", "put on the urn"),
        ('is="openable fixed"', "take", "pull out the urn"),
    ],
)
def test_an_idiom_leaves_alone_what_a_world_has_a_rule_for(game_of, thing, action, typed):
    game = game_of(f'<thing id="urn" name="urn" {thing}><instead action="{action}">As planned.</instead></thing>')
    assert "As planned." in game.command(typed).text


def test_the_solver_types_the_verb_that_a_rule_waits_for(world_of):
    rule = """<instead action="meddle" if="says('bury')"><end outcome="won"/></instead>"""
    world = world_of(f'<room id="hall" name="Hall"><thing id="bone" name="bone">{rule}</thing></room>')
    assert list(solve(world).walkthrough) == ["bury bone"]


def test_a_line_can_keep_its_particle_before_the_noun(game_of):
    own = '<action id="spy"><grammar separable="false">spy on {noun}</grammar><perform>Seen.</perform></action>'
    lines = game_of("", own).world.grammar.usages["spy"].lines
    assert [line.parts for line in lines] == [(("spy",), ("on",), "noun")]
