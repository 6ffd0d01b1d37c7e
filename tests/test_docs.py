"""Every example in the manual runs.

An xml block loads: as a world, a chart or a skin, or else as a fragment of a world that starts in `hall`.
With `file=NAME` it is written under that name. A test block plays the latest world, and a python block is executed.
"""

import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from maiar import Game, load_chart, load_world
from maiar.present.skins import load_skin
from maiar.replay.runner import run_case
from maiar.replay.script import parse_script
from maiar.source import Problems

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#[^)]*)?\)")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'


def root_tag(text):
    return re.search(r"<([a-z][\w-]*)", re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))[1]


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
def test_the_examples_run(page, tmp_path):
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
        elif language == "python":
            finished = subprocess.run([sys.executable, "-c", text], cwd=tmp_path, capture_output=True, text=True)
            assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = LINK.findall(FENCE.sub("", page.read_text("utf-8")))
    assert [target for target in targets if target and not (page.parent / target).exists()] == []
