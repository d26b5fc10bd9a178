"""How a player might ask for a move in a sentence, and the ways into a conflict that they call themselves."""

from functools import cache, partial

from engine.core.decisions import Option
from engine.core.streams import Stream
from engine.fiction.cues import Cue, card_cue
from engine.fiction.story import Story
from engine.games.contract import Approach, Question
from engine.games.pleiades.lines import sorted_pool
from engine.games.pleiades.rules.free import FREE_GM_DICE, free_odds, free_pool, roll_free
from engine.games.pleiades.rules.state import ATTRIBUTES, SHIP, STATS, Attribute, Character
from engine.games.pleiades.rules.view import View
from engine.games.pleiades.tables import TABLES
from engine.games.pleiades.writers.challenges import way
from engine.games.pleiades.writers.jobs import goal_of, place_of
from engine.games.pleiades.writers.notes import noted

MYSELF = ("I", "me", "myself")


def cues(question: Question[View], option: Option) -> list[Cue]:
    facts, view, story = option.facts, question.view, question.story
    move = facts["move"]
    if move == "lead":
        attempt = way(story, story[question.decision.facts["challenge"]], facts["attribute"])
        return [_actor(facts["actor"], view, story), _skill(facts["attribute"], attempt)]
    if move == "rank-attribute":
        return [_skill(facts["attribute"])]
    found = [Cue("action", move.replace("-", " "), _phrases(f"move.{move}"))]
    match move:
        case "take":
            found += [_job(facts["opportunity"], story), _listed("reward", "stat", facts["stat"])]
            found.append(_listed("difficulty", "difficulty", str(facts["difficulty"])))
        case "write-challenge":
            found.append(_job(facts["opportunity"], story))
        case "call":
            found.append(card_cue("helper", story[facts["actor"]]))
        case "item":
            found.append(card_cue("target", story[facts["item"]]))
        case "face":
            found.append(Cue("face", f"the {facts['face']}s", _phrases(f"face.{facts['face']}")))
        case "pray":
            found.append(card_cue("target", story[SHIP]))
        case "charge":
            found.append(_improvement(facts["target"], view.character(facts["actor"]), story))
        case "trait":
            found += [Cue(f"fits {name}", name.capitalize(), [name]) for name in facts["fits"]]
        case "relationship":
            found += [card_cue("target", story[person]) for person in facts["people"]] or [_STRANGER]
        case "recruit":
            found.append(card_cue("target", story[facts["person"]]) if facts["person"] else _STRANGER)
        case "heir" | "reroll" | "rank" | "clear" | "fill-trait" | "fill-relationship" | "batteries":
            found.append(_actor(facts["actor"], view, story))
    return found


def approaches(view: View, story: Story) -> list[Approach]:
    return [
        Approach(
            actor=character.id,
            label=f"{story[character.id].called}, {name.capitalize()} {free_pool(character, name)} v {FREE_GM_DICE}",
            odds=free_odds(character, name),
            cues=[_actor(character.id, view, story), _skill(name)],
            roll=partial(_roll, character, name),
        )
        for character in view.crew
        for name in ATTRIBUTES
    ]


_STRANGER = Cue("target", "someone new", ("stranger", "new", "someone", "somebody", "outsider", "fresh face"))


def _roll(character: Character, attribute: Attribute, stream: Stream) -> tuple[bool, str]:
    roll = roll_free(character, attribute, stream)
    return roll.won, f"{sorted_pool(roll.dice, roll.face)}; GM: {sorted_pool(roll.gm_dice, roll.gm_face)}"


@cache
def _phrases(path: str) -> list[str]:
    return [phrase.strip() for phrase in str(TABLES[f"cues.{path}"]).split(",")]


def _listed(aspect: str, table: str, value: str) -> Cue:
    phrases = _phrases(f"{table}.{value}")
    return Cue(aspect, phrases[0].capitalize(), phrases)


def _actor(character_id: str, view: View, story: Story) -> Cue:
    card = story[character_id]
    alone = character_id not in view.bots and len(view.crew) - len(view.bots) == 1
    post = [card.role.split()[-1]] if card.role else []
    titles = ["captain", "skipper"] if character_id == view.ship.owner else []
    return card_cue("actor", card, *(f"the {title}" for title in post + titles), *(MYSELF if alone else ()))


def _skill(attribute: str, attempt: str = "") -> Cue:
    phrases = [attribute, *_phrases(f"attribute.{attribute}"), *filter(None, [attempt])]
    return Cue("skill", attribute.capitalize(), phrases, attempt)


def _job(job_id: str, story: Story) -> Cue:
    job, place, patron = story[job_id], place_of(story, job_id), noted(story, job_id, "patron")
    others = [place.name, *place.name.split()] if place else []
    if patron:
        others += [patron.called, "the ship", "demand"] if patron.id == SHIP else patron.name.split()
    return Cue("target", job.name, [job.name, *job.name.split(), *others], f"{job.text} {goal_of(story, job_id)}")


def _improvement(target: str, character: Character, story: Story) -> Cue:
    if target in ATTRIBUTES:
        return Cue("target", target.capitalize(), [target, *_phrases(f"attribute.{target}")])
    if target in STATS:
        return _listed("target", "stat", target)
    people = [story[person] for bond in character.relationships if bond.id == target for person in bond.people]
    return card_cue("target", story[target], *(word for person in people for word in person.name.split()))
