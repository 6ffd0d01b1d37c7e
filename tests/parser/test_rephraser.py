"""Comments, cautions, manner and questions: what is kept, what is owned up to, and what is never done."""

from pathlib import Path

import pytest

from maiar import Game, load_world

HOUSE = load_world(Path(__file__).with_name("house.xml"))
LISTS = HOUSE.definitions.language.lists
DOOR = """<thing id="box" name="red box" is="container openable">
            <instead action="open" if="manner('quietly')">Not a sound.</instead>
            <instead action="open" if="manner('like a thief')">Expertly done.</instead>
          </thing>
          <thing id="other" name="blue box" is="container openable"/>"""
RIDDLE = """<thing id="bob" name="Bob" article="" is="person">
              <instead action="talk">
                <question>Which?<answer words="#9">Nine it is.</answer><answer words="don't go">He stays.</answer></question>
              </instead>
            </thing>"""


def last_reply(game, *lines):
    return [game.command(line) for line in lines][-1]


def links(reply):
    return [span.link for paragraph in reply.paragraphs for span in paragraph if span.link]


@pytest.mark.parametrize("kind", ["negations", "inabilities", "suppositions", "consultations", "methods"])
def test_nothing_is_done_after_any_word_of_caution(kind):
    game = Game(HOUSE)
    for opening in LISTS[kind]:
        for line in (f"{opening} eat the apple", f"ok, {opening} quickly open the box"):
            reply = game.command(line)
            assert (reply.turn, reply.status) == (0, "refused"), (line, reply.text)


@pytest.mark.parametrize("ending", [*LISTS["hedges"], *(f"{word} it is ripe" for word in LISTS["conditions"])])
def test_nothing_is_done_that_is_put_off_or_conditional(ending):
    assert Game(HOUSE).command(f"eat the apple {ending}").turn == 0


def test_advice_offers_the_command_as_a_link():
    assert links(Game(HOUSE).command("what if I ate the apple?")) == ["command:eat the apple", "command:undo"]


@pytest.mark.parametrize(
    "line",
    [
        "drop the key in a well",
        "drop the key down the drain",
        "give the key to the vicar",
        "open the box with the crowbar",
        "take the ring without opening the box",
        "take red key",
        "take lamp oil",
        "take hat and screwdriver",
        "do I have the apple?",
        "restart the pencil",
        "undo box",
        "yawn box",
        "look in a hole",
    ],
)
def test_words_that_matter_are_not_dropped(line):
    game = Game(HOUSE)
    reply = last_reply(game, "take key", line)
    assert (reply.turn, reply.inventory) == (1, ("key",)), reply.text


@pytest.mark.parametrize("line", ["open the red box softly", "without a sound, open red box", "silently open red box"])
def test_a_world_reads_the_manner_by_its_meaning(game_of, line):
    assert game_of(DOOR).command(line).text == "Not a sound."


def test_a_world_reads_any_other_words_that_were_set_aside(game_of):
    assert game_of(DOOR).command("open the red box like a thief").text == "Expertly done."


def test_a_manner_that_nothing_heeds_is_owned_up_to_and_then_forgotten(game_of):
    game = game_of(DOOR)
    assert game.command("open the blue box quietly").text.startswith("(leaving aside “quietly”)")
    assert game.command("open the red box").text == "You open the red box."


def test_a_manner_outlasts_a_question_a_save_and_again(game_of):
    game = game_of(DOOR)
    assert game.command("quietly open box").status == "question"
    game.from_text(game.to_text())
    assert [game.command(line).text for line in ("red", "again")] == ["Not a sound."] * 2


def test_what_was_set_aside_never_shows_in_a_suggestion():
    reply = Game(HOUSE).command("carefully tale the key")
    assert "command:take the key" in links(reply)


def test_the_worlds_own_grammar_and_names_come_first(game_of):
    own = '<action id="sneak"><grammar>open {noun} quietly</grammar><grammar>dont {noun}</grammar><perform>Mine.</perform></action>'
    game = game_of(DOOR + '<thing id="tin" name="a little tin"/><thing id="book" name="What If"/>', own)
    assert [game.command(line).text for line in ("open blue box quietly", "don't tin")] == ["Mine."] * 2
    assert game.command("take a little tin").text == "Taken."
    assert "nothing special" in game.command("what if").text


@pytest.mark.parametrize(("line", "said"), [("#9", "Nine it is."), ("don't go", "He stays.")])
def test_an_answer_is_no_comment_or_negation(game_of, line, said):
    assert last_reply(game_of(RIDDLE), "talk to bob", line).text == said


def test_a_comment_takes_no_turn_and_leaves_the_question_and_again():
    game = Game(HOUSE)
    assert last_reply(game, "take cup", "* which cups?").turn == 0
    assert game.command("blue").inventory == ("blue_cup",)
    assert last_reply(game, "take coin", "// take hat", "again").inventory == ("blue_cup", "coin_1", "coin_2")


def test_a_mark_that_the_world_uses_opens_no_comment(game_of):
    game = game_of(
        '<thing id="key" name="#9 key"/>', '<action id="star"><grammar>*69</grammar><perform>Ring.</perform></action>'
    )
    assert game.command("*69").text == "Ring."
    assert "nothing special" in game.command("#9 key").text
    assert game.command("# take key").inventory == ()


@pytest.mark.parametrize(
    "line", ["is the ring in the box", "where can I find the ring", "is the box empty", "is the knife here"]
)
def test_a_question_tells_nothing_that_has_not_been_seen(line):
    text = Game(HOUSE).command(line).text.lower()
    assert not {"gold", "counter", "kitchen"} & set(text.replace(".", " ").split()), text


def test_an_approach_alone_is_still_refused_but_does_not_stop_a_line():
    assert Game(HOUSE).command("go to the desk").status == "refused"
    assert Game(HOUSE).command("go to the desk and take the letter").text == "Taken."


def test_a_known_fact_is_recalled_and_an_unknown_one_is_not(game_of):
    game = game_of("", '<fact id="debt" known-by="player">He owed money.</fact><fact id="alibi">He was out.</fact>')
    assert game.command("examine the debt").text == "You recall: He owed money."
    assert "He owed money." in game.command("think about the debt").text
    assert "something you know" in game.command("take the debt").text
    assert game.command("examine the alibi").status == "unparsed"


@pytest.mark.parametrize("line", ["examine finch", "talk to finch", "ask finch about the rain"])
def test_an_absent_person_is_not_taken_for_a_fact_about_them(game_of, line):
    finch = '<thing id="finch" name="Finch" article="" is="person"/><exit dir="up" to="loft"/>'
    alibi = '<fact id="alibi" words="finch alibi" known-by="player">He was out.</fact><room id="loft" name="Loft"/>'
    game = game_of(finch, alibi)
    game.command("up")
    assert "can't see Finch" in game.command(line).text
    assert game.command("examine alibi").text == "You recall: He was out."


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("show chart to finch", "can't see Finch"),
        ("give chart to finch", "can't see Finch"),
        ("put chart in zork", "“zork”"),
        ("put debt on chart", "something you know"),
    ],
)
def test_a_thing_in_hand_is_not_taken_for_the_fact_that_shares_its_name(game_of, line, reply):
    facts = (
        '<fact id="drop" words="chart" known-by="player">It fell.</fact><fact id="debt" known-by="player">Owed.</fact>'
    )
    finch = '<thing id="finch" name="Finch" article="" is="person"/><exit dir="up" to="loft"/>'
    game = game_of(finch + '<thing id="chart" name="pressure chart"/>', facts + '<room id="loft" name="Loft"/>')
    game.command("take chart")
    game.command("up")
    assert reply in game.command(line).text


def test_a_number_with_no_menu_open_says_how_to_open_one(game_of):
    game = game_of('<thing id="finch" name="Finch" article="" is="person"/>')
    assert "type talk to Finch" in game.command("2").text


def test_someone_only_heard_is_spoken_of_as_heard(game_of):
    vault = '<room id="vault" name="Vault"><thing id="monk" name="monk" is="person"/></room>'
    game = game_of('<hears room="vault"/>', vault)
    for line in ("who is here", "where is the monk", "listen", "listen to the monk", "examine the monk"):
        text = game.command(line).text
        assert "hear the monk" in text, line
        assert "Vault" not in text


@pytest.mark.parametrize(
    "line", ["wait untill 21:30", "wait unitl 21:30", "wiat until 21:30", "wait for about 30 minutes"]
)
def test_a_misspelt_wait_is_mended(game_of, line):
    game = game_of(attributes='time="21:00" step="5"')
    game.command(line)
    assert game.evaluate("now") == "21:30"


def test_a_wait_that_makes_no_sense_is_taught(game_of):
    assert "wait until 10pm" in game_of(attributes='time="21:00"').command("wait unzzl dawn").text


NOTES = """<fact id="taps" words="taps" known-by="player">Late.</fact>
    <fact id="leap" words="jump" known-by="player">Odd.</fact>
    <action id="connect"><grammar>connect {text}</grammar><perform>Joined {text}.</perform></action>"""


def test_a_fact_that_is_named_like_a_verb_may_end_a_list_of_facts(game_of):
    game = game_of("", NOTES)
    assert game.command("connect taps and jump").text == "Joined taps and jump."
    assert game.command("connect taps then jump").text.startswith("Joined taps.")
    assert game.command("connect wires and jump").text.startswith("Joined wires.")


@pytest.mark.parametrize("line", ["where is nils", "examine nils"])
def test_someone_who_has_only_been_read_of_is_not_scenery(game_of, line):
    loft = '<room id="loft" name="Loft"><thing id="nils" name="Nils" article="" is="person"/></room>'
    game = game_of("<description>Nils has swept the boards.</description>", loft)
    assert "any “nils”" in game.command(line).text
    assert "only scenery" in game.command("examine boards").text
