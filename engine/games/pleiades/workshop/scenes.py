"""The scenes of a night's prep: introductions, and each job with its challenges."""

from collections.abc import Callable

from engine.fiction.story import Story
from engine.fiction.templates import fill
from engine.fiction.text import as_sentence, capital, listed
from engine.games.pleiades.rules.cards import complication
from engine.games.pleiades.rules.introductions import deal_introduction
from engine.games.pleiades.rules.state import ATTRIBUTES, SHIP, Challenge
from engine.games.pleiades.workshop.last_week import UNMET
from engine.games.pleiades.workshop.night import Night, Offer
from engine.games.pleiades.workshop.sheets import about, gm_dice, lead_odds, reward
from engine.games.pleiades.writers.challenges import way, write_complication, write_introduction
from engine.games.pleiades.writers.jobs import place_of
from engine.layout import Block, Heading, IndexCard, IndexCards, Mechanics, Paragraph, ReadAloud, Table

ODDS = ("Lead", "Best pool", "Win", "Tie", "Win with help")


def introductions(night: Night) -> list[Block]:
    state, story = night.state, night.story
    blocks: list[Block] = []
    for rookie in [character for character in state.crew if not character.introduced]:
        dealt, included = deal_introduction(state, rookie)
        card = write_introduction(story, dealt.id, rookie.id, dealt.main, dealt.person == SHIP)
        name, pool, win, *_ = lead_odds(state.crew, rookie, dealt, story)
        present = listed(story[mate].called for mate in included)
        xp = f"Afterwards {name} earns {len(included)} XP, and {present} 1 each."
        blocks += [
            Heading(f"{story[rookie.id].name}: {card.name}", 3),
            ReadAloud(card.text),
            Paragraph(f"To {card.details['goal']}, perhaps to {way(story, card, dealt.main)}.", "Goal"),
            Mechanics([f"GM dice: {gm_dice(dealt)}. Best pool: {pool}, which wins {win}.", xp]),
            Paragraph(fill(card.slots["won"], {"rookie": story[rookie.id]}), "Won"),
            Paragraph(fill(card.slots["lost"], {"rookie": story[rookie.id]}), "Lost"),
        ]
    return [Heading("Introductions"), *blocks] if blocks else []


def the_offer(night: Night, offer: Offer, voiced: Callable[[str], Block]) -> list[Block]:
    """What the players may know of a job."""
    story, job = night.story, offer.job
    card, place = story[job.id], place_of(story, job.id)
    pay = as_sentence(card.details["pay"])
    terms = f"{reward(job)} · difficulty {job.difficulty} · {len(offer.challenges)} challenges"
    if job.stat == "random":
        terms += " · on success roll a d6: 1–2 Cash, 3–4 Maintenance, 5–6 Reputation"
    where = [Paragraph(about(place.name, place.text), "The place")] if place else []
    return [voiced(f"{card.text} {card.details['catch']}"), Paragraph(pay, "The pay"), *where, Mechanics([terms])]


def job_pages(night: Night, offer: Offer, number: int) -> list[Block]:
    story, told = night.story, offer.told.slots
    aboard = {SHIP, *(character.id for character in night.state.crew)}
    people = [person_row(story, person) for person in offer.people if person not in aboard]
    blocks = [Heading(f"Job {number}: {story[offer.job.id].name}"), *the_offer(night, offer, ReadAloud)]
    blocks += [Table(("Who", "Wants", "Says"), people)] if people else []
    blocks.append(Paragraph(told["outset"], "Setting out"))
    for position, card in enumerate(offer.challenges, 1):
        blocks += _challenge(night, card, f"{number}.{position}")
    endings = [Paragraph(told["done"], "If they finish"), Paragraph(told["failed"], "At a third loss")]
    return [*blocks, Heading("How it ends", 3), *endings]


def person_row(story: Story, person: str) -> list[str]:
    card = story[person]
    lately = [fact.text for fact in story.facts.get(person, [])[-1:]]
    faction = card.details.get("faction", "")
    role = f"{card.role}, with {faction}" if faction and faction not in card.role else card.role
    role += f"; {card.status}" if card.status and not card.status.startswith(UNMET) else ""
    who = " ".join([f"{card.name} ({card.pronoun}), {role}.", card.text.replace(card.name, card.called, 1), *lately])
    saying = story.picker(f"{person}/saying", spend=False).pick(card.sayings)
    return [who, as_sentence(card.details["want"]), f"{capital(card.details['voice'])}: “{saying}”"]


def challenge_cards(night: Night) -> Block:
    cards = []
    for number, offer in enumerate(night.offers, 1):
        for position, dealt in enumerate(offer.challenges, 1):
            card = night.story[dealt.id]
            lines = [("", card.text), ("Goal", card.details["goal"]), ("GM dice", gm_dice(dealt))]
            lines += [("Involves", night.story[dealt.person].name), ("A tie costs", f"1 {dealt.stat.capitalize()}")]
            cards.append(IndexCard(card.name, f"{number}.{position} · {night.story[offer.job.id].name}", lines))
    return IndexCards(cards)


def _challenge(night: Night, dealt: Challenge, number: str) -> list[Block]:
    story, crew = night.story, night.state.crew
    card = story[dealt.id]
    ranked = sorted(ATTRIBUTES, key=lambda attribute: (attribute != dealt.main, attribute != dealt.second))
    ways = listed((f"{way(story, card, attribute)} ({attribute.capitalize()})" for attribute in ranked), "or")
    stakes = f"Involves {story[dealt.person].name} · a tie costs 1 {dealt.stat.capitalize()}"
    blocks: list[Block] = [
        Heading(f"{number} {card.name}", 3),
        ReadAloud(card.text),
        Paragraph(f"To {card.details['goal']}. They might {ways}.", "Goal"),
        Mechanics([f"GM dice: {gm_dice(dealt)}", stakes]),
        Table(ODDS, [lead_odds(crew, lead, dealt, story) for lead in crew]),
        Paragraph(card.slots["won"], "Won"),
    ]
    worse = dealt
    for label in ("Lost", "Lost again"):
        worse = complication(worse)
        twist = write_complication(story, worse.id, dealt.id, worse.main).text
        blocks.append(Paragraph(f"{twist} GM dice: {gm_dice(worse)}.", label))
    return blocks
