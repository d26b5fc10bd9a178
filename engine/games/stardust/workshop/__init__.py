"""Stardust Contenders for people who play it elsewhere: seeds, a GM's prep and single ideas."""

from engine.games.stardust.people import write_culture
from engine.games.stardust.start import Start
from engine.games.stardust.workshop.inspire import event, sport
from engine.games.stardust.workshop.prep import prep
from engine.games.stardust.workshop.seed import pitch, seed
from engine.games.workshop import Workshop

WORKSHOP: Workshop[Start] = Workshop(pitch, seed, prep, {"alien": write_culture, "sport": sport, "event": event})
