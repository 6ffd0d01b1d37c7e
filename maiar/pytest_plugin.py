"""Lets pytest collect a world's `tests/*.test`.

pytest imports this wherever Maiar is installed, so the engine is imported only once a world has been found.
"""

import re
from pathlib import Path

import pytest

# Other programs have files called world.xml too.
_OUR_ROOT = re.compile(rb"<world\b[^>]*\b(format|start)\s*=")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".test" or file_path.parent.name != "tests" or not _is_world(file_path.parents[1]):
        return None
    from maiar.tools.pytest_items import ScriptFile

    return ScriptFile.from_parent(parent, path=file_path)


def _is_world(folder: Path) -> bool:
    try:
        # Without its zero bytes, UTF-16 reads as ASCII.
        return _OUR_ROOT.search((folder / "world.xml").read_bytes().replace(b"\0", b"")) is not None
    except OSError:
        return False
