"""The public SCXML test files, read from the folder that MAIAR_SUITES names."""

import json
import os
from pathlib import Path

import pytest
from lxml import etree

from maiar.charts import load_chart

SUITES = Path(os.environ.get("MAIAR_SUITES", "absent"))
W3C = sorted(path for path in SUITES.glob("w3c/test*.scxml") if "sub" not in path.stem)
SCION = sorted(SUITES.glob("scion/*/*.scxml"))
ABSENT = [pytest.param(None, marks=pytest.mark.skip(reason="MAIAR_SUITES does not name the public test files"))]


@pytest.mark.parametrize("path", W3C or ABSENT, ids=lambda path: path and path.stem)
def test_w3c(path):
    machine = load_chart(path).start()
    machine.advance(60)
    assert machine.configuration == {"pass"}


@pytest.mark.parametrize("path", SCION or ABSENT, ids=lambda path: path and f"{path.parent.name}/{path.stem}")
def test_scion(path):
    states = list(etree.parse(path).iter("{*}state", "{*}parallel", "{*}final"))
    atomic = {state.get("id") for state in states if not any(child in states for child in state)}
    script = json.loads(path.with_suffix(".json").read_text())
    machine = load_chart(path).start()
    assert machine.configuration & atomic == set(script["initialConfiguration"])
    for step in script["events"]:
        machine.advance(step.get("after", 0) / 1000)
        machine.send(step["event"]["name"])
        assert machine.configuration & atomic == set(step["nextConfiguration"])
