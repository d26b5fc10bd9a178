"""One readable playthrough of each game, so that a change to its rules or words shows up in review.

`python -m tests.test_golden` rewrites them.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from engine.games import GAMES
from tests.driving import starteller

GOLDEN = Path(__file__).parent / "golden"


def playthrough(game):
    return starteller("play", game, "--seed", 2552, "--missions", 2, "--auto", "sensible", "--no-model").out


@pytest.mark.parametrize("game", GAMES)
def test_the_golden_playthrough(game, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert playthrough(game) == (GOLDEN / f"{game}.txt").read_text("utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ |= {"STARTELLER_HOME": folder, "COLUMNS": "80"}
        for name in GAMES:
            (GOLDEN / f"{name}.txt").write_text(playthrough(name), "utf-8")
