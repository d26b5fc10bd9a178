"""The facts that scripts rely on, read from JSON frames alone."""

import pytest

from tests.driving import starteller

ATTRIBUTES = {"hustling", "fighting", "piloting", "repairing", "planning"}


@pytest.mark.parametrize(("policy", "seed"), [("sensible", 8), ("random", 1), ("random", 2)])
def test_the_facts_add_up(policy, seed):
    arguments = ("--auto", policy, "--seed", seed, "--missions", 3, "--seasons", 2, "--json")
    frames = starteller("play", "pleiades", *arguments).frames
    ship, legend = dict.fromkeys(("cash", "maintenance", "reputation"), 3), 0
    for frame in frames:
        for kind, facts in ((event["kind"], event["facts"]) for event in frame["events"]):
            if kind == "ship":
                ship[facts["stat"]] += facts["change"]
            elif kind == "mission":
                legend += facts["difficulty"] * facts["completed"]
            elif kind == "season":
                legend = 0
            elif kind == "conflict":
                margin = facts["dice"].count(facts["face"]) - facts["gm_dice"].count(facts["gm_face"])
                assert facts["result"] == ("win" if margin > 0 else "loss" if margin < 0 else "tie")
        assert ship.items() <= frame["view"]["ship"].items() and legend == frame["view"]["legend"]
        decision = frame["decision"] or {"kind": None, "options": []}
        options = [option["facts"] for option in decision["options"]]
        if decision["kind"] == "conflict":
            assert {facts["attribute"] for facts in options if facts["move"] == "lead"} == ATTRIBUTES
        elif decision["kind"] == "opportunity":
            jobs = [facts for facts in options if facts["move"] == "take"]
            assert jobs and all(job["difficulty"] == job["modifier"] - (job["stat"] == "random") for job in jobs)
    assert frames[-1]["over"] and frames[-1]["events"][-1]["facts"]["outcome"] in ("triumph", "survived", "lost")
