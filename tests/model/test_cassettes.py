"""Replays a real model's traffic. A changed prompt fails here until tests/model/record.py is run again."""

import json

import pytest

from tests.model.record import FOLDER, RECORDER, SCENES, play
from tests.stub_server import StubServer


def replay(game, **settings):
    recorded = json.loads((FOLDER / f"{game}.json").read_text("utf-8"))
    with StubServer() as stub, RECORDER.use_cassette(f"{game}.yaml", record_mode="none") as cassette:
        shown = play(game, stub.url, recorded["model"], **settings)
    # The narrator turns any failure into the tables' words, so a miss has to be looked for.
    assert cassette.all_played and not stub.requests, "a request isn't on the cassette: record it again"
    assert shown == recorded
    return shown


@pytest.mark.parametrize("game", SCENES)
def test_a_real_models_narration_and_invention_reach_the_player(game):
    shown, beat = replay(game), SCENES[game][1]
    assert shown["narration"].startswith(beat.opening) and shown["narration"] not in (beat.opening, beat.from_tables)
    assert shown["card"]["author"] == "model" and not shown["notices"]


def test_a_changed_prompt_misses_the_cassette_and_fails():
    with pytest.raises(AssertionError, match="record it again"):
        replay("pleiades", tone="changed")
