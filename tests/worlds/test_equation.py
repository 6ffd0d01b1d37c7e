"""The mystery can be won with nothing but what its pictures, menus and choices offer, and cannot be won by guessing."""

from itertools import takewhile

from worlds.pictures import clickable, hotspots

from maiar import Game, load_world

# A step is a direction, a choice's label, "until" a condition, or a thing, an entry of its menu and perhaps the thing
# to pick next. A label is looked for on each page of the notebook.
CLICKS = """
ashe/Talk to; What happened?; computing_window/Examine; notebook/Connect two notes; The charge; The red glow
ledger/Examine; tester/Take; east; star_clock/Examine; north; body/Examine; watch/Examine
notebook/Connect two notes; The watch; The two clocks; 11.22 at night; south; east; east; north
nils/Talk to; Did you light the red lamp?; south; down; until baird not in here; toolbox/Open; chart/Take
notebook/Connect two notes; The chart; The time of the fall; up; west; west; up; red_lamp/Measure
notebook/Connect two notes; The oil level; The rate of burning; Half past eleven
notebook/Connect two notes; Lights out; The time of the fall; slips/Use on…/catch; tacks/Examine; west; books/Examine
notebook/Connect two notes; The books; The tacks; He could not see
notebook/Connect two notes; His blindness; The query; basket/Search; carbon/Take; east; down; carbon/Use on…/mirror
east; east; until dunnock in here; dunnock/Ask about his blindness; north
nils/Talk to; Could you get into the weight shaft?
oilcan/Use on…/windlass; spoon/Use on…/ratchet; windlass/Wind the windlass; wedge/Take; grating/Listen at the grating; out
south; west; west; south; west; until ashe not in here; tape/Take; east; north; west; scale/Use on…/tape
wedge/Use on…/tape; notebook/Connect two notes; The taps; The ledger; The Director's
west; atlas/Look behind; plate/Take; east; east; north; until cecily in here; tester/Use on…/cecily
notebook/Connect two notes; The dead hand; Cecily's equation; until cecily in here
cecily/Ask about the change of hands; cecily/Ask about the time of the fall
south; down; plate/Use on…/comparator; blink_lever/Pull; focus_knob/Turn
notebook/Connect two notes; The resignation; The varnish; up; east
gong/Sound the gong; “It is Miss Marrable.”; gong/Sound the gong; Dr Ashe
"""
ARGUMENT = [
    "The trap",
    "The burning lamp",
    "The compliment",
    "The change of hands",
    "The remeasuring",
    "The matching tear",
]


def choices(game):
    question = game.view()["question"]
    return {choice["label"]: choice["command"] for choice in question["choices"]} if question else {}


def pages(game):
    """Turns to each page of the notebook."""
    for page in [label for label in choices(game) if label.endswith("…")]:
        game.command(choices(game)[page])
        yield choices(game)
        game.command(choices(game)["Another page"])


def choose(game, label):
    listed = choices(game) if label in choices(game) else next(page for page in pages(game) if label in page)
    return game.command(listed[label])


def use(game, entries, label, picked=None):
    entry = {entry["label"]: entry for entry in entries}[label]
    return game.act(entry["action"], noun=entry.get("noun"), second=picked, text=entry.get("text"))


def click(game, first, label=None, picked=None):
    view = game.view()
    if first.startswith("until "):
        for _ in range(30):
            if not game.evaluate(first.removeprefix("until ")):
                use(game, view["actions"], "Wait for something to happen")
    elif label:
        things = clickable(view)
        assert use(game, things[first]["actions"], label, picked and things[picked]["id"]).status == "done", label
    elif first.islower() and first.isalpha():
        assert first in hotspots(view, "exit")
        assert game.act("go", direction=first).status == "done", first
    else:
        assert choose(game, first).status == "done", first


def played(before=None):
    """The game as it stands before that step, or else at the accusation."""
    game = Game(load_world("equation"))
    steps = (step for line in CLICKS.strip().splitlines() for step in line.split("; "))
    for step in takewhile(lambda step: step != before, steps):
        click(game, *step.split("/"))
    return game


def test_the_mystery_is_won_by_clicks():
    game = played()
    for label in [*ARGUMENT, "The whole truth, and whose work it was"]:
        choose(game, label)
    assert game.evaluate("[outcome, blunders]") == ["won", 0]


def test_trying_each_note_in_turn_loses():
    game = played()
    for label in [label for page in pages(game) for label in page if label != "Another page"]:
        if game.evaluate("outcome") is None:
            choose(game, label)
    assert game.evaluate("outcome") == "lost"


def test_each_topic_that_talking_suggests_is_a_link_that_asks_about_it():
    game = Game(load_world("equation"))
    spans = [span for paragraph in game.command("talk to ashe").paragraphs for span in paragraph]
    link = next(span.link for span in spans if span.text == "the cup of cocoa")
    assert link == "command:ask Dr Ashe about the cup of cocoa"
    assert "No sugar" in game.command(link.removeprefix("command:")).text


def test_turning_the_pages_of_the_notebook_takes_no_time():
    game = played(before="The watch")
    turn = game.evaluate("turn")
    assert len(list(pages(game))) > 1
    assert game.evaluate("turn") == turn
    assert choose(game, "The watch").turn == turn + 1


def test_no_note_makes_a_pair_with_itself():
    game = played(before="The books")
    for label in ["The tacks", "The books"]:
        choose(game, label)
        assert "under my finger" in choose(game, label).text
        choose(game, "Shut the notebook")
        assert "account for both" not in game.command(f"connect {label} and {label}").text
        game.command("connect")
    assert "account for both" not in game.act("connect", "counted", "counted").text
    assert "account for both" in game.act("connect", "counted", "upside").text


def test_nils_goes_down_the_shaft_when_he_is_told_to():
    game = played(before="Could you get into the weight shaft?")
    game.command("ask nils to climb down the shaft")
    assert game.evaluate("player == nils and here == shaft")


def test_the_notebook_stays_shut_after_the_offer():
    game = played(before="gong/Sound the gong")
    game.command("connect")
    game.command("sound the gong")
    choose(game, "“It is Miss Marrable.”")
    assert choices(game) == {}


def test_baird_stays_when_he_is_caught_dancing():
    game = played(before="ledger/Examine")
    for line in ["east", "south", "east"]:
        game.command(line)
    click(game, "until knows(dancing)")
    for _ in range(30):
        assert game.evaluate("here == wireless and baird in here")
        game.command("wait")
