"""The table so far, and the one page that a finished prologue comes to."""

from engine.fiction.cards import Card
from engine.fiction.story import Story
from engine.fiction.templates import fill
from engine.fiction.text import as_sentence, counted, listed
from engine.games.gemini.events import in_the_past
from engine.games.gemini.lines import card_face, pile_name
from engine.games.gemini.outcome import biggest, bought, calling, first_event, happened
from engine.games.gemini.people import FRIENDS, enemies, nemesis, scheme_of
from engine.games.gemini.rules.cards import points
from engine.games.gemini.rules.creation import STATISTIC_OF
from engine.games.gemini.rules.legacy import legacies
from engine.games.gemini.rules.state import SHARED_PILES, SHIP, Character
from engine.games.gemini.rules.view import View
from engine.games.gemini.sequel import bond_words, trait_words
from engine.layout import Block, Bullets, Described, Heading, Mechanics, Paragraph

BIGGEST_EVENTS = 5


def sheet(view: View, story: Story) -> list[Block]:
    if view.phase == "over":
        return ending(view, story)
    blocks: list[Block] = [Described(story[one.id], _numbers(one, view)) for one in view.crew.values()]
    if SHIP in story.listed:
        blocks.append(Described(story[SHIP], f"ship fortune {view.ship_fortune}"))
    if view.hand:
        blocks.append(Paragraph(" ".join(map(card_face, view.hand)), "Your hand"))
    for pile in (*SHARED_PILES, *view.crew):
        if plays := [play for play in happened(view) if play.pile == pile]:
            total = f" {view.piles[pile]}" if pile in SHARED_PILES else ""
            names = [
                f"{story[play.id].name} ({card_face(play.card)}{_note(play.worth, play.status)})" for play in plays
            ]
            blocks.append(Paragraph(", ".join(names), f"{pile_name(pile, story)}{total}"))
    return blocks


def _note(worth: int, status: str) -> str:
    return ", put right" if status == "removed" else ", against" * (worth < 0)


def _numbers(one: Character, view: View) -> str:
    if one.supporting:
        return f"supporting, {points(one.value)} points"
    luck = f"Fortune {one.fortune}" if one.fate is None else f"Fate {one.fate}"
    held = f", {counted(view.hand_sizes[one.id], 'card')}" if view.hand_sizes.get(one.id) else ""
    return f"{points(one.value)} points, {luck}{held}"


def ending(view: View, story: Story) -> list[Block]:
    return [Heading(story[scheme_of(nemesis(view, story).id)].name), *summary(view, story)]


def summary(view: View, story: Story) -> list[Block]:
    enemy = nemesis(view, story)
    scheme = story[scheme_of(enemy.id)]
    later = [play for play in happened(view) if not play.first]  # the first ones are told with the crew and the ship
    events = [story[play.id] for play in biggest(later, BIGGEST_EVENTS)]
    questions = [thread.text for thread in story.threads() if thread.id.startswith("question-")]
    return [
        Paragraph(scheme.text),
        Paragraph(scheme.details["if_nobody_acts"], "If nobody acts"),
        Heading("The crew and their ties", 3),
        Bullets([_member(one, view, story) for one in view.crew.values()] + _ties(view, story)),
        Heading("The ship", 3),
        *_ship(view, story),
        Heading("What they have been through", 3),
        Bullets([in_the_past(event) for event in events]),
        Heading("The nemesis", 3),
        Paragraph(" ".join([_person(enemy, story), *_lesser_enemies(enemy, story)])),
        Heading("Contacts", 3),
        Bullets([_person(story[friend], story) for friend in FRIENDS]),
        Heading("Open questions", 3),
        Bullets(questions),
    ]


def _member(one: Character, view: View, story: Story) -> str:
    card = story[one.id]
    parts = [f"{card.name} ({card.pronoun}), {card.role}: {_numbers(one, view)}.", *first_event(view, story, one.id)]
    if not one.supporting:
        traits = [trait_words(story, one.id, event) for event in legacies(view)[one.id].traits[:2]]
        parts += [as_sentence(f"Traits: {'; '.join(traits)}")] * bool(traits)
        parts += [f"Carries {card.details['item']}."] if "item" in card.details else []
    return " ".join(parts)


def _ties(view: View, story: Story) -> list[str]:
    events = {
        event: (one, other) for one, sheet in legacies(view).items() for other, event in sheet.relationships.items()
    }
    return [
        as_sentence(f"{story[one].called} and {story[other].called}: {bond_words(story, event)}")
        for event, (one, other) in events.items()
    ]


def _ship(view: View, story: Story) -> list[Block]:
    ship, made = story[SHIP], view.creation
    words = [ship.text if ship.name in ship.text else f"{ship.name}. {ship.text}", *_wants(ship)]
    numbers = []
    for pile, statistic in STATISTIC_OF.items():
        source = f" ({listed(names)})" if (names := bought(view, story, pile)) else ""
        numbers.append(f"{statistic.capitalize()} {getattr(made, statistic)}{source}")
    numbers += [f"Reputation {made.reputation}", f"ship fortune {view.ship_fortune}"]
    callings = [f"{part.capitalize()} · {calling(part, getattr(made, part))}" for part in ("path", "focus")]
    return [Paragraph(" ".join(words + first_event(view, story, SHIP))), Mechanics([" · ".join(numbers), *callings])]


def _person(card: Card, story: Story) -> str:
    """Who they are, how they look, what they want, and the last thing that passed between them and the crew."""
    about = card.correction or card.text
    if card.author == "tables" and "look" in card.slots and not card.correction:
        about = f"{card.called} {card.slots['look']}."
    latest = [fact.text for fact in story.facts.get(card.id, []) if card.called in fact.text][-1:]
    return " ".join([f"{card.name} ({card.pronoun}), {card.role}.", about, *_wants(card), *latest])


def _lesser_enemies(enemy: Card, story: Story) -> list[str]:
    others = [story[one] for one in enemies(story) if one != enemy.id and one in story.listed]
    return [f"Also against them: {'; '.join(f'{one.name}, {one.role}' for one in others)}."] if others else []


def _wants(card: Card) -> list[str]:
    want = card.details.get("want", "")
    return [as_sentence(fill("{one.they} {one:wants/want} ", {"one": card}) + want)] if want else []
