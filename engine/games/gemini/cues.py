"""What a player might say to mean a move, and the conflicts that they can call."""

from functools import cache, partial

from engine.core.decisions import Option
from engine.core.streams import Stream
from engine.fiction.cues import Cue, card_cue
from engine.fiction.story import Story
from engine.games.contract import Approach, Question
from engine.games.gemini.lines import card_face, rank
from engine.games.gemini.rules.cards import VALUES, suit
from engine.games.gemini.rules.odds import chance, targets
from engine.games.gemini.rules.state import SHARED_PILES
from engine.games.gemini.rules.view import View
from engine.games.gemini.screens import label, telling
from engine.games.gemini.tables import TABLES

RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
SUIT_NAMES = {"S": "spades", "D": "diamonds", "C": "clubs", "H": "hearts"}


@cache
def _cue(aspect: str, value: str) -> Cue:
    phrases = str(TABLES[f"cues.{aspect}.{value}"]).split(",")
    return Cue(aspect, value.replace("-", " "), [phrase.strip() for phrase in phrases])


def cues(question: Question[View], option: Option) -> list[Cue]:
    story, facts = question.story, option.facts
    action = "change" if facts.get("changes") else facts["action"]
    found = [_cue("action", action)]
    if card := facts.get("card"):
        value, name = VALUES[card], RANK_NAMES[VALUES[card] - 2]
        found.append(Cue("card", name, (name, card[:-1]) if value <= 10 else (name,)))
        found.append(Cue("suit", SUIT_NAMES[suit(card)], (SUIT_NAMES[suit(card)], card)))
    if pile := facts.get("pile"):
        found.append(_cue("pile", pile if pile in SHARED_PILES else "personal"))
        if pile not in SHARED_PILES:
            found.append(card_cue("character", story[pile], *["me", "myself"] * (pile == question.decision.seat)))
        told = telling(question, option)
        found.append(Cue("event", told.name(), (told.name(),), told.line()))
    if event := facts.get("event") or facts.get("changes"):
        found.append(Cue("target", story[event].name, (story[event].name,), story[event].text))
    if len(question.view.people) > 1 and "actor" in facts:
        found.append(card_cue("actor", story[facts["actor"]]))
    for aspect, seat in zip(("target", "helper"), facts.get("ring", [])[1:], strict=False):
        found.append(card_cue(aspect, story[seat], RANK_NAMES[question.view.crew[seat].value - 2]))
    if action in ("path", "focus"):
        found.append(Cue(action, facts[action], (facts[action],), label(question, option)))
    if action == "buy":
        most = max(other.facts.get("level", 0) for other in question.decision.options)
        phrases = (facts["stat"], "cargo", "hull") if facts["level"] == most else ("item", "gear", "equipment")
        found.append(Cue("target", label(question, option), phrases))
    return found


def approaches(view: View, story: Story) -> list[Approach]:
    return [
        Approach(
            one.id,
            f"{story[one.id].called}, by {way} ({rank(target)} or lower)",
            float(chance(target)),
            [card_cue("actor", story[one.id]), _cue("approach", way)],
            partial(_cut, target),
        )
        for one in view.crew.values()
        for way, target in targets(one).items()
    ]


def _cut(target: int, stream: Stream) -> tuple[bool, str]:
    card = stream.choice(list(VALUES))
    return VALUES[card] <= target, f"The cut is {card_face(card)}, needing {rank(target)} or lower"
