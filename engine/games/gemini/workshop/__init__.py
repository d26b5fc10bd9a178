"""Campaign seeds from prologues that bots play, and prep for a GM who runs one at a real table."""

from engine.games.gemini.workshop.prep import prep
from engine.games.gemini.workshop.seed import pitch, seed
from engine.games.pleiades.start import Start
from engine.games.workshop import Workshop

WORKSHOP: Workshop[Start] = Workshop(pitch, seed, prep, inspire={})
