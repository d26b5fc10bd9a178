"""The prose of a turn. Small events share a paragraph, so that a round fits one screen."""

from dataclasses import replace

from engine.core.decisions import Event
from engine.fiction.beats import Beat, Outcome
from engine.fiction.cards import Card
from engine.fiction.picker import Picker
from engine.fiction.story import Story
from engine.games.contract import Happening
from engine.games.gemini.dressing import BACKGROUND
from engine.games.gemini.events import ROLES, twist_of
from engine.games.gemini.rules.state import GM, SHARED_PILES, SHIP
from engine.games.gemini.rules.view import View
from engine.games.gemini.tables import TABLES

TOLD_AT_LENGTH = 12  # the lowest card that a model is asked to tell


def beats(happening: Happening[View], story: Story) -> list[Beat]:
    events = happening.events
    plays = [index for index, event in enumerate(events) if event.kind == "play"]
    highest = max(plays, key=lambda index: events[index].facts["value"], default=None)
    told: list[Beat] = []
    sharing = False  # whether the last paragraph takes more
    for index, event in enumerate(events):
        beat = _beat(index, event, story, story.picker(f"beat/{happening.turn}/{index}", happening.attempt))
        if not beat:
            sharing = sharing and event.kind in ("pile", "fortune", "spare")
        elif index == highest and event.facts["value"] >= TOLD_AT_LENGTH:
            told.append(replace(beat, account=beat.opening, outcome=_outcome(event)))
            sharing = False
        elif sharing:
            last = told.pop()
            subjects = list(dict.fromkeys([*last.subjects, *beat.subjects]))
            told.append(Beat(index, f"{last.from_tables} {beat.opening}", beat.colour, subjects=subjects))
        else:
            told.append(beat)
            sharing = True
    return told


def _outcome(event: Event) -> Outcome:
    if event.facts["pile"] not in SHARED_PILES:
        return "neutral"
    return "failure" if event.facts["actor"] == GM else "success"


def _beat(index: int, event: Event, story: Story, picker: Picker) -> Beat | None:
    facts = event.facts
    match event.kind, facts.get("use"):
        case "play", _:
            return _event(index, story[facts["event"]], story, picker)
        case "fortune", "rewrite":
            return _event(index, story[twist_of(facts["event"])], story, picker)
        case "fortune", "negate" | "remove" as use:
            text = picker.say(TABLES[f"words.fortune.{use}"], who=story[facts["actor"]], earlier=story[facts["event"]])
            return Beat(index, text, subjects=[facts["actor"]])
        case "background", _:
            return Beat(index, story[BACKGROUND].text, subjects=[SHIP])
    return None


def _event(index: int, event: Card, story: Story, picker: Picker) -> Beat:
    slots = event.slots
    cast = {role: story[slots[role]] for role in (*ROLES, "earlier") if role in slots}
    colour = [slots.get("more", "")]
    for role in slots.get("meets", "").split():
        met = cast.get(role) or story[SHIP]
        colour.append(picker.say(TABLES[f"words.meeting.{role}"], **{role: met}, role=met.role))
    if "link" in slots:
        colour.append(picker.say(TABLES[f"words.links.{slots['link']}"], **cast))
    subjects = [card.id for card in cast.values() if card.kind not in ("event", "place")]
    return Beat(index, slots.get("line", event.text), " ".join(filter(None, colour)), subjects=subjects[:3])
