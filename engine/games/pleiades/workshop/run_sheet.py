"""The pages of a night's prep."""

from math import cos, sin, tau

from engine.fiction.text import capital, counted, percent
from engine.games.pleiades.rules.cards import GM_DICE, challenges_drawn, gm_bonus
from engine.games.pleiades.rules.judgement import COMPLETION
from engine.games.pleiades.rules.ship import upkeep_after
from engine.games.pleiades.rules.state import RIVAL, SHIP
from engine.games.pleiades.start import Start
from engine.games.pleiades.workshop.night import Night
from engine.games.pleiades.workshop.scenes import challenge_cards, introductions, job_pages, person_row, the_offer
from engine.games.pleiades.workshop.sheets import about, character_sheets, reward, statistics
from engine.games.pleiades.workshop.world import WORLDS, crisis_of, premise
from engine.games.pleiades.writers.jobs import place_of
from engine.layout import (
    Block,
    Box,
    Bullets,
    Described,
    Heading,
    Mechanics,
    PageBreak,
    Paragraph,
    ReadAloud,
    Star,
    StarMap,
    Table,
)
from rules_index.passages import rule

RULES_BOX = (
    *("pool", "trait-fit", "leads", "signal", "gm-reroll", "help", "free-reroll", "prayer", "ties", "losing"),
    *("failure", "scars", "xp", "batteries", "upkeep"),
)
IN_FULL = ("pool", "leads", "help", "batteries")  # their hints leave out something that a table needs


def gm_pages(night: Night, start: Start, notes: str, assumed: list[str]) -> list[Block]:
    blocks = [*_run_sheet(night, start, notes, assumed), PageBreak(), *_surroundings(night, start)]
    if scenes := introductions(night):
        blocks += [PageBreak(), *scenes]
    for number, offer in enumerate(night.offers, 1):
        blocks += [PageBreak(), *job_pages(night, offer, number)]
    blocks += [PageBreak(), _rules_box(), _afterwards(night), PageBreak(), Heading("Cards to cut out")]
    return [*blocks, challenge_cards(night), character_sheets(night.state, night.story)]


def handout_pages(night: Night, start: Start) -> list[Block]:
    story = night.story
    blocks: list[Block] = [Paragraph(text) for text in (start.region.text, premise(start), story[SHIP].text) if text]
    blocks += [_standing(night), _star_map(night), Heading("Jobs on offer")]
    for number, offer in enumerate(night.offers, 1):
        blocks += [Heading(f"{number}. {story[offer.job.id].name}", 3), *the_offer(night, offer, Paragraph)]
    return [*blocks, PageBreak(), Heading("The crew"), character_sheets(night.state, story), PageBreak(), _rules_box()]


def _run_sheet(night: Night, start: Start, notes: str, assumed: list[str]) -> list[Block]:
    state, story = night.state, night.story
    blocks: list[Block] = [Heading("Run sheet"), _standing(night)]
    if notes:
        blocks.append(Paragraph(notes, "Last time"))
    blocks += [Paragraph(" ".join(assumed), quiet=True)] if assumed else []

    ship, crisis = story[SHIP], crisis_of(start)
    opening = [start.region.text, premise(start)] if start.night == 1 else []
    if crisis:
        opening.append(f"The latest news: {crisis.omens[(state.number - 1) * len(crisis.omens) // state.missions]}")
    opening.append(f"{ship.called} calls the crew to the galley. “{ship.sayings[start.night % len(ship.sayings)]}”")
    blocks.append(ReadAloud(" ".join(filter(None, opening))))

    rookies = any(not character.introduced for character in state.crew)
    steps = [*(WORLDS["prep.first_night"] if rookies else ()), *WORLDS["prep.steps"]]
    rows = [
        (
            f"{number}. {story[offer.job.id].name}",
            story[offer.job.patron].name,
            reward(offer.job),
            str(challenges_drawn(offer.job)),
            percent(COMPLETION[offer.job.difficulty]),
        )
        for number, offer in enumerate(night.offers, 1)
    ]
    return [
        *blocks,
        Table(("Job", "Patron", "Reward", "Challenges", "Crews that finish"), rows),
        Table(("When", "What to do"), [step.split(": ", 1) for step in steps]),
        Paragraph(WORLDS["prep.odds"][0], quiet=True),
        _star_map(night),
    ]


def _standing(night: Night) -> Block:
    state = night.state
    mission = f"Season {state.season}, mission {state.number} of {state.missions}"
    upkeep = f"upkeep afterwards: 1 {upkeep_after(state.number).capitalize()}"
    return Mechanics([f"{night.story[SHIP].name} · {mission} · {upkeep}", statistics(state)])


def _surroundings(night: Night, start: Start) -> list[Block]:
    story = night.story
    blocks: list[Block] = [Heading(capital(start.region.name) or "The region")]
    blocks += [
        Paragraph(about(faction.name, faction.text) + (f" It wants {faction.want}." if faction.want else ""))
        for faction in start.region.factions
    ]
    blocks += [Bullets([about(place.name, place.text) for place in start.region.places])] if start.region.places else []
    blocks += [Heading("The ship"), Described(story[SHIP]), Bullets([f"“{line}”" for line in story[SHIP].sayings])]
    if threads := [card for card in story.threads() if not card.closed]:
        blocks += [Heading("Open threads"), *(Paragraph(card.text, card.name) for card in threads)]
    if flown := [f"{job.name} ({job.outcome})" for job in start.jobs if job.outcome != "offered"]:
        blocks.append(Paragraph("; ".join(flown[-night.state.missions :]), "Jobs flown"))
    bound = [person for one in night.state.crew for bond in one.relationships for person in bond.people]
    aboard = {SHIP, *(character.id for character in night.state.crew)}
    leaders = [card.id for card in story.cast() if card.details.get("faction") and card.id not in night.strangers]
    known = [person for person in dict.fromkeys([RIVAL, *bound, *leaders]) if person not in aboard]
    rows = [person_row(story, person) for person in known if not story[person].closed]
    return [*blocks, Heading("People whom the crew may ask for"), Table(("Who", "Wants", "Says"), rows)]


def _star_map(night: Night) -> Block:
    """The ship is in the middle, and a longer job lies further out."""
    story, count = night.story, len(night.offers)
    stars = [Star(story[SHIP].name, "you are here", 0.5, 0.5)]
    for index, offer in enumerate(night.offers):
        if place := place_of(story, offer.job.id):
            stream, difficulty = story.picker(f"{offer.job.id}/star").stream, offer.job.difficulty
            angle, reach = tau * (index + 0.4 + stream.below(20) / 100) / count, 0.38 + 0.04 * difficulty
            note = f"job {index + 1} · {counted(difficulty, 'week')} out"
            stars.append(Star(capital(place.name), note, 0.5 + reach * cos(angle), 0.5 + reach * sin(angle)))
    return StarMap(stars)


def _rules_box() -> Block:
    lines = []
    for name in RULES_BOX:
        passage = rule(f"pleiades/{name}")
        text = passage.text if name in IN_FULL else passage.hint or passage.text
        lines.append(Paragraph(text, passage.title + " (house rule)" * (passage.origin == "house")))
    return Box("The rules in short", lines)


def _afterwards(night: Night) -> Block:
    dice = ", ".join(str(dice + gm_bonus(night.state)) for dice in GM_DICE)
    tips = [tip.replace("{dice}", dice).split(": ", 1) for tip in WORLDS["prep.tips"]]
    return Box("For the GM", [Paragraph(text, label) for label, text in tips])
