"""Facts, nested choices, speech and the status line."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robustness.support import maiar

from maiar import Game, WorldError
from maiar.solver import solve

FACTS = '<fact id="debt" words="debt, money">He owed money.</fact><fact id="alibi">She was <em>out</em>.</fact>'
LEARN = '<instead action="jump">Hm.<learn fact="alibi"/><learn fact="debt"/></instead>'
COOK = '<choice label="Cook" once="true">New.</choice>'
MAID = '<choice label="Maid">Old.</choice>'
BACK = '<choice label="Back" back="true"/>'
BYE = '<choice label="Bye" ends="true">Bye.</choice>'
WIN = '<end outcome="won">Won.</end>'


def bob(*inside):
    return f'<thing id="bob" name="Bob" article="" is="person">{"".join(inside)}</thing>'


def choice(label, *inside, more=""):
    return f'<choice label="{label}" {more}>{"".join(inside)}</choice>'


def listed(game):
    """The open list, with a star after each choice that is dimmed."""
    question = game.view()["question"]
    return question and [x["label"] + "*" * x.get("taken", False) for x in question["choices"]]


def play(game, *lines):
    return [game.command(line) for line in lines][-1]


def test_notes_keep_the_order_learnt_through_undo_and_saves(game_of):
    game = game_of(LEARN, FACTS)
    assert game.command("jump").text == "Hm.\n\n[You add to your notes.]"
    assert game.command("jump").text == "Hm."
    game.from_text(game.to_text())
    assert game.view()["notes"] == [{"id": "alibi", "text": "She was out."}, {"id": "debt", "text": "He owed money."}]
    assert game.command("notes").text == "Notes\n• She was out.\n• He owed money."
    assert play(game, "undo 2", "notes").text == "You have made no notes yet."


def test_the_strong_words_that_open_a_note_are_its_title(game_of):
    game = game_of(
        "", '<fact id="a" known-by="player"><strong>The <em>big</em> debt.</strong> He <strong>owed</strong>.</fact>'
    )
    assert game.view()["notes"] == [{"id": "a", "text": "The big debt. He owed.", "title": "The big debt."}]


WEIGH = """<action id="weigh" needs="noun:known second:known"><perform>{The(noun)}, and {second}.</perform></action>
<offer-notes action="weigh" count="2" label="Weigh" prompt="Choose two." if="turn != 2"/>"""


def test_notes_are_offered_to_an_action_while_there_are_enough_and_the_offer_holds(game_of):
    game = game_of(LEARN, FACTS + WEIGH)
    assert "note_offer" not in game.view()
    game.command("jump")
    assert game.view()["note_offer"]["names"] == {"alibi": "alibi", "debt": "debt"}
    assert game.act("weigh", "debt", "alibi").text == "Debt, and alibi."
    assert "note_offer" not in game.view()


def test_a_click_gives_only_known_notes_and_only_to_an_action_that_is_offered_them(game_of):
    game = game_of(LEARN + '<thing id="pen" name="pen"/>', FACTS + WEIGH)
    unheard_of = game.act("weigh", "nothing", "alibi").text
    assert game.act("weigh", "debt", "alibi").text == unheard_of
    play(game, "jump", "examine pen")
    assert game.act("take", "debt").text == game.act("go_to", "debt").text == unheard_of
    game.act("weigh", "debt", "alibi")
    game.command("take it")
    assert game.evaluate("pen.held")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [(" second:known", "", 'needs="noun:known second:known"'), ('action="weigh"', 'action="way"', "way")],
)
def test_an_offer_of_notes_needs_an_action_that_can_take_them(game_of, old, new, error):
    with pytest.raises(WorldError, match=error):
        game_of("", FACTS + WEIGH.replace(old, new))


def test_the_notice_of_new_notes_can_name_them(game_of):
    game = game_of(LEARN, FACTS + '<message id="notes.added">Noted: {facts}.</message>')
    assert game.command("jump").text == "Hm.\n\nNoted: alibi and debt."


def test_a_save_outlives_a_fact_that_is_removed_or_renamed(game_of):
    game = game_of(LEARN, FACTS)
    game.command("jump")
    edited = game_of("", '<fact id="loan">A loan.</fact><renamed from="debt" to="loan"/>')
    assert "no longer has 'alibi'" in edited.from_text(game.to_text()).text
    assert edited.evaluate("known_facts()") == ["loan"]
    assert "'debt'" in game_of('<thing id="debt" name="debt"/>', '<fact id="alibi"/>').from_text(game.to_text()).text


def test_a_topic_waits_until_its_subject_is_known(game_of):
    topics = '<topic about="debt">Debt.</topic><topic about="coin">Coin.</topic><topic>What?</topic>'
    attic = '<room id="attic" name="Attic"><thing id="coin" name="gold coin" aka="piece" count="2"/></room>'
    game = game_of(bob(topics) + LEARN + '<exit dir="up" to="attic"/>', FACTS + attic)
    questions = ("ask bob about money", "ask bob about the gold piece", "talk to bob")
    assert [game.command(line).text for line in questions] == ["What?", "What?", "Bob has nothing to say just now."]
    game.command("jump. up. take two coins. down")
    answers = ["Debt.", "Coin.", "You could ask Bob about debt or the gold coin."]
    assert [game.command(line).text for line in questions] == answers
    assert game.act("show", "coin_2", "bob").text == "Coin."


def test_a_world_that_has_its_own_use_for_the_new_names_keeps_it(game_of):
    own = '<var id="knows" value="1"/><kind id="fact"/><action id="goals"><grammar>kick</grammar></action>'
    game = game_of('<thing id="notes" name="notes" is="fact"><description>Scrawl.</description></thing>', own)
    assert game.command("notes").text == "Scrawl."
    assert game.command("goals").status == "unparsed"
    assert game.command("kick").turn == 2
    assert "notes" not in game.view()


def test_with_facts_a_thing_called_notes_can_still_be_read(game_of):
    game = game_of('<thing id="pad" name="notes"><description>Scrawl.</description></thing>' + LEARN, FACTS)
    assert [game.command(line).text for line in ("read notes", "notes")] == ["Scrawl.", "You have made no notes yet."]


def test_goals_and_status_follow_their_conditions(game_of):
    goals = '<goal id="a" done="turn > 0">Wait.</goal><goal id="b" if="turn > 0" done="false">Go on.</goal>'
    status = '<status label="Turn" if="turn">{turn}</status><status label="Share">{1 // turn}</status>'
    game = game_of("", goals + status)
    assert game.view()["goals"] == [{"id": "a", "text": "Wait.", "done": False}]
    (faulty,) = game.view()["status"]
    assert "division by zero" in faulty["text"]
    assert play(game, "wait", "goals").text == "Goals\n• Wait. (done)\n• Go on."
    assert game.view()["status"] == [{"label": "Turn", "text": "1"}, {"label": "Share", "text": "1"}]
    assert game.command("status").text.endswith("Turn: 1\nShare: 1")


@pytest.mark.parametrize(
    ("inner", "lines", "expected"),
    [
        (COOK + MAID + BACK, "1", ["Cook", "Maid", "Back"]),
        (COOK + MAID + BACK, "1 2", ["Cook", "Maid*", "Back"]),
        (COOK + MAID + BACK, "1 2 3", ["Staff", "Bye"]),
        (COOK + MAID + BACK, "1 1 1 2", ["Staff*", "Bye"]),
        (COOK + MAID + BACK, "1 2 undo", ["Cook", "Maid", "Back"]),
        (COOK, "1 1", ["Staff*", "Bye"]),
        (choice("Deep", COOK), "1 1 1", ["Deep*"]),
        (choice("Deep", BACK) + MAID, "1 1 1", ["Deep*", "Maid"]),
        (choice("Deep", choice("Up", more='goto="staff"')) + MAID, "1 1 1", ["Deep*", "Maid"]),
        (choice("Ask", "<question>Sure?<yes/></question>") + MAID, "1 1 yes", ["Ask*", "Maid"]),
        (BYE, "1 1", None),
        (MAID, "1 wait", None),
    ],
)
def test_which_list_follows(game_of, inner, lines, expected):
    game = game_of(bob(choice("Staff", inner, more='id="staff"'), BYE))
    for line in ("talk to bob", *lines.split()):
        game.command(line)
        game.from_text(game.to_text())
    assert listed(game) == expected


def test_two_lists_may_each_have_the_same_once_choice(game_of):
    game = game_of(bob(choice("A", COOK), choice("B", COOK)))
    play(game, "talk to bob", "1", "1", "2")
    assert listed(game) == ["Cook"]


def test_an_open_list_survives_reordering_and_gives_way_if_it_is_removed(game_of):
    game = game_of(bob(choice("Staff", COOK, MAID, BACK), choice("Weather", BACK), BYE))
    play(game, "talk to bob", "1", "1", "1")
    reordered = game_of(bob(BYE, choice("Weather", BACK), choice("Staff", BACK, MAID, COOK)))
    assert listed(game.carried_to(reordered.world)[0]) == ["Back", "Maid*"]
    assert listed(game.carried_to(game_of(bob(BYE)).world)[0]) == ["Bye"]


def test_a_question_may_have_lists_inside_it(game_of):
    game = game_of(f'<after action="wait"><question>Who?{choice("Staff", MAID, BACK)}{BYE}</question></after>')
    assert play(game, "wait", "1").text == "1. Maid\n2. Back"
    assert game.command("2").text == "Who?\n\n1. Staff\n2. Bye"
    assert play(game, "1", "1").text == "Old."
    assert listed(game) is None


def test_an_answer_sees_the_names_of_the_block_that_asked(game_of):
    asking = '<foreach array="[7]" item="n"><question>Well?<yes if="n">{n}</yes></question></foreach>'
    game = game_of(f'<after action="wait">{asking}</after>')
    game.command("wait")
    game.from_text(game.to_text())
    assert game.command("yes").text == "7"


@pytest.mark.parametrize("rule", ['after action="wait"', 'each-turn once="true"', 'instead action="wait"'])
def test_a_person_opens_a_talk(game_of, rule):
    game = game_of(bob(MAID) + f'<{rule}><converse with="bob"/>Ahem.</{rule.split()[0]}>')
    assert game.command("wait").text.endswith("Ahem.\n\nWhat do you say to Bob?\n\n1. Maid")
    assert game.command("1").text == "Old.\n\n1. Maid"
    game.command("look")
    assert listed(game) is None


def test_a_talk_that_the_intro_opens_is_listed_after_the_room(game_of):
    game = game_of(bob(MAID), '<intro>Dusk.<converse with="bob"/></intro>')
    assert game.opening.text.endswith("Bob is here.\n\nWhat do you say to Bob?\n\n1. Maid")
    assert game.opening.text.count("1. Maid") == 1


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["1", "2", "3", "talk to bob", "yes", "jump", "undo"]), max_size=12))
def test_a_restored_game_talks_as_the_first_would(world_of, lines):
    asks = choice("Ask", '<question>Sure?<yes><learn fact="debt"/></yes></question>')
    staff = choice("Staff", COOK, asks, choice("Deep", MAID, BACK, more='id="deep" if="knows(debt)"'))
    jump = choice("Jump", more='goto="deep"')
    world = world_of(f'<room id="hall" name="Hall">{bob(staff, jump)}{LEARN}</room>{FACTS}')
    steady, restored = Game(world), Game(world)
    for line in ("talk to bob", *lines):
        restored.from_text(restored.to_text())
        assert restored.command(line).text == steady.command(line).text
        assert restored.view() == steady.view()


SPEECH = """<instead action="wait"><more/><line who="bob" mood="wary">I was <em>out</em>.</line><more/>
<line who="player" inline="true">“Oh,”</line> you say.<more/></instead>"""


def test_speech_is_text_and_a_cue_and_more_divides_the_reply(game_of):
    reply = game_of(bob() + SPEECH).command("wait")
    assert [page.text for page in reply.pages] == ["Bob: I was out.", "“Oh,” you say."]
    assert [cue.to_json() for cue in reply.cues if cue.kind == "line"] == [
        {"kind": "line", "who": "bob", "text": "I was out.", "mood": "wary"},
        {"kind": "line", "who": "player", "text": "Oh", "mood": None},
    ]
    assert [span.speaker for span in reply.paragraphs[1]] == ["player", None]


def test_speech_that_is_taken_back_leaves_no_cue(game_of):
    shout = '<action id="call"><grammar>call</grammar><perform><line who="actor">Hoy.</line></perform></action>'
    assert [cue.kind for cue in game_of("", shout).command("call").cues] == ["line"]
    assert game_of('<after action="call" report="false">Hush.</after>', shout).command("call").cues == ()


def test_coverage_counts_what_the_notebook_and_status_line_would_show(game_of, tmp_path):
    game_of(LEARN, FACTS + '<status label="A">Shown.</status><goal id="g" if="false" done="false">Unlisted.</goal>')
    (tmp_path / "a.test").write_text("> jump\nHm.")
    report = maiar("test", tmp_path, tmp_path / "a.test", "--coverage").out
    assert "3 of 4 texts" in report
    assert "Unlisted." in report


def test_pipes_and_programs_get_the_status_and_never_wait(game_of, tmp_path):
    game_of(bob() + SPEECH, '<status label="Turn">{turn}</status>')
    text = maiar("play", tmp_path, "--text", typed="wait\nscore\n").out
    assert "Bob: I was out.\n\n“Oh,” you say.\n\n[Turn: 1]" in text
    assert text.count("[Turn:") == 2
    reply = json.loads(maiar("play", tmp_path, "--json", typed='{"command": "wait"}').out)
    assert (reply["more"], reply["view"]["status"]) == ([1], [{"label": "Turn", "text": "1"}])


@pytest.mark.parametrize(
    ("inside", "outside", "complaint"),
    [
        (bob(choice("A", MAID, more='id="staff"'), choice("B", more='goto="staf"')), "", "did you mean 'staff'"),
        (bob(choice("A", choice("B", more='back="true" ends="true"'))), "", "both ends and back"),
        (bob(choice("A", "<choice/>")), "", "needs 'label'"),
        (bob(MAID) + '<arrive><converse with="bob" goto="x"/></arrive>', "", "no choice 'x'"),
        (bob('<topic about="det"/>'), FACTS, "did you mean 'debt'"),
        (bob() + '<arrive><learn fact="bob"/></arrive>', FACTS, "'bob' is a thing, not a fact"),
        ('<arrive><line who="hall">Hm.</line></arrive>', "", "'hall' is a room"),
        ("", '<fact id="hall"/>', "defined twice"),
        ("", '<fact id="a" known-by="nobody"/>', "no thing 'nobody'"),
        ("", '<fact id="a"><score points="1"/></fact>', "may only hold text"),
        ("", '<goal id="a" done="true"/><goal id="a" done="true"/>', "defined twice"),
    ],
)
def test_mistakes_are_load_errors_with_a_fix(game_of, inside, outside, complaint):
    with pytest.raises(WorldError) as caught:
        game_of(inside, outside)
    (problem,) = caught.value.problems
    assert complaint in problem.message
    assert problem.fix


@pytest.mark.parametrize(
    ("inside", "outside"),
    [
        (LEARN + f'<after action="wait" if="knows(debt)">{WIN}</after>', FACTS),
        (bob(f'<topic about="hall">{WIN}</topic>'), ""),
        (bob(choice("A", choice("B", WIN))), ""),
        (
            '<after action="wait"><converse with="bob"/></after>',
            f'<room id="far" name="Far">{bob(choice("B", WIN))}</room>',
        ),
        (f'<instead action="say" if="refers_to(hall)">{WIN}</instead>', ""),
        (
            '<after action="wait"><play-as thing="bob"/></after>',
            f'<room id="far" name="Far">{bob()}<after action="look">{WIN}</after></room>',
        ),
    ],
)
def test_the_solver_follows_each_story_element(game_of, inside, outside):
    verdict = solve(game_of(inside, outside).world)
    assert (verdict.winnable, verdict.complete) == (True, True), verdict.notes


def test_the_solver_still_proves_a_world_with_a_named_player_speech_and_goals(game_of):
    rule = f'<after action="wait" if="key in player and key in ada"><line who="ada">So.</line><more/>{WIN}</after>'
    outside = '<player id="ada" name="Ada"/><goal id="a" done="key.held">Key.</goal><status label="T">{turn}</status>'
    verdict = solve(game_of('<thing id="key" name="key"/>' + rule, outside).world)
    assert (verdict.winnable, verdict.complete) == (True, True)
