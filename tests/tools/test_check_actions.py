"""What `check` makes of new verbs, changed library actions and plugins. Play shows that each warning would be false."""

import pytest

from maiar import Game
from maiar.loading import loader
from maiar.plugin import effect, function, standard_registry
from maiar.rules.knowledge import Knowledge
from maiar.script import Footprint
from maiar.tools.check import check_world

ATTIC = '<room id="attic" name="Attic"/>'
KEY = '<thing id="key" name="key"/>'
FIXED_KEY = '<thing id="key" name="key" is="fixed"/>'
DEBT = '<fact id="debt">He owed money.</fact>'
COIN = '<thing id="coin" name="coin"/>'
UNLOCKED = "not safe.locked"


def safe(inside=COIN, key='key="key"'):
    return f'<thing id="safe" name="safe" is="container openable fixed" locked="true" {key}>{inside}</thing>'


def on_wait(effects):
    return f'<after action="wait">{effects}</after>'


def verb(body, needs="noun:known", id="zap", grammar="zap {noun}"):
    return f'<action id="{id}" needs="{needs}"><grammar>{grammar}</grammar>{body}</action>'


def unlist(action, check):
    return f'<action id="{action}"><unlist check="{action}.{check}"/></action>'


def pray(step):
    return f'<action id="pray">{step}</action>'


def vault(inside):
    return f'<!-- check: allow unreachable-room --><room id="vault" name="Vault">{inside}</room>'


def entity(context, id):
    return context.host.state.entity(id)


def fetch(context):
    context.host.move(entity(context, "key"), entity(context, "hall"))


def spring(context):
    context.host.state.set(entity(context, "safe"), "locked", False)


def aim(context):
    context.host.state.set(context.host.state.world.root, "goal", entity(context, "attic"))


def confide(context):
    context.host.service(Knowledge).learn(context.actor, entity(context, "debt"))


class Conjure:
    id, grammar, needs = "conjure", ("conjure",), ""

    def __init__(self, writes):
        self.writes = writes

    def check(self, context):
        return None

    def perform(self, context):
        fetch(context)


@pytest.fixture
def registry(monkeypatch):
    registry = standard_registry()
    for run, writes in ((fetch, "places"), (spring, "properties"), (aim, "properties"), (confide, "knowledge")):
        registry.add(effect(run.__name__, writes=writes)(lambda node, compiler, run=run: run))
    registry.add(effect("undeclared")(lambda node, compiler: fetch))
    registry.add(function("called", reads="")(lambda context, id: entity(context, id)))
    registry.add_primitives({"fetch": fetch}, Footprint(writes="places"))
    registry.add_primitives({"spring": spring})
    monkeypatch.setattr(loader, "standard_registry", lambda: registry)
    return registry


@pytest.fixture
def check(tmp_path, registry):
    def check(inside, outside):
        hall = f'<room id="hall" name="Hall">{inside}</room>'
        (tmp_path / "world.xml").write_text(f'<world format="1" title="T" start="hall">{hall}{outside}</world>')
        checked = check_world(tmp_path)
        return checked.world, [problem.code for problem in checked.problems]

    return check


SUMMON = '<perform><move thing="noun" to="here"/></perform>'
TELEPORT = verb('<perform><move thing="actor" to="noun"/></perform>')
ZAP_KEY = '<do action="zap" noun="key"/>'
UNLOCK = '<becomes action="unlock" noun="safe" second="key"/>'
BOB = '<thing id="bob" name="Bob" is="person">{}</thing>'
POSSIBLE = [
    (on_wait(ZAP_KEY), KEY + verb(SUMMON), "wait", "key in hall"),
    ("", KEY + verb(SUMMON) + pray('<becomes action="zap" noun="key"/>'), "pray", "key in hall"),
    ("", KEY + verb(SUMMON) + pray('<means action="zap" noun="key"/>'), "pray", "key in hall"),
    (
        on_wait(ZAP_KEY) + '<instead action="zap"><move thing="noun" to="here"/></instead>',
        KEY + verb(""),
        "wait",
        "key in hall",
    ),
    (
        on_wait('<do action="beam" noun="key"/>'),
        KEY + verb(SUMMON) + verb('<means action="zap"/>', "", "beam", "beam {noun}"),
        "wait",
        "key in hall",
    ),
    (on_wait('<do action="zap" noun="attic"/>'), ATTIC + TELEPORT, "wait", "here == attic"),
    (safe() + FIXED_KEY, '<action id="unlock" needs="second:reach"/>' + pray(UNLOCK), "pray", UNLOCKED),
    (safe(KEY), '<action id="unlock" needs="second:known"/>' + pray(UNLOCK), "pray", UNLOCKED),
    (safe() + FIXED_KEY, unlist("take", "fixed"), "take key. unlock safe", UNLOCKED),
    (safe(KEY) + COIN, unlist("unlock", "wrong-key"), "unlock safe with coin", UNLOCKED),
    (safe(key=""), unlist("open", "locked"), "open safe", "safe.open"),
    (safe() + FIXED_KEY + on_wait('<move thing="key" to="player"/>'), "", "wait. unlock safe", UNLOCKED),
    (safe(), f"<player>{FIXED_KEY}</player>", "unlock safe", UNLOCKED),
    (safe() + FIXED_KEY, verb('<perform><move thing="noun" to="actor"/></perform>'), "zap key. unlock safe", UNLOCKED),
    (safe(KEY) + on_wait('<move thing="contents(safe)[0]" to="here"/>'), "", "wait", "key.location == hall"),
    (
        '<exit dir="up" to="attic" door="door"/>' + on_wait('<do actor="bob" action="go" direction="down"/>'),
        '<thing id="door" name="door" is="door" locked="true" key="key"/>'
        f'<room id="attic" name="Attic">{BOB.format(KEY)}</room>',
        "wait",
        "door.open",
    ),
    (
        on_wait('<do action="take" noun="key"/>'),
        KEY + '<action id="take" needs="noun:known"/>',
        "wait",
        "key.held",
    ),
    (
        on_wait('<do action="enter" noun="bed"/>'),
        '<room id="attic" name="Attic"><thing id="bed" name="bed" is="enterable supporter fixed"/></room>'
        '<action id="enter" needs="noun:known"/>',
        "wait",
        "here == attic",
    ),
    (
        '<exit dir="up" to="attic" door="door"/>',
        f'<thing id="door" name="door" is="door" locked="true" key="key"/><room id="attic" name="Attic">{KEY}</room>'
        + verb('<primitive name="exit"/><perform><primitive name="travel"/></perform>', grammar="zap {direction}"),
        "zap up",
        "here == attic",
    ),
    (on_wait("<fetch/>"), KEY, "wait", "key in hall"),
    (on_wait("<undeclared/>"), KEY, "wait", "key in hall"),
    (on_wait('<primitive name="fetch"/>'), KEY, "wait", "key in hall"),
    (safe(KEY) + on_wait("<spring/>"), "", "wait", UNLOCKED),
    (safe(KEY), pray('<primitive name="spring"/>'), "pray", UNLOCKED),
    (on_wait("<confide/>"), DEBT, "wait", "knows(debt)"),
    (on_wait("""<learn fact="called('debt')"/>"""), DEBT, "wait", "knows(debt)"),
    (on_wait("""<move thing="called('key')" to="here"/>"""), KEY, "wait", "key in hall"),
    (on_wait("""<move thing="player" to="called('attic')"/>"""), ATTIC, "wait", "here == attic"),
    ("""<exit dir="up" toexpr="called('attic')"/>""", ATTIC, "up", "here == attic"),
    (
        '<exit dir="up" toexpr="goal"/>' + on_wait("<aim/>"),
        ATTIC + '<var id="goal" value="hall"/>',
        "wait. up",
        "here == attic",
    ),
    (
        '<exit dir="up" toexpr="outside_of(bed)"/>',
        '<room id="attic" name="Attic"><thing id="bed" name="bed" is="enterable"/></room>',
        "up",
        "here == attic",
    ),
    (
        '<exit dir="up" toexpr="key.room"/>',
        f'<room id="room" name="Room"/><room id="attic" name="Attic">{KEY}</room>',
        "up",
        "here == attic",
    ),
]
IMPOSSIBLE = [
    ('<exit dir="up" toexpr="path"/>', ATTIC + '<room id="path" name="Path"/>', "unreachable-room"),
    (on_wait(ZAP_KEY), KEY + verb(SUMMON, "noun:reach"), "off-stage"),
    (on_wait(ZAP_KEY), KEY + verb("<perform>Nothing.</perform>"), "off-stage"),
    (on_wait('<do action="take" noun="key"/>'), KEY, "off-stage"),
    (on_wait('<do action="go_to" noun="attic"/>'), ATTIC, "unreachable-room"),
    (on_wait("<spring/>"), KEY, "off-stage"),
    (on_wait("<fetch/>"), DEBT, "untaught-fact"),
    ("", f'<room id="attic" name="Attic">{on_wait("<fetch/>")}</room>', "unreachable-room"),
    (safe(KEY) + on_wait("<confide/>"), "", "unobtainable-key"),
    (safe(KEY), pray(UNLOCK), "unobtainable-key"),
    (safe(KEY) + on_wait('<do action="open" noun="safe"/>'), "", "unobtainable-key"),
    (safe(KEY), unlist("take", "fixed") + '<action id="unlock" needs="second:reach"/>', "unobtainable-key"),
    (safe() + FIXED_KEY, unlist("take", "person"), "unobtainable-key"),
    (safe() + FIXED_KEY + on_wait('<move thing="key" to="here"/>'), "", "unobtainable-key"),
    (safe(), vault(KEY) + '<action id="unlock" needs="second:known"/>', "unobtainable-key"),
    (COIN + '<exit dir="up" toexpr="hall if coin.held else None"/>', ATTIC, "unreachable-room"),
    (
        safe(KEY) + on_wait('<foreach array="[safe]" item="x"><move thing="x" to="here"/></foreach>'),
        "",
        "unobtainable-key",
    ),
    (on_wait(ZAP_KEY), KEY + verb(f"<perform>{ZAP_KEY}</perform>"), "off-stage"),
]


@pytest.mark.parametrize(("inside", "outside", "line", "result"), POSSIBLE)
def test_what_play_can_do_draws_no_warning(check, inside, outside, line, result):
    world, codes = check(inside, outside)
    game = Game(world)
    game.command(line)
    assert game.evaluate(result)
    assert codes == []


@pytest.mark.parametrize(("inside", "outside", "code"), IMPOSSIBLE)
def test_an_action_that_cannot_help_hides_no_mistake(check, inside, outside, code):
    assert check(inside, outside)[1] == [code]


@pytest.mark.parametrize(("writes", "codes"), [("places", []), (None, []), ("progress", ["off-stage"])])
def test_a_plugins_action_may_do_what_it_declares(check, registry, writes, codes):
    registry.add(Conjure(writes))
    assert check("", KEY)[1] == codes
