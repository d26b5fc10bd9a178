import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own folder, and none sees the developer's model or key."""
    for name in list(os.environ):
        if name.startswith(("STARTELLER_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("STARTELLER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
