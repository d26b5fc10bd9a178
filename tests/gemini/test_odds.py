from fractions import Fraction

import pytest
from icepool import Die

from engine.games.gemini.rules.odds import chance, report, targets
from engine.games.gemini.rules.state import Character

CARD = Die(range(2, 15))


@pytest.mark.parametrize("value", range(2, 15))
def test_a_redraw_and_a_cut_agree_with_icepool(value):
    expected = {name: CARD.probability(sign, value) for name, sign in (("higher", ">"), ("same", "=="), ("lower", "<"))}
    assert report(value) == expected
    assert chance(value) == CARD.probability("<=", value)


def test_a_low_card_is_as_lucky_as_a_high_one_is_skilled():
    two, ace = (Character(id="one", speciality="piloting", value=value, fortune=14 - value) for value in (2, 14))
    assert chance(targets(two)["luck"]) == chance(targets(ace)["skill"]) == Fraction(11, 13)
    assert chance(targets(two)["skill"]) == chance(targets(ace)["luck"]) == Fraction(5, 13)
