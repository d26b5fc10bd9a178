"""The Gemini prologue, as the service sees it."""

from engine.games.contract import Game
from engine.games.gemini.beats import beats
from engine.games.gemini.beginning import begin
from engine.games.gemini.cues import approaches, cues
from engine.games.gemini.dressing import dress
from engine.games.gemini.exporting import export
from engine.games.gemini.lines import describe
from engine.games.gemini.rules import RULES
from engine.games.gemini.rules.state import SHIP, Prologue, explained
from engine.games.gemini.rules.view import View
from engine.games.gemini.screens import label, prompt, screen, status
from engine.games.gemini.summary import ending, sheet
from engine.games.pleiades.inventions import INVENTIONS
from engine.games.pleiades.start import Start


def focus(view: View) -> list[str]:
    return [SHIP] * (SHIP in explained(view.plays)) + list(view.crew)


def rerollable(view: View) -> list[str]:
    """Once there are events, they name the crew."""
    return list(view.crew) if view.phase == "draw" else []


GAME: Game[Prologue, View, Start] = Game(
    rules=RULES,
    start_type=Start,
    begin=begin,
    export=export,
    dress=dress,
    describe=describe,
    beats=beats,
    focus=focus,
    inventions=INVENTIONS,
    rerollable=rerollable,
    status=status,
    screen=screen,
    prompt=prompt,
    label=label,
    sheet=sheet,
    ending=ending,
    gauges=lambda view: {pile.capitalize(): total for pile, total in view.piles.items()},
    cues=cues,
    approaches=approaches,
    private_hands=True,
    sequel="pleiades",
)
