"""Start files: what a prologue takes from one, and the Pleiades campaign that it leaves."""

from collections.abc import Sequence
from typing import Any, TypeVar

from engine.core.state import Seating
from engine.fiction.cards import Card
from engine.fiction.story import Story
from engine.games.gemini.dressing import BACKGROUND
from engine.games.gemini.events import in_the_past
from engine.games.gemini.outcome import bought, calling, happened
from engine.games.gemini.people import (
    ENEMIES,
    FRIENDS,
    GIVEN_NEMESIS,
    PLACES,
    nemesis,
    scheme_of,
    write_enemy,
    write_friend,
    write_place,
)
from engine.games.gemini.rules import deal
from engine.games.gemini.rules.draw import MOST_SUPPORTING
from engine.games.gemini.rules.legacy import Legacy, legacies
from engine.games.gemini.rules.state import LOOT, SHIP, SPECIALITIES, Character, Prologue
from engine.games.gemini.rules.view import View
from engine.games.pleiades import start as file
from engine.games.pleiades.rules.founding import prologue_miracles
from engine.games.pleiades.writers.people import write_crewmate
from engine.games.pleiades.writers.ships import write_ship

T = TypeVar("T")
SUPPORTING = "sails with the crew"
NAME, PHRASE = 100, 300  # the most characters that a start file takes


def begin(seating: Seating, start: file.Start, story: Story) -> Prologue:
    """The people, the ship and the places carry over. Their numbers and their past are the prologue's to make."""
    specialities = [max(one.attributes, key=one.attributes.__getitem__, default=None) for one in start.crew]
    state = deal(seating, specialities)
    for character, given in zip(state.crew.values(), start.crew, strict=False):
        write_crewmate(story, character.id, character.speciality, given)
    supporting = [one for one in start.cast if one.status == SUPPORTING and not one.closed][:MOST_SUPPORTING]
    state.supporting_wanted = len(supporting) or 1
    for number, extra in enumerate(supporting, 1):
        write_crewmate(story, f"support-{number}", SPECIALITIES[number], extra)
    take_world(start, story)
    return state


def take_world(start: file.Start, story: Story) -> None:
    if start.ship.name or start.ship.god:
        write_ship(story, SHIP, start.ship)
        story.update(SHIP, listed=None)
    for index, card_id in enumerate(PLACES):
        write_place(story, card_id, _nth(start.region.places, index))
    living = [person for person in start.cast if not person.closed]
    contacts = [person for person in living if person.standing == "contact"]
    for index, card_id in enumerate(FRIENDS):
        write_friend(story, card_id, _nth(contacts, index))
    if given := next((person for person in living if person.standing == "nemesis"), None):
        write_enemy(story, GIVEN_NEMESIS, given, start.title)
    else:
        write_enemy(story, ENEMIES[0])
    foes = [person for person in living if person.standing == "enemy"]
    for index, card_id in enumerate(ENEMIES[1:]):
        write_enemy(story, card_id, _nth(foes, index))


def _nth(given: Sequence[T], index: int) -> T | None:
    return given[index] if index < len(given) else None


def export(view: View, story: Story) -> file.Start:
    """Before creation is over, it gives what there is so far."""
    sheets, over = legacies(view), view.phase == "over"
    enemy = nemesis(view, story)
    scheme = story[scheme_of(enemy.id)]
    crew = {one.id for one in view.players()}
    cast = [card for card in story.cast() if card.id not in (*crew, SHIP)]
    cast.sort(key=lambda card: (card.id != enemy.id, card.id not in FRIENDS, card.id))
    places = [file.Named(name=story[place].name, text=story[place].text) for place in PLACES]
    return file.Start(
        game="pleiades",
        seed=story.seed,
        theme=story.theme_text,
        title=scheme.name if over else "",
        pitch=f"{scheme.text} If nobody acts: {scheme.details['if_nobody_acts']}" if over else "",
        crew=[_character(one, sheets[one.id], story) for one in view.players()],
        ship=_ship(view, story) if SHIP in story else file.Ship(),
        introduced=over,
        region=file.Region(places=places),
        cast=[person(card, story, _standing(card, enemy, view)) for card in cast[:200]],
        threads=[file.Thread(name=card.name[:NAME], text=card.text, closed=card.closed) for card in story.threads()],
        background=story[BACKGROUND].text[:4000] if BACKGROUND in story else "",
        history=[in_the_past(story[play.id])[:4000] for play in happened(view)],
        path=calling("path", view.creation.path),
        focus=calling("focus", view.creation.focus),
    )


def trait_words(story: Story, character: str, event: str | None) -> str:
    """A bond for which the sheet has no place becomes a trait, as Pleiades allows an event to be."""
    if event is None:
        return story[character].details.get("unusual_trait", "Unusual")
    card = story[event]
    gives = card.slots.get("gives", "")
    if "row" not in card.slots:
        return card.text.rstrip(".")
    return gives if gives and not gives[0].islower() else f"Never forgot {card.name}"


def bond_words(story: Story, event: str) -> str:
    return story[event].slots.get("gives") or story[event].text


def _character(one: Character, sheet: Legacy, story: Story) -> file.Character:
    card = story[one.id]
    return file.Character.model_validate(
        _someone(card, story)
        | {
            "attributes": {one.speciality: 5},
            "traits": [trait_words(story, one.id, event)[:NAME] for event in sheet.traits],
            "relationships": [
                {"to": story[other].name[:NAME], "text": bond_words(story, event)[:PHRASE]}
                for other, event in sheet.relationships.items()
            ],
            "xp": sheet.xp,
            "rerolls": sheet.rerolls,
            "item": card.details.get("item", "a keepsake")[:NAME] if one.item else "",
        }
    )


def _ship(view: View, story: Story) -> file.Ship:
    made = view.creation
    numbers = {"cash": made.cash, "maintenance": made.maintenance, "reputation": made.reputation}
    fittings = bought(view, story, SHIP) + bought(view, story, LOOT)
    return ship(story).model_copy(
        update=numbers | {"miracles": prologue_miracles(view.ship_fortune), "fittings": fittings}
    )


def ship(story: Story) -> file.Ship:
    card = story[SHIP]
    godly = {label: card.details.get(label, "")[:PHRASE] for label in ("taboo", "rival")}
    return file.Ship.model_validate(_someone(card, story) | godly | {"god": card.called[:NAME]})


def _standing(card: Card, enemy: Card, view: View) -> str:
    if card.id == enemy.id:
        return "nemesis"
    if card.id in view.crew:
        return "ally"
    return "contact" if card.id in FRIENDS else "enemy" if card.id in ENEMIES else "other"


def person(card: Card, story: Story, standing: str) -> file.Person:
    status = SUPPORTING if standing == "ally" else card.status[:PHRASE]
    return file.Person.model_validate(
        _someone(card, story) | {"standing": standing, "status": status, "closed": card.closed}
    )


def _someone(card: Card, story: Story) -> dict[str, Any]:
    card = card.from_tables()
    reason = [f"Why so capable: {card.details['why_so_capable']}."] if "why_so_capable" in card.details else []
    return {
        "name": card.name[:NAME],
        "text": (card.correction or card.text)[:4000],
        "pronoun": card.pronoun,
        "role": card.role[:PHRASE],
        "want": card.details.get("want", "")[:PHRASE],
        "voice": card.details.get("voice", "")[:PHRASE],
        "sayings": card.sayings[:12],
        "facts": [text[:4000] for text in [*(fact.text for fact in story.facts.get(card.id, [])), *reason][-50:]],
    }
