import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from robustness.support import DEN, loaded, resealed

from maiar import Game, SaveError, load_world

# Never regenerate these: they stand for the saves that players already have.
FORMAT_1 = Path(__file__).with_name("format-1")


def played(*lines):
    game = Game(loaded(DEN), seed=4)
    for line in lines:
        game.command(line)
    return game


def edited_save(change):
    save = json.loads(played("take lamp", "open box").to_text())
    change(save)
    return resealed(save)


def place(thing, holder):
    return [{"id": thing}, holder and {"id": holder}]


def test_a_format_1_save_still_restores():
    game = Game(load_world(FORMAT_1))
    assert "no longer" not in game.restore(FORMAT_1 / "save.json").text
    assert game.evaluate("[here, score, turn, lamp.fuel, box.open]") == ["den", 5, 8, 4, True]
    assert (game.seed, game.evaluate("cat.state"), game.evaluate("rolled") > 0) == (4, ["cross"], True)
    assert game.command("red").inventory == ("lamp", "key", "red_ball")
    reply = game.command("drop lamp. take it")
    assert (reply.score, "gutters" in reply.text) == (5, True)


def test_a_save_holds_only_what_has_changed():
    text = played("take lamp").to_text()
    assert '"lamp"' in text
    assert "turnip" not in text


def test_undo_after_a_restore_goes_back_exactly_as_before_it():
    game = played("switch on lamp", "east", "roll", "west", "take lamp", "wait", "wait")
    twin = played()
    twin.from_text(game.to_text())
    for line in ("undo", "undo", "undo", "undo", "undo", "wait", "roll", "wait", "wait"):
        assert twin.command(line).text == game.command(line).text
        assert twin.view() == game.view()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_may_be_laid_out_afresh_by_an_editor(tmp_path, encoding):
    text = json.dumps(json.loads(played("take lamp").to_text()), indent=2).replace("\n", "\r\n")
    (tmp_path / "save").write_bytes(text.encode(encoding))
    assert played().restore(tmp_path / "save").inventory == ("lamp",)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "damaged"),
        (lambda: "[" * 100_000, "damaged"),
        (lambda: '{"name": "settings"}', "not a Maiar save"),
        (lambda: played("take lamp").to_text()[:-30], "damaged"),
        (lambda: played("take lamp").to_text().replace('"score",5', '"score",6'), "damaged"),
        (lambda: played().to_text().replace('"format":1', '"format":2'), "newer Maiar"),
        (lambda: edited_save(lambda save: save["world"].update(id="x", title="Else\x1b")), "another world, 'Else'"),
        (lambda: edited_save(lambda save: save["state"]["places"].append(place("box", "key"))), "damaged"),
        (lambda: edited_save(lambda save: save["state"]["places"].append(place("box", "box"))), "damaged"),
        (lambda: edited_save(lambda save: save["state"]["places"].append(place("player", None))), "damaged"),
        (lambda: edited_save(lambda save: save["state"]["places"].append(place("den", "box"))), "damaged"),
        (lambda: edited_save(lambda save: save["state"]["places"].append(place("box", "@world"))), "damaged"),
        (lambda: edited_save(lambda save: save["undo"][0].append(["places", *place("box", "key")])), "damaged"),
        (lambda: edited_save(lambda save: save["undo"][0].append(["progress", "turn", "x"])), "damaged"),
    ],
)
def test_a_bad_save_is_refused_and_the_game_is_untouched(make, cause):
    game = played("east", "take turnip")
    before = game.to_text()
    with pytest.raises(SaveError, match=cause):
        game.from_text(make())
    assert game.to_text() == before
    assert game.command("undo").inventory == ()


def test_files_that_cannot_be_used_raise_save_error(tmp_path):
    game = played()
    for path in (tmp_path, tmp_path / "missing" / "save", "a\0b"):
        for method in (game.save, game.restore):
            with pytest.raises(SaveError, match="cannot"):
                method(path)
    assert not list(tmp_path.iterdir())


SAVING_FOREVER = """
import itertools, sys
from maiar.game import write_save
texts = [line + " " * 2_000_000 for line in sys.stdin]
for count, text in enumerate(itertools.cycle(texts)):
    write_save(sys.argv[1], text)
    if count == 0:
        print(flush=True)
"""


def test_a_kill_during_a_save_leaves_a_whole_one(tmp_path):
    saves = [played("take lamp").to_text(), played("east", "take turnip").to_text()]
    dice, path, pipes = random.Random(1), tmp_path / "save", {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    for _ in range(5):
        with subprocess.Popen([sys.executable, "-c", SAVING_FOREVER, path], text=True, **pipes) as writer:
            writer.stdin.write("\n".join(saves))
            writer.stdin.close()
            assert writer.stdout.readline()
            time.sleep(dice.uniform(0, 0.03))
            writer.kill()
        assert played().restore(path).inventory in (("lamp",), ("turnip",))


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_write_that_is_cut_short_leaves_the_earlier_save(tmp_path):
    import resource

    played("take lamp").save(tmp_path / "save")
    later, limit = played("east"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limit[1]))
    try:
        with pytest.raises(SaveError, match="cannot write"):
            later.save(tmp_path / "save")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert later.restore(tmp_path / "save").inventory == ("lamp",)
    assert os.listdir(tmp_path) == ["save"]
