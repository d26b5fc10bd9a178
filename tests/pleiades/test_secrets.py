from engine.core.state import Seating
from engine.core.streams import Stream
from engine.core.turn import Turn
from engine.games.pleiades.rules import RULES
from engine.games.pleiades.rules.cards import deal_challenge


def positions(seed):
    turn = Turn(RULES.deal(Seating(seed, people=2, missions=4)))
    decision = RULES.run(turn)
    while decision:
        yield turn, decision
        decision = RULES.answer(turn, RULES.bot_choice(turn.state, decision, "sensible"))


def test_other_face_down_cards_and_other_dice_to_come_change_nothing_in_sight():
    checked = 0
    for turn, decision in positions(3):
        state = turn.state
        other = state.model_copy(deep=True)
        other.deck = [deal_challenge(f"other-{n}", 5, Stream(n, "other")) for n in range(len(state.deck))]
        other.seed, other.draws = 99, {}
        checked += bool(state.deck)
        for seat in [None, *(seat.id for seat in state.seats)]:
            assert RULES.view(other, seat) == RULES.view(state, seat)
        assert RULES.decision(other) == decision
    assert checked > 10


def test_no_event_names_a_card_before_it_strikes():
    for turn, _ in positions(4):
        log = repr(turn.events)
        assert not [card.id for card in turn.state.deck if f"'{card.id}'" in log]


def test_a_view_does_not_change_as_play_goes_on():
    views = [(view := RULES.view(turn.state, None), view.model_dump_json()) for turn, _ in positions(5)]
    assert all(view.model_dump_json() == as_it_was for view, as_it_was in views)
