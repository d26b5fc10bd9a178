"""How a player might ask for each option in a sentence."""

from collections.abc import Iterator, Sequence

from engine.core.decisions import Facts, Option
from engine.fiction.cues import Cue, card_cue
from engine.fiction.story import Story
from engine.fiction.text import words
from engine.games.contract import Question
from engine.games.stardust.glossary import ARCHETYPE_NAMES, KIND_NAMES
from engine.games.stardust.people import contact_id
from engine.games.stardust.rules.terms import GROUPS, MONTAGE
from engine.games.stardust.rules.view import View
from engine.games.stardust.tables import TABLES

# Actions that are asked for in another's words.
SAID_AS = {"lead": "plan", "humanity": "change", "type": "change", "replace": "change", "swap": "change"}
PARTS = {"humanity": ("humanity", "trait"), "sides": ("side events", "events"), "schedule": ("schedule", "order")}


def cues(question: Question[View], option: Option) -> Sequence[Cue]:
    facts, story = option.facts, question.story
    found = [*_action(question.decision.kind, facts), *_targets(question, facts)]
    if facts.get("actor"):
        found.append(combatant_cue("actor", facts["actor"], story))
    if facts.get("skill"):
        found.append(skill_cue(facts["skill"]))
    return found + [combatant_cue("helper", job["actor"], story) for job in facts.get("jobs", ())]


def _action(kind: str, facts: Facts) -> Iterator[Cue]:
    action: str = facts["action"]
    action = SAID_AS.get(action, action)
    if action == "accept":
        action = "agree" if kind == "setup" else "give_up"
    if action == "roll":
        yield _listed("action", "roll", "actions.roll")
        traits = len(facts["traits"])
        amount = "everything" if traits == len(MONTAGE) else "spend" if traits else "save"
        yield _listed("traits", {"save": "no traits", "spend": "a trait"}.get(amount, amount), f"actions.{amount}")
    elif action != "skill":
        yield _listed("action", action.replace("_", " "), f"actions.{action}")


def _targets(question: Question[View], facts: Facts) -> Iterator[Cue]:
    story, action = question.story, facts["action"]
    if action in ("research", "prepare"):
        yield _event(question.view, facts["event"], story)
    if action == "ally":
        yield card_cue("target", story[facts["culture"]], story[contact_id(facts["culture"])].called)
    if track := facts.get("cost") or facts.get("track"):
        yield _listed("track", track.title(), f"tracks.{track}")
    for trait in [facts["trait"]] if "trait" in facts else facts["traits"] if action == "roll" else []:
        yield card_cue("trait", story[trait], trait.rpartition("-")[2])
    for rule in facts.get("rules", ()):
        yield _listed("rule", f"rule {rule}", f"rules.{rule}")
    if facts.get("favour"):
        yield card_cue("target", story[facts["favour"]])
    if question.decision.kind == "setup":
        yield from _set_up_targets(question, facts)


def _event(view: View, event_id: str, story: Story) -> Cue:
    """Known by its name, its kind or its owners, but not by a word that another event's name shares."""
    event, card = view.event(event_id), story[event_id]
    shared = {word for other in view.events if other is not event for word in words(story[other.id].name)}
    phrases = [card.name, *(word for word in words(card.name) if word not in shared)]
    if event.culture:
        phrases += ["human game", "our game", "our own"] if event.culture == "humanity" else [story[event.culture].name]
    return Cue("target", card.called, [*phrases, *TABLES[f"cues.events.{event.kind}"]], card.text if event.face else "")


def _set_up_targets(question: Question[View], facts: Facts) -> Iterator[Cue]:
    if part := facts.get("part"):
        if part == question.decision.seat:
            yield Cue("target", "the team", ("team", "squad", "everyone"))
        else:
            yield Cue("target", part, PARTS[part]) if part in PARTS else combatant_cue("actor", part, question.story)
    if group := facts.get("group"):
        yield Cue("target", f"Humanity's {group}", ("humanity", group, *GROUPS[group]))
    if team_type := facts.get("type"):
        yield Cue("target", team_type.title(), (team_type,))
    if archetype := facts.get("archetype"):
        yield Cue("target", ARCHETYPE_NAMES[archetype], (ARCHETYPE_NAMES[archetype],))
    for side in ("old", "new"):
        if kind := facts.get(side):
            yield _listed(f"{side} event", KIND_NAMES[kind], f"events.{kind}")


def _listed(aspect: str, value: str, table: str) -> Cue:
    return Cue(aspect, value, TABLES[f"cues.{table}"])


def skill_cue(skill: str) -> Cue:
    return _listed("skill", skill.title(), f"skills.{skill}")


def combatant_cue(aspect: str, combatant: str, story: Story) -> Cue:
    """Known by name or by archetype. Descriptions are left out, as they would point to skills."""
    card = story[combatant]
    archetype = next(name for archetype, name in ARCHETYPE_NAMES.items() if combatant.endswith(archetype))
    return Cue(aspect, card.called, (card.name, *card.name.split(), archetype))
