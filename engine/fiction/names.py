"""Human names, for every game."""

from engine.fiction.cards import Card, Pronoun
from engine.fiction.picker import Picker
from engine.fiction.tables import COMMON

_PRONOUNS: tuple[Pronoun, ...] = ("she", "he") * 4 + ("they",)


def person(picker: Picker, card_id: str, kind: str) -> Card:
    """A card for the cast, with a name and a pronoun. No first name returns until its table is used up."""
    pronoun = picker.stream.choice(_PRONOUNS)
    first = picker.pick(COMMON[f"names.{pronoun}"])
    name = f"{first} {picker.pick(COMMON['names.family'])}"
    return Card(id=card_id, kind=kind, name=name, short=first, pronoun=pronoun, listed="cast")
