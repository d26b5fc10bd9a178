"""Real beats and cards, from whole games played through the service as the terminal plays them."""

import threading
from dataclasses import dataclass
from functools import cache

from engine.campaign import Campaign
from engine.core.state import Seating
from engine.fiction.beats import Beat
from engine.fiction.model.narrator import ModelNarrator
from engine.fiction.narrator import Narrator, Scene
from engine.fiction.story import Story
from engine.games import GAMES
from engine.games.stardust.people import write_culture
from engine.settings import Settings, home
from engine.teller import Teller
from rules_index.library import Library
from tests.stub_server import MODEL, StubServer

OUTCOMES = ("success", "failure", "costly")
INVENTED_IN = {"alien": "stardust", "opportunity": "pleiades"}
GAMES_PLAYED = {"stardust": 24, "pleiades": 6, "gemini": 12}  # enough for 50 of each outcome


@dataclass(frozen=True)
class Case:
    beat: Beat
    scene: Scene
    warmed: Scene | None  # what play had last sent ahead, while the player was reading
    roll: str  # the lines on screen, with their dice


class _Listener(ModelNarrator):
    """Notes what it is asked to tell. The tables do the writing, but calls are counted, as warming depends on them."""

    def __init__(self, settings, library):
        super().__init__(settings, library, home() / "prompts")
        self.asked, self.warmed = [], None

    def prepare(self, scene, stop):
        calls = self.usage.calls
        super().prepare(scene, stop)
        self.warmed = scene if self.usage.calls > calls else self.warmed

    def invent(self, card, schema, scene, stop):
        self.usage.calls += 1
        return card.from_tables()

    def tell(self, beat, scene, stop):
        self.usage.calls += 1
        self.asked.append((beat, scene, self.warmed))
        return Narrator.tell(self, beat, scene, stop)


def cases(total, first_seed):
    """As many of each outcome, shared among the games that have it, in the order that they were played."""
    played = {
        name: [case for seed in range(first_seed, first_seed + count) for case in _beats(name, seed)]
        for name, count in GAMES_PLAYED.items()
    }
    chosen = set()
    for outcome in OUTCOMES:
        places = [
            (rank, name, index)
            for name, found in played.items()
            for rank, index in enumerate(index for index, case in enumerate(found) if case.beat.outcome == outcome)
        ]
        chosen |= {(name, index) for _, name, index in sorted(places)[: total // len(OUTCOMES)]}
    return {f"{name}/{index}": played[name][index] for name, index in sorted(chosen)}


def drafts(kind, total, seed):
    """Cards as `inspire` deals them, each waiting for its description."""
    entry, story = GAMES[INVENTED_IN[kind]], Story(seed)
    story.inventions = entry.game().inventions
    write = write_culture if kind == "alien" else entry.workshop().inspire[kind]
    return [write(story, f"{kind}-{number}") for number in range(total)], story.inventions[kind]


def calls_and_decisions(name, seed):
    """Counted against a server that answers at once, so no description is ever retried."""
    with StubServer() as stub:
        narrator = ModelNarrator(Settings(model=MODEL, base_url=stub.url), _library(), home() / "prompts")
        decisions = sum(1 for _ in _play(name, seed, narrator)) - 1
    return len(stub.requests), decisions


def _beats(name, seed):
    with StubServer() as stub:
        listener = _Listener(Settings(model=MODEL, base_url=stub.url), _library())
        for played in _play(name, seed, listener):
            for beat, scene, warmed in listener.asked:
                shown = [line.text for line in played.lines[: beat.after + 1] if line.tone != "unseen"]
                yield Case(beat, scene, warmed, " ".join(shown[-3:]))
            listener.asked.clear()


@cache
def _library():
    return Library(home(), print)


def _play(name, seed, narrator):
    """Take every default, slowly enough for all the work ahead to be done, and yield each turn once it is told."""
    seating, start = Seating(seed, 1, None, "sensible"), GAMES[name].game().start_type()
    campaign, played = Campaign.start(name, None, seating, start, Settings(model=MODEL))
    teller = Teller(campaign, print)
    teller.narrator = narrator
    while True:
        for passage in played.passages:
            list(teller.tell(passage, threading.Event()))
        yield played
        if not campaign.decision:
            campaign.close()
            return
        before = set(threading.enumerate())
        teller.work_ahead(show=lambda _: None)
        for thread in set(threading.enumerate()) - before:
            if "_work" in thread.name:
                thread.join()
        played = campaign.answer(campaign.default().id)
