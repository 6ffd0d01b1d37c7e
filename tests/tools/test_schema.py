from pathlib import Path

import pytest
from click.testing import CliRunner
from lxml import etree

from maiar import WorldError, load_world
from maiar.loading import format
from maiar.loading.library import LIBRARY, library
from maiar.loading.plugins import built_in_registry
from maiar.present.skins import SKIN
from maiar.script import effect
from maiar.source import Attribute, bundled
from maiar.tools.schema import schema_files
from maiar.tools.schema.__main__ import main as generate
from maiar.tools.schema.content_model import ContentModel
from maiar.tools.schema.reference import documentation

DOCS = Path(__file__).parents[2] / "docs"
XS = {"xs": "http://www.w3.org/2001/XMLSchema"}
VOCABULARY = ContentModel(built_in_registry())
GENERATED = documentation()
SCHEMAS = {name: etree.XMLSchema(etree.XML(GENERATED[f"schemas/{name}.xsd"])) for name in ("world", "chart", "skin")}
FILES = [
    *(path for suffix in ("xml", "scxml") for path in bundled("worlds").rglob(f"*.{suffix}")),
    *bundled("skins").rglob("*.xml"),
    *LIBRARY.rglob("*.scxml"),
]


def faults(schema, root):
    return [] if SCHEMAS[schema].validate(root) else [f"{x.line}: {x.message}" for x in SCHEMAS[schema].error_log]


@pytest.mark.parametrize("name", GENERATED)
def test_the_docs_are_up_to_date(name):
    is_current = (DOCS / name).read_bytes().replace(b"\r\n", b"\n") == GENERATED[name]
    assert is_current, "run: python -m maiar.tools.schema docs"


@pytest.mark.parametrize("path", FILES, ids=lambda path: "/".join(path.parts[-2:]))
def test_every_bundled_file_is_valid(path):
    root = etree.parse(path).getroot()
    schema = "skin" if root.tag == "skin" else "chart" if root.tag.endswith("}scxml") else "world"
    if schema == "world" and root.tag != "scxml" and path.name != "world.xml":
        root.tag = "part"  # an included file may have any root
    assert faults(schema, root) == []


def test_a_new_world_points_to_a_schema_that_accepts_it(inn):
    root = etree.parse(inn / "world.xml").getroot()
    location = root.get("{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation")
    assert etree.XMLSchema(etree.parse(inn / location)).validate(root)


@pytest.mark.parametrize("name", SCHEMAS)
def test_everything_in_a_schema_is_documented_there_and_in_the_reference(name):
    page = GENERATED["reference.md"].decode()
    for declared in etree.XML(GENERATED[f"schemas/{name}.xsd"]).xpath("//xs:element | //xs:attribute", namespaces=XS):
        word = declared.get("name")
        assert declared.findtext("xs:annotation/xs:documentation", namespaces=XS), word
        assert f"### `<{word}>`" in page or f"`{word}`" in page or word == "part"


def test_the_reference_lists_all_that_an_expression_or_a_rule_can_name(inn):
    page, world = GENERATED["reference.md"].decode(), load_world(inn)
    names = [*VOCABULARY.registry.functions, *VOCABULARY.registry.properties, *library().messages]
    assert [x for x in (*names, *world.definitions.actions, *world.definitions.kinds) if f"| `{x}` |" not in page] == []


def test_the_schema_and_the_loader_agree_on_what_stands_where(tmp_path):
    everything = {x.tag for x in VOCABULARY.walk([format.WORLD, SKIN, *VOCABULARY.effects("block")])}
    lines = "".join(f"\n<{tag}/>" for tag in sorted(everything))
    for parent in ("region", "room", "thing", "kind", "player", "action", "intro", "scxml"):
        head, tail = f'<world format="1" title="T" start="a"><{parent} id="a">', f"</{parent}></world>"
        (tmp_path / "world.xml").write_text(head + lines + tail)
        with pytest.raises(WorldError) as raised:
            load_world(tmp_path)
        refused = {x.source.split("/")[0][1:] for x in raised.value.problems if x.code == "unknown-element"}
        misplaced = {
            tag
            for tag in everything
            if any("not expected" in fault for fault in faults("world", etree.XML(f"{head}<{tag}/>{tail}")))
        }
        assert misplaced == refused, parent


@pytest.mark.parametrize(
    "body",
    [
        '<room id="a b" name="A"/>',
        '<room id="a"/>',
        '<room id="a" name="A" colour="red"/>',
        '<thing id="a" name="A" open="yes"/>',
        '<thing id="a" name="A" pronoun="xe"/>',
        '<thing id="a" name="A" count="few"/>',
        '<thing id="a" name="A">Stray.</thing>',
        '<refuse><score points="1"/></refuse>',
    ],
)
def test_what_the_loader_rejects_the_schema_does(world_of, tmp_path, body):
    with pytest.raises(WorldError):
        world_of(body)
    assert faults("world", etree.parse(tmp_path / "world.xml"))


def test_a_plugins_effects_join_the_schema():
    @effect("sparkle", {"colour": Attribute("Its colour.")})
    def sparkle(node, compiler):
        """Makes it sparkle."""

    registry = built_in_registry()
    registry.add(sparkle)
    world = etree.XML('<world format="1" title="T" start="a"><intro><sparkle colour="red"/></intro></world>')
    assert etree.XMLSchema(etree.XML(schema_files(registry)["schemas/world.xsd"])).validate(world)
    assert faults("world", world)


def test_the_command_refreshes_a_worlds_schemas(maiar, inn):
    (inn / "schemas/world.xsd").write_text("stale")
    assert maiar("schema", inn).status == 0
    assert (inn / "schemas/world.xsd").read_bytes() == schema_files()["schemas/world.xsd"]


@pytest.mark.parametrize(("arguments", "status"), [(["--help"], 0), (["-h"], 0), (["--force"], 2), (["a", "b"], 2)])
def test_the_generator_takes_no_flag_for_a_folder(tmp_path, monkeypatch, arguments, status):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(generate, arguments)
    assert (result.exit_code, "Usage:" in result.output, list(tmp_path.iterdir())) == (status, True, [])
