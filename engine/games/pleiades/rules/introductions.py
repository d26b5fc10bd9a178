"""The scene that tells how each character came aboard."""

from engine.core.flow import Steps
from engine.core.turn import Turn
from engine.games.pleiades.rules.batteries import earn
from engine.games.pleiades.rules.conflicts import announce_outcome, pick_a_lead
from engine.games.pleiades.rules.state import ATTRIBUTES, SHIP, Challenge, Character, Conflict, Voyage, flow

INTRODUCTION_GM_DICE = 6
INCLUDED = 2  # other characters in the scene


@flow.step
def introductions(turn: Turn[Voyage], *, flashback: bool) -> Steps:
    rookies = [character.id for character in turn.state.crew if not character.introduced]
    return [introduce(actor=actor, flashback=flashback) for actor in rookies]


def deal_introduction(state: Voyage, rookie: Character) -> tuple[Challenge, list[str]]:
    """The rookie proves their worth, at what they do best, to those included: the owner and a crewmate."""
    mates = state.stream("deck").shuffled(mate.id for mate in state.crew if mate is not rookie)
    included = sorted(mates, key=lambda mate: mate != state.ship.owner)[:INCLUDED]
    main, second = sorted(ATTRIBUTES, key=lambda attribute: -rookie.attributes[attribute])[:2]
    card_id, person = f"introduction-{rookie.id}", SHIP if rookie.id == state.ship.owner else included[0]
    card = Challenge(id=card_id, gm_dice=INTRODUCTION_GM_DICE, main=main, second=second, stat="cash", person=person)
    return card, included


@flow.step
def introduce(turn: Turn[Voyage], *, actor: str, flashback: bool) -> Steps:
    state, rookie = turn.state, turn.state.character(actor)
    card, included = deal_introduction(state, rookie)
    state.conflict = Conflict(challenge=card, seat=rookie.seat, rookie=actor)
    facts = card.model_dump(include={"main", "second", "person", "gm_dice"}) | {"included": list(included)}
    turn.emit("introduction", "pleiades/introductions", actor=actor, challenge=card.id, flashback=flashback, **facts)
    return [pick_a_lead(), welcome_aboard(included=included, flashback=flashback)]


@flow.step
def welcome_aboard(turn: Turn[Voyage], *, included: list[str], flashback: bool) -> Steps:
    state, scene = turn.state, turn.state.scene
    rookie = state.character(scene.lead)
    announce_outcome(turn, "pleiades/introduction-conflict")
    rookie.introduced, state.conflict = True, None
    facts = {"won": scene.won, "included": list(included), "flashback": flashback}
    turn.emit("joined", "pleiades/acceptance", actor=rookie.id, **facts)
    return [
        earn(turn, rookie, len(included), "introduction", "pleiades/introduction-xp"),
        *(earn(turn, state.character(mate), 1, "included", "pleiades/introduction-xp") for mate in included),
    ]
