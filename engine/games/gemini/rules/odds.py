"""A conflict that the player calls: one cut of a fresh deck."""

from fractions import Fraction

from engine.games.gemini.rules.cards import VALUES
from engine.games.gemini.rules.state import Character


def targets(character: Character) -> dict[str, int]:
    """The highest card that succeeds, by skill and by luck."""
    luck = character.fortune if character.fate is None else character.fate
    return {"skill": 5 + character.value // 2, "luck": 6 + luck // 2}


def chance(target: int) -> Fraction:
    return Fraction(sum(value <= target for value in VALUES.values()), len(VALUES))
