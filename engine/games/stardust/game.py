"""Stardust Contenders' words and screens, joined to its rules."""

from engine.games.contract import Game
from engine.games.stardust import cues, dressing, labels, screens, start
from engine.games.stardust.approaches import approaches
from engine.games.stardust.beats import beats
from engine.games.stardust.inventions import INVENTIONS
from engine.games.stardust.lines import describe
from engine.games.stardust.rules import RULES

GAME = Game(
    rules=RULES,
    start_type=start.Start,
    begin=start.begin,
    export=start.export,
    dress=dressing.dress,
    describe=describe,
    beats=beats,
    focus=dressing.focus,
    inventions=INVENTIONS,
    rerollable=dressing.rerollable,
    status=screens.status,
    screen=screens.screen,
    prompt=labels.prompt,
    label=labels.label,
    sheet=screens.sheet,
    ending=screens.ending,
    gauges=screens.gauges,
    cues=cues.cues,
    approaches=approaches,
)
