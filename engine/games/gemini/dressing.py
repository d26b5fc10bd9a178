"""Gives words to whatever has come onto the table."""

from engine.core.decisions import Event
from engine.fiction.cards import Card
from engine.fiction.story import Story
from engine.fiction.text import capital
from engine.games.contract import Happening
from engine.games.gemini.events import STANDING, rewrite_event, write_event
from engine.games.gemini.outcome import background, open_questions
from engine.games.gemini.people import FRIENDS, meet, nemesis
from engine.games.gemini.rules.state import SHIP
from engine.games.gemini.rules.view import View
from engine.games.gemini.tables import TABLES
from engine.games.pleiades.writers.people import write_crewmate
from engine.games.pleiades.writers.ships import write_ship

BACKGROUND = "background"
NEMESIS, CONTACT = "the crew's nemesis", "one of the crew's contacts"


def dress(happening: Happening[View], story: Story) -> None:
    view = happening.view
    for character in view.crew.values():
        if character.id not in story:
            write_crewmate(story, character.id, character.speciality)
    for index, event in enumerate(happening.events):
        _record(event, view, story, "" if index else happening.text)


def _record(event: Event, view: View, story: Story, own_words: str) -> None:
    """A person's move is the first event of its turn, so their words belong to that one."""
    facts = event.facts
    match event.kind, facts.get("use"):
        case "play", _:
            own_card = facts["actor"] in view.people
            write_event(view, story, view.play(facts["event"]), own_words if own_card else "")
        case "fortune", "rewrite":
            rewrite_event(view, story, facts["event"], facts["actor"], own_words)
        case "fortune", "negate":
            _negate(story, facts["event"])
        case "fortune", "remove":
            actor = story[facts["actor"]]
            story.remember(f"{actor.name} made good the cost of {story[facts['event']].name}.", actor.id)
        case "fortune", "permission":
            _note(story, facts["actor"], "unusual_trait", own_words, "unusual")
        case "character", _ if facts["reason"]:
            _note(story, facts["actor"], "why_so_capable", own_words, "reasons")
        case "purchase", _:
            for owner in facts["items"]:
                _note(story, owner, "item", "", facts["pile"], "items")
        case "background", _:
            _close_the_story(view, story)


def _negate(story: Story, event: str) -> None:
    card = story.update(event, closed=True, status="never happened")
    told = next(fact for fact in reversed(story.chronicle) if fact.text in card.slots.get("past", fact.text))
    story.remember(f"The tale of {card.name} turned out to be untrue.", *told.subjects)


def _note(story: Story, character: str, label: str, own_words: str, table: str, group: str = "creation") -> None:
    words = own_words or story.picker(f"{character}/{label}").pick(TABLES[f"words.{group}.{table}"])
    story.update(character, details=story[character].details | {label: words})


def _close_the_story(view: View, story: Story) -> None:
    if SHIP not in story:
        write_ship(story, SHIP, brief=True)
    story.update(SHIP, listed="cast")
    enemy = nemesis(view, story)
    meet(story, enemy.id, STANDING["enemy"])
    story.update(enemy.id, status=NEMESIS)
    for friend in FRIENDS:
        meet(story, friend, STANDING["friend"])
        story.update(friend, status=CONTACT)
    story.add(Card(id=BACKGROUND, kind="background", name="The crew's background", text=background(view, story)))
    for number, (name, question) in enumerate(open_questions(view, story), 1):
        story.add(Card(id=f"question-{number}", kind="thread", name=capital(name), text=question, listed="thread"))
