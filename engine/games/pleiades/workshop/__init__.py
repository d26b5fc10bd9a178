"""Campaign seeds, a night's prep and single ideas, for people who play Pleiades at a real table."""

from engine.games.pleiades.start import Start
from engine.games.pleiades.workshop.ideas import IDEAS
from engine.games.pleiades.workshop.prep import prep
from engine.games.pleiades.workshop.seed import pitch, seed
from engine.games.workshop import Workshop

WORKSHOP: Workshop[Start] = Workshop(pitch, seed, prep, IDEAS)
