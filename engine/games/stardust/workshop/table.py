"""Deals a Games for the page, around a start file and with one part dealt anew."""

from dataclasses import dataclass

from engine.core.errors import Refusal
from engine.core.state import Seating
from engine.fiction.story import Story
from engine.games.stardust.dressing import dress_set_up
from engine.games.stardust.people import HOST
from engine.games.stardust.rules.state import Games
from engine.games.stardust.rules.terms import ARCHETYPES, GROUPS, MONTAGE
from engine.games.stardust.rules.view import View, view
from engine.games.stardust.start import Combatant, Culture, Humanity, Squad, Start, Words, begin, export
from engine.games.stardust.workshop.plots import PLOT, Plot, nth_plot, scratch, without_rumour

USUAL_PLAYERS = 2
TRIES = 30


@dataclass(frozen=True)
class Dealt:
    state: Games
    story: Story
    plot: Plot

    @property
    def view(self) -> View:
        return view(self.state, None)

    def start_file(self) -> Start:
        """The host carries the plot's rumour, so that a game played from the file opens with it."""
        start = export(self.view, self.story)
        start.host.text = f"{start.host.text[:3800]} {self.plot.rumour}".strip()
        return start


def deal_games(start: Start, story: Story) -> Dealt:
    """Every card is written, but the events are still face down."""
    start = start.model_copy(update={"host": Words(name=start.host.name, text=without_rumour(start.host.text))})
    for part, count in start.rerolls.items():
        story.attempts.update(dict.fromkeys(_cards_of(part), count))
    players = len(start.teams) or max(USUAL_PLAYERS, len(start.cultures))
    state = begin(Seating(story.seed, players), start, story)
    dress_set_up(view(state, None), story)
    state.tracks.update(start.tracks)
    for card in state.events:
        card.result = start.played.get(card.id)
    return Dealt(state, story, nth_plot(story, start.rerolls.get(PLOT, 0)))


def parts(dealt: Dealt) -> dict[str, str]:
    """What can be rerolled, and what each part is now."""
    state, story = dealt.state, dealt.story
    cards = [
        HOST,
        *(culture.id for culture in state.cultures),
        *(card for team in state.teams for card in (team.id, *(member.id for member in team.combatants))),
    ]
    return {
        PLOT: dealt.plot.title,
        "humanity": story[f"humanity-{state.humanity}"].name,
        **{card: story[card].name for card in cards},
        "sides": " ".join(sorted(state.sides)),
        "schedule": " ".join(card.id for card in state.events),
        **{card.id: story[card.id].name for card in state.events},
    }


def rerolled(start: Start, story: Story, wanted: str) -> Start:
    """A start file that fixes everything as it was, but for one part, which will come out differently."""
    before = deal_games(start, scratch(story))
    old = parts(before)
    named = {name.casefold(): part for part, name in old.items()} | {part: part for part in old}
    if not (part := named.get(wanted.strip().casefold())):
        raise Refusal("usage", f"There is no part called {wanted[:80]!r} to reroll. The parts are {', '.join(old)}.")
    fresh = before.start_file()
    _blank(fresh, part, before.state)
    # A ceremony keeps its name, and only its face changes.
    tries = 1 if part in ("event-opening", "event-closing") else TRIES
    for _ in range(tries):
        fresh.rerolls[part] = fresh.rerolls.get(part, 0) + 1
        if parts(deal_games(fresh, scratch(story)))[part] not in old.values():
            break
    return fresh


def _blank(start: Start, part: str, state: Games) -> None:
    start.events.pop(part, None)
    if part == HOST:
        start.host = Words()
    elif part == "humanity":
        start.humanity = Humanity()
    elif part == "sides":
        start.side_events = []
    for place, culture in enumerate(state.cultures):
        if part == culture.id:
            start.cultures[place] = Culture()
    for place, team in enumerate(state.teams):
        if part == team.id:
            start.teams[place] = Squad()
        for position, member in enumerate(team.combatants):
            if part == member.id:
                start.teams[place].combatants[position] = Combatant(archetype=member.archetype)


def _cards_of(part: str) -> list[str]:
    """The ids whose words go with a part."""
    if part == "humanity":
        return [f"humanity-{group}" for group in GROUPS]
    return [part, *(f"{part}-{piece}" for piece in (*MONTAGE, *ARCHETYPES, "unsuited")), f"{part}/face"]
