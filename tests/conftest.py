import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from civtui.storage.library import Library
from tests.volume import FULL, QUICK

for profile, trials in {"quick": QUICK, "full": FULL}.items():
    settings.register_profile(
        profile,
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=trials,
        suppress_health_check=list(HealthCheck),
    )
settings.load_profile("quick")


def pytest_collection_finish():
    """What has been imported is here to stay, so it need not be searched for garbage."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. Tests that start civtui as a process still wait."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def nothing_of_the_users(tmp_path, monkeypatch):
    """No test sees the user's games, theme or colour settings, or writes where they are."""
    monkeypatch.setenv("CIVTUI_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("CIVTUI_MIRRORS", str(tmp_path / "mirrors"))
    monkeypatch.setattr("civtui.ui.themes.user_config_path", lambda *_, **__: tmp_path / "config")
    monkeypatch.setenv("CIVTUI_HOST", "127.0.0.1")
    monkeypatch.chdir(tmp_path)  # where an export would go
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent.parent))
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "saves")
