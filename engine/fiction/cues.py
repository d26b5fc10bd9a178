"""What a player might say to mean a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.fiction.cards import Card


@dataclass(frozen=True, slots=True)
class Cue:
    """One aspect of a move, such as who acts or with what skill. Moves that share a value share its cue."""

    aspect: str  # "actor", "skill", "action", "target", "helper", …
    value: str  # in words, for a short question: "Kiera", "Socialise"
    phrases: Sequence[str]  # words and short phrases that point to it; they are matched by stem
    about: str = ""  # looser words that may point to it, such as a card's description


def card_cue(aspect: str, card: Card, *other_names: str) -> Cue:
    return Cue(aspect, card.called, (card.name, *card.name.split(), *other_names), f"{card.role} {card.text}")
