"""Exact chances. The sums count ways for dice to fall, in whole numbers, and divide once at the end."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

NO_DICE = (0,) * 6


class Chances(NamedTuple):
    win: Fraction
    tie: Fraction


def report(dice: int, gm_dice: int) -> dict[str, Fraction]:
    """The opening roll, with each side taking its commonest face."""
    ours, theirs = _signals(NO_DICE, dice), _signals(NO_DICE, gm_dice)
    win = sum(ways * sum(theirs[:signal]) for signal, ways in enumerate(ours))
    tie = sum(ways * gm_ways for ways, gm_ways in zip(ours, theirs, strict=False))
    total = 6 ** (dice + gm_dice)
    return {"win": Fraction(win, total), "tie": Fraction(tie, total), "loss": Fraction(total - win - tie, total)}


@cache
def conflict_odds(dice: int, gm_dice: int, gm_reroll: bool) -> Chances:
    """A whole conflict with nothing spent: the opening roll, the GM's reroll if it has one, and the free reroll."""
    win = tie = 0
    for signal, ways in enumerate(_signals(NO_DICE, dice)):
        faced = [0] * (gm_dice + 1)
        for gm_signal, gm_ways in enumerate(_signals(NO_DICE, gm_dice)):
            if gm_reroll and gm_signal <= signal:
                for final, final_ways in enumerate(_rerolled(gm_signal, gm_dice)):
                    faced[final] += gm_ways * final_ways
            else:
                faced[gm_signal] += gm_ways * 6**gm_dice
        for gm_signal, gm_ways in enumerate(faced):
            above, level = _against(signal, dice, gm_signal)
            win += ways * gm_ways * above
            tie += ways * gm_ways * level
    return _chances(win, tie, 2 * (dice + gm_dice))


@cache
def reroll_odds(signal: int, dice: int, gm_signal: int) -> Chances:
    """One reroll of the noise."""
    return _chances(*_against(signal, dice, gm_signal), dice)


def more_dice_odds(dice: list[int], added: int, gm_signal: int) -> Chances:
    """Adding dice to those on the table, taking the commonest face, and then the free reroll."""
    return _more_dice_odds(tuple(sorted(dice.count(face) for face in range(1, 7))), added, gm_signal)


@lru_cache(maxsize=20_000)
def _more_dice_odds(held: tuple[int, ...], added: int, gm_signal: int) -> Chances:
    dice = sum(held) + added
    win = tie = 0
    for signal, ways in enumerate(_signals(held, added)):
        above, level = _against(signal, dice, gm_signal)
        win += ways * above
        tie += ways * level
    return _chances(win, tie, added + dice)


def _chances(win: int, tie: int, dice: int) -> Chances:
    return Chances(Fraction(win, 6**dice), Fraction(tie, 6**dice))


@cache
def _against(signal: int, dice: int, gm_signal: int) -> tuple[int, int]:
    finals = _rerolled(signal, dice)
    return sum(finals[gm_signal + 1 :]), sum(finals[gm_signal : gm_signal + 1])


@cache
def _rerolled(signal: int, dice: int) -> list[int]:
    """The ways to end on each signal after rerolling the noise, out of 6 ** dice."""
    noise = dice - signal
    return [0] * signal + [comb(noise, hits) * 5 ** (noise - hits) * 6**signal for hits in range(noise + 1)]


@lru_cache(maxsize=5_000)
def _signals(held: tuple[int, ...], dice: int) -> list[int]:
    """The ways for the commonest face to show each number of times, when dice join those already held on each face."""
    most = max(held)
    at_most = [0] * most
    for limit in range(most, most + dice + 1):
        at_most.append(_ways_within(tuple(limit - count for count in held), dice, {})[dice])
    return [ways - fewer for ways, fewer in zip(at_most, [0, *at_most], strict=False)]


def _ways_within(limits: tuple[int, ...], dice: int, known: dict[tuple[int, ...], list[int]]) -> list[int]:
    """The ways for 0, 1, … dice to fall on these faces with none past its limit.

    One more die can fall on any face, less the ways in which that face was full already.
    """
    if limits not in known:
        full = []
        for limit, faces in Counter(limits).items():
            if limit < dice:
                index = limits.index(limit)
                full.append((limit, faces, _ways_within(limits[:index] + limits[index + 1 :], dice, known)))
        ways = [1]
        for n in range(dice):
            over = sum(faces * comb(n, limit) * others[n - limit] for limit, faces, others in full if limit <= n)
            ways.append(len(limits) * ways[n] - over)
        known[limits] = ways
    return known[limits]
