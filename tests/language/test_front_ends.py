"""The window, the page and the terminal in Spanish, and a world's own words for them."""

import errno
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from game.scripted import faults
from gui.driver import Driver, write_world
from language.english import english_in
from PIL import ImageFont
from web.tab import DESKTOP, PHONE, Tab

import maiar
from maiar import SaveError, load_world
from maiar.cli import program
from maiar.game import write_save
from maiar.loading.library import library
from maiar.model import Span
from maiar.present import action_menus
from maiar.present.font_files import FAMILIES, bundled_font
from maiar.present.links import linked
from maiar.present.skins import bundled_skins, load_skin
from maiar.session.session import Session
from maiar.session.slots import FolderSlots
from maiar.source import Problems
from maiar.web.publishing.index_page import index_page

CASA = """
<fact id="secreto">Hay un secreto.</fact><goal id="meta" done="false">Salir de la casa.</goal>
<player><thing id="capa" name="capa" is="wearable" worn="true"/></player>
<thing id="puerta" name="puerta" is="door"/>
<room id="hall" name="Sala">
  <description>Este cuarto da al este, y al norte hay una cocina.</description>
  <exit dir="north" to="cocina" door="puerta"/><exit dir="east" to="patio"/><exit dir="southwest" to="cocina" oneway="true"/>
  <exit dir="down" to="bodega"/>
  <thing id="mesa" name="mesa de roble" is="supporter fixed"><thing id="llave" name="llave"/></thing>
  <thing id="caja" name="caja" is="container openable" open="true"><thing id="farol" name="farol" is="switchable light" on="true"/></thing>
  <thing id="ana" name="Ana" article="" is="person"><topic words="casa">Es vieja.</topic></thing>
  <instead action="sing"><end outcome="won">Se acabó.</end></instead>
</room>
<room id="cocina" name="Cocina"/><room id="patio" name="Patio"/><room id="bodega" name="Bodega" dark="true"/>
"""


@pytest.fixture(scope="module")
def casa(tmp_path_factory):
    path = write_world(tmp_path_factory.mktemp("casa"), CASA, 'language="es" max-score="3" author="Inés"')
    path.write_text(path.read_text("utf-8").replace('title="Test"', 'title="La casa"'), "utf-8")
    return path


def leaks(texts):
    return {text: found for text in texts if (found := english_in(text))}


@pytest.mark.parametrize("skin", ["parchment", "cinema"])
def test_the_window_shows_no_english(casa, tmp_path, skin):
    driver = Driver.start(casa, skin, (1280, 800), title=True, slots=FolderSlots(tmp_path))
    play, screens, seen = driver.play, driver.interface.screens, set()

    def look():
        targets = [target for *_, target in driver.interface.canvas.targets]
        captions = [driver.interface.pointer.intent(x.about) for x in targets if x.about]
        seen.update(driver.texts, driver.names(), (x.hint for x in targets), (x.caption for x in captions if x))

    look()
    driver.click("Nueva partida")
    for thing in ("capa", "caja", "farol", "mesa", "ana", "puerta"):
        action_menus.offer(play, thing, 9, 9)
        look()
        play.overlays.clear()
    play.go("east")
    play.walk_to("hall")
    play.go("east")
    driver.enter("guardar", "cargar otra", "reiniciar")
    look()
    driver.enter("no")
    for screen in ("menu", "settings", "keys", "save", "restore", "restart", "map", "notebook"):
        getattr(screens, screen)()
        driver.press("f12")
        look()
        play.overlays.clear()
    driver.press("f2")
    look()
    play.overlays.clear()
    driver.enter("o", "cantar")
    driver.picture()
    look()
    assert {"Ajustes", "Mayús+flechas", "Victoria", "Cuaderno"} <= seen
    assert leaks([*seen, play.transcript.text, *play.view["words"]["verbs"]]) == {}


@pytest.mark.parametrize("window", [DESKTOP, PHONE])
def test_the_page_shows_no_english(casa, window):
    tab, seen = Tab(load_world(casa), window), set()

    def look():
        for node, _ in tab.nodes():
            shown = node.get("attributes", {})
            seen.update([node.get("text", ""), *(shown.get(x) or "" for x in ("aria-label", "title", "placeholder"))])

    look()
    tab.press("Nueva partida")
    look()
    for screen in ("menu", "settings", "keys", "save", "restore", "downloads", "map", "notebook"):
        getattr(tab.player.page.screens, screen)()
        tab.wait(0.1)
        look()
        tab.play.overlays.clear()
    assert {"Descargar…", "Pergamino", "Acercar"} <= seen
    assert leaks([*seen, *tab.story]) == {}


def test_the_loading_screen_is_in_the_worlds_language(casa):
    page = index_page(load_world(casa), load_skin("parchment", Problems()), {})
    assert '<html lang="es">' in page and "Si no ocurre nada" in page and "Arrancando el motor" in page
    scripts = " ".join(path.read_text("utf-8") for path in Path(maiar.__file__).parent.glob("web/loader/*.js"))
    assert set(re.findall(r"manifest\.words\.(\w+)", scripts)) | {"loading", "stuck"} == set(
        load_world(casa).words.group("loader")
    )


def test_the_terminal_shows_no_english(casa):
    def played(*lines):
        return CliRunner().invoke(program, ["play", str(casa), "--text"], "\n".join(lines) + "\n").output

    first = played("e", "ayuda", "salidas", "cargar nada", "zzzz", "abrir")
    second = played("continuar lista", "continuar 7", "continuar", "puntos", "cargar autoguardado")
    assert "Tienes una partida en curso" in second and "no existe la partida 7" in second
    assert second.count("[Partida cargada.]") == 2
    assert re.search(r"1\. Patio, Puntos 0/3, Turno 1, \d+ [a-z]+ \d{4}, \d\d:\d\d", second)
    assert leaks((first + second).splitlines()) == {}


def test_errors_about_saves_are_explained_in_the_worlds_language(casa, tmp_path):
    world = load_world(casa)
    (tmp_path / "rota.json").write_text("{")
    (tmp_path / "carpeta.json").mkdir()
    session = Session(world, slots=FolderSlots(tmp_path))
    assert "No se ha cargado nada: la partida guardada está dañada." in session.act("restore", text="rota").text
    assert leaks([session.act("save", text="carpeta").text.replace(str(tmp_path), "").replace(".json", "")]) == {}
    with pytest.raises(SaveError, match=r"cannot write .*: No such file"):
        write_save(tmp_path / "no" / "where", "")
    assert world.words.explain(OSError(errno.EIO, "Input/output error")) == "error EIO del sistema"


def test_states_links_and_icons_follow_the_language(casa):
    driver = Driver.start(casa, size=(1280, 800))
    assert {"puesta", "abierta", "encendido", "O"} <= set(driver.texts)
    spans = linked(
        [(Span("Este cuarto da al este; la mesa es de roble."),)], driver.play.view, driver.play.words.language
    )
    assert [(x.text, x.link) for x in spans[0] if x.link] == [("al este", "exit:east"), ("mesa", "thing:mesa")]
    assert driver.interface.skin_choice.skin.icon(driver.play.thing("llave")).name.endswith("key.svg")


def test_every_word_of_the_front_ends_is_asked_for_and_exists():
    code = " ".join(path.read_text("utf-8") for path in Path(maiar.__file__).parent.rglob("*.py"))
    ids = {id.removeprefix("ui.") for id in library().messages if id.startswith("ui.")}
    assert set(re.findall(r"""(?:\b_?words|in_english)\(\s*["']([\w.-]+)["']""", code)) <= ids
    named = set(re.findall(r"""(?<=["'])[\w.-]+(?=["'])""", code))
    assert {id for id in ids - named if not id.startswith(("loader.", "skin.", "echo."))} == set()
    names = (load_skin(name, Problems()).name.lower().replace(" ", "-") for name in bundled_skins())
    assert {f"skin.{name}" for name in names} <= ids


@pytest.mark.parametrize("family", FAMILIES)
def test_every_bundled_font_draws_spanish(family):
    for face in {bundled_font(family, bold, italic) for bold in (False, True) for italic in (False, True)}:
        font = ImageFont.truetype(face, 24)
        for letter, plain in zip("áéíóúüñÁÉÍÓÚÜÑ¿¡«»", "aeiouunAEIOUUN?!<>", strict=True):
            assert len({bytes(font.getmask(each)) for each in (letter, plain, "\U0010ffff")}) == 3, (face, letter)


def test_a_world_rewords_a_front_end(world_of):
    words = world_of('<message id="ui.turn">Move\n  {turn}</message>').words
    assert (words("turn", turn="{turn} {0}"), words("save")) == ("Move {turn} {0}", "Save")


@pytest.mark.parametrize(
    "body",
    [
        '<message id="ui.turn">{score}</message>',
        '<message id="ui.turn">{turn + 1}</message>',
        '<message id="ui.save" if="turn">Keep</message>',
        '<message id="ui.save"><em>Keep</em></message>',
        '<room id="hall" name="Hall"><message id="ui.save">Keep</message></room>',
    ],
)
def test_a_front_ends_word_is_plain_text_for_the_whole_world(world_of, body):
    assert "can only be plain text" in faults(lambda: world_of(body))[0]
