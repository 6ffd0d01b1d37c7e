"""`maiar map` draws every room in a picture that opens anywhere."""

import pytest
import resvg_py
from lxml import etree

from maiar.cli import main

WORLD = """<world format="1" title="Tom &amp; &lt;Jerry&gt;" start="hall">
  <region id="below" name="Down &amp; Under"/>
  <thing id="hatch" name="hatch" is="door"/>
  <room id="cellar" name="&lt;script&gt;" dark="true" region="below"/>
  <room id="hall" name="Hall">
    <exit dir="down" to="cellar" door="hatch"/>
    <exit dir="east" to="maze" oneway="true"/>
    <exit dir="west">No.</exit>
  </room>
  <room id="maze" name="{name}"><exit dir="north" to="maze"/></room>
</world>"""


def run(*arguments):
    with pytest.raises(SystemExit) as finished:
        main(["map", *map(str, arguments)])
    return finished.value.code


def draw(folder, world):
    (folder / "world.xml").write_text(world, encoding="utf-8")
    assert run(folder, folder / "out" / "map.svg") == 0
    return etree.parse(folder / "out" / "map.svg")


def texts(picture, element="text"):
    return [text.text for text in picture.iter("{*}" + element)]


def test_rooms_marks_and_the_key_are_drawn_as_text(tmp_path):
    picture = draw(tmp_path, WORLD.format(name="Maze"))
    named = ["Tom & <Jerry>", "Hall", "<script>", "Maze", "up", "down"]
    key = ["start", "dark", "door", "one way", "leads nowhere", "Down & Under"]
    assert sorted(texts(picture)) == sorted(named + key)
    assert bytes(resvg_py.svg_to_bytes(svg_string=etree.tostring(picture, encoding="unicode"))).startswith(b"\x89PNG")


def test_the_key_lists_only_what_is_used(tmp_path):
    picture = draw(tmp_path, '<world format="1" title="One" start="a"><room id="a" name="Cell"/></world>')
    assert texts(picture) == ["One", "Cell", "start"]


@pytest.mark.parametrize("name", ["very " * 40 + "long", "W" * 90, "迷" * 90])
def test_a_long_name_is_cut_short_and_kept_whole_in_a_tooltip(tmp_path, name):
    picture = draw(tmp_path, WORLD.format(name=name))
    assert sum(text.endswith("…") for text in texts(picture)) == 1
    assert f"{name} (maze)" in texts(picture, "title")


def test_only_an_svg_file_is_written(tmp_path):
    world = tmp_path / "world.xml"
    world.write_text(WORLD)
    assert run(world, world) == 2
    assert world.read_text() == WORLD


def test_a_broken_world_writes_nothing(tmp_path, capsys):
    (tmp_path / "world.xml").write_text(WORLD.replace('to="cellar"', 'to="celar"'))
    assert run(tmp_path, tmp_path / "map.svg") == 1
    assert "world.xml:6: error:" in capsys.readouterr().err
    assert not (tmp_path / "map.svg").exists()
