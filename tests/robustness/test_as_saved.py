"""Files as people really save them give the same game, or a message that names the cause."""

import re
import shutil
import zipfile
from functools import cache

import pytest
from robustness.support import DEN

from maiar import Game, WorldError, load_chart, load_world
from maiar.present.skins import load_skin
from maiar.source import Problems

WORLD = DEN.read_text(encoding="utf-8")
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
CHART = f"""{DECLARATION}<scxml initial="shut">
  <datamodel><data id="word" expr="'café'"/></datamodel>
  <state id="shut"><transition event="push" cond="word != ''" target="ajar"/></state>
  <state id="ajar" min="1s" max="1s">
    <onentry><script>word = word + ' au lait'</script></onentry>
    <next target="end"/>
  </state>
  <final id="end"/>
</scxml>
"""
SKIN = f'{DECLARATION}<skin format="1" name="Café" extends="midnight">\n  <colours accent="#ffcc88"/>\n</skin>\n'
WALKTHROUGH = "take lamp. switch on lamp. e. z. z. z. z. w. n | open box. take key. unlock hatch with key. n"
HINT = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="maiar.xsd"'


def at_root(text, attributes):
    return re.sub(r"<(\w+) ", rf"<\1 {attributes} ", text, count=1)


def after_declaration(text, added):
    return text.replace(DECLARATION, DECLARATION + added)


FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "utf-16 still declared utf-8": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "declared latin-1": lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "declared mac roman": lambda text: text.replace("UTF-8", "macintosh").encode("mac-roman"),
    "undeclared windows-1252": lambda text: text.removeprefix(DECLARATION).encode("cp1252"),
    "windows-1252 declared utf-8": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace("  ", "\t"),
    "blank lines first": lambda text: "\n \n" + text,
    "comment first": lambda text: "<!-- mine -->\n" + text,
    "padded end": lambda text: text + "\x1a\0\0",
    "comments": lambda text: text.replace(">\n", "><!-- a < b & c -->\n").replace("low ", "lo<!-- x -->w "),
    "instructions": lambda text: text.replace(">\n", "><?editor fold?>\n").replace("word + ", "word <?x y?>+ "),
    "cdata": lambda text: text.replace("A low room", "<![CDATA[A low]]> room").replace("+ ' au", "<![CDATA[+ ']]> au"),
    "doctype": lambda text: after_declaration(text, "<!DOCTYPE world>\n"),
    "doctype with a dtd": lambda text: after_declaration(text, '<!DOCTYPE world SYSTEM "world.dtd">\n'),
    "schema hint": lambda text: at_root(text, HINT),
    "namespace": lambda text: at_root(text, 'xmlns="urn:maiar"'),
    "named characters": lambda text: text.replace("é", "&eacute;"),
    "True": lambda text: text.replace('"true"', '"True"'),
    "TRUE": lambda text: text.replace('"true"', '"TRUE"'),
    "North": lambda text: text.replace('dir="north"', 'dir="North"').replace('dir="east"', 'dir="E"'),
    "n": lambda text: text.replace('dir="north"', 'dir="n"'),
    "stray spaces": lambda text: DECLARATION + re.sub(r'="([^"]*)"', r' = " \1  "', text.removeprefix(DECLARATION)),
}


def written(folder, name, content):
    path = folder / "Mes créations (1)" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def transcript(path):
    game = Game(load_world(path))
    return [game.opening.text, *(game.command(line).text for line in WALKTHROUGH.split("|")), game.view()]


expected_transcript = cache(lambda: transcript(DEN))


@pytest.mark.parametrize("form", FORMS)
def test_a_world(tmp_path, form):
    found = transcript(written(tmp_path, "l'été.xml", FORMS[form](WORLD)))
    assert (found, found[-1]["outcome"]) == (expected_transcript(), "won")


@pytest.mark.parametrize("form", FORMS)
def test_a_chart(tmp_path, form):
    machine = load_chart(written(tmp_path, "porte é.scxml", FORMS[form](CHART))).start()
    machine.send("push")
    machine.advance(1)
    assert (machine.configuration, machine.evaluate("word")) == ({"end"}, "café au lait")


@pytest.mark.parametrize("form", FORMS)
def test_a_skin(tmp_path, form):
    problems = Problems()
    skin = load_skin(str(written(tmp_path, "skin.xml", FORMS[form](SKIN)).parent), problems)
    assert (problems.all, skin.name, skin.colours.accent) == ([], "Café", "#ffcc88")


def test_includes_and_packs_with_spaces_accents_and_backslashes(tmp_path):
    intro = re.search("<intro>.*</intro>", WORLD)[0]
    folder = written(tmp_path, "world.xml", WORLD.replace(intro, '<include src="mes pièces\\début.xml"/>')).parent
    (folder / "mes pie\u0300ces").mkdir()
    (folder / "mes pie\u0300ces" / "de\u0301but.xml").write_text(f"<world>{intro}</world>", encoding="utf-16")
    assert transcript(folder) == expected_transcript()
    pack = shutil.make_archive(tmp_path / "by hand", "zip", tmp_path, folder.name)
    with zipfile.ZipFile(pack, "a") as archive:
        archive.writestr("__MACOSX/._world.xml", "junk")
    assert transcript(pack) == expected_transcript()


@pytest.mark.parametrize(
    ("slip", "cause", "fix"),
    [
        ("<intro>Salt & pepper</intro>", "bare &", "&amp;"),
        ("<intro>R&D</intro>", "bare &", "&amp;"),
        ("<intro>1 < 2</intro>", "bare <", "&lt;"),
        ('<refuse if="turn < 2">No.</refuse>', "bare <", "&lt;"),
        ('<refuse if="turn && score">No.</refuse>', "bare &", "and"),
        ('<refuse if="action == ‘take’">No.</refuse>', "curly quotes", "straight"),
        ("<intro>{“hello”}</intro>", "curly quotes", "straight"),
        ("<refuse if=“true”>No.</refuse>", "straight quotes", "curly"),
        ('<refuse if="turn = 2">No.</refuse>', "single =", "=="),
        ('<scxml><state id="a"><transition cond="turn = 2"/></state></scxml>', "single =", "=="),
        ("<!-- one -- two -->", "inside a comment", "single -"),
        ("<intro>a\x0cb</intro>", "control character", "delete"),
    ],
)
def test_a_slip_gets_its_cause_and_its_fix(world_of, slip, cause, fix):
    with pytest.raises(WorldError) as raised:
        world_of(slip)
    (problem,) = raised.value.problems
    assert (problem.line, cause in problem.message, fix in problem.fix) == (2, True, True)


def test_a_no_break_space_works(game_of):
    assert "Mr\xa0Smith" in game_of(outside="<intro>Mr&nbsp;Smith</intro>").opening.text
