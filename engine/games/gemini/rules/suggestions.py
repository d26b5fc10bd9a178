"""A sensible pile for each card in a hand. It uses only that hand and what is on the table."""

from collections import Counter

from engine.games.gemini.rules.cards import VALUES, suit
from engine.games.gemini.rules.state import (
    PILE_OF_SUIT,
    SHARED_PILES,
    SHIP,
    STORY,
    Prologue,
    explained,
    standing,
)

SHORT_MENU = 4


def suggestions(state: Prologue, seat: str, legal: list[str]) -> dict[str, str]:
    """Each card's pile, the best play first. The first few go to different piles, so they are different stories."""
    hand, told = state.hands[seat], explained(state.plays)
    sizes = Counter(play.pile for play in standing(state.plays))
    # Hearts go round the characters, starting with those who aren't aboard yet and then those with least to tell.
    characters = sorted(state.crew, key=lambda one: (one in told, sizes[one], one != seat))
    piles: dict[str, str] = {}
    for card in hand:
        hearts = sum(pile not in SHARED_PILES for pile in piles.values())
        pile = PILE_OF_SUIT.get(suit(card), characters[hearts % len(characters)])
        piles[card] = pile if pile in legal else STORY

    # The story needs a ship, and everyone aboard, before anything else.
    needs = [pile for pile in (SHIP, seat) if pile not in told and pile in legal]
    urgent: list[str] = []
    for pile, pick in ((SHIP, max), (seat, min)):
        free = [card for card in hand if card not in urgent]
        if pile in needs and free:
            card = pick([card for card in free if piles[card] == pile] or free, key=VALUES.__getitem__)
            piles[card] = pile
            urgent.append(card)

    # Then take from the piles in turn, beginning with the one that this seat has left alone longest.
    last_used = {play.pile: number for number, play in enumerate(state.plays) if play.by == seat}
    seen = Counter(_kind(piles[card]) for card in urgent)
    ranks = {}
    for card in hand:
        if card not in urgent:
            kind = _kind(piles[card])
            ranks[card] = seen[kind], max((at for pile, at in last_used.items() if _kind(pile) == kind), default=-1)
            seen[kind] += 1
    return {card: piles[card] for card in (*urgent, *sorted(ranks, key=ranks.__getitem__))}


def _kind(pile: str) -> str:
    return pile if pile in SHARED_PILES else "personal"
