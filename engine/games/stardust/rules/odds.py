"""Exact chances, for one roll and for a whole plan."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

TARGET = 5
KNOWS_A_GUY = 4
BREAKS_ON = 6
_BREAKS = Fraction(1, 6)


class Roll(NamedTuple):
    dice: int
    modifier: int
    rigged: tuple[int, ...] = ()  # numbers for the repaired equipment that it uses, each +1 unless it breaks
    assists: bool = False


def report(dice: int, modifier: int) -> dict[str, Fraction]:
    return {"success": chance(dice, modifier)}


@cache
def chance(dice: int, modifier: int) -> Fraction:
    misses = min(max(TARGET - 1 - modifier, 0), 6)
    return 1 - Fraction(misses, 6) ** max(dice, 1)


def d6_at_least(face: int) -> Fraction:
    return Fraction(7 - face, 6)


@cache
def roll_odds(dice: int, modifier: int, connected: bool = False) -> float:
    """With the Connections Man, the roll is only needed if he doesn't know a guy."""
    skipped = d6_at_least(KNOWS_A_GUY) if connected else 0
    return float(skipped + (1 - skipped) * chance(dice, modifier))


@cache
def plan_odds(before: tuple[Roll, ...], last: Roll) -> float:
    return float(plan_chance(before, last))


@cache
def plan_chance(before: tuple[Roll, ...], last: Roll, broken: frozenset[int] = frozenset()) -> Fraction:
    """The chance of the `last` roll, over every way that the rolls `before` it can go."""
    roll = before[0] if before else last
    working = [kit for kit in roll.rigged if kit not in broken]
    total = Fraction(0)
    for breaks in product((False, True), repeat=len(working)):
        success = chance(roll.dice, roll.modifier + breaks.count(False))
        if before:
            gone = broken | {kit for kit, broke in zip(working, breaks, strict=True) if broke}
            helped = last._replace(dice=last.dice + roll.assists)
            hindered = last._replace(modifier=last.modifier - roll.assists)
            success = success * plan_chance(before[1:], helped, gone) + (1 - success) * plan_chance(
                before[1:], hindered, gone
            )
        total += success * prod(_BREAKS if broke else 1 - _BREAKS for broke in breaks)
    return total
