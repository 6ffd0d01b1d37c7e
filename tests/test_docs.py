"""Every example in the manual runs.

An xml block loads: as a world, a chart or a skin, or else as a fragment of a world that starts in `hall`.
With `file=NAME` it is written under that name. A test block plays the latest world, and a python block is executed.
A shell line is run if it only reads and writes files and has no PLACEHOLDER; of the rest, the options must exist.
"""

import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from maiar import Game, load_chart, load_world
from maiar.cli import main
from maiar.present.skins import load_skin
from maiar.replay.runner import run_case
from maiar.replay.script import parse_script
from maiar.source import Problems
from maiar.source.files import bundled_worlds

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
RUNNABLE = re.compile(r"^maiar ((?:new|check|chart|map|pack|screenshot) [^A-Z#\n]*)(?:#.*)?$", re.MULTILINE)
COMMAND = re.compile(r"(?:^|`|/bin/)maiar ([a-z]+)\b([^`#\n]*)", re.MULTILINE)
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'


def root_tag(text):
    return re.search(r"<([a-z][\w-]*)", re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))[1]


def exit_status(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    return stop.value.code


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def as_world(fragment):
    hall = "" if re.search(r'<room [^>]*id="hall"', fragment) else '<room id="hall" name="Hall"/>'
    return f'<world format="1" title="Example" start="hall">{hall}{fragment}</world>'


def stand_in_for_art(text, folder):
    for name in re.findall(r'"([\w/.-]+\.(?:svg|png|jpg|wav|ogg))"', text):
        if not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(PICTURE)


def run_xml(text, name, folder):
    """Returns the world, if the block makes one."""
    tag = root_tag(text)
    stand_in_for_art(text, folder)
    path = folder / (name or {"scxml": "example.scxml", "skin": "example/skin.xml"}.get(tag, "example.xml"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if name or tag in ("world", "scxml", "skin") else as_world(text), "utf-8")
    if tag == "scxml" and not name:
        load_chart(path)
    elif tag == "skin":
        problems = Problems()
        load_skin(str(path), problems)
        problems.raise_errors()
    elif tag == "world" or not name:
        return load_world(path)
    return None


@pytest.mark.parametrize(
    "page", [page for page in PAGES if FENCE.search(page.read_text("utf-8"))], ids=lambda x: x.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    world = None
    for language, name, text in FENCE.findall(page.read_text("utf-8")):
        if language == "xml":
            world = run_xml(text, name, tmp_path) or world
        elif language == "test":
            for case in parse_script(text).cases:
                failures = run_case(case, partial(Game, world), round_trip=True)
                assert not failures, f"{world.title}: {failures[0]}"
        elif name:
            (tmp_path / name).write_text(text, "utf-8")
        elif language == "sh":
            for line in RUNNABLE.findall(text):
                assert exit_status(*line.split()) == 0, line
        elif language == "python":
            finished = subprocess.run([sys.executable, "-c", text], cwd=tmp_path, capture_output=True, text=True)
            assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for name, anchor in set(LINK.findall(FENCE.sub("", page.read_text("utf-8")))):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{name}#{anchor}"


def test_the_commands_and_options_exist(capsys):
    shown = {}
    for page in PAGES:
        for command, rest in COMMAND.findall(page.read_text("utf-8")):
            shown.setdefault(command, set()).update(re.findall(r"--[a-z-]+", rest))
    assert "--seconds" in shown["simulate"]
    for command, options in shown.items():
        assert exit_status(command, "--help") == 0, command
        assert options <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out)), command


def test_every_page_and_every_bundled_game_is_listed():
    readme, playing = ((ROOT / name).read_text("utf-8") for name in ("README.md", "docs/playing.md"))
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme.partition("## The manual")[2]] == []
    assert [name for name in bundled_worlds() if f"`{name}`" not in playing] == []


def test_the_modules_that_the_architecture_names_exist():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = [path.with_suffix("").as_posix() for path in (ROOT / "maiar").rglob("*")]
    named = set(re.findall(r"`([a-z_]+(?:/[a-z_]+)*)`", page))
    not_modules = {"about", "again", "ast", "evaluate", "is_planned", "json", "last", "long", "repeat"}
    assert {name for name in named - not_modules if not any(path.endswith(f"/{name}") for path in paths)} == set()
