"""What the table sees. Every seat sees the same: all but the challenges that have yet to strike."""

from engine.core.state import Model
from engine.games.pleiades.rules.state import (
    Character,
    Conflict,
    Departure,
    Flown,
    Mission,
    Opportunity,
    Outcome,
    Person,
    Ship,
    Voyage,
)


class View(Model):
    ship: Ship
    legend: int
    goal: int
    season: int
    number: int  # of the mission on offer or under way; 0 before the first
    missions: int
    flown: int
    crew: list[Character]
    bots: list[str]  # the characters that bots play
    people: list[Person]
    departed: list[Departure]
    log: list[Flown]
    offers: list[Opportunity]
    mission: Mission | None
    conflict: Conflict | None
    outcome: Outcome | None

    def character(self, character_id: str) -> Character:
        return next(character for character in self.crew if character.id == character_id)


def view(state: Voyage, seat: str | None = None) -> View:
    return View(
        ship=state.ship.snapshot(),
        legend=state.legend,
        goal=state.goal,
        season=state.season,
        number=state.number,
        missions=state.missions,
        flown=state.flown,
        crew=[character.snapshot() for character in state.crew],
        bots=[character.id for character, seat in zip(state.crew, state.seats, strict=True) if seat.bot],
        people=state.people,
        departed=state.departed,
        log=state.log,
        offers=state.offers,
        mission=state.mission and state.mission.snapshot(),
        conflict=state.conflict and state.conflict.snapshot(),
        outcome=state.outcome,
    )
