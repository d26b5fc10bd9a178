import pytest

from engine.core.state import Seating
from engine.core.turn import Turn
from engine.fiction.story import Story
from engine.games import find_game
from engine.games.gemini.game import GAME
from engine.games.gemini.rules import RULES
from engine.games.gemini.rules.balance import BALANCE, founding
from engine.games.pleiades.rules.creation import found
from engine.games.pleiades.start import Start
from tests.harness import play_words, seating_for


def finished(seating, policy="sensible", start=None):
    story = Story(seating.seed)
    *_, (last, *_) = play_words(GAME, seating, policy, start, story)
    return last.view, Start.model_validate_json(GAME.export(last.view, story).model_dump_json())


@pytest.mark.parametrize("seed", range(8))
def test_pleiades_starts_with_the_mechanics_that_the_simulator_measures(seed):
    view, start = finished(seating_for(seed), "random" if seed % 2 else "sensible")
    story = Story(seed)
    played, simulated = (
        find_game("pleiades").game().begin(Seating(seed), start, story),
        found(Seating(seed), founding(view)),
    )
    assert start.game == "pleiades"
    assert played.ship == simulated.ship
    for ours, theirs in zip(played.crew, simulated.crew, strict=True):
        assert ours.model_dump(exclude={"relationships"}) == theirs.model_dump(exclude={"relationships"})
        assert len(ours.relationships) == len(theirs.relationships)
    assert [story[one.id].name for one in played.crew] == [one.name for one in start.crew]
    assert [person.standing for person in start.cast[:4]] == ["nemesis", "contact", "contact", "contact"]
    assert len(start.threads) == 3


def test_a_prologue_from_a_start_file_keeps_its_people_and_ship():
    _, first = finished(Seating(1, 4))
    _, second = finished(Seating(2), start=first)
    assert second.history != first.history
    assert second.cast[-1].name == first.cast[-1].name
    assert (second.ship.name, second.title) == (first.ship.name, first.title)
    for ours, theirs in zip(second.crew + second.cast[:4], first.crew + first.cast[:4], strict=True):
        assert (ours.name, ours.pronoun, ours.role, ours.text) == (
            theirs.name,
            theirs.pronoun,
            theirs.role,
            theirs.text,
        )


def test_the_simulator_flies_a_season_after_each_prologue():
    tallies = []
    for seed in range(6):
        turn = Turn(RULES.deal(Seating(seed)))
        answers = RULES.play_out(turn, "sensible")
        tallies.append(BALANCE.tally(turn.state, turn.events, answers))
    report = BALANCE.report(tallies, "sensible")
    assert report.figures[0].band == (0.05, 0.20)
    assert [sum(spread.values()) for spread in report.spreads.values()] == [6, 6]
