"""The written rules, checked from nothing but what `--json` shows."""

from collections import Counter

import pytest

from tests.driving import starteller


@pytest.mark.parametrize(("players", "policy"), [(1, "sensible"), (2, "random"), (4, "random")])
def test_the_frames_bear_out_the_draw_and_the_piles(players, policy):
    frames = starteller("play", "gemini", "--seed", players, "--players", players, "--auto", policy, "--json").frames
    totals = Counter()
    for frame in frames:
        for event in frame["events"]:
            if event["kind"] == "pile":
                totals[event["facts"]["pile"]] += event["facts"]["change"]
        assert frame["view"]["piles"] == {pile: totals[pile] for pile in ("ship", "loot", "story")}

    events = [event for frame in frames for event in frame["events"]]
    draws = [event["facts"] for event in events if event["kind"] == "draw"]
    assert len(draws) == max(players, 3)
    assert all((draw["points"], draw["fortune"]) == (200 + 18 * draw["value"], 14 - draw["value"]) for draw in draws)
    assert "finish" not in [event["kind"] for event in events]
    assert (events[-1]["kind"], frames[-1]["over"]) == ("ending", True)
