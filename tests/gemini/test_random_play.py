import pytest

from engine.games.gemini.rules import RULES
from tests.gemini.invariants import check
from tests.harness import check_random_play, seating_for


@pytest.mark.parametrize("seed", range(36))
def test_a_random_prologue_ends_cleanly(seed):
    check_random_play(RULES, seating_for(seed), check, round_trips=seed % 5 == 0)
