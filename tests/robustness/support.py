"""A small world, and ways to run the program on it, shared by the script, terminal and robustness tests."""

import io
import json
import sys
import zlib
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from maiar import load_world
from maiar.cli import main

DEN = Path(__file__).with_name("den.xml")
FERRY = Path(__file__).with_name("ferry.xml")
MAIAR = [sys.executable, "-m", "maiar"]

loaded = cache(load_world)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def maiar(*arguments, typed=""):
    """Run the command line in this process."""
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode())))
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as finished:
            return Ran(finished.code, out.getvalue(), err.getvalue())


def resealed(save):
    """A save's data as text with a checksum that matches, as someone who edits saves would make it."""
    save = {key: value for key, value in save.items() if key != "checksum"}
    checksum = zlib.crc32(json.dumps(save, separators=(",", ":"), sort_keys=True).encode())
    return json.dumps({**save, "checksum": checksum})
