from fractions import Fraction
from functools import cache
from time import process_time

import icepool
import pytest
from icepool import d6

from engine.core.state import Seating
from engine.core.streams import Stream
from engine.games.pleiades.rules import RULES
from engine.games.pleiades.rules.free import free_odds, roll_free
from engine.games.pleiades.rules.odds import conflict_odds, more_dice_odds, report, reroll_odds


@cache
def signal(dice):
    return d6.pool(dice).largest_count()


def rerolled(held, dice):
    return held + (dice - held) @ icepool.Die([1, 0, 0, 0, 0, 0]) if held < dice else icepool.Die([held])


def win_and_tie(margin):
    return margin.probability(">", 0), margin.probability(0)


@pytest.mark.parametrize(("dice", "gm_dice"), [(1, 1), (1, 9), (5, 6), (7, 7), (12, 8), (20, 25)])
def test_the_opening_roll(dice, gm_dice):
    win, tie = win_and_tie(signal(dice) - signal(gm_dice))
    assert report(dice, gm_dice) == {"win": win, "tie": tie, "loss": 1 - win - tie}


def test_a_hundred_dice_a_side_is_no_wait():
    start = process_time()
    chances = report(100, 100)
    assert process_time() - start < 0.5
    assert chances["win"] == chances["loss"] == (1 - chances["tie"]) / 2


@pytest.mark.parametrize("gm_reroll", [False, True])
@pytest.mark.parametrize(("dice", "gm_dice"), [(1, 8), (6, 6), (7, 10), (12, 9)])
def test_a_whole_conflict(dice, gm_dice, gm_reroll):
    def margin(ours, theirs):
        return rerolled(ours, dice) - (rerolled(theirs, gm_dice) if gm_reroll and theirs <= ours else theirs)

    assert conflict_odds(dice, gm_dice, gm_reroll) == win_and_tie(icepool.map(margin, signal(dice), signal(gm_dice)))


@pytest.mark.parametrize(("held", "dice", "gm_signal"), [(0, 4, 2), (2, 6, 3), (3, 3, 3), (1, 2, 5)])
def test_a_reroll(held, dice, gm_signal):
    assert reroll_odds(held, dice, gm_signal) == win_and_tie(rerolled(held, dice) - gm_signal)


@pytest.mark.parametrize(("table", "added"), [([1], 1), ([2, 2, 5, 5, 6], 3), ([1, 1, 1, 2, 3, 3, 4], 6)])
def test_more_dice(table, added):
    together = icepool.Pool([*table, *[d6] * added]).largest_count()
    final = together.map(lambda held: rerolled(held, len(table) + added))
    assert more_dice_odds(table, added, 3) == win_and_tie(final - 3)


def test_a_free_conflict_is_won_as_often_as_its_odds_say():
    character, stream = RULES.deal(Seating(1)).crew[0], Stream(1, "free")
    wins = sum(roll_free(character, "piloting", stream).won for _ in range(4000))
    assert Fraction(wins, 4000) == pytest.approx(free_odds(character, "piloting"), abs=0.025)
