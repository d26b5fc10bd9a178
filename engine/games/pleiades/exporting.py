"""Writes a campaign as a start file, for prep or for another campaign."""

from typing import Any

from engine.fiction.cards import Card
from engine.fiction.story import Story
from engine.games.pleiades import start as file
from engine.games.pleiades.beginning import ROLES
from engine.games.pleiades.rules.state import RIVAL, SHIP, STATS, Character
from engine.games.pleiades.rules.view import View
from engine.games.pleiades.writers.notes import VOYAGE, noted, notes, numbered

# Typed words and long campaigns can run past a start file's limits, so they are cut to them.
NAME, PHRASE, TEXT, FACTS, LISTS, MOST_XP = 100, 300, 4000, 50, 200, 100


def export(view: View, story: Story) -> file.Start:
    kept = notes(story, VOYAGE)
    aboard = {SHIP, RIVAL, *(character.id for character in view.crew)}
    crew = sorted(view.crew, key=lambda character: character.id != view.ship.owner)
    ashore = [card for card in story.cast() if card.id not in aboard][-LISTS:]
    names = _distinct_names([*(story[character.id] for character in crew), *ashore])
    jobs = [card for card in story.cards.values() if card.kind == "opportunity" and card.status]
    values = {
        "game": "pleiades",
        "seed": story.seed,
        "theme": story.theme_text,
        "crew": [_character(character, names, story) for character in crew],
        "ship": _ship(view, story),
        "introduced": all(character.introduced for character in crew),
        "flown": view.flown,
        "legend": 0 if view.outcome else view.legend,
        "region": _region(story),
        "cast": [_person(card, view, story) | {"name": names[card.id]} for card in ashore],
        "threads": [_named(card) | {"closed": card.closed} for card in story.threads()[-LISTS:]],
        "jobs": [_job(card, story) for card in jobs[-LISTS:]],
        "night": int(kept["night"]),
        "rerolled": notes(story, "rerolled"),
    }
    values |= {part: kept[part][:NAME] for part in ("title",)} | {
        part: kept[part][:PHRASE] for part in ("path", "focus")
    }
    values |= {part: kept[part][:TEXT] for part in ("pitch", "background")}
    values |= {part: [line[:TEXT] for line in kept[part].splitlines()] for part in ("history", "notes")}
    return file.Start.model_validate(values)


def _distinct_names(cards: list[Card]) -> dict[str, str]:
    """Relationships go by name, so namesakes are numbered."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for card in cards:
        name = card.name[:NAME]
        names[card.id] = name = f"{name[: NAME - 6]} {len(taken)}" if name.casefold() in taken else name
        taken.add(name.casefold())
    return names


def _named(card: Card) -> dict[str, Any]:
    return {"name": card.name[:NAME], "text": (card.correction or card.from_tables().text)[:TEXT]}


def _someone(card: Card, story: Story, *labels: str) -> dict[str, Any]:
    details = card.from_tables().details
    phrases = {label: details.get(label, "")[:PHRASE] for label in ("want", "voice", *labels)}
    facts = [fact.text[:TEXT] for fact in story.facts.get(card.id, [])[-FACTS:]]
    own = {"pronoun": card.pronoun, "role": card.role[:PHRASE], "sayings": card.sayings, "facts": facts}
    return _named(card) | phrases | own


def _character(character: Character, names: dict[str, str], story: Story) -> dict[str, Any]:
    traits = [{"name": story[each.id].name[:NAME], "fits": each.fits, "dice": each.dice} for each in character.traits]
    relationships = [
        {
            "to": [
                "ship" if person == SHIP else names.get(person, story[person].name[:NAME]) for person in bond.people
            ],
            "text": story[bond.id].name[:PHRASE],
            "dice": bond.dice,
        }
        for bond in character.relationships
    ]
    return _someone(story[character.id], story, "scar") | {
        "name": names[character.id],
        "attributes": character.attributes,
        "traits": traits,
        "relationships": relationships,
        "as_is": True,
        "xp": min(character.xp + sum(character.batteries.values()), MOST_XP),
        "rerolls": character.rerolls,
        "item": next((story[item].name[:NAME] for item in character.items), ""),
    }


def _ship(view: View, story: Story) -> dict[str, Any]:
    ship, card = view.ship, story[SHIP]
    fittings = [line[:PHRASE] for line in notes(story, VOYAGE)["fittings"].splitlines()]
    own = {"god": card.called[:NAME], "favour": ship.favour, "miracles": ship.miracles, "fittings": fittings}
    return _someone(card, story, "taboo", "rival") | {stat: max(ship.stat(stat), 1) for stat in STATS} | own


def _person(card: Card, view: View, story: Story) -> dict[str, Any]:
    role = next((person.role for person in view.people if person.id == card.id), "other")
    standing = notes(story, card.id).get("standing") or ROLES.get(role, "ally" if role == "friend" else "other")
    faction = card.details.get("faction", "")[:NAME]
    own = {"standing": standing, "faction": faction, "status": card.status[:PHRASE], "closed": card.closed}
    return _someone(card, story) | own


def _region(story: Story) -> dict[str, Any]:
    factions = [_named(card) | {"want": card.details.get("want", "")[:PHRASE]} for card in numbered(story, "faction")]
    return _named(story["region"]) | {"places": list(map(_named, numbered(story, "place"))), "factions": factions}


def _job(card: Card, story: Story) -> dict[str, Any]:
    kept = notes(story, card.id)
    job = _named(card) | {"outcome": card.status, "difficulty": kept.get("difficulty") or None}
    job["reward"] = kept.get("reward", "")
    for part in ("patron", "place"):
        known = noted(story, card.id, part)
        job[part] = (known.name if known else kept.get(f"{part}_name", ""))[:NAME]
    return job
