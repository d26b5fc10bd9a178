"""What a game gives the service beside its rules: its words and its screens, all from views and never from state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from engine.core.decisions import Decision, Event, Option
from engine.core.rules import Rules, V
from engine.core.state import Model, Seating
from engine.core.streams import Stream
from engine.core.turn import S
from engine.fiction.beats import Beat, Line
from engine.fiction.cues import Cue
from engine.fiction.story import Story
from engine.layout import Block


class StartFile(Model):
    """What every start file holds. A game adds its own fields, all optional, written for people to edit."""

    format: Literal[1] = 1
    game: str | None = None
    seed: int | None = None
    theme: str = ""


F = TypeVar("F", bound=StartFile)


@dataclass(frozen=True, slots=True)
class Happening(Generic[V]):
    """One turn, as the whole table saw it."""

    turn: int
    events: Sequence[Event]
    view: V  # after the turn
    chosen: str = ""  # the id of the option that a person took
    facts: Mapping[str, object] | None = None  # that option's facts
    text: str = ""  # their answer to what it `asks`, or else their own telling of the move
    attempt: int = 0  # how often it has been retold


@dataclass(frozen=True, slots=True)
class Question(Generic[V]):
    """An open decision, as its seat sees it. Showing one never changes the story."""

    decision: Decision
    view: V
    story: Story


@dataclass(frozen=True, slots=True)
class Approach:
    """One way into a conflict that the player calls, whose stakes are in the fiction only."""

    actor: str
    label: str  # "Kiera, with Hustling 4d6"
    odds: float
    cues: Sequence[Cue]
    roll: Callable[[Stream], tuple[bool, str]]  # whether it succeeds, and the dice in words


@dataclass(frozen=True)
class Game(Generic[S, V, F]):
    rules: Rules[S, V]

    # Start files. `begin` gives the file's mechanics to a new state and its words to the story.
    start_type: type[F]
    begin: Callable[[Seating, F, Story], S]
    export: Callable[[V, Story], F]

    # Words. `dress` writes a card for whatever is in sight and lacks one, and records what the events made true.
    # It is also called with no events after a reroll. `beats` only draws sentences, as a retelling calls it again.
    dress: Callable[[Happening[V], Story], None]
    describe: Callable[[Event, Story], Line]
    beats: Callable[[Happening[V], Story], Sequence[Beat]]
    focus: Callable[[V], Sequence[str]]  # the few cards in play now, the most important first
    inventions: Mapping[str, type[BaseModel]]  # what a model invents, by kind of card: `text`, and details by label
    rerollable: Callable[[V], Sequence[str]]  # the cards whose words the player may reroll now

    # Screens.
    status: Callable[[V, Story], str]  # one line: the time, and the numbers that matter
    screen: Callable[[Question[V]], Sequence[Block]]  # what is at stake, above the menu
    prompt: Callable[[Question[V]], str]
    label: Callable[[Question[V], Option], str]  # its actor, skill and cost; the odds are added to it
    sheet: Callable[[V, Story], Sequence[Block]]
    ending: Callable[[V, Story], Sequence[Block]]
    gauges: Callable[[V], dict[str, int]]  # the numbers that the journal charts

    # The player's own words.
    cues: Callable[[Question[V], Option], Sequence[Cue]]
    approaches: Callable[[V, Story], Sequence[Approach]]

    private_hands: bool = False  # a seat's screen holds what the other people mustn't see
    sequel: str | None = None  # the game that `export` can start once this one is over
