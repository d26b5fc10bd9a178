import pytest

from engine.core.state import Seating
from engine.core.streams import Stream
from engine.core.turn import Turn
from engine.fiction.story import Story
from engine.games.contract import Happening, Question
from engine.games.gemini.game import GAME
from engine.games.gemini.rules import RULES


def with_other_secrets(state, seat):
    """The same table, with every card that this seat can't see dealt differently."""
    other, stream = state.model_copy(deep=True), Stream(99, "secrets")
    hidden = [hand for holder, hand in other.hands.items() if holder != seat]
    for places in ([other.deck, *hidden], [other.gm_deck, other.gm_hand]):
        cards = stream.shuffled(card for place in places for card in place)
        for place in places:
            place[:] = [cards.pop() for _ in place]
    return other


def all_that_is_shown(state, story):
    decision = RULES.decision(state)
    question = Question(decision, RULES.view(state, decision.seat), story)
    labels = [GAME.label(question, option) for option in decision.options[:12]]
    return decision, question.view, RULES.view(state, None), labels, GAME.screen(question)


@pytest.mark.parametrize("people", [1, 4])
def test_other_hands_and_the_decks_leave_no_trace(people):
    story = Story(people)
    turn = Turn(GAME.begin(Seating(people, people), GAME.start_type(), story))
    decision = RULES.run(turn)
    while decision:
        state = turn.state
        GAME.dress(Happening(0, turn.events, RULES.view(state, None)), story)
        other = with_other_secrets(state, decision.seat)
        assert other != state
        assert all_that_is_shown(other, story) == all_that_is_shown(state, story)
        assert RULES.view(state, None).hand == []
        turn = Turn(state)
        decision = RULES.answer(turn, RULES.bot_choice(state, decision, "sensible"))


def test_a_card_drawn_with_fortune_is_not_announced():
    turn = Turn(RULES.deal(Seating(3, 3)))
    decision = RULES.run(turn)
    while decision.kind != "play":
        decision = RULES.answer(turn, decision.options[0])
    turn = Turn(turn.state)
    RULES.answer(turn, next(option for option in decision.options if option.facts["action"] == "draw"))
    assert [set(event.facts) for event in turn.events] == [{"actor", "use", "fortune"}]
