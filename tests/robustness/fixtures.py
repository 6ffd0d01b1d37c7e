"""Fixtures that the script, terminal and robustness tests share."""

import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """A user's data folder of each test's own, here and in the programs that it starts."""
    folder = tmp_path / "data"
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    return folder
